//! Plays the policy's best moves out against hands that fit the opponent's play.

use std::marker::PhantomData;

use rand::RngExt;

use super::mind::{Expert, Mind};
use super::tables::policy::{Discard, InfoSet, PlayerType};
use super::tables::reading::Evidence;
use super::world::World;
use super::{Reason, utility};
use crate::bots::search::{Candidate, Effort, Payoff, RolloutPolicy, challenge, race};
use crate::bots::{Analysis, Finding, SearchContext};
use crate::cards::{Rng, shuffled};
use crate::games::Points;
use crate::games::gin::melds::deadwood;
use crate::games::gin::state::DealState;
use crate::games::gin::{Ending, Gin, Move, Phase, View};

pub const HARD: Effort = Effort { rollouts: 800, width: 4 };
pub const EXPERT: Effort = Effort { rollouts: 1200, width: 4 };
const ADVICE: Effort = Effort { rollouts: 3600, width: 6 };

pub const FINDINGS: &[Finding] = &[
    Finding { key: "win", is_welcome: true },
    Finding { key: "gin", is_welcome: true },
    Finding { key: "undercut", is_welcome: false },
];

/// So near the target most knocks win the game, and a bonus adds nothing.
const NEARLY_HOME: Points = 10;

pub fn decide<M: Mind>(view: &View, effort: Effort, context: &SearchContext) -> Analysis<Gin> {
    let search = Search::<M>::new(view, M::minds_the_score(view));
    let mut candidates = search.candidates(effort);
    if !search.plays_to_the_end {
        candidates.retain(|it| it.prior > -5.0 * M::DOUBT);
    }
    if candidates.len() == 1 || context.stop.is_raised() {
        return Analysis::by_score([(candidates[0].action, 0.0)], |made| Reason::of(view, made));
    }
    let evaluations = race(&search, &candidates, effort.rollouts, context);
    Analysis::new(evaluations.iter().map(|it| it.rated(it.action, Reason::of(view, it.action))))
}

pub fn advise(view: &View, asked: Option<Move>, context: &SearchContext) -> Analysis<Gin> {
    let search = Search::<Expert>::new(view, true);
    let mut evaluations = race(&search, &search.candidates(ADVICE), ADVICE.rollouts, context);
    if let Some(made) = asked.filter(|&made| view.allows(made)) {
        challenge(&search, &mut evaluations, made, ADVICE.rollouts, context);
    }
    Analysis::new(evaluations.iter().map(|it| it.rated(it.action, Reason::of(view, it.action))))
}

struct Search<'a, M> {
    view: &'a View,
    evidence: Evidence,
    /// Findings and the game's score need the end of each rollout; points alone do not.
    plays_to_the_end: bool,
    mind: PhantomData<M>,
}

impl<'a, M: Mind> Search<'a, M> {
    fn new(view: &'a View, plays_to_the_end: bool) -> Self {
        Self {
            view,
            evidence: Evidence::new(&view.public, view.hand),
            plays_to_the_end,
            mind: PhantomData,
        }
    }

    fn candidates(&self, effort: Effort) -> Vec<Candidate<Move>> {
        let (view, turn) = (self.view, InfoSet::new(&self.view.public, self.view.hand));
        let take = || turn.take().map(|take| (Move::Take, M::take(&take)));
        let mut knocking = None;
        let guesses = match (view.public.phase, turn.knock()) {
            (Phase::Offer { .. }, _) => [(Move::Pass, 0.0)].into_iter().chain(take()).collect(),
            (Phase::Draw, _) => [(Move::Draw, 0.0)].into_iter().chain(take()).collect(),
            (Phase::MustDraw(_), _) => vec![(Move::Draw, 0.0)],
            _ if view.allows(Move::BigGin) => vec![(Move::BigGin, 0.0)],
            (_, Some(knock)) if knock.left == 0 => vec![(Move::Knock(knock.card), 0.0)],
            (_, knock) => {
                knocking = knock.map(|knock| (Move::Knock(knock.card), M::knock(&knock)));
                let discards = M::discards(&Discard(turn)).into_iter();
                discards.map(|(card, guess)| (Move::Discard(card), guess)).chain(knocking).collect()
            }
        };
        let mut candidates = Candidate::shortlist(guesses, effort.width);
        // No guess knows the score, and the score bears most on a knock.
        if let Some((knock, _)) = knocking.filter(|_| utility::urgency(view) > 0.0) {
            if candidates.iter().all(|it| it.action != knock) {
                candidates.push(Candidate { action: knock, prior: 0.0 });
            }
            candidates.iter_mut().for_each(|it| it.prior = it.prior.max(-M::DOUBT));
        }
        candidates
    }
}

impl<M: Mind> RolloutPolicy for Search<'_, M> {
    type World = World;
    type Action = Move;
    const DOUBT: f32 = M::DOUBT;

    fn determinize(&self, rng: &mut Rng) -> Vec<World> {
        let (View { seat, hand, public, .. }, (hasty, chance)) = (self.view, M::HASTY);
        let others = M::read(public, &self.evidence, rng);
        let imagine = |other| {
            let has_waited = deadwood(other) <= public.limit && self.view.opponent().turns > 0;
            let player_type =
                if !has_waited && rng.random_bool(chance) { hasty } else { PlayerType::Patient };
            let (mut hands, mut player_types) = ([other; 2], [player_type; 2]);
            (hands[*seat], player_types[*seat]) = (*hand, PlayerType::Patient);
            for (player_type, needed) in player_types.iter_mut().zip(utility::needed(self.view)) {
                if needed <= NEARLY_HOME {
                    *player_type = PlayerType::Eager;
                }
            }
            let stock = shuffled(self.evidence.unseen - other, rng);
            World { state: DealState::imagined(public.clone(), hands, &stock), player_types }
        };
        others.into_iter().map(imagine).collect()
    }

    fn roll_out(&self, world: &World, action: Move) -> Payoff {
        let (seat, mut world) = (self.view.seat, world.clone());
        let lead = M::look_ahead(&mut world, action, self.view);
        if !self.plays_to_the_end {
            return Payoff { points: lead, utility: lead, ..Payoff::default() };
        }
        M::finish(&mut world);
        let (end, points) = (world.state.showdown(), world.state.points());
        let ended = |winner, endings: &[Ending]| {
            end.is_some_and(|it| it.winner == winner && endings.contains(&it.ending))
        };
        // What came after the forecast is luck.
        let luck = (points[seat] - points[1 - seat]) as f32 - lead;
        Payoff {
            points: lead,
            utility: M::utility(self.view, points) - luck,
            success: false,
            findings: [
                points[seat] > 0,
                ended(seat, &[Ending::Gin, Ending::BigGin]),
                ended(1 - seat, &[Ending::Undercut]),
            ],
        }
    }
}
