//! Trains the expert's networks by self-play.
//!
//! The forecast learns from its own later values and the result. Each choice learns from the
//! forecasts that follow its options in the real deal; it sees only its seat's cards, so what it
//! learns is their mean over all the deals that look the same from there.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::portrait::{self, HandGuesses, History};
use super::questions::CELLS;
use crate::bots::gin::tables::policy::{Discard, InfoSet, PlayerType};
use crate::bots::gin::tables::training::deal;
use crate::bots::gin::world::World;
use crate::bots::learning::{Greedy, Networks, Plan, Pupil, Syllabus, Weights, worth_trying};
use crate::cards::{CardSet, Rng, shuffled};
use crate::games::gin::{HAND, Move, Phase};

pub struct NetworkPolicyTask;

/// In points: see [`worth_trying`].
const REACH: f32 = 2.0;
/// How often a deal goes on with a move that is not the best, so that what follows it is known too.
const STRAYING: f64 = 0.1;
/// How much of a forecast's lesson comes from beyond the next forecast.
const FORESIGHT: f32 = 0.6;

fn random_deal(rng: &mut Rng) -> World {
    let mut state = deal(rng);
    if rng.random_ratio(1, 12) {
        let rules = &mut state.public.rules;
        // Most houses pay less than 50.
        let mut bonus = || rng.random_range(0..=100).min(rng.random_range(0..=100));
        (rules.gin_bonus, rules.undercut_bonus) = (bonus(), bonus());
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

impl Syllabus for NetworkPolicyTask {
    const CELLS: &'static [usize] = CELLS;
    const PLAN: Plan = Plan { steps: 24_000, lessons_a_step: 96, rate: 0.0012, fading: 0.05 };

    fn lesson(&self, networks: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
        let (mut world, mut trail) = (random_deal(rng), Vec::new());
        while let Some(seat) = world.state.public.to_move() {
            let [(best, worth), (other, _)] = match world.player_types[seat] {
                PlayerType::Patient => practise(&world, networks, rng, pupil),
                _ => None,
            }
            .unwrap_or_else(|| [(world.choose(networks), 0.0); 2]);
            let strays =
                other != best && !matches!(other, Move::Knock(_)) && rng.random_bool(STRAYING);
            if strays {
                learn_from(&mut trail, if seat == 0 { worth } else { -worth }, networks, pupil);
            }
            let made = if strays { other } else { best };
            trail.extend((made == Move::Draw).then(|| world.clone()));
            world.state.apply(made);
        }
        learn_from(&mut trail, world.state.lead(0), networks, pupil);
    }
}

/// Teaches the forecast of each draw that led to a position with this lead for seat 0.
fn learn_from(trail: &mut Vec<World>, mut lead: f32, networks: &Networks, pupil: &mut Pupil<'_>) {
    while let Some(world) = trail.pop() {
        pupil.value(&world, if world.state.public.turn == 0 { lead } else { -lead });
        lead = FORESIGHT * lead + (1.0 - FORESIGHT) * world.forecast(0, networks);
    }
}

/// Teaches a turn's choices, if it has any. Gives the policy's move and another, each with its worth.
fn practise(
    world: &World,
    networks: &Networks,
    rng: &mut Rng,
    pupil: &mut Pupil<'_>,
) -> Option<[(Move, f32); 2]> {
    let (turn, public) = (InfoSet::of(&world.state), &world.state.public);
    let tried = |made| {
        let mut world = world.clone();
        world.advance(made, 0, networks);
        (made, world.forecast(public.turn, networks))
    };
    if !matches!(public.phase, Phase::Discard { .. }) {
        let may_take = public.check(turn.hand, Move::Take).is_ok();
        let take = turn.take().filter(|take| may_take && take.after > 0 && take.is_tempting())?;
        let decline = if public.phase == Phase::Draw { Move::Draw } else { Move::Pass };
        let [taken, left] = [Move::Take, decline].map(tried);
        pupil.value(&take, taken.1 - left.1);
        return Some(if networks.value(&take) > 0.0 { [taken, left] } else { [left, taken] });
    }
    let (knock, discard) = (turn.knock(), Discard(turn));
    if knock.as_ref().is_some_and(|knock| knock.left == 0) {
        return None;
    }
    let cards = worth_trying(&networks.scores(&discard), REACH, rng);
    let worths: ArrayVec<_, { HAND + 1 }> =
        cards.iter().map(|&card| (card, tried(Move::Discard(card)).1)).collect();
    pupil.compare(&discard, &worths);
    let [best, other] = [0, rng.random_range(0..worths.len() as u32) as usize]
        .map(|place| (Move::Discard(worths[place].0), worths[place].1));
    let Some(knock) = knock else { return Some([best, other]) };
    let knocked = tried(Move::Knock(knock.card));
    pupil.value(&knock, knocked.1 - best.1);
    Some(if networks.value(&knock) > 0.0 { [knocked, best] } else { [best, other] })
}

/// What an opponent holds, given how it has played: a real hand is told from ones that differ by a card.
pub struct NetworkBeliefTask<'a> {
    pub tables: &'a Weights,
    pub policy: &'a Networks,
}

/// How many false hands stand beside the real one.
const DECOYS: usize = 9;

impl NetworkBeliefTask<'_> {
    /// Strong players differ from the policy in close decisions, and so do these.
    fn choose(&self, world: &World, by_tables: bool, rng: &mut Rng) -> Move {
        let (turn, player_type) =
            (InfoSet::of(&world.state), world.player_types[world.state.public.turn]);
        match world.choose(self.policy) {
            _ if by_tables => turn.choose(player_type, &mut Greedy(self.tables)),
            Move::Discard(_) if player_type != PlayerType::Casual && rng.random_ratio(1, 4) => {
                let cards = worth_trying(&self.policy.scores(&Discard(turn)), REACH / 4.0, rng);
                Move::Discard(cards[rng.random_range(0..cards.len() as u32) as usize])
            }
            made => made,
        }
    }
}

impl Syllabus for NetworkBeliefTask<'_> {
    const CELLS: &'static [usize] = portrait::CELLS;
    const PLAN: Plan = Plan { steps: 8000, lessons_a_step: 64, rate: 0.002, fading: 0.05 };

    fn lesson(&self, _: &Networks, rng: &mut Rng, pupil: &mut Pupil<'_>) {
        let mut world = random_deal(rng);
        let by_tables = [(); 2].map(|()| rng.random_ratio(1, 4));
        while let Some(seat) = world.state.public.to_move() {
            let (public, own, other) =
                (&world.state.public, world.state.hands[seat], world.state.hands[1 - seat]);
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
                pupil.reveal(&HandGuesses { history: &History::new(public), hands: &hands }, other);
            }
            world.state.apply(self.choose(&world, by_tables[seat], rng));
        }
    }
}
