# The coach. In a fact, $a is the value for the move that is $made, and $b for the $best.

gin-outcome-win = Win
gin-outcome-gin = Gin
gin-outcome-undercut = Undercut
gin-mention-pass = passing
gin-mention-draw = drawing
gin-mention-take = taking the { $card }
gin-mention-discard = throwing the { $card }
gin-mention-knock = knocking on the { $card }
gin-recap = Dead: { $cards }
gin-grid-title = The chance that { $who } holds a card
gin-grid-legend = ● yours  ■ taken  · dead
gin-grid-yours = yours
gin-grid-taken = taken
gin-grid-dead = dead
gin-grid-collects = { $who } is likely collecting { $cards }.
gin-grid-wants = Of yours, { $who } could meld { $cards }.
gin-grid-deadwood = { $who } has about { $deadwood } deadwood.

gin-leak-match_score = Ignoring the score
gin-fact-match_score = at { $own } to { $other } the score comes first: you win the game { $a } of the time after { $made }, and { $b } after { $best }
gin-lesson-match_score = Near the target, play for the game and not for the deal. If a plain knock takes you out, knock at once. If you are far behind, a few points change nothing: play on for gin or an undercut, and keep your deadwood low so that one loss does not end it.

gin-leak-meld = Breaking a meld
gin-fact-meld = { $made } breaks up your meld{ $cards ->
    [none] {""}
   *[other] {" "}with { $cards }
}: { $a } cards stay melded, against { $b }
gin-lesson-meld = A meld counts nothing against you, and takes several turns to build. Discard from your deadwood. Break a meld only when its cards make two better ones.

gin-leak-feeds = Feeding the opponent
gin-fact-feeds = { $made } feeds { $who }{ $cards ->
    [none] {""}
   *[other] , who took { $cards }
}: it melds there { $a } of the time, and the { $card } { $b }{ $shunned ->
    [none] {""}
   *[other] , as they let { $shunned } go
}
gin-price-feeds = that is worth a riskier card: the { $card } melds for { $who } { $b } of the time, against { $a }
gin-lesson-feeds = What your opponent takes shows what they collect: hold back the same rank, and the near cards of that suit. A card is safe when its partners are dead or in your hand, or when they have thrown its rank. One card fed can cost more than ten points of deadwood.

gin-leak-dead_draw = Waiting for dead cards
gin-fact-dead_draw = { $made } keeps the { $card } for a draw that is dead: { $cards } can no longer come
gin-lesson-dead_draw = Two cards that look like the start of a meld are only deadwood once the cards that they need are in the discards or in your opponent's hand. Check the pile before you keep a draw.

gin-leak-gin_outs = Few ways to gin
gin-fact-gin_outs = { $best } leaves { $b } { $b ->
    [one] card
   *[other] cards
} to go gin on ({ $cards }), and { $made } { $a ->
    [0] none
   *[other] { $a }
}
gin-lesson-gin_outs = Close to gin, count the unseen cards that finish the hand. Three melds and one loose card go gin on any card that lengthens a meld, and a run has two open ends where a set has one.

gin-leak-outs = Giving up a draw
gin-fact-outs = { $made } gives up your draw to { $cards }: { $a ->
    [0] no unseen card melds
    [1] 1 unseen card melds
   *[other] { $a } unseen cards meld
} after it, against { $b }
gin-price-outs = that is worth { $gap } fewer { $gap ->
    [one] out
   *[other] outs
}
gin-lesson-outs = Early in a deal, count your outs: the unseen cards that make a meld. A pair or two cards in sequence has two, and a card that does both jobs has four. Throw a card with no partner first, even a lower one.

gin-leak-high_cards = Keeping high cards late
gin-fact-high_cards = { $who } has had { $turns } turns and may knock soon, and { $made } leaves you holding { $cards } unmelded
gin-lesson-high_cards = High pairs are worth keeping for the first few turns, since players throw high cards early. After five or six turns a knock can come at any time, and each one then costs you its face value. Let them go.

gin-leak-deadwood = Keeping too much deadwood
gin-fact-deadwood = { $made } leaves { $a } deadwood, and { $best } only { $b }
gin-price-deadwood = that is worth { $gap } more deadwood
gin-lesson-deadwood = Between two cards that do the same for your hand, throw the higher. Low deadwood lets you knock sooner, loses less to a knock, and may undercut it.

gin-leak-live_outs = Waiting for the opponent's cards
gin-fact-live_outs = after { $made }, { $who } likely holds more of the cards that you wait for: about { $a } are in the stock, against { $b }
gin-lesson-live_outs = An out helps only if it is in the stock. Cards near what your opponent has taken, and low cards late in the deal, are often in their hand. Of two draws, keep the one that they have shown no interest in.

