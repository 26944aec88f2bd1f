holdem-name = 德州扑克
holdem-blurb = 二到九人，只玩筹码不玩钱。

## 行动

# 每种行动可以怎样输入，用逗号分开。stay 是过牌或跟注，看当时哪个可行。
holdem-type-fold = 弃牌, 弃
holdem-type-check = 过牌, 过, 让牌
holdem-type-call = 跟注, 跟
holdem-type-stay = c
holdem-type-raise = 加注到, 加注至, 加到, 加注, 下注, 加
holdem-type-pot = 底池, 满池
holdem-type-all-in = 全下, 全押, 梭哈

holdem-word = { $word ->
   *[fold] 弃牌
    [check] 过牌
    [call] 跟注
    [bet] 下注
    [raise] 加注
    [all_in] 全下
    [call_all_in] 全下
}
holdem-straddle = 抓头
holdem-move = { $word ->
   *[call] 跟注 { $chips }
    [bet] 下注 { $chips }
    [raise] 加注到 { $chips }
    [all_in] 全下 { $chips }
    [call_all_in] 全下跟注 { $chips }
}
holdem-confirm-all-in = 还剩 { $chips } 筹码，全下吗？

holdem-refused-free = 没人下注，请过牌或下注。
holdem-refused-owed = 不能过牌：还要跟 { $chips }。
holdem-refused-nobody = 加注也没人跟得起，只能跟注或弃牌。
holdem-refused-not-reopened = 那个全下不够最小加注，你只能跟注或弃牌。
holdem-refused-no-chips = 筹码不够加注，跟注就是全下。
holdem-refused-small = 最少要下到 { $least }。
holdem-refused-stack = 你的筹码最多只够下到 { $most }。
holdem-refused-pot = 底池限注，最多只能下到 { $most }。

## 提示语

holdem-prompt-free = 底池 { $pot }。过牌还是下注？
holdem-prompt-option = 底池 { $pot }。过牌还是加注？
holdem-prompt-owed = 跟 { $chips } 可赢 { $pot }。底池赔率 { $odds } 比 1，胜率要有 { $needs }。
holdem-hint-raise = { $stay ->
    [check] 输入“过牌”，或 { $least } 到 { $most } 之间的数目。
   *[call] 输入“弃牌”“跟注”，或 { $least } 到 { $most } 之间的数目。
}
holdem-hint-all-in = { $stay ->
    [check] 输入“过牌”或“全下”。
   *[call] 输入“弃牌”“跟注”或“全下”。
}
holdem-hint-call = 输入“弃牌”或“跟注”。

## 牌局经过

holdem-posted = { $who }{ $post ->
   *[ante] 下前注
    [small_blind] 下小盲
    [big_blind] 下大盲
    [straddle] 抓头
} { $chips }。
holdem-acted = { $who }{ $word ->
   *[fold] 弃牌
    [check] 过牌
    [call] 跟注 { $chips }
    [bet] 下注 { $chips }
    [raise] 加注到 { $chips }
    [all_in] 全下 { $chips }
    [call_all_in] 全下跟注 { $chips }
}。
holdem-bonus = 平台往底池加了 { $chips }。
holdem-run-again = 发第二次：{ $cards }。
holdem-mucked = 盖牌
holdem-dealt = { $count ->
    [3] 翻牌
    [4] 转牌
   *[5] 河牌
}：{ $cards }。
holdem-street = { $cards ->
   *[0] 翻牌前
    [3] 翻牌
    [4] 转牌
    [5] 河牌
}
holdem-returned = { $who }收回没人跟的 { $chips }。
holdem-shown = { $who }亮出 { $cards }。
holdem-shown-with = { $who }亮出 { $cards }：{ $hand }。
holdem-odds = 胜率：{ $shares }。
holdem-won = { $who }{ $how ->
    [shared] 分得
   *[alone] 赢得
}{ $pot ->
   *[only] 底池
    [main] 主池
    [side] 第 { $side } 个边池
} { $chips }。
holdem-won-with = 牌型：{ $hand }。

## 牌桌

