## 评语

coach-points = { $amount } { $unit ->
    [big_blinds] 个大盲
    [water] 水
   *[points] 分
}
coach-sentence = { $text }。
coach-or = ，或 {""}
coach-advised = 教练也这么打
coach-as-good = 不比最佳打法差
coach-in-mix = 可以，本来就该混着打
coach-within-margin = 可能亏 { $points }，在误差之内
coach-costs = 亏 { $points }
coach-why = 理由
coach-better = 更好
coach-own-move = 教练
coach-also = 同样更好：{ $moves }。
why-plays-out = 说不上哪一点特别好，但算下来这手比 { $other } 好 { $points }
why-close = 差不多，{ $other } 也行
why-mixed = 高手有时也会 { $other }
why-only-move = 只能这么打
why-no-rival = 别的打法不用考虑
coach-topic = { $topic ->
   *[drawing] 摸牌
    [discarding] 弃牌
    [knocking] 敲牌
    [passing] 传牌
    [bidding] 叫分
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
review-costliest = 最亏的几手
review-sound = 打对的几手
review-instead = { $own }，不如 { $best }
review-staged = { $stage }：{ $text }
review-flawless = 没有，每手都没毛病。
review-no-decisions = 这局没什么可选的。
review-outcome = 实际 { $points }
review-judging = 教练复盘中：已看 { $done }/{ $all } 手。
review-total = 共 { $count } 手，一共亏 { $points }。
review-total-nothing = 共 { $count } 手，一点没亏。
review-decisions = 逐手点评
review-decision = 第 { $number }/{ $all } 手
review-no-mistake = 这局没有失误。
review-none-yet = 暂时没发现失误。
review-exported = 牌谱已存到 { $path }
review-heading = { $game }，你的视角（{ $seat } 号位）。
review-line = { $number }. { $topic }，第 { $at } 步。{ $grade }。{ $cost }。
review-course-line = 每手前{ $what }：{ $values }。{ $points ->
    [none] 结果不详。
   *[other] 实际 { $points }。
}
review-no-deal = 还没有打完的牌局。先打一局，或指定一份牌谱。
review-no-such-deal = 历史里只有 { $count } 局。
review-bad-file = { $path }：{ $cause }
review-too-long = 超过 { $bytes } 字节，不是牌谱。
review-several = 里面不止一份牌谱。请只给其中一行，或用 --last 选你的某一局。
review-later = 这份牌谱是新版 cardroom 存的，这个版本读不了。
review-unfinished = 这局没打完，牌谱只记到第 { $count } 步。
review-no-seat = 没有座位 { $seat }：牌谱和 --seat 里，这一局的座位是 0 到 { $last }。
seat-name = { $seat } 号位

past-title = 复盘
past-blurb = 打过的牌，请教练讲讲。
past-all = 全部
past-place = 第 { $number }/{ $all } 页
past-gone = 历史里已经没有这局了。

## 重打

retry-title = 再试一次
retry-playing-on = 接着打
retry-there-is-better = 还有更好的。再试试，或者看答案。
mistakes-title = 错题本
mistakes-blurb = 打错的牌，练到会为止。
mistakes-due = { $count } 题待重做
mistakes-new = 你打错过的牌
mistakes-repeat = 上次没做对
mistakes-left = 还剩 { $count } 题
mistakes-none = 现在没有错题可练。
mistakes-how = 不用提示打完一局，教练就会复盘，把失误收到这里。
mistakes-looking = 教练正在找你的失误……
mistakes-plain = { $game }：{ $details }。请输入你的打法，或“提示”“手牌”“牌桌”“退出”。
mistakes-plain-again = 还有更好的。换个打法，或输入“提示”看答案。
mistakes-plain-next = 按 Enter 做下一题。

tutor-objects = 确定吗？{ $choice } 要亏约 { $points }。
tutor-think-again = 再想想
tutor-show-advice = 看提示
tutor-play-anyway = 就这样打
tutor-hint = 留意：{ $name }。
tutor-plain = 输入“是”照打，“要领”听道理，“提示”看更好的打法；输入别的就再想想。
option-tutor = 陪练提醒
option-tutor-help = { $value ->
    [true] 眼看要吃大亏，教练会叫住你，本场就记为“有辅助”。
   *[false] 你不问，教练就不出声。
}

## 详解

working-title = 教练详解
working-moves = 打法
working-some-moves = 第 { $first }–{ $last } 种，共 { $count } 种
working-cost = 损失
working-yours = 你的
working-line = { $number }. { $cost }。{ $outcomes }。
lesson-told = { $name }。{ $lesson }
working-avoids = 避免：{ $name }
lesson-none = 暂时没有要领。先看提示、评语，或等教练提醒。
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
    [big_blinds] 每步亏几个大盲
    [water] 每步亏几水
   *[points] 每步亏几分
}
skill-legend = 每柱 { $length } 局
skill-none = 只统计没用提示、没悔牌打完的局。
skill-ungraded = 还有 { $count } 局没评分
skill-grade-hint = 想现在评分，请运行：cardroom stats --grade
skill-by-topic = 分项来看
skill-mistakes = { $count } 手，失误 { $mistakes } 次
skill-wins = 胜率（95% 区间）
skill-no-match = 一场都还没打完。
skill-trend = 从早到晚：{ $means }
stats-win-interval = {"  "}95% 区间
