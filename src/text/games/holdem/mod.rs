//! Texas Hold'em in words.

mod coach;

use crate::cards::{CardSet, tidy};
use crate::games::holdem::{
    Act, Chips, Event, Holdem, Illegal, Move, Position, Post, PotName, Street, View, read_chips,
};
use crate::games::{BadMove, Seat};
use crate::poker::{Strength, laid_out};
use crate::store::General;
use crate::text::catalogue::in_both_languages;
use crate::text::poker::hand_name;
use crate::text::{Cast, Narrator, Words, percent, say};

impl Narrator for Holdem {
    const RULES_PAGE: [&str; 2] = in_both_languages!("holdem.md");
    const MOVE_WORDS: &[(&str, &str)] = &[
        ("holdem-type-fold", "fold"),
        ("holdem-type-check", "check"),
        ("holdem-type-call", "call"),
    ];

    /// A bare number is a raise to that total.
    fn read(typed: &str, view: &View) -> Result<Move, BadMove> {
        let public = &view.public;
        let seat = view.seat;
        let text = tidy(typed);
        let is = |key| Words::spellings(key).contains(&text);
        let after_word = |word: String| text.strip_prefix(&word).map(str::trim);
        let amount = Words::spellings("holdem-type-raise").into_iter().find_map(after_word);
        match Self::MOVE_WORDS.iter().find(|(key, _)| is(key)) {
            Some((_, word)) => word.parse(),
            None if is("holdem-type-stay") => Ok(public.stay(seat)),
            None if is("holdem-type-all-in") => Ok(match public.raise_span(seat) {
                Ok(_) => Move::Raise(public.players[seat].reach()),
                Err(_) => public.stay(seat),
            }),
            None if text.is_empty() => Err(BadMove::Empty),
            None if is("holdem-type-pot") => Ok(Move::Raise(public.pot_raise(seat, 1.0))),
            None => match amount.filter(|rest| !rest.starts_with(char::is_alphabetic)) {
                Some(amount) => read_chips(amount).map(Move::Raise),
                None if text.starts_with(|first: char| first.is_ascii_digit()) => {
                    read_chips(&text).map(Move::Raise)
                }
                None => Err(BadMove::Word(text)),
            },
        }
    }

    fn move_name(made: Move, view: &View, words: Words) -> String {
        act_name(view.public.act(view.seat, made), words)
    }

    fn stage(view: &View, words: Words) -> Option<String> {
        Some(say!(words, "holdem-street", cards = view.public.street.cards()))
    }

    fn refusal(fault: &Illegal, words: Words) -> String {
        match *fault {
            Illegal::DealOver => say!(words, "refused-deal-over"),
            Illegal::NothingOwed => say!(words, "holdem-refused-free"),
            Illegal::Owed(chips) => say!(words, "holdem-refused-owed", chips),
            Illegal::NobodyToRaise => say!(words, "holdem-refused-nobody"),
            Illegal::NotReopened => say!(words, "holdem-refused-not-reopened"),
            Illegal::NoChipsToRaise => say!(words, "holdem-refused-no-chips"),
            Illegal::TooSmall { least } => say!(words, "holdem-refused-small", least),
            Illegal::OverStack { most } => say!(words, "holdem-refused-stack", most),
            Illegal::OverPot { most } => say!(words, "holdem-refused-pot", most),
        }
    }

    fn warning(made: Move, view: &View, words: Words) -> Option<String> {
        let act = view.public.act(view.public.check(made).ok()?, made);
        act.is_all_in.then(|| say!(words, "holdem-confirm-all-in", chips = act.chips))
    }

