doudizhu-name = 斗地主
doudizhu-blurb = 三人玩，两个农民斗一个地主。

## 牌

doudizhu-joker = { $size ->
    [big] 大王
   *[small] 小王
}
doudizhu-asset = { $count ->
    [1] 一张 { $rank }
    [2] 一对 { $rank }
    [3] 三个 { $rank }
   *[other] 一个炸弹（{ $rank }）
}
doudizhu-group = { $count ->
    [1] { $rank }
    [2] 对{ $rank }
    [3] 三个{ $rank }
   *[other] 四个{ $rank }
}
doudizhu-span = { $kind ->
    [pair_chain] 对{ $from }到对{ $to }
    [plane] 三个{ $from }到三个{ $to }
   *[other] { $from } 到 { $to }
}
doudizhu-kind = { $kind ->
   *[single] 单张
    [pair] 对子
    [trio] 三张
    [trio_single] 三带一
    [trio_pair] 三带二
    [straight] 顺子
    [pair_chain] 连对
    [plane] 飞机
    [plane_singles] 飞机带单
    [plane_pairs] 飞机带对
    [four_singles] 四带二
    [four_pairs] 四带两对
    [bomb] 炸弹
    [rocket] 王炸
}
doudizhu-rocket = 王炸
doudizhu-play = { $cards }（{ $kind }）
doudizhu-side = { $side ->
    [landlord] 地主
   *[peasant] 农民
}

## 走法

# 每个词可以怎么输入，用半角逗号分隔。叫分时空格不计。
doudizhu-type-pass = 不要, 不出, 要不起, 不叫, 不抢, 不加倍, 过
doudizhu-type-call = 叫地主, 叫
doudizhu-type-rob = 抢地主, 抢
doudizhu-type-double = 加倍
doudizhu-type-redouble = 再加倍, 反加倍
doudizhu-type-play = 出
doudizhu-type-bid1 = 1分, 一分, 叫1, 叫1分, 叫一分
doudizhu-type-bid2 = 2分, 两分, 二分, 叫2, 叫2分, 叫两分
doudizhu-type-bid3 = 3分, 三分, 叫3, 叫3分, 叫三分

doudizhu-word = { $word ->
    [bid] { $bid } 分
    [call] 叫地主
    [rob] 抢地主
    [double] 加倍
    [redouble] 再加倍
    [no_bid] 不叫
    [no_rob] 不抢
    [no_double] 不加倍
   *[pass] 不要
}
# 叫分和出牌时通用。
doudizhu-bid = 叫 { $bid } 分
doudizhu-hand = 你的手牌：{ $cards }。
doudizhu-prompt-say = { $offer ->
    [call] 叫不叫地主？
    [rob] 抢不抢地主？现在底分 { $stake }，抢一次翻一倍。
    [double] 加不加倍？加了，你和地主的输赢翻倍。
    [redouble] 农民加倍了，要不要再加倍？
   *[bid] 叫几分？叫得最高的当地主，叫几分底分就是几。
}
doudizhu-prompt-lead = 轮到你出牌。
doudizhu-prompt-beat = { $who }出了 { $play }，要不要？
doudizhu-prompt-partner = 队友{ $who }出了 { $play }。
doudizhu-prompt-stuck = { $who }出了 { $play }，你要不起。
doudizhu-hint-say = { $offer ->
    [bid] 输入要叫的分（至少 { $least }，至多 3），或“不叫”。
    [call] 输入“叫地主”或“不叫”。
    [rob] 输入“抢地主”或“不抢”。
    [double] 输入“加倍”或“不加倍”。
   *[other] 输入“再加倍”或“不加倍”。
}
doudizhu-hint-lead = 输入点数，例如 { $cards }。
doudizhu-hint-follow = 输入点数，例如 { $cards }；或输入“不要”。
doudizhu-hint-pass = 请输入“不要”。

