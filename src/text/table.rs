//! What is said about any match.

use super::{Cast, Narrator, Words, say};
use crate::bots::Level;
use crate::coach::{Advice, Assessed};
use crate::store::history::Outcome;
use crate::store::statistics::Group;
use crate::table::{OWNER, Refusal, Scoreboard};

/// The level of a table, or "mixed".
pub fn opposition(levels: &[Level], words: Words) -> String {
    group(Group::against(levels), words)
}

pub fn group(group: Group, words: Words) -> String {
    say!(words, format!("level-{}", group.key()))
}

/// With the bonuses of a finished match.
pub fn totals<G: Narrator>(scoreboard: &Scoreboard<G>, cast: &Cast) -> Vec<String> {
    cast.totals(scoreboard.end.as_ref().map_or(&scoreboard.totals, |end| &end.totals))
}

pub fn refusal<G: Narrator>(refusal: &Refusal<G::Illegal>, words: Words) -> String {
    match refusal {
        Refusal::Illegal(fault) => G::refusal(fault, words),
        Refusal::NotYourTurn => say!(words, "refused-not-your-turn"),
        Refusal::DealOver => say!(words, "refused-deal-over"),
        Refusal::NothingToUndo => say!(words, "nothing-to-undo"),
        Refusal::NothingToReview => say!(words, "plain-no-review"),
        Refusal::NotCertain => say!(words, "refused-not-certain"),
        Refusal::NoChart => say!(words, "chart-none"),
        Refusal::OnlyInPractice => say!(words, "refused-only-in-practice"),
        Refusal::NotAmongFriends => say!(words, "refused-among-friends"),
        Refusal::OnlyTheHost => say!(words, "refused-only-the-host"),
        Refusal::NotStarted => say!(words, "refused-not-started"),
    }
}

/// The question before resigning, with what it would cost. `None` once the match is over, in the daily deals,
/// for a guest and in the lobby.
pub fn resignation<G: Narrator>(scoreboard: &Scoreboard<G>, words: Words) -> Option<String> {
    Some(match scoreboard.stake {
        _ if scoreboard.end.is_some() || scoreboard.day.is_some() => return None,
        _ if scoreboard.company.is_some() && scoreboard.you != OWNER => return None,
        _ if scoreboard.company.as_ref().is_some_and(|it| !it.is_started) => return None,
        _ if !scoreboard.is_begun => say!(words, "confirm-resign-unplayed"),
        _ if scoreboard.company.is_some() => say!(words, "confirm-resign-among-friends"),
        0 => say!(words, "confirm-resign"),
        chips => say!(words, "confirm-resign-stake", chips),
    })
}

/// The question before a saved match is given up for one at these levels.
pub fn change_of_level<G: Narrator>(
    scoreboard: &Scoreboard<G>,
    levels: &[Level],
    words: Words,
) -> String {
    let saved = opposition(&scoreboard.levels(), words);
    say!(words, "confirm-level", saved, wished = opposition(levels, words))
}

/// One line on how the match ended.
pub fn outcome<G: Narrator>(scoreboard: &Scoreboard<G>, cast: &Cast) -> Option<String> {
    let words = cast.words;
    let end = scoreboard.end.as_ref()?;
    let others = end.winners.iter().filter(|&&player| player != scoreboard.you);
    let who = words.names(others.map(|&player| cast.players[player].clone()));
    Some(match end.outcome {
        Outcome::Won if end.winners.len() > 1 => say!(words, "match-shared", who),
        Outcome::Won => say!(words, "match-won"),
        Outcome::Lost if end.winners.is_empty() => say!(words, "match-knocked-out"),
        Outcome::Lost => say!(words, "match-lost", who),
        Outcome::Abandoned => say!(words, "match-deserted"),
        Outcome::Resigned if scoreboard.is_begun => say!(words, "match-resigned"),
        Outcome::Resigned => say!(words, "match-unplayed"),
    })
}

/// "Mix: Raise to 60 (70%), Call 20 (30%)", where a mixed strategy makes more than one move.
pub fn mix<G: Narrator>(advice: &Advice<G>, view: &G::View, words: Words) -> Option<String> {
    /// In percent.
    const WORTH_NAMING: u8 = 5;
    let chances = advice.moves().iter().map(|it| (it.choice, it.estimate.chance));
    let mut usual = Vec::from_iter(chances.filter(|it| it.1 >= WORTH_NAMING));
    usual.sort_by_key(|it| std::cmp::Reverse(it.1));
    // Rounded as they add up, so that they come to 100.
    let all = usual.iter().map(|it| u32::from(it.1)).sum::<u32>();
    let mut so_far = 0;
    let share = |sum: u32| (100 * sum + all / 2) / all;
    let part = |&(made, chance): &(G::Move, u8)| {
        let before = so_far;
        so_far += u32::from(chance);
        let choice = G::move_name(made, view, words);
        let percent = share(so_far) - share(before);
        say!(words, "advice-share", choice, percent)
    };
    (usual.len() > 1).then(|| say!(words, "advice-mix", moves = words.list(usual.iter().map(part))))
}

/// What the next best moves give up, but for one of which the advice has said just that.
pub fn alternatives<G: Narrator>(
    advice: &Advice<G>,
    view: &G::View,
    words: Words,
) -> impl Iterator<Item = String> {
    let compare = move |line: &Assessed<G>| {
        let choice = G::move_name(line.choice, view, words);
        let points = super::cost::points(G::ID, line.loss, line.margin, words);
        let key = if line.is_clearly_worse() { "advice-costs" } else { "advice-as-good" };
        say!(words, key, choice, points)
    };
    let told = advice.tempting().filter(|it| it.explanation.facts.is_empty()).map(|it| it.choice);
    advice.moves().iter().skip(1).filter(move |it| Some(it.choice) != told).take(2).map(compare)
}
