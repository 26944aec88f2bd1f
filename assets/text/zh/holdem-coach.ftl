# 教练。$made 是所比的那一手，数值为 $a；$best 是最好的一手，数值为 $b。

holdem-outcome-mix = 这手牌
holdem-outcome-all_fold = 对手全弃
holdem-outcome-equity = 胜率
holdem-outcome-range = 整个范围
holdem-situation = { $seat ->
    [utg] 在 UTG
    [btn] 在 BTN
   *[other] 在 { $position }
}{ $has_limped ->
    [1] {" "}平跟之后
   *[other] {""}
}{ $raises ->
    [0] { $callers ->
        [0] {""}
       *[other] ，前面有人平跟
    }
    [1] ，面对 { $raiser } 的加注{ $callers ->
        [0] {""}
       *[other] ，还有人跟
    }
   *[other] ，面对再加注
}
holdem-mention = { $word ->
    [fold] 弃牌
    [check] 过牌
    [call] 跟注
    [all_in] 全下
    [bet] 下注 { $chips }
   *[raise] 加注到 { $chips }
}

holdem-leak-too_big = 下注太大
holdem-fact-too_big = { $made } 太大，是底池的 { $a }，{ $b } 就够：对手全弃的概率 { $folds }，下小点是 { $best_folds }
holdem-lesson-too_big = 下得太大，差牌全跑了，跟的都比你大。打价值，要让差牌跟得起；诈唬，够吓走对手就行。

holdem-leak-too_small = 下注太小
holdem-fact-too_small = { $made } 太小，只有底池的 { $a }，对手跟得便宜；你胜率 { $equity }，该 { $best }，底池的 { $b }
holdem-lesson-too_small = 下得太小，听牌都跟得起，差牌也付不了多少。牌面有听牌，或你是强牌、纯诈唬，都下大些。

holdem-leak-range = 起手牌玩得太松
holdem-fact-range = { $situation }，{ $advice ->
    [fold] { $hand } 太弱：高手在这里只玩 { $played } 的牌{ $slip ->
        [limp] ，而且都加注，不平跟
       *[other] {""}
    }；这手牌
   *[other] { $range_percent ->
        [0] 什么牌都不该
       *[other] 只有 { $range } 的牌该
    } { $made }；高手拿 { $hand }
} { $b_percent ->
    [100] 一律
   *[other] 有 { $b } 的时候会
} { $best }
holdem-lesson-range = 身后人越多，前面打得越凶，起手牌就得越好。弱 A、杂色大牌，赢小池，输大池。该玩哪些，看范围表。

holdem-leak-too_tight = 起手牌玩得太紧
holdem-fact-too_tight = { $situation }，{ $hand } 不该弃：高手在这里玩 { $played } 的牌
holdem-lesson-too_tight = 后位身后人少，大盲又已经投了一份。这些位置弃得太多，筹码会被盲注磨光。

holdem-leak-passive = 该加注却只跟
holdem-fact-passive = { $situation }，{ $hand } 在 { $best_range } 的加注范围里：高手 { $b } 会 { $best }，{ $a_percent ->
    [0] 从不
   *[other] 只有 { $a } 会
} { $made }
holdem-lesson-passive = 加注能直接收池，能给好牌做大底池，还能赶走几家；平跟哪样都不行。前面没人入池，要么加，要么弃。

holdem-leak-price = 没算底池赔率
holdem-fact-price = 跟注需要 { $needs } 的胜率才保本；对抗对手的范围，你的 { $cards } 约有 { $equity }
holdem-lesson-price = 跟注额除以跟注后的底池，就是保本的胜率：半池 25%，满池 33%。算自己的胜率，要对着对手的下注范围，别当他是随便两张。

holdem-leak-draw = 该跟的听牌弃了
holdem-fact-draw = 保本需要 { $needs } 的胜率，你胜率 { $equity }，但中了后面还能多赢{ $draw ->
    [none] {""}
    [flush] ，你听同花，有 { $outs } 张
    [straight] ，你听顺子，有 { $outs } 张
   *[both] ，你听顺子或同花，有 { $outs } 张
}
holdem-lesson-draw = 筹码深，听牌稍贵一点也能跟：不中不再掏，中了还能多赢。这叫隐含赔率。

holdem-leak-later_bets = 没算后面的下注
holdem-fact-later_bets = { $advice ->
    [fold] 保本需要 { $needs } 的胜率，摊牌胜率 { $equity }，但后面还要面对下注{ $acts_first ->
        [1] ，你又没位置
       *[other] {""}
    }：这手牌常常撑不到摊牌，或者还得继续跟注，跟注平均 { $a } 个大盲
   *[other] 保本需要 { $needs } 的胜率，摊牌胜率只有 { $equity }，但后面还能变强，或者诈唬：跟注平均赚 { $b } 个大盲
}
holdem-lesson-later_bets = 底池赔率只算眼前这一注。弱牌没位置，后面常被打跑，胜率兑现不了；能变强、能诈唬的牌，拿到的比胜率还多。

holdem-leak-value = 少拿了价值
holdem-fact-value = 该做大底池，你对他们的范围胜率约 { $equity }：{ $best } 投入 { $b } 个大盲，{ $made } { $a ->
    [0] 一点不投
   *[other] 只投 { $a } 个
}
holdem-lesson-value = 赢钱主要靠差牌跟注。比会跟的牌大，就下注；过牌是让对手白看牌、白摊牌。

holdem-leak-fold_equity = 错过了诈唬
holdem-fact-fold_equity = 摊牌胜率 { $equity }，{ $best } 却有 { $b } 的机会直接收池{ $break_even ->
    [none] {""}
   *[other] ，成功率有 { $break_even } 就保本
}{ $draw ->
    [none] {""}
    [flush] ，你还听同花，有 { $outs } 张
    [straight] ，你还听顺子，有 { $outs } 张
   *[both] ，你还听顺子或同花，有 { $outs } 张
}
holdem-lesson-fold_equity = 摊牌赢不了的牌，还能靠下注赢。听牌最适合诈唬，被跟了也还有机会。

holdem-leak-trap = 把差牌吓跑了
holdem-fact-trap = 你胜率约 { $equity }，{ $made }，对手全弃的概率 { $a }；{ $best } 能留住差牌，等他来下注
holdem-lesson-trap = 牌极强又不怕反超，加注可能只会赶走诈唬和弱对。让对手接着下，晚点再加。

holdem-leak-bluff = 诈唬选错了时机
holdem-fact-bluff = { $made } 要投 { $a } 个大盲，胜率才 { $equity }，对手全弃的概率也只有 { $folds }
holdem-lesson-bluff = 满池诈唬，两次得成一次才保本。人多，或对手已经示强，就很难成。诈唬用听牌，没指望的牌就放弃。

holdem-leak-pot_control = 中等牌打得太猛
holdem-fact-pot_control = 胜率 { $equity }，{ $made } 却投入 { $a } 个大盲，肯跟的多是更好的牌；{ $best } { $b ->
    [0] 不用再投
   *[other] 只投 { $b } 个
}
holdem-lesson-pot_control = 下注前先想：哪些差牌会跟，哪些好牌会弃？拿中等牌，两样都不多，不如控池，争取摊牌。
