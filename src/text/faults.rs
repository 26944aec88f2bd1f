//! Errors in words.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde_json::error::Category;

use super::{Narrator, Words, say};
use crate::cards::BadCards;
use crate::games::options::{BadOption, Domain, Excess};
use crate::games::{BadDeal, BadMove, BadRecord, DealPart, Impossible, MisspeltField, Play};
use crate::names::nearest;
use crate::review::{BadReplay, BadSource, LONGEST_RECORD};
use crate::store::{BadLine, Busy, Fault, General, Lost, SettingFault};
use crate::table::{Damage, Trouble};

pub trait Explain {
    /// A sentence that names the cause.
    fn explain(&self, words: Words) -> String;

    /// How many faults it stands for.
    fn count(&self) -> usize {
        1
    }
}

/// The first few faults, and a count of the rest.
pub fn explain_all(faults: &[impl Explain], words: Words) -> Vec<String> {
    const SHOWN: usize = 5;
    let count: usize = faults.iter().skip(SHOWN).map(Explain::count).sum();
    let more = (count > 0).then(|| say!(words, "fault-more", count));
    faults.iter().take(SHOWN).map(|fault| fault.explain(words)).chain(more).collect()
}

/// The parsers speak only English. This gives which of some phrases a message has, from 1, and what it quotes.
fn gist(message: &str, phrases: &[&str]) -> (usize, String) {
    let kind = phrases.iter().position(|phrase| message.contains(phrase)).map_or(0, |at| at + 1);
    (kind, opening(message.split(['`', '"']).nth(1).unwrap_or_default()))
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// Enough of a text to know it by.
fn opening(text: &str) -> String {
    text.chars().take(20).collect()
}

impl Explain for BadCards {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::Unknown(text) => say!(words, "cards-unknown", text = text.as_str()),
            Self::Repeated(card) => say!(words, "cards-repeated", card = words.card(*card)),
            &Self::TooMany(rank) => {
                say!(words, "cards-too-many", rank = rank.to_string())
            }
            Self::UnknownRank(text) => say!(words, "cards-unknown-rank", text = text.as_str()),
            Self::WhichJoker => say!(words, "cards-which-joker"),
            Self::UnclearJoker => say!(words, "cards-unclear-joker"),
            &Self::Count { wanted, got } => say!(words, "cards-count", wanted, got),
        }
    }
}

impl Explain for BadMove {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::MissingCard => say!(words, "move-missing-card"),
            Self::Empty => say!(words, "move-empty"),
            Self::Word(text) => say!(words, "move-no-word", text = opening(text)),
            Self::MissingAmount => say!(words, "move-missing-amount"),
            Self::Amount(text) => say!(words, "move-no-amount", text = opening(text)),
            Self::Cards(BadCards::Unknown(text)) => {
                say!(words, "move-unknown", text = text.as_str())
            }
            Self::Cards(fault) => fault.explain(words),
            Self::Rows(sizes) => {
                say!(words, "move-rows", got = words.list(sizes.iter().map(ToString::to_string)))
            }
            &Self::LeftOut(cards) => say!(words, "move-left-out", cards = words.cards(cards)),
            &Self::NotHeld(card) => say!(words, "refused-not-held", card = words.card(card)),
            &Self::TooFewHeld { rank, held } => {
                say!(words, "move-too-few", rank = words.rank(rank), held)
            }
        }
    }
}

/// Names the choices, and the one that was most likely meant.
fn not_among<'a>(
    key: &str,
    value: &str,
    choices: impl Iterator<Item = &'a str> + Clone,
    words: Words,
) -> String {
    let meant = nearest(value.trim_matches('"'), choices.clone())
        .map(|it| say!(words, "usage-nearest", nearest = it));
    let choices = words.list(choices.map(|key| format!("\"{key}\"")));
    words
        .sentences([say!(words, "option-not-choice", key, value, choices)].into_iter().chain(meant))
}

impl Explain for BadOption {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::Unknown { key, nearest: None } => {
                say!(words, "option-unknown", key = key.as_str())
            }
            Self::Unknown { key, nearest: Some(nearest) } => {
                say!(words, "option-misspelt", key = key.as_str(), nearest = *nearest)
            }
            &Self::Exceeds(Excess { cap, value, most }) => {
                say!(words, "option-exceeds", key = cap.key, value, other = cap.by, most)
            }
            Self::Wrong { spec, value } => {
                let key = spec.key;
                let value = value.as_str();
                match spec.domain {
                    Domain::Flag => say!(words, "option-not-flag", key, value),
                    Domain::Number { least, most, .. } => {
                        say!(words, "option-not-number", key, value, least, most)
                    }
                    Domain::Choice(keys) => not_among(key, value, keys.iter().copied(), words),
                    Domain::Name => say!(words, "option-not-name", key, value),
                }
            }
        }
    }
}

