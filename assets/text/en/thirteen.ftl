thirteen-name = Thirteen Water
thirteen-blurb = Make three poker hands of 13 cards.

## Rows

thirteen-place = { $row ->
    [front] Front
    [middle] Middle
   *[back] Back
}
thirteen-row = { $row ->
    [front] front
    [middle] middle
   *[back] back
}
thirteen-kind = { $kind ->
   *[high_card] High card
    [pair] Pair
    [two_pair] Two pair
    [trips] Trips
    [straight] Straight
    [flush] Flush
    [full_house] Full house
    [quads] Quads
    [straight_flush] Straight flush
}
thirteen-row-name = { $kind ->
   *[high_card] { $rank ->
        [J] Jack
        [Q] Queen
        [K] King
        [A] Ace
       *[number] { $rank }
    } high
    [pair] Pair of { $one }s
    [two_pair] Two pair { $rank }-{ $second }
    [trips] Three { $one }s
    [straight] Straight to { $rank }
    [flush] Flush { $ranks }
    [full_house] Full house { $rank }-{ $second }
    [quads] Four { $one }s
    [straight_flush] Straight flush { $rank }
}
thirteen-row-phrase = { $kind ->
   *[high_card] { $one } high
    [pair] a pair of { $one }s
    [two_pair] { $one }s over { $other }s
    [trips] three { $one }s
    [straight] a straight to the { $one }
    [flush] a flush to the { $one }
    [full_house] a full house of { $one }s
    [quads] four { $one }s
    [straight_flush] a straight flush to the { $one }
}
thirteen-row-cards = { $place }: { $cards }
thirteen-row-separator = {"; "}
thirteen-special = { $special ->
   *[three_flushes] three flushes
    [three_straights] three straights
    [six_pairs] six pairs
    [five_pairs_and_trips] five pairs and trips
    [four_trips] four trips
    [one_colour] one colour
    [all_small] all small
    [all_big] all big
    [three_quads] three quads
    [three_straight_flushes] three straight flushes
    [twelve_royals] twelve royals
    [dragon] a dragon
    [pure_dragon] a pure dragon
}

## Moves

# Words that declare a special hand, split by commas.
thirteen-type-special = special, declare

thirteen-declare = Declare
thirteen-hand = Your hand: { $cards }.
thirteen-prompt = Split your hand: the back strongest, the front weakest.
thirteen-prompt-special = You hold { $special }: declare it for { $value } from each, or split.
thirteen-prompt-unscored = You hold { $special }, but these rules pay nothing for it. Split your hand.
thirteen-prompt-horse = Split your hand. You hold the horse, the { $card }: you win and lose double.
thirteen-hint = Type front / middle / back, such as 99K / JJ732 / QQ446. Two rows will do.
thirteen-hint-special = Or type declare.
thirteen-refused-unfinished = Place all thirteen cards first.
thirteen-refused-foul = That is a foul: your { $row } beats your { $behind }.
thirteen-refused-special = You hold no special hand that these rules know.
thirteen-confirm-foul = That is a foul: your { $row } beats your { $behind }, so you lose all three rows. Play it anyway?
thirteen-foul-cause = the { $row } beats the { $behind }

## Arranging

thirteen-key-ready = ready-made
thirteen-key-place = place
thirteen-key-lift = pick up
thirteen-key-swap = swap
thirteen-key-return = to hand
thirteen-key-row = to row
thirteen-key-keep = keep
thirteen-key-lay = lay down
thirteen-key-back = step back
thirteen-key-clear = clear
thirteen-ready = { $row ->
    [front] Ready fronts
    [middle] Ready middles
   *[back] Ready backs
}
thirteen-more = { $count } more
thirteen-button-lay = Lay down
thirteen-button-clear = Clear
thirteen-foul = Foul
thirteen-tip-start = Tab tries the ready-made rows. Space puts a card in the { $row }.
thirteen-tip-offer = Enter keeps this { $row }. Tab tries the next.
thirteen-tip-short-offer = Enter keeps this { $row }, and its odd cards come later. Tab tries the next.
thirteen-tip-held = Choose a card to swap with the { $card }, or the same one to take it back.
thirteen-tip-done = Enter lays it down. To swap two cards, choose each with Space.
thirteen-tip-declare = Enter declares { $special }. Tab goes on to the ready-made rows.
thirteen-tip-foul = Foul: your { $row } beats your { $behind }.

## The showdown

