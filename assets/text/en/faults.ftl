fault-more = And { $count } more.

## Cards, moves and records

cards-unknown = "{ $text }" is not a card. Write cards like As, 10h or Q♠, or by suit: ♠K94 ♥AJ.
cards-unknown-rank = "{ $text }" is no rank or joker. Write 3 to 10, J, Q, K, A and 2, with B or X for the small joker and R or D for the big one.
cards-which-joker = Say which joker: B or X is the small one, and R or D the big one.
cards-repeated = The { $card } is there twice.
cards-unclear-joker = BJ or RJ could be a joker, or a joker and a jack. Write B for the small joker and R for the big one, with a space before a jack.
cards-count = { $wanted ->
    [one] One card is
   *[other] { $wanted } cards are
} needed, but { $got } { $got ->
    [one] was
   *[other] were
} given.
cards-too-many = { $rank ->
    [B] The pack has only one small joker.
    [R] The pack has only one big joker.
    [T] The pack has only four 10s.
   *[other] The pack has only four { $rank }s.
}
move-empty = No move was given.
move-missing-card = Name the card too, after the word.
move-unknown = "{ $text }" is neither a move nor a card.
move-no-word = "{ $text }" is not a move.
move-missing-amount = Name the amount too, after the word.
move-no-amount = "{ $text }" is not a whole number of chips.
move-rows = The rows need 3, 5 and 5 cards, with / between them; yours have { $got }.
move-left-out = The split leaves out { $cards }.
move-too-few = { $held ->
    [0] You hold no { $rank }.
    [1] You hold only one { $rank }.
    [2] You hold only two { $rank }s.
    [3] You hold only three { $rank }s.
   *[other] You hold only four { $rank }s.
}
deal-hands-count = "hands" needs { $least } to { $most } hands, not { $got }.
deal-hand = The hand of seat { $seat }: { $cause }
deal-field = "{ $field }": { $cause }
deal-stacks-count = "stacks" needs { $wanted } numbers, one for each hand, not { $got }.
deal-stack = A stack is from 1 to { $most } chips, not { $got }.
deal-blinds-reversed = "small_blind" cannot be more than "big_blind".
deal-no-seat = There is no seat { $seat }.
deal-totals-count = "totals" needs { $wanted } numbers, not { $got }.
deal-impossible-total = No match can have a total of { $total }.
deal-match-over = With these totals the match has already ended.
deal-against-rules = These rules never deal this "{ $field }".
record-other-game = It is a record of { $game }.
record-misspelt = There is no field "{ $written }". Did you mean "{ $meant }"?
record-unreadable = Move { $at }: { $cause }
record-illegal = Move { $at } ({ $made }): { $cause }

## Options

option-unknown = There is no option "{ $key }".
option-misspelt = There is no option "{ $key }". Did you mean "{ $nearest }"?
option-not-flag = "{ $key }" must be true or false, not { $value }.
option-not-number = "{ $key }" must be a whole number from { $least } to { $most }, not { $value }.
option-exceeds = "{ $key }" is { $value }, but cannot be more than "{ $other }", which is { $most }.
option-not-name = "{ $key }" must be a short name of letters and digits, not { $value }.
option-not-choice = "{ $key }" must be one of { $choices }, not { $value }.

## Files

json-cut-short = The JSON is cut short.
json-syntax = The JSON is malformed at line { $line }, column { $column }.
json-syntax-in-line = The JSON is malformed at character { $column }.
json-content = { $kind ->
    [1] The JSON lacks the field "{ $name }".
    [2] The JSON has "{ $name }", which is not one of the words allowed there.
    [3] The JSON has the field "{ $name }" twice.
   *[0] The JSON has a value of the wrong type or length.
}
io-denied = Permission is denied.
io-full = The disk is full.
io-locked = Another program keeps it locked.
io-too-large = It is too large.
io-not-a-directory = A part of the path is not a directory.
io-port-taken = another program has that port
io-not-this-machine = that is no address of this machine
io-not-found = There is no such file.
io-a-directory = It is a directory.
io-other = The system says: { $detail }.
settings-not-text = This is not UTF-8 text. Until it is mended the defaults apply, and no change is stored.
settings-syntax = This is not valid TOML{ $kind ->
    [1] : a key is given twice
    [2] : a word needs quotation marks round it
   *[0] {""}
}. Until it is mended the defaults apply, and no change is stored.
settings-not-colour = "{ $key }" must be a colour, such as "#17563d".
settings-not-section = "{ $key }" must be a section, headed [{ $key }].
store-no-home = There is no config directory, so nothing is saved. Name one with --home.
store-unreadable = Cannot read { $path }. { $cause }
store-unwritable = Cannot write { $path }. { $cause } You can play on, but it is not saved.
store-delayed = Cannot write { $path }. { $cause } You can play on: cardroom keeps trying, and says at the end if anything was not saved.
store-lost = Not saved: { $what }.
lost-deals = { $count ->
    [one] one finished deal
   *[other] { $count } finished deals
}
lost-results = { $count ->
    [one] the result of one match
   *[other] the results of { $count } matches
}
lost-exercises = { $count ->
    [one] one exercise
   *[other] { $count } exercises
}
lost-save = your place in { $game }
history-not-text = It is not UTF-8 text; if the file was saved as UTF-16, save it as UTF-8.
store-later-save = { $path } comes from a later cardroom and is left as it is. You can play, but the match is not saved.
store-later-history = { $path }, line { $line }, comes from a later cardroom and is not counted.
store-damaged-save = { $path } is damaged. { $cause } It will be kept under another name when you next play that game.
store-damaged-history = { $path }, line { $line }, is damaged. { $cause } It is kept, but not counted.
store-settings = { $path }, line { $line }: { $cause }
store-busy = Another cardroom is playing { $game } now. Close that one first.
save-inconsistent = Its scores, players and deal do not fit together.
save-set-aside = The saved match is damaged. { $cause } It is kept as { $path }, and a new match begins.

## Unseen cards

deal-forced = The field "{ $field }" needs an amount from 0 up, and in a list one for each seat.
record-impossible = Move { $at } cannot have been made. { $cause }
impossible-played = The { $card } has been played already.
impossible-elsewhere = The { $card } is known to be somewhere else.
impossible-denied = That seat's earlier play showed that it cannot hold the { $card }.
impossible-too-many = That seat cannot have { $rank ->
    [B] the small joker
    [R] the big joker
    [T] so many 10s
   *[other] so many { $rank }s
}.
impossible-no-hand = The cards that are left cannot lie in any way that allows it.
impossible-public = Everybody sees such a move, so it cannot be left open.
review-unseen = The cards of seat { $seat } were not seen, so its moves cannot be judged.
record-unseen-view = The record lacks a card that the seat to move has seen. If that seat is not yours, add the moves up to your turn.
record-unseen-turn = The record does not show whose turn it is. In Hearts, "leader" names the seat with the two of clubs.
review-unscored = result unknown
