## Importing hand histories

import-done = Imported { $count } { $count ->
    [one] hand
   *[other] hands
}.
import-skipped = Skipped { $count } { $count ->
    [one] hand
   *[other] hands
}: { $cause }.
import-next = Run cardroom and choose Your own games, or run: cardroom stats --imported --grade
import-nothing = No hand could be used.
import-bad-file = Cannot import { $path }. { $cause }
import-too-large = It is larger than { $size } GiB. Split it.
import-long-line = A line is longer than { $bytes } bytes, so the file is not read from there on.
import-other-site = It is from { $site }. Only PokerStars, GGPoker and PHH files can be read.
import-archive = It is a zip archive. Unpack it, and import the folder.
import-no-hands = It holds no hand from PokerStars or GGPoker, none in PHH, and no record.
import-no-such-hand = There is no hand { $number }.
import-first-of-several = This is the file's first hand. --hand NUMBER picks another.
skip-other-game = { $game }, not no-limit or pot-limit Hold'em
skip-cause = { $cause ->
    [language] not in English; the site's client can save histories in English
    [seats] more than nine seats
    [blinds] no blinds, as in a bomb pot
    [run_outs] three run-outs
    [stacks] stacks that are not given
    [cancelled] cancelled by the site
    [cut_short] cut short
    [illegal] cards or bets that the rules do not allow
    [pot] bets that do not add up to the pot
    [hero] none of your cards; --player NAME says who you are
    [known] imported before
   *[unreadable] a line that cannot be read
}

## Imported hands

imported-title = Imported hands
imported-blurb = From PokerStars, GGPoker or PHH
imported-none = No hand is imported yet. Run: cardroom import FILE
imported-count = { $count } imported { $count ->
    [one] hand
   *[other] hands
}
imported-latest = The latest { $listed } of { $count } imported hands
imported-number = #{ $number }
imported-ungraded = Still to be graded: { $count }. Add --grade.
imported-lacking = A rating needs { $count } more { $count ->
    [one] hand
   *[other] hands
}
imported-costliest = Costliest hands: the result, and the big blinds given up
imported-hint = To go over one, run: cardroom replay --hand NUMBER

## Commands

cli-import = Store Hold'em hands from PokerStars, GGPoker or PHH files, for review
cli-import-files = Hand histories, or folders of them
cli-import-player = Your name at the table, where a file does not show whose hands they are
cli-import-records = Store nothing, and print a record a line
cli-import-examples =
    cardroom import FOLDER          # every history under it
    cardroom import FILE --records  # as records, for a program
cli-replay-hand = A hand's number: among those imported, or in a hand history
cli-review-hand = { cli-replay-hand }
cli-stats-imported = Of the hands that you have imported, costliest first
