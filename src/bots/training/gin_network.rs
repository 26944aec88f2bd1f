//! Trains the networks of Gin Rummy by self-play.
//!
//! The value network learns by TD(λ), from its own later forecasts and the result. Each choice learns from the
//! forecasts that follow its options in the real deal; it sees only its seat's cards, so what it
//! learns is their mean over all the deals that look the same from there.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::backpropagation::NetworkGradients;
use super::task::{Hyperparameters, TrainingTask, explore};
use crate::bots::gin::info_set::{Discard, InfoSet, PlayerType, dealt};
use crate::bots::gin::network_belief::{HandGuesses, History};
use crate::bots::gin::world::World;
use crate::bots::learning::Network;
use crate::cards::{CardSet, Rng, shuffled};
use crate::games::gin::state::DealState;
use crate::games::gin::{HAND, Move, Phase, Rules};

pub struct NetworkPolicyTask;

/// In points: see [`explore`].
const TEMPERATURE: f32 = 2.0;
/// How often a deal goes on with a move that is not the best, so that what follows it is known too.
const EXPLORATION: f64 = 0.1;
/// How much of a forecast's target comes from beyond the next forecast.
const LAMBDA: f32 = 0.65;

/// One deal in five has a lower knock limit, as under Oklahoma.
fn deal(rng: &mut Rng) -> DealState {
    let knock_limit = if rng.random_ratio(1, 5) { rng.random_range(0..10) } else { 10 };
    let pack = shuffled(CardSet::DECK, rng);
    let rules = Rules { knock_limit, ..Rules::default() };
    dealt(rules, rng.random::<bool>().into(), &pack)
}

fn random_deal(rng: &mut Rng) -> World {
    let mut state = deal(rng);
    if rng.random_ratio(1, 12) {
        let rules = &mut state.public.rules;
        // Most houses pay less than 50.
        let mut bonus = || rng.random_range(0..=100).min(rng.random_range(0..=100));
        rules.gin_bonus = bonus();
        rules.undercut_bonus = bonus();
        rules.undercut_on_tie = rng.random();
    }
    let player_types = match rng.random_range(0..20u32) {
        0..5 => [PlayerType::Patient, PlayerType::Casual],
        5 => [PlayerType::Patient, PlayerType::Eager],
        6 if rng.random() => {
            [PlayerType::Eager, if rng.random() { PlayerType::Casual } else { PlayerType::Eager }]
        }
        _ => [PlayerType::Patient; 2],
    };
    World { state, player_types }
}

impl TrainingTask for NetworkPolicyTask {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 50_000,
        episodes_a_step: 96,
        learning_rate: 0.0025,
        weight_decay: 0.04,
    };

    fn episode(&self, network: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = random_deal(rng);
        let mut trail = Vec::new();
        while let Some(seat) = world.state.public.to_move() {
            let [(best, worth), (other, _)] = match world.player_types[seat] {
                PlayerType::Patient => practise(&world, network, rng, gradients),
                _ => None,
            }
            .unwrap_or_else(|| [(world.choose(network), 0.0); 2]);
            let strays =
                other != best && !matches!(other, Move::Knock(_)) && rng.random_bool(EXPLORATION);
            if strays {
                learn_from(&mut trail, if seat == 0 { worth } else { -worth }, network, gradients);
            }
            let made = if strays { other } else { best };
            trail.extend((made == Move::Draw).then(|| world.clone()));
            world.state.apply(made);
        }
        learn_from(&mut trail, world.state.lead(0), network, gradients);
    }
}

/// Teaches the forecast of each draw that led to a position with this lead for seat 0.
fn learn_from(
    trail: &mut Vec<World>,
    mut lead: f32,
    network: &Network,
    gradients: &mut NetworkGradients<'_>,
) {
    while let Some(world) = trail.pop() {
        gradients.regress(&world, if world.state.public.turn == 0 { lead } else { -lead });
        lead = LAMBDA * lead + (1.0 - LAMBDA) * world.forecast(0, network);
    }
}