doudizhu-refused-in-play = 叫分结束了：请出牌，或者不要。
doudizhu-refused-now = { $offer ->
    [bid] 现在只能叫分或不叫。
    [call] 现在只能叫地主或不叫。
    [rob] 现在只能抢地主或不抢。
    [double] 现在只能加倍或不加倍。
   *[other] 现在只能再加倍或不加倍。
}
doudizhu-refused-bid = 至少要叫 { $least } 分，至多 3 分。
doudizhu-refused-lead = 该你先出，不能过。
doudizhu-refused-low = 太小了：要大过 { $table }。
doudizhu-refused-rocket = 王炸最大，压不了。
doudizhu-refused-length = 张数不对：要 { $wanted } 张，你出了 { $got } 张。
doudizhu-refused-kind = { $own }压不了{ $table }。
doudizhu-flaw-straight = 不成牌型：顺子至少要五张。
doudizhu-flaw-pair-chain = 不成牌型：连对至少要三对。
doudizhu-flaw-past-ace = 不成牌型：最多连到 A，2 和王不能连。
doudizhu-flaw-jokers = 不成牌型：不能同时带大小王。
doudizhu-flaw-kickers = 不成牌型：每个三张带一张或一对，四张带两张或两对。
doudizhu-flaw-house-rule = 不成牌型：本场规则不许这样带牌。
doudizhu-flaw-other = 不成牌型：点数不一样，也连不起来。

## 发生了什么

doudizhu-said = { $who }{ $word ->
    [bid] 叫 { $bid } 分
    [call] 叫地主
    [rob] 抢地主
    [double] 加倍
    [redouble] 再加倍
    [no_bid] 不叫
    [no_rob] 不抢
    [no_double] 不加倍
   *[pass] 不要
}。
doudizhu-all-passed = 没人叫地主，重新发牌。
doudizhu-landlord = { $who }当地主，底分 { $stake }。
doudizhu-kitty = { $who }拿到底牌：{ $cards }。
doudizhu-played = { $who }出了 { $play }。
doudizhu-nearly-out = { $who }只剩{ $cards ->
    [1] 一
   *[other] 两
}张牌了！
doudizhu-out = { $who }出完了，{ $side ->
    [landlord] 地主
   *[peasant] 农民
}获胜。
doudizhu-spring = { $side ->
    [landlord] 春天！两个农民一手都没出。
   *[peasant] 反春天！地主只出了一手。
}

doudizhu-table-auction = 正在叫地主，目前底分 { $stake }。
doudizhu-table-landlord = 地主是{ $who }。底分 { $stake }，倍数 { $multiplier }。
doudizhu-table-kitty = 底牌是 { $cards }。
doudizhu-table-counts = 剩余张数：{ $counts }。
doudizhu-table-unseen = 外面还有：{ $cards }。

## 计分

doudizhu-left = { $who }还剩 { $cards }。
doudizhu-cause-bombs = { $bombs } 个炸弹
doudizhu-cause-spring = 春天
doudizhu-multiplier-plain = 没炸弹，没春天，不翻倍。
doudizhu-multiplier = { $causes }，{ $bombs ->
    [add] 各加 1 倍
   *[double] 按规则翻倍
}，共 { $multiplier } 倍。
doudizhu-multiplier-capped = { $causes }本应是 { $uncapped } 倍，封顶为 { $multiplier } 倍。
doudizhu-share = 底分 { $stake } × { $multiplier } = 每个农民 { $share } 分。
doudizhu-share-doubled = { $who }加过倍：× { $factor } = { $share } 分。
doudizhu-verdict = { $side ->
    [landlord] 地主获胜。
   *[peasant] 农民获胜。
}
doudizhu-boom = { $who }：{ $play }！{ $multiplier } 倍了
doudizhu-total = 总分 { $total }

## 牌桌

