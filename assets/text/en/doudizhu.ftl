doudizhu-name = Dou Dizhu
doudizhu-blurb = Three players. Two fight the landlord.

## Cards

doudizhu-joker = { $size ->
    [big] big joker
   *[small] small joker
}
doudizhu-asset = { $count ->
    [1] a { $rank }
    [2] a pair of { $rank }s
    [3] three { $rank }s
   *[other] a bomb of { $rank }s
}
doudizhu-group = { $count ->
    [1] { $rank }
    [2] two { $rank }s
    [3] three { $rank }s
   *[other] four { $rank }s
}
doudizhu-span = { $kind ->
    [pair_chain] {"pairs "}
    [plane] {"trios "}
   *[other] {""}
}{ $from } to { $to }
doudizhu-kind = { $kind ->
   *[single] single
    [pair] pair
    [trio] trio
    [trio_single] trio with one
    [trio_pair] trio with a pair
    [straight] straight
    [pair_chain] pair chain
    [plane] plane
    [plane_singles] plane with singles
    [plane_pairs] plane with pairs
    [four_singles] four with two
    [four_pairs] four with two pairs
    [bomb] bomb
    [rocket] rocket
}
doudizhu-rocket = the rocket
doudizhu-play = { $cards } ({ $kind })
doudizhu-side = { $side ->
    [landlord] Landlord
   *[peasant] Peasant
}

## Moves

# What may be typed for each word, split by commas. Bids are read without their spaces.
doudizhu-type-pass = pass, p, no
doudizhu-type-call = call
doudizhu-type-rob = rob
doudizhu-type-double = double
doudizhu-type-redouble = redouble
doudizhu-type-play = play
doudizhu-type-bid1 = 1
doudizhu-type-bid2 = 2
doudizhu-type-bid3 = 3

doudizhu-word = { $word ->
    [bid] Bid { $bid }
    [call] Call
    [rob] Rob
    [double] Double
    [redouble] Redouble
   *[pass] Pass
}
# In the auction or in play.
doudizhu-bid = Bid { $bid }
doudizhu-hand = Your hand: { $cards }.
doudizhu-prompt-say = { $offer ->
    [call] Call to be the landlord, or pass?
    [rob] Rob the landlord's place, which doubles the stake of { $stake }?
    [double] Double what you win from the landlord, or lose?
    [redouble] You have been doubled. Redouble?
   *[bid] Bid to be the landlord, or pass? The highest bid is the stake.
}
doudizhu-prompt-lead = Your lead.
doudizhu-prompt-beat = { $who } played { $play }. Beat it, or pass.
doudizhu-prompt-partner = Your partner { $who } played { $play }.
doudizhu-prompt-stuck = { $who } played { $play }, and you cannot beat it.
doudizhu-hint-say = { $offer ->
    [bid] { $least ->
        [3] Type 3
       *[other] Type a bid from { $least } to 3
    }, or pass.
   *[other] Type { $offer } or pass.
}
doudizhu-hint-lead = Type the ranks, such as { $cards }. The jokers are b and r.
doudizhu-hint-follow = Type the ranks, such as { $cards }, or pass.
doudizhu-hint-pass = Type pass.

doudizhu-refused-in-play = The bidding is over: play cards, or pass.
doudizhu-refused-now = Now you may only { $offer } or pass.
doudizhu-refused-bid = A bid must be at least { $least }, and at most 3.
doudizhu-refused-lead = You lead, so you may not pass.
doudizhu-refused-low = Too low: it must rank above { $table }.
doudizhu-refused-rocket = Nothing beats the rocket.
doudizhu-refused-length = It must be as long as the play to beat: { $wanted } cards, not { $got }.
doudizhu-refused-kind = A { $own } does not answer a { $table }.
doudizhu-flaw-straight = No play: a straight needs five cards or more.
doudizhu-flaw-pair-chain = No play: a pair chain needs three pairs or more.
doudizhu-flaw-past-ace = No play: a chain stops at the ace, and takes no 2 or joker.
doudizhu-flaw-jokers = No play: the two jokers are never kickers together.
doudizhu-flaw-kickers = No play: each trio carries one card or one pair, and a four carries two.
doudizhu-flaw-house-rule = No play: the rules of this match do not allow those kickers.
doudizhu-flaw-other = No play: that is neither a set of one rank nor a chain.

## What happened

doudizhu-said = { $who } { $word ->
    [bid] bid { $bid }
    [call] called
    [rob] robbed
    [double] doubled
    [redouble] redoubled
   *[pass] passed
}.
doudizhu-all-passed = Nobody bid, so the cards are dealt again.
doudizhu-landlord = { $who } became the landlord, at a stake of { $stake }.
doudizhu-kitty = { $who } took the kitty: { $cards }.
doudizhu-played = { $who } played { $play }.
doudizhu-nearly-out = { $cards ->
    [1] One card left
   *[other] Two cards left
} for { $who }!
doudizhu-out = { $who } went out: the { $side ->
    [landlord] landlord wins
   *[peasant] peasants win
}.
doudizhu-spring = A spring: { $side ->
    [landlord] neither peasant made a play
   *[peasant] the landlord made only one play
}!

doudizhu-table-auction = The auction goes on; the stake so far is { $stake }.
doudizhu-table-landlord = Landlord: { $who }. Stake { $stake }, multiplier { $multiplier }.
doudizhu-table-kitty = The kitty was { $cards }.
doudizhu-table-counts = Cards left: { $counts }.
doudizhu-table-unseen = Not yet seen: { $cards }.

