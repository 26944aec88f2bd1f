# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

doudizhu-outcome-win = 赢
doudizhu-outcome-doubled = 翻倍赢
doudizhu-mention = { $word ->
    [play] 出 { $name }
    [bid] 叫 { $bid } 分
    [pass] “{ $name }”
   *[other] { $name }
}
doudizhu-grid-title = 各家有这些牌的概率
doudizhu-grid-bomb = 炸弹
doudizhu-grid-likeliest = { $who } 有炸的话，最像是四个 { $rank }。

doudizhu-leak-sure_win = 错过必胜打法
doudizhu-fact-sure_win = { $best } 必胜，外面的牌怎么分都一样；{ $made }，胜率只有 { $a }
doudizhu-lesson-sure_win = 残局先算外面还剩什么。只有一手会被压，就先出没人要得起的，那一手最后走。

doudizhu-leak-multiplier = 该翻倍没翻
doudizhu-fact-multiplier = 这局赢面很大，就该赢大的：{ $best } 平均 { $b } 倍，{ $made } 只有 { $a } 倍
doudizhu-lesson-multiplier = 炸弹当炸弹打才翻倍，春天再翻一倍。稳赢的时候，走完之前先把炸弹打出去，别拿它四带二。

doudizhu-leak-last_cards = 放走了对手
doudizhu-fact-last_cards = { $who } 只剩 { $left } 张：{ $made }，对手马上跑掉的概率 { $a }；{ $best } { $b_percent ->
    [0] 就不会马上跑掉
   *[other] 只有 { $b }
}
doudizhu-lesson-last_cards = 盯住对手的张数。报单就别出单张，非出不可就从大往小出；报双就别出小对子。这时候大牌不能再省。

doudizhu-leak-feeds_partner = 没给队友送牌
doudizhu-fact-feeds_partner = 该送牌，队友 { $who } 剩 { $left } 张：{ $best }，送到的机会 { $b }；{ $made } 只有 { $a }
doudizhu-lesson-feeds_partner = 农民有一家走完就赢。队友快走完了，就别管自己的牌：抢到出牌权，送他要的牌型，越小越好。

doudizhu-leak-overtakes = 压了队友
doudizhu-fact-overtakes = 别压队友：不要，{ $who } 上手的机会 { $b }；压了只有 { $a }
doudizhu-lesson-overtakes = 压队友，等于两手好牌只换一次出牌权。除非是顺手过小牌、要顶地主，或者自己能走完，否则别压。

doudizhu-leak-breaks_bomb = 拆了炸弹
doudizhu-fact-breaks_bomb = { $made } 拆了炸弹，少一次上手，也少翻一倍；{ $best } 不用拆
doudizhu-lesson-breaks_bomb = 炸弹通吃，能上手，还翻倍，别轻易拆。除非拆了能少好几手，或能拦住对手走完。

doudizhu-leak-saves_bomb = 炸早了
doudizhu-fact-saves_bomb = { $made }，{ $is_losing ->
    [1] 炸完也只有 { $own_wins } 能赢，多半是把输的翻倍
   *[other] 还没到非炸不可的时候
}；{ $best }，炸弹留到能定胜负的时候
doudizhu-lesson-saves_bomb = 炸一次只上一次手，输了也翻倍。炸完自己或队友能走完，或对手眼看要跑，才炸。

doudizhu-leak-breaks_chain = 拆散了牌型
doudizhu-fact-breaks_chain = { $made } 拆了 { $cards }，还得 { $a } 手才走完；{ $best }，只要 { $b } 手
doudizhu-lesson-breaks_chain = 先理牌，手数越少越好。顺子、对子、三张一拆，就多出单张，一张占一手。与其拆牌，常常不如不要。

doudizhu-leak-blocks = 没顶住地主
doudizhu-fact-blocks = 要顶牌，下家是地主：{ $made }，他顺走一手小牌的概率 { $a }；{ $best } 只有 { $b }
doudizhu-lesson-blocks = 地主上家要顶牌。出得够大，不让地主顺小牌，逼他要么不要，要么动 2。

doudizhu-leak-control = 大牌用早了
doudizhu-fact-control = { $cards } 要留着上手：{ $made }，2 和王{ $a ->
    [0] 就一张不剩
   *[other] 只剩 { $a } 张
}；{ $best } 能留 { $b } 张
doudizhu-price-control = 多用 { $gap } 张大牌也值
doudizhu-lesson-control = 2 和王是用来上手的，走一手小牌就得上一次手。上手后有牌可走才用，还得留一张保最后那手小牌。

doudizhu-leak-plays_left = 手数留多了
doudizhu-fact-plays_left = { $best }，再 { $b } 手就走完；{ $made }，还得 { $a } 手
doudizhu-price-plays_left = 哪怕多 { $gap } 手也值
doudizhu-lesson-plays_left = 数手数，别数张数。能顺一手就顺一手；小单张、小对子，让三张带走。

doudizhu-leak-weak_first = 长牌出早了
doudizhu-fact-weak_first = { $can_wait ->
    [1] 有出牌权先走小牌，长牌什么时候都能走
   *[other] 先数剩下的小牌
}：{ $made }，还有 { $a } 手散牌没处带；{ $best } { $b ->
    [0] 就没有了
   *[other] 只剩 { $b } 手
}
doudizhu-lesson-weak_first = 顺子、大三带什么时候都能走，还能用来上手。小单张、小对子，走一手就得上一次手。趁还有大牌能收，先走小的，长牌留着收尾。