    fn event(event: &Event, cast: &Cast) -> String {
        let words = cast.words;
        match *event {
            Event::Posted { seat, post, chips } => {
                say!(words, "holdem-posted", who = cast.name(seat), post = post_key(post), chips)
            }
            Event::Acted { seat, act } => {
                let (word, chips) = act_parts(act);
                say!(words, "holdem-acted", who = cast.name(seat), word, chips)
            }
            Event::Dealt(ref board) => {
                let street = Street::with_cards(board.len());
                let fresh = &board[if street == Street::Flop { 0 } else { board.len() - 1 }..];
                say!(
                    words,
                    "holdem-dealt",
                    count = board.len(),
                    cards = words.cards(fresh.iter().copied())
                )
            }
            Event::Bonus(chips) => say!(words, "holdem-bonus", chips),
            Event::RunAgain(ref board) => {
                say!(words, "holdem-run-again", cards = words.cards(board.iter().copied()))
            }
            Event::Returned { seat, chips } => {
                say!(words, "holdem-returned", who = cast.name(seat), chips)
            }
            Event::Shown { seat, cards, strength } => {
                let who = cast.name(seat);
                let cards = words.cards(laid_out(cards));
                match strength {
                    Some(it) => {
                        say!(words, "holdem-shown-with", who, cards, hand = hand_name(it, words))
                    }
                    None => say!(words, "holdem-shown", who, cards),
                }
            }
            Event::Odds(ref odds) => {
                let share = |&(seat, share): &(Seat, f64)| {
                    format!("{} {}", cast.object(seat), percent(share))
                };
                say!(words, "holdem-odds", shares = words.list(odds.shares().iter().map(share)))
            }
            Event::Won { seat, pot, chips, is_shared, strength } => {
                let who = cast.name(seat);
                let (pot, side) = pot_parts(pot);
                let how = if is_shared { "shared" } else { "alone" };
                let won = say!(words, "holdem-won", who, how, pot, side, chips);
                let with =
                    strength.map(|it| say!(words, "holdem-won-with", hand = hand_name(it, words)));
                words.sentences([won].into_iter().chain(with))
            }
        }
    }

    fn prompt(view: &View, cast: &Cast) -> String {
        let words = cast.words;
        let public = &view.public;
        let seat = view.seat;
        match public.owed(seat) {
            0 if public.price > 0 => say!(words, "holdem-prompt-option", pot = public.pot),
            0 => say!(words, "holdem-prompt-free", pot = public.pot),
            chips => {
                let pot = public.pot_to_win(seat) - chips;
                let needs = percent(public.pot_odds(seat).into());
                let odds = format!("{:.1}", pot as f64 / chips as f64);
                say!(
                    words,
                    "holdem-prompt-owed",
                    chips,
                    pot,
                    odds = odds.trim_end_matches(".0"),
                    needs
                )
            }
        }
    }

    fn typing_hint(view: &View, words: Words) -> String {
        let stay = if view.public.owed(view.seat) == 0 { "check" } else { "call" };
        match view.public.raise_span(view.seat).map(|span| span.into_inner()) {
            Ok((least, most)) if least == most => say!(words, "holdem-hint-all-in", stay),
            Ok((least, most)) => say!(words, "holdem-hint-raise", stay, least, most),
            Err(_) => say!(words, "holdem-hint-call"),
        }
    }

    fn hand(view: &View, words: Words) -> String {
        let cards = words.cards(laid_out(view.hand()));
        let chips = view.public.players[view.seat].stack;
        let made = (!view.board.is_empty()).then(|| {
            say!(words, "holdem-hand-makes", hand = hand_name(view.strength(view.seat), words))
        });
        let parts = [
            Some(say!(words, "holdem-hand", cards)),
            made,
            Some(say!(words, "holdem-own-chips", chips)),
            view.board.is_empty().then(|| {
                say!(
                    words,
                    "holdem-own-position",
                    position = position_name(view.public.position(view.seat), words)
                )
            }),
        ];
        words.sentences(parts.into_iter().flatten())
    }

    fn table(view: &View, cast: &Cast) -> Vec<String> {
        let words = cast.words;
        let public = &view.public;
        let board = (!view.board.is_empty()).then(|| {
            say!(words, "holdem-table-board", cards = words.cards(view.board.iter().copied()))
        });
        let small = view.rules.small_blind;
        let big = view.rules.big_blind;
        let pot = say!(
            words,
            "holdem-table-pot",
            pot = public.pot,
            small,
            big,
            who = cast.object(public.button)
        );
        let seats = public.round_to(public.button).map(|seat| {
            let player = &public.players[seat];
            let state = match () {
                () if !player.is_live => "folded",
                () if player.stack == 0 => "all_in",
                () if player.bet > 0 => "betting",
                () => "waiting",
            };
            say!(
                words,
                "holdem-table-seat",
                who = cast.name(seat),
                position = position_name(public.position(seat), words),
                state,
                chips = player.stack,
                bet = player.bet
            )
        });
        board.into_iter().chain([pot]).chain(seats).collect()
    }

