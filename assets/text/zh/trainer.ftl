trainer-name = 分墩练习
trainer-title = 十三水分墩练习
trainer-blurb = 看看每种分法值多少分。

## 专项

trainer-drill = { $drill ->
   *[random] 随机发牌
    [weakest] 我最弱的一类
    [straight_or_flush] 顺子还是同花
    [one_pair] 一对或无对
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
train-scoring-hint = 这是西式算法。想按福建玩法（打枪翻倍，有冲三和特殊牌型），请加 --preset fujian。
trainer-drills = 专项练习
trainer-drill-loss = 每手少得 { $loss }
trainer-hand = 第 { $number } 手
trainer-streak = 连对 { $streak } 手
trainer-repeat = 错题重做
trainer-typed = 自己输入的牌
trainer-retry = 不计成绩
trainer-type-hand = 输入一手牌
trainer-ask-hand = 请输入十三张牌。
trainer-hand-hint = 例如 As Ks 10h 或 黑桃A 红桃10，空格可有可无。
trainer-key-next = 下一手
trainer-key-others = 其他分法
trainer-key-again = 重试
trainer-key-drill = 专项
trainer-key-hand = 输入手牌
trainer-assisted = 这一手已记为“有辅助”。

## 评分

grade = { $grade ->
   *[best] 最佳
    [good] 不错
    [inaccuracy] 欠佳
    [mistake] 失误
    [blunder] 大错
}
trainer-best = 正确：这就是最佳分法。
trainer-ahead = 正确：这就是最佳分法，比下一种多 { $lead } 分。
trainer-declared = 正确：报到最划算。
trainer-best-move = 最佳选择
trainer-tie = 正确：与最佳只差 { $loss } 分。
trainer-missed = { $grade }：你的分法每手少得 { $loss } 分。
trainer-own = 你的分法
trainer-own-best = 你的分法（最佳）
trainer-best-split = 最佳分法
trainer-next-split = 次好的分法
trainer-other = 第 { $rank } 种（共 { $count } 种），差 { $loss }
trainer-expected = 期望 { $value } 分
trainer-wins = 胜率 { $percent }%
trainer-declares = 报{ $special }
trainer-recent = 最近各手的失分

## 纯文本模式

train-greeting = 十三水分墩练习，{ $scoring }计分。输入“帮助”查看命令。
train-hand = 第 { $number } 手。{ $kind }。
train-split = { $title }：{ $expected }。
train-row = { $place }：{ $name }，{ $wins }。{ $cards }。
trainer-comes-back = 这个要领以后会换一手牌再考。
train-go-on = 按 Enter 做下一手，或输入“其他”“重试”。
train-no-more = 没有别的值得考虑的分法了。
train-split-first = 请先分墩。
train-drills = 输入“专项”加编号：{ $drills }。
train-numbered = { $number } { $name }
train-help =
    输入分法，或下面的命令。
    提示：最佳分法；再输入空行即可采纳。
    手牌、花色：按点数或按花色再听一遍。
    其他：下一种分法。
    要领：评语背后的道理。
    重试：这手牌再做一次。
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

solve-title = { $scoring }计分；数字是对每家的期望得分。
solve-rank = { $rank }. { $expected }
solve-behind = { $line }，差 { $loss }
solve-strongest-back = 先取最大后墩、再取最大中墩：{ $expected }
solve-given = 你的分法：{ $expected }
solve-foul = 倒水！

## 统计

practice-fresh = 新题
practice-legend = 每柱 { $length } 道新题
practice-repeated = 错题重做
practice-assisted = 用了提示
practice-hands = 手数
practice-correct = 正确率
practice-loss = 失分
practice-streak = 当前连对 { $streak } 手，最长 { $best } 手
practice-unsolved = 待重做的错题：{ $count } 手
practice-weakest = 近来最弱：{ $family }
practice-by-family = 各类牌的每手失分
practice-over-time = 每手失分走势
practice-trend = 每手失分（每 { $length } 手一个数，从早到晚）：{ $means }
