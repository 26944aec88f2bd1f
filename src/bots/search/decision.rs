//! From a game's search to a bot's move.

use super::race::{Candidate, Effort, Evaluation, RolloutPolicy, race};
use crate::bots::{Analysis, Bots, Explanation, Rated, SearchContext};
use crate::games::Game;

pub type Move<S> = <<S as Search>::Game as Game>::Move;

/// One seat's search from one view.
pub trait Search: RolloutPolicy {
    type Game: Bots;

    /// The actions that are worth trying, the policy's favourite first.
    fn candidates(&self, width: usize) -> Vec<Candidate<Self::Action>>;

    /// A bot does not try an action whose prior trails the favourite by this much. The coach does.
    fn reach(&self) -> f32;

    fn move_of(action: Self::Action) -> Move<Self>;

    /// Whether it is its move and no more. One with a bold plan that fails says nothing of the move.
    fn is_plain(_action: Self::Action) -> bool {
        true
    }
}

pub fn decide<S: Search>(search: &S, effort: Effort, context: &SearchContext) -> Analysis<S::Game> {
    let mut candidates = search.candidates(effort.width);
    candidates.retain(|it| it.prior > -search.reach());
    if candidates.len() == 1 || context.stop.is_raised() {
        return Analysis::by_score([(S::move_of(candidates[0].action), 0.0)]);
    }
    let evaluations = race(search, &candidates, effort, context);
    let losers = evaluations[1..].iter().filter(|it| S::is_plain(it.action));
    let rate = |&Evaluation { action, utility, estimate }| Rated {
        choice: S::move_of(action),
        utility,
        estimate: Some(estimate),
        explanation: Explanation::default(),
    };
    Analysis::new(evaluations[..1].iter().chain(losers).map(rate))
}
