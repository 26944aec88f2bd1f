gin-name = 金拉米
gin-blurb = 两人对局：摸牌、组牌、敲牌。

## 走法

gin-move-pass = 不要
gin-move-take = 拿弃牌
gin-move-draw = 摸牌
gin-move-discard = 弃 { $card }
gin-move-knock = 弃 { $card } 敲牌
gin-move-big-gin = 大金

# 每种走法可以怎么输入，用半角逗号分隔。
gin-type-draw = 摸牌, 摸
gin-type-take = 拿牌, 拿弃牌, 拿, 要
gin-type-pass = 不要, 过
gin-type-knock = 敲牌, 敲, 金
gin-type-big-gin = 大金
gin-type-discard = 弃牌, 弃, 打

gin-prompt-offer = 要 { $card } 吗？
gin-prompt-draw = 从牌堆摸牌，还是拿 { $card }？
gin-prompt-discard = 请弃一张牌。
gin-prompt-big-gin = 十一张全部成组，可以报大金。
gin-must-draw-passed = 两家都不要，只能从牌堆摸。
gin-must-draw-takes = 弃牌已连拿十次，只能从牌堆摸。
gin-hint-offer = 输入“拿牌”或“不要”。
gin-hint-draw = 输入“摸牌”或“拿牌”。
gin-hint-must-draw = 输入“摸牌”。
gin-hint-big-gin = 输入“大金”。
gin-hint-knock = 输入一张牌；或输入“敲牌 { $card }”，死木剩 { $deadwood } 点。

gin-refused-offer = 先说这张明牌要不要。
gin-refused-draw-first = 先摸牌，或拿弃牌。
gin-refused-drawn = 这轮拿过牌了，该弃一张。
gin-refused-just-taken = { $card } 刚拿进来，这轮不能弃。
gin-refused-deadwood = 这样死木还有 { $deadwood } 点，敲牌{ $limit ->
    [0] 要求没有死木
   *[other] 不能超过 { $limit } 点
}。
gin-refused-no-big-gin = 本场规则没有大金。
gin-refused-not-melded = 十一张全部成组才算大金。

## 经过

gin-passed = { $who }不要。
gin-took = { $who }拿了 { $card }。
gin-drew = { $who }摸了一张。
gin-drew-card = { $who }摸到 { $card }。
gin-discarded = { $who }弃了 { $card }。
gin-knocked = { $who }弃 { $card } 敲牌。
gin-won-knock = 这局{ $who }赢，得 { $points } 分。
gin-won-undercut = 反敲！这局{ $who }赢，得 { $points } 分。
gin-won-gin = 成金！这局{ $who }赢，得 { $points } 分。
gin-won-big-gin = 大金！这局{ $who }赢，得 { $points } 分。
gin-dead = 牌堆只剩两张：流局，双方都不得分。

gin-spread-run = 顺子：{ $cards }。
gin-spread-set = 刻子：{ $cards }。
gin-spread-deadwood = { $deadwood ->
    [0] 没有死木。
   *[other] 死木 { $deadwood } 点：{ $cards }。
}
gin-table-stock = 牌堆还有 { $stock } 张。敲牌上限是 { $limit } 点。
gin-table-doubled = 这一局得分加倍。
gin-table-upcard = 弃牌堆顶是{ $card }。
gin-table-took = { $who }拿走还没打的：{ $cards }。
gin-shows = { $who }亮牌：{ $cards }
gin-laid-off = { $who }贴牌：{ $cards }。
gin-sum-knock = 死木 { $lost } − { $won } = { $points }
gin-sum-undercut = 死木 { $lost } − { $won } + 反敲奖励 { $bonus } = { $points }
gin-sum-gin = 死木 { $lost } + 金奖励 { $bonus } = { $points }
gin-sum-doubled = { $sum }，黑桃加倍 = { $points }
gin-bonuses = { $who }：{ $points }{ $game ->
    [0] {""}
    [200] {" "}+ 零封奖励 { $game }
   *[other] {" "}+ 获胜奖励 { $game }
} + 赢 { $won } 局奖励 { $lines } = { $total }
gin-solve-count = 金拉米一手牌是 10 或 11 张，现在是 { $got } 张。
gin-solve-discard = 弃 { $card }。

