//! What line mode's tables have in common: the words that are no moves, and how a turn is put.

use super::spellings;
use crate::bots::Stop;
use crate::cards::tidy;
use crate::coach::{Advice, advise};
use crate::names::choices;
use crate::text::{Cast, Narrator, coach, say, table, working};

choices! {
    pub enum Keyword {
        #[default] Help = "help", Advice = "advice", Chart = "chart", Working = "working", Lesson = "lesson",
        Undo = "undo", Finish = "finish", Hand = "hand", Table = "table",
        Score = "score", Rules = "rules", Review = "review", Report = "report", Resign = "resign", Quit = "quit",
    }
}

impl Keyword {
    /// A letter that is a move in the game, as `a` is in Dou Dizhu, is no short form.
    pub fn read<G: Narrator>(line: &str, view: &G::View) -> Option<Self> {
        let typed = tidy(line);
        let is_move = typed.len() == 1 && G::read(line, view).is_ok();
        Self::spelt(&typed).filter(|_| !is_move)
    }

    /// Of tidy text.
    pub fn spelt(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| spellings(it.key()).iter().any(|word| word == typed))
    }
}

pub fn told_advice<G: Narrator>(advice: &Advice<G>, view: &G::View, cast: &Cast) -> String {
    let choice = G::move_name(advice.best().choice, view, cast.words);
    let reason = coach::advised(advice, view, cast).brief();
    match table::mix(advice, view, cast.words) {
        Some(mix) => say!(cast.words, "plain-advice-mix", choice, reason, mix),
        None => say!(cast.words, "plain-advice", choice, reason),
    }
}

pub fn told_working<G: Narrator>(view: &G::View, cast: &Cast) -> Vec<String> {
    working::told(&advise::<G>(view, Stop::default()), view, cast)
}

/// The hand, and what is to be done with it.
pub fn prompt<G: Narrator>(view: &G::View, cast: &Cast) -> [String; 2] {
    let words = cast.words;
    [G::hand(view, words), words.sentences([G::prompt(view, cast), G::typing_hint(view, words)])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keyword_can_be_typed_by_its_name() {
        for keyword in Keyword::KEYS {
            assert!(spellings(keyword).iter().any(|it| it == keyword), "plain-type-{keyword}");
        }
    }
}
