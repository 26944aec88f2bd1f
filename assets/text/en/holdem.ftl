holdem-name = Texas Hold'em
holdem-blurb = Two to nine players. Poker for play chips.

## Moves

# What may be typed for each move, split by commas. "stay" is a check or a call, whichever is open.
holdem-type-fold = fold, f
holdem-type-check = check
holdem-type-call = call
holdem-type-stay = c
holdem-type-raise = raise to, raise, bet, b, r
holdem-type-pot = pot, bet pot, raise pot
holdem-type-all-in = all in, all-in, allin, shove

holdem-word = { $word ->
   *[fold] Fold
    [check] Check
    [call] Call
    [bet] Bet
    [raise] Raise
    [all_in] All in
    [call_all_in] All in
}
holdem-straddle = Straddle
holdem-move = { $word ->
   *[call] Call { $chips }
    [bet] Bet { $chips }
    [raise] Raise to { $chips }
    [all_in] All in { $chips }
    [call_all_in] Call { $chips }, all in
}
holdem-confirm-all-in = Go all in, with your last { $chips }?

holdem-refused-free = There is nothing to call, so check or bet.
holdem-refused-owed = You cannot check: it is { $chips } to call.
holdem-refused-nobody = Nobody could match a raise, so call or fold.
holdem-refused-not-reopened = That all-in was less than a full raise, so you can only call or fold.
holdem-refused-no-chips = You have too few chips to raise: a call puts you all in.
holdem-refused-small = The least that you can make it is { $least }.
holdem-refused-stack = You have chips to make it { $most } at most.
holdem-refused-pot = The pot limit lets you make it { $most } at most.

## Prompts

holdem-prompt-free = The pot is { $pot }. Check, or bet.
holdem-prompt-option = The pot is { $pot }. Check, or raise.
holdem-prompt-owed = { $chips } to call, to win { $pot }. Pot odds { $odds } to 1: you need { $needs }.
holdem-hint-raise = { $stay ->
    [check] Type check, or an amount from { $least } to { $most }.
   *[call] Type fold, call, or an amount from { $least } to { $most }.
}
holdem-hint-all-in = { $stay ->
    [check] Type check, or all in.
   *[call] Type fold, call, or all in.
}
holdem-hint-call = Type fold or call.

## Events

holdem-posted = { $who } posted { $post ->
   *[ante] an ante of { $chips }
    [small_blind] a small blind of { $chips }
    [big_blind] a big blind of { $chips }
    [straddle] a straddle of { $chips }
}.
holdem-acted = { $who } { $word ->
   *[fold] folded
    [check] checked
    [call] called { $chips }
    [bet] bet { $chips }
    [raise] raised to { $chips }
    [all_in] went all in for { $chips }
    [call_all_in] called { $chips }, all in
}.
holdem-bonus = The house added { $chips } to the pot.
holdem-run-again = Run a second time: { $cards }.
holdem-mucked = mucked
holdem-dealt = { $count ->
    [3] Flop
    [4] Turn
   *[5] River
}: { $cards }.
holdem-street = { $cards ->
   *[0] Pre-flop
    [3] Flop
    [4] Turn
    [5] River
}
holdem-returned = { $who } took back an uncalled { $chips }.
holdem-shown = { $who } showed { $cards }.
holdem-shown-with = { $who } showed { $cards }. { $hand }.
holdem-odds = Equity: { $shares }.
holdem-won = { $who } { $how ->
    [shared] shared
   *[alone] won
} { $pot ->
   *[only] the pot
    [main] the main pot
    [side] side pot { $side }
}{ $how ->
    [shared] , and took { $chips }
   *[alone] , { $chips }
}.
holdem-won-with = { $hand }.

## The table

