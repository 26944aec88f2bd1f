
## The daily deals

daily-title = Daily deals
daily-of = daily deals of { $day }
daily-blurb = The same deals for everyone. Your score is what you make more than Expert does with your cards.
daily-home = { $count ->
    [0] done for today
   *[other] { $count } waiting today
}{ $streak ->
    [0] {""}
   *[other] {" "}· streak { $streak }
}
daily-score = { $points } { $unit ->
    [big_blinds] big blinds
   *[points] points
} against Expert{ $assisted ->
    [1] {" "}(assisted)
   *[other] {""}
}
daily-shared-title = cardroom daily · { $game } · { $day }
daily-shared-foot = Streak { $streak } · bots v{ $bots }
daily-gain = Gain
daily-begun = at deal { $deal } of { $deals }
daily-waiting = { $deals } deals
daily-streak = Streak: { $streak } { $streak ->
    [one] day
   *[other] days
}, best { $best }
daily-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
daily-weekdays = Mo Tu We Th Fr Sa Su
daily-played-on = { $count ->
    [0] No day of { $month } is played yet
   *[other] Played in { $month }: { $days }
}.
daily-unfinished = The { $game } deals of { $day } are unfinished: { $command }
daily-plain-new = { $game }: the { $deals } daily deals of { $day }, against { $who }. Type help for the commands.
daily-no-resigning = The daily deals cannot be given up. Type quit, and they wait for you.
daily-done = That is the day's result. Only the first attempt counts.
daily-share-hint = To print it for a friend: { $command }
daily-no-terminal = The screens need a terminal. To play in lines of text, run: cardroom daily GAME --plain
key-day = day
key-calendar = calendar
key-month = month
