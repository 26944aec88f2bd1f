//! One round of betting between two seats, solved for every holding at once.

use super::abstraction::{Abstraction, CLASSES};
use super::beliefs::{Beliefs, ByType, TypeModel, sum};
use super::cfr::{Hands, Node, Profile, Strategy, Subgame};
use super::river::River;
use super::tree::Tree;
use crate::bots::Stop;
use crate::cards::CardSet;
use crate::games::holdem::{Move, Street};

/// No move rules a holding out.
const SLIP: f32 = 0.004;

pub struct SolvedRound {
    pub tree: Tree,
    beliefs: Beliefs,
    habits: TypeModel,
    hands: Box<dyn Hands + Send + Sync>,
    /// By holding.
    hand_of: Vec<usize>,
    ranges: [Vec<f32>; 2],
    /// By node of the round: the rival's weights that get there by habit.
    by_habit: Vec<Vec<f32>>,
    strategy: Strategy,
    /// By node of the round: what each of the seat's hands gets from the rival's weights there.
    worths: Vec<Vec<f32>>,
}

/// A move for one holding.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub made: Move,
    pub chance: f32,
    /// In the pots of the root, from the root on.
    pub worth: f32,
    /// The chance that the rival then folds.
    pub folds: f32,
}

impl SolvedRound {
    /// `trust` is the share of ordinary rivals who are taken to keep their habits. The rest reply as
    /// well as they can, which keeps the strategy sound.
    pub fn solve(
        tree: Tree,
        board: CardSet,
        beliefs: Beliefs,
        trust: f32,
        rounds: usize,
        stop: &Stop,
    ) -> Self {
        let Beliefs { holdings, own, ordinary, sharp } = &beliefs;
        let ordinary = sum(ordinary);
        let rival =
            |share: f32| Vec::from_iter(sharp.iter().zip(&ordinary).map(|(a, b)| a + share * b));
        let (hands, hand_of, count): (Box<dyn Hands + Send + Sync>, _, _) =
            if board.len() == Street::River.cards() {
                let (river, hand_of) = River::new(board, holdings);
                (Box::new(river), hand_of, holdings.len())
            } else {
                let (abstraction, class_of) = Abstraction::new(board, holdings, [own, &rival(1.0)]);
                (Box::new(abstraction), class_of, CLASSES)
            };
        let by_hand = |weights: &[f32], scale: f32| {
            let mut sums = vec![0.0; count];
            hand_of.iter().zip(weights).for_each(|(&hand, weight)| sums[hand] += scale * weight);
            sums
        };
        let habits = TypeModel::new(board, holdings);
        let mut by_habit = vec![Vec::new(); tree.nodes.len()];
        let mut to_visit = vec![(0, beliefs.ordinary.clone())];
        while let Some((at, weights)) = to_visit.pop() {
            by_habit[at] = by_hand(&sum(&weights), trust);
            to_visit.extend(tree.branches(at).zip(parted(&tree, &habits, at, &weights)));
        }
        let ranges = [by_hand(own, 1.0), by_hand(&rival(1.0 - trust), 1.0)];
        let strategy = Vec::new();
        let worths = Vec::new();
        let mut round =
            Self { tree, beliefs, habits, hands, hand_of, ranges, by_habit, strategy, worths };

        let subgame = round.subgame();
        let mut worths = vec![Vec::new(); round.tree.nodes.len()];
        let mut strategy = subgame.solve(rounds, stop);
        let reply = Profile { player: 0, strategy: &strategy, is_best: false };
        subgame.worth(0, reply, &subgame.ranges[1], &mut |at, worth| worths[at] = worth.into());
        for at in (0..strategy.len()).filter(|&at| round.by_habit[at].is_empty()) {
            (strategy[at], worths[at]) = Default::default();
        }
        round.strategy = strategy;
        round.worths = worths;
        round
    }

