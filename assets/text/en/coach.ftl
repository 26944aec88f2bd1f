## Judgements

coach-points = { $amount } { $unit ->
    [big_blinds] big blinds
   *[points] points
}
coach-sentence = { $text }.
coach-or = {", or "}
coach-advised = the coach's own move
coach-as-good = as good as the best
coach-in-mix = part of a sound mix of moves here
coach-within-margin = may cost { $points }, which is within the margin
coach-costs = costs { $points }
coach-why = Why
coach-better = Better
coach-own-move = Coach
coach-also = Also better: { $moves }.
why-plays-out = no one thing sets it apart from { $other }, but it comes out { $points } better
why-close = it is close, and { $other } does about as well
why-mixed = a sound player mixes it with { $other }
why-only-move = it is your only move
why-no-rival = no other move comes into question
coach-topic = { $topic ->
   *[drawing] Drawing
    [discarding] Discarding
    [knocking] Knocking
    [passing] Passing
    [bidding] Bidding
    [leading] Leading
    [following] Following
    [shedding] Discarding
    [splitting] Splitting
    [preflop] Pre-flop
    [betting] Betting
    [calling] Calling
}

## The review

review-title = review
review-axis = move
review-summary = Summary
review-costliest = Costliest decisions
review-sound = Sound decisions
review-instead = { $own }, where { $best } was better
review-staged = { $stage }: { $text }
review-flawless = None: every move was sound.
review-no-decisions = There was nothing to decide in this deal.
review-outcome = ended { $points }
review-judging = The coach is going over the deal: { $done } of { $all } decisions.
review-total = { $count ->
    [one] One decision
   *[other] { $count } decisions
}, which gave up { $points } in all.
review-total-nothing = { $count ->
    [one] One decision
   *[other] { $count } decisions
}, which gave up nothing.
review-decisions = Decisions
review-decision = decision { $number } of { $all }
review-no-mistake = There is no mistake in this deal.
review-none-yet = The coach has found no mistake so far.
review-exported = The record is in { $path }
review-heading = { $game }, from seat { $seat }.
review-line = { $number }. { $topic }, move { $at }. { $grade }. { $cost }.
review-course-line = { $what }, before each decision: { $values }. { $points ->
    [none] The result is not known.
   *[other] It ended { $points }.
}
review-no-deal = You have finished no deal yet. Play one, or name a record.
review-no-such-deal = The history lists only { $count } { $count ->
    [one] deal
   *[other] deals
}.
review-bad-file = { $path }: { $cause }
review-too-long = It is longer than { $bytes } bytes, so it is no record.
review-several = It holds more than one record. Give one line of it, or pick one of your deals with --last.
review-later = It comes from a later cardroom, in a format that this one does not know.
review-unfinished = The record stops after { $count } { $count ->
    [one] move
   *[other] moves
}, before the deal is over.
review-no-seat = There is no seat { $seat }: a record and --seat count this deal's seats from 0 to { $last }.
seat-name = Seat { $seat }

past-title = Past deals
past-blurb = Go over a deal or a match with the coach.
past-all = All
past-place = page { $number } of { $all }
past-gone = The history no longer holds this deal.

## Trying again

retry-title = try again
retry-playing-on = playing on
retry-there-is-better = There is a better move. Try again, or ask for the answer.
mistakes-title = Your mistakes
mistakes-blurb = Try them again until you get them right.
mistakes-due = { $count } to try again
mistakes-new = a mistake of yours
mistakes-repeat = missed before
mistakes-left = { $count } left
mistakes-none = You have no mistake to practise.
mistakes-how = The coach goes over each deal that you finish without advice, and keeps its mistakes for you here.
mistakes-looking = The coach is looking for mistakes in your deals…
mistakes-plain = { $game }: { $details }. Type your move, or advice, hand, table or quit.
mistakes-plain-again = There is a better move. Type another, or advice for the answer.
mistakes-plain-next = Press Enter for the next.

tutor-objects = Are you sure? { $choice } would cost about { $points }.
tutor-think-again = Think again
tutor-show-advice = Show the advice
tutor-play-anyway = Play it anyway
tutor-hint = Hint: { $name }.
tutor-plain = Type yes to play it anyway, lesson for the principle, advice for a better move, or anything else to think again.
option-tutor = Tutor
option-tutor-help = { $value ->
    [true] The coach stops you before a costly move. The match then counts as assisted.
   *[false] The coach says nothing unless you ask.
}

## The working

working-title = The coach's working
working-moves = Move
working-some-moves = Moves { $first } to { $last } of { $count }
working-cost = Cost
working-yours = yours
working-line = { $number }. { $cost }. { $outcomes }.
lesson-told = { $name }. { $lesson }
working-avoids = Avoids: { $name }
lesson-none = There is no lesson now. One comes with advice, a grade or the tutor's hint.
plain-type-working = working, moves, w
plain-type-lesson = lesson, why

key-working = working
key-lesson = lesson
key-beliefs = hidden cards
key-why = why
key-review = review
key-step = step
key-decision = decision
key-open = open
key-mistake = mistake
key-better = better
key-own-move = yours
key-retry = try again
key-play-on = play on
key-face-up = all cards
key-face-down = hide cards
key-summary = summary
key-seat = next seat
key-export = export
key-answer = answer
key-next-mistake = next
key-anyway = play it anyway
key-figures = all figures
key-charts = charts

## Skill

skill-loss = { $unit ->
    [big_blinds] Big blinds lost a move
   *[points] Points lost a decision
}
skill-legend = { $length ->
    [one] a bar a deal
   *[other] a bar for { $length } deals
}
skill-none = It comes from deals that you finish without advice or undo.
skill-ungraded = { $count } { $count ->
    [one] deal
   *[other] deals
} still to grade
skill-grade-hint = To grade them now, run: cardroom stats --grade
skill-by-topic = By kind of decision
skill-mistakes = Mistakes: { $mistakes } in { $count } { $count ->
    [one] decision
   *[other] decisions
}
skill-wins = Win rate, with its 95% interval
skill-no-match = No match finished yet.
skill-trend = From the oldest deals to the newest: { $means }
stats-win-interval = {"  "}at 95%
