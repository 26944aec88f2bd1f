# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

hearts-outcome-queen = 吃黑桃Q
hearts-outcome-moon = 别人全收
hearts-outcome-own_moon = 自己全收
hearts-outcome-clean = 不吃分
hearts-mention-pass = 传 { $cards }
hearts-mention-play = 出 { $cards }
hearts-recap-gone = 已出：{ $cards }
hearts-recap-out = 外面还有：{ $cards }
hearts-grid-title = 黑桃Q 在谁手里，谁缺哪门
hearts-grid-voids = 谁缺哪门
hearts-grid-void = 缺{ $suit }
hearts-grid-passed = 你传的 { $cards } 还在{ $who }手里。

hearts-leak-match_score = 没看比分
hearts-fact-match_score = 先看比分（{ $score }）：{ $made }，整场胜率 { $a }；{ $best } 是 { $b }
hearts-lesson-match_score = 快结束时，分给谁吃很要紧。要冲着领先你的人去；自己不是最低分，就别把别人送过终点，哪怕自己多吃几分。

hearts-leak-moon = 放任别人全收
hearts-fact-moon = { $who ->
    [none] 要防全收
   *[other] 目前 { $taken } 分都在 { $who } 手里
}：{ $made }，有 { $a } 被全收；{ $best }{ $cards ->
    [none] {""}
   *[other] {" "}留着 { $cards } 挡牌，
} 只有 { $b }
hearts-lesson-moon = 分全在一个人手里，他还在不停赢墩，就别再躲了。留一张能赢墩的牌，最好是大红桃；有红桃就垫给别人。吃四分，远好过吃二十六分。

hearts-leak-own_moon = 错过自己全收
hearts-fact-own_moon = 这手牌可以全收：{ $best } 有 { $b } 能成，{ $made } 只有 { $a }
hearts-lesson-own_moon = 有顶大的红桃，又有一门又长又大的牌，就数数输张。能在出分之前把输张送掉，就去全收。已经独吞了不少分时，搏一下也多亏不了多少。

hearts-leak-jack = 放跑方块J
hearts-fact-jack = { $best } 有 { $b } 能赢到方块J，{ $made } 只有 { $a }
hearts-lesson-jack = 方块J 能减十分。留住比它大的方块，也留好赢最后几墩的牌，它常常到最后才出来。

hearts-leak-into_void = 领出别人缺的花色
hearts-fact-into_void = { $who } { $a ->
    [1] {""}
   *[other] 都
}已经缺{ $suit }，{ $made } 等于请人垫分，而这墩可能归你
hearts-lesson-into_void = 记住谁没跟上。这门花色再出，他就能垫黑桃Q 或红桃。除非你的牌一定赢不了，否则别领出这门。

hearts-leak-catches_queen = 撞上黑桃Q
hearts-fact-catches_queen = { $made } 这一墩就有 { $a } 吃到黑桃Q{ $who ->
    [none] {""}
   *[other] （你把它传给了 { $who }）
}，{ $best } { $b_percent ->
    [0] 不会
   *[other] 只有 { $b }
}
hearts-lesson-catches_queen = 黑桃Q 没出来之前，赢哪一墩都可能吃到它。黑桃 A、K 要等你最后出牌时再打；后面的人可能缺的花色，要躲。记住你把它传给了谁。

hearts-leak-trick_points = 能躲的分没躲
hearts-fact-trick_points = { $made } 这一墩平均吃 { $a } 分，{ $best } { $b ->
    [0] 一分不吃
   *[other] 只吃 { $b } 分
}
hearts-price-trick_points = 为此这一墩平均吃 { $b } 分（原来是 { $a } 分）也值
hearts-lesson-trick_points = 桌上有分，或者后面还可能垫分，就出比它小的牌。一门花色出的轮数越多，越可能有人缺门垫红桃。

hearts-leak-high_spades = 留着没保护的大黑桃
hearts-fact-high_spades = { $made } 留下了 { $cards }，{ $guards ->
    [0] 却没有小黑桃
   *[other] 却只有 { $guards } 张小黑桃
}护着，别人连出黑桃，你就可能吃到 Q
hearts-lesson-high_spades = 黑桃 Q、K、A 下面要有三四张小黑桃护着，因为别人都会出黑桃。不够，就传走，或者一有安全的机会就打掉。

hearts-leak-guards = 丢了护身的小黑桃
hearts-fact-guards = { $made } 之后只剩 { $a } 张小黑桃{ $cards ->
    [none] ，接到大黑桃就没得护
   *[other] 护着 { $cards }
}；{ $best } 还有 { $b } 张
hearts-lesson-guards = 一张小黑桃能让你躲过一轮黑桃。别把它们传走，你可能接到 Q；手里有 Q、K、A 时也别轻易打掉。

hearts-leak-exit = 用掉了脱手牌
hearts-fact-exit = { $made } 用掉了{ $a ->
    [0] 最后一张
   *[other] 一张
}一定能脱手的牌；{ $best } 把它留到要紧的时候
hearts-lesson-exit = 脱手牌就是领出去一定会输的牌。没有它，后期赢了一墩，剩下的就全是你的。趁安全先打掉大牌，再用它脱手。

