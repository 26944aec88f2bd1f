# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

thirteen-outcome-front = 前墩
thirteen-outcome-middle = 中墩
thirteen-outcome-back = 后墩
thirteen-outcome-swept = 被打枪
thirteen-mention-special = 报到
thirteen-also-falls = ；{ $row }也从 { $a } 降到 { $b }
thirteen-mention-split = 这样分
thirteen-foul-rows = { $row }比{ $behind }大

thirteen-leak-foul = 倒水
thirteen-fact-foul = 倒水了，{ $cause }，三墩全输：对每家 { $a } 水，分好了是 { $b } 水
thirteen-lesson-foul = 后墩不能比中墩小，中墩不能比前墩小。出牌前查一遍，两墩牌型一样时最容易倒水。

thirteen-leak-declare = 漏报特殊牌
thirteen-fact-declare = 报{ $special }每家收 { $b } 水，分墩只有 { $a } 水
thirteen-lesson-declare = 先看有没有特殊牌，再分墩。报到不用比牌，普通牌通吃。

thirteen-leak-play_on = 不该报特殊牌
thirteen-fact-play_on = 分墩更赚：对每家 { $b } 水，报{ $special }只有 { $a } 水
thirteen-lesson-play_on = 小的特殊牌，水数是死的。三墩都大，算上打枪和加水，可能赢得更多。

thirteen-leak-bonus = 漏了加水
thirteen-fact-bonus = { $row }摆 { $to } 能加水：平均加 { $b } 水，不然是 { $a } 水
thirteen-lesson-bonus = 冲三、中墩葫芦、铁支、同花顺，赢了都加水。为了凑这一墩，别的墩让一点也值。

thirteen-leak-swept = 容易被打枪
thirteen-fact-swept = 被打枪的概率从 { $a } 降到 { $b }
thirteen-lesson-swept = 被打枪要多赔。牌差就力保一墩，别摆得三墩都不上不下。

thirteen-leak-break_full_house = 葫芦该拆没拆
thirteen-fact-break_full_house = 拆葫芦：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-break_full_house = 葫芦里那一对用处不大，光靠三条或同花也常能赢；拿到前墩，却多半能赢一墩。有两个三条，或没有别的对子，就拆葫芦。

thirteen-leak-keep_full_house = 葫芦不该拆
thirteen-fact-keep_full_house = 凑葫芦：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-keep_full_house = 后墩三条多半输，葫芦多半赢。对子有富余，就拿最小的一对配葫芦，大对子留给别的墩。

thirteen-leak-pairs_over_run = 为凑顺子同花拆对子
thirteen-fact-pairs_over_run = 拆掉{ $flush ->
    [fewer] 同花
   *[other] 顺子
}，把牌分给别的墩：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-pairs_over_run = 拆对子凑顺子、同花，未必划算。小顺放后墩照样常输，前墩一对、中墩两对倒常赢。三墩要一起算。

thirteen-leak-run_over_pairs = 漏了顺子或同花
thirteen-fact-run_over_pairs = 凑出{ $flush ->
    [more] 同花
   *[other] 顺子
}：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-run_over_pairs = 后墩对子难赢，中墩顺子、同花多半能赢。先把顺子、同花找全，再看对子；拆个小对往往值得。

thirteen-leak-straight_or_flush = 顺子同花选错了
thirteen-fact-straight_or_flush = { $flush ->
    [more] 要同花，不要顺子
   *[other] 要顺子，不要同花
}：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-straight_or_flush = 顺子、同花只能凑一个时，别光挑大的。哪个能给另两墩留下对子和大牌，就要哪个。

thirteen-leak-split_two_pair = 两对该拆没拆
thirteen-fact-split_two_pair = 两对拆开摆：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-split_two_pair = 前墩有对，胜率就有五成上下，甚至更高；中墩两对比一个大对强得有限。后墩够大，还剩两对，就把小对放前墩。

thirteen-leak-keep_two_pair = 两对不该拆
thirteen-fact-keep_two_pair = 两对摆在一起：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-keep_two_pair = 两个小对拆开，可能两墩都输。前墩有 A、K 撑着，两对就别拆，保住后面那墩。

thirteen-leak-front_pair = 前墩对子选错了
thirteen-fact-front_pair = 前墩尽量摆大对子：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-front_pair = 对子大小，前墩最要紧。配葫芦的那对、两对里的小对，大小几乎无所谓，用最小的就行。

thirteen-leak-kickers = 大散牌放错了墩
thirteen-fact-kickers = 大单张要放对地方：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-kickers = 两对、三条带什么散牌，几乎不影响输赢；前墩却全靠散牌比。大的放前墩，小的往后塞。

thirteen-leak-front = 前墩太弱
thirteen-fact-front = { $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-price-front = { $row }会变弱：{ $from } 变成 { $to }，胜率从 { $a } 降到 { $b }{ $also }
thirteen-lesson-front = 三墩的水一样多，前墩最好赢：A 带 K 或随便一对就不差。别把最烂的三张扔在前墩。

thirteen-leak-middle = 中墩太弱
thirteen-fact-middle = { $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-price-middle = { $row }会变弱：{ $from } 变成 { $to }，胜率从 { $a } 降到 { $b }{ $also }
thirteen-lesson-middle = 后墩够赢就行，再大也是浪费。富余的牌给中墩：两对就不差，顺子就很大。

thirteen-leak-back = 后墩太弱
thirteen-fact-back = { $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-price-back = { $row }会变弱：{ $from } 变成 { $to }，胜率从 { $a } 降到 { $b }{ $also }
thirteen-lesson-back = 后墩大多是同花、葫芦，大一档就多赢不少。别的墩让得起，就让给后墩。
