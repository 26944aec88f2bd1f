# The coach. In a fact, $a is the value for the move that is $made, and $b for the $best.

doudizhu-outcome-win = Win
doudizhu-outcome-doubled = Win doubled
doudizhu-mention = { $word ->
    [play] playing { $name }
    [pass] passing
    [bid] bidding { $bid }
    [call] calling
    [rob] robbing
    [double] doubling
   *[other] redoubling
}
doudizhu-grid-title = The chance that each holds one
doudizhu-grid-bomb = Bomb
doudizhu-grid-likeliest = { $who }'s likeliest bomb is four { $rank }s.

doudizhu-leak-sure_win = Missing a sure win
doudizhu-fact-sure_win = { $best } wins for certain, however the unseen cards lie; { $made } wins { $a } of the time
doudizhu-lesson-sure_win = Near the end, count what is still out. If all your plays but one cannot be beaten, play those first and the weak one last.

doudizhu-leak-multiplier = Leaving a multiplier unused
doudizhu-fact-multiplier = you will very likely win, so win it big: { $best } ends at ×{ $b } on average, and { $made } at ×{ $a }
doudizhu-lesson-multiplier = A bomb doubles the score only if it is played as a bomb, and a spring doubles it again. When the win is safe, play your bombs before you go out, and do not spend one as four with two.

doudizhu-leak-last_cards = Letting an enemy out
doudizhu-fact-last_cards = { $who } has { $left } { $left ->
    [one] card
   *[other] cards
} left: an enemy goes out at once { $a } of the time after { $made }, and { $b_percent ->
    [0] never
   *[other] { $b }
} after { $best }
doudizhu-lesson-last_cards = Watch the enemy's count. Against one card, lead anything but a single, and if you must, your highest. Against two, avoid low pairs. This is the time to spend your best cards.

doudizhu-leak-feeds_partner = Not feeding your partner
doudizhu-fact-feeds_partner = your partner { $who } has { $left } { $left ->
    [one] card
   *[other] cards
} left, and gets to play { $b } of the time after { $best }, against { $a } after { $made }
doudizhu-lesson-feeds_partner = The peasants win when either goes out. If your partner is nearly out, forget your own hand: win the lead, and lead your lowest card of the kind that they need.

doudizhu-leak-overtakes = Overtaking your partner
doudizhu-fact-overtakes = that is your partner's play: pass, and { $who } has the next lead { $b } of the time, against { $a }
doudizhu-lesson-overtakes = Beating your partner spends two good plays on one lead. Do it only to shed a small card cheaply, to block the landlord, or when you can go out yourself.

doudizhu-leak-breaks_bomb = Breaking a bomb
doudizhu-fact-breaks_bomb = { $made } breaks up a bomb, which would win a lead and double the score; { $best } keeps it whole
doudizhu-lesson-breaks_bomb = A bomb beats everything, wins the lead, and doubles the score. Break it only if that saves several plays, or stops an enemy from going out.

doudizhu-leak-saves_bomb = Bombing too soon
doudizhu-fact-saves_bomb = { $made } { $is_losing ->
    [1] doubles a likely loss, as your side then wins only { $own_wins } of the time
   *[other] spends a bomb before you need it
}; { $best } keeps it for a lead that decides the deal
doudizhu-lesson-saves_bomb = A bomb buys one lead and doubles a loss as well as a win. Play it when that lead takes you or your partner out, or when an enemy is about to go out.

doudizhu-leak-breaks_chain = Breaking up a combination
doudizhu-fact-breaks_chain = { $made } breaks up your { $cards }: the hand then needs { $a } plays, against { $b } after { $best }
doudizhu-lesson-breaks_chain = Sort your hand into its fewest plays before you start. A card taken from a chain or a set leaves singles, and each needs a turn of its own. Passing is often cheaper.

doudizhu-leak-blocks = Not blocking the landlord
doudizhu-fact-blocks = the landlord plays next, and slips out something below an ace { $a } of the time after { $made }, against { $b } after { $best }
doudizhu-lesson-blocks = The peasant just before the landlord is the gatekeeper. Play high enough that the landlord cannot shed small cards for free, and must pass or spend a two.

doudizhu-leak-control = Spending control too soon
doudizhu-fact-control = save your { $cards } to win a lead with later: { $made } leaves { $a ->
    [0] no two or joker
    [1] 1 two or joker
   *[other] { $a } twos and jokers
}, and { $best } leaves { $b }
doudizhu-price-control = that is worth { $gap } of your twos and jokers
doudizhu-lesson-control = Twos and jokers win the lead, and you need a lead for each weak play. Spend one when you have something to do with that lead, and keep one for your last weak play.

doudizhu-leak-plays_left = Leaving too many plays
doudizhu-fact-plays_left = after { $best } your hand can go out in { $b } { $b ->
    [one] play
   *[other] plays
}; after { $made } it needs { $a }
doudizhu-price-plays_left = that is worth { $gap } more { $gap ->
    [one] play
   *[other] plays
} in hand
doudizhu-lesson-plays_left = Count plays, not cards. Take each cheap chance to shed a whole play, and let your trios carry off the singles and pairs that could not win a trick.

doudizhu-leak-weak_first = Leading your long plays first
doudizhu-fact-weak_first = { $can_wait ->
    [1] use the lead for your weak cards, as the long play will keep
   *[other] count what each lead leaves you
}: { $a } low { $a ->
    [one] single or pair needs
   *[other] singles and pairs need
} a turn of { $a ->
    [one] its
   *[other] their
} own after { $made }, and { $b ->
    [0] none
   *[other] only { $b }
} after { $best }
doudizhu-lesson-weak_first = A chain or a high trio can go at any time, and may win a lead back for you. Low singles and pairs need a lead each. Lead them while you still hold the cards to get back in, and finish with the long play.