thirteen-all-ready = The cards are down.
thirteen-declared = { $who } declared { $special }, for { $value } from each lower hand.
thirteen-fouled = { $who } fouled: { $cause }, so all three rows are lost.
thirteen-turned = { $place }, best first: { $places }.
thirteen-phrase-with-ranks = { $phrase } ({ $ranks })
thirteen-holder = { $who } with { $hand }
thirteen-swept = { $who } swept { $whom }.
thirteen-home-run = { $who } swept everyone: a home run, which pays double!
thirteen-horse = { $who } held the horse, the { $card }, and so won and lost double.
thirteen-part-horse = Horse
thirteen-bonus = { $which ->
    [front3] Front trips
    [middle2] Middle full house
    [middle8] Middle quads
    [middle10] Middle straight flush
    [back4] Back quads
   *[back5] Back straight flush
}
thirteen-shown = { $who }. { $cards }.
thirteen-against = Against { $who }: { $parts }; in all { $total }.
thirteen-part-sweep = Sweep
thirteen-part-majority = Most rows
thirteen-part-home-run = Home run
thirteen-part-special = Special
thirteen-part-more = Bonus
thirteen-foul-note = ✗ Foul: the { $row } beats the { $behind }
thirteen-special-note = ★ Declares { $special }
thirteen-part-total = In all
thirteen-versus = { $who } v { $whom }
thirteen-tie = tie
thirteen-how-to-read = Every two players settle, row against row. Each entry names the winner.

## Reviews

thirteen-expected = Points an opponent

## Options

thirteen-option-preset = Scoring
thirteen-option-preset-classic = Classic
thirteen-option-preset-two-four = Two-four
thirteen-option-preset-fujian = Fujian
thirteen-option-preset-custom = Custom
thirteen-option-preset-help = { $value ->
    [classic] The Western "1-6": a point a row, and 3 more for a sweep. For the game as it is played in China, choose Fujian.
    [two-four] The Western "2-4": a point a row, and 1 more for winning most rows.
    [fujian] As it is played in China: row bonuses, doubled sweeps, home runs and special hands.
   *[custom] Your own mix of the options below. A preset sets them all.
}
thirteen-option-seats = Players
thirteen-option-seats-help = { $value } at the table. Cards left over stay hidden.
thirteen-option-deals = Deals
thirteen-option-deals-help = After deal { $value } the highest total wins.
thirteen-option-sweep = Sweep
thirteen-option-sweep-plus3 = 3 more
thirteen-option-sweep-double = Double
thirteen-option-sweep-majority = Most rows
thirteen-option-sweep-none = No bonus
thirteen-option-sweep-help = { $value ->
    [plus3] Winning all three rows against a player earns 3 more.
    [double] Winning all three rows doubles what they won, bonuses included.
    [majority] No sweep bonus, but 1 more to whoever wins more rows.
   *[none] Only the rows count.
}
thirteen-option-row_bonus = Row bonuses
thirteen-option-row_bonus-help = { $value ->
    [true] Front: trips 3. Middle: full house 2, quads 8, straight flush 10. Back: quads 4, straight flush 5.
   *[false] Every row is worth 1.
}
thirteen-option-home_run = Home run
thirteen-option-home_run-help = { $value ->
    [true] With four players, sweeping all three others pays double.
   *[false] Sweeping everyone earns nothing more.
}
thirteen-option-specials = Special hands
thirteen-option-specials-off = Off
thirteen-option-specials-basic = Basic
thirteen-option-specials-fujian = Fujian
thirteen-option-specials-help = { $value ->
    [basic] A dragon may be declared for 13; six pairs, three straights or three flushes for 3.
    [fujian] Thirteen kinds of hand may be declared, for 6 to 104.
   *[off] Every hand is split.
}
thirteen-option-wheel = A-2-3-4-5
thirteen-option-wheel-low = Lowest
thirteen-option-wheel-second = Second highest
thirteen-option-wheel-help = { $value ->
    [second] It ranks just under 10-J-Q-K-A.
   *[low] It is the lowest straight.
}
thirteen-option-horse = Horse card
thirteen-option-horse-help = { $value ->
    [off] No card doubles the stakes.
   *[card] Whoever is dealt this card wins and loses double.
}
thirteen-option-foul = A foul
thirteen-option-foul-pay = Pays
thirteen-option-foul-refuse = Is refused
thirteen-option-foul-help = { $value ->
    [refuse] A split whose rows are out of order cannot be played.
   *[pay] A split whose rows are out of order loses all three. You are asked first.
}

## Statistics

thirteen-feat-sweeps = Deals with a sweep
thirteen-feat-swept = Deals swept
thirteen-feat-home_runs = Home runs
thirteen-feat-specials = Special hands
thirteen-feat-fouls = Fouls
