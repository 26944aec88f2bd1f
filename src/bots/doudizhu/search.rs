//! Plays the policy's best moves out, in worlds that fit what the seat has seen.

use super::determinizer::Determinizer;
use super::mind::{Expert, Mind, USUAL_WIN};
use super::partition::sure_win;
use super::world::{Action, World, action};
use super::{Reason, endgame};
use crate::bots::search::{
    BATCH, Candidate, Effort, Evaluation, Payoff, RolloutPolicy, challenge, race,
};
use crate::bots::{Analysis, Finding, SearchContext};
use crate::cards::Rng;
use crate::games::Points;
use crate::games::doudizhu::{Combo, Doudizhu, Move, PublicState, Rank, SEATS, View, next};

pub const HARD: Effort = Effort { rollouts: 800, width: 6 };
pub const EXPERT: Effort = Effort { rollouts: 1200, width: 4 };
const ADVICE: Effort = Effort { rollouts: 5000, width: 7 };

pub const FINDINGS: &[Finding] = &[Finding { key: "win", is_welcome: true }];

pub fn decide<M: Mind>(view: &View, effort: Effort, context: &SearchContext) -> Analysis<Doudizhu> {
    let search = Search::<M>::new(view);
    let mut candidates = Candidate::shortlist(M::guesses(&search.determinizer.seen), effort.width);
    candidates.retain(|it| it.prior > -5.0 * M::DOUBT);
    if candidates.len() == 1 || context.stop.is_raised() {
        return Analysis::by_score([(candidates[0].action.0, 0.0)], |made| {
            Reason::of(view, made, None)
        });
    }
    rated(view, race(&search, &candidates, effort.rollouts, context), None)
}

pub fn advise(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Doudizhu> {
    let (search, sure) =
        (Search::<Expert>::new(view), view.public.is_playing().then(|| sure_win(view)).flatten());
    // The rollouts may fumble what follows a sure win, so it needs no support from them.
    let guesses = match sure {
        Some(_) => vec![(action(sure), 0.0)],
        None => Expert::guesses(&search.determinizer.seen),
    };
    let mut evaluations =
        race(&search, &Candidate::shortlist(guesses, ADVICE.width), ADVICE.rollouts, context);
    if let Some(action) = asked.and_then(|made| Some((made, view.check(made).ok()?))) {
        challenge(&search, &mut evaluations, action, ADVICE.rollouts, context);
    }
    rated(view, evaluations, sure)
}

fn rated(
    view: &View,
    evaluations: Vec<Evaluation<Action>>,
    sure: Option<Combo>,
) -> Analysis<Doudizhu> {
    Analysis::new(evaluations.iter().map(|evaluation| match evaluation.action {
        (made, Some(play)) if sure == Some(play) => {
            evaluation.rated(made, Reason::sure(view, play))
        }
        (made, _) => evaluation.rated(made, Reason::of(view, made, Some(evaluation.successes))),
    }))
}

/// About what a win is worth, where it counts as 1.
pub fn points_a_utility(View { public, seat, .. }: &View) -> f32 {
    match public.landlord().filter(|_| public.is_playing()) {
        None => USUAL_WIN,
        Some(landlord) => {
            let shares = (0..SEATS)
                .filter(|&other| other != landlord && (other == *seat || landlord == *seat));
            let points = Points::from(public.stake)
                * public.multiplier()
                * shares.map(|it| public.doubling(it)).sum::<Points>();
            points as f32 / World::size_of_win(public)
        }
    }
}

/// What overtaking a partner's good play is charged, so that it is done for a clear gain and never
/// from noise, as when the deal is as good as won.
fn rudeness(public: &PublicState, play: Option<Combo>) -> f32 {
    let Some((play, (seat, table))) = play.zip(public.last) else { return 0.0 };
    let landlord_has_passed = next(public.turn) == seat;
    let is_good = landlord_has_passed
        || table.rank >= Rank::ACE
        || play.rank > Rank::ACE
        || play.kind.is_explosive();
    if seat != public.turn && public.are_allies(seat, public.turn) && is_good { 0.08 } else { 0.0 }
}

struct Search<'a, M> {
    determinizer: Determinizer<'a>,
    mind: M,
}

impl<'a, M: Mind> Search<'a, M> {
    fn new(view: &'a View) -> Self {
        Self { determinizer: Determinizer::new(view), mind: M::new(view) }
    }
}

impl<M: Mind> RolloutPolicy for Search<'_, M> {
    type World = World;
    type Action = Action;
    const DOUBT: f32 = M::DOUBT;

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        (0..BATCH).map(|_| self.mind.imagine(&self.determinizer, rng)).collect()
    }

    fn roll_out(&self, start: &World, made @ (_, play): Action) -> Payoff {
        let (mut world, seat) = (*start, start.public.turn);
        world.make(made);
        let is_won =
            (M::EXACTNESS > 0.0 && endgame::is_small(start)).then(|| endgame::wins(&world, seat));
        world.roll_out(M::choose);
        let wins = world.public.has_won(seat);
        let amends =
            is_won.map_or(0.0, |is_won| 2.0 * M::EXACTNESS * (f32::from(is_won) - f32::from(wins)));
        let points = world.public.points()[seat] as f32;
        // Before play the stake is what is being chosen.
        let utility = if start.public.is_playing() {
            world.worth(seat) + amends - rudeness(&start.public, play)
        } else {
            points / USUAL_WIN
        };
        Payoff {
            points,
            utility,
            success: wins,
            findings: [wins && start.public.is_playing(), false, false],
        }
    }
}
