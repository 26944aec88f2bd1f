## Help

cli = A card room in the terminal. With no command it opens the home screen.
cli-heading-usage = Usage:
cli-heading-commands = Commands
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-heading-examples = Examples
cli-lang = The language, in place of the setting
cli-home = Use this config directory, or set CARDROOM_HOME
cli-help = Print help
cli-version = Print the version
cli-play = Go straight to the table, and resume the saved match if there is one
cli-play-game = One of { $values }
cli-play-new = Start a new match, and abandon the saved one
cli-play-level = One of { $values }; or one for each opponent, split by commas
cli-play-seed = Start a new match with the deals of this seed
cli-play-pace = One of { $values }
cli-play-plain = Play in lines of text, for screen readers and pipes
cli-train = Practise Thirteen Water splits, Hold'em's first round, or your own mistakes
cli-train-seed = Deal the hands of this seed
cli-train-hand = Begin with these thirteen cards
cli-train-drill = One of { $values }
cli-train-preset = Score by one of { $values }, in place of your settings
cli-train-rule = { cli-arena-rule }
cli-train-plain = Train in lines of text, for screen readers and pipes
cli-train-mistakes = Practise your own mistakes, of one game or of all: { $values }
cli-train-preflop = Practise the first round of Hold'em, with the seats and stacks of your settings
cli-replay = Step through a finished deal on its table, with the coach's grades
cli-replay-file = A record or a hand history, or - for standard input; without it, your latest deal
cli-replay-last = Your Nth latest deal
cli-replay-seat = The seat to look from, counted from 0
cli-review = Print the coach's review of a finished deal
cli-review-file = { cli-replay-file }
cli-review-last = { cli-replay-last }
cli-review-seat = { cli-replay-seat }
cli-review-json = As JSON
cli-review-export = Print the deal's record in place of its review
cli-review-working = Print the coach's working at decision N in place of the review
cli-review-chart = In Hold'em, print the ranges at decision N in place of the review
cli-advise = Print the coach's table for the seat to move in an unfinished record
cli-advise-file = A record, in which cards may be unseen; without it, standard input
cli-advise-json = As JSON
cli-stats-grade = First grade the deals that the coach has not yet gone over
cli-stats = Print your statistics
cli-stats-json = As JSON
cli-stats-csv = As CSV, a row a deal
cli-solve = Find the best melds, the best splits, the fewest plays or the best five of a hand
cli-solve-game = One of { $values }
cli-solve-cards = The hand, such as As 2s 3s 10h; for doudizhu only ranks, such as 33345678
cli-solve-split = A split to grade, as front / middle / back
cli-solve-preset = A set of rules in place of your settings: { $values }
cli-solve-rule = { cli-arena-rule }
cli-solve-json = As JSON
cli-equity = Work out each hand's share of a Texas Hold'em pot
cli-equity-hands = Two to six hands or ranges, such as AsKd, QQ+,AKs or random
cli-equity-board = The three, four or five cards of the board
cli-equity-dead = Cards that are out of play, in no hand and not to come
cli-equity-json = As JSON
cli-arena = Play bots against bots on mirrored deals
cli-arena-game = One of { $values }
cli-arena-levels = The levels that fill the seats in turn: { $values }
cli-arena-deals = How many shuffles, each played from every side (1000)
cli-arena-seed = Picks the deals (1)
cli-arena-preset = A set of rules, where the game has them: { $values }
cli-arena-rule = An option of the game, as in config.toml; may be repeated
cli-arena-trace = Log each decision with how the bot rated each move
cli-arena-json = As JSON, an object a line
cli-engine = Answer JSON requests about records, one a line
cli-config = Find or check the settings file
cli-config-action = Print its path, check it, or print the defaults
cli-completions = Print a script that completes commands in your shell
cli-completions-shell = One of { $values }
cli-man = Print the manual page
man-heading-name = NAME
man-heading-synopsis = SYNOPSIS
man-heading-files = FILES
man-files = Settings, saved matches and the history are in the config directory, which "cardroom config path" shows. CARDROOM_HOME names another. NO_COLOR turns colour off.
man-heading-status = EXIT STATUS
man-status = 0 for success, 1 for a failure, and 2 for wrong usage.

## Examples

cli-examples =
    cardroom                           # the home screen
    cardroom play hearts --level hard  # straight to a table
    cardroom train                     # practise Thirteen Water
    cardroom play --help               # more about a command
cli-play-examples =
    cardroom play gin                            # go on with your match
    cardroom play hearts --level easy,hard,hard  # a mixed table
    cardroom play doudizhu --seed 7 --plain      # these deals, in lines of text
cli-train-examples =
    cardroom train --drill two_pair   # one family of hands
    cardroom train --preflop          # the first round of Hold'em
    cardroom train --mistakes hearts  # your own mistakes
