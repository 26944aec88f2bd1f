fault-more = 另有 { $count } 处。

## 牌、走法与牌谱

cards-unknown = “{ $text }”不是一张牌。请写成 As、10h、黑桃Q，或按花色写：黑桃K94 红桃AJ。
cards-unknown-rank = “{ $text }”不是牌。请写 3 到 10、J、Q、K、A、2；小王写 X 或 B，大王写 D 或 R。
cards-which-joker = 是大王还是小王？小王写 X 或 B，大王写 D 或 R。
cards-repeated = { $card } 出现了两次。
cards-unclear-joker = BJ、RJ 分不清是一张王，还是王加 J。小王写 B，大王写 R，和 J 之间加空格。
cards-count = 需要 { $wanted } 张牌，却给了 { $got } 张。
cards-too-many = { $rank ->
    [B] 一副牌只有一张小王。
    [R] 一副牌只有一张大王。
    [T] 一副牌只有四张 10。
   *[other] 一副牌只有四张 { $rank }。
}
move-empty = 没有给出走法。
move-missing-card = 请在后面写上要弃的牌。
move-unknown = “{ $text }”既不是命令，也不是牌。
move-no-word = 看不懂“{ $text }”是什么行动。
move-missing-amount = 请在后面写上数目。
move-no-amount = “{ $text }”不是整数的筹码数。
move-rows = 三墩应是 3、5、5 张，用 / 隔开；现在是 { $got } 张。
move-left-out = 漏掉了：{ $cards }。
move-too-few = { $held ->
    [0] 你手里没有 { $rank }。
   *[other] 你手里只有 { $held } 张 { $rank }。
}
deal-hands-count = “hands”应有 { $least } 到 { $most } 手牌，不是 { $got } 手。
deal-hand = { $seat } 号位的手牌：{ $cause }
deal-field = “{ $field }”：{ $cause }
deal-stacks-count = “stacks”应有 { $wanted } 个数，每手牌一个，现在是 { $got } 个。
deal-stack = 筹码应在 1 到 { $most } 之间，不能是 { $got }。
deal-blinds-reversed = “small_blind”不能大于“big_blind”。
deal-no-seat = 没有 { $seat } 号位。
deal-totals-count = “totals”需要 { $wanted } 个数，而不是 { $got } 个。
deal-impossible-total = 总分不可能是 { $total }。
deal-match-over = 按这些总分，比赛已经结束了。
deal-against-rules = 按这些规则不会出现这样的“{ $field }”。
record-other-game = 这是{ $game }的牌谱。
record-misspelt = 没有“{ $written }”这个字段。是不是想写“{ $meant }”？
record-unreadable = 第 { $at } 步：{ $cause }
record-illegal = 第 { $at } 步（{ $made }）：{ $cause }

## 选项

option-unknown = 没有“{ $key }”这个选项。
option-misspelt = 没有“{ $key }”这个选项。是不是想写“{ $nearest }”？
option-not-flag = “{ $key }”只能是 true 或 false，不能是 { $value }。
option-not-number = “{ $key }”只能是 { $least } 到 { $most } 的整数，不能是 { $value }。
option-exceeds = “{ $key }”是 { $value }，但不能大于“{ $other }”（{ $most }）。
option-not-name = “{ $key }”应是由字母和数字组成的短名字，不能是 { $value }。
option-not-choice = “{ $key }”只能是 { $choices } 之一，不能是 { $value }。

## 文件

json-cut-short = 内容不完整。
json-syntax = 第 { $line } 行第 { $column } 列格式有误。
json-syntax-in-line = 第 { $column } 个字符处格式有误。
json-content = { $kind ->
    [1] 缺少字段“{ $name }”。
    [2] 这里不能写“{ $name }”。
    [3] 字段“{ $name }”写了两次。
   *[0] 有个值的类型或个数不对。
}
io-denied = 没有权限。
io-full = 磁盘已满。
io-locked = 它被另一个程序锁住了。
io-too-large = 内容太大。
io-not-a-directory = 路径中有一段不是目录。
io-port-taken = 端口被别的程序占用了
io-not-this-machine = 这不是本机的地址
io-not-found = 找不到这个文件。
io-a-directory = 这是一个目录。
io-other = 系统报告：{ $detail }。
settings-not-text = 这不是 UTF-8 文本。修好之前使用默认设置，改动也不会保存。
settings-syntax = { $kind ->
    [1] 同一项写了两次
    [2] 文字要加半角引号
   *[0] 格式有误
}。改好之前使用默认设置，改动也不会保存。
settings-not-colour = “{ $key }”应是一种颜色，例如 "#17563d"。
settings-not-section = “{ $key }”应当是一节，以 [{ $key }] 开头。
store-no-home = 找不到配置目录，因此不会保存任何内容。可以用 --home 指定一个。
store-unreadable = 无法读取 { $path }。{ $cause }
store-unwritable = 无法写入 { $path }。{ $cause }可以继续玩，但不会保存。
store-delayed = 无法写入 { $path }。{ $cause }可以继续玩，cardroom 会不断重试；退出时若还有没存上的，会告诉你。
store-lost = 没能保存：{ $what }。
lost-deals = 打完的 { $count } 局
lost-results = { $count } 场比赛的结果
lost-exercises = { $count } 道练习
lost-save = { $game }的进度
history-not-text = 它不是 UTF-8 文本；如果文件存成了 UTF-16，请改存为 UTF-8。
store-later-save = { $path } 来自更新版本的 cardroom，已保持原样。可以玩，但比赛不会保存。
store-later-history = { $path } 第 { $line } 行来自更新版本的 cardroom，未计入统计。
store-damaged-save = { $path } 已损坏。{ $cause }下次玩这个游戏时，它会改名保留。
store-damaged-history = { $path } 第 { $line } 行已损坏。{ $cause }该行仍然保留，但未计入统计。
store-settings = { $path } 第 { $line } 行：{ $cause }
store-busy = 另一个 cardroom 正在玩{ $game }，请先关闭它。
save-inconsistent = 其中的比分、玩家和牌局对不上。
save-set-aside = 存档已损坏。{ $cause }它已保留为 { $path }，现在开始新的比赛。

## Unseen cards

deal-forced = “{ $field }”要填不小于 0 的筹码数；若是列表，每个座位一项。
record-impossible = 第 { $at } 步不可能发生。{ $cause }
impossible-played = { $card } 已经出过了。
impossible-elsewhere = { $card } 明明在别处。
impossible-denied = 从前面的出牌看，这一家不可能有 { $card }。
impossible-too-many = 这一家不可能有{ $rank ->
    [B] 小王
    [R] 大王
    [T] 这么多 10
   *[other] 这么多 { $rank }
}。
impossible-no-hand = 剩下的牌怎么分，都走不出这一步。
impossible-public = 这一步人人看得见，不能留空。
review-unseen = 没见过 { $seat } 号位的牌，没法点评。
record-unseen-view = 轮到的这一家见过的牌，记录里没写全。如果不是轮到你，请把记录补到你行动之前。
record-unseen-turn = 记录里看不出轮到谁。红心大战可用“leader”写明梅花 2 在哪一家。
review-unscored = 结果不详