impl Explain for BadDeal {
    fn explain(&self, words: Words) -> String {
        match *self {
            Self::Cards(DealPart::Hand(seat), ref fault) => {
                say!(words, "deal-hand", seat = seat + 1, cause = fault.explain(words))
            }
            Self::Cards(DealPart::Field(field), ref fault) => {
                say!(words, "deal-field", field, cause = fault.explain(words))
            }
            Self::HandsCount { least, most, got } => {
                say!(words, "deal-hands-count", least, most, got)
            }
            Self::StacksCount { wanted, got } => say!(words, "deal-stacks-count", wanted, got),
            Self::Stack { most, got } => say!(words, "deal-stack", most, got),
            Self::BlindsReversed => say!(words, "deal-blinds-reversed"),
            Self::Forced { field } => say!(words, "deal-forced", field),
            Self::NoSuchSeat(seat) => say!(words, "deal-no-seat", seat),
            Self::TotalsCount { wanted, got } => say!(words, "deal-totals-count", wanted, got),
            Self::ImpossibleTotal(total) => say!(words, "deal-impossible-total", total),
            Self::MatchOver => say!(words, "deal-match-over"),
            Self::AgainstRules { field } => say!(words, "deal-against-rules", field),
        }
    }
}

impl Explain for Impossible {
    fn explain(&self, words: Words) -> String {
        match *self {
            Self::Played(card) => say!(words, "impossible-played", card = words.card(card)),
            Self::Elsewhere(card) => say!(words, "impossible-elsewhere", card = words.card(card)),
            Self::Denied(card) => say!(words, "impossible-denied", card = words.card(card)),
            Self::TooMany(rank) => say!(words, "impossible-too-many", rank = rank.to_string()),
            Self::NoSuchHand => say!(words, "impossible-no-hand"),
            Self::Public => say!(words, "impossible-public"),
            Self::DealOver => say!(words, "refused-deal-over"),
        }
    }
}

impl Explain for MisspeltField {
    fn explain(&self, words: Words) -> String {
        say!(words, "record-misspelt", written = opening(&self.written), meant = self.meant)
    }
}

impl<G: Narrator> Explain for BadRecord<G> {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::OtherGame(game) => say!(words, "record-other-game", game = words.game(*game)),
            Self::Rule(fault) => fault.explain(words),
            Self::Field(fault) => fault.explain(words),
            Self::Shape(fault) => {
                say!(words, "deal-field", field = "deal", cause = fault.explain(words))
            }
            Self::Deal(fault) => fault.explain(words),
            Self::Unreadable { at, fault } => {
                say!(words, "record-unreadable", at = at + 1, cause = fault.explain(words))
            }
            Self::Impossible { at, why } => {
                say!(words, "record-impossible", at = at + 1, cause = why.explain(words))
            }
            Self::Illegal { at, made, fault } => {
                say!(
                    words,
                    "record-illegal",
                    at = at + 1,
                    made = made.to_string(),
                    cause = G::refusal(fault, words)
                )
            }
        }
    }
}

/// Why a deal has no seat to advise.
pub fn no_turn<G: Narrator>(play: &Play<G>, words: Words) -> String {
    match play.to_move() {
        _ if play.is_over() => say!(words, "refused-deal-over"),
        Some(_) => say!(words, "record-unseen-view"),
        None => say!(words, "record-unseen-turn"),
    }
}

impl Explain for BadSource {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::Unreadable(cause) => cause.explain(words),
            Self::TooLong => say!(words, "review-too-long", bytes = LONGEST_RECORD),
            Self::Field(fault) => fault.explain(words),
            Self::Several => say!(words, "review-several"),
            Self::LaterFormat => say!(words, "review-later"),
            Self::Json(cause) => cause.explain(words),
        }
    }
}

impl<G: Narrator> Explain for BadReplay<G> {
    fn explain(&self, words: Words) -> String {
        match *self {
            Self::Record(ref fault) => fault.explain(words),
            Self::Unseen(seat) => say!(words, "review-unseen", seat = seat + 1),
            Self::Unfinished(count) => say!(words, "review-unfinished", count),
            Self::NoSuchSeat { seat, seats } => {
                say!(words, "review-no-seat", seat, last = seats - 1)
            }
        }
    }
}

