# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

doudizhu-outcome-win = 赢
doudizhu-outcome-doubled = 翻倍赢
doudizhu-mention = { $word ->
    [play] 出 { $name }
    [bid] 叫 { $bid } 分
   *[other] { $name }
}
doudizhu-grid-title = 各家手里有这些牌的可能
doudizhu-grid-bomb = 炸弹
doudizhu-grid-likeliest = { $who } 最可能有的炸弹是四个 { $rank }。

doudizhu-leak-sure_win = 放过了必胜
doudizhu-fact-sure_win = { $best } 是必胜，外面的牌怎么分都一样；{ $made } 只有 { $a } 能赢
doudizhu-lesson-sure_win = 到了残局，先算外面还剩什么。只有一手牌会被压，就先出压不住的，最后走那一手。

doudizhu-leak-multiplier = 该翻倍没翻
doudizhu-fact-multiplier = 这局稳赢，就该赢大的：{ $best } 平均 { $b } 倍，{ $made } 只有 { $a } 倍
doudizhu-lesson-multiplier = 炸弹当炸弹打才翻倍，春天再翻一倍。稳赢的时候，走完之前先把炸弹打出去，别拿它四带二。

doudizhu-leak-last_cards = 放走了对手
doudizhu-fact-last_cards = { $who } 只剩 { $left } 张：{ $made }，对手有 { $a } 直接走完；{ $best } { $b_percent ->
    [0] 就走不了
   *[other] 只有 { $b }
}
doudizhu-lesson-last_cards = 盯住对手的张数。报单就别出单张，非出不可就从大往小出；报双就别出小对子。这时候大牌不能再省。

doudizhu-leak-feeds_partner = 没给队友送牌
doudizhu-fact-feeds_partner = 队友 { $who } 只剩 { $left } 张，要送牌：{ $best } 有 { $b } 接得上，{ $made } 只有 { $a }
doudizhu-lesson-feeds_partner = 农民有一家走完就赢。队友快走完了，就别管自己的牌：抢到出牌权，送他要的牌型，越小越好。

doudizhu-leak-overtakes = 压了队友
doudizhu-fact-overtakes = 这是队友的牌：不要，{ $who } 有 { $b } 接着出；压了只有 { $a }
doudizhu-lesson-overtakes = 压队友，等于两手好牌只换一次出牌权。除非是顺手过小牌、要顶地主，或者自己能走完，否则别压。

doudizhu-leak-breaks_bomb = 拆了炸弹
doudizhu-fact-breaks_bomb = { $made } 拆了炸弹，它本来能抢回出牌权，还能翻倍；{ $best } 不用拆
doudizhu-lesson-breaks_bomb = 炸弹什么都能压，能抢出牌权，还翻倍。除非拆了能少好几手，或者能拦住对手走完，否则别拆。

doudizhu-leak-saves_bomb = 炸早了
doudizhu-fact-saves_bomb = { $made } 炸早了，输赢都要翻倍；{ $best }，炸弹留到定胜负的时候
doudizhu-lesson-saves_bomb = 炸弹只换一次出牌权，输了也翻倍。炸完自己或队友能走完，或者对手马上要走完，才炸。

doudizhu-leak-breaks_chain = 拆散了牌型
doudizhu-fact-breaks_chain = { $made } 拆了 { $cards }：剩下的牌要 { $a } 手才走得完；{ $best }，只要 { $b } 手
doudizhu-lesson-breaks_chain = 先把牌理成最少的手数。从顺子、对子、三张里抽一张，剩下的就成了单张，每张都要多占一手。很多时候不如不要。

doudizhu-leak-blocks = 没顶住地主
doudizhu-fact-blocks = 下家是地主，要顶牌：{ $made }，地主有 { $a } 能顺走 A 以下的牌；{ $best } 只有 { $b }
doudizhu-lesson-blocks = 地主的上家是守门的。出牌要够大，不让地主白过小牌，逼他要么不要，要么动 2。

doudizhu-leak-control = 大牌用早了
doudizhu-fact-control = { $made } 用掉了 { $cards }：以后抢出牌权的 2 和王{ $a ->
    [0] 就没有了
   *[other] 只剩 { $a } 张
}，本可以留 { $b } 张
doudizhu-price-control = 为此多用 { $gap } 张大牌也值
doudizhu-lesson-control = 2 和王是用来抢出牌权的，每一手小牌都要靠一次出牌权。抢到以后有牌可走才用，最后一手小牌之前还得留一张。

doudizhu-leak-plays_left = 手数留多了
doudizhu-fact-plays_left = { $best } 之后 { $b } 手就能走完，{ $made }，还得 { $a } 手
doudizhu-price-plays_left = 为此多留 { $gap } 手也值
doudizhu-lesson-plays_left = 数手数，别数张数。能顺手走掉一手就走；赢不了的单张和对子，让三张带走。

