//! Thirteen Water in words.

mod coach;
pub mod rows;

use std::cmp::Reverse;

use self::rows::{foul, in_full, place, ranks, row_phrase, special_name};
use crate::cards::CardSet;
use crate::games::thirteen::{
    Duel, Event, Illegal, Move, Phase, Row, Rules, Shown, Specials, Sweep, Thirteen, View,
    read_split,
};
use crate::games::{BadMove, Seat};
use crate::poker::Strength;
use crate::text::catalogue::in_both_languages;
use crate::text::narrator::read_move;
use crate::text::{Cast, Narrator, Words, say, signed_points};

impl Narrator for Thirteen {
    const RULES_PAGE: [&str; 2] = in_both_languages!("thirteen.md");
    const MOVE_WORDS: &[(&str, &str)] = &[("thirteen-type-special", "special")];

    fn read(typed: &str, view: &View) -> Result<Move, BadMove> {
        read_move::<Self>(typed).or_else(|_| read_split(typed, view))
    }

    fn read_unseen(typed: &str, _: &View) -> Result<Move, BadMove> {
        typed.parse()
    }

    fn move_name(made: Move, _: &View, words: Words) -> String {
        match made {
            Move::Special => say!(words, "thirteen-declare"),
            Move::Split(split) if words.is_spoken() => in_full(split, words),
            Move::Split(split) => split.0.map(|row| rows::kind_name(row, words)).join(" / "),
        }
    }

    fn move_in_full(made: Move, view: &View, words: Words) -> String {
        if let Move::Split(split) = made {
            in_full(split, words)
        } else {
            Self::move_name(made, view, words)
        }
    }

    fn refusal(fault: &Illegal, words: Words) -> String {
        match *fault {
            Illegal::DealOver => say!(words, "refused-deal-over"),
            Illegal::NotHeld(card) => say!(words, "refused-not-held", card = words.card(card)),
            Illegal::Unfinished => say!(words, "thirteen-refused-unfinished"),
            Illegal::Foul(rows) => foul("thirteen-refused-foul", rows, words),
            Illegal::NoSpecial => say!(words, "thirteen-refused-special"),
        }
    }

    fn warning(made: Move, view: &View, words: Words) -> Option<String> {
        let Ok(Shown::Foul(_, rows)) = view.check(made) else { return None };
        Some(foul("thirteen-confirm-foul", rows, words))
    }

    fn event(event: &Event, cast: &Cast) -> String {
        let words = cast.words;
        match *event {
            Event::AllReady => say!(words, "thirteen-all-ready"),
            Event::Declared { seat, special, value } => {
                let special = special_name(special, words);
                say!(words, "thirteen-declared", who = cast.name(seat), special, value)
            }
            Event::Fouled { seat, rows } => {
                let cause = foul("thirteen-foul-cause", rows, words);
                say!(words, "thirteen-fouled", who = cast.name(seat), cause)
            }
            Event::Turned { row, ref order } => turned(row, order, cast),
            Event::Swept { winner, loser } => {
                say!(words, "thirteen-swept", who = cast.name(winner), whom = cast.object(loser))
            }
            Event::HomeRun { seat } => say!(words, "thirteen-home-run", who = cast.name(seat)),
            Event::Horse { seat, card } => {
                say!(words, "thirteen-horse", who = cast.name(seat), card = words.card(card))
            }
        }
    }

    fn prompt(view: &View, cast: &Cast) -> String {
        prompt(view, cast.words)
    }

    fn typing_hint(view: &View, words: Words) -> String {
        let declare = view.special().filter(|_| words.is_spoken());
        let declare = declare.map(|_| say!(words, "thirteen-hint-special"));
        words.sentences([say!(words, "thirteen-hint")].into_iter().chain(declare))
    }

    fn hand(view: &View, words: Words) -> String {
        let mut cards = Vec::from_iter(view.hand);
        cards.sort_by_key(|card| Reverse(card.rank()));
        say!(words, "thirteen-hand", cards = words.cards(cards))
    }

