//! The first round. Usual spots are looked up in the `book`. Any other is solved on the spot, in the
//! same way, from the last call or raise on and with the real stacks and sizes.

pub mod book;
pub mod features;
pub mod menu;
pub mod realisation;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::realisation::{ByHand, Flops, HANDS};
use super::heuristic::{SLIP, casual_chance};
use super::memo::Memo;
use super::multiway::{Entry, Movers, Solved, Solver, each};
use super::range::Weights;
use super::sizing::{is_all_in, ratio};
use super::strategy::{Branch, Rows, Strategy};
use crate::bots::Stop;
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{Move, PublicState, Rules, Street};
use crate::poker::StartingHand;

/// Raises within this ratio are made with the same hands.
pub const ALIKE: f32 = 1.3;

/// What is left of the round after a move.
#[derive(Clone, PartialEq)]
struct Subgame {
    root: PublicState,
    /// By seat, before the entry.
    ranges: Vec<ByHand>,
    entry: Option<Entry<HANDS>>,
}

impl Subgame {
    fn solved(&self, stop: &Stop) -> Arc<Solved<HANDS>> {
        /// Of all iterations: up to half a second.
        const WORK: usize = 450_000;
        const ITERATIONS: [usize; 2] = [50, 400];
        static LATEST: Memo<Subgame, Solved<HANDS>> = Memo::new(256);

        LATEST.get(self.clone(), stop, |Self { root, ranges, entry }| {
            let raiser = root.last_raiser(Street::Preflop);
            let movers = raiser.into_iter().chain(entry.as_ref().map(|it| it.seat));
            let movers = movers.fold(Movers::default(), Movers::with);
            // Room for two more seats to come in, or if that is too much, for one.
            let most = WORK / ITERATIONS[0];
            let tree = (movers.count() + 2..=(movers.count() + 2).max(3))
                .rev()
                .find_map(|room| {
                    menu::tree(*root, movers, room, most).filter(|it| it.work() <= most)
                })
                .or_else(|| menu::tree(*root, movers, movers.count() + 1, usize::MAX))
                .expect("no tree is too large for that");
            let iterations = (WORK / tree.work()).clamp(ITERATIONS[0], ITERATIONS[1]);
            let solver = Solver::new(Flops::trained(), &tree, ranges);
            let mut solved =
                solver.solve(entry.as_ref(), iterations, &Rows::of_starting_hands(), stop);
            // The next call or raise gets a solve of its own.
            solved.solution.retain(|line| line.iter().all(|&it| it == Move::Fold));
            solved
        })
    }
}

/// The first round as far as it has gone, and what it has shown of each seat's hand.
#[derive(Clone)]
pub struct Preflop {
    rules: Rules,
    opening: PublicState,
    moves: Vec<Move>,
    pub public: PublicState,
    ranges: Vec<ByHand>,
    /// From the last call or raise, with the number of folds since.
    subgame: Option<(Subgame, usize)>,
}

pub fn any_hand() -> ByHand {
    each(|it| f32::from(it < StartingHand::COUNT))
}

impl Preflop {
    pub fn new(rules: Rules, opening: PublicState) -> Self {
        let ranges = vec![any_hand(); opening.seats];
        Self { rules, opening, moves: Vec::new(), public: opening, ranges, subgame: None }
    }

    pub fn ranges(&self) -> Vec<Weights> {
        let spread =
            |range: &ByHand| Weights::from_fn(|it| range[StartingHand::of(it.cards()).index()]);
        self.ranges.iter().map(spread).collect()
    }

    /// Of the seat to move.
    pub fn strategy(&self, stop: &Stop) -> Arc<Strategy> {
        /// With more seats to act and nobody in, the round is too large to solve on the spot.
        const FEW: usize = 3;

        let is_too_large = self.subgame.is_none() && self.public.live().count() > FEW;
        let found = book::look_up(&self.rules, &self.opening, &self.moves);
        if let Some(found) = found.filter(|it| it.fits || is_too_large) {
            return Arc::new(found.strategy);
        }
        let after_folds = |(subgame, folds): &(Subgame, usize)| {
            subgame.solved(stop).solution.after(&vec![Move::Fold; *folds])
        };
        self.subgame.as_ref().and_then(after_folds).unwrap_or_else(|| {
            let here = Subgame { root: self.public, ranges: self.ranges.clone(), entry: None };
            here.solved(stop).solution.after(&[]).expect("the root has all its moves")
        })
    }

