## A table for friends

friends-title = Play with friends
friends-blurb = Host a table, over SSH.
friends-new-title = { $game }: a table for friends
friends-open = Open the table
friends-guests = Guests
friends-guests-help = Each gets an ssh line of their own. Bots fill the other seats.
friends-timer = Turn timer
friends-timer-value = { $seconds ->
    [0] Off
   *[other] { $seconds } seconds
}
friends-timer-help = { $seconds ->
    [0] The table waits as long as it takes, unless you give a seat to a bot.
   *[other] When the time runs out, a bot plays the seat until its player takes it back.
}
friends-abandons = This abandons your saved table, and its codes.
level-friends = Friends

## The lobby

friends-lobby = { $game } with friends
friends-unnamed = { $player ->
    [0] Host
   *[other] Guest { $player }
}
friends-here = here
friends-arriving = arriving
friends-away = away
friends-expected = not here
friends-bot-plays = bot plays
friends-bot = bot · { $level }
friends-send = Send each friend their own line. Whoever types it gets that seat.
friends-local = Only this machine can reach the table.
friends-network = Anyone on your network can reach the table; only these codes get in.
friends-fingerprint = Host key: { $fingerprint }
friends-starts = The match starts when everyone is here.
friends-resumes = The saved match goes on, at deal { $deal }, when everyone is here.
friends-trust = The host's machine deals the cards, and so knows them.
friends-ask-name = What is your name?
friends-bad-name = A name has up to { $letters } letters or digits, or { $characters } Chinese characters.
key-start-now = start with bots
key-open-network = open to the network
key-close-network = this machine only
key-name = your name
key-stand-in = give to a bot
key-give-back = give back
key-say = talk
key-sit-in = take your seat back
key-rematch = rematch

## At the table

friends-said = { $who }: { $phrase }
friends-came = { $who } is here.
friends-left = { $who } has gone. The seat waits.
friends-stand-in-came = A bot plays for { $who }.
friends-stand-in-left = { $who } has the seat back.
friends-own-stand-in = A bot is playing for you. Press Enter to take your seat back.
friends-absent = { $who } (away)
friends-waiting = Waiting for { $who }.
friends-seconds = { $seconds } s
friends-tally = Matches won: { $wins }.
friends-rematch = A rematch? It starts when everyone has pressed Enter.
friends-watching = The others play on.
menu-say = Say something
menu-players = Players
menu-close-table = Close the table
confirm-close-table = Close the table for everyone? Host again, and an unfinished match goes on with the same lines.
confirm-resign-among-friends = Resign? That ends the match for everyone, and counts as your loss.
refused-among-friends = A table with friends has no advice, undo or report.
refused-only-the-host = Only the host can do that.
refused-not-started = The match has not started yet.
phrase-hello = Hello, and good luck!
phrase-well_played = Well played!
phrase-thanks = Thanks!
phrase-oops = Oops.
phrase-one_moment = One moment, please.
phrase-hurry_up = Still there?
phrase-good_game = Good game!

## Leaving, and being turned away

friends-goodbye = You have left the table. Run the same line to take your seat again.
friends-closed = The host has closed the table. If they resume the match, the same line will work.
friends-replaced = You have joined from another window.
friends-flooded = That was more than { $kibibytes } KiB of input in a second. Run the same line to take your seat again.
friends-no-table = No such table. Check the code, or ask the host for a new line.
friends-too-many = { $game } has room for { $most } { $most ->
    [one] guest
   *[other] guests
} at most.
friends-other-table = A match of { $game } is saved with other guests, bots or rules. Resume it with cardroom host { $key }, or add --new to abandon it.
friends-no-key = A table needs its host key. { $cause }
friends-cannot-listen = Cannot listen on { $address }: { $cause }. Choose another with --listen.
host-no-terminal = The screens need a terminal. To host in lines of text, add --plain.

## Line mode

friends-plain-start = Type start to begin at once, with bots for those who are missing.
friends-plain-open = Type open to let your network reach it.
friends-plain-greeting = { $game } with { $who }. Type help for the commands.
friends-plain-player = { $number }. { $who }: { $presence }
friends-plain-phrase = say { $number }: { $phrase }
friends-plain-timer = You have { $seconds } seconds.
friends-plain-which = Type bot and a number from the list of players.
friends-plain-help =
    Type a move, or one of these words.
    hand, table, score: hear them again.
    rules: how the game is played.
    review: after a deal, hear what the coach makes of your play.
    say: the quick phrases; say 2 says the second.
    players: who is here.
    name Ann: change your name.
    quit: leave; the seat waits for you.
friends-plain-host-help =
    start: begin, with bots for those who have not come.
    open: let your network reach the table, or this machine alone again.
    bot 2: give player 2's seat to a bot, or wait for them again.
    resign: end the match for everyone.
plain-type-say = say
plain-type-players = players
plain-type-name = name
plain-type-start = start
plain-type-open = open
plain-type-bot = bot

## The command

cli-host = Open a table that friends join with ssh, and resume its saved match if there is one
cli-host-game = One of { $values }
cli-host-guests = How many friends play; 1 unless given. Bots fill the other seats
cli-host-listen = Where to listen; this machine alone unless given. Port 0 picks a free one
cli-host-level = Of the bots: one of { $values }
cli-host-timer = Seconds for a turn, after which a bot holds the seat; 0 for no timer
cli-host-name = What your guests see you as
cli-host-new = Open a new table with new codes, and abandon the saved one
cli-host-preset = { cli-arena-preset }
cli-host-rule = { cli-arena-rule }
cli-host-pace = One of { $values }
cli-host-plain = { cli-play-plain }
cli-host-examples =
    cardroom host hearts --guests 2                       # two friends and a bot
    cardroom host holdem --guests 4 --listen 0.0.0.0:2222  # for your network
