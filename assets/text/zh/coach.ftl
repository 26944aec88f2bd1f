## 评语

coach-points = { $amount } { $unit ->
    [big_blinds] 个大盲
   *[points] 分
}
coach-sentence = { $text }。
coach-or = ，或 {""}
coach-advised = 教练也会这样打
coach-as-good = 和最佳打法一样好
coach-in-mix = 这里本来就该有时这样打
coach-within-margin = 也许损失 { $points }，在误差之内
coach-costs = 损失 { $points }
coach-why = 理由
coach-better = 更好
coach-own-move = 教练
coach-also = 也可以选：{ $moves }。
why-plays-out = 说不出单独哪一点，但算下来比 { $other } 好 { $points }
why-close = 差别很小，{ $other } 也可以
why-mixed = 高手在这里也常常 { $other }
why-only-move = 只有这一种走法
why-no-rival = 没有别的打法值得考虑
coach-topic = { $topic ->
   *[drawing] 摸牌
    [discarding] 弃牌
    [knocking] 敲牌
    [passing] 传牌
    [bidding] 叫牌
    [leading] 首出
    [following] 跟牌
    [shedding] 垫牌
    [splitting] 分墩
    [preflop] 翻牌前
    [betting] 下注
    [calling] 跟注
}

## 复盘

review-title = 复盘
review-axis = 步
review-summary = 小结
review-costliest = 损失最大的几手
review-sound = 没有问题的几手
review-instead = { $own }，不如 { $best }
review-staged = { $stage }：{ $text }
review-flawless = 没有：每一手都说得过去。
review-no-decisions = 这一局没有需要决定的地方。
review-outcome = 实际 { $points }
review-judging = 教练正在复盘：共 { $all } 手，已看完 { $done } 手。
review-total = 共 { $count } 手，合计损失 { $points }。
review-total-nothing = 共 { $count } 手，没有损失。
review-decisions = 各手决定
review-decision = 第 { $number }/{ $all } 手
review-no-mistake = 这一局没有失误。
review-none-yet = 教练暂时还没发现失误。
review-exported = 牌谱已存到 { $path }
review-heading = { $game }，{ $seat } 号位的视角。
review-line = { $number }. { $topic }，第 { $at } 步。{ $grade }。{ $cost }。
review-course-line = 每手之前{ $what }：{ $values }。{ $points ->
    [none] 结果不详。
   *[other] 实际是 { $points }。
}
review-no-deal = 你还没有打完过一局。先打一局，或者指定一份牌谱。
review-no-such-deal = 历史里只列出了 { $count } 局。
review-bad-file = { $path }：{ $cause }
review-too-long = 它超过了 { $bytes } 字节，不可能是牌谱。
review-several = 里面不止一份牌谱。请只给其中一行，或用 --last 选你的某一局。
review-later = 它来自更新版本的 cardroom，这个版本读不懂它的格式。
review-unfinished = 牌谱只记到第 { $count } 步，这一局还没有打完。
review-no-seat = 没有座位 { $seat }：牌谱和 --seat 里，这一局的座位是 0 到 { $last }。
seat-name = { $seat } 号位

past-title = 复盘
past-blurb = 和教练一起回顾打过的牌。
past-all = 全部
past-place = 第 { $number }/{ $all } 页
past-gone = 历史里已经找不到这一局了。

## 重打

retry-title = 再试一次
retry-playing-on = 接着打
retry-there-is-better = 还有更好的打法。再试一次，或者看答案。
mistakes-title = 错题本
mistakes-blurb = 把失误重做一遍，直到做对。
mistakes-due = { $count } 题待重做
mistakes-new = 你的一次失误
mistakes-repeat = 上次没做对
mistakes-left = 还剩 { $count } 题
mistakes-none = 现在没有错题可练。
mistakes-how = 你不用提示打完的每一局，教练都会复盘，并把其中的失误收在这里。
mistakes-looking = 教练正在你的牌局里找失误……
mistakes-plain = { $game }：{ $details }。请输入你的打法，或“提示”“手牌”“牌桌”“退出”。
mistakes-plain-again = 还有更好的打法。请再输入一个，或输入“提示”看答案。
mistakes-plain-next = 按 Enter 做下一题。

tutor-objects = 确定吗？{ $choice }大约会损失 { $points }。
tutor-think-again = 再想想
tutor-show-advice = 看提示
tutor-play-anyway = 就这样打
tutor-hint = 留意：{ $name }。
tutor-plain = 输入“是”就这样打，输入“要领”听道理，输入“提示”听更好的打法，输入别的则再想想。
option-tutor = 陪练提醒
option-tutor-help = { $value ->
    [true] 你要打出损失很大的一手时，教练会叫停，比赛随之记为“有辅助”。
   *[false] 你不问，教练就不出声。
}

## 详解

working-title = 教练的详解
working-moves = 打法
working-some-moves = 第 { $first }–{ $last } 种，共 { $count } 种
working-cost = 损失
working-yours = 你的
working-line = { $number }. { $cost }。{ $outcomes }。
lesson-told = { $name }。{ $lesson }
lesson-none = 现在没有要领可讲。看过提示、评语或教练的提醒之后才有。
plain-type-working = 详解
plain-type-lesson = 要领, 为什么

key-working = 详解
key-lesson = 要领
key-beliefs = 暗牌
key-why = 理由
key-review = 复盘
key-step = 前后
key-decision = 上下一手
key-open = 查看
key-mistake = 失误
key-better = 更好的
key-own-move = 你打的
key-retry = 再试
key-play-on = 接着打
key-face-up = 亮牌
key-face-down = 盖牌
key-summary = 小结
key-seat = 换座位
key-export = 导出
key-answer = 答案
key-next-mistake = 下一题
key-anyway = 就这样打
key-figures = 详细数据
key-charts = 图表

## 水平

skill-loss = { $unit ->
    [big_blinds] 每手损失的大盲
   *[points] 每手损失的分数
}
skill-legend = 每柱 { $length } 局
skill-none = 不用提示和悔牌打完的牌局，才会计入这里。
skill-ungraded = 还有 { $count } 局等待评分
skill-grade-hint = 想现在评分，请运行：cardroom stats --grade
skill-by-topic = 按决定的种类
skill-mistakes = { $count } 手里有 { $mistakes } 次失误
skill-wins = 胜率及其 95% 区间
skill-no-match = 还没有打完一场。
skill-trend = 从早到晚：{ $means }
stats-win-interval = {"  "}95% 区间