    /// The move of a strategy that a real one stands for.
    pub fn alike<'a>(&self, seat: Seat, strategy: &'a Strategy, made: Move) -> Option<&'a Branch> {
        let gap = |branch: &Branch| ratio(&self.public, seat, branch.made, made);
        strategy
            .branches
            .iter()
            .filter(|it| gap(it) <= ALIKE)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// By hand: the chance that a casual player makes the move.
    fn casually(&self, seat: Seat, made: Move) -> ByHand {
        let casual = casual_chance(&self.public, seat, CardSet::EMPTY, made);
        let mut chances = [0.0; HANDS];
        for hand in StartingHand::all() {
            chances[hand.index()] = casual(hand.example());
        }
        chances
    }

    /// A limp from outside the small blind, or a call or check behind three others. A table that
    /// plays so is a casual one, and a solve for each such move would take long.
    fn is_casual(&self, seat: Seat, made: Move) -> bool {
        let public = &self.public;
        let are_in = public.rivals(seat).filter(|&it| public.players[it].has_acted).count();
        let is_limped = public.raise_count() == 0 && public.live().count() > 2;
        !matches!(made, Move::Raise(_)) && (is_limped || are_in >= 3)
    }

    /// The round after a call or raise, and the chance of that move for each hand if the solution makes it.
    fn after(&self, seat: Seat, made: Move, stop: &Stop) -> (Subgame, Option<ByHand>) {
        /// Of a range: a move that it makes less often says little of the hands that real players make it with.
        const RARE: f32 = 0.005;
        /// Whoever raises an odd amount is likely to be casual about the hand too. Rivals who took a
        /// huge all-in for sound would call it with aces alone, and it would cost next to nothing.
        const ODD_RAISE_SLIP: f32 = 0.5;

        let strategy = self.strategy(stop);
        let range = &self.ranges[seat];
        let over_range = |chances: &[f32]| {
            let each = StartingHand::all().zip(range).zip(chances);
            each.map(|((hand, weight), chance)| hand.combos() as f32 * weight * chance).sum::<f32>()
        };
        let is_common =
            |branch: &&Branch| over_range(&branch.chances) >= RARE * over_range(&any_hand());
        let usual = self.alike(seat, &strategy, made).filter(is_common);

        let is_raise = |made| matches!(made, Move::Raise(_));
        let slip = if usual.is_none() && is_raise(made) { ODD_RAISE_SLIP } else { SLIP };
        let slips = self.casually(seat, made).map(|it| slip * it);
        let cell = |cells: &[f32], hand: usize| cells.get(hand).copied().unwrap_or(0.0);
        let chances = usual.map(|branch| each(|it| cell(&branch.chances, it) + slips[it]));

        // A seat that raises an odd amount is taken to have no other size.
        let is_other = |branch: &&Branch| match usual {
            Some(usual) => branch.made != usual.made,
            None => branch.made != made && !(is_raise(made) && is_raise(branch.made)),
        };
        let others = || strategy.branches.iter().filter(is_other);
        let cost = self.cost(seat, made);
        let otherwise =
            each(|it| others().map(|other| cell(&other.values, it)).fold(0.0, f32::max) + cost);
        // Against a fixed range the reply to an all-in would be a best response, and open to any other range.
        let entry = match chances.filter(|_| !is_all_in(&self.public, seat, made)) {
            Some(chances) => Entry { seat, floor: chances, otherwise: None },
            None => Entry { seat, floor: slips, otherwise: Some(otherwise) },
        };
        (self.entered(made, entry), chances)
    }

    /// In big blinds.
    fn cost(&self, seat: Seat, made: Move) -> f32 {
        self.public.act(seat, made).chips as f32 / self.public.big_blind as f32
    }

    fn entered(&self, made: Move, entry: Entry<HANDS>) -> Subgame {
        let root = self.public.after(entry.seat, made);
        Subgame { root, ranges: self.ranges.clone(), entry: Some(entry) }
    }

    /// What a move outside the strategy is worth, against rivals who reply to it well.
    pub fn odd_branch(&self, seat: Seat, made: Move, stop: &Stop) -> Branch {
        let solved = self.after(seat, made, stop).0.solved(stop);
        let cost = self.cost(seat, made);
        let values = Vec::from_iter(solved.gained.iter().map(|gain| gain - cost));
        Branch { made, chances: vec![0.0; values.len()], values, all_fold: solved.all_fold }
    }

    pub fn observe(&mut self, seat: Seat, made: Move, stop: &Stop) {
        if made == Move::Fold {
            self.subgame.iter_mut().for_each(|it| it.1 += 1);
        } else {
            let (subgame, chances) = if self.is_casual(seat, made) {
                let floor = self.casually(seat, made);
                (self.entered(made, Entry { seat, floor, otherwise: None }), Some(floor))
            } else {
                self.after(seat, made, stop)
            };
            let chances = chances.unwrap_or_else(|| subgame.solved(stop).entered);
            let range: ByHand = each(|it| self.ranges[seat][it] * chances[it]);
            let most = range.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            self.ranges[seat] = range.map(|it| it / most);
            self.subgame = Some((subgame, 0));
        }
        self.moves.push(made);
        self.public.apply(seat, made);
    }
}