    fn table(view: &View, cast: &Cast) -> Vec<String> {
        let Phase::Over(showdown) = &view.phase else { return cast.words.by_suit(view.hand) };
        let shown = showdown.hands.iter().enumerate().map(|(seat, &shown)| {
            let cards = match shown {
                Shown::Sound(split) | Shown::Foul(split, _) => in_full(split, cast.words),
                Shown::Special(_, hand) => cast.words.cards(hand),
            };
            say!(cast.words, "thirteen-shown", who = cast.name(seat), cards)
        });
        shown.collect()
    }

    fn result(view: &View, cast: &Cast) -> Vec<String> {
        let (Phase::Over(showdown), words) = (&view.phase, cast.words) else { return Vec::new() };
        let against = |duel: Duel| {
            let who = cast.name(duel.seats[1]);
            let parts = parts(&duel, &view.rules, words);
            say!(words, "thirteen-against", who, parts, total = signed_points(duel.total()))
        };
        let points = cast.scores(0..showdown.hands.len(), |seat| showdown.points(seat));
        let all = say!(words, "deal-points", points);
        showdown.duels_of(view.seat).map(against).chain([all]).collect()
    }
}

pub fn prompt(view: &View, words: Words) -> String {
    match view.special() {
        Some(special) => {
            let value = view.rules.specials.value(special);
            say!(words, "thirteen-prompt-special", special = special_name(special, words), value)
        }
        None if let Some(special) = Specials::Fujian.held(view.hand) => {
            say!(words, "thirteen-prompt-unscored", special = special_name(special, words))
        }
        None if let Some(card) = view.rules.horse.0.filter(|&it| view.hand.contains(it)) => {
            say!(words, "thirteen-prompt-horse", card = words.card(card))
        }
        None => say!(words, "thirteen-prompt"),
    }
}

/// What is paid besides the rows goes by this name.
pub fn extra_name(rules: &Rules, words: Words) -> String {
    match rules.sweep {
        Sweep::Majority => say!(words, "thirteen-part-majority"),
        _ => say!(words, "thirteen-part-sweep"),
    }
}

fn parts(duel: &Duel, rules: &Rules, words: Words) -> String {
    let rows = Row::EACH.map(|row| {
        let points = duel.rows[row as usize];
        (rows::bonus(row, points.abs(), words).unwrap_or_else(|| place(row, words)), points)
    });
    let others = [
        (extra_name(rules, words), duel.extra),
        (say!(words, "thirteen-part-home-run"), duel.home_run),
        (say!(words, "thirteen-part-special"), duel.special),
        (say!(words, "thirteen-part-horse"), duel.horse),
    ];
    let rows = rows.into_iter().filter(|_| duel.special == 0);
    let parts = rows.chain(others.into_iter().filter(|&(_, points)| points != 0));
    words.list(parts.map(|(part, points)| {
        say!(words, "named-total", who = part, points = signed_points(points))
    }))
}

/// The seats from the strongest row down. Rows of one name are told apart by their ranks.
fn turned(row: Row, order: &[(Seat, CardSet, Strength)], cast: &Cast) -> String {
    let words = cast.words;
    let place_of = |equals: &[(Seat, CardSet, Strength)]| {
        let (_, cards, strength) = equals[0];
        let has_namesake = order.iter().any(|&(_, other, its_strength)| {
            its_strength != strength && row_phrase(other, words) == row_phrase(cards, words)
        });
        let phrase = row_phrase(cards, words);
        let hand = match has_namesake {
            true => say!(words, "thirteen-phrase-with-ranks", phrase, ranks = ranks(cards, words)),
            false => phrase,
        };
        let who = equals.iter().map(|&(seat, ..)| cast.name(seat)).collect::<Vec<_>>();
        say!(words, "thirteen-holder", who = words.names(who), hand)
    };
    let places = words.list(order.chunk_by(|a, b| a.2 == b.2).map(place_of));
    say!(words, "thirteen-turned", place = place(row, words), places)
}
