//! The report on a match: how well it was played, where most was lost, and what the cards did.

use crate::coach::{Mark, Rating, Showing};
use crate::games::GameId;
use crate::store::statistics::{Past, Statistics, settles_in_pairs};

pub struct Report {
    pub game: GameId,
    pub deals: usize,
    /// The figures leave these out until they are graded.
    pub ungraded: Vec<Past>,
    pub is_assisted: bool,
    /// `None` for assisted play, and where there was nothing to decide.
    pub rating: Option<Rating>,
    pub costliest: Vec<(Past, Mark)>,
    pub result: f64,
    /// The part of the result that the player's decisions account for, beside the coach's. The rest
    /// is the cards, and what the other players made of theirs.
    pub decisions: f64,
}

impl Report {
    pub const LISTED: usize = 3;

    pub fn of(statistics: &Statistics, game: GameId, match_id: &str) -> Self {
        let all = statistics.games[&game].past.iter();
        let deals = Vec::from_iter(all.filter(|past| past.match_id == match_id));
        let is_assisted = deals.iter().any(|past| past.assisted);
        let showings = deals.iter().filter_map(|past| Showing::of(past.marks.as_ref()?));
        let marks =
            deals.iter().flat_map(|&past| past.marks.iter().flatten().map(move |it| (past, it)));
        let mut marks = Vec::from_iter(marks);
        marks.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
        let cost = |&(past, mark): &(&Past, &Mark)| {
            f64::from(mark.loss) * if settles_in_pairs(game) { past.opponents as f64 } else { 1.0 }
        };
        let slips = marks.iter().filter(|it| it.1.grade.is_slip()).take(Self::LISTED);
        Self {
            game,
            deals: deals.len(),
            ungraded: deals.iter().filter(|past| past.marks.is_none()).copied().cloned().collect(),
            is_assisted,
            rating: Rating::of(game, &Vec::from_iter(showings)).filter(|_| !is_assisted),
            costliest: slips.map(|&(past, mark)| (past.clone(), *mark)).collect(),
            result: deals.iter().map(|past| past.result).sum(),
            decisions: -marks.iter().map(cost).sum::<f64>(),
        }
    }
}
