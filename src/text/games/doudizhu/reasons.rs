//! The reasons of Dou Dizhu in words.

use super::cards;
use crate::bots::doudizhu::Reason;
use crate::text::{Cast, say};

pub fn reason(reason: &Reason, cast: &Cast) -> String {
    let words = cast.words;
    let about = |key, seat, cards: usize| say!(words, key, who = cast.name(seat), cards);
    match *reason {
        Reason::Holding { best, plays, wins } => {
            let holding = say!(
                words,
                "doudizhu-why-holding",
                count = best.len(),
                cards = words.list(best.cards().map(|rank| cards::rank(rank, words))),
                plays
            );
            wins.map_or(holding.clone(), |percent| {
                say!(words, "doudizhu-why-holding-wins", holding, percent)
            })
        }
        Reason::GoesOut => say!(words, "doudizhu-why-out"),
        Reason::SureWin => say!(words, "doudizhu-why-sure"),
        Reason::NoAnswer => say!(words, "doudizhu-why-no-answer"),
        Reason::LeavePartner(seat) => say!(words, "doudizhu-why-partner", who = cast.name(seat)),
        Reason::SaveBomb => say!(words, "doudizhu-why-save-bomb"),
        Reason::KeepShape => say!(words, "doudizhu-why-shape"),
        Reason::SaveTop(rank) => {
            say!(words, "doudizhu-why-save-top", rank = cards::rank(rank, words))
        }
        Reason::FeedPartner { seat, cards } => about("doudizhu-why-feed", seat, cards),
        Reason::StarveEnemy { seat, cards } => about("doudizhu-why-starve", seat, cards),
        Reason::Block { seat, cards } => about("doudizhu-why-block", seat, cards),
        Reason::StopEnemy { seat, cards } => about("doudizhu-why-stop", seat, cards),
        Reason::KeepsLead { plays } => say!(words, "doudizhu-why-keeps-lead", plays),
        Reason::FitsPlan { plays } => say!(words, "doudizhu-why-plan", plays),
        Reason::Wins(percent) => say!(words, "doudizhu-why-wins", percent),
        Reason::Balance => say!(words, "why-balance"),
    }
}
