# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

gin-outcome-win = 赢
gin-outcome-gin = 成金
gin-outcome-undercut = 被反敲
gin-mention-pass = 不要
gin-mention-draw = 摸牌
gin-mention-take = 拿 { $card }
gin-mention-discard = 打 { $card }
gin-mention-knock = 打 { $card } 敲牌
gin-recap = 已弃：{ $cards }
gin-grid-title = { $who } 手里有这张牌的可能
gin-grid-legend = ● 你的  ■ 被拿走  · 已弃
gin-grid-yours = 你的
gin-grid-taken = 被拿走
gin-grid-dead = 已弃
gin-grid-collects = { $who } 多半在收 { $cards }。
gin-grid-wants = 你的牌里，{ $who } 用得上的：{ $cards }。
gin-grid-deadwood = { $who } 的死木约 { $deadwood } 点。

gin-leak-match_score = 没看比分
gin-fact-match_score = 比分 { $own } 比 { $other }，先想整场：{ $made }，整场胜率 { $a }；{ $best } 是 { $b }
gin-lesson-match_score = 快到终点时，争的是整场，不是这一局。敲牌就能赢下整场，那就马上敲。落后很多时，小赢几分没用：要等成金或反敲，同时压低死木，免得一局就输掉。

gin-leak-meld = 拆了牌组
gin-fact-meld = { $made } 拆了{ $cards ->
    [none] {""}
   *[other] {" "}和 { $cards } 组成的
}牌组：成组的牌从 { $b } 张减到 { $a } 张
gin-lesson-meld = 牌组不算死木，又要好几轮才凑得成。弃牌从死木里挑；除非拆开能凑出两组，否则别动它。

gin-leak-feeds = 给对手喂牌
gin-fact-feeds = { $made } 容易喂给 { $who }{ $cards ->
    [none] {""}
   *[other] （拿过 { $cards }）
}：有 { $a } 能让对方成组，{ $card } 是 { $b }
gin-price-feeds = 代价是 { $card } 更险：有 { $b } 能让 { $who } 成组，原来是 { $a }
gin-lesson-feeds = 对手拿过什么，就在收什么：同点数的、同花色相邻的都要扣住。搭子已经打掉或在你手里的牌，还有对手弃过的点数，才比较安全。喂一张牌，往往比多留十点死木还亏。

gin-leak-dead_draw = 等已经没了的牌
gin-fact-dead_draw = { $made } 留下了 { $card }，可它等的 { $cards } 已经摸不到了
gin-lesson-dead_draw = 两张牌看着像搭子，可要等的牌进了弃牌堆或被对手拿走，它们就只是死木。留搭子之前，先看看弃牌堆。

gin-leak-gin_outs = 成金的进张太少
gin-fact-gin_outs = { $best } 有 { $b } 张牌能成金（{ $cards }），{ $made } { $a ->
    [0] 一张也没有
   *[other] 只有 { $a } 张
}
gin-lesson-gin_outs = 快成金时，数一数哪些牌能收尾。三组加一张散牌，任何一组接上一张就成金；顺子两头都能接，刻子只有一张。

gin-leak-outs = 拆了搭子
gin-fact-outs = { $made } 就等不到 { $cards } 了：进张从 { $b } 张减到 { $a } 张
gin-price-outs = 为此少 { $gap } 张进张也值
gin-lesson-outs = 开局先数进张，也就是能让你成组的暗牌。一对或两张相连有两张进张，身兼两职的牌有四张。先打孤张，哪怕它点数更小。

gin-leak-high_cards = 后期还留大牌
gin-fact-high_cards = { $who } 已经打了 { $turns } 轮，随时会敲牌，{ $made } 之后你还捏着没成组的 { $cards }
gin-lesson-high_cards = 头几轮可以留大对子，因为大家都先弃大牌。五六轮之后对手随时会敲牌，每张大牌都要照点数赔分，该放就放。

gin-leak-deadwood = 死木留多了
gin-fact-deadwood = { $made } 剩 { $a } 点死木，{ $best } 只剩 { $b } 点
gin-price-deadwood = 为此多留 { $gap } 点死木也值
gin-lesson-deadwood = 两张牌用处差不多，就打大的。死木少，敲得早，被敲时输得少，还有机会反敲。

