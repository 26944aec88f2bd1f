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

## Reasons

hearts-expected = Expected lead
hearts-finding-queen = the queen counts against you in { $percent }% of deals like this
hearts-finding-moon = a rival shoots the moon in { $percent }% of deals like this
hearts-finding-clean = you take no point in { $percent }% of deals like this
hearts-why-pass-spade = the { $card } has { $guards ->
    [0] no low spade
    [one] only one low spade
   *[other] only { $guards } low spades
} to hide behind
hearts-why-pass-empty = it empties your { $suit }, so you can discard on them
hearts-why-pass-shorten = it leaves you one card in { $suit }, so you can soon discard
hearts-why-pass-high = it rids you of the { $card }, which could win a costly trick
hearts-why-shoot = it plays for the moon, which comes off in about { $percent }% of deals like this
hearts-why-stop-moon = only { $who } has points so far, and this stops a moon
hearts-why-jack = it wins the { $card }, for 10 points off
hearts-why-queen-under = the queen falls under the { $card }, so someone else takes her
hearts-why-highest-loser = your highest card that still loses to the { $card }
hearts-why-loser = it loses to the { $card }, and keeps your { $kept } for later
hearts-why-first-trick = the first trick is safe to win
hearts-why-last-clean = you play last and the trick has no points, so this card goes safely
hearts-why-must-win = every card that you may play wins this trick
hearts-why-take = it takes { $points } now, and saves your low card for a worse trick
hearts-why-overtaken = { $higher } unseen { $higher ->
    [one] card
   *[other] cards
} can still beat it
hearts-why-follow = with { $out } { $suit } out the others should follow suit, so it goes safely now
hearts-why-takes-lead = it wins the trick, so you choose the next lead
hearts-why-shed-queen = you cannot follow, so the queen's 13 points go elsewhere
hearts-why-shed-catcher = the queen is still out, and this card could win her
hearts-why-empties = it is the last of your { $suit }, so you can discard when they are led
hearts-why-shed-heart = it sheds a point on someone else's trick
hearts-why-shed-winner = no unseen card of its suit is higher, so later it could win a trick
hearts-why-shed = it beats { $lower } of the { $out } unseen cards of its suit, so later it could win a trick
hearts-why-smoke = a spade below the queen helps to force her out
hearts-why-sure-loser = every unseen card of its suit is higher, so it must lose
hearts-why-lead = { $higher } of the { $out } unseen cards in its suit can take the trick from you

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