cli-replay-examples =
    cardroom replay                    # your latest deal
    cardroom replay --last 2 --seat 1  # the one before, from another seat
cli-review-examples =
    cardroom review           # your latest deal
    cardroom review --export  # its record, to send to a friend
cli-advise-examples =
    cardroom advise RECORD.json         # the coach's table for the seat to move
    cardroom advise RECORD.json --json  # the same, for a program
cli-stats-examples =
    cardroom stats --grade  # with every deal graded first
    cardroom stats --csv    # for a spreadsheet
cli-solve-examples =
    cardroom solve gin 7h 7d 7c 8c 9c As 2s 3s 10d Kh
    cardroom solve thirteen Ah Kh Qd Jc Th 9s 8d 7c 6h 5d 4c 3h 2d
    cardroom solve doudizhu 3334 10jqka br
cli-equity-examples =
    cardroom equity AhKh QQ+ --board 2h 7h 9c
    cardroom equity AsKd random
cli-arena-examples =
    cardroom arena gin medium easy --deals 100
    cardroom arena holdem medium easy --rule seats=2 --json
cli-engine-examples =
    cardroom engine  # a request a line, until the input ends
cli-config-examples =
    cardroom config check    # name any fault in your settings
    cardroom config default  # every key, with its default
cli-completions-examples =
    cardroom completions bash > ~/.local/share/bash-completion/completions/cardroom
    cardroom completions fish > ~/.config/fish/completions/cardroom.fish
cli-man-examples =
    cardroom man | man -l -

## Errors

usage-choice = { $argument } cannot be "{ $value }"; it is one of { $values }.
usage-value = { $argument } cannot be "{ $value }".
usage-no-value = { $argument } needs a value.
usage-missing = { $argument } is missing.
usage-unknown = "{ $argument }" is not known here.
usage-conflict = { $argument } does not go with { $other }.
usage-other = The command line is wrong: { $detail }.
usage-nearest = Did you mean "{ $nearest }"?
usage-see-help = See --help.
cli-io = Input or output failed. { $cause }
play-no-terminal = The screens need a terminal. To play in lines of text, run: cardroom play GAME --plain
play-too-many-levels = --level names { $got } levels, but this game has { $opponents ->
    [one] one opponent
   *[other] { $opponents } opponents
}.
train-no-terminal = The screens need a terminal. To train in lines of text, run: cardroom train --plain
replay-no-terminal = The screens need a terminal. For the review as text, run: cardroom review
usage-no-preset = { $game } has no preset "{ $preset }".
usage-only-thirteen = --split goes only with thirteen.
engine-too-long = The request is longer than { $bytes } bytes.
engine-bad-seed = "seed" must be a whole number of up to 64 bits, not { $seed }.

## Output

config-sound = { $path } is valid.
config-absent = { $path } does not exist, so the defaults apply.
arena-too-many = { $got } levels were named, but the game has { $seats } seats.
arena-title = { $game }, { $deals } mirrored { $deals ->
    [one] deal
   *[other] deals
}, seed { $seed }
arena-level = Level
arena-points = Points a deal
arena-gain = Gain
arena-think = Think ms
arena-p99 = 99% within
arena-note = Gain is the lead over the other seats' mean. Intervals are 95%; think times are on one core.
arena-trace = deal { $deal }.{ $rotation } move { $at } seat { $seat } { $level }: { $choice }; { $reason } [{ $moves }]
arena-lead = it rates { $lead } above { $next }
arena-no-other = it considered no other move

## Drills and the daily deals

cli-drill = Solve positions whose best move turns on one lesson
cli-drill-game = { cli-play-game }
cli-drill-concept = One lesson, such as feeds; without it, all of them, your leaks first
cli-drill-list = Print the game's lessons, and how far you have come in each
cli-drill-plain = Drill in lines of text, for screen readers and pipes
cli-drill-examples =
    cardroom drill hearts      # every lesson, your leaks first
    cardroom drill gin --list  # the lessons
    cardroom drill gin feeds   # one of them
cli-daily = Play the deals of the day, which are the same for everyone
cli-daily-game = One of { $values }; without it, the calendar
cli-daily-date = Another day than today
cli-daily-pace = { cli-play-game }
cli-daily-plain = { cli-play-plain }
cli-daily-examples =
    cardroom daily hearts                 # today's deals
    cardroom daily gin --date 2026-01-31  # another day's
    cardroom daily --plain                # your streak and calendar
cli-stats-leaks = Print each leak with its lesson, your own examples and its drill
cli-review-report = Print the report on the deal's whole match in place of its review
drill-no-terminal = The screens need a terminal. To drill in lines of text, run: cardroom drill GAME --plain
