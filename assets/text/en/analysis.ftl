## The analysis table

own-title = Your own games
own-blurb = Analyse a deal, or your poker hands.
analysis-title = Analysis table
analysis-blurb = Enter a deal as it happened
analysis-game = Game
analysis-game-help = You enter your own cards, and what everybody did. The coach advises at each of your turns.
analysis-over = The deal is over.
analysis-unscored = Its score depends on cards that you did not see.
analysis-save = Save as a record
analysis-again = Another deal
analysis-leave = Leave the table? What you have entered is lost unless you have saved it.
analysis-picked = { $got } of { $count }
analysis-start = Start
key-enter-answer = answer
key-step-back = step back, or on

ask-hand = Which { $count } cards were you dealt?
ask-totals = What was the match score before this deal?
ask-move = What did { $who } do?
ask-upcard = Which card was turned up?
ask-dealer = Who dealt?
ask-drawn = Which card did you draw?
ask-direction = Which way were cards passed?
ask-received = Which three cards did { $who } pass you?
ask-leader = Who led the two of clubs? The seats go round in order of play, from you.
ask-first = Who bid first? The seats go round in order of play, from you.
ask-kitty = Which three cards were in the kitty?
ask-position = Where did you sit?
ask-stacks = How many chips did each of the { $count } seats have?
ask-board = What came on the { $count ->
    [3] flop
    [4] turn
   *[5] river
}?
ask-shown = Which cards did { $who } show?

answer-cards = { $game ->
    [doudizhu] Type the ranks, such as 3345 10JQ 2, with X and D for the jokers.
   *[other] Type them like As 10h, or by suit: S K94 H AJ.
}
answer-shown = Type them like As 10h. Just press Enter if they were thrown away unshown, and so lost.
answer-choice = Type its number or its name.
answer-totals = Yours, then the others' in order of play. Just press Enter for none.
answer-stacks = One number for all, or yours and then the others'. Enter gives each { $chips }.
answer-move = { $game ->
    [gin] Type take, draw, pass, the card discarded, or knock and its card.
    [hearts] Type the card, or the next few in order: 2c 9c Ac.
    [thirteen] Type front / middle / back, or just press Enter if you did not see it.
    [doudizhu] Type the bid or the ranks played, or pass.
   *[holdem] Type fold, check, call, raise and its total, or all in.
}
answer-unclear-comma = A comma could part thousands or seats here. Leave it out, and put spaces between seats.
answer-no-numbers = Type one whole number, or { $count } of them.
answer-no-choice = That is none of the choices.
answer-against-rules = The rules and the cards so far do not allow that.

## Line mode

plain-type-redo = redo
plain-type-save = save
analysis-plain-choice = { $number }: { $name }
analysis-plain-help = Answer each question. At any time you can type: undo, redo, save, rules or quit. Once play has begun: hand or table. At your turn: working. After the deal: review.
analysis-no-terminal = The screens need a terminal. To enter a deal in lines of text, run: cardroom analyse GAME --plain

cli-analyse = Enter a deal from somewhere else, with the coach's advice at each of your turns
cli-analyse-game = { cli-play-game }
cli-analyse-preset = { cli-solve-preset }
cli-analyse-rule = { cli-arena-rule }
cli-analyse-plain = Ask in lines of text, for screen readers and pipes
cli-analyse-examples =
    cardroom analyse hearts                         # last night's deal
    cardroom analyse holdem --rule seats=9 --plain  # in lines of text