doudizhu-leak-small_cards = 小牌没先走
doudizhu-fact-small_cards = { $made } 把 { $lower } 留在了手里，外面有 { $a } 张比它大；{ $can_wait ->
    [1] 趁有出牌权先走小牌，长牌留到后面
   *[other] { $best } 先走掉它，留下的 { $higher } { $b ->
        [0] 没人压得住
       *[other] 只有 { $b } 张压得住
    }
}
doudizhu-lesson-small_cards = 最小的牌只能靠自己先出、被带走，或者跟在更小的牌后面，有机会就先走。大一点的以后还能跟，还能收回出牌权。

doudizhu-leak-lead = 让出了出牌权
doudizhu-fact-lead = { $best }，你这方有 { $b } 拿到下一轮出牌权；{ $made }，只有 { $a }
doudizhu-price-lead = 为此拿到出牌权的可能从 { $a } 降到 { $b } 也值
doudizhu-lesson-lead = 谁先出谁定牌型，还能白走小牌。拿到出牌权有牌可走，或者对手拿到就会一路走完，就要去争。

doudizhu-leak-retake = 出了收不回的牌
doudizhu-fact-retake = 出牌要能收回：{ $best } 有 { $b } 还是你接着出，{ $made } 只有 { $a }
doudizhu-lesson-retake = 哪种牌型你有大的，就先出那种的小牌；或者出别人很难跟的长牌。这样出牌权还会回来，一次能走两手。

doudizhu-leak-enemy_sheds = 让对手顺牌
doudizhu-fact-enemy_sheds = { $made } 正合对手的牌：这一轮他们约能顺掉 { $a } 张；{ $best }，只有 { $b } 张
doudizhu-lesson-enemy_sheds = 对手每顺一张牌，就少一张要靠出牌权才走得掉的牌。记住他要不起什么牌型，就出什么；跟牌要够大，别让他顺。

doudizhu-leak-draws_out = 没逼出大牌
doudizhu-fact-draws_out = 要逼出大牌：{ $best }，对手这一轮有 { $b } 得用掉 2 或王；{ $made }，只有 { $a }
doudizhu-lesson-draws_out = 压不到底的牌也有用。对手得用 2 或王才压得住，他后面就少一次出牌权，还可能拆了对子或王炸。

doudizhu-leak-follow_up = 出了自己接不上的牌型
doudizhu-fact-follow_up = 哪种牌型多就先出哪种：{ $best }，这一轮有 { $b } 还能再走一手；{ $made }，只有 { $a }
doudizhu-lesson-follow_up = 领出定的是一整轮的牌型。挑自己手数多的牌型，从小的出起，一次出牌权就能走两三手。

doudizhu-leak-enemy_bomb = 招来了炸弹
doudizhu-fact-enemy_bomb = { $made }，对手后面有 { $a } 会打出炸弹；{ $best } 是 { $b }
doudizhu-lesson-enemy_bomb = 一张都没露面的点数可能是炸弹，两张王都没出也一样。外面可能有炸时，别把希望全押在一次出牌权上。

doudizhu-leak-overbid = 叫高了
doudizhu-fact-overbid = { $cards ->
    [none] 没有 2、王和炸弹
   *[other] 大牌是 { $cards }
}，要 { $plays } 手才走得完：{ $made } 有 { $a } 当上地主又输掉，{ $b_percent ->
    [0] 不叫就没这个风险
   *[other] 换一种是 { $b }
}
doudizhu-lesson-overbid = 地主一打二，输了赔两家。叫牌靠的是 2、王、炸弹和手数少，别指望底牌来补一手散牌。

doudizhu-leak-underbid = 叫低了
doudizhu-fact-underbid = { $cards ->
    [none] 没有 2、王和炸弹
   *[other] 大牌是 { $cards }
}，{ $plays } 手就能走完：够{ $best }了：有 { $b } 当上地主并赢下来{ $a_percent ->
    [0] {""}
   *[other] ，换一种只有 { $a }
}
doudizhu-lesson-underbid = 地主多三张底牌，先出牌，赢了收两家。2 和王有三张以上，或者有炸弹、牌又整齐，就该叫，而且要叫到手。

doudizhu-leak-stake = 赌注没选对
doudizhu-fact-stake = 按胜算下注：{ $best } 胜率 { $wins }，平均 { $b } 分；{ $made } 胜率 { $own_wins }，平均 { $a } 分
doudizhu-lesson-stake = 赌注高了，输赢一起放大。胜率明显过半才加，否则别动。