gin-leak-card_outs = Throwing the card with a future
gin-fact-card_outs = the { $own_card } has more to hope for: { $cards } would meld it, and { $a ->
    [0] no unseen card melds
    [1] 1 unseen card melds
   *[other] { $a } unseen cards meld
} the { $card }
gin-lesson-card_outs = Ask of each loose card which draws would meld it without robbing a meld that you have. A card one gap away from a run counts, and so does one that can borrow the end of a long run. Throw the card with the fewest.

gin-leak-neighbours = Keeping lone cards
gin-fact-neighbours = the { $own_card } connects better: { $b } unseen cards would pair up with it, and { $a } with the { $card }
gin-lesson-neighbours = Middle cards fit into more runs than kings and aces do, and a card whose neighbours are dead fits into none. Among lone cards, keep the one with the most live neighbours.

gin-leak-idle_take = Taking a card that does not meld
gin-fact-idle_take = the { $card } adds nothing to your melds and shows { $who } a card of yours, while one from the stock melds { $b } of the time
gin-lesson-idle_take = Take the upcard when it makes or lengthens a meld, or brings a knock near. Otherwise, after the first turn, it is nearly always better to draw: the stock may give you a meld, and tells your opponent nothing.

gin-leak-missed_take = Passing up a meld
gin-fact-missed_take = the { $card } melds at once with your { $cards }, while a card from the stock melds only { $a } of the time
gin-lesson-missed_take = A sure meld beats a hope. Before you draw, try the upcard with every pair, run and set in your hand.

gin-leak-free_turn = Passing up the first turn
gin-fact-free_turn = the first upcard is a free turn, to swap your worst card for the { $card }: pass, and { $who } { $a_percent ->
    [100] plays first
   *[other] takes it and plays first { $a } of the time
}
gin-lesson-free_turn = The first upcard is the exception to drawing. A dealer who passes it gets no draw in its place, and the other player who passes offers it to the dealer. So take it for less than a meld: a new draw, or a low card for a high one.

gin-leak-take_outs = A pick-up that costs your draws
gin-fact-take_outs = { $cards ->
    [none] count your outs after the discard
   *[other] the { $card } connects with your { $cards }
}: { $best } leaves about { $b } cards that would meld, and { $made } leaves { $a }
gin-lesson-take_outs = Look one step ahead: a pick-up forces a discard. A fourth card for a meld gains little if you must break a draw to keep it, and a card that joins two loose ones can be worth taking before it melds.

gin-leak-take_deadwood = A pick-up that gains little
gin-fact-take_deadwood = once you have discarded, { $best } leaves about { $b } deadwood, and { $made } leaves { $a }
gin-lesson-take_deadwood = A card from the stock counts six or seven on average. When most of your hand is melded, a low upcard in place of a high card brings the knock nearer than a draw does. Early on, a meld matters more.

gin-leak-take_feeds = A pick-up that forces a bad discard
gin-fact-take_feeds = after { $made } your next discard melds for { $who } { $a } of the time, and after { $best } { $b }
gin-lesson-take_feeds = Before you pick up, know what you will throw. If every spare card is dangerous, the stock may bring a safe one.

gin-leak-undercut = Knocking into an undercut
gin-fact-undercut = with { $deadwood } deadwood after { $turns } turns, a knock is undercut { $a } of the time; { $best } cuts that to { $b }
gin-lesson-undercut = The longer a deal runs, the lower your opponent's deadwood, and they lay off on your melds too. Knock freely in the first few turns. From the middle of the stock on, knock only with very little.

gin-leak-early_knock = Knocking too soon
gin-fact-early_knock = a knock gives up the bonus: after { $best } you go gin or undercut { $who } { $b } of the time{ $outs ->
    [0] {""}
    [1] , with 1 card for gin
   *[other] , with { $outs } cards for gin
}
gin-lesson-early_knock = With three melds and one low card you have little to fear: if your opponent knocks, you undercut. If live cards would give you gin, the bonus is worth more than a small knock now.

gin-leak-late_knock = Knocking too late
gin-fact-late_knock = { $made } gives { $who } time: you lose the deal { $a } of the time, and { $b } by { $best }
gin-price-late_knock = the bonus pays for the risk: by waiting you lose the deal { $b } of the time, against { $a }
gin-lesson-late_knock = Early on, your opponent still holds much deadwood, and each turn lets them shed some or go out first. Knock unless you have several live cards for gin and little deadwood yourself.
