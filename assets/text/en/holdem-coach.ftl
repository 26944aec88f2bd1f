# The coach. In a fact, $a is the value for the move that is $made, and $b for the $best.

holdem-outcome-mix = This hand
holdem-outcome-all_fold = All fold
holdem-outcome-equity = Equity
holdem-outcome-range = Range
holdem-situation = { $seat ->
    [utg] under the gun
    [btn] on the button
    [sb] in the small blind
    [bb] in the big blind
   *[other] in { $position }
}{ $has_limped ->
    [1] {" "}after your limp,
   *[other] {""}
}{ $raises ->
    [0] { $callers ->
        [0] {""}
       *[other] {" "}behind a limp
    }
    [1] {" "}against { $raiser }'s raise{ $callers ->
        [0] {""}
        [1] {" "}and a call
       *[other] {" "}and { $callers } calls
    }
   *[other] {" "}against a re-raise
}
holdem-mention = { $word ->
    [fold] folding
    [check] checking
    [call] calling
    [all_in] going all in
    [bet] betting { $chips }
   *[raise] raising to { $chips }
}

holdem-leak-too_big = Betting too big
holdem-fact-too_big = { $made } risks { $a } of the pot where { $b } does the job; all fold { $folds } of the time, against { $best_folds }
holdem-lesson-too_big = A huge bet folds the hands that you beat and is called by those that beat you. Choose the size that worse hands can still call, or the smallest that makes a bluff work.

holdem-leak-too_small = Betting too small
holdem-fact-too_small = { $made } is only { $a } of the pot, which lets rivals stay in cheaply; with { $equity } equity, { $best } makes it { $b }
holdem-lesson-too_small = A tiny bet gives every draw the right price, and wins little from worse hands. Bet more when the board has draws, and when your hand is very strong or a pure bluff.

holdem-leak-range = Playing too many hands
holdem-fact-range = { $advice ->
    [fold] { $hand } is too weak { $situation }: a sound player goes on with only { $played } of their hands there{ $slip ->
        [limp] , always by raising,
       *[other] ,
    } and folds this one
   *[other] { $situation }, { $range_percent ->
        [0] no hand is right
       *[other] only { $range } of hands are right
    } for { $made }; with { $hand } a sound player chooses { $best }
} { $b_percent ->
    [100] every time
   *[other] { $b } of the time
}
holdem-lesson-range = The more players are still to act, and the more strength they have shown, the better your hand must be. Weak aces and unsuited high cards win small pots and lose big ones. Open the chart to see the range.

holdem-leak-too_tight = Folding too many hands
holdem-fact-too_tight = { $hand } is no fold { $situation }, where a sound player goes on with { $played } of their hands
holdem-lesson-too_tight = In late position few players are left to beat, and in the big blind you have paid part of the price already. Fold too much there and the blinds eat your stack.

holdem-leak-passive = Calling where you should raise
holdem-fact-passive = { $situation }, { $hand } is among the { $best_range } of hands that raise: a sound player chooses { $best } { $b } of the time, and { $made } { $a_percent ->
    [0] never
   *[other] { $a }
}
holdem-lesson-passive = A raise can win the pot at once, builds it for your good hands, and thins the field. A limp or a flat call does none of that. If you are first in, raise or fold.

holdem-leak-price = Ignoring the pot odds
holdem-fact-price = a call must win { $needs } of the time to break even, and your { $cards } wins about { $equity } against the hands that play this way
holdem-lesson-price = Divide the call by the pot after your call: that is how often you must win. Half a pot asks 25%, a whole pot 33%. Compare it with your chance against the hands that would bet like this, not against any two cards.

holdem-leak-draw = Folding a draw that pays
holdem-fact-draw = the price asks { $needs } and you win { $equity }, but a draw that comes in wins later bets too{ $draw ->
    [none] {""}
    [flush] , and you have { $outs } outs to a flush
    [straight] , and you have { $outs } outs to a straight
   *[both] , and you have { $outs } outs to a straight or flush
}
holdem-lesson-draw = A draw may call a little over the odds when the stacks are deep: you pay nothing more if you miss, and win further bets if you hit. These are implied odds.

holdem-leak-later_bets = Forgetting the bets to come
holdem-fact-later_bets = { $advice ->
    [fold] you would win { $equity } of showdowns where the price asks { $needs }, and that is before the bets to come{ $acts_first ->
        [1] , which you face out of position
       *[other] {""}
    }: this hand must often fold first or pay again, which brings a call to { $a } big blinds
   *[other] the price asks { $needs } and a showdown wins only { $equity }, but this hand can improve or bluff on a later round, which brings a call to { $b } big blinds
}
holdem-lesson-later_bets = Pot odds assume that this is the last bet. A weak hand out of position often has to fold later, and so never gets its share. A hand that can improve or bluff later gets more than its share.

holdem-leak-value = Missing value
holdem-fact-value = you win about { $equity } against the likely hands, so build the pot: { $best } puts in { $b } big blinds, and { $made } { $a ->
    [0] none
   *[other] only { $a }
}
holdem-lesson-value = Most of your winnings come from worse hands that call. When you are ahead of the hands that would go on, bet: a check lets them see a card or a showdown for nothing.

holdem-leak-fold_equity = Missing a bluff
holdem-fact-fold_equity = a showdown wins { $equity }, but { $best } takes the pot at once { $b } of the time{ $break_even ->
    [none] {""}
   *[other] , where { $break_even } would pay for it
}{ $draw ->
    [none] {""}
    [flush] , and you have { $outs } outs to a flush
    [straight] , and you have { $outs } outs to a straight
   *[both] , and you have { $outs } outs to a straight or flush
}
holdem-lesson-fold_equity = A hand that cannot win a showdown can still win by a bet. Draws make the best bluffs, since they have a second way to win when called.

holdem-leak-trap = Scaring off worse hands
holdem-fact-trap = you win about { $equity }, and { $made } makes everyone fold { $a } of the time; { $best } keeps their worse hands in, to bet for you
holdem-lesson-trap = With a very strong hand that few cards can hurt, a raise may only chase away bluffs and weak pairs. Let your rival keep betting, and raise later.

holdem-leak-bluff = Bluffing in the wrong spot
holdem-fact-bluff = { $made } puts in { $a } big blinds with only { $equity } equity, and all fold just { $folds } of the time
holdem-lesson-bluff = A bluff of the whole pot must work half the time. It seldom does against several players, or one who has shown strength. Bluff with draws, and give up with hands that have no way to improve.

holdem-leak-pot_control = Overplaying a middling hand
holdem-fact-pot_control = { $made } puts in { $a } big blinds with { $equity } equity, and most hands that go on are better; { $best } puts in { $b ->
    [0] none
   *[other] { $b }
}
holdem-lesson-pot_control = Before you bet, ask which worse hands will call and which better ones will fold. With a middling hand there are few of either, so keep the pot small and get to a showdown.