/// Teaches a turn's choices, if it has any. Gives the policy's move and another, each with its worth.
fn practise(
    world: &World,
    network: &Network,
    rng: &mut Rng,
    gradients: &mut NetworkGradients<'_>,
) -> Option<[(Move, f32); 2]> {
    let turn = InfoSet::of(&world.state);
    let public = &world.state.public;
    let tried = |made| {
        let mut world = world.clone();
        world.advance(made, 0, network);
        (made, world.forecast(public.turn, network))
    };
    if !matches!(public.phase, Phase::Discard { .. }) {
        let may_take = public.check(turn.hand, Move::Take).is_ok();
        let take = turn.take().filter(|take| may_take && take.after > 0 && take.is_tempting())?;
        let decline = if public.phase == Phase::Draw { Move::Draw } else { Move::Pass };
        let [taken, left] = [Move::Take, decline].map(tried);
        gradients.regress(&take, taken.1 - left.1);
        return Some(if network.value(&take) > 0.0 { [taken, left] } else { [left, taken] });
    }
    let knock = turn.knock();
    let discard = Discard(turn);
    if knock.as_ref().is_some_and(|knock| knock.left == 0) {
        return None;
    }
    let cards = explore(&network.scores(&discard), TEMPERATURE, rng);
    let worths: ArrayVec<_, { HAND + 1 }> =
        cards.iter().map(|&card| (card, tried(Move::Discard(card)).1)).collect();
    gradients.regress_advantages(&discard, &worths);
    let [best, other] = [0, rng.random_range(0..worths.len() as u32) as usize]
        .map(|place| (Move::Discard(worths[place].0), worths[place].1));
    let Some(knock) = knock else { return Some([best, other]) };
    let knocked = tried(Move::Knock(knock.card));
    gradients.regress(&knock, knocked.1 - best.1);
    Some(if network.value(&knock) > 0.0 { [knocked, best] } else { [best, other] })
}

/// What an opponent holds, given how it has played: a real hand is told from ones that differ by a card.
pub struct NetworkBeliefTask<'a> {
    pub policy: &'a Network,
}

/// How many false hands stand beside the real one.
const DECOYS: usize = 9;

impl NetworkBeliefTask<'_> {
    /// Strong players differ from the policy in close decisions, and loose ones in most. So do these.
    fn choose(&self, world: &World, is_loose: bool, rng: &mut Rng) -> Move {
        let turn = InfoSet::of(&world.state);
        let is_casual = world.player_types[world.state.public.turn] == PlayerType::Casual;
        match world.choose(self.policy) {
            Move::Discard(_) if !is_casual && (is_loose || rng.random_ratio(1, 4)) => {
                let cards = explore(&self.policy.scores(&Discard(turn)), TEMPERATURE / 4.0, rng);
                Move::Discard(cards[rng.random_range(0..cards.len() as u32) as usize])
            }
            made => made,
        }
    }
}

impl TrainingTask for NetworkBeliefTask<'_> {
    const SCHEDULE: Hyperparameters = Hyperparameters {
        steps: 12_000,
        episodes_a_step: 64,
        learning_rate: 0.002,
        weight_decay: 0.05,
    };

    fn episode(&self, _: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>) {
        let mut world = random_deal(rng);
        let is_loose = [(); 2].map(|()| rng.random_ratio(1, 4));
        while let Some(seat) = world.state.public.to_move() {
            let public = &world.state.public;
            let own = world.state.hands[seat];
            let other = world.state.hands[1 - seat];
            let unseen = public.unseen(seat, own);
            if own.len() > HAND
                && let Some(&hidden) = shuffled(other & unseen, rng).first()
            {
                let decoys = shuffled(unseen - other, rng).into_iter().take(DECOYS);
                let hands: ArrayVec<CardSet, { DECOYS + 1 }> = [hidden]
                    .into_iter()
                    .chain(decoys)
                    .map(|it| other.without(hidden).with(it))
                    .collect();
                gradients.classify(
                    &HandGuesses { history: &History::new(public), hands: &hands },
                    other,
                );
            }
            world.state.apply(self.choose(&world, is_loose[seat], rng));
        }
    }
}
