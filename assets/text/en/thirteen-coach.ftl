# The coach. In a fact, $a is the value for the move that is $made, and $b for the $best.

thirteen-outcome-front = Front
thirteen-outcome-middle = Middle
thirteen-outcome-back = Back
thirteen-outcome-swept = Swept
thirteen-mention-special = declaring
thirteen-also-falls = ; the { $row } falls too, from { $a } to { $b }
thirteen-mention-split = this split
thirteen-foul-rows = the { $row } beats the { $behind }

thirteen-leak-foul = Fouling
thirteen-fact-foul = { $cause }, which is a foul and loses every row: { $a } points against each opponent, where the best split makes { $b }
thirteen-lesson-foul = The back must be at least as strong as the middle, and the middle as the front. Check that last, every time, and above all when two rows are of one kind.

thirteen-leak-declare = Missing a special hand
thirteen-fact-declare = declaring { $special } makes { $b } points against each opponent, and the split only { $a }
thirteen-lesson-declare = Look for a special hand before you split. It wins from every ordinary hand without a comparison.

thirteen-leak-play_on = Declaring a hand that is better split
thirteen-fact-play_on = the best split makes { $b } points against each opponent, and declaring { $special } only { $a }
thirteen-lesson-play_on = A small special hand pays a fixed amount. Three strong rows, with their sweeps and bonuses, can pay more.

thirteen-leak-bonus = Missing a row's bonus
thirteen-fact-bonus = { $to } earns a bonus in the { $row }: bonuses come to { $b } points on average, against { $a }
thirteen-lesson-bonus = Trips in front, a full house in the middle, and quads or a straight flush earn extra when they win. One such row can be worth weakening another.

thirteen-leak-swept = Risking a sweep
thirteen-fact-swept = you lose all three rows { $b } of the time, against { $a }
thirteen-lesson-swept = Losing all three rows costs extra. With a weak hand, make one row that is likely to win, and not three that are fair.

thirteen-leak-break_full_house = Keeping a full house
thirteen-fact-break_full_house = break the full house: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-break_full_house = The pair in a full house adds little, since trips or a flush often win the row anyway, while a pair in front wins most fronts. With two sets of three, or no other pair, break the full house.

thirteen-leak-keep_full_house = Breaking a full house
thirteen-fact-keep_full_house = make the full house: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-keep_full_house = Trips alone lose most backs, and a full house wins most. When you have a pair to spare, give the trips your lowest one and keep the high pairs for the other rows.

thirteen-leak-pairs_over_run = A straight or flush that costs pairs
thirteen-fact-pairs_over_run = give up the { $flush ->
    [fewer] flush
   *[other] straight
}, and use its cards elsewhere: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-pairs_over_run = A straight or flush is not free if it takes cards from your pairs. A low one still loses many backs, while a pair in front or two pair in the middle wins often. Count all three rows.

thirteen-leak-run_over_pairs = Missing a straight or flush
thirteen-fact-run_over_pairs = make the { $flush ->
    [more] flush
   *[other] straight
}: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-run_over_pairs = Pairs seldom win the back, and a straight or flush wins most middles. Look for every one in the hand before you settle for pairs. It is often worth breaking a low pair.

thirteen-leak-straight_or_flush = Straight or flush
thirteen-fact-straight_or_flush = { $flush ->
    [more] play the flush, not the straight
   *[other] play the straight, not the flush
}: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-straight_or_flush = When the same cards can make a straight or a flush, the stronger of the two is not always right. Take the one that leaves pairs and high cards for the other rows.

thirteen-leak-split_two_pair = Keeping two pair together
thirteen-fact-split_two_pair = split the two pair: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-split_two_pair = Any pair in front wins about half the fronts or more, and two pair in the middle gains much less over one high pair. With a strong back and two pairs left, put the lower in front.

thirteen-leak-keep_two_pair = Splitting two pair
thirteen-fact-keep_two_pair = keep the two pair together: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-keep_two_pair = Two low pairs apart may lose both rows. If you have an ace and a king for the front, keep the pairs together and win the row behind it.

thirteen-leak-front_pair = The wrong pair in front
thirteen-fact-front_pair = put the best pair that you can in front: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-front_pair = The rank of a pair matters most in front. In a full house it does not matter at all, and as the lower of two pair very little. Give those your lowest pairs.

thirteen-leak-kickers = Wasting high kickers
thirteen-fact-kickers = put the high odd cards where they count: the { $row } then wins { $b } with { $to }, against { $a } with { $from }
thirteen-lesson-kickers = Odd cards beside two pair or trips almost never decide a row. In front they decide it all the time. Give the front your highest odd cards, and bury the lowest behind.

thirteen-leak-front = A weak front
thirteen-fact-front = the { $row } wins { $b } with { $to }, against { $a } with { $from }
thirteen-price-front = the price is the { $row }: { $b } with { $to }, down from { $a } with { $from }{ $also }
thirteen-lesson-front = Each row pays the same, and the front is the cheapest to win: ace-king or any pair is a fair front. Do not leave it your three worst cards.

thirteen-leak-middle = A weak middle
thirteen-fact-middle = the { $row } wins { $b } with { $to }, against { $a } with { $from }
thirteen-price-middle = the price is the { $row }: { $b } with { $to }, down from { $a } with { $from }{ $also }
thirteen-lesson-middle = A back that already wins gains little from more. Move what it can spare to the middle, where two pair is fair and a straight is strong.

thirteen-leak-back = A weak back
thirteen-fact-back = the { $row } wins { $b } with { $to }, against { $a } with { $from }
thirteen-price-back = the price is the { $row }: { $b } with { $to }, down from { $a } with { $from }{ $also }
thirteen-lesson-back = Most backs are a flush or a full house, so a step up there can win many more. Weaken another row for it when that row hardly notices.
