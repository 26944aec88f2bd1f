trainer-name = Trainer
trainer-title = Thirteen Water trainer
trainer-blurb = Learn what each split is worth.

## Drills

trainer-drill = { $drill ->
   *[random] Random hands
    [weakest] My weakest family
    [straight_or_flush] Straight or flush
    [one_pair] One pair or none
    [two_pair] Two pair
    [three_pair] Three pair
    [four_pair] Four pair
    [five_pair] Five pair
    [trips] Trips
    [full_house] Full house
    [full_house_and_pair] Full house + pair
    [two_trips] Two trips
    [quads] Quads
}
trainer-ask-scoring = Which scoring do you play?
trainer-scoring-note = { $preset ->
    [classic] Western 1-6: 1 a row, 3 for a sweep
    [two-four] Western 2-4: 1 a row, 1 for most rows
   *[fujian] as in China: bonuses, special hands
}
train-scoring-hint = That is Western scoring. For Fujian's, with bonuses and special hands, add --preset fujian.
trainer-drills = Drill
trainer-drill-loss = you lose { $loss }
trainer-hand = hand { $number }
trainer-streak = streak { $streak }
trainer-repeat = A missed lesson
trainer-typed = Your own hand
trainer-retry = Not counted
trainer-type-hand = Enter a hand
trainer-ask-hand = Type thirteen cards.
trainer-hand-hint = Such as As Ks 10h 9d…, with or without spaces.
trainer-key-next = next hand
trainer-key-others = other splits
trainer-key-again = try again
trainer-key-drill = drill
trainer-key-hand = enter a hand
trainer-assisted = This hand now counts as assisted.

## The verdict

grade = { $grade ->
   *[best] Best
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
    [blunder] Blunder
}
trainer-best = Correct: that is the best split.
trainer-ahead = Correct: that is the best split, { $lead } points ahead of the next shape.
trainer-declared = Correct: declaring is best.
trainer-best-move = Best move
trainer-tie = Correct: within { $loss } points of the best.
trainer-missed = { $grade }: your split gives up { $loss } points a hand.
trainer-own = Your split
trainer-own-best = Your split, the best
trainer-best-split = Best split
trainer-next-split = Next best split
trainer-other = Shape { $rank } of { $count }, { $loss } worse
trainer-expected = Expected { $value } points
trainer-wins = wins { $percent }%
trainer-declares = Declare { $special }
trainer-recent = Loss on your last hands

## Line mode

train-greeting = Thirteen Water trainer, { $scoring } scoring. Type help for the commands.
train-hand = Hand { $number }. { $kind }.
train-split = { $title }: { $expected }.
train-row = { $place }: { $name }, { $wins }. { $cards }.
trainer-comes-back = Its lesson will come back in another hand.
train-go-on = Press Enter for the next hand, or type more or again.
train-no-more = There is no other shape worth having.
train-split-first = Split the hand first.
train-drills = Type drill and a number: { $drills }.
train-numbered = { $number } { $name }
train-help =
    Type a split, or one of these words.
    advice: the best split; an empty line then plays it.
    hand, suits: hear your cards by rank, or by suit.
    more: the best split of the next shape.
    lesson: the principle behind the verdict.
    again: try this hand again.
    drill: practise one family of hands.
    new, then thirteen cards: a hand of your own.
    score: your statistics.
    rules: how the game is played.
    quit: leave.

# What may be typed for each command, split by commas.
plain-type-suits = suits
plain-type-more = more, m
plain-type-again = again, retry, r
plain-type-drill = drill
plain-type-new = new

## Solving

solve-title = { $scoring } scoring, in expected points against each opponent.
solve-rank = { $rank }. { $expected }
solve-behind = { $line }, { $loss } worse
solve-strongest-back = Strongest back, then strongest middle: { $expected }
solve-given = Your split: { $expected }
solve-foul = Foul!

## Statistics

practice-fresh = New hands
practice-legend = a bar for { $length } new { $length ->
    [one] hand
   *[other] hands
}
practice-repeated = Repeats
practice-assisted = With advice
practice-hands = Hands
practice-correct = Correct
practice-loss = Loss
practice-streak = Streak { $streak }, best { $best }
practice-unsolved = Missed hands to come back: { $count }
practice-weakest = Weakest lately: { $family }
practice-by-family = Loss a hand, by family
practice-over-time = Loss a hand, over time
practice-trend = Loss a hand, oldest first, each the mean of { $length }: { $means }