impl Explain for serde_json::Error {
    fn explain(&self, words: Words) -> String {
        match self.classify() {
            Category::Eof => say!(words, "json-cut-short"),
            Category::Syntax if self.line() == 1 => {
                say!(words, "json-syntax-in-line", column = self.column())
            }
            Category::Syntax | Category::Io => {
                say!(words, "json-syntax", line = self.line(), column = self.column())
            }
            Category::Data => {
                let message = self.to_string();
                let (kind, name) =
                    gist(&message, &["missing field", "unknown variant", "duplicate field"]);
                say!(words, "json-content", kind, name)
            }
        }
    }
}

impl Explain for io::Error {
    fn explain(&self, words: Words) -> String {
        match self.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!(words, "io-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(words, "io-full"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                say!(words, "io-not-a-directory")
            }
            ErrorKind::FileTooLarge => say!(words, "io-too-large"),
            ErrorKind::WouldBlock => say!(words, "io-locked"),
            ErrorKind::AddrInUse => say!(words, "io-port-taken"),
            ErrorKind::AddrNotAvailable => say!(words, "io-not-this-machine"),
            ErrorKind::NotFound => say!(words, "io-not-found"),
            ErrorKind::IsADirectory => say!(words, "io-a-directory"),
            _ => say!(words, "io-other", detail = self.to_string()),
        }
    }
}

impl Explain for SettingFault {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::NotText => say!(words, "settings-not-text"),
            Self::Syntax(detail) => {
                say!(
                    words,
                    "settings-syntax",
                    kind = gist(detail, &["duplicate key", "must be quoted"]).0
                )
            }
            Self::NotASection(key) => say!(words, "settings-not-section", key = *key),
            Self::Option(fault) => fault.explain(words),
            Self::NotAColour(key) => say!(words, "settings-not-colour", key = *key),
            Self::NoSuchTheme { name, known } => not_among(
                General::THEME.key,
                &format!("\"{name}\""),
                known.iter().map(String::as_str),
                words,
            ),
        }
    }
}

impl Explain for Fault {
    fn explain(&self, words: Words) -> String {
        let because = |key, path, cause: &dyn Explain| {
            say!(words, key, path = shown(path), cause = cause.explain(words))
        };
        match self {
            Self::NoHome => say!(words, "store-no-home"),
            Self::Unreadable { path, cause } => because("store-unreadable", path, cause),
            Self::Unwritable { path, cause } => because("store-unwritable", path, cause),
            Self::LaterSave { path } => say!(words, "store-later-save", path = shown(path)),
            Self::Delayed { path, cause } => because("store-delayed", path, cause),
            Self::DamagedSave { path, cause } => because("store-damaged-save", path, cause),
            Self::History { path, line, cause } => {
                let (key, cause) = match cause {
                    BadLine::LaterFormat => ("store-later-history", String::new()),
                    BadLine::Json(cause) => ("store-damaged-history", cause.explain(words)),
                    BadLine::NotText => ("store-damaged-history", say!(words, "history-not-text")),
                    BadLine::TooLong => ("store-damaged-history", say!(words, "io-too-large")),
                };
                say!(words, key, path = shown(path), line = *line, cause)
            }
            &Self::MoreBadLines(count) => say!(words, "fault-more", count),
            Self::Settings { path, line, cause } => {
                say!(
                    words,
                    "store-settings",
                    path = shown(path),
                    line = *line,
                    cause = cause.explain(words)
                )
            }
        }
    }

    fn count(&self) -> usize {
        if let &Self::MoreBadLines(count) = self { count } else { 1 }
    }
}

impl Explain for Lost {
    fn explain(&self, words: Words) -> String {
        let lines =
            [("deals", self.deals), ("results", self.results), ("exercises", self.exercises)];
        let lines = lines.into_iter().filter(|&(_, count)| count > 0);
        let lines = lines.map(|(what, count)| say!(words, format!("lost-{what}"), count));
        let saves =
            self.saves.iter().map(|&game| say!(words, "lost-save", game = words.game(game)));
        say!(words, "store-lost", what = words.list(lines.chain(saves)))
    }
}

impl Explain for Busy {
    fn explain(&self, words: Words) -> String {
        say!(words, "store-busy", game = words.game(self.0))
    }
}

impl<G: Narrator> Explain for Trouble<G> {
    fn explain(&self, words: Words) -> String {
        match self {
            Self::Store(fault) => fault.explain(words),
            Self::DamagedSave { kept_at, cause } => {
                let cause = match cause {
                    Damage::Json(fault) => fault.explain(words),
                    Damage::Record(fault) => fault.explain(words),
                    Damage::Inconsistent => say!(words, "save-inconsistent"),
                };
                say!(words, "save-set-aside", path = shown(kept_at), cause)
            }
        }
    }
}
