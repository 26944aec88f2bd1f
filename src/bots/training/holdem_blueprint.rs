//! Learns the blueprint by linear Monte Carlo CFR (counterfactual regret minimisation), with external sampling.
//!
//! Some rivals in each deal do not learn, but play as the other opponent types. So the result is no
//! equilibrium: it leans towards what beats ordinary players, as far as learning rivals let it.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::bots::holdem::blueprint::{FULL, layout_hash};
use crate::bots::holdem::opponent_type::OpponentType;
use crate::bots::holdem::rating::{BoardRanking, Draw};
use crate::bots::holdem::spot::{AbstractAction, Key, Mix, Spot};
use crate::bots::holdem::world::{World, drawn};
use crate::bots::weight_file;
use crate::cards::{CardSet, Rng, seeded_rng};
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, PublicState, Rules, Street};

/// Of the largest table that it trains at.
const SEATS: usize = 6;

/// After each, the past counts for less, so that a round's weight grows with its number.
pub const ROUNDS: usize = 100;
/// In a round, with two seats and with more.
const DEALS: [usize; 2] = [120_000, 200_000];
/// A choice that is out of favour is tried this seldom, once the first rounds are over.
const RETRY: f32 = 0.15;
/// What a spot counts for in the average where the seat's own play never leads to it.
const STRAY: f32 = 0.01;
/// How often a kind of spot must have come up to be kept.
const LEAST_VISITS: f32 = 500.0;

#[derive(Clone, Copy, Default)]
struct InfoSet {
    regrets: Mix,
    played: Mix,
}

/// An outsize all-in would only add noise.
fn is_worth_learning(spot: &Spot, choice: AbstractAction) -> bool {
    choice != AbstractAction::AllIn || spot.invites_all_in()
}

impl InfoSet {
    fn mix(&self, spot: &Spot) -> Mix {
        const AT_FIRST: Mix = Mix([0.25, 0.35, 0.1, 0.15, 0.1, 0.05]);
        let is_open = AbstractAction::ALL.map(|choice| f32::from(is_worth_learning(spot, choice)));
        let by = |weights: Mix| {
            Mix::of_weights(std::array::from_fn(|at| is_open[at] * weights.0[at].max(0.0)))
        };
        by(self.regrets).or_else(|| by(AT_FIRST)).unwrap_or_default()
    }

    fn visits(&self) -> f32 {
        self.played.0.iter().sum()
    }
}

struct Mccfr {
    /// Where each kind of spot has its cells, one for each class.
    rows: HashMap<Key, usize>,
    info_sets: Vec<InfoSet>,
    rng: Rng,
    retry: f32,
}

/// The bytes of the asset. `progress` is called twice for each round.
pub fn blueprint(progress: impl Fn() + Sync) -> Vec<u8> {
    let learn = |table: usize| {
        let mut traverser = Mccfr {
            rows: HashMap::new(),
            info_sets: Vec::new(),
            rng: seeded_rng(table as u64),
            retry: 1.0,
        };
        for round in 1..=ROUNDS {
            (0..DEALS[table]).for_each(|_| traverser.play_deal(table == 0));
            traverser.fade(round as f32 / (round + 1) as f32);
            traverser.retry = if round < ROUNDS / 20 { 1.0 } else { RETRY };
            progress();
        }
        traverser.to_bytes()
    };
    let (heads_up, ring) = rayon::join(|| learn(0), || learn(1));
    weight_file::seal(&[heads_up, ring].concat(), layout_hash())
}

/// Most tables are as a match begins; the rest have the stacks and antes that it may come to.
fn random_table(is_heads_up: bool, rng: &mut Rng) -> PublicState {
    let seats =
        if is_heads_up { 2 } else { [3, 4, 5, 6, 6, 6, 6, 6][rng.random_range(0..8u32) as usize] };
    let mut rules = Rules::default();
    let mut stacks = [rules.starting_chips(); SEATS];
    if rng.random_bool(0.5) {
        let depths_in_big_blinds = [7, 10, 16, 27, 50, 100, 160];
        let usual = depths_in_big_blinds.choose(rng).map_or(0, |depth| depth * rules.big_blind);
        stacks.fill_with(|| rng.random_range(usual / 2..usual * 2));
        rules.ante = rng.random_bool(0.15).into();
    }
    PublicState::post(&rules, &stacks[..seats], 0).0
}

/// Wild players must be rare: they get into every large pot, and would teach that those are bluffs.
fn random_type(rng: &mut Rng) -> OpponentType {
    const IN_A_THOUSAND: [i32; 4] = [620, 335, 40, 5];
    let share = |&opponent_type: &OpponentType| IN_A_THOUSAND[opponent_type as usize];
    OpponentType::ALL.choose_weighted(rng, share).copied().unwrap_or_default()
}

