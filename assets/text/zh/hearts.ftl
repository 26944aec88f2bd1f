hearts-name = 红心大战
hearts-blurb = 四人对局：躲开红桃和黑桃Q。

## 走法

# 可以写在牌前面的词，用半角逗号分隔。
hearts-type-move = 传牌, 出牌, 传, 出

hearts-prompt-pass = 选三张牌，传给{ $direction ->
    [left] 左边
    [right] 右边
   *[across] 对面
}的{ $who }。
hearts-prompt-open = 请首出 { $card }。
hearts-prompt-lead = 轮到你首出。
hearts-prompt-claim = 该你首出，剩下的墩都是你的了。
hearts-prompt-follow = 轮到你：请跟{ $suit }。
hearts-prompt-discard = 轮到你：缺{ $suit }，可以垫牌。
hearts-hint-pass = 输入三张牌，例如 { $cards }。
hearts-hint-no-heart = 现在还不能出红桃。
hearts-hint-no-queen = 现在还不能出黑桃Q。
hearts-hint-no-penalty = 现在还不能出红桃和黑桃Q。

hearts-refused-pass = 传牌要三张，不是 { $got } 张。
hearts-refused-one-card = 一次只能出一张牌。
hearts-refused-opening = 第一墩必须首出梅花2。
hearts-refused-follow = 你还有{ $suit }，必须跟牌。
hearts-refused-first-trick = 第一墩不能垫红桃或黑桃Q。
hearts-refused-unbroken = 还没破红，不能首出红桃。
hearts-refused-queen = 还没破红，不能首出黑桃Q。

## 经过

hearts-passed = 你把 { $cards } 传给了{ $who }。
hearts-received = { $who }传给你 { $cards }。
hearts-played = { $who }出 { $card }。
hearts-broken = 已破红。
hearts-won = { $who }收下这一墩{ $points ->
    [0] 。
   *[other] ，得 { $points } 分。
}
hearts-moon = { $who }全收！
hearts-no-points-left = 分牌出完了，本局结束。

hearts-table-play = { $who }出{ $card }
hearts-table-trick = 这一墩：{ $plays }。
hearts-table-last = 上一墩：{ $plays }。
hearts-table-points = 本局得分：{ $points }。
hearts-table-unbroken = 还没破红。
hearts-table-queen = 黑桃Q还没出。
hearts-table-hold = 这一局不传牌。
hearts-result-took = { $who }吃到了 { $card }。
hearts-result-moon-add = { $who }全收：其他人各加 26 分。
hearts-result-moon-subtract = { $who }全收：自己减 26 分。
hearts-result-tie = 最低分并列，继续加赛。

## 复盘

hearts-expected = 预计领先

## 牌桌

hearts-trick-number = 第 { $trick } 墩
hearts-passing = { $direction ->
    [left] 向左传牌
    [right] 向右传牌
    [across] 向对面传牌
   *[hold] 不传牌
}
hearts-to-target = 打到 { $target } 分
hearts-flag-broken = 已破红
hearts-flag-out = { $card } 未出
hearts-total = 总分 { $total }
hearts-this-deal = 本局 { $points }
hearts-axis = 墩
hearts-void = 缺 { $suits }
hearts-led = 首出
hearts-last-trick = 上一墩
hearts-took = { $who }{ $points ->
    [0] 收下
   *[other] 得 { $points } 分
}
hearts-unseen = 外面还有
hearts-you-passed = 你传出
hearts-new = 新
hearts-marked = { $count ->
    [3] 按 Enter 传牌。
   *[other] 已选 { $count }/3 张。
}
hearts-button-pass = 传给{ $who }
hearts-nothing-taken = 没有吃分
hearts-key-next = 下一张可出的
hearts-key-mark = 选牌
hearts-key-pass = 传牌
hearts-key-play = 出牌

## 统计与选项

hearts-feat-moons = 全收
hearts-feat-queens = 吃黑桃Q
hearts-feat-clean = 一分未吃

hearts-option-target = 终场分
hearts-option-target-help = 有人到 { $value } 分就结束，分最低的获胜。
hearts-option-ties = 最低分并列
hearts-option-ties-play_on = 继续打
hearts-option-ties-share = 并列获胜
hearts-option-ties-help = { $value ->
    [play_on] 接着打，直到分出第一。
   *[share] 比赛结束，最低分的人都算获胜。
}
hearts-option-passing = 传牌
hearts-option-passing-cycle = 四局一轮
hearts-option-passing-no_hold = 每局都传
hearts-option-passing-left = 总是向左
hearts-option-passing-none = 不传牌
hearts-option-passing-help = { $value ->
    [cycle] 依次向左、向右、向对面传，第四局不传。
    [no_hold] 依次向左、向右、向对面传，轮着来。
    [left] 每一局都向左传三张。
   *[none] 发到什么牌就打什么牌。
}
hearts-option-first_trick_points = 第一墩可垫分
hearts-option-first_trick_points-help = { $value ->
    [true] 第一墩没有梅花时，可以垫任何牌。
   *[false] 第一墩不能垫红桃或黑桃Q。
}
hearts-option-queen_breaks_hearts = 黑桃Q算破红
hearts-option-queen_breaks_hearts-help = { $value ->
    [true] Q♠ 出过以后就可以首出红桃。
   *[false] 只有出过红桃才算破红。
}
hearts-option-heart_lead = 首出红桃
hearts-option-heart_lead-broken = 破红之后
hearts-option-heart_lead-spare_queen = 不逼黑桃Q
hearts-option-heart_lead-any = 随时可以
hearts-option-heart_lead-with_queen = 黑桃Q也要等
hearts-option-heart_lead-help = { $value ->
    [broken] 破红之前不能首出，除非手里只剩红桃。
    [spare_queen] 破红之后才行；但只剩红桃和 Q♠ 时，可以任选。
    [any] 不需要破红。
   *[with_queen] 破红之前，红桃和 Q♠ 都不能首出。
}
hearts-option-moon = 全收
hearts-option-moon-add = 别人加 26
hearts-option-moon-subtract = 自己减 26
hearts-option-moon-safe = 稳妥
hearts-option-moon-help = { $value ->
    [add] 吃下全部红桃和 Q♠，其他人各加 26 分。
    [subtract] 吃下全部红桃和 Q♠，自己减 26 分。
   *[safe] 其他人各加 26 分；要是这样你反而输掉比赛，就自己减 26 分。
}
hearts-option-jack_of_diamonds = 方块J
hearts-option-jack_of_diamonds-help = { $value ->
    [true] 谁吃到 J♦ 谁减 10 分。
   *[false] J♦ 就是普通牌。
}
