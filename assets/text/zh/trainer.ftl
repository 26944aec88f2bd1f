trainer-name = 分墩练习
trainer-title = 十三水分墩练习
trainer-blurb = 看看每种分法值几水。

## 专项

trainer-drill = { $drill ->
   *[random] 随机发牌
    [weakest] 我最弱的一类
    [straight_or_flush] 顺子还是同花
    [one_pair] 一对或乌龙
    [two_pair] 两对
    [three_pair] 三对
    [four_pair] 四对
    [five_pair] 五对
    [trips] 三条
    [full_house] 葫芦
    [full_house_and_pair] 葫芦加对子
    [two_trips] 两个三条
    [quads] 铁支
}
trainer-ask-scoring = 你平时怎么算水？
trainer-scoring-note = { $preset ->
    [classic] 西式：每墩 1 水，打枪加 3 水
    [two-four] 西式：每墩 1 水，赢墩多加 1 水
   *[fujian] 国内常见：打枪翻倍，有冲三、特殊牌
}
train-scoring-hint = 这是西式玩法。想按福建玩法（打枪翻倍，有冲三和特殊牌型），请加 --preset fujian。
trainer-drills = 专项练习
trainer-drill-loss = 每题亏 { $loss }
trainer-hand = 第 { $number } 题
trainer-streak = 连续答对 { $streak } 题
trainer-repeat = 错题重做
trainer-typed = 自选的牌
trainer-retry = 不计成绩
trainer-type-hand = 输入一手牌
trainer-ask-hand = 请输入十三张牌。
trainer-hand-hint = 例如 As Ks 10h 或 黑桃A 红桃10，空格可有可无。
trainer-key-next = 下一题
trainer-key-others = 其他分法
trainer-key-again = 重试
trainer-key-drill = 专项
trainer-key-hand = 输入手牌
trainer-assisted = 这题记为“有辅助”。

## 评分

grade = { $grade ->
   *[best] 最佳
    [good] 不错
    [inaccuracy] 欠佳
    [mistake] 失误
    [blunder] 大错
}
trainer-best = 对了，就该这么分。
trainer-ahead = 对了，就该这么分，比次好的多 { $lead } 水。
trainer-declared = 对了，报到最划算。
trainer-best-move = 最佳选择
trainer-tie = 算对，只比最佳少 { $loss } 水。
trainer-missed = { $grade }：这么分，平均亏 { $loss } 水。
trainer-own = 你的分法
trainer-own-best = 你的分法（最佳）
trainer-best-split = 最佳分法
trainer-next-split = 次好的分法
trainer-other = 第 { $rank } 种（共 { $count } 种），差 { $loss }
trainer-expected = 平均 { $value } 水
trainer-wins = 胜率 { $percent }%
trainer-declares = 报{ $special }
trainer-recent = 最近几题亏的水

## 纯文本模式

train-greeting = 十三水分墩练习，{ $scoring }玩法。输入“帮助”查看命令。
train-hand = 第 { $number } 题。{ $kind }。
train-split = { $title }：{ $expected }。
train-row = { $place }：{ $name }，{ $wins }。{ $cards }。
trainer-comes-back = 这个要领，回头换手牌再考。
train-go-on = 按 Enter 做下一题，或输入“其他”“重试”。
train-no-more = 别的分法都不用看了。
train-split-first = 请先分墩。
train-drills = 输入“专项”加编号：{ $drills }。
train-numbered = { $number } { $name }
train-help =
    输入分法，或下面的命令。
    提示：最佳分法；再输入空行即可采纳。
    手牌、花色：按点数或按花色再听一遍。
    其他：下一种分法。
    要领：评语背后的道理。
    重试：这题再做一次。
    专项：专练某一类牌。
    新牌，后接十三张牌：练你自己的牌。
    比分：你的统计。
    规则：怎么玩。
    退出：离开。

# 每条命令可以怎么输入，用半角逗号分隔。
plain-type-suits = 花色
plain-type-more = 其他
plain-type-again = 重试
plain-type-drill = 专项
plain-type-new = 新牌

## 求解

solve-title = { $scoring }玩法；数字是对每家平均赢几水。
solve-rank = { $rank }. { $expected }
solve-behind = { $line }，差 { $loss }
solve-strongest-back = 后墩摆最大，再顾中墩：{ $expected }
solve-given = 你的分法：{ $expected }
solve-foul = 倒水！

## 统计

practice-fresh = 新题
practice-legend = 每柱 { $length } 道新题
practice-repeated = 错题重做
practice-assisted = 用了提示
practice-hands = 题数
practice-correct = 正确率
practice-loss = 亏水
practice-streak = 连续答对 { $streak } 题，最多 { $best } 题
practice-unsolved = { $count } 道错题待重做
practice-weakest = 近来最弱：{ $family }
practice-by-family = 各类牌每题亏几水
practice-over-time = 每题亏水走势
practice-trend = 每题亏几水（从早到晚，{ $length } 题一平均）：{ $means }
