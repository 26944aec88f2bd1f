
## 等级分

rating-title = 等级分
rating-band = { $band ->
    [below] 还不到“{ $low }”的水平
    [near] 相当于{ $low }
    [above] 高于{ $high }
   *[between] 在{ $low }和{ $high }之间
}
rating-line = { $figure }：{ $band }{ $trend ->
    [rising] ，在上升
    [falling] ，在下降
    [steady] ，近来没有明显变化
   *[none] {""}
}
rating-lacking = 再打 { $count } 局（不用提示和悔牌）就有等级分
rating-grading = 牌局评完就有等级分
rating-basis = 按最近 { $count } 局
rating-progress = 正在给牌局评分：{ $done }/{ $all }
axis-deal = 第 { $deal } 局
axis-order = 最早 → 最近
overview-wins = { $matches } 场赢 { $wins } 场（{ $rate }），连胜 { $streak }
overview-trainer = { $hands } 题，连续答对 { $streak } 题
key-details = 详情
key-rating = 等级分

## 短板

leak-title = 短板：每局损失（{ $unit ->
    [big_blinds] 大盲
    [water] 水
   *[points] 分
}）
leak-figures = 每局丢 { $loss } { $unit ->
    [big_blinds] 个大盲
    [water] 水
   *[points] 分
}，共 { $count } 次{ $trend ->
    [rising] ，在变多
    [falling] ，在变少
   *[steady] {""}
}
leak-trend = { $trend ->
    [rising] ▲ 变多
    [falling] ▼ 变少
   *[steady] {""}
}
leak-work-on = 最该练：{ $name }
leak-none = 在没用辅助的牌局里，教练还没发现短板。
leak-drill = 专项练习
leak-example = { $date } 第 { $deal } 局
leak-hint = 想看每个短板的要领、你的例子和练习，请运行：cardroom stats --leaks

## 专项练习

drill-title = 专项练习
drill-blurb = 按要领做题，专补短板。
drill-all = 综合练习，短板优先
drill-mixed = 综合练习
drill-again = 错过的要领，换一题
drill-step = 难度 { $step }/{ $steps }
drill-lessons = { $count } 个要领
drill-unknown = { $game }没有“{ $concept }”这项练习，可选 { $values }。

## 比赛小结

report-title = 教练小结
report-heading = { $game }：{ $count } 局的教练小结。
report-rating = 这场的水平是 { $figure }，{ $band }。
report-assisted = 用了辅助，不算等级分。
report-no-decisions = 这场没有要做的决定。
report-costliest = 最亏的几手{ $is_each ->
    [1] （对每一家）
   *[other] {""}
}
report-rating-loose = 这场的水平是 { $figure }：决定太少，还看不出相当于哪一档。
report-slip = 第 { $deal } 局：{ $what }
report-decisions = 你的决定
report-cards = 牌运和对手
report-result = { $game ->
    [holdem] 净赢大盲
    [hearts] 领先分数
    [thirteen] 净赢水数
   *[other] 净胜分
}
key-report = 小结
key-costliest = 复盘某一手
plain-type-report = 小结
past-outcome = { $outcome ->
    [won] 胜
    [lost] 负
    [resigned] 认输
    [abandoned] 放弃
    [daily] 每日牌局
   *[none] 未打完
}
past-taken = 吃 { $points } 分
