## 德州扑克的牌型

poker-hand = { $kind ->
   *[high_card] 高牌 { $one }
    [pair] 一对 { $one }
    [two_pair] 两对 { $one } 和 { $other }
    [trips] 三条 { $one }
    [straight] { $one } 顺
    [flush] { $one } 同花
    [full_house] 葫芦 { $one } 带 { $other }
    [quads] 四条 { $one }
    [straight_flush] { $one } 同花顺
    [royal_flush] 皇家同花顺
}
poker-best-five = { $name }：{ $cards }
poker-solve-count = 请给五到七张牌，现在是 { $got } 张。
poker-no-rules = 最大的五张牌与规则无关，请去掉 --rule 和 --preset。
poker-range-unknown = “{ $text }”不是手牌或范围。请写成 AsKd、QQ+、AKs、JTs-76s、Ax、15% 或 any。
poker-range-span = “{ $text }”不是区间。两端花色要一致，大牌或间隔也要相同，如 A2s-A5s、JTs-76s、77-TT。
poker-range-weight = “{ $text }”的权重看不明白。四分之一请写 AA:0.25（用小数点）或 AA@25。
poker-range-empty = 有个范围是空的。

## 胜率

equity-hands-count = 请给两到六手牌，现在是 { $got } 手。
equity-commas = 全用逗号隔开，分不清哪里是一手。范围内用逗号，各手之间用空格：JsJd QQ+,AKs。
equity-board-count = 公共牌应有三、四或五张，现在是 { $got } 张。
equity-no-deal = 手牌、公共牌和死牌里有重复的牌，发不出来。
equity-hand = 手牌
equity-share = 底池权益
equity-win = 独赢
equity-tie = 平分
equity-exact = 精确结果，共 { $deals } 种发牌。
equity-sampled = 抽样 { $deals } 次：各项权益的误差在 { $margin } 以内（95%）。
