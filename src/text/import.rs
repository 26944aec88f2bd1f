//! Imported hands in words.

use super::cost::amount;
use super::{Explain, Words, coach, explanation, form, say};
use crate::coach::Mark;
use crate::import::{BadFile, LARGEST_FILE, LONGEST_LINE, Skip};
use crate::store::statistics::Past;
use crate::store::{Form, ImportedHands, LISTED_HANDS};

/// As the end of a sentence.
impl Explain for Skip {
    fn explain(&self, words: Words) -> String {
        let cause = match *self {
            Self::OtherGame(game) => return say!(words, "skip-other-game", game),
            Self::OtherLanguage => "language",
            Self::TooManySeats => "seats",
            Self::NoBlinds => "blinds",
            Self::ThreeRunOuts => "run_outs",
            Self::UnknownStacks => "stacks",
            Self::Cancelled => "cancelled",
            Self::CutShort => "cut_short",
            Self::Unreadable => "unreadable",
            Self::Illegal => "illegal",
            Self::WrongPot => "pot",
            Self::NoHero => "hero",
            Self::Known => "known",
        };
        say!(words, "skip-cause", cause)
    }
}

impl Explain for BadFile {
    fn explain(&self, words: Words) -> String {
        match *self {
            Self::Unreadable(ref cause) => cause.explain(words),
            Self::TooLarge => say!(words, "import-too-large", size = LARGEST_FILE >> 30),
            Self::LongLine => say!(words, "import-long-line", bytes = LONGEST_LINE),
            Self::OtherSite(site) => say!(words, "import-other-site", site),
            Self::Archive => say!(words, "import-archive"),
            Self::NoHands => say!(words, "import-no-hands"),
        }
    }
}

/// "412 hands", and how many of them count.
pub fn count(hands: &ImportedHands, words: Words) -> String {
    let key = if hands.count > LISTED_HANDS { "imported-latest" } else { "imported-count" };
    say!(words, key, count = hands.count, listed = LISTED_HANDS)
}

/// Its number, its date, its result, what its worst decision comes down to, and its cost.
pub fn cells(&(past, loss, worst): &(&Past, f32, Mark), words: Words) -> [String; 5] {
    let what = worst.concept.map(|it| explanation::name(it, words));
    [
        form::deal_name(past, words),
        if past.second == 0 { String::new() } else { coach::date(past.second) },
        if past.result.is_nan() { String::new() } else { form::deal_result(past, words) },
        what.unwrap_or_else(|| coach::topic(worst.topic, words)),
        format!("−{}", amount(loss)),
    ]
}

/// As [`form::rating`], but no imported hand is assisted.
pub fn rating(form: &Form, words: Words) -> String {
    match form.lacking().saturating_sub(form.ungraded) {
        0 => form::rating(form, words),
        count => say!(words, "imported-lacking", count),
    }
}