## The score

doudizhu-left = { $who } still held { $cards }.
doudizhu-cause-bombs = { $bombs ->
    [1] for a bomb or rocket
   *[other] for each of { $bombs } bombs or rockets
}
doudizhu-cause-spring = for the spring
doudizhu-multiplier-plain = With no bomb and no spring, the multiplier is 1.
doudizhu-multiplier = Multiplier { $multiplier }: { $bombs ->
    [add] 1 more
   *[double] doubled
} { $causes }.
doudizhu-multiplier-capped = Multiplier { $multiplier }, capped from { $uncapped } { $causes }.
doudizhu-share = Stake { $stake } × { $multiplier } = { $share } per peasant.
doudizhu-share-doubled = { $who } doubled: × { $factor } = { $share }.
doudizhu-verdict = { $side ->
    [landlord] The landlord wins.
   *[peasant] The peasants win.
}
doudizhu-boom = { $who }: { $play }! Now ×{ $multiplier }
doudizhu-total = total { $total }

## The board

doudizhu-key-bid = bid
doudizhu-key-mark = mark
doudizhu-key-unmark = more, fewer
doudizhu-key-next = next
doudizhu-key-pass = pass
doudizhu-key-decline = pass
doudizhu-key-clear = clear
doudizhu-button-next = Suggest
doudizhu-button-play = Play
doudizhu-kitty-label = Kitty
doudizhu-stake = Stake { $stake } · ×{ $multiplier }
doudizhu-bidding = Bidding
doudizhu-cards = { $cards ->
    [1] 1 card!
    [2] 2 cards!
   *[other] { $cards } cards
}
doudizhu-partner = your partner
doudizhu-doubled = ×{ $factor }
doudizhu-to-beat = { $kind } to beat
doudizhu-unseen = Not yet seen
doudizhu-marked-leads = { $cards }: { $kind }.
doudizhu-marked-beats = { $cards }: { $kind }, beats { $table }.
doudizhu-tip-mark = Tab suggests a play. Each Space marks one more card of the chosen rank.
doudizhu-tip-pass = Enter passes.

## Reviews

doudizhu-expected = Expected points

## Solving

doudizhu-solve-count = A hand has 1 to 20 cards, but { $got } were given.
doudizhu-solve = { $plays ->
    [1] One play empties
   *[other] { $plays } plays empty
} the hand:

## Options

doudizhu-option-deals = Deals
doudizhu-option-deals-help = After deal { $value } the highest total wins. A deal that nobody bids for does not count.
doudizhu-option-bidding = Bidding
doudizhu-option-bidding-once = Once each
doudizhu-option-bidding-open = Open
doudizhu-option-bidding-rob = Call and rob
doudizhu-option-bidding-help = { $value ->
    [open] Bids go round until one is 3, or two players pass after it.
    [rob] One calls, and the others may rob the place. Each rob doubles the stake of 1.
   *[once] Each player bids 1, 2 or 3, or passes, once.
}
doudizhu-option-all_pass = If all pass
doudizhu-option-all_pass-redeal = Deal again
doudizhu-option-all_pass-first = First bidder
doudizhu-option-all_pass-help = { $value ->
    [first] The first bidder is the landlord, at a stake of 1.
   *[redeal] Nobody scores, and the cards are dealt again.
}
doudizhu-option-doubling = Doubling
doudizhu-option-doubling-help = { $value ->
    [true] Before the kitty is shown, each peasant may double their share, and the landlord may redouble.
   *[false] Play begins as soon as there is a landlord.
}
doudizhu-option-spring = Springs
doudizhu-option-spring-help = { $value ->
    [true] A win before the other side gets going counts like a bomb.
   *[false] A spring scores as a plain win.
}
doudizhu-option-bombs = Each bomb
doudizhu-option-bombs-double = Doubles
doudizhu-option-bombs-add = Adds 1
doudizhu-option-bombs-help = { $value ->
    [add] Each bomb, rocket or spring adds 1 to the multiplier.
   *[double] Each bomb, rocket or spring doubles the multiplier.
}
doudizhu-option-cap = Highest multiplier
doudizhu-option-cap-help = { $value ->
    [0] At 0 there is no limit.
   *[other] The multiplier stops at { $value }. The stake and doubling come on top.
}
doudizhu-option-four_with = A four carries
doudizhu-option-four_with-both = Singles or pairs
doudizhu-option-four_with-singles = Singles only
doudizhu-option-four_with-none = Nothing
doudizhu-option-four_with-help = { $value ->
    [singles] Four of a rank may carry two cards, but not two pairs.
    [none] Four of a rank is only ever a bomb.
   *[both] Four of a rank may carry two cards or two pairs, and is then no bomb.
}
doudizhu-option-kickers = Single kickers
doudizhu-option-kickers-standard = May repeat
doudizhu-option-kickers-distinct = All different
doudizhu-option-kickers-help = { $value ->
    [distinct] The single cards that a plane or a four carries must differ in rank.
   *[standard] A pair may serve as two single kickers.
}

## Statistics

doudizhu-feat-landlord = As landlord
doudizhu-feat-landlord_wins = Won as landlord
doudizhu-feat-peasant = As peasant
doudizhu-feat-peasant_wins = Won as peasant
doudizhu-feat-bombs = Deals you bombed
doudizhu-feat-springs = Springs