impl Mccfr {
    fn play_deal(&mut self, is_heads_up: bool) {
        let public = random_table(is_heads_up, &mut self.rng);
        let mut taken = CardSet::EMPTY;
        let hands = std::array::from_fn(|seat| {
            let hand = drawn(if seat < public.seats { 2 } else { 0 }, taken, &mut self.rng);
            taken |= hand;
            hand
        });
        let mut opponent_types = [OpponentType::default(); MOST_SEATS];
        opponent_types[..SEATS].fill_with(|| random_type(&mut self.rng));
        let world =
            World::deal(hands, opponent_types, &BoardRanking::of(CardSet::EMPTY), &mut self.rng);
        for traverser in 0..public.seats {
            self.walk(&world, public, traverser, 1.0);
        }
    }

    fn info_set(&mut self, key: Key, class: u8) -> usize {
        let start = *self.rows.entry(key).or_insert_with(|| {
            self.info_sets.extend(std::iter::repeat_n(InfoSet::default(), key.classes()));
            self.info_sets.len() - key.classes()
        });
        start + usize::from(class)
    }

    /// The learner's final stack, trying each of its moves against one move of every other seat.
    /// `reach` is the chance that its own play has led here.
    fn walk(&mut self, world: &World, mut public: PublicState, traverser: Seat, reach: f32) -> f32 {
        while let Some(seat) = public.to_move().filter(|_| public.players[traverser].is_live) {
            if seat == traverser {
                return self.try_moves(world, &public, traverser, reach);
            }
            let (spot, rating) = world.spot(&public, seat);
            let mix = match world.opponent_types[seat] {
                OpponentType::Sound => {
                    let info_set = self.info_set(spot.key(), rating.class);
                    self.info_sets[info_set].mix(&spot)
                }
                opponent_type => opponent_type.policy(&spot)(rating),
            };
            public.apply(seat, spot.make(mix.draw(&mut self.rng)));
        }
        world.final_stack(&public, traverser) as f32
    }

    fn try_moves(&mut self, world: &World, public: &PublicState, seat: Seat, reach: f32) -> f32 {
        let (spot, rating) = world.spot(public, seat);
        let info_set = self.info_set(spot.key(), rating.class);
        let moves = spot.moves();
        let mix = self.info_sets[info_set].mix(&spot);
        let mut values = [None; AbstractAction::ALL.len()];
        let mut mean = 0.0;
        let mut first = 0;
        for same in moves.chunk_by(PartialEq::eq) {
            let choices = first..first + same.len();
            first = choices.end;
            let chance: f32 = mix.0[choices.clone()].iter().sum();
            let is_open = is_worth_learning(&spot, AbstractAction::ALL[choices.start]);
            if chance > 0.0 || is_open && self.rng.random::<f32>() < self.retry {
                let value = self.walk(world, public.after(seat, same[0]), seat, reach * chance);
                values[choices].fill(Some(value));
                mean += chance * value;
            }
        }
        let info_set = &mut self.info_sets[info_set];
        for (choice, value) in AbstractAction::ALL.into_iter().zip(values) {
            info_set.regrets[choice] += value.map_or(0.0, |value| value - mean);
            info_set.played[choice] += (reach + STRAY) * mix[choice];
        }
        mean
    }

    fn fade(&mut self, kept: f32) {
        for info_set in &mut self.info_sets {
            info_set.regrets.0.iter_mut().chain(&mut info_set.played.0).for_each(|it| *it *= kept);
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut rows = Vec::from_iter(&self.rows);
        let mut bytes = Vec::new();
        rows.sort();
        for (&key, &start) in rows {
            let info_sets = &self.info_sets[start..start + key.classes()];
            let has_draws = matches!(key.street(), Street::Flop | Street::Turn);
            // A rare draw is played like the same made hand with a lesser one.
            let mix = |class: usize| {
                let lesser = if has_draws { class % Draw::KINDS } else { 0 };
                let known = info_sets[class - lesser..=class]
                    .iter()
                    .rev()
                    .find(|info_set| info_set.visits() >= 0.3);
                known.and_then(|info_set| Mix::of_weights(info_set.played.0)).unwrap_or_default()
            };
            if info_sets.iter().map(InfoSet::visits).sum::<f32>() >= LEAST_VISITS {
                write_row(key, (0..info_sets.len()).map(mix), &mut bytes);
            }
        }
        bytes
    }
}

/// Chances too small to be more than the noise of training are stored as zero.
fn write_row(key: Key, mixes: impl Iterator<Item = Mix>, out: &mut Vec<u8>) {
    out.extend(key.0.to_le_bytes());
    for mix in mixes {
        let steps =
            mix.0.map(|chance| if chance < 0.05 { 0 } else { (chance * FULL).round() as u8 });
        out.extend(steps.chunks(2).map(|pair| pair[0] | pair[1] << 4));
    }
}
