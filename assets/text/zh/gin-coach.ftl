# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

gin-outcome-win = 赢
gin-outcome-gin = 成金
gin-outcome-undercut = 被反敲
gin-mention-pass = 不拿
gin-mention-draw = 摸牌
gin-mention-take = 拿 { $card }
gin-mention-discard = 打 { $card }
gin-mention-knock = 打 { $card } 敲牌
gin-recap = 已弃：{ $cards }
gin-grid-title = { $who } 有各张牌的概率
gin-grid-legend = ● 你的  ■ 被拿走  · 已弃
gin-grid-yours = 你的
gin-grid-taken = 被拿走
gin-grid-dead = 已弃
gin-grid-collects = { $who } 多半在收 { $cards }。
gin-grid-wants = 你的 { $cards }，{ $who } 可能用得上。
gin-grid-deadwood = { $who } 的死木约 { $deadwood } 点。

gin-leak-match_score = 没看比分
gin-fact-match_score = { $own } 比 { $other }，要顾整场：{ $made }，整场胜率 { $a }；{ $best } 是 { $b }
gin-lesson-match_score = 快到目标分，争的是整场，不是一局。敲了就能赢整场，马上敲。落后太多，小赢没用：等成金或反敲，同时压低死木，别一局就输到底。

gin-leak-meld = 拆了牌组
gin-fact-meld = { $made } 拆了{ $cards ->
    [none] {""}
   *[other] {" "}和 { $cards } 组成的
}牌组：成组的牌从 { $b } 张减到 { $a } 张
gin-lesson-meld = 牌组不算死木，凑一组又要好几轮，别轻易拆。弃牌从死木里挑，除非拆一组能凑出两组。

gin-leak-feeds = 给对手喂牌
gin-fact-feeds = { $made } 容易喂给 { $who }{ $cards ->
    [none] {""}
   *[other] （拿过 { $cards }）
}：被他用上的概率 { $a }，{ $card } 是 { $b }{ $shunned ->
    [none] {""}
   *[other] （他不要 { $shunned }）
}
gin-price-feeds = { $card } 更险，但也值：被 { $who } 用上的概率从 { $a } 升到 { $b }
gin-lesson-feeds = 对手拿什么，就是在收什么：同点数的、同花色挨着的，都扣住。能搭的牌已弃或在你手里，或对手弃过同点数，才算安全。喂一张，可能比多留十点死木还亏。

gin-leak-dead_draw = 等的是死牌
gin-fact-dead_draw = { $made }，留着 { $card } 是白等：{ $cards } 已经摸不到了
gin-lesson-dead_draw = 要等的牌弃掉了，或被对手拿了，搭子就只是死木。留搭子，先看弃牌堆。

gin-leak-gin_outs = 成金的进张太少
gin-fact-gin_outs = { $best } 有 { $b } 张牌能成金（{ $cards }），{ $made } { $a ->
    [0] 一张也没有
   *[other] 只有 { $a } 张
}
gin-lesson-gin_outs = 快成金了，数数听几张。三组加一张散牌，哪组接上一张都成金；顺子两头能接，刻子只剩一张。

gin-leak-outs = 拆了搭子
gin-fact-outs = { $made } 就等不到 { $cards } 了：进张从 { $b } 张减到 { $a } 张
gin-price-outs = 换个打法少 { $gap } 张进张，也划算
gin-lesson-outs = 开局先数进张：还没露面、来了就成组的牌。对子、连张各有两张进张，两头都搭的有四张。先打孤张，点数小也先打。

gin-leak-high_cards = 后期还留大牌
gin-fact-high_cards = 大牌该放了：{ $who } 打了 { $turns } 轮，随时会敲；{ $made }，{ $cards } 还散在手里
gin-lesson-high_cards = 头几轮大家都先弃大牌，大对子可以留。过了五六轮，对手随时会敲，大牌有几点赔几分，该放就放。

gin-leak-deadwood = 死木留多了
gin-fact-deadwood = { $made } 剩 { $a } 点死木，{ $best } 只剩 { $b } 点
gin-price-deadwood = 换个打法多 { $gap } 点死木，也划算
gin-lesson-deadwood = 两张牌用处差不多，就打大的。死木少，敲得早，被敲时输得少，还有机会反敲。

gin-leak-live_outs = 等的牌在对手手里
gin-fact-live_outs = { $made }，等的牌更可能在 { $who } 手里：牌堆里约 { $a } 张，换个打法有 { $b } 张
gin-lesson-live_outs = 进张在牌堆里才有用。挨着对手拿过的牌的，还有后期的小牌，常在对手手里。两个搭子留一个，就留对手不收的。

