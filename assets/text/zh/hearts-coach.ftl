# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

hearts-outcome-queen = 吃黑桃Q
hearts-outcome-moon = 别人全收
hearts-outcome-own_moon = 自己全收
hearts-outcome-clean = 不吃分
hearts-mention-pass = 传 { $cards }
hearts-mention-play = 出 { $cards }
hearts-beats = { $share ->
    [none] 外面没有比它小的{ $suit }
    [all] 外面的{ $suit }都比它小
   *[some] 外面 { $out } 张{ $suit }有 { $count } 张比它小
}
hearts-recap-gone = 已出：{ $cards }
hearts-recap-out = 外面还有：{ $cards }
hearts-grid-title = 黑桃Q 在谁手里，谁缺哪门
hearts-grid-voids = 谁缺哪门
hearts-grid-void = 缺{ $suit }
hearts-grid-passed = 你传的 { $cards } 还在{ $who }手里。

hearts-leak-match_score = 没看比分
hearts-fact-match_score = 先看比分（{ $score }）：{ $made }，整场胜率 { $a }；{ $best } 是 { $b }
hearts-lesson-match_score = 快终场时，分给谁吃很要紧。谁领先你，就塞给谁。自己不是最低分，别把人打爆，宁可自己吃几分。

hearts-leak-moon = 没防全收
hearts-fact-moon = { $who ->
    [none] 要防全收
   *[other] { $taken } 分全在 { $who } 手里
}：{ $made }，被全收的概率 { $a }；{ $best }{ $cards ->
    [none] {""}
   *[other] ，留 { $cards } 拦着，
} 只有 { $b }
hearts-lesson-moon = 分全在一家，他还墩墩都收，就别躲了。留一张能拦的，最好是大红桃；有红桃就垫给别家。吃四分，总比吃二十六分强。

hearts-leak-own_moon = 错过自己全收
hearts-fact-own_moon = 可以试试全收：{ $best } 有 { $b } 的机会，{ $made } 只有 { $a }
hearts-lesson-own_moon = 红桃顶大，又有一门又长又大，就数数输张。能趁没出分把输张送掉，就去全收。已经独吃了不少分，搏一把也多亏不了多少。

hearts-leak-jack = 放跑方块J
hearts-fact-jack = { $best }，吃方块J 的机会 { $b }；{ $made } 才 { $a }
hearts-lesson-jack = 方块J 减十分。比它大的方块要留住；它常常最后才出，收尾的大牌也要留。

hearts-leak-into_void = 出了别人的缺门
hearts-fact-into_void = { $who } { $a ->
    [1] {""}
   *[other] 都
}缺{ $suit }，{ $made } 是等着人家垫分，这墩还可能归你
hearts-lesson-into_void = 记住谁缺哪门。再出这门，他就能垫黑桃Q 或红桃。除非你的牌稳小，否则别首出这门。

hearts-leak-catches_queen = 撞上黑桃Q
hearts-fact-catches_queen = { $made }，这墩吃黑桃Q 的概率 { $a }{ $who ->
    [none] {""}
   *[other] （你传给了 { $who }）
}；{ $best } { $b_percent ->
    [0] 不会
   *[other] 只有 { $b }
}
hearts-lesson-catches_queen = 黑桃Q 没出，收哪墩都可能吃到。黑桃 A、K，等你末家或 Q 跟不出来时再打；后家可能缺的花色，要躲。Q 传给了谁，要记住。

hearts-leak-trick_points = 能躲的分没躲
hearts-fact-trick_points = { $made }{ $leads_top ->
    [1] ，外面没有比它大的
   *[other] {""}
}，这墩平均吃 { $a } 分；{ $best } { $b ->
    [0] 一分不吃
   *[other] 只吃 { $b } 分
}
hearts-price-trick_points = 这墩就算吃点分也划算：平均 { $b } 分，不然是 { $a } 分
hearts-lesson-trick_points = 桌上有分，或后家可能垫分，就出小的躲。一门出的轮数越多，越可能有人缺门垫红桃。

hearts-leak-high_spades = 大黑桃没保护
hearts-fact-high_spades = { $made } 留下了 { $cards }，{ $guards ->
    [0] 却没有小黑桃
   *[other] 却只有 { $guards } 张小黑桃
}护着，连出几轮黑桃，就可能吃 Q
hearts-lesson-high_spades = 别人都会捅黑桃，Q、K、A 得有三四张小黑桃护着。不够就传走，或趁安全赶紧打掉。

hearts-leak-guards = 丢了护身的小黑桃
hearts-fact-guards = { $made } 之后只剩 { $a } 张小黑桃{ $cards ->
    [none] ，接到大黑桃就没得护
   *[other] 护着 { $cards }
}；{ $best } 还有 { $b } 张
hearts-lesson-guards = 一张小黑桃，能躲一轮黑桃。别传走，你可能接到 Q；手里有 Q、K、A，也别轻易打掉。

hearts-leak-exit = 用掉了脱手牌
hearts-fact-exit = { $made } 用掉了{ $a ->
    [0] 最后一张
   *[other] 一张
}脱手牌；{ $best }，就能把脱手牌留着救急
hearts-lesson-exit = 脱手牌，就是出了准有人盖过的牌。没有它，后期一上手，剩下的墩全归你。趁安全先走大牌，再脱手。

