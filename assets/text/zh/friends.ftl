## 和朋友玩

friends-title = 和朋友玩
friends-blurb = 开一桌，朋友用 SSH 加入。
friends-new-title = { $game }：和朋友开一桌
friends-open = 开桌
friends-guests = 朋友人数
friends-guests-help = 每人一条 ssh 命令，空位由电脑补上。
friends-timer = 出牌限时
friends-timer-value = { $seconds ->
    [0] 不限时
   *[other] { $seconds } 秒
}
friends-timer-help = { $seconds ->
    [0] 牌桌一直等；你也可以替某个座位开托管。
   *[other] 超时就托管，本人随时可以取消。
}
friends-abandons = 原来那桌的存档和邀请码都会作废。
level-friends = 朋友局

## 等人

friends-lobby = { $game }朋友局
friends-unnamed = { $player ->
    [0] 房主
   *[other] 朋友{ $player }
}
friends-here = 在座
friends-arriving = 正在入座
friends-away = 离线
friends-expected = 还没来
friends-bot-plays = 托管中
friends-bot = 电脑 · { $level }
friends-send = 给每位朋友各发一条。谁输入这条命令，谁就坐这个位子。
friends-local = 现在只有本机能连上这一桌。
friends-network = 同一网络都能连上，但只有这些邀请码能进。
friends-fingerprint = 主机指纹：{ $fingerprint }
friends-starts = 人到齐就开局。
friends-resumes = 人到齐就接着打第 { $deal } 局。
friends-trust = 牌是房主的机器发的，那台机器知道所有的牌。
friends-ask-name = 怎么称呼你？
friends-bad-name = 名字最多 { $characters } 个汉字，或 { $letters } 个字母、数字。
key-start-now = 不等了，开局
key-open-network = 对局域网开放
key-close-network = 只限本机
key-name = 改名
key-stand-in = 托管
key-give-back = 取消托管
key-say = 说话
key-sit-in = 取消托管
key-rematch = 再来一场

## 牌桌上

friends-said = { $who }：{ $phrase }
friends-came = { $who }来了。
friends-left = { $who }离线了，位子留着。
friends-stand-in-came = { $who }托管了。
friends-stand-in-left = { $who }取消了托管。
friends-own-stand-in = 托管中。按 Enter 取消托管。
friends-absent = { $who }（离线）
friends-waiting = 正在等{ $who }。
friends-seconds = { $seconds } 秒
friends-tally = 胜场：{ $wins }。
friends-rematch = 再来一场？大家都按 Enter 就开始。
friends-watching = 其他人还在打。
menu-say = 说句话
menu-players = 玩家
menu-close-table = 散桌
confirm-close-table = 现在散桌？没打完的比赛会存档，下次开桌，朋友还用原来的命令。
confirm-resign-among-friends = 认输？这场比赛就此结束，算你输。
refused-among-friends = 朋友局没有提示、悔牌和小结。
refused-only-the-host = 只有房主可以。
refused-not-started = 还没开局。
phrase-hello = 大家好，祝好运！
phrase-well_played = 打得好！
phrase-thanks = 谢谢！
phrase-oops = 哎呀，失手了。
phrase-one_moment = 稍等一下。
phrase-hurry_up = 还在吗？
phrase-good_game = 好局！

## 离桌和拒绝

friends-goodbye = 你已离桌。再运行同一条命令，就能回到座位。
friends-closed = 房主解散了牌桌。如果下次接着打这一场，还用同一条命令。
friends-replaced = 你的座位已在另一个窗口登录。
friends-flooded = 一秒内的输入超过了 { $kibibytes } KiB。再运行同一条命令，就能回到座位。
friends-no-table = 没有这一桌。请核对邀请码，或找房主再要一条命令。
friends-too-many = { $game }最多只能请 { $most } 位朋友。
friends-other-table = 有一场{ $game }还没打完，人数、难度或规则和这次不同。用 cardroom host { $key } 接着打，或加 --new 放弃它。
friends-no-key = 开桌要用主机密钥。{ $cause }
friends-cannot-listen = 无法监听 { $address }：{ $cause }。请用 --listen 换一个。
host-no-terminal = 图形界面需要终端。想用纯文字开桌，请加 --plain。

## 纯文字模式

friends-plain-start = 输入“开局”立即开始，没来的由电脑托管。
friends-plain-open = 输入“开放”，同一网络的朋友才能连上。
friends-plain-greeting = { $game }，同桌的有{ $who }。输入“帮助”查看命令。
friends-plain-player = { $number }. { $who }：{ $presence }
friends-plain-phrase = 说 { $number }：{ $phrase }
friends-plain-timer = 你有 { $seconds } 秒。
friends-plain-which = 请输入“托管”和玩家的编号。
friends-plain-help =
    输入你的操作，或下面的命令。
    手牌、牌桌、比分：再听一遍。
    规则：怎么玩。
    复盘：打完一局，听教练点评你的打法。
    说：列出常用语；“说 2”就是说第二句。
    玩家：谁在座。
    改名 小明：换个名字。
    退出：离桌，位子给你留着。
friends-plain-host-help =
    开局：不等了，没来的由电脑托管。
    开放：让同一网络都能连上；再输入一次，改回只限本机。
    托管 2：替 2 号玩家托管，或取消。
    认输：结束这场比赛。
plain-type-say = 说
plain-type-players = 玩家
plain-type-name = 改名
plain-type-start = 开局
plain-type-open = 开放
plain-type-bot = 托管

## 命令

cli-host = 开一桌，朋友用 ssh 加入；有存档就接着打
cli-host-game = 可选 { $values }
cli-host-guests = 请几位朋友，默认 1 位；空位由电脑补上
cli-host-listen = 监听的地址，默认只限本机；端口写 0 就挑一个空闲的
cli-host-level = 电脑的难度，可选 { $values }
cli-host-timer = 每步限时几秒，超时就托管；0 表示不限时
cli-host-name = 你在朋友那边显示的名字
cli-host-new = 放弃存档，用新的邀请码另开一桌
cli-host-preset = { cli-arena-preset }
cli-host-rule = { cli-arena-rule }
cli-host-pace = 可选 { $values }
cli-host-plain = { cli-play-plain }
cli-host-examples =
    cardroom host hearts --guests 2                       # 两位朋友加一个电脑
    cardroom host holdem --guests 4 --listen 0.0.0.0:2222  # 对局域网开放
