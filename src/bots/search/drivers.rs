//! From a game's search to a bot's move, or to advice.

use super::race::{Candidate, Effort, Evaluation, RolloutPolicy, challenge, race};
use crate::bots::{Analysis, Bots, SearchContext};
use crate::games::Game;

type Move<S> = <<S as Search>::Game as Game>::Move;

/// One seat's search from one view.
pub trait Search: RolloutPolicy {
    type Game: Bots;

    /// The actions that are worth trying, the policy's favourite first.
    fn candidates(&self, width: usize) -> Vec<Candidate<Self::Action>>;

    /// A bot does not try an action whose prior trails the favourite by this much. The coach does.
    fn reach(&self) -> f32;

    /// What a player may have meant by a move. Empty if it is illegal.
    fn actions_for(&self, made: Move<Self>) -> Vec<Self::Action>;

    fn move_of(action: Self::Action) -> Move<Self>;

    /// `successes` is from the action's [`Evaluation`], if it has one.
    fn reason(
        &self,
        action: Self::Action,
        successes: Option<usize>,
    ) -> <Self::Game as Bots>::Reason;

    /// Whether an action that lost the race says what its move is worth.
    fn speaks_for_its_move(_action: Self::Action) -> bool {
        true
    }
}

pub fn decide<S: Search>(search: &S, effort: Effort, context: &SearchContext) -> Analysis<S::Game> {
    let mut candidates = search.candidates(effort.width);
    candidates.retain(|it| it.prior > -search.reach());
    if candidates.len() == 1 || context.stop.is_raised() {
        let action = candidates[0].action;
        return Analysis::by_score([(S::move_of(action), 0.0)], |_| search.reason(action, None));
    }
    rated(search, &race(search, &candidates, effort, context), None)
}

/// A move that is `asked` about is rated too, and never changes which is best. Where it may have been
/// meant in several ways, the player has the benefit of the best.
pub fn advise<S: Search>(
    search: &S,
    asked: Option<Move<S>>,
    effort: Effort,
    context: &SearchContext,
) -> Analysis<S::Game> {
    let effort = effort.at(context.depth);
    let mut evaluations = race(search, &search.candidates(effort.width), effort, context);
    let asked = asked.filter(|&made| made != S::move_of(evaluations[0].action));
    for action in asked.into_iter().flat_map(|made| search.actions_for(made)) {
        challenge(search, &mut evaluations, action, effort, context);
    }
    rated(search, &evaluations, asked)
}

fn rated<S: Search>(
    search: &S,
    evaluations: &[Evaluation<S::Action>],
    asked: Option<Move<S>>,
) -> Analysis<S::Game> {
    let (winner, losers) = evaluations.split_at(1);
    let losers = losers
        .iter()
        .filter(|it| S::speaks_for_its_move(it.action) || Some(S::move_of(it.action)) == asked);
    Analysis::new(winner.iter().chain(losers).map(|evaluation| {
        let reason = search.reason(evaluation.action, Some(evaluation.successes));
        evaluation.rated(S::move_of(evaluation.action), reason)
    }))
}