doudizhu-leak-exposed = 留了放人走的牌
doudizhu-fact-exposed = { $who } 只剩 { $left } 张，先数会放他走的小牌：{ $made }，还有 { $a } 手；{ $best } { $b ->
    [0] 就没有了
   *[other] 只剩 { $b } 手
}
doudizhu-lesson-exposed = 对手报单，小单张手手危险；报双，小对子也一样。有一手可以留到最后，其余的让三张带走，带不走就从大往小出。

doudizhu-leak-too_low = 残局出小了
doudizhu-fact-too_low = { $who } 只剩 { $left } 张，要出大的，别让他顺：外面比 { $lower } 大的有 { $a } 张，比 { $higher } 大的{ $b ->
    [0] 一张没有
   *[other] 只有 { $b } 张
}
doudizhu-lesson-too_low = 对手快走完了，你每出一张小牌，他就可能顺一张。最后一手不用压人，最小的留到那时候。

doudizhu-leak-small_cards = 小牌没先走
doudizhu-fact-small_cards = { $made } 把 { $lower } 留在了手里，外面有 { $a } 张比它大；{ $best } 先走掉它，留下的 { $higher } { $b ->
    [0] 没人压得住
   *[other] 只有 { $b } 张压得住
}
doudizhu-lesson-small_cards = 小牌有机会就先走：它只能自己先出、被带走，或跟更小的牌。大一点的以后还能跟，还能收回来。

doudizhu-leak-lead = 让出了出牌权
doudizhu-fact-lead = { $contest ->
    [partner] 让队友来接
    [patient] 先出小的，大的留着后手
    [urgent] { $who } 只剩 { $left } 张，出牌权要抢
   *[other] 出牌权要抢
}：{ $best }，己方上手的机会 { $b }；{ $made }，只有 { $a }
doudizhu-price-lead = 就算丢了牌权也划算（{ $made } 有 { $a } 的机会上手，这样打是 { $b }）
doudizhu-lesson-lead = 谁上手谁定牌型，还能白走小牌。自己上手有牌可走，或对手上手就一路跑光，就要抢。

doudizhu-leak-retake = 出了收不回的牌
doudizhu-fact-retake = 有出有收：{ $best }，收回牌权的机会 { $b }；{ $made } 只有 { $a }
doudizhu-lesson-retake = 有出有收：哪种牌型有大的，就先出那种的小牌；或者出别人难跟的长牌。收得回来，一次就走两手。

doudizhu-leak-enemy_sheds = 让对手顺牌
doudizhu-fact-enemy_sheds = { $made } 等于给对手送牌：这一轮他们约能顺掉 { $a } 张；{ $best }，只有 { $b } 张
doudizhu-lesson-enemy_sheds = 对手每顺一张，就少一张要上手才能走的牌。他要不起什么，就出什么；跟牌要够大，别让他顺。

doudizhu-leak-draws_out = 没逼出大牌
doudizhu-fact-draws_out = 要逼大牌：{ $best }，这轮逼出对手 2 或王的概率 { $b }；{ $made }，只有 { $a }
doudizhu-lesson-draws_out = 被压了也不白出。逼对手动 2 或王，他就少上一次手，还可能拆了对子或王炸。

doudizhu-leak-follow_up = 出的牌自己接不上
doudizhu-fact-follow_up = 哪种多先出哪种，这轮还能接着走：{ $best }，同样的牌型还有 { $b } 手；{ $made }，{ $a ->
    [0] 就接不上了
   *[other] 只有 { $a } 手
}
doudizhu-lesson-follow_up = 先出什么，这轮就打什么。挑自己手数多的牌型，从小出起，上一次手能走两三手。

doudizhu-leak-enemy_bomb = 招来了炸弹
doudizhu-fact-enemy_bomb = { $made }，后面挨炸的概率 { $a }；{ $best } 是 { $b }
doudizhu-lesson-enemy_bomb = 哪个点数一张没见，就可能是炸；大小王都没见也一样。外面可能有炸，别全指望一次上手。

doudizhu-leak-overbid = 叫高了
doudizhu-fact-overbid = { $cards ->
    [none] 没有 2、王和炸弹
   *[other] 手里有{ $cards }
}，要 { $plays } 手才走完：{ $made }，当上地主却打输的概率 { $a }，{ $b_percent ->
    [0] 不叫就没这个风险
   *[other] 不然是 { $b }
}
doudizhu-lesson-overbid = 地主一打二，输了赔两家。叫分靠 2、王、炸弹和手数少。一手散牌，别指望底牌。

doudizhu-leak-underbid = 叫低了
doudizhu-fact-underbid = { $cards ->
    [none] 没有 2、王和炸弹
   *[other] 手里有{ $cards }
}，共 { $plays } 手牌，够得上 { $best }：当上地主并打赢的机会 { $b }{ $a_percent ->
    [0] {""}
   *[other] ，不然只有 { $a }
}
doudizhu-lesson-underbid = 地主多三张底牌，先出牌，赢了收两家。2 和王有三张以上，或者有炸弹、牌又整齐，就该叫，而且要叫到手。

doudizhu-leak-stake = 倍数没选对
doudizhu-fact-stake = 输赢大小看赢面：{ $best } 胜率 { $wins }，平均 { $b } 分；{ $made } 胜率 { $own_wins }，平均 { $a } 分
doudizhu-lesson-stake = 打得越大，输赢都越大。胜率明显过半才加，不然别加。
