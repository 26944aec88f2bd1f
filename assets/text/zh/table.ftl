## 牌与列表

suit = { $suit ->
    [c] 梅花
    [d] 方块
    [h] 红桃
   *[s] 黑桃
}
rank-spoken = { $rank }
card-spoken = { $suit }{ $rank }
suit-holding = { $suit } { $ranks }。
# 占两格宽，印在牌角上。
joker-index = 王
# 换行时不拆开的词。
unbroken-terms =
    黑桃 红桃 方块 梅花 发牌 牌堆 弃牌堆 提示 悔牌 复盘 手牌 对手 教练 失误 号位
    金拉米 牌组 顺子 刻子 死木 敲牌 反敲 大金 贴牌 流局 明牌 摸牌 活牌
    红心大战 传牌 跟牌 垫牌 破红 全收 首出 缺门 上手 收墩 脱手 进张 搭子 听牌 概率
    十三水 分墩 前墩 中墩 后墩 倒水 打枪 全垒打 冲三 马牌 报到 乌龙 对子 一对 两对 三条 同花 葫芦 铁支 同花顺 一条龙
    斗地主 地主 农民 底牌 叫分 顶牌 送牌 单张 三带一 三带二 连对 飞机 四带二 炸弹 王炸 春天 大王 小王 倍数 队友
    德州扑克 弃牌 过牌 跟注 加注 下注 全下 翻牌 转牌 河牌 底池 边池 四条 皇家同花顺 大盲 小盲 盲注 筹码 胜率 范围 诈唬
    { names-easy } { names-medium } { names-hard } { names-expert }
list-separator = 、
name-separator = 和
sentence-separator = {""}

## 玩家

you = 你
you-object = 你
seat-number = { $seat } 号位
names-easy = 小豆, 甜甜, 阿宝, 点点, 小虎, 果果, 毛毛, 乐乐
names-medium = 梅姐, 老欧, 阿蓉, 小方, 阿诺, 阿杰, 小唐, 兰姐
names-hard = 老魏, 胡叔, 艾姨, 苏哥, 葛姐, 老秦, 孟叔, 霍哥
names-expert = 林老, 陈师傅, 郑爷, 罗公, 凯叔, 钟老, 白师傅, 沈公
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-mixed = 混合
level-assisted = 有辅助
named-total = { $who } { $points }

## 通用对局

your-hand = 你的手牌。{ $cards }
hint-card = 输入一张牌，例如 { $card }。
refused-deal-over = 这一局已经结束。
refused-not-your-turn = 还没轮到你。
refused-only-in-practice = 只有练习时才能试走。
refused-not-certain = 后面的输赢还没定。
refused-not-held = 你手里没有 { $card }。
advice-mix = 混合打法：{ $moves }
advice-share = { $choice }（{ $percent }%）
advice-as-good = { $choice }：差不多
advice-costs = { $choice }：差 { $points }
now-assisted = 本场比赛已记为“有辅助”。
seen-before = 这些牌你见过，本场记为“有辅助”。
now-assisted-short = 已记为有辅助。
undone = 已悔牌：{ $choice }。
nothing-to-undo = 这一局没有可以悔的牌。
deal-points = 本局：{ $points }。
deal-amount = { $points } { $unit ->
    [water] 水
   *[points] 分
}
deal-verdict = { $sign ->
    [won] 本局你赢 { $points }。
    [lost] 本局你输 { $points }。
   *[even] 本局你不输不赢。
}
match-won = 你赢得了比赛！
match-shared = 你和{ $who }并列获胜！
match-lost = { $who }赢得了比赛。
match-knocked-out = 你被淘汰了。
match-resigned = 你认输了。
match-deserted = 房主认输，比赛结束。
match-unplayed = 你还没出手就离开了，本场不计成绩。
confirm-quit = 要退出吗？比赛已保存。想出 Q 的话，请先按 /。
confirm-resign = 要认输吗？本场将记为一负。
confirm-resign-stake = 要认输吗？本场记为一负，已下的 { $chips } 筹码也拿不回来。
confirm-resign-unplayed = 要认输吗？你还没出过手，本场不计成绩。
confirm-level = 存档中的比赛难度是“{ $saved }”。要放弃它，新开一场“{ $wished }”的比赛吗？

## 纯文本模式

plain-new = { $game }：新的比赛，对手是{ $who }，难度{ $level }。输入“帮助”查看命令。
plain-resumed = { $game }：继续比赛，对手是{ $who }，难度{ $level }。输入“帮助”查看命令。
plain-deal = 第 { $deal } 局。
plain-score = 比分：{ $totals }。
plain-next-deal = 按 Enter 开始下一局。
plain-next-match = 按 Enter 再来一场，或输入“小结”“退出”。
plain-finish = 输入“摊牌”直接打完。
plain-advice = 提示：{ $choice }。{ $reason }按 Enter 采纳。
plain-advice-mix = 提示：{ $choice }。{ $reason }{ $mix }。按 Enter 采纳。
plain-no-advice = 现在没有需要决定的事。
plain-no-review = 这一局打完才能复盘。
plain-yes-or-no = 请输入“是”或“否”。
plain-example = { $cards }：{ $caption }。
plain-goodbye = 再见。
plain-too-long = 这一行超过了 { $bytes } 字节，已忽略。
plain-help =
    输入走法，或下面的命令。
    提示：最好的走法和理由；再输入空行即可采纳。
    要领：教练刚才那句话背后的道理。
    详解：每种打法的损失，以及教练对暗牌的判断，算用了提示。
    范围：德州扑克里你和对手的范围，算用了提示。
    悔牌：收回你的上一步。
    摊牌：红心大战里，剩下的墩都是你的，就直接打完。
    手牌、牌桌、比分：再听一遍。
    规则：怎么玩。
    复盘：一局打完后，听教练点评。
    小结：这场的水平、损失最大的几手，以及牌运占多少。
    认输：放弃本场比赛。
    退出：保存并离开。