holdem-hand = You hold { $cards }.
holdem-hand-makes = { $hand }.
holdem-own-chips = Your stack is { $chips }.
holdem-starting = { $high } { $low } { $suits ->
    [same] suited
   *[different] offsuit
}
holdem-kind = { $kind ->
   *[high_card] High card
    [pair] Pair
    [two_pair] Two pair
    [trips] Three of a kind
    [straight] Straight
    [flush] Flush
    [full_house] Full house
    [quads] Four of a kind
    [straight_flush] Straight flush
}
holdem-table-board = Board: { $cards }.
holdem-table-pot = Pot { $pot }. Blinds { $small } and { $big }. Button: { $who }.
holdem-table-seat = { $who }, { $position }: { $state ->
    [folded] folded, stack { $chips }
    [all_in] all in
    [betting] bet { $bet }, stack { $chips }
   *[waiting] stack { $chips }
}.
holdem-pot = { $pot ->
   *[only] Pot { $chips }
    [main] Main pot { $chips }
    [side] Side pot { $side }: { $chips }
}
holdem-pots = Main { $main } · side { $sides }
holdem-side-pots = Sides { $chips }
holdem-winner = { $who }: { $hand }.
holdem-expected = Expected big blinds
holdem-title-blinds = blinds { $small }/{ $big }
holdem-title-ante = ante { $ante }
holdem-title-tournament = tournament
# One cell wide, or two.
holdem-button = D
holdem-out = Out
holdem-in-blinds = { $count } bb
holdem-table-blinds = In big blinds: pot { $pot }; { $stacks }.
holdem-position = { $position ->
   *[utg] UTG
    [utg1] UTG+1
    [utg2] UTG+2
    [lj] LJ
    [hj] HJ
    [co] CO
    [btn] BTN
    [sb] SB
    [bb] BB
}
holdem-position-name = { $position ->
   *[utg] under the gun
    [utg1] second to act
    [utg2] third to act
    [lj] lojack
    [hj] hijack
    [co] cutoff
    [btn] button
    [sb] small blind
    [bb] big blind
}
holdem-own-position = Position: { $position }.
holdem-outs = { $outs } outs to a straight or flush
holdem-size = { $size ->
   *[least] Min
    [half] 1/2 pot
    [three_quarters] 3/4 pot
    [pot] Pot
    [all_in] All in
}
holdem-tip-choose = Press f to fold, c to call or b to raise.
holdem-tip-call = Press f to fold or c to call.
holdem-tip-raise = { $share }% of the pot, and it leaves you { $left }.
holdem-tip-stay = It leaves you { $left }.
holdem-tip-all-in = It takes all your chips, so you are asked once more.
holdem-verdict = { $sign ->
    [won] You win { $chips } this deal.
    [lost] You lose { $chips } this deal.
   *[even] You neither win nor lose.
}
holdem-broke = Out of chips: { $who }.
holdem-knocked-out = Out of the tournament: { $who }.

holdem-key-fold = fold
holdem-key-check = check
holdem-key-call = call
holdem-key-bet = bet
holdem-key-raise = raise
holdem-key-size = size
holdem-key-adjust = more, less
holdem-key-amount = amount
holdem-key-confirm = confirm

## Options

holdem-option-seats = Players
holdem-option-seats-help = How many sit at the table, you among them.
holdem-option-deals = Deals
holdem-option-deals-help = A cash game lasts { $value } deals, and whoever is furthest ahead wins. A tournament has no set length.
holdem-option-blinds_double_every = Tournament: blinds double every
holdem-option-blinds_double_every-help = With 0 it is a cash game, where empty stacks are refilled. Otherwise the last player with chips wins.
holdem-option-stack = Stack, in big blinds
holdem-option-stack-help = Everybody starts with { $value } big blinds.
holdem-option-small_blind = Small blind
holdem-option-small_blind-help = Posted by the seat after the button. It is never more than the big blind.
holdem-option-big_blind = Big blind
holdem-option-big_blind-help = Posted by the next seat. It is the least bet, too.
holdem-option-ante = Ante
holdem-option-ante-help = Chips that go into the pot before each deal, and are no part of a bet.
holdem-option-ante_by = Ante paid by
holdem-option-ante_by-all = Everybody
holdem-option-ante_by-big_blind = The big blind
holdem-option-ante_by-help = { $value ->
    [big_blind] The big blind pays one ante for the whole table, after the blind.
   *[all] Every player pays the ante, before the blinds.
}
holdem-option-straddle = Straddle
holdem-option-straddle-help = { $value ->
    [true] With three players or more, the seat after the big blind posts twice as much, and acts last before the flop.
   *[false] There is no third blind.
}
holdem-option-betting = Betting
holdem-option-betting-no_limit = No limit
holdem-option-betting-pot_limit = Pot limit
holdem-option-betting-help = { $value ->
    [pot_limit] A raise is at most the pot as it would be after a call.
   *[no_limit] You may bet all your chips at any turn.
}

## Statistics

holdem-feat-entered = Enters the pot
holdem-feat-raised = Raises pre-flop
holdem-feat-faced_raise = Chances to 3-bet
holdem-feat-three_bet = 3-bets
holdem-feat-showdown = Showdowns
holdem-feat-showdown_won = Showdowns won
holdem-by-position = By position, unassisted
holdem-key-positions = positions

## The chart

key-chart = chart
chart-title = Ranges
chart-title-own = Your range here: { $breadth }
chart-title-rival = The range that the coach gives this player: { $breadth }
chart-holder = { $who }, { $position }
chart-breadth = { $share } of all hands
chart-share = { $choice }: { $share }
chart-key-mostly = mostly held
chart-key-sometimes = sometimes held
chart-hand-mix = { $hand }. { $mix }.
chart-hand-held = { $hand } gets here { $share } as often as the likeliest hand.
chart-hand-out = { $hand } hardly ever gets here.
chart-hand-blocked = { $hand } is ruled out by the cards in sight.
chart-heading = { $holder }: { $breadth }.
chart-mostly = Mostly: { $hands }.
chart-sometimes = Sometimes: { $hands }.
chart-the-rest = That is all the rest.
chart-none = Only Hold'em has a chart.
chart-no-decision = There is no decision { $number }: this seat has { $count }.
plain-type-chart = chart, range, ranges

## The drill

spots-title = Hold'em pre-flop drill
spots-number = spot { $number }
spots-score = { $correct } of { $count } right
