//! How a game is put into words, for the screens and for line mode alike.

use super::{Cast, Teacher, Words};
use crate::cards::{BadCards, read_exactly, tidy, write_cards};
use crate::games::BadMove;
use crate::store::General;
use crate::table::{Paced, Scoreboard};

pub trait Narrator: Paced + Teacher {
    const RULES_PAGE: [&str; 2];
    /// For each word that a typed move may start with: the entry that lists its spellings, and
    /// the word as records write it.
    const MOVE_WORDS: &[(&str, &str)];

    /// Reads a move that the seat has typed.
    fn read(typed: &str, _view: &Self::View) -> Result<Self::Move, BadMove> {
        read_move::<Self>(typed)
    }

    /// The same for a seat whose cards are not known, so that those of its view must not count.
    fn read_unseen(typed: &str, view: &Self::View) -> Result<Self::Move, BadMove> {
        Self::read(typed, view)
    }

    /// Reads so many cards, and writes them as a record does.
    fn read_dealt(typed: &str, count: usize) -> Result<String, BadCards> {
        read_exactly(typed, count).map(write_cards)
    }

    /// The position tells a bet from a raise, and one kind of pass from another.
    fn move_name(made: Self::Move, view: &Self::View, words: Words) -> String;

    /// For a game whose moves have a short name that leaves out their cards.
    fn move_in_full(made: Self::Move, view: &Self::View, words: Words) -> String {
        Self::move_name(made, view, words)
    }

    /// The part of the deal that a review names a decision by, in a game that has such parts.
    fn stage(_view: &Self::View, _words: Words) -> Option<String> {
        None
    }

    fn refusal(fault: &Self::Illegal, words: Words) -> String;

    /// A question to put before a legal move that is most likely a slip.
    fn warning(_made: Self::Move, _view: &Self::View, _words: Words) -> Option<String> {
        None
    }

    fn event(event: &Self::Event, cast: &Cast) -> String;

    /// The events as a record of the deal, oldest first.
    fn log(events: &[Self::Event], cast: &Cast) -> Vec<String> {
        events.iter().map(|event| Self::event(event, cast)).collect()
    }

    /// The entry that names what a deal is counted in, and the count at this view; else it is decisions.
    fn clock(_view: &Self::View) -> Option<(&'static str, usize)> {
        None
    }

    /// What the seat is to do now.
    fn prompt(view: &Self::View, cast: &Cast) -> String;

    /// What can be typed now.
    fn typing_hint(view: &Self::View, words: Words) -> String;

    fn hand(view: &Self::View, words: Words) -> String;

    /// All else that is in sight.
    fn table(view: &Self::View, cast: &Cast) -> Vec<String>;

    /// What a setting adds to the table, such as a card counter.
    fn aid(_view: &Self::View, _general: &General, _cast: &Cast) -> Option<String> {
        None
    }

    /// How a finished deal was scored.
    fn result(view: &Self::View, cast: &Cast) -> Vec<String>;

    /// How the totals of a finished match came about, if there is more to them than the deals.
    fn bonuses(_scoreboard: &Scoreboard<Self>, _cast: &Cast) -> Vec<String> {
        Vec::new()
    }
}

/// Reads a move as people type it, in either language.
pub fn read_move<G: Narrator>(typed: &str) -> Result<G::Move, BadMove> {
    let typed = tidy(typed);
    let reworded = G::MOVE_WORDS.iter().flat_map(|&(key, word)| {
        let rests =
            Words::spellings(key).into_iter().filter_map(|spelling| typed.strip_prefix(&spelling));
        rests.map(move |rest| format!("{word} {rest}"))
    });
    let readings: Vec<_> =
        std::iter::once(typed.parse()).chain(reworded.map(|text| text.parse())).collect();
    // A word that was understood says more about the fault than one that was taken for a card.
    let telling = readings
        .iter()
        .find(|reading| reading.is_ok())
        .or(readings.iter().find(|reading| **reading == Err(BadMove::MissingCard)));
    telling.unwrap_or(&readings[0]).clone()
}