hearts-leak-void = 没做缺门
hearts-fact-void = { $best } 就缺{ $suit }了，以后别人出{ $suit }你都能垫牌；{ $made } 做不到
hearts-lesson-void = 缺一门，别人每出一次这门，你就能白垫一张最危险的牌。梅花或方块短，就早点打光，能在传牌时做到最好。

hearts-leak-short_suit = 没先出短门
hearts-fact-short_suit = { $b ->
    [0] { $best } 就出光了{ $suit }，别人再出也套不住你；{ $made } 还剩 { $a } 张
   *[other] 先出短门：{ $best } 之后{ $suit }只剩 { $b } 张，{ $made } 还剩 { $a } 张
}
hearts-lesson-short_suit = 先出最短的一门。出光以后，别人再出这门，你就能垫掉危险的牌，也不会被逼着赢墩。

hearts-leak-bare_honours = 留着没小牌垫底的大牌
hearts-fact-bare_honours = { $made } 留下的 { $cards } 缺小牌垫底，躲不开；{ $best } { $b ->
    [0] 就没有这样的牌
   *[other] 只剩 { $b } 张这样的牌
}
hearts-lesson-bare_honours = 同一门里有小牌，大牌就不可怕，什么时候出由你定。该传的是没有小牌垫底的大牌，红桃优先。

hearts-leak-low_cards = 把小牌传走了
hearts-fact-low_cards = { $made } 送走了能躲墩、能脱手的 { $cards }：小牌只剩 { $a } 张，本可以留 { $b } 张
hearts-lesson-low_cards = 2 到 5 是红心大战里最好的牌，能躲墩，也能脱手。除非为了做缺门，否则别传。

hearts-leak-clean_trick = 没趁无分墩出大牌
hearts-fact-clean_trick = 这墩多半没分，正好打掉 { $cards }：留着它，外面 { $out } 张{ $suit }里有 { $a } 张比它小
hearts-lesson-clean_trick = 大牌迟早要赢墩，那就让它赢没分的：第一墩、一门花色的第一轮，或者你最后出牌的无分墩。小牌留到有人垫分的时候。

hearts-leak-high_first = 大牌留得太晚
hearts-fact-high_first = 这一墩出 { $cards } 不比出 { $card } 险多少，该先出大的：留着它，外面 { $out } 张{ $suit }里有 { $a } 张比它小
hearts-lesson-high_first = 一门花色越打到后面，缺门的人越多，也就越险。两张迟早都要出，就先出大的，小的留到后面。

hearts-leak-high_duck = 躲墩出得太小
hearts-fact-high_duck = { $cards } 同样赢不了这墩；留着它，外面 { $out } 张{ $suit }里有 { $a } 张比它小，留 { $card } { $b ->
    [0] 则一张也没有
   *[other] 只有 { $b } 张
}
hearts-lesson-high_duck = 躲墩时，出赢不了的牌里最大的那张。小的留着，下一次还能躲。

hearts-leak-discard = 垫错了牌
hearts-fact-discard = 该垫以后会赢墩的牌：外面 { $out } 张{ $suit }里有 { $a } 张比 { $cards } 小，比 { $card } 小的{ $b ->
    [0] 一张也没有
   *[other] 只有 { $b } 张
}
hearts-lesson-discard = 垫牌是甩掉后患的机会。先垫黑桃Q 和没保护的大黑桃，再垫没小牌垫底的大牌。小红桃留着比垫掉有用。

hearts-leak-lead = 不该赢墩时赢了墩
hearts-fact-lead = { $made } 有 { $a } 赢下这墩，接着还得你领出；{ $best } { $b_percent ->
    [0] 不会
   *[other] 只有 { $b }
}
hearts-lesson-lead = 领出的人既不能躲，也不能垫。手里有安全的牌可以领出，才去赢墩；到了后期，能脱手就脱手。

hearts-leak-queen_hunt = 没去逼黑桃Q
hearts-fact-queen_hunt = 你没有大黑桃，正该出黑桃逼 Q：这一墩它就有 { $b } 落到别人头上，换一种只有 { $a }
hearts-lesson-queen_hunt = 手里的黑桃都比 Q 小，出黑桃就吃不到它，还能耗掉对方护身的牌。Q 一出来，你的大牌就安全多了。

hearts-leak-queen = 黑桃Q 的风险
hearts-fact-queen = 打到最后，{ $made } 有 { $a } 吃到黑桃Q，{ $best } 是 { $b }
hearts-price-queen = 为此吃黑桃Q 的可能从 { $a } 升到 { $b } 也值
hearts-lesson-queen = 黑桃Q 占了一半的分，每出一张牌都先想它会落到哪里。在你手里，就做缺门把它垫掉；不在，它出来之前就少赢后面的墩。

hearts-leak-hearts = 红桃吃多了
hearts-fact-hearts = 整局下来，{ $made } 约吃 { $a } 张红桃，{ $best } 约 { $b } 张
hearts-lesson-hearts = 红桃大多落在最后五墩，谁剩大牌谁吃。先想好到那时哪些牌会赢墩，早点把它们打掉。