## 复盘

gin-expected = 预计领先几分

## 牌桌

gin-to-target = 打到 { $target } 分
gin-limit = { $limit ->
    [0] 只能成金
   *[other] { $limit } 点以内可敲
}
gin-doubled = 得分加倍
gin-stock = 牌堆 { $stock }
gin-pile = 弃牌堆
gin-dealer = 发牌方
gin-holds = 拿走
gin-run = 顺子
gin-set = 刻子
gin-deadwood = 死木 { $deadwood }
gin-lay-offs = 贴牌
gin-knocker = 敲牌
gin-went-gin = 金
gin-went-big-gin = 大金
gin-undercutter = 反敲
gin-dead-short = 流局：双方都不得分。
gin-would-keep = { $deadwood ->
    [0] 没有死木
   *[other] 弃后死木 { $deadwood } 点
}
gin-without = 弃掉 { $card }，死木剩 { $deadwood } 点。
gin-without-knock = 弃掉 { $card }，死木剩 { $deadwood } 点，可以敲牌。
gin-without-gin = 弃掉 { $card } 就成金。
gin-would-meld = { $card } 能成组。
gin-ask-knock = 弃掉 { $card }，死木剩 { $deadwood } 点。敲不敲？
gin-ask-gin = 弃掉 { $card } 就没有死木了。要成金吗？
gin-button-pass = 不要
gin-button-knock = 敲牌
gin-button-gin = 金
gin-button-big-gin = 大金
gin-button-play-on = 继续打
gin-button-back = 换一张
gin-key-next = 按死木从少到多
gin-key-draw = 摸牌
gin-key-take = 拿牌
gin-key-pass = 不要
gin-key-discard = 弃牌

## 统计与选项

gin-feat-gins = 成金
gin-feat-undercuts = 反敲
gin-feat-knocks = 敲牌获胜

gin-option-target = 目标分
gin-option-target-help = 先到 { $value } 分的获胜。
gin-option-knock_limit = 敲牌上限
gin-option-knock_limit-help = 死木不超过这个点数才能敲牌。设为 0 则只能成金。
gin-option-oklahoma = 俄克拉荷马
gin-option-oklahoma-off = 关
gin-option-oklahoma-on = 开
gin-option-oklahoma-spades = 黑桃加倍
gin-option-oklahoma-help = { $value ->
    [off] 每一局的敲牌上限都一样。
    [on] 第一张明牌的点数就是本局的敲牌上限；是 A 则只能成金。
   *[spades] 第一张明牌决定敲牌上限；是黑桃则本局得分加倍。
}
gin-option-gin_bonus = 金奖励
gin-option-gin_bonus-help = 成金另加的分。老规则是 20。
gin-option-big_gin_bonus = 大金奖励
gin-option-big_gin_bonus-help = 十一张全成组另加的分。设为 0 就没有大金。
gin-option-undercut_bonus = 反敲奖励
gin-option-undercut_bonus-help = 死木比敲牌方少就加分。老规则是 10。
gin-option-undercut_on_tie = 同点算反敲
gin-option-undercut_on_tie-help = { $value ->
    [true] 死木一样多，算反敲，照拿奖励。
   *[false] 死木一样多，算敲牌方赢，但不得分。
}
gin-option-end_bonuses = 终场奖励
gin-option-end_bonuses-help = { $value ->
    [true] 终场时：获胜加 100，零封加 200，每赢一局加 25。
   *[false] 总分不再另加奖励。
}
gin-option-next_dealer = 下一局发牌
gin-option-next_dealer-alternate = 轮流
gin-option-next_dealer-winner = 赢家
gin-option-next_dealer-loser = 输家
gin-option-next_dealer-help = 下一局由谁发牌。另一方先决定要不要明牌。