    fn subgame(&self) -> Subgame<'_> {
        Subgame {
            nodes: &self.tree.nodes,
            hands: &*self.hands,
            ranges: self.ranges.clone(),
            habits: &self.by_habit,
        }
    }

    fn is_rivals(&self, at: usize) -> bool {
        matches!(self.tree.nodes[at], Node::Choice { player: 1, .. })
    }

    /// What the moves of the round have shown.
    pub fn beliefs_after(&self, line: &[Move]) -> Beliefs {
        let mut beliefs = self.beliefs.clone();
        for step in self.tree.path(line).windows(2) {
            let at = step[0];
            let branch = step[1] - self.tree.branches(step[0]).start;
            beliefs.ordinary =
                parted(&self.tree, &self.habits, at, &beliefs.ordinary).swap_remove(branch);
            let weights = if self.is_rivals(at) { &mut beliefs.sharp } else { &mut beliefs.own };
            for (weight, &hand) in weights.iter_mut().zip(&self.hand_of) {
                *weight *= SLIP + self.strategy[step[1]][hand];
            }
        }
        beliefs
    }

    /// What a hand gets from a sure amount and a stake, against all of the rival that gets to the end of a path.
    fn against(&self, path: &[usize], hand: usize, sure: f32, stake: f32) -> f32 {
        let mut weights = self.ranges[1].clone();
        for step in path.windows(2).filter(|step| self.is_rivals(step[0])) {
            weights.iter_mut().zip(&self.strategy[step[1]]).for_each(|(it, chance)| *it *= chance);
        }
        weights
            .iter_mut()
            .zip(&self.by_habit[path[path.len() - 1]])
            .for_each(|(it, more)| *it += more);
        let mut worth = weights.clone();
        let mut later = [(); 2].map(|()| vec![0.0; self.hands.later()]);
        if let [spread, settled] = &mut later
            && stake != 0.0
            && !spread.is_empty()
        {
            self.hands.spread(1, &weights, spread);
            self.hands.settle(sure, stake, spread, settled);
            self.hands.gather(0, settled, &mut worth);
        } else {
            self.hands.settle(sure, stake, &weights, &mut worth);
        }
        worth[hand]
    }

    /// For the seat to move after a line: its moves, and its share of the pot at a showdown.
    pub fn options(&self, line: &[Move], holding: CardSet) -> (Vec<Branch>, f32) {
        let path = self.tree.path(line);
        let holding = self.beliefs.holdings.iter().position(|&it| it == holding);
        let at = path[path.len() - 1];
        let hand = self.hand_of[holding.expect("the board holds none of it")];
        let all = self.against(&path, hand, 1.0, 0.0).max(f32::MIN_POSITIVE);
        let option = |branch: usize| {
            let fold = self.tree.after(branch, Move::Fold);
            let folds = fold
                .map(|fold| self.against(&[&path[..], &[branch, fold]].concat(), hand, 1.0, 0.0));
            let made = self.tree.places[branch].0;
            let chance = self.strategy[branch][hand];
            Branch {
                made,
                chance,
                worth: self.worths[branch][hand] / all,
                folds: folds.unwrap_or(0.0) / all,
            }
        };
        let options = self.tree.branches(at).map(option).collect();
        (options, (self.against(&path, hand, 0.5, 0.5) / all).clamp(0.0, 1.0))
    }

    /// On the river: the share of the pot that the seat's range is sure of, whatever the rival does.
    pub fn guarantee(&self) -> f32 {
        let rival =
            Vec::from_iter(self.ranges[1].iter().zip(&self.by_habit[0]).map(|(a, b)| a + b));
        let total = |worth: &[f32]| worth.iter().zip(&rival).map(|(a, b)| a * b).sum::<f32>();
        let reply = Profile { player: 1, strategy: &self.strategy, is_best: true };
        let mut pairs = rival.clone();
        self.hands.settle(1.0, 0.0, &self.ranges[0], &mut pairs);
        1.0 - total(&self.subgame().worth(0, reply, &self.ranges[0], &mut |_, _| ()))
            / total(&pairs)
    }
}

/// The ordinary rival's weights after each branch of a node.
fn parted(tree: &Tree, habits: &TypeModel, at: usize, weights: &ByType) -> Vec<ByType> {
    let public = &tree.places[at].1;
    let branches = tree.branches(at);
    match (&tree.nodes[at], public.to_move()) {
        (Node::Choice { player: 1, .. }, Some(seat)) => habits.part(
            weights,
            public,
            seat,
            &Vec::from_iter(branches.map(|it| tree.places[it].0)),
        ),
        _ => vec![weights.clone(); branches.len()],
    }
}