gin-leak-live_outs = 等的牌在对手手里
gin-fact-live_outs = { $made } 之后，你等的牌更可能在 { $who } 手里：牌堆里约有 { $a } 张，换一种是 { $b } 张
gin-lesson-live_outs = 进张在牌堆里才有用。和对手拿过的牌相邻的，还有后期的小牌，多半在对手手里。两个搭子二选一，留对手没兴趣的那个。

gin-leak-neighbours = 留了难搭的孤张
gin-fact-neighbours = { $best }，剩下的牌更好搭：有 { $b } 张暗牌能和散牌凑成搭子，另一种只有 { $a } 张
gin-lesson-neighbours = 中间的牌比 K 和 A 更容易连成顺子；邻牌都打掉了的，就连不成了。几张孤张里，留活邻牌最多的。

gin-leak-idle_take = 拿了不成组的牌
gin-fact-idle_take = 拿 { $card } 添不了成组的牌，还让 { $who } 看到你的牌；摸牌有 { $b } 能直接成组
gin-lesson-idle_take = 明牌能成组、能接上牌组或能让你敲牌，才拿。否则就摸：摸牌有机会成组，又不泄露你的牌。

gin-leak-missed_take = 放过了能成组的牌
gin-fact-missed_take = { $card } 和你的 { $cards } 马上成组；摸牌只有 { $a } 能成组
gin-lesson-missed_take = 到手的牌组胜过指望。摸牌之前，先拿明牌和手里的对子、顺子、刻子挨个比一比。

gin-leak-take_outs = 拿牌没算进张
gin-fact-take_outs = { $cards ->
    [none] 算上接下来的弃牌
   *[other] { $card } 能和 { $cards } 搭上
}：{ $best }，约有 { $b } 张进张；{ $made }，就只有 { $a } 张
gin-lesson-take_outs = 多想一步：拿了就得弃一张。为了给牌组添第四张而拆搭子，不划算；能把两张散牌串起来的牌，没成组也值得拿。

gin-leak-take_deadwood = 拿牌没算死木
gin-fact-take_deadwood = 算上接下来的弃牌，{ $best }，约剩 { $b } 点死木；{ $made }，会剩 { $a } 点
gin-lesson-take_deadwood = 摸来的牌平均六七点。手牌大半成组时，拿小明牌换掉大牌，比摸牌更快够得上敲牌。开局还是成组要紧。

gin-leak-take_feeds = 拿牌后只能喂牌
gin-fact-take_feeds = { $made } 之后，你弃的牌有 { $a } 能让 { $who } 成组；{ $best } 是 { $b }
gin-lesson-take_feeds = 拿牌之前先想好弃哪张。手里的闲牌张张危险时，摸牌也许能摸到安全的。

gin-leak-undercut = 敲牌被反敲
gin-fact-undercut = 已经打了 { $turns } 轮，带 { $deadwood } 点死木敲牌有 { $a } 被反敲；{ $best } 只有 { $b }
gin-lesson-undercut = 打得越久，对手的死木越少，还能往你的牌组上贴牌。头几轮够了就敲；牌堆过半以后，死木很少才敲。

gin-leak-early_knock = 敲早了
gin-fact-early_knock = 现在敲就没有奖分了：{ $best } 再等等，有 { $b } 能成金或反敲 { $who }{ $outs ->
    [0] {""}
   *[other] ，成金的进张有 { $outs } 张
}
gin-lesson-early_knock = 三组加一张小牌，没什么好怕的：对手敲牌，你就反敲。只要还有活牌能成金，奖分就比现在小赢几分值钱。

gin-leak-late_knock = 该敲不敲
gin-fact-late_knock = { $made } 给了 { $who } 时间：这局有 { $a } 会输，{ $best } 只有 { $b }
gin-price-late_knock = 等下去输的可能从 { $a } 升到 { $b }，但奖励分抵得过
gin-lesson-late_knock = 前期对手死木还多，每多一轮，对手就能减掉一些，甚至抢先敲牌。除非你死木很少、成金的活牌又多，否则能敲就敲。
