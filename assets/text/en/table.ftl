## Cards and lists

suit = { $suit ->
    [c] clubs
    [d] diamonds
    [h] hearts
   *[s] spades
}
rank-spoken = { $rank ->
    [J] jack
    [Q] queen
    [K] king
    [A] ace
   *[number] { $rank }
}
card-spoken = { $rank } of { $suit }
suit-holding = { $suit } { $ranks }.
# Two cells wide, for the corner of a card.
joker-index = JK
# Words that a line never breaks within. English has spaces for that.
unbroken-terms = {""}
list-separator = {", "}
name-separator = {" and "}
sentence-separator = {" "}

## Players

you = You
you-object = you
seat-number = seat { $seat }
names-easy = Pip, Tilly, Bo, Dot, Ned, Milo, Bea, Sunny
names-medium = Mabel, Otto, Rosa, Finn, Nora, Gus, Edie, Theo
names-hard = Vera, Hugo, Iris, Saul, Greta, Rex, Mina, Cole
names-expert = Ada, Lin, Max, Noor, Kai, Yuri, Zara, Omar
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-mixed = Mixed
level-assisted = Assisted
named-total = { $who } { $points }

## Any match

your-hand = Your hand. { $cards }
hint-card = Type a card, such as { $card }.
refused-deal-over = The deal is over.
refused-not-your-turn = It is not your turn.
refused-only-in-practice = A move can be tried out only in practice.
refused-not-certain = The rest of the deal is not certain yet.
refused-not-held = You do not hold the { $card }.
advice-mix = Mix: { $moves }
advice-share = { $choice } ({ $percent }%)
advice-as-good = { $choice }: about as good
advice-costs = { $choice }: { $points } worse
now-assisted = This match now counts as assisted.
seen-before = You have seen these deals before, so this match counts as assisted.
now-assisted-short = Now assisted.
undone = Taken back: { $choice }.
nothing-to-undo = You have no move to take back in this deal.
deal-points = This deal: { $points }.
deal-amount = { $unit ->
   *[points] { $points }
}
deal-verdict = { $sign ->
    [won] You win { $points } this deal.
    [lost] You lose { $points } this deal.
   *[even] You come out even.
}
match-won = You win the match!
match-shared = You share the win with { $who }!
match-lost = { $who } won the match.
match-knocked-out = You are out of the tournament.
match-resigned = You resigned.
match-deserted = The host has resigned, which ends the match.
match-unplayed = You left before your first move. The match does not count.
confirm-quit = Quit? The match is saved. To play a queen, type / first.
confirm-resign = Resign? The match counts as a loss.
confirm-resign-stake = Resign? The match counts as a loss, and the { $chips } that you have bet are gone.
confirm-resign-unplayed = Resign? You have made no move, so the match does not count.
confirm-level = Your saved match is at { $saved }. Abandon it and start one at { $wished }?

## Line mode

plain-new = { $game }: a new match against { $who }, level { $level }. Type help for the commands.
plain-resumed = { $game }: your match against { $who } goes on, level { $level }. Type help for the commands.
plain-deal = Deal { $deal }.
plain-score = Score: { $totals }.
plain-next-deal = Press Enter for the next deal.
plain-next-match = Press Enter for a new match, or type report or quit.
plain-finish = Type finish to end the deal.
plain-advice = Advice: { $choice }. { $reason } Press Enter to accept.
plain-advice-mix = Advice: { $choice }. { $reason } { $mix }. Press Enter to accept.
plain-no-advice = There is nothing to decide now.
plain-no-review = A deal is reviewed once it is over.
plain-yes-or-no = Type yes or no.
plain-example = { $cards }: { $caption }.
plain-goodbye = Goodbye.
plain-too-long = That line is longer than { $bytes } bytes, and is ignored.
plain-help =
    Type a move, or one of these words.
    advice: the best move and why; an empty line then plays it.
    lesson: the principle behind what the coach has just said.
    working: every move with its cost, and the hidden cards as the coach sees them; it counts as advice.
    chart: in Hold'em, your range and your rivals', which counts as advice.
    undo: take back your last move.
    finish: in Hearts, end the deal when the rest of the tricks are yours.
    hand, table, score: hear them again.
    rules: how the game is played.
    review: after a deal, hear what the coach makes of it.
    report: your rating in this match, its costliest decisions, and the cards' part in it.
    resign: give up the match.
    quit: save and leave.