# 每条命令可以怎么输入，用半角逗号分隔。
plain-type-help = 帮助
plain-type-advice = 提示
plain-type-undo = 悔牌
plain-type-finish = 摊牌
plain-type-hand = 手牌
plain-type-table = 牌桌
plain-type-score = 比分
plain-type-rules = 规则
plain-type-review = 复盘
plain-type-resign = 认输
plain-type-quit = 退出
plain-type-yes = 是, 好

## 选项

flag-on = 开
flag-off = 关
option-language = 语言
option-language-auto = 跟随系统
option-language-en = 英文
option-language-zh = 中文
option-language-help = { $value ->
    [auto] 系统是中文就用中文，否则用英文。
   *[other] 所有界面和命令使用的语言。
}
option-level = 难度
option-level-easy = { level-easy }
option-level-medium = { level-medium }
option-level-hard = { level-hard }
option-level-expert = { level-expert }
option-level-mixed = { level-mixed }
option-level-help = { $value ->
    [easy] 新手：出牌说得过去，但会犯简单的错。
    [medium] 打得仔细的业余玩家。
    [hard] 老手：会记牌，也会读牌。
    [expert] 最强的一档，打法和教练一样。
   *[mixed] 每位对手按名字旁边的难度出牌。
}
option-pace = 节奏
option-pace-slow = 慢
option-pace-normal = 正常
option-pace-fast = 快
option-pace-instant = 即时
option-pace-help = { $value ->
    [slow] 对手每步用一秒。
    [normal] 对手每步用半秒。
    [fast] 刚好能看清每一步。
   *[instant] 完全不停顿。
}
option-play_forced_moves = 自动出唯一的牌
option-play_forced_moves-help = { $value ->
    [true] 只有一种走法时自动替你走。
   *[false] 即使只有一种走法，也由你自己走。
}
option-auto_pass = 要不起自动过
option-auto_pass-help = { $value ->
    [true] 斗地主里要不起的时候，自动不要。
   *[false] 斗地主里每次不要都由你自己按。
}
option-card_counter = 记牌器
option-card_counter-help = { $value ->
    [true] 斗地主时显示还没出现的牌各有几张。
   *[false] 斗地主时由你自己记牌。
}
option-big_blinds = 以大盲显示筹码
option-big_blinds-help = { $value ->
    [true] 德州扑克的筹码量、下注和底池都以大盲为单位显示，选择下注额时仍按筹码数。
   *[false] 德州扑克的筹码量、下注和底池都按筹码数显示。
}
option-theme = 主题
option-theme-named = { $name ->
    [felt] 绿呢
    [light] 浅色
    [contrast] 高对比
    [discreet] 低调
   *[own] { $name }
}
option-theme-help = { $value ->
    [felt] 绿呢桌面。也可以把自己的主题文件放进配置目录。
    [light] 浅色桌面，深色文字。
    [contrast] 黑底，白字和黄字。
    [discreet] 没有颜色也没有图案，远看就是普通的文字。
   *[own] 你自己放在配置目录里的主题。
}
option-four_colours = 四色牌
option-four_colours-help = { $value ->
    [true] 梅花是绿色，方块是蓝色。
   *[false] 花色只分红黑。
}
option-ascii = 只用简单字符
option-ascii-help = { $value ->
    [true] 花色写成字母：c 梅花、d 方块、h 红桃、s 黑桃。
   *[false] 如果终端把花色或框线画得太宽，请打开它。
}
option-motion = 动画
option-motion-help = { $value ->
    [true] 发牌、出牌和收墩时，牌会滑过去。
   *[false] 牌直接出现在它的位置上。
}
option-mouse = 鼠标
option-mouse-help = { $value ->
    [true] 牌、牌堆和选项都可以点击。
   *[false] 把鼠标留给终端，用来选择文字。
}

## 统计

stats-none = 还没有玩过。
stats-matches = 场数
stats-wins = 胜场
stats-win-rate = 胜率
stats-streak = 当前连胜
stats-best-streak = 最长连胜
stats-deals = 局数
stats-points = 每局得分
stats-points-each = 每局对每家
stats-big-blinds = 每百局赢大盲
stats-margin = {"  "}误差（95%）
stats-abandoned = 中途放弃：{ $count } 场
stats-won = 胜
stats-lost = 负
stats-recent-line = 最近的比赛（从早到晚）：{ $results }
