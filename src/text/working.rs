//! The coach's working in words: its table of moves, and what it believes of the hidden cards.

use super::explanation::Clauses;
use super::{Cast, Entry, Grid, Narrator, Words, chart, coach, percent, say};
use crate::bots::Stop;
use crate::coach::{Advice, Assessed, beliefs};

/// Of the cost, its margin and the outcomes.
pub fn headings<G: Narrator>(words: Words) -> Vec<String> {
    let outcomes =
        G::OUTCOMES.iter().map(|it| say!(words, format!("{}-outcome-{it}", G::ID.key())));
    [say!(words, "working-cost"), "±".into()].into_iter().chain(outcomes).collect()
}

/// What stands under those. The best move has no cost.
pub fn figures<G: Narrator>(line: &Assessed<G>, is_best: bool) -> Vec<String> {
    let amounts =
        [line.loss, line.margin].map(|it| if is_best { String::new() } else { format!("{it:.2}") });
    let outcomes = line.estimate.outcomes[..G::OUTCOMES.len()].iter().map(|&it| percent(it.into()));
    amounts.into_iter().chain(outcomes).collect()
}

/// The move at this place against the best; the best against the most tempting other.
pub fn compared<G: Narrator>(advice: &Advice<G>, place: usize) -> Option<&Assessed<G>> {
    if place == 0 { advice.tempting() } else { advice.moves().get(place) }
}

/// All of it, for line mode.
pub fn told<G: Narrator>(advice: &Advice<G>, view: &G::View, cast: &Cast) -> Vec<String> {
    let words = cast.words;
    let mut lines = Vec::from_iter(
        G::match_score(view, cast).map(|it| say!(words, "plain-score", totals = it)),
    );
    for (place, line) in advice.moves().iter().enumerate() {
        let named = headings::<G>(words).into_iter().zip(figures(line, false)).skip(2);
        let outcomes =
            words.list(named.map(|(who, points)| say!(words, "named-total", who, points)));
        let choice = G::move_in_full(line.choice, view, words);
        let cost = coach::cost(line, place == 0, &choice, words);
        lines.push(say!(words, "working-line", number = place + 1, cost, outcomes));
        if line.concept().is_some() {
            lines.push(format!(
                "   {}",
                Clauses::new(Some(line), advice.best(), view, cast).brief()
            ));
        }
    }
    let grid = G::grid(&beliefs::<G>(view, Stop::default()), view, cast);
    lines.extend(grid.into_iter().flat_map(|grid| read_out(grid, words)));
    if G::CHART.is_some() {
        lines.extend(chart::told::<G>(view, cast));
    }
    lines
}

fn read_out(Grid { title, headings, rows, notes, .. }: Grid, words: Words) -> Vec<String> {
    let row = |(name, entries): (String, Vec<Entry>)| {
        let entry = |(heading, entry): (&String, Entry)| {
            let points = match entry {
                Entry::Chance(chance) => percent(chance.into()),
                Entry::Known(_, text) => text,
            };
            say!(words, "named-total", who = heading, points)
        };
        let reason = words.list(headings.iter().zip(entries).map(entry));
        say!(words, "coach-sentence", text = say!(words, "advice-line", choice = name, reason))
    };
    let title = say!(words, "coach-sentence", text = title);
    [title].into_iter().chain(rows.into_iter().map(row)).chain(notes).collect()
}