    fn aid(view: &View, general: &General, cast: &Cast) -> Option<String> {
        let public = &view.public;
        let stack = |seat: Seat| {
            let points = in_big_blinds(public.players[seat].stack, public.big_blind);
            say!(cast.words, "named-total", who = cast.object(seat), points)
        };
        let stacks = cast.words.list(public.round_to(public.button).map(stack));
        let pot = in_big_blinds(public.pot, public.big_blind);
        general.big_blinds.then(|| say!(cast.words, "holdem-table-blinds", pot, stacks))
    }

    fn result(view: &View, cast: &Cast) -> Vec<String> {
        if view.public.to_move().is_some() {
            return Vec::new();
        }
        let moved =
            (0..view.public.seats).filter(|&seat| seat == view.seat || view.points(seat) != 0);
        let points = cast.scores(moved, |seat| view.points(seat));
        let points = say!(cast.words, "deal-points", points);
        [points].into_iter().chain(busts(view, cast)).collect()
    }
}

/// To a tenth below 100. A last few chips never read as none.
pub fn in_big_blinds(chips: Chips, big_blind: Chips) -> String {
    let count = chips as f64 / big_blind as f64;
    match chips {
        0 => "0".into(),
        _ if count < 100.0 => format!("{:.1}", count.max(0.1)).trim_end_matches(".0").into(),
        _ => format!("{count:.0}"),
    }
}

/// Who has lost every chip in a finished deal.
pub fn busts(view: &View, cast: &Cast) -> Option<String> {
    let broke = (0..view.public.seats).filter(|&seat| view.points(seat) == -view.stacks[seat]);
    let who = cast.words.list(broke.map(|seat| cast.object(seat)));
    let key = if view.rules.is_tournament() { "holdem-knocked-out" } else { "holdem-broke" };
    (!who.is_empty()).then(|| say!(cast.words, key, who))
}

/// The catalogue's word for it, and the chips that go with that.
fn act_parts(act: Act) -> (&'static str, Chips) {
    match act.made {
        Move::Fold => ("fold", 0),
        Move::Check => ("check", 0),
        Move::Call if act.is_all_in => ("call_all_in", act.chips),
        Move::Call => ("call", act.chips),
        Move::Raise(total) if act.is_all_in => ("all_in", total),
        Move::Raise(total) if act.opens => ("bet", total),
        Move::Raise(total) => ("raise", total),
    }
}

/// As a button says it: "Raise to 60".
fn act_name(act: Act, words: Words) -> String {
    match act_parts(act) {
        (word, 0) => say!(words, "holdem-word", word),
        (word, chips) => say!(words, "holdem-move", word, chips),
    }
}

/// As a seat shows it, with the chips in front of it: "Raise".
pub fn act_word(act: Act, words: Words) -> String {
    say!(words, "holdem-word", word = act_parts(act).0)
}

fn post_key(post: Post) -> &'static str {
    match post {
        Post::Ante | Post::DeadAnte => "ante",
        Post::SmallBlind => "small_blind",
        Post::BigBlind => "big_blind",
        Post::Straddle => "straddle",
    }
}

/// "CO".
pub fn position_label(position: Position, words: Words) -> String {
    say!(words, "holdem-position", position = position.key())
}

/// "cutoff".
pub fn position_name(position: Position, words: Words) -> String {
    say!(words, "holdem-position-name", position = position.key())
}

fn pot_parts(pot: PotName) -> (&'static str, usize) {
    match pot {
        PotName::Only => ("only", 0),
        PotName::Main => ("main", 0),
        PotName::Side(number) => ("side", number),
    }
}

/// "Main pot 300".
pub fn pot_name(pot: PotName, chips: String, words: Words) -> String {
    let (pot, side) = pot_parts(pot);
    say!(words, "holdem-pot", pot, side, chips)
}

/// What two cards make with the board, or are by themselves: "A K suited".
pub fn holding_name(hand: CardSet, board: CardSet, words: Words) -> String {
    match laid_out(hand)[..] {
        [high, low] if board.is_empty() && high.rank() != low.rank() => {
            let suits = if high.suit() == low.suit() { "same" } else { "different" };
            say!(
                words,
                "holdem-starting",
                high = high.rank().label(),
                low = low.rank().label(),
                suits
            )
        }
        _ => hand_name(Strength::of(hand | board), words),
    }
}
