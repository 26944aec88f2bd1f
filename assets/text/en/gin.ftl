gin-name = Gin Rummy
gin-blurb = Two players. Draw, meld and knock.

## Moves

gin-move-pass = pass
gin-move-take = take the discard
gin-move-draw = draw
gin-move-discard = discard { $card }
gin-move-knock = knock on { $card }
gin-move-big-gin = big gin

# What may be typed for each move, split by commas.
gin-type-draw = draw, stock, d
gin-type-take = take, t
gin-type-pass = pass, p
gin-type-knock = knock, gin, k
gin-type-big-gin = big gin, biggin
gin-type-discard = discard

gin-prompt-offer = Take the { $card }, or pass?
gin-prompt-draw = Draw from the stock, or take the { $card }?
gin-prompt-discard = Discard a card.
gin-prompt-big-gin = All eleven cards are melded: you may declare big gin.
gin-must-draw-passed = Both players passed, so you must draw from the stock.
gin-must-draw-takes = After ten takes in a row you must draw from the stock.
gin-hint-offer = Type take or pass.
gin-hint-draw = Type draw or take.
gin-hint-must-draw = Type draw.
gin-hint-big-gin = Type big gin.
gin-hint-knock = Type a card; or knock { $card }, which keeps { $deadwood } deadwood.

gin-refused-offer = First take the upcard or pass it.
gin-refused-draw-first = First draw from the stock or take the discard.
gin-refused-drawn = You have your card for this turn. Now discard one.
gin-refused-just-taken = You just took the { $card }, so it cannot go back this turn.
gin-refused-deadwood = That leaves { $deadwood } deadwood, and a knock needs { $limit ->
    [0] none
   *[other] { $limit } or less
}.
gin-refused-no-big-gin = These rules have no big gin.
gin-refused-not-melded = Big gin needs all eleven cards melded.

## What happened

gin-passed = { $who } passed.
gin-took = { $who } took the { $card }.
gin-drew = { $who } drew.
gin-drew-card = { $who } drew the { $card }.
gin-discarded = { $who } discarded the { $card }.
gin-knocked = { $who } knocked on the { $card }.
gin-won-knock = { $who } won the deal for { $points }.
gin-won-undercut = Undercut! { $who } won the deal for { $points }.
gin-won-gin = Gin! { $who } won the deal for { $points }.
gin-won-big-gin = Big gin! { $who } won the deal for { $points }.
gin-dead = The stock is down to two cards: the deal is dead, and nobody scores.

gin-spread-run = Run: { $cards }.
gin-spread-set = Set: { $cards }.
gin-spread-deadwood = { $deadwood ->
    [0] No deadwood.
   *[other] Deadwood { $deadwood }: { $cards }.
}
gin-table-stock = The stock has { $stock } cards. The knock limit is { $limit }.
gin-table-doubled = This deal counts double.
gin-table-upcard = The top discard is the { $card }.
gin-table-took = { $who } took and still holds: { $cards }.
gin-shows = { $who } showed: { $cards }
gin-laid-off = { $who } laid off: { $cards }.
gin-sum-knock = Deadwood { $lost } − { $won } = { $points }
gin-sum-undercut = Deadwood { $lost } − { $won } + undercut bonus { $bonus } = { $points }
gin-sum-gin = Deadwood { $lost } + gin bonus { $bonus } = { $points }
gin-sum-doubled = { $sum }, doubled for a spade = { $points }
gin-bonuses = { $who }: { $points }{ $game ->
    [0] {""}
    [200] {" "}+ { $game } for a shutout
   *[other] {" "}+ { $game } for the win
} + { $lines } for { $won } { $won ->
    [one] deal
   *[other] deals
} won = { $total }
gin-solve-count = A Gin Rummy hand has 10 or 11 cards, but { $got } { $got ->
    [one] was
   *[other] were
} given.
gin-solve-discard = Discard { $card }.

## Reviews

gin-expected = Expected lead

## The table

gin-to-target = to { $target }
gin-limit = { $limit ->
    [0] gin only
   *[other] knock at { $limit } or less
}
gin-doubled = double points
gin-stock = Stock { $stock }
gin-pile = Discard
gin-dealer = dealer
gin-holds = took
gin-run = run
gin-set = set
gin-deadwood = deadwood { $deadwood }
gin-lay-offs = laid off
gin-knocker = knocked
gin-went-gin = gin
gin-went-big-gin = big gin
gin-undercutter = undercut
gin-dead-short = A dead deal: nobody scores.
gin-would-keep = { $deadwood ->
    [0] No deadwood left
   *[other] leaves { $deadwood } deadwood
}
gin-without = Without the { $card } your deadwood is { $deadwood }.
gin-without-knock = Without the { $card } your deadwood is { $deadwood }: you will be offered the knock.
gin-without-gin = Without the { $card } you have gin.
gin-would-meld = The { $card } would meld.
gin-ask-knock = Discarding the { $card } leaves { $deadwood } deadwood. Knock?
gin-ask-gin = Discarding the { $card } leaves no deadwood. Go gin?
gin-button-pass = Pass
gin-button-knock = Knock
gin-button-gin = Gin
gin-button-big-gin = Big gin
gin-button-play-on = Play on
gin-button-back = Another card
gin-key-next = least deadwood
gin-key-draw = draw
gin-key-take = take
gin-key-pass = pass
gin-key-discard = discard

## Statistics and options

gin-feat-gins = Gins
gin-feat-undercuts = Undercuts
gin-feat-knocks = Knocks won

gin-option-target = Match to
gin-option-target-help = The first to reach { $value } wins the match.
gin-option-knock_limit = Knock limit
gin-option-knock_limit-help = The most deadwood that may knock. At 0, only gin ends a deal.
gin-option-oklahoma = Oklahoma
gin-option-oklahoma-off = Off
gin-option-oklahoma-on = On
gin-option-oklahoma-spades = Spades double
gin-option-oklahoma-help = { $value ->
    [off] The knock limit is the same in every deal.
    [on] The first upcard sets the deal's knock limit; an ace means gin only.
   *[spades] The first upcard sets the knock limit, and a spade doubles the deal.
}
gin-option-gin_bonus = Gin bonus
gin-option-gin_bonus-help = For knocking with no deadwood. Older books give 20.
gin-option-big_gin_bonus = Big gin bonus
gin-option-big_gin_bonus-help = For melding all eleven cards. At 0, there is no big gin.
gin-option-undercut_bonus = Undercut bonus
gin-option-undercut_bonus-help = For beating the knocker's deadwood. Older books give 10.
gin-option-undercut_on_tie = A tie undercuts
gin-option-undercut_on_tie-help = { $value ->
    [true] With equal deadwood, the defender wins the undercut bonus.
   *[false] With equal deadwood, the knocker wins the deal for no points.
}
gin-option-end_bonuses = End bonuses
gin-option-end_bonuses-help = { $value ->
    [true] At the end: 100 for the win, 200 for a shutout, and 25 for each deal won.
   *[false] The totals stand as they are.
}
gin-option-next_dealer = Next dealer
gin-option-next_dealer-alternate = Alternates
gin-option-next_dealer-winner = The winner
gin-option-next_dealer-loser = The loser
gin-option-next_dealer-help = Who deals next. The other player has the first chance at the upcard.
