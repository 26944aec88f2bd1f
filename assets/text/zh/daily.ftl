
## 每日牌局

daily-title = 每日牌局
daily-of = { $day } 每日牌局
daily-blurb = 大家打同样的牌。比专家拿这手牌多得几分，就是你的成绩。
daily-home = { $count ->
    [0] 今天已打完
   *[other] 今天还有 { $count } 种没打
}{ $streak ->
    [0] {""}
   *[other] {" "}· 连续 { $streak } 天
}
daily-score = 和专家比 { $points } { $unit ->
    [big_blinds] 个大盲
    [water] 水
   *[points] 分
}{ $assisted ->
    [1] （有辅助）
   *[other] {""}
}
daily-shared-title = cardroom 每日牌局 · { $game } · { $day }
daily-shared-foot = 连续 { $streak } 天 · 电脑第 { $bots } 版
daily-gain = 差额
daily-begun = 打到第 { $deal }/{ $deals } 局
daily-waiting = { $deals } 局
daily-streak = 连续 { $streak } 天，最长 { $best } 天
daily-month = { $year } 年 { $month } 月
daily-weekdays = 一 二 三 四 五 六 日
daily-played-on = { $count ->
    [0] { $month }还没打过
   *[other] { $month }打过：{ $days } 号
}。
daily-unfinished = { $day } 的{ $game }还没打完：{ $command }
daily-plain-new = { $game }：{ $day } 的每日牌局，共 { $deals } 局，对手是{ $who }。输入“帮助”查看命令。
daily-no-resigning = 每日牌局不能认输。输入“退出”，下次可以接着打。
daily-done = 当天成绩就是这个，只算头一次。
daily-share-hint = 想发给朋友，请运行：{ $command }
daily-no-terminal = 图形界面需要终端。想用纯文字玩，请运行：cardroom daily GAME --plain
key-day = 日期
key-calendar = 日历
key-month = 月份
