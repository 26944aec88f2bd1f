thirteen-name = 十三水
thirteen-blurb = 十三张牌分成三墩，逐墩比大小。

## 墩

thirteen-place = { $row ->
    [front] 前墩
    [middle] 中墩
   *[back] 后墩
}
thirteen-row = { $row ->
    [front] 前墩
    [middle] 中墩
   *[back] 后墩
}
thirteen-kind = { $kind ->
   *[high_card] 乌龙
    [pair] 对子
    [two_pair] 两对
    [trips] 三条
    [straight] 顺子
    [flush] 同花
    [full_house] 葫芦
    [quads] 铁支
    [straight_flush] 同花顺
}
thirteen-row-name = { $kind ->
   *[high_card] { $rank } 乌龙
    [pair] 一对 { $one }
    [two_pair] 两对 { $rank }-{ $second }
    [trips] 三条 { $one }
    [straight] { $rank } 顺
    [flush] 同花 { $ranks }
    [full_house] 葫芦 { $rank } 带 { $second }
    [quads] 铁支 { $one }
    [straight_flush] { $rank } 同花顺
}
thirteen-row-phrase = { $kind ->
   *[high_card] { $one } 乌龙
    [pair] 一对 { $one }
    [two_pair] 两对 { $one }-{ $other }
    [trips] 三条 { $one }
    [straight] { $one } 顺
    [flush] 同花 { $one } 大
    [full_house] 葫芦 { $one } 带 { $other }
    [quads] 铁支 { $one }
    [straight_flush] { $one } 同花顺
}
thirteen-row-cards = { $place }：{ $cards }
thirteen-row-separator = ；
thirteen-special = { $special ->
   *[three_flushes] 三同花
    [three_straights] 三顺子
    [six_pairs] 六对半
    [five_pairs_and_trips] 五对三条
    [four_trips] 四套三条
    [one_colour] 凑一色
    [all_small] 全小
    [all_big] 全大
    [three_quads] 三分天下
    [three_straight_flushes] 三同花顺
    [twelve_royals] 十二皇族
    [dragon] 一条龙
    [pure_dragon] 清龙
}

## 走法

# 报特殊牌型时可以输入的词，用半角逗号分隔。
thirteen-type-special = 报到, 报牌, 特殊牌

thirteen-declare = 报到
thirteen-hand = 你的手牌：{ $cards }。
thirteen-prompt = 请分墩：后墩最大，前墩最小。
thirteen-prompt-special = 你有{ $special }：报到每家收 { $value } 水，也可以照常分墩。
thirteen-prompt-unscored = 你有{ $special }，可惜这桌不算特殊牌型。请分墩。
thirteen-prompt-horse = 请分墩。马牌 { $card } 在你手里，输赢翻倍。
thirteen-hint = 按“前墩 / 中墩 / 后墩”输入，如 99K / JJ732 / QQ446。只写两墩也行。
thirteen-hint-special = 或者输入“报到”。
thirteen-refused-unfinished = 十三张牌还没摆完。
thirteen-refused-foul = 倒水了：{ $row }比{ $behind }大。
thirteen-refused-special = 按本场规则，你没有特殊牌型。
thirteen-confirm-foul = 倒水了：{ $row }比{ $behind }大，三墩全输。还要出吗？
thirteen-foul-cause = { $row }比{ $behind }大

## 摆牌

thirteen-key-ready = 现成牌型
thirteen-key-place = 放入
thirteen-key-lift = 拿起
thirteen-key-swap = 对调
thirteen-key-return = 收回
thirteen-key-row = 放到某墩
thirteen-key-keep = 选定
thirteen-key-lay = 出牌
thirteen-key-back = 退一步
thirteen-key-clear = 重摆
thirteen-ready = { $row ->
    [front] 前墩可选
    [middle] 中墩可选
   *[back] 后墩可选
}
thirteen-more = 还有 { $count } 种
thirteen-button-lay = 出牌
thirteen-button-clear = 重摆
thirteen-foul = 倒水
thirteen-tip-start = 按 Tab 试现成牌型；按 Space 把牌放进{ $row }。
thirteen-tip-offer = 按 Enter 选定这个{ $row }；按 Tab 试下一个。
thirteen-tip-short-offer = 按 Enter 选定这个{ $row }，散牌稍后自动补上；按 Tab 试下一个。
thirteen-tip-held = 选一张牌和 { $card } 对调，或放到空位；再选它就收回。
thirteen-tip-done = 按 Enter 出牌。想对调，用 Space 先后选两张。
thirteen-tip-declare = 按 Enter 报{ $special }；按 Tab 改看现成牌型。
thirteen-tip-foul = 倒水：{ $row }比{ $behind }大。

## 比牌

