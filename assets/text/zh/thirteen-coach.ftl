# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

thirteen-outcome-front = 前墩
thirteen-outcome-middle = 中墩
thirteen-outcome-back = 后墩
thirteen-outcome-swept = 被打枪
thirteen-mention-special = 报特殊牌
thirteen-mention-split = 这样分
thirteen-foul-rows = { $row }比{ $behind }大

thirteen-leak-foul = 倒水
thirteen-fact-foul = { $cause }，倒水了，三墩全输：对每家 { $a } 水，最好的分法是 { $b } 水
thirteen-lesson-foul = 后墩不能小于中墩，中墩不能小于前墩。每次最后都查一遍，两墩牌型相同时尤其要查。

thirteen-leak-declare = 漏报特殊牌
thirteen-fact-declare = 报{ $special }对每家得 { $b } 水，分墩只有 { $a } 水
thirteen-lesson-declare = 分墩之前先看有没有特殊牌。它不用比牌，就能赢所有普通牌。

thirteen-leak-play_on = 不该报特殊牌
thirteen-fact-play_on = 最好的分法对每家得 { $b } 水，报{ $special }只有 { $a } 水
thirteen-lesson-play_on = 小的特殊牌赔数是固定的。三墩都强时，加上打枪和加水，可能赢得更多。

thirteen-leak-bonus = 漏了加水
thirteen-fact-bonus = { $row }摆 { $to } 有加水：平均加 { $b } 水，原来是 { $a } 水
thirteen-lesson-bonus = 冲三、中墩葫芦、铁支和同花顺，赢了都加水。为了这样一墩，让别的墩弱一点也值。

thirteen-leak-swept = 容易被打枪
thirteen-fact-swept = 被打枪的可能从 { $a } 降到 { $b }
thirteen-lesson-swept = 三墩全输要加倍赔。牌差的时候，保住一墩，好过三墩都不上不下。

thirteen-leak-break_full_house = 葫芦该拆没拆
thirteen-fact-break_full_house = 拆葫芦：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-break_full_house = 葫芦里的对子作用不大，三条、同花往往也能赢那一墩；对子放前墩却多半能赢。有两个三条，或者没有别的对子，就拆葫芦。

thirteen-leak-keep_full_house = 葫芦不该拆
thirteen-fact-keep_full_house = 凑葫芦：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-keep_full_house = 三条放后墩多半要输，葫芦多半能赢。对子有富余时，把最小的一对配给三条，大对子留给别的墩。

thirteen-leak-pairs_over_run = 为顺子同花拆了对子
thirteen-fact-pairs_over_run = 拆掉{ $flush ->
    [fewer] 同花
   *[other] 顺子
}，把牌用到别处：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-pairs_over_run = 顺子、同花要是拆了对子，就不是白来的。小顺子放后墩照样常输，前墩一对、中墩两对却常赢。三墩要一起算。

thirteen-leak-run_over_pairs = 漏了顺子或同花
thirteen-fact-run_over_pairs = 凑出{ $flush ->
    [more] 同花
   *[other] 顺子
}：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-run_over_pairs = 对子放后墩很难赢，顺子、同花放中墩却多半能赢。先把所有顺子、同花找一遍，再考虑对子；拆一个小对子往往值得。

thirteen-leak-straight_or_flush = 顺子同花选错了
thirteen-fact-straight_or_flush = { $flush ->
    [more] 要同花，不要顺子
   *[other] 要顺子，不要同花
}：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-straight_or_flush = 同一批牌既能做顺子又能做同花时，大的不一定对。哪种能给另外两墩留下对子和大牌，就选哪种。

thirteen-leak-split_two_pair = 两对该拆没拆
thirteen-fact-split_two_pair = 两对拆开摆：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-split_two_pair = 前墩只要有对子，就能赢一半左右甚至更多；中墩两对比一个大对子强不了那么多。后墩够强、还剩两对时，小的那对放前墩。

thirteen-leak-keep_two_pair = 两对不该拆
thirteen-fact-keep_two_pair = 两对摆在一起：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-keep_two_pair = 两个小对子分开摆，可能两墩都输。前墩有 A、K 撑着，就把两对合在一起，保住后面那墩。

thirteen-leak-front_pair = 前墩的对子没选对
thirteen-fact-front_pair = 前墩尽量摆大对子：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-front_pair = 对子的大小在前墩最要紧；在葫芦里完全无所谓，在两对里当小的那对也差不多。最小的对子留给它们。

thirteen-leak-kickers = 大散牌放错了墩
thirteen-fact-kickers = 大散牌放到有用的墩：{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-lesson-kickers = 两对、三条旁边的散牌几乎不影响输赢，前墩却全靠散牌比大小。大的放前墩，小的塞到后面。

thirteen-leak-front = 前墩太弱
thirteen-fact-front = { $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-price-front = 代价是{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 降到 { $b }
thirteen-lesson-front = 三墩的水一样多，前墩却最容易赢：A、K 或者随便一对就不差。别把最烂的三张丢给它。

thirteen-leak-middle = 中墩太弱
thirteen-fact-middle = { $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-price-middle = 代价是{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 降到 { $b }
thirteen-lesson-middle = 后墩已经能赢，再加强也没多少用。把富余的牌挪到中墩：两对就不差，顺子就很强。

thirteen-leak-back = 后墩太弱
thirteen-fact-back = { $row }从 { $from } 变成 { $to }，胜率从 { $a } 升到 { $b }
thirteen-price-back = 代价是{ $row }从 { $from } 变成 { $to }，胜率从 { $a } 降到 { $b }
thirteen-lesson-back = 后墩大多是同花或葫芦，高一档就能多赢不少。别的墩几乎不受影响时，就把牌让给后墩。
