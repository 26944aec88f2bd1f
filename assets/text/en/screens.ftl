## Keys

key-choose = choose
key-select = select
key-change = change
key-start = start
key-back = back
key-go-on = go on
key-yes = yes
key-no = no
key-help = help
key-quit = quit
key-menu = menu
key-scroll = scroll
key-page = page
key-game = game
key-advice = advice
key-undo = undo
key-claim = finish
key-sort = sort
key-type = type
key-erase = erase
key-play = play
key-cancel = cancel
key-hurry = skip the pause
key-skip = skip to the result
key-next-deal = next deal
key-new-match = new match

## Home and new match

home-motto = A card room in the terminal
home-continue = Continue { $game }
home-saved = deal { $deal } · { $level }
home-quit = Quit
new-title = { $game }: a new match
new-rules = Rules
new-start = Deal
new-abandons = { $game ->
    [holdem] This abandons your saved match, and any chips that you bet.
   *[other] This abandons your saved match.
}
settings-title = Settings

## The table

title-deal = deal { $deal }
title-deal-of = deal { $deal } of { $deals }
advice-label = Advice
advice-line = { $choice }: { $reason }
advice-thinking = Thinking…
ending-again = Play again? Enter deals a new match.
ending-bonuses = The totals include the end bonuses.
sheet-title = Score sheet
sheet-deal = Deal
sheet-last = Last
sheet-total = Total
log-title = This deal
log-empty = Nothing has happened yet.
menu-title = Menu
menu-go-on = Go on
menu-log = This deal's log
menu-resign = Resign
menu-new-match = New match
menu-home = Home

## Help and notices

help-title = Help
help-keys = Keys
help-more-keys = h j k l work as arrows, and everything can be clicked.
notice-title = Notice
button-go-on = Go on
button-yes = Yes
button-no = No
switch-input = Switch your keyboard to English for the letter keys. Arrows and Enter work.
other-encoding = Your locale names the encoding { $encoding }, so cardroom keeps to ASCII and English. For suits and Chinese, use a UTF-8 locale, such as LANG=C.UTF-8.
too-small = The window is too small: { $width }×{ $height }. cardroom needs { $columns }×{ $rows }.

## Statistics

stats-title = Statistics
stats-all-matches = All matches
stats-won-of = { $wins } won of { $matches }
stats-abandoned-short = Abandoned: { $count }
stats-recent = Recent matches
stats-lead-chart = { $unit ->
    [big_blinds] Big blinds won in recent deals
   *[points] Your lead in recent deals
}
stats-legend = ░ assisted
