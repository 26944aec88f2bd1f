## The analysis table

own-title = 我的实战
own-blurb = 摆一局来分析，或看导入的手牌。
analysis-title = 分析桌
analysis-blurb = 照实战摆一局
analysis-game = 玩法
analysis-game-help = 录入自己的牌和各家的动作。每次轮到你，教练都会支招。
analysis-over = 这一局打完了。
analysis-unscored = 有的牌没亮，算不出得分。
analysis-save = 存成牌谱
analysis-again = 再摆一局
analysis-leave = 离开分析桌？没保存的话，摆好的牌就没了。
analysis-picked = 已选 { $got }/{ $count } 张
analysis-start = 开始
key-enter-answer = 录入
key-step-back = 退一步、进一步

ask-hand = 你起手是哪 { $count } 张？
ask-totals = 这局开打前，比分多少？
ask-move = { $who }怎么打的？
ask-upcard = 翻开的是哪张？
ask-dealer = 谁发的牌？
ask-drawn = 你摸到哪张？
ask-direction = 往哪边传牌？
ask-received = { $who }传给你哪三张？
ask-leader = 谁出的梅花 2？座位从你起，按出牌顺序排。
ask-first = 谁先叫？座位从你起，按出牌顺序排。
ask-kitty = 三张底牌是什么？
ask-position = 你坐哪个位置？
ask-stacks = { $count } 家各有多少筹码？
ask-board = { $count ->
    [3] 翻牌
    [4] 转牌
   *[5] 河牌
}是什么？
ask-shown = { $who }亮了什么牌？

answer-cards = { $game ->
    [doudizhu] 只写点数，如 3345 10JQ 2；王写“小王”“大王”，或 X、D。
   *[other] 写成 As 10h，或按花色写：黑K94 红AJ。
}
answer-shown = 写成 As 10h；没亮牌就弃掉的算输，直接按 Enter。
answer-choice = 输入序号或名称。
answer-totals = 先写你的，再按出牌顺序写别家的；都是 0 就直接按 Enter。
answer-stacks = 都一样就写一个数，否则从你起依次写；直接按 Enter，每家 { $chips }。
answer-move = { $game ->
    [gin] 输入拿牌、摸牌、不要、打出的牌，或敲牌加那张牌。
    [hearts] 输入那张牌，也可以连着写几张：2c 9c Ac。
    [thirteen] 输入 前墩 / 中墩 / 后墩；没看到就直接按 Enter。
    [doudizhu] 输入叫分、出的牌，或不要。
   *[holdem] 输入弃牌、过牌、跟注、加注到多少，或全下。
}
answer-unclear-comma = 逗号分不清是千位还是分隔。请去掉逗号，各家用空格隔开。
answer-no-numbers = 请写一个整数，或 { $count } 个。
answer-no-choice = 没有这个选项。
answer-against-rules = 这不合规则，或和前面的牌对不上。

## Line mode

plain-type-redo = 恢复
plain-type-save = 保存
analysis-plain-choice = { $number }：{ $name }
analysis-plain-help = 逐题回答。随时可输入：悔牌、恢复、保存、规则、退出。开打后：手牌、牌桌。轮到你时：详解。打完后：复盘。
analysis-no-terminal = 界面需要终端。要用纯文本摆牌，请运行：cardroom analyse GAME --plain

cli-analyse = 摆一局别处打的牌，每次轮到你，教练都会支招
cli-analyse-game = { cli-play-game }
cli-analyse-preset = { cli-solve-preset }
cli-analyse-rule = { cli-arena-rule }
cli-analyse-plain = 用纯文本问答，供读屏软件和管道使用
cli-analyse-examples =
    cardroom analyse hearts                         # 昨晚那一局
    cardroom analyse holdem --rule seats=9 --plain  # 纯文本