doudizhu-key-bid = 叫分
doudizhu-key-mark = 选牌
doudizhu-key-unmark = 多选、少选
doudizhu-key-next = 换一手
doudizhu-key-pass = 不要
doudizhu-key-decline = 过
doudizhu-key-clear = 重选
doudizhu-button-next = 选一手
doudizhu-button-play = 出牌
doudizhu-kitty-label = 底牌
doudizhu-stake = 底分 { $stake } · { $multiplier } 倍
doudizhu-bidding = 叫地主
doudizhu-cards = { $cards ->
    [1] 只剩 1 张！
    [2] 只剩 2 张！
   *[other] { $cards } 张
}
doudizhu-partner = 队友
doudizhu-doubled = ×{ $factor }
doudizhu-to-beat = { $kind }
doudizhu-unseen = 记牌器
doudizhu-marked-leads = { $cards }：{ $kind }。
doudizhu-marked-beats = { $cards }：{ $kind }，大过 { $table }。
doudizhu-tip-mark = 按 Tab 选一手；按 Space 选一张，再按就多选一张同点数的。
doudizhu-tip-pass = 按 Enter 不要。

## 复盘

doudizhu-expected = 预计得分

## 求解

doudizhu-solve-count = 一手牌应有 1 到 20 张，现在是 { $got } 张。
doudizhu-solve = 最少 { $plays } 手出完：

## 选项

doudizhu-option-deals = 局数
doudizhu-option-deals-help = 打 { $value } 局，总分最高的获胜。没人叫的局不算。
doudizhu-option-bidding = 叫地主
doudizhu-option-bidding-once = 每人叫一次
doudizhu-option-bidding-open = 轮流加叫
doudizhu-option-bidding-rob = 抢地主
doudizhu-option-bidding-help = { $value ->
    [open] 轮流叫分，直到有人叫 3 分，或叫分后另两家都不叫。
    [rob] 一家叫地主，别家可以抢。底分从 1 起，每抢一次翻一倍。
   *[once] 每人只有一次机会：叫 1、2、3 分，或者不叫。
}
doudizhu-option-all_pass = 都不叫时
doudizhu-option-all_pass-redeal = 重新发牌
doudizhu-option-all_pass-first = 首家当地主
doudizhu-option-all_pass-help = { $value ->
    [first] 第一个叫分的人当地主，底分 1。
   *[redeal] 都不得分，重新发牌。
}
doudizhu-option-doubling = 加倍
doudizhu-option-doubling-help = { $value ->
    [true] 亮底牌前，农民可以各自加倍，地主可以再加倍。
   *[false] 定了地主就开始出牌。
}
doudizhu-option-spring = 春天
doudizhu-option-spring-help = { $value ->
    [true] 春天和反春天都按一个炸弹算。
   *[false] 春天不另加分。
}
doudizhu-option-bombs = 每个炸弹
doudizhu-option-bombs-double = 翻倍
doudizhu-option-bombs-add = 加一倍
doudizhu-option-bombs-help = { $value ->
    [add] 炸弹、王炸、春天，每个加 1 倍。
   *[double] 炸弹、王炸、春天，每个翻一倍。
}
doudizhu-option-cap = 封顶倍数
doudizhu-option-cap-help = { $value ->
    [0] 0 表示不封顶。
   *[other] 倍数最多到 { $value }；底分和加倍另算。
}
doudizhu-option-four_with = 四带二
doudizhu-option-four_with-both = 带单或带对
doudizhu-option-four_with-singles = 只能带单
doudizhu-option-four_with-none = 不许带
doudizhu-option-four_with-help = { $value ->
    [singles] 四张可以带两张，不能带两对。
    [none] 四张只能当炸弹。
   *[both] 四张可以带两张或两对，带了就不算炸弹。
}
doudizhu-option-kickers = 带的单牌
doudizhu-option-kickers-standard = 可以相同
doudizhu-option-kickers-distinct = 必须不同
doudizhu-option-kickers-help = { $value ->
    [distinct] 飞机、四带二带的单牌，点数不能相同。
   *[standard] 一对可以当两张单牌来带。
}

## 统计

doudizhu-feat-landlord = 当地主
doudizhu-feat-landlord_wins = 地主胜局
doudizhu-feat-peasant = 当农民
doudizhu-feat-peasant_wins = 农民胜局
doudizhu-feat-bombs = 出过炸弹的局
doudizhu-feat-springs = 春天