hearts-leak-void = 没做缺门
hearts-fact-void = { $best } 就缺{ $suit }了，别人再出{ $suit }，你就能垫牌；{ $made } 就缺不了{ $suit }
hearts-lesson-void = 做成缺门，别人每出一次这门，你就白垫一张险牌。梅花、方块哪门短，趁早打光，能传光最好。

hearts-leak-short_suit = 没先出短门
hearts-fact-short_suit = 争取做缺门：{ $best } 之后{ $suit }只剩 { $b } 张；{ $made }，{ $suit }还剩 { $a } 张
hearts-lesson-short_suit = 梅花、方块，哪门短先出哪门。出光了，别人再出这门，你就能垫险牌，也不会被逼着收墩。

hearts-leak-bare_honours = 留了光杆大牌
hearts-fact-bare_honours = { $made }，剩下 { $cards } 没有小牌保护，躲不开；{ $best } { $b ->
    [0] 就没有这种牌
   *[other] 只剩 { $b } 张这种牌
}
hearts-lesson-bare_honours = 同门有小牌护着，大牌不可怕，几时出由你定。该传的是光杆大牌，先传红桃。

hearts-leak-low_cards = 把小牌传走了
hearts-fact-low_cards = { $cards } 能躲分、能脱手，该留：{ $made }，小牌只剩 { $a } 张，本来能留 { $b } 张
hearts-lesson-low_cards = 2 到 5 是最好的牌，能躲分，能脱手。不为做缺门，就别传。

hearts-leak-clean_trick = 没趁无分墩出大牌
hearts-fact-clean_trick = 这墩风险小，正好打掉 { $cards }：留着它，{ $beats }
hearts-lesson-clean_trick = 大牌迟早要收墩，那就收没分的：第一墩、每门的头一轮，或你是末家、桌上又没分。小牌留到有人垫分时再用。

hearts-leak-high_first = 大牌留得太晚
hearts-fact-high_first = 先出大的，这墩 { $cards } 不比 { $card } 险多少：留着它，{ $beats }
hearts-lesson-high_first = 一门牌越往后，缺门的人越多，也越险。两张迟早都要出，就先大后小。

hearts-leak-high_duck = 躲分出得太小
hearts-fact-high_duck = { $cards } 照样躲得过；留着它，{ $beats }；留 { $card }，{ $own_beats }
hearts-lesson-high_duck = 躲分要贴着出：躲得过的牌里挑最大的。小的留着，下次还能躲。

hearts-leak-discard = 垫错了牌
hearts-fact-discard = 先垫容易收墩的：留 { $cards }，{ $beats }；留 { $card }，{ $own_beats }
hearts-lesson-discard = 垫牌就是甩包袱。先垫黑桃Q 和没保护的大黑桃，再垫光杆大牌。小红桃留着更有用。

hearts-leak-lead = 不该上手却上手
hearts-fact-lead = { $made }{ $leads_top ->
    [1] ，外面没有比它大的
   *[other] {""}
}，收墩的概率 { $a }，收了就得你先出；{ $best } { $b_percent ->
    [0] 不会
   *[other] 只有 { $b }
}
hearts-lesson-lead = 首出的人不能躲，也不能垫。有安全牌可出，才上手；到了后期，能脱手就脱手。

hearts-leak-queen_hunt = 没去逼黑桃Q
hearts-fact-queen_hunt = 你没大黑桃，正好捅黑桃逼 Q：这墩别人吃 Q 的概率 { $b }，不然只有 { $a }
hearts-lesson-queen_hunt = 黑桃都比 Q 小，就放心捅：自己吃不到，还能耗掉对方的小黑桃。Q 一出，你的大牌就安全多了。

hearts-leak-liability = 留了会吃分的牌
hearts-fact-liability = 留着 { $cards }{ $keeps_top ->
    [1] ，外面没有比它大的
   *[other] {""}
}，后面平均要吃 { $a } 分；留 { $card } { $b ->
    [0] 一分不吃
   *[other] 只吃 { $b } 分
}
hearts-lesson-liability = 一张牌险不险，看它会不会被逼着收墩，不看点数。不大不小的红桃，或别人快缺门的那一门，可能比有小牌护着的 A 还险。躲不掉的那张，先走。

hearts-leak-queen = 容易吃黑桃Q
hearts-fact-queen = 整局吃黑桃Q 的概率：{ $made } 是 { $a }，{ $best } 是 { $b }
hearts-price-queen = 吃黑桃Q 的概率从 { $a } 升到 { $b }，也值
hearts-lesson-queen = 黑桃Q 一张占一半的分，出牌先想它会落到谁家。在你手里，就做缺门垫掉；不在，它没出之前，后面的墩少收。

hearts-leak-hearts = 红桃吃多了
hearts-fact-hearts = 整局下来，{ $made } 约吃 { $a } 张红桃，{ $best } 约 { $b } 张
hearts-lesson-hearts = 红桃大多落在最后五墩，谁剩大牌谁吃。先想好哪几张到时会收墩，趁早打掉。
