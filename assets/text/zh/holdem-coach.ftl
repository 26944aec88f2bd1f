# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

holdem-outcome-mix = 这手牌
holdem-outcome-all_fold = 全弃牌
holdem-outcome-equity = 胜率
holdem-outcome-range = 整个范围
holdem-mention = { $word ->
    [fold] 弃牌
    [check] 过牌
    [call] 跟注
    [all_in] 全下
    [bet] 下注 { $chips }
   *[raise] 加注到 { $chips }
}

holdem-leak-too_big = 下注太大
holdem-fact-too_big = { $made } 押了底池的 { $a }，其实 { $b } 就够；对手全弃的可能是 { $folds }，小注是 { $best_folds }
holdem-lesson-too_big = 注下得太大，比你差的牌全跑了，跟的都是比你好的。价值下注要让差牌跟得起，诈唬用够吓走对手的最小尺寸。

holdem-leak-too_small = 下注太小
holdem-fact-too_small = { $made } 只有底池的 { $a }，对手跟得太便宜；你的胜率是 { $equity }，{ $best } 是底池的 { $b }
holdem-lesson-too_small = 注太小，听牌都跟得起，从差牌身上也赢不到多少。牌面有听牌，或者你的牌极强、纯诈唬时，都要下大些。

holdem-leak-range = 起手牌玩得太松
holdem-fact-range = { $raises ->
    [0] 在 { $position }
    [1] 在 { $position } 面对加注
   *[other] 在 { $position } 面对再加注
}，{ $range_percent ->
    [0] { $slip ->
        [limp] 要么加注要么弃牌，别平跟
        [size] 没有哪手牌该用 { $made } 这个尺度
       *[other] 没有哪手牌该 { $made }
    }
   *[other] { $range } 的牌该 { $made }
}，{ $hand } 高手{ $b_percent ->
    [100] 一律
   *[other] 有 { $b } 会
} { $best }
holdem-lesson-range = 后面没行动的人越多，前面的人表现得越强，你的牌就得越好。弱 A 和不同花的大牌，赢的是小底池，输的是大底池。范围可以在图表里看。

holdem-leak-too_tight = 起手牌弃得太多
holdem-fact-too_tight = { $raises ->
    [0] 在 { $position }
    [1] 在 { $position } 面对加注
   *[other] 在 { $position } 面对再加注
}，该弃的是最差的 { $range }，{ $hand } 高手{ $b_percent ->
    [100] 一律
   *[other] 有 { $b } 会
} { $best }
holdem-lesson-too_tight = 位置靠后，要过的人少；在大盲，你已经付了一部分。这些位置弃得太多，筹码会被盲注慢慢吃光。

holdem-leak-passive = 该加注却只跟
holdem-fact-passive = { $raises ->
    [0] 在 { $position }
    [1] 在 { $position } 面对加注
   *[other] 在 { $position } 面对再加注
}，{ $hand } 属于该加注的那 { $best_range }：高手有 { $b } 会 { $best }，{ $a_percent ->
    [0] 从不
   *[other] 只有 { $a } 会
} { $made }
holdem-lesson-passive = 加注能直接拿下底池，能为好牌做大底池，还能减少对手；平跟一样也做不到。前面没人进池时，要么加注，要么弃牌。

holdem-leak-price = 没算底池赔率
holdem-fact-price = 跟注要有 { $needs } 的胜率才保本，对上这样打的牌，你的胜率约 { $equity }
holdem-lesson-price = 跟注额除以跟注后的底池，就是你需要的胜率：半池要 25%，满池要 33%。拿来比的，是对上会这样下注的牌的胜率，不是对上随便两张牌。

holdem-leak-draw = 弃掉了划算的听牌
holdem-fact-draw = 赔率要 { $needs }，你的胜率是 { $equity }，但听牌一旦成了，后面还能再赢{ $draw ->
    [none] {""}
    [flush] ，你还有 { $outs } 张牌成同花
    [straight] ，你还有 { $outs } 张牌成顺子
   *[both] ，你还有 { $outs } 张牌成顺子或同花
}
holdem-lesson-draw = 筹码深的时候，听牌可以比赔率稍贵一点也跟：没中不用再付，中了还能多赢。这就是隐含赔率。

holdem-leak-later_bets = 没算后面的下注
holdem-fact-later_bets = 赔率要 { $needs }，摊牌胜率是 { $equity }，但后面还有下注：{ $best } 平均得 { $b } 个大盲，{ $made } 是 { $a }
holdem-lesson-later_bets = 底池赔率假定这是最后一注。位置差的弱牌后面常常被迫弃掉，胜率兑现不了；后面能变强、能诈唬的牌，拿到的比胜率还多。

holdem-leak-value = 少拿了价值
holdem-fact-value = 对上可能的牌，你的胜率约 { $equity }，该做大底池：{ $best } 投入 { $b } 个大盲，{ $made } { $a ->
    [0] 一点不投
   *[other] 只投 { $a } 个
}
holdem-lesson-value = 赢的钱大多来自差牌的跟注。领先于会跟的那些牌，就下注；过牌等于让对手白看牌、白摊牌。

holdem-leak-fold_equity = 错过了诈唬
holdem-fact-fold_equity = 摊牌胜率只有 { $equity }，{ $best } 却有 { $b } 能直接拿下底池{ $draw ->
    [none] {""}
    [flush] ，你还有 { $outs } 张牌成同花
    [straight] ，你还有 { $outs } 张牌成顺子
   *[both] ，你还有 { $outs } 张牌成顺子或同花
}
holdem-lesson-fold_equity = 摊牌赢不了的牌，还能靠下注赢。听牌最适合诈唬，被跟了也还有机会。

holdem-leak-trap = 把差牌吓跑了
holdem-fact-trap = 你的胜率约 { $equity }，{ $made } 却有 { $a } 把对手全吓跑；{ $best } 能留住他们的差牌
holdem-lesson-trap = 牌极强又不怕后面的牌时，加注只会赶走诈唬和弱对。让对手接着下，晚点再加。

holdem-leak-bluff = 诈唬选错了时机
holdem-fact-bluff = { $made } 投入 { $a } 个大盲，胜率却只有 { $equity }，对手全弃的可能也只有 { $folds }
holdem-lesson-bluff = 满池的诈唬要有一半能成才保本。对手多，或者对手已经示强，就很难成。用听牌诈唬，没有指望的牌就放弃。

holdem-leak-pot_control = 中等牌打得太猛
holdem-fact-pot_control = 胜率 { $equity }，{ $made } 却投入 { $a } 个大盲，肯跟的多是更好的牌；{ $best } { $b ->
    [0] 不用再投
   *[other] 只投 { $b } 个
}
holdem-lesson-pot_control = 下注之前先问：哪些差牌会跟，哪些好牌会弃？中等牌两样都很少，不如控制底池，争取摊牌。