# What may be typed for each command, split by commas.
plain-type-help = help, h, ?
plain-type-advice = advice, hint, a
plain-type-undo = undo, u
plain-type-finish = finish, claim
plain-type-hand = hand
plain-type-table = table
plain-type-score = score
plain-type-rules = rules
plain-type-review = review, r
plain-type-resign = resign
plain-type-quit = quit, exit, q
plain-type-yes = yes, y

## Options

flag-on = On
flag-off = Off
option-language = Language
option-language-auto = System
option-language-en = English
option-language-zh = 中文
option-language-help = { $value ->
    [auto] Chinese if your system is set to it, and otherwise English.
   *[other] The language of every screen and command.
}
option-level = Level
option-level-easy = { level-easy }
option-level-medium = { level-medium }
option-level-hard = { level-hard }
option-level-expert = { level-expert }
option-level-mixed = { level-mixed }
option-level-help = { $value ->
    [easy] A beginner, who makes plausible moves and simple mistakes.
    [medium] A careful casual player.
    [hard] A club player, who counts cards and reads the table.
    [expert] The strongest, who plays as the coach does.
   *[mixed] Each opponent plays at the level beside their name.
}
option-pace = Pace
option-pace-slow = Slow
option-pace-normal = Normal
option-pace-fast = Fast
option-pace-instant = Instant
option-pace-help = { $value ->
    [slow] A second for each opponent's move.
    [normal] Half a second for each opponent's move.
    [fast] Just long enough to see each move.
   *[instant] No pauses at all.
}
option-play_forced_moves = Play forced moves
option-play_forced_moves-help = { $value ->
    [true] When you have only one move, it plays itself.
   *[false] You make every move, even when there is only one.
}
option-auto_pass = Pass by itself
option-auto_pass-help = { $value ->
    [true] In Dou Dizhu you pass at once when nothing beats the table.
   *[false] In Dou Dizhu you make every pass yourself.
}
option-card_counter = Card counter
option-card_counter-help = { $value ->
    [true] Dou Dizhu counts the cards that you have not yet seen.
   *[false] In Dou Dizhu you keep count yourself.
}
option-big_blinds = Stacks in big blinds
option-big_blinds-help = { $value ->
    [true] Hold'em shows stacks, bets and the pot in big blinds. You still choose a bet in chips.
   *[false] Hold'em shows stacks, bets and the pot in chips.
}
option-theme = Theme
option-theme-named = { $name ->
    [felt] Felt
    [light] Light
    [contrast] High contrast
    [discreet] Discreet
   *[own] { $name }
}
option-theme-help = { $value ->
    [felt] Cards on green felt. Add your own themes under themes/ in the config directory.
    [light] Dark text on a pale table.
    [contrast] White and yellow on black.
    [discreet] No colour and no pictures: from across the room it is ordinary text.
   *[own] A theme of your own, from themes/ in the config directory.
}
option-four_colours = Four-colour deck
option-four_colours-help = { $value ->
    [true] Clubs are green and diamonds blue.
   *[false] The suits are red and black.
}
option-ascii = ASCII only
option-ascii-help = { $value ->
    [true] Suits are the letters c, d, h and s, and lines are plain signs.
   *[false] Turn it on if your terminal draws suits or lines too wide.
}
option-motion = Moving cards
option-motion-help = { $value ->
    [true] Cards glide when they are dealt, played and gathered.
   *[false] Cards are in their place at once.
}
option-mouse = Mouse
option-mouse-help = { $value ->
    [true] Cards, piles and choices can be clicked.
   *[false] The mouse is left to the terminal, for selecting text.
}

## Statistics

stats-none = Nothing played yet.
stats-matches = Matches
stats-wins = Wins
stats-win-rate = Win rate
stats-streak = Streak
stats-best-streak = Best streak
stats-deals = Deals
stats-points = Points a deal
stats-points-each = Points an opponent
stats-big-blinds = Big blinds per 100
stats-margin = {"  "}margin, at 95%
stats-abandoned = Abandoned matches: { $count }
stats-won = W
stats-lost = L
stats-recent-line = Recent matches, oldest first: { $results }