holdem-hand = 你的底牌是 { $cards }。
holdem-hand-makes = 牌型：{ $hand }。
holdem-own-chips = 你有 { $chips } 筹码。
holdem-starting = { $high } { $low } { $suits ->
    [same] 同花色
   *[different] 不同花色
}
holdem-kind = { $kind ->
   *[high_card] 高牌
    [pair] 一对
    [two_pair] 两对
    [trips] 三条
    [straight] 顺子
    [flush] 同花
    [full_house] 葫芦
    [quads] 四条
    [straight_flush] 同花顺
}
holdem-table-board = 公共牌：{ $cards }。
holdem-table-pot = 底池 { $pot }。盲注 { $small } 和 { $big }。庄家是{ $who }。
holdem-table-seat = { $who }（{ $position }）：{ $state ->
    [folded] 已弃牌，筹码 { $chips }
    [all_in] 已全下
    [betting] 已下 { $bet }，筹码 { $chips }
   *[waiting] 筹码 { $chips }
}。
holdem-pot = { $pot ->
   *[only] 底池 { $chips }
    [main] 主池 { $chips }
    [side] 边池 { $side }：{ $chips }
}
holdem-pots = 主池 { $main } · 边池 { $sides }
holdem-side-pots = 边池 { $chips }
holdem-winner = { $who }：{ $hand }。
holdem-expected = 预计赢几个大盲
holdem-title-blinds = 盲注 { $small }/{ $big }
holdem-title-ante = 前注 { $ante }
holdem-title-tournament = 锦标赛
# 一格或两格宽。
holdem-button = 庄
holdem-out = 已出局
holdem-in-blinds = { $count } bb
holdem-table-blinds = 以大盲计：底池 { $pot }；{ $stacks }。
holdem-position = { $position ->
   *[utg] UTG
    [utg1] UTG+1
    [utg2] UTG+2
    [lj] LJ
    [hj] HJ
    [co] CO
    [btn] BTN
    [sb] 小盲
    [bb] 大盲
}
holdem-position-name = { $position ->
   *[utg] 枪口位
    [utg1] 枪口+1 位
    [utg2] 枪口+2 位
    [lj] 低劫位
    [hj] 劫位
    [co] 关煞位
    [btn] 按钮位
    [sb] 小盲位
    [bb] 大盲位
}
holdem-own-position = 你在{ $position }。
holdem-outs = 听顺子或同花，{ $outs } 张
holdem-size = { $size ->
   *[least] 最小
    [half] 半池
    [three_quarters] 3/4 池
    [pot] 满池
    [all_in] 全下
}
holdem-tip-choose = 按 f 弃牌，c 跟注，b 加注。
holdem-tip-call = 按 f 弃牌，c 跟注。
holdem-tip-raise = 底池的 { $share }%，下完还剩 { $left }。
holdem-tip-stay = 你还会剩 { $left }。
holdem-tip-all-in = 这是全下，会再问你一次。
holdem-verdict = { $sign ->
    [won] 本局你赢了 { $chips } 筹码。
    [lost] 本局你输了 { $chips } 筹码。
   *[even] 本局你不输不赢。
}
holdem-broke = { $who }输光了筹码。
holdem-knocked-out = { $who }输光了筹码，被淘汰出局。

holdem-key-fold = 弃牌
holdem-key-check = 过牌
holdem-key-call = 跟注
holdem-key-bet = 下注
holdem-key-raise = 加注
holdem-key-size = 注额
holdem-key-adjust = 增减
holdem-key-amount = 输入数目
holdem-key-confirm = 确定

## 选项

holdem-option-seats = 人数
holdem-option-seats-help = 连你在内，一桌坐几个人。
holdem-option-deals = 局数
holdem-option-deals-help = 常规桌打 { $value } 局，赢得最多的人获胜。锦标赛不限局数。
holdem-option-blinds_double_every = 锦标赛：每几局盲注翻倍
holdem-option-blinds_double_every-help = 0 表示常规桌，筹码输光就补满。否则是锦标赛，最后还有筹码的人获胜。
holdem-option-stack = 起始筹码（大盲数）
holdem-option-stack-help = 每人开始时有 { $value } 个大盲。
holdem-option-small_blind = 小盲
holdem-option-small_blind-help = 庄家的下家下，不超过大盲。
holdem-option-big_blind = 大盲
holdem-option-big_blind-help = 小盲的下家下，也是最小下注额。
holdem-option-ante = 前注
holdem-option-ante-help = 每局开始前放进底池的筹码，不算在下注里。
holdem-option-ante_by = 谁下前注
holdem-option-ante_by-all = 所有人
holdem-option-ante_by-big_blind = 大盲位
holdem-option-ante_by-help = { $value ->
    [big_blind] 大盲位下完盲注后，替全桌下一份前注。
   *[all] 每人在盲注之前各下一份前注。
}
holdem-option-straddle = 抓头
holdem-option-straddle-help = { $value ->
    [true] 三人以上时，大盲的下家下两倍大盲，翻牌前最后行动。
   *[false] 没有第三个盲注。
}
holdem-option-betting = 下注限制
holdem-option-betting-no_limit = 无限注
holdem-option-betting-pot_limit = 底池限注
holdem-option-betting-help = { $value ->
    [pot_limit] 加注额不能超过跟注之后的底池。
   *[no_limit] 轮到你时，随时可以押上全部筹码。
}

## 统计

holdem-feat-entered = 入池率
holdem-feat-raised = 翻牌前加注率
holdem-feat-faced_raise = 可 3-bet 次数
holdem-feat-three_bet = 3-bet 率
holdem-feat-showdown = 摊牌次数
holdem-feat-showdown_won = 摊牌胜率
holdem-by-position = 按位置统计（无辅助）
holdem-key-positions = 位置

## 范围表

key-chart = 范围表
chart-title = 范围
chart-title-own = 你在这里的范围：{ $breadth }
chart-title-rival = 教练推算的对手范围：{ $breadth }
chart-holder = { $who }（{ $position }）
chart-breadth = 全部手牌的 { $share }
chart-share = { $choice }（{ $share }）
chart-key-mostly = 多半有
chart-key-sometimes = 偶尔有
chart-hand-mix = { $hand }：{ $mix }。
chart-hand-held = { $hand } 打到这里的机会，是最常见手牌的 { $share }。
chart-hand-out = { $hand } 几乎不会打到这里。
chart-hand-blocked = 不可能是 { $hand }，要用的牌已经见了。
chart-heading = { $holder }：{ $breadth }。
chart-mostly = 多半：{ $hands }。
chart-sometimes = 偶尔：{ $hands }。
chart-the-rest = 其余都弃。
chart-none = 只有德州扑克有范围表。
chart-no-decision = 没有第 { $number } 次决定，这个座位一共 { $count } 次。
plain-type-chart = 范围, 范围表

## 翻前练习

spots-title = 德州扑克翻前练习
spots-number = 第 { $number } 题
spots-score = { $count } 题对 { $correct } 题
