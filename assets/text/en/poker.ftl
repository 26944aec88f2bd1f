## Hold'em hands

poker-hand = { $kind ->
   *[high_card] High card, { $one }
    [pair] Pair of { $one }s
    [two_pair] Two pair, { $one }s and { $other }s
    [trips] Three { $one }s
    [straight] Straight to the { $one }
    [flush] Flush to the { $one }
    [full_house] Full house, { $one }s full of { $other }s
    [quads] Four { $one }s
    [straight_flush] Straight flush to the { $one }
    [royal_flush] Royal flush
}
poker-best-five = { $name }: { $cards }
poker-solve-count = Give five to seven cards, not { $got }.
poker-no-rules = No rule changes the best five cards, so leave out --rule and --preset.
poker-range-unknown = "{ $text }" is no hand or range. Write them like AsKd, QQ+, AKs, JTs-76s, Ax, 15% or any.
poker-range-span = "{ $text }" is no span. Its ends must have the same suits, and the same top card or gap: A2s-A5s, JTs-76s, 77-TT.
poker-range-weight = "{ $text }" has no clear weight. For a quarter write AA:0.25, with a point, or AA@25.
poker-range-empty = A range has no hand in it.

## Equity

equity-hands-count = Give two to six hands, not { $got }.
equity-commas = With commas between all of them, it is not clear where a hand ends. Put commas within a range and spaces between hands: JsJd QQ+,AKs.
equity-board-count = A board has three, four or five cards, not { $got }.
equity-no-deal = These hands, the board and any dead cards cannot all be dealt: they need the same card twice.
equity-hand = Hand
equity-share = Equity
equity-win = Wins
equity-tie = Ties
equity-exact = Exact, over { $deals ->
    [one] one deal
   *[other] { $deals } deals
}.
equity-sampled = From { $deals } sampled deals: each equity is within { $margin }, at 95%.
