
## The rating

rating-title = Rating
rating-band = { $band ->
    [below] below { $low }
    [near] about { $low }
    [above] above { $high }
   *[between] between { $low } and { $high }
}
rating-line = { $figure }: { $band }{ $trend ->
    [rising] , and rising
    [falling] , and falling
    [steady] , with no clear change lately
   *[none] {""}
}
rating-lacking = A rating needs { $count } more { $count ->
    [one] deal
   *[other] deals
} without advice or undo
rating-grading = The rating comes once your deals are graded
rating-basis = from your last { $count } deals
rating-progress = Grading your deals: { $done } of { $all }
axis-deal = deal { $deal }
axis-order = oldest → newest
overview-wins = { $wins } won of { $matches } ({ $rate }), streak { $streak }
overview-trainer = { $hands } { $hands ->
    [one] hand
   *[other] hands
}, streak { $streak }
key-details = details
key-rating = rating

## Leaks

leak-title = Leaks: { $unit ->
    [big_blinds] big blinds
   *[points] points
} lost a deal
leak-figures = { $loss } { $unit ->
    [big_blinds] big blinds
   *[points] points
} a deal, { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}{ $trend ->
    [rising] , and rising
    [falling] , and falling
   *[steady] {""}
}
leak-trend = { $trend ->
    [rising] ▲ rising
    [falling] ▼ falling
   *[steady] {""}
}
leak-work-on = Work on: { $name }
leak-none = The coach has found no leak in unassisted play so far.
leak-drill = Drill it
leak-example = { $date }, deal { $deal }
leak-hint = For each leak's lesson, your examples and a drill, run: cardroom stats --leaks

## Drills

drill-title = Drills
drill-blurb = Find the clear best move.
drill-all = Every lesson, your leaks first
drill-mixed = drill
drill-again = a lesson that you missed
drill-step = step { $step } of { $steps }
drill-lessons = { $count } lessons
drill-unknown = { $game } has no drill "{ $concept }". It has { $values }.

## The report on a match

report-title = The coach's report
report-heading = { $game }: the coach's report on { $count } { $count ->
    [one] deal
   *[other] deals
}.
report-rating = You played at { $figure }: { $band }.
report-assisted = Assisted play is not rated.
report-no-decisions = There was nothing to decide.
report-costliest = Costliest decisions{ $is_each ->
    [1] , per opponent
   *[other] {""}
}
report-rating-loose = You played at { $figure }: too few decisions to place you among the levels.
report-slip = Deal { $deal }: { $what }
report-decisions = Your decisions
report-cards = Cards and rivals
report-result = { $game ->
    [holdem] Big blinds won
    [hearts] Your lead
   *[other] Net points
}
key-report = report
key-costliest = review a decision
plain-type-report = report
past-outcome = { $outcome ->
    [won] won
    [lost] lost
    [resigned] resigned
    [abandoned] abandoned
    [daily] daily deals
   *[none] unfinished
}
past-taken = took { $points }
