# The coach. In a fact, $a is the value for the move that is $made, and $b for the $best.

hearts-outcome-queen = Queen
hearts-outcome-moon = Their moon
hearts-outcome-own_moon = Your moon
hearts-outcome-clean = No points
hearts-mention-pass = passing { $cards }
hearts-mention-play = the { $cards }
hearts-beats = { $share ->
    [none] none of the { $suit } still out
    [all] all the { $suit } still out
   *[some] { $count } of the { $out } { $suit } still out
}
hearts-recap-gone = Gone: { $cards }
hearts-recap-out = Still out: { $cards }
hearts-grid-title = Who holds the queen, and who is void
hearts-grid-voids = Who is void
hearts-grid-void = no { $suit }
hearts-grid-passed = { $who } still holds your { $cards }.

hearts-leak-match_score = Ignoring the score
hearts-fact-match_score = the score comes first ({ $score }): you win the match { $a } of the time after { $made }, and { $b } after { $best }
hearts-lesson-match_score = Near the end it matters who takes the points. Aim them at the player who is beating you. Do not push anyone over the target unless you are then the lowest, even if sparing them costs you a few points.

hearts-leak-moon = Letting a moon through
hearts-fact-moon = { $who ->
    [none] a rival shoots
   *[other] { $who } has all { $taken } points so far, and shoots
} the moon { $a } of the time after { $made }, and { $b } after { $best }{ $cards ->
    [none] {""}
   *[other] , which keeps { $cards } to stop it with
}
hearts-lesson-moon = When one player has every point so far and keeps winning tricks, stop ducking. Keep a card that can win a trick, best of all a high heart, and give a heart to anyone else. Taking four points is far better than taking 26.

hearts-leak-own_moon = Missing your own moon
hearts-fact-own_moon = this hand has a shot at the moon: it comes off { $b } of the time after { $best }, and { $a } after { $made }
hearts-lesson-own_moon = With top hearts and a long, strong suit, count your losers. If you can lose them before any points fall, go for all 26. Once you have taken many points alone, trying costs little more than ducking.

hearts-leak-jack = Letting the jack go
hearts-fact-jack = you win the jack of diamonds { $b } of the time after { $best }, and { $a } after { $made }
hearts-lesson-jack = The jack takes ten points off. Keep the diamonds above it, and keep a way to win the last tricks, where it often falls.

hearts-leak-into_void = Leading into a void
hearts-fact-into_void = { $who } { $a ->
    [one] has
   *[other] have
} shown out of { $suit }, so leading { $made } invites points onto a trick that you may win
hearts-lesson-into_void = Note who fails to follow. Each time that suit is led again, they can throw the queen or a heart on it. Lead it only with a card that must lose.

hearts-leak-catches_queen = Catching the queen
hearts-fact-catches_queen = { $made } takes the queen on this very trick { $a } of the time{ $who ->
    [none] {""}
   *[other] {" "}(you passed her to { $who })
}, and { $best } { $b_percent ->
    [0] never
   *[other] { $b }
}
hearts-lesson-catches_queen = While the queen is out, every trick that you win may hold her. Play the ace or king of spades only when you are last or she cannot follow you, and duck any suit that a player behind you may be out of. Remember where you passed her.

hearts-leak-trick_points = Taking points you could duck
hearts-fact-trick_points = { $leads_top ->
    [1] nothing still out beats { $made }, so it
   *[other] { $made }
} takes { $a } { $a ->
    [1] point
   *[other] points
} on this trick on average, and { $best } { $b ->
    [0] none
   *[other] { $b }
}
hearts-price-trick_points = that is worth taking { $b } { $b ->
    [1] point
   *[other] points
} on this trick on average, against { $a }
hearts-lesson-trick_points = Stay under the winning card once points are on the table or may still fall. The more often a suit has been led, the likelier it is that someone is void and will throw a heart.

hearts-leak-high_spades = Keeping a bare high spade
hearts-fact-high_spades = { $made } keeps { $cards } with { $guards ->
    [0] no low spade
    [1] only 1 low spade
   *[other] only { $guards } low spades
} as cover, so a few spade leads can force the queen on you
hearts-lesson-high_spades = The queen, king and ace of spades need three or four low spades beneath them, since everyone else will lead spades. With fewer, pass them or drop them at the first safe chance.

hearts-leak-guards = Spending a spade guard
hearts-fact-guards = { $made } leaves { $a } low { $a ->
    [one] spade
   *[other] spades
} to guard { $cards ->
    [none] against a high spade passed to you
   *[other] your { $cards }
}, and { $best } leaves { $b }
hearts-lesson-guards = Each low spade lets you sit out one spade lead. Never pass them, since you may be handed the queen, and do not spend them while you hold her or a card above her.

hearts-leak-exit = Spending an exit card
hearts-fact-exit = { $made } spends { $a ->
    [0] your last card
   *[other] a card
} that is sure to give up the lead; { $best } saves it for when you need to get out
hearts-lesson-exit = An exit card is one that must lose when you lead it. Without one, a trick that you win late in the deal leaves you winning all the rest. Play your high cards first, while they are safe, and exit afterwards.