gin-leak-card_outs = 打了有指望的牌
gin-fact-card_outs = { $own_card } 更有指望：来 { $cards } 就能成组；{ $card } { $a ->
    [0] 一张进张也没有
   *[other] 只有 { $a } 张进张
}
gin-lesson-card_outs = 每张散牌都问一句：来哪张能成组，又不用拆现成的？和顺子隔一张的算，能借长顺子头尾的也算。指望最少的那张先打。

gin-leak-neighbours = 留了难搭的孤张
gin-fact-neighbours = { $own_card } 更好搭：外面还有 { $b } 张能和它搭上，{ $card } 只有 { $a } 张
gin-lesson-neighbours = 中张比 K、A 好连顺子；邻牌打光了，就连不成。都是孤张，留邻牌最活的。

gin-leak-idle_take = 拿了不成组的牌
gin-fact-idle_take = { $card } 拿了不成组，还给 { $who } 露了底；摸牌倒有 { $b } 的机会成组
gin-lesson-idle_take = 明牌能成组、能接牌组，或拿了就快能敲，才拿。过了第一轮，别的牌几乎都不如摸：有机会成组，又不露底。

gin-leak-missed_take = 放过了能成组的牌
gin-fact-missed_take = { $card } 配你的 { $cards } 就成组；摸牌成组的机会才 { $a }
gin-lesson-missed_take = 现成的牌组别放过。摸牌前，先看明牌能不能配上手里的对子、顺子、刻子。

gin-leak-free_turn = 让出了先手
gin-fact-free_turn = 第一张明牌是白送的一手，能用 { $card } 换掉最差的一张：你不要，{ $who } { $a_percent ->
    [100] 就先走
   *[other] 有 { $a } 的概率拿了先走
}
gin-lesson-free_turn = 第一张明牌是例外。发牌的人不要，这一手就没得摸；另一家不要，就是让给发牌的人。所以不成组也可以拿：添个搭子，或拿小牌换掉大牌。

gin-leak-take_outs = 拿牌没算进张
gin-fact-take_outs = { $cards ->
    [none] 算上接下来的弃牌
   *[other] { $card } 能和 { $cards } 搭上
}：{ $best }，约有 { $b } 张进张；{ $made }，就只有 { $a } 张
gin-lesson-take_outs = 拿一张就得弃一张，要多想一步。为添第四张拆搭子，不划算；能串起两张散牌的，不成组也可以拿。

gin-leak-take_deadwood = 拿牌没算死木
gin-fact-take_deadwood = 弃完牌再算：{ $best }，死木约 { $b } 点；{ $made }，有 { $a } 点
gin-lesson-take_deadwood = 摸一张平均六七点。牌大半成组了，拿小明牌换掉大牌，比摸牌敲得快。开局还是成组要紧。

gin-leak-take_feeds = 拿牌后只能喂牌
gin-fact-take_feeds = { $made }，接着弃的牌被 { $who } 用上的概率 { $a }；{ $best } 是 { $b }
gin-lesson-take_feeds = 先想好弃哪张，再拿牌。闲牌张张危险，不如摸一张，也许是安全牌。

gin-leak-undercut = 敲牌被反敲
gin-fact-undercut = 都 { $turns } 轮了，{ $deadwood } 点死木就敲，被反敲的概率 { $a }；{ $best } 只有 { $b }
gin-lesson-undercut = 越往后，对手死木越少，还能贴你的牌组。头几轮能敲就敲；牌堆过半，死木很少才敲。

gin-leak-early_knock = 敲早了
gin-fact-early_knock = 现在敲就拿不到奖励分：{ $best } 再等等，有 { $b } 的机会成金或反敲 { $who }{ $outs ->
    [0] {""}
   *[other] ，听 { $outs } 张牌成金
}
gin-lesson-early_knock = 三组加一张小牌，不用怕：对手敲，你就反敲。只要还有活牌能成金，等奖励比现在小赢划算。

gin-leak-late_knock = 该敲不敲
gin-fact-late_knock = 别给 { $who } 时间：{ $made }，输的概率 { $a }；{ $best } 只有 { $b }
gin-price-late_knock = 等下去，输的概率从 { $a } 升到 { $b }，为了奖励分，值得冒这个险
gin-lesson-late_knock = 能敲就敲。前期对手死木还多，拖一轮就少一些，还可能抢先敲。除非你死木很少，成金的活牌又多。