doudizhu-leak-exposed = Leaving plays that let them out
doudizhu-fact-exposed = { $who } has only { $left } left, so count your low plays that they could go out on: { $a } after { $made }, and { $b ->
    [0] none
   *[other] only { $b }
} after { $best }
doudizhu-lesson-exposed = Against one card every low single is a danger, and against two every low pair as well. One can be your last play. Let trios carry off the others, and play the highest first.

doudizhu-leak-too_low = Playing low near the end
doudizhu-fact-too_low = { $who } has only { $left } left, so play high enough to shut them out: { $a } unseen cards outrank the { $lower }, and { $b ->
    [0] none outranks
    [1] 1 outranks
   *[other] { $b } outrank
} the { $higher }
doudizhu-lesson-too_low = When an enemy is nearly out, each low card that you play may let one of theirs go. Your last play never has to win, so save the lowest for then.

doudizhu-leak-small_cards = Keeping small cards
doudizhu-fact-small_cards = { $made } leaves you the { $lower }, which { $a } unseen cards beat; { $best } sheds it and keeps the { $higher }, which { $b ->
    [0] none beats
    [1] 1 beats
   *[other] { $b } beat
}
doudizhu-lesson-small_cards = Your lowest cards can leave only on your own lead, as kickers, or on something lower still. Take those chances. Higher cards can follow later, or win the lead back.

doudizhu-leak-lead = Giving up the lead
doudizhu-fact-lead = { $contest ->
    [partner] leave this to your partner
    [patient] play low first, and keep the higher play for later
    [urgent] fight for the lead, as { $who } has only { $left } left
   *[other] fight for the lead
}: your side has the next lead { $b } of the time after { $best }, and { $a } after { $made }
doudizhu-price-lead = that matters more than the next lead, which { $made } wins { $a } of the time, against { $b }
doudizhu-lesson-lead = The side that leads chooses the kind of play, and sheds its weak cards for free. Fight for the lead when you can use it, or when the enemy would run off with it.

doudizhu-leak-retake = Leading what you cannot win back
doudizhu-fact-retake = lead what you can win back: the next lead is yours again { $b } of the time after { $best }, and { $a } after { $made }
doudizhu-lesson-retake = Lead low in a kind where you also hold the top, or lead a long play that few hands can follow. Then the lead comes back, and you shed two plays for one.

doudizhu-leak-enemy_sheds = Letting the enemies shed
doudizhu-fact-enemy_sheds = do not play into their hands: the other side sheds about { $a } { $a ->
    [1] card
   *[other] cards
} this round after { $made }, and { $b ->
    [0] none
   *[other] only { $b }
} after { $best }
doudizhu-lesson-enemy_sheds = Every card that an enemy plays on yours is one that they need no lead for. Notice which kinds they pass on, and lead those; when you follow, play high enough that they cannot slip one in.

doudizhu-leak-draws_out = Letting them win cheaply
doudizhu-fact-draws_out = make them pay: an enemy spends a two or a joker on this round { $b } of the time after { $best }, and { $a } after { $made }
doudizhu-lesson-draws_out = A card that loses can still do its work. If it takes a two or a joker to beat it, the enemy has one lead fewer later, and may have to split a pair or the rocket.

doudizhu-leak-follow_up = Leading your odd kind
doudizhu-fact-follow_up = lead the kind that you hold more of, so that you can play again in the round: you have { $b } more of its kind after { $best }, and { $a ->
    [0] none
   *[other] only { $a }
} after { $made }
doudizhu-lesson-follow_up = A lead sets the kind for the whole round. Choose the kind in which you hold several plays, from the bottom up, so that one lead gets rid of two or three.

doudizhu-leak-enemy_bomb = Walking into a bomb
doudizhu-fact-enemy_bomb = an enemy goes on to play a bomb { $a } of the time after { $made }, and { $b } after { $best }
doudizhu-lesson-enemy_bomb = A rank of which you have seen no card may be a bomb, and so may two unseen jokers. While one is possible, do not stake everything on a single lead.

doudizhu-leak-overbid = Bidding too high
doudizhu-fact-overbid = with { $cards ->
    [none] no two, joker or bomb
   *[other] { $cards } on top
} and { $plays } plays to make, { $made } leaves you a losing landlord { $a } of the time, { $b_percent ->
    [0] where you need not be one
   *[other] against { $b }
}
doudizhu-lesson-overbid = The landlord plays alone against two and pays both. Bid on twos, jokers and bombs, with few plays to make. Do not count on the kitty to mend a ragged hand.

doudizhu-leak-underbid = Bidding too low
doudizhu-fact-underbid = with { $cards ->
    [none] no two, joker or bomb
   *[other] { $cards } on top
} and { $plays } plays to make, the hand is good enough for { $best }: you become the landlord and win { $b } of the time{ $a_percent ->
    [0] {""}
   *[other] , against { $a }
}
doudizhu-lesson-underbid = The landlord gets three more cards, the first lead, and wins from both peasants. With three or more of the twos and jokers, or a bomb and a tidy hand, bid, and bid high enough to get it.

doudizhu-leak-stake = Playing for the wrong stake
doudizhu-fact-stake = set the stake by your chances: your side wins { $wins } after { $best }, for { $b } points on average, and { $own_wins } after { $made }, for { $a }
doudizhu-lesson-stake = A higher stake multiplies a loss as much as a win. Raise it when your side wins clearly more often than not, and otherwise leave it.
