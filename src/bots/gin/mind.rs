//! The two policies that a search can play by: the tables of `hard` and the networks of `expert`.

use super::networks::portrait::{self, History};
use super::networks::questions;
use super::tables::policy::{self, Discard, InfoSet, Knock, PlayerType, Take};
use super::tables::reading::Evidence;
use super::utility;
use super::world::World;
use crate::bots::learning::{Greedy, highest};
use crate::bots::search::BATCH;
use crate::cards::{Card, CardSet, Rng};
use crate::games::Points;
use crate::games::gin::state::PublicState;
use crate::games::gin::{Move, View};

pub trait Mind: Sync {
    /// How far, in points, a move's true worth usually lies from its guess.
    const DOUBT: f32;
    /// How the opponent is imagined if not patient, and how often.
    const HASTY: (PlayerType, f64);

    /// A batch of likely hands for the opponent.
    fn read(public: &PublicState, evidence: &Evidence, rng: &mut Rng) -> Vec<CardSet>;

    /// These guess, in points and without rollouts, what a move gains: a take over a draw, a knock
    /// over the best discard, and each sensible discard over the best.
    fn take(take: &Take<'_>) -> f32;
    fn knock(knock: &Knock<'_>) -> f32;
    fn discards(discard: &Discard<'_>) -> Vec<(Card, f32)>;

    /// Makes a move and plays on, to the end or to where a forecast of the seat's lead will do.
    fn look_ahead(world: &mut World, made: Move, view: &View) -> f32;

    /// Plays on from there to the end.
    fn finish(world: &mut World);

    /// Whether the utility is more than the lead.
    fn minds_the_score(view: &View) -> bool;

    fn utility(view: &View, points: [Points; 2]) -> f32;
}

pub struct Tables;

/// The points that one unit of the tables' score usually stands for.
const POINTS_A_UNIT: f32 = 0.25;

impl Mind for Tables {
    const DOUBT: f32 = 1.0;
    const HASTY: (PlayerType, f64) = (PlayerType::Eager, 0.5);

    fn read(_: &PublicState, evidence: &Evidence, rng: &mut Rng) -> Vec<CardSet> {
        evidence.hands(BATCH, None::<fn(CardSet) -> f32>, rng)
    }

    fn take(take: &Take<'_>) -> f32 {
        POINTS_A_UNIT * policy::TRAINED.score(take, true)
    }

    /// Kept on the shortlist however little the tables like it: they know no score or bonus.
    fn knock(knock: &Knock<'_>) -> f32 {
        POINTS_A_UNIT * policy::TRAINED.score(knock, true).max(-0.5)
    }

    fn discards(discard: &Discard<'_>) -> Vec<(Card, f32)> {
        let ranking = policy::TRAINED.ranking(discard);
        ranking
            .iter()
            .map(|&(card, score)| (card, POINTS_A_UNIT * (score - ranking[0].1)))
            .collect()
    }

    fn look_ahead(world: &mut World, made: Move, view: &View) -> f32 {
        world.state.apply(made);
        Self::finish(world);
        world.state.lead(view.seat)
    }

    fn finish(World { state, player_types }: &mut World) {
        while let Some(mover) = state.public.to_move() {
            state.apply(
                InfoSet::of(state).choose(player_types[mover], &mut Greedy(&policy::TRAINED)),
            );
        }
    }

    fn minds_the_score(_: &View) -> bool {
        true
    }

    fn utility(view: &View, points: [Points; 2]) -> f32 {
        utility::with_bonus(view, points)
    }
}

pub struct Expert;

impl Mind for Expert {
    const DOUBT: f32 = 0.7;
    const HASTY: (PlayerType, f64) = (PlayerType::Casual, 0.3);

    fn read(public: &PublicState, evidence: &Evidence, rng: &mut Rng) -> Vec<CardSet> {
        let history = History::new(public);
        evidence.hands(BATCH, Some(|hand| history.fit(hand, &portrait::TRAINED)), rng)
    }

    fn take(take: &Take<'_>) -> f32 {
        /// About what a turn is worth.
        const WASTED: f32 = -4.0;
        match take.after {
            0 => 20.0,
            _ if take.is_tempting() => questions::TRAINED.value(take),
            _ => WASTED,
        }
    }

    fn knock(knock: &Knock<'_>) -> f32 {
        questions::TRAINED.value(knock)
    }

    fn discards(discard: &Discard<'_>) -> Vec<(Card, f32)> {
        let scores = questions::TRAINED.scores(discard);
        scores.iter().map(|&(card, score)| (card, score - highest(&scores).1)).collect()
    }

    fn look_ahead(world: &mut World, made: Move, view: &View) -> f32 {
        const DRAWS: usize = 4;
        world.advance(made, DRAWS, &questions::TRAINED);
        world.forecast(view.seat, &questions::TRAINED)
    }

    fn finish(world: &mut World) {
        if world.state.public.to_move().is_some() {
            world.advance(Move::Draw, usize::MAX, &questions::TRAINED);
        }
    }

    fn minds_the_score(view: &View) -> bool {
        utility::urgency(view) > 0.0
    }

    fn utility(view: &View, points: [Points; 2]) -> f32 {
        utility::by_chance(view, points)
    }
}