hearts-leak-void = Not making a void
hearts-fact-void = { $best } leaves you out of { $suit }, so you can discard whenever they are led; { $made } does not
hearts-lesson-void = A void turns each lead of that suit into a free discard of your worst card. Empty a short suit of clubs or diamonds early, in the pass if you can.

hearts-leak-short_suit = Not working towards a void
hearts-fact-short_suit = work towards a void: { $best } cuts your { $suit } to { $b }, and { $made } leaves { $a }
hearts-lesson-short_suit = Spend cards from the shorter of your clubs and diamonds. Once it is gone, every lead of it lets you throw a dangerous card, and none can force you to win a trick.

hearts-leak-bare_honours = Keeping bare high cards
hearts-fact-bare_honours = { $made } keeps { $cards } with too few low cards beneath to duck with; { $best } keeps { $b ->
    [0] no such card
    [1] 1 such card
   *[other] { $b } such cards
}
hearts-lesson-bare_honours = A high card is harmless in a suit where you also hold low ones, since you choose when to play it. Pass the high cards of suits that have none, hearts first.

hearts-leak-low_cards = Passing low cards
hearts-fact-low_cards = { $made } gives away { $cards }, which would duck a trick or give up the lead: you keep { $a } low { $a ->
    [one] card
   *[other] cards
}, against { $b }
hearts-lesson-low_cards = Twos to fives are the best cards in Hearts: they duck tricks and give up the lead. Pass one only to empty a suit.

hearts-leak-clean_trick = Wasting a clean trick
hearts-fact-clean_trick = you risk little on this trick, so spend the { $cards } now: kept, it beats { $beats }
hearts-lesson-clean_trick = Your high cards will win tricks sooner or later, so let them win the empty ones: the first trick, the first round of a suit, or any clean trick that you play last to. Save the low cards for when hearts fall.

hearts-leak-high_first = Saving a high card for later
hearts-fact-high_first = the { $cards } risks little more on this trick than the { $card }, so spend it first: kept, it beats { $beats }
hearts-lesson-high_first = Each round of a suit is more dangerous than the last, as more seats run out of it. If you must play both cards some time, play the high one now and keep the low one for later.

hearts-leak-high_duck = Ducking too low
hearts-fact-high_duck = the { $cards } loses this trick too, and kept it beats { $beats }; the { $card } beats { $own_beats }
hearts-lesson-high_duck = When you duck, play the highest card that still loses. The lower one will duck a later trick that the higher one would have won.

hearts-leak-discard = Discarding the wrong card
hearts-fact-discard = discard the card that would win tricks: the { $cards } beats { $beats }, and the { $card } { $own_beats }
hearts-lesson-discard = A discard is your chance to lose the card that would cost you most later. That is the queen or a bare high spade first, and then high cards with nothing low beneath them. A low heart is worth more kept than thrown.

hearts-leak-lead = Getting stuck on lead
hearts-fact-lead = { $leads_top ->
    [1] nothing still out beats { $made }, so it
   *[other] { $made }
} wins this trick { $a } of the time, which leaves you to lead; { $best } { $b_percent ->
    [0] never does
   *[other] does so { $b } of the time
}
hearts-lesson-lead = The player on lead cannot duck or discard. Win a trick only when you have a safe card to lead next, and late in the deal give the lead away while you can.

hearts-leak-queen_hunt = Not hunting the queen
hearts-fact-queen_hunt = you hold no high spade, so lead spades and force the queen out: she falls to a rival at once { $b } of the time, against { $a }
hearts-lesson-queen_hunt = With only spades below the queen, a spade lead can never win her, and strips her holder of guards. Once she has fallen, your high cards are much safer.

hearts-leak-liability = Keeping a card that wins points
hearts-fact-liability = { $keeps_top ->
    [1] nothing still out beats the { $cards }: kept, it
   *[other] kept, the { $cards }
} will cost you about { $a } { $a ->
    [1] point
   *[other] points
} in later tricks, and the { $card } { $b ->
    [0] none
   *[other] only { $b }
}
hearts-lesson-liability = Judge a card by the tricks that it will be forced to win, and not by its rank. A middle heart, or any card in a suit that the others are running out of, can cost more than an ace with low cards beneath it. Lose the one that you cannot duck with.

hearts-leak-queen = Risking the queen
hearts-fact-queen = by the end of the deal the queen is yours { $a } of the time after { $made }, and { $b } after { $best }
hearts-price-queen = that is worth taking the queen { $b } of the time, against { $a }
hearts-lesson-queen = The queen is half of all the points, so each play should first ask where she will fall. If you hold her, make a void and drop her. If you do not, avoid winning late tricks until she is gone.

hearts-leak-hearts = Collecting hearts
hearts-fact-hearts = over the deal you take about { $a } hearts after { $made }, and { $b } after { $best }
hearts-lesson-hearts = Most hearts fall in the last five tricks, on whoever is left with high cards. Plan which of your cards will be winners by then, and lose those first.