thirteen-all-ready = 各家摆好，开始比牌。
thirteen-declared = { $who }报{ $special }，比这小的每家给 { $value } 水。
thirteen-fouled = { $who }倒水：{ $cause }，三墩全输。
thirteen-turned = { $place }从大到小：{ $places }。
thirteen-phrase-with-ranks = { $phrase }（{ $ranks }）
thirteen-holder = { $who } { $hand }
thirteen-swept = { $whom }被{ $who }打枪。
thirteen-home-run = { $who }通杀三家，全垒打，输赢再翻倍！
thirteen-horse = { $who }拿到马牌 { $card }，输赢翻倍。
thirteen-part-horse = 马牌
thirteen-bonus = { $which ->
    [front3] 冲三
    [middle2] 中墩葫芦
    [middle8] 中墩铁支
    [middle10] 中墩同花顺
    [back4] 后墩铁支
   *[back5] 后墩同花顺
}
thirteen-shown = { $who }。{ $cards }。
thirteen-against = 对{ $who }：{ $parts }；合计 { $total }。
thirteen-part-sweep = 打枪
thirteen-part-majority = 多赢墩
thirteen-part-home-run = 全垒打
thirteen-part-special = 特殊牌
thirteen-part-more = 加水
thirteen-foul-note = ✗ 倒水：{ $row }比{ $behind }大
thirteen-special-note = ★ 报{ $special }
thirteen-part-total = 合计
thirteen-versus = { $who }对{ $whom }
thirteen-tie = 平
thirteen-how-to-read = 两两比牌，逐墩算水。表里是谁赢、赢几水。

## 复盘

thirteen-expected = 对每家预计赢几水

## 选项

thirteen-option-preset = 怎么算水
thirteen-option-preset-classic = 经典
thirteen-option-preset-two-four = 二四制
thirteen-option-preset-fujian = 福建
thirteen-option-preset-custom = 自定义
thirteen-option-preset-help = { $value ->
    [classic] 西式“一六制”：每墩 1 水，打枪另加 3 水。国内常见的玩法请选“福建”。
    [two-four] 西式：每墩 1 水，赢墩多的一方另加 1 水。
    [fujian] 国内常见的玩法：冲三等大牌加水，打枪翻倍，有全垒打和特殊牌型。
   *[custom] 下面各项自己搭配；选预设就一次设好。
}
thirteen-option-seats = 人数
thirteen-option-seats-help = { $value } 人一桌，剩下的牌不亮。
thirteen-option-deals = 局数
thirteen-option-deals-help = 打 { $value } 局，赢水最多的获胜。
thirteen-option-sweep = 打枪
thirteen-option-sweep-plus3 = 加 3 水
thirteen-option-sweep-double = 翻倍
thirteen-option-sweep-majority = 多赢墩加水
thirteen-option-sweep-none = 不加水
thirteen-option-sweep-help = { $value ->
    [plus3] 三墩全赢某一家，另加 3 水。
    [double] 三墩全赢某一家，连加的水一起翻倍。
    [majority] 打枪不加水，谁赢的墩多谁加 1 水。
   *[none] 只算各墩的输赢。
}
thirteen-option-row_bonus = 大牌加水
thirteen-option-row_bonus-help = { $value ->
    [true] 冲三 3 水；中墩葫芦 2、铁支 8、同花顺 10；后墩铁支 4、同花顺 5。
   *[false] 每墩都是 1 水。
}
thirteen-option-home_run = 全垒打
thirteen-option-home_run-help = { $value ->
    [true] 四人局打枪三家，输赢再翻倍。
   *[false] 打枪三家不另加水。
}
thirteen-option-specials = 特殊牌型
thirteen-option-specials-off = 不用
thirteen-option-specials-basic = 基本
thirteen-option-specials-fujian = 福建
thirteen-option-specials-help = { $value ->
    [basic] 一条龙报 13 水；六对半、三顺子、三同花报 3 水。
    [fujian] 共十三种牌型可以报到，6 水到 104 水不等。
   *[off] 每手牌都要分墩。
}
thirteen-option-wheel = A-2-3-4-5
thirteen-option-wheel-low = 最小
thirteen-option-wheel-second = 第二大
thirteen-option-wheel-help = { $value ->
    [second] 仅次于 10-J-Q-K-A。
   *[low] 是最小的顺子。
}
thirteen-option-horse = 马牌
thirteen-option-horse-help = { $value ->
    [off] 不带马。
   *[card] 谁拿到这张牌，谁的输赢就翻倍。
}
thirteen-option-foul = 倒水
thirteen-option-foul-pay = 照赔
thirteen-option-foul-refuse = 不许出
thirteen-option-foul-help = { $value ->
    [refuse] 倒水的牌不能出。
   *[pay] 倒水算三墩全输；出牌前会先问你。
}

## 统计

thirteen-feat-sweeps = 打枪局数
thirteen-feat-swept = 被打枪局数
thirteen-feat-home_runs = 全垒打
thirteen-feat-specials = 特殊牌型
thirteen-feat-fouls = 倒水
