hearts-name = Hearts
hearts-blurb = Four players. Dodge the hearts and the queen.

## Moves

# Words that may be typed before the cards, split by commas.
hearts-type-move = pass, play

hearts-prompt-pass = Pass three cards to { $who }, { $direction ->
    [left] on your left
    [right] on your right
   *[across] across the table
}.
hearts-prompt-open = Lead the { $card }.
hearts-prompt-lead = Your lead.
hearts-prompt-claim = Your lead, and the rest of the tricks are yours.
hearts-prompt-follow = Your turn: follow { $suit }.
hearts-prompt-discard = Your turn: you have no { $suit }, so discard.
hearts-hint-pass = Type three cards, such as { $cards }.
hearts-hint-no-heart = You may not play a heart yet.
hearts-hint-no-queen = You may not play the queen of spades yet.
hearts-hint-no-penalty = You may not play a heart or the queen of spades yet.

hearts-refused-pass = A pass is three cards, not { $got }.
hearts-refused-one-card = Play one card.
hearts-refused-opening = The two of clubs leads to the first trick.
hearts-refused-follow = You must follow suit: you still have { $suit }.
hearts-refused-first-trick = No heart or queen of spades may fall on the first trick.
hearts-refused-unbroken = Hearts cannot be led until one has been played.
hearts-refused-queen = The queen of spades cannot be led until hearts are broken.

## What happened

hearts-passed = You passed { $cards } to { $who }.
hearts-received = { $who } passed you { $cards }.
hearts-played = { $who } played the { $card }.
hearts-broken = Hearts are broken.
hearts-won = { $who } took the trick{ $points ->
    [0] .
    [1] {" "}and 1 point.
   *[other] {" "}and { $points } points.
}
hearts-moon = { $who } shot the moon!
hearts-no-points-left = No points are left, so the deal ends here.

hearts-table-play = { $who } { $card }
hearts-table-trick = This trick: { $plays }.
hearts-table-last = Last trick: { $plays }.
hearts-table-points = Points this deal: { $points }.
hearts-table-unbroken = Hearts are not broken.
hearts-table-queen = The queen of spades has not been played.
hearts-table-hold = This deal has no pass.
hearts-result-took = { $who } took the { $card }.
hearts-result-moon-add = { $who } shot the moon: 26 points to everyone else.
hearts-result-moon-subtract = { $who } shot the moon, for 26 points off.
hearts-result-tie = The lowest totals are tied, so play goes on.

## Reviews

hearts-expected = Expected lead

## The table

hearts-trick-number = trick { $trick }
hearts-passing = { $direction ->
    [left] pass left
    [right] pass right
    [across] pass across
   *[hold] no pass
}
hearts-to-target = to { $target }
hearts-flag-broken = ♥ broken
hearts-flag-out = { $card } still out
hearts-total = total { $total }
hearts-this-deal = { $points } this deal
hearts-axis = trick
hearts-void = no { $suits }
hearts-led = led
hearts-last-trick = Last trick
hearts-took = { $who } took { $points ->
    [0] it
   *[other] { $points }
}
hearts-unseen = Still out
hearts-you-passed = You passed
hearts-new = new
hearts-marked = { $count ->
    [3] Press Enter to pass them.
   *[other] { $count } of 3 marked.
}
hearts-button-pass = Pass to { $who }
hearts-nothing-taken = took none
hearts-key-next = next playable
hearts-key-mark = mark
hearts-key-pass = pass
hearts-key-play = play

## Statistics and options

hearts-feat-moons = Moons shot
hearts-feat-queens = Queens taken
hearts-feat-clean = Clean deals

hearts-option-target = Match to
hearts-option-target-help = When someone reaches { $value } points, the lowest total wins.
hearts-option-ties = A tie for lowest
hearts-option-ties-play_on = Play on
hearts-option-ties-share = Share the win
hearts-option-ties-help = { $value ->
    [play_on] The match goes on until one player alone is lowest.
   *[share] The match ends, and all who are lowest win.
}
hearts-option-passing = Passing
hearts-option-passing-cycle = Full cycle
hearts-option-passing-no_hold = No hold
hearts-option-passing-left = Always left
hearts-option-passing-none = None
hearts-option-passing-help = { $value ->
    [cycle] Left, right, across, then a deal with no pass.
    [no_hold] Left, right, across, and round again.
    [left] Three cards go to the left in every deal.
   *[none] Everyone plays the cards that they were dealt.
}
hearts-option-first_trick_points = Points on first trick
hearts-option-first_trick_points-help = { $value ->
    [true] A player with no clubs may throw any card on the first trick.
   *[false] No heart or queen of spades may fall on the first trick.
}
hearts-option-queen_breaks_hearts = Queen breaks hearts
hearts-option-queen_breaks_hearts-help = { $value ->
    [true] Once the Q♠ has been played, hearts may be led.
   *[false] Only a heart breaks hearts.
}
hearts-option-heart_lead = Leading hearts
hearts-option-heart_lead-broken = Once broken
hearts-option-heart_lead-spare_queen = Spare the queen
hearts-option-heart_lead-any = Any time
hearts-option-heart_lead-with_queen = Queen waits too
hearts-option-heart_lead-help = { $value ->
    [broken] Not until one has been played, unless you hold nothing else.
    [spare_queen] Once broken; or with only hearts and the Q♠ left, any of them.
    [any] Hearts need no breaking.
   *[with_queen] Neither hearts nor the Q♠ until hearts are broken.
}
hearts-option-moon = Shooting the moon
hearts-option-moon-add = Others +26
hearts-option-moon-subtract = Shooter −26
hearts-option-moon-safe = Safe
hearts-option-moon-help = { $value ->
    [add] Winning every heart and the Q♠ gives each other player 26.
    [subtract] Winning every heart and the Q♠ takes 26 off your own total.
   *[safe] The others get 26, unless that would lose you the match: then you drop 26.
}
hearts-option-jack_of_diamonds = Jack of diamonds
hearts-option-jack_of_diamonds-help = { $value ->
    [true] Whoever wins the J♦ scores −10.
   *[false] The J♦ is an ordinary card.
}
