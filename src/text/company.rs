//! What is said about the people at a shared table.

use std::time::Instant;

use super::{Cast, Explain, Words, say};
use crate::games::Game;
use crate::store::Name;
use crate::table::{CannotHost, Companion, Company, Door, Notice, OWNER, Phrase, Scoreboard};

pub fn phrase(phrase: Phrase, words: Words) -> String {
    say!(words, format!("phrase-{}", phrase.key()))
}

pub fn notice(player: usize, notice: Notice, cast: &Cast) -> Option<String> {
    let words = cast.words;
    let who = cast.players[player].as_str();
    let is_own = cast.person == Some(player);
    Some(match notice {
        Notice::Said(said) => say!(words, "friends-said", who, phrase = phrase(said, words)),
        Notice::StandInCame if is_own => say!(words, "friends-own-stand-in"),
        _ if is_own => return None,
        Notice::Came => say!(words, "friends-came", who),
        Notice::Left => say!(words, "friends-left", who),
        Notice::StandInCame => say!(words, "friends-stand-in-came", who),
        Notice::StandInLeft => say!(words, "friends-stand-in-left", who),
    })
}

pub fn presence(player: usize, person: &Companion, words: Words) -> String {
    let key = match person {
        Companion { has_stand_in: true, .. } => "friends-bot-plays",
        Companion { is_here: true, name, .. } if name.text().is_none() && player != OWNER => {
            "friends-arriving"
        }
        Companion { is_here: true, .. } => "friends-here",
        Companion { name, .. } if name.text().is_some() => "friends-away",
        _ => "friends-expected",
    };
    say!(words, key)
}

/// Rounded up.
pub fn seconds_left(due: Instant, now: Instant) -> u64 {
    due.saturating_duration_since(now).as_millis().div_ceil(1000) as u64
}

/// Whom the table waits for, other than the reader.
pub fn awaited(company: &Company, cast: &Cast) -> Option<String> {
    let words = cast.words;
    let others = company.people.iter().enumerate().filter(|it| Some(it.0) != cast.person);
    let names = Vec::from_iter(others.filter(|it| it.1.is_awaited).map(|(player, person)| {
        let who = cast.players[player].clone();
        if person.is_here { who } else { say!(words, "friends-absent", who) }
    }));
    (!names.is_empty()).then(|| say!(words, "friends-waiting", who = words.list(names)))
}

/// The matches that each has won at this table, with one that has just ended.
pub fn tally<G: Game>(scoreboard: &Scoreboard<G>, cast: &Cast) -> Option<String> {
    let winners = scoreboard.end.as_ref().map_or(&[][..], |end| &end.winners);
    let wins = scoreboard.company.as_ref()?.wins.iter().enumerate();
    let wins = Vec::from_iter(
        wins.map(|(player, &wins)| i64::from(wins) + i64::from(winners.contains(&player))),
    );
    let is_listed =
        |player: usize| wins[player] > 0 || scoreboard.occupants[player].level().is_none();
    let winners =
        cast.totals(&wins).into_iter().enumerate().filter(|it| is_listed(it.0)).map(|it| it.1);
    wins.iter()
        .any(|&it| it > 0)
        .then(|| say!(cast.words, "friends-tally", wins = cast.words.list(winners)))
}

/// For the lobby.
pub fn start<G: Game>(scoreboard: &Scoreboard<G>, words: Words) -> String {
    let key = if scoreboard.is_resumed { "friends-resumes" } else { "friends-starts" };
    say!(words, key, deal = scoreboard.deal_number)
}

/// Who can reach the table.
pub fn reach(door: &dyn Door, words: Words) -> String {
    say!(words, if door.is_local() { "friends-local" } else { "friends-network" })
}

pub fn bad_name(words: Words) -> String {
    say!(words, "friends-bad-name", letters = Name::WIDEST, characters = Name::WIDEST / 2)
}

impl Explain for CannotHost {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::Busy(busy) => busy.explain(words),
            &Self::TooManyGuests { game, most } => {
                say!(words, "friends-too-many", game = words.game(game), most)
            }
            &Self::OtherTable(game) => {
                say!(words, "friends-other-table", game = words.game(game), key = game.key())
            }
            Self::Key(fault) => say!(words, "friends-no-key", cause = fault.explain(words)),
            Self::Listen(address, cause) => {
                let cause = cause.explain(words);
                say!(words, "friends-cannot-listen", address = address.to_string(), cause)
            }
        }
    }
}
