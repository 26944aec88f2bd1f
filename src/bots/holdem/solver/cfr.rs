//! Discounted CFR (counterfactual regret minimisation) for two players, over whole ranges at once.
//!
//! A vector has a number for each hand. Player 0 is the seat that solves.

use std::ops::Range;

use crate::bots::Stop;
use crate::bots::vectors::with_vectors;

#[derive(Clone, Debug)]
pub enum Node {
    /// Its branches are the nodes at these places.
    Choice {
        player: usize,
        branches: Range<usize>,
    },
    /// More cards come, and hands are of another kind from the node at this place on.
    Deal(usize),
    End(Terminal),
}

#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    /// By player: what it gets from a tie, or whatever the cards after a fold.
    pub sure: [f32; 2],
    /// What the better hand wins beyond that, and the worse loses.
    pub stake: f32,
}

/// How hands meet.
pub trait Hands {
    /// What each hand gets from all the other player's hands, which have these weights.
    fn settle(&self, sure: f32, stake: f32, other: &[f32], worth: &mut [f32]);

    /// How many hands there are after a deal.
    fn later(&self) -> usize {
        0
    }

    /// Spreads a player's weights over the hands after a deal.
    fn spread(&self, _player: usize, _weights: &[f32], _later: &mut [f32]) {}

    /// The worth of a player's hands, from that of the hands after a deal.
    fn gather(&self, _player: usize, _later: &[f32], _worth: &mut [f32]) {}
}

/// The root is the first node.
pub struct Subgame<'a> {
    pub nodes: &'a [Node],
    pub hands: &'a dyn Hands,
    pub ranges: [Vec<f32>; 2],
    /// By node, where a round ends: weights of player 1 that get there by habit, whatever it learns.
    pub habits: &'a [Vec<f32>],
}

/// By node: the chance that each hand takes the branch to it.
pub type Strategy = Vec<Vec<f32>>;

/// Keeps a mean defined for a hand that never gets to a choice.
const TRACE: f32 = 1e-9;

/// A smaller chance in the mean is what is left of the first rounds, and is dropped.
const NOISE: f32 = 0.01;

/// One player's turn to learn.
struct Pass<'a> {
    subgame: &'a Subgame<'a>,
    player: usize,
    /// By node of choice: a vector for each branch, end to end.
    regrets: &'a mut [Vec<f32>],
    played: &'a mut [Vec<f32>],
    /// What is kept of the regrets above zero, and of what has been played.
    kept: [f32; 2],
}

impl Subgame<'_> {
    pub fn solve(&self, rounds: usize, stop: &Stop) -> Strategy {
        let mut regrets = vec![vec![]; self.nodes.len()];
        let mut played = vec![vec![]; self.nodes.len()];
        let mut worth = vec![0.0; self.ranges[0].len()];
        let mut room = vec![0.0; self.room(0, worth.len())];
        for round in (0..rounds).take_while(|&round| round == 0 || !stop.is_raised()) {
            let age = round as f32 / (round + 1) as f32;
            let power = round as f32 * (round as f32).sqrt();
            let kept = [power / (power + 1.0), age * age * age];
            for player in 0..2 {
                let mut pass = Pass {
                    subgame: self,
                    player,
                    regrets: &mut regrets,
                    played: &mut played,
                    kept,
                };
                pass.walk(0, &self.ranges[1 - player], &mut worth, &mut room);
            }
        }
        let mut strategy = vec![Vec::new(); self.nodes.len()];
        for (node, played) in self.nodes.iter().zip(played) {
            if let Node::Choice { branches, .. } = node {
                let mut chances = played.clone();
                let hands = played.len() / branches.len();
                in_proportion(&played, &mut chances, &mut vec![0.0; hands]);
                let clear =
                    Vec::from_iter(chances.iter().map(|&it| if it < NOISE { 0.0 } else { it }));
                in_proportion(&clear, &mut chances, &mut vec![0.0; hands]);
                branches
                    .clone()
                    .zip(chances.chunks(hands))
                    .for_each(|(at, it)| strategy[at] = it.into());
            }
        }
        strategy
    }

    /// How many numbers a walk from a node needs to work in.
    fn room(&self, at: usize, hands: usize) -> usize {
        hands
            + match &self.nodes[at] {
                Node::Choice { branches, .. } => {
                    let deepest = branches.clone().map(|branch| self.room(branch, hands)).max();
                    2 * hands * branches.len() + deepest.unwrap_or(0)
                }
                &Node::Deal(next) => 2 * self.hands.later() + self.room(next, self.hands.later()),
                Node::End(_) => 0,
            }
    }

    /// The other player's weights at a node, with those that come by habit.
    fn with_habits<'b>(
        &self,
        at: usize,
        player: usize,
        other: &'b [f32],
        room: &'b mut [f32],
    ) -> &'b [f32] {
        match self.habits.get(at).filter(|habit| player == 0 && !habit.is_empty()) {
            Some(habit) => {
                room.iter_mut().zip(other).zip(habit).for_each(|((sum, a), b)| *sum = a + b);
                room
            }
            None => other,
        }
    }

    /// What each of a player's hands gets from a node on, by a strategy or by the best reply to it.
    /// `note` is told the same for every node on the way.
    pub fn worth(
        &self,
        at: usize,
        reply @ Profile { player, strategy, is_best }: Profile<'_>,
        other: &[f32],
        note: &mut impl FnMut(usize, &[f32]),
    ) -> Vec<f32> {
        let mut worth = vec![0.0; other.len()];
        let mut room = other.to_vec();
        match &self.nodes[at] {
            Node::End(Terminal { sure, stake }) => {
                let other = self.with_habits(at, player, other, &mut room);
                self.hands.settle(sure[player], *stake, other, &mut worth);
            }
            &Node::Deal(next) => {
                let mut later = vec![0.0; self.hands.later()];
                self.hands.spread(
                    1 - player,
                    self.with_habits(at, player, other, &mut room),
                    &mut later,
                );
                self.hands.gather(player, &self.worth(next, reply, &later, note), &mut worth);
            }
            Node::Choice { player: mover, branches } if *mover == player => {
                worth.fill(if is_best { f32::MIN } else { 0.0 });
                for branch in branches.clone() {
                    let each = self.worth(branch, reply, other, note);
                    for ((sum, each), chance) in worth.iter_mut().zip(each).zip(&strategy[branch]) {
                        *sum = if is_best { sum.max(each) } else { *sum + chance * each };
                    }
                }
            }
            Node::Choice { branches, .. } => {
                for branch in branches.clone() {
                    product(other, &strategy[branch], &mut room);
                    let each = self.worth(branch, reply, &room, note);
                    worth.iter_mut().zip(each).for_each(|(sum, each)| *sum += each);
                }
            }
        }
        note(at, &worth);
        worth
    }
}

#[derive(Clone, Copy)]
pub struct Profile<'a> {
    pub player: usize,
    pub strategy: &'a Strategy,
    /// Whether the player leaves the strategy for whatever does best against it.
    pub is_best: bool,
}

impl Pass<'_> {
    /// Finds what the player's hands get from a node on, against these weights of the other's.
    fn walk(&mut self, at: usize, other: &[f32], worth: &mut [f32], room: &mut [f32]) {
        let Self { subgame, player, .. } = &*self;
        let hands = other.len();
        let subgame = *subgame;
        let player = *player;
        let (own, room) = room.split_at_mut(hands);
        match &subgame.nodes[at] {
            Node::End(Terminal { sure, stake }) => subgame.hands.settle(
                sure[player],
                *stake,
                subgame.with_habits(at, player, other, own),
                worth,
            ),
            &Node::Deal(next) => {
                let (weights, room) = room.split_at_mut(subgame.hands.later());
                let (later, room) = room.split_at_mut(subgame.hands.later());
                subgame.hands.spread(
                    1 - player,
                    subgame.with_habits(at, player, other, own),
                    weights,
                );
                self.walk(next, weights, later, room);
                subgame.hands.gather(player, later, worth);
            }
            Node::Choice { player: mover, branches } => {
                let size = hands * branches.len();
                let (chances, room) = room.split_at_mut(size);
                let (worths, room) = room.split_at_mut(size);
                self.regrets[at].resize(size, 0.0);
                self.played[at].resize(size, 0.0);
                in_proportion(&self.regrets[at], chances, own);
                let each =
                    branches.clone().zip(chances.chunks(hands)).zip(worths.chunks_mut(hands));
                for ((branch, chances), worth) in each {
                    if *mover == player {
                        self.walk(branch, other, worth, room);
                    } else {
                        product(other, chances, own);
                        self.walk(branch, own, worth, room);
                    }
                }
                match *mover == player {
                    true => regret(&mut self.regrets[at], self.kept[0], chances, worths, worth),
                    false => {
                        remember(&mut self.played[at], self.kept[1], chances, other, worths, worth)
                    }
                }
            }
        }
    }
}

/// Each hand's chances in proportion to its weights above zero, or alike if it has none.
fn in_proportion(weights: &[f32], chances: &mut [f32], sums: &mut [f32]) {
    /// The least that a weight counts for, so that no sum is zero.
    const LEAST: f32 = 1e-20;
    with_vectors(
        #[inline(always)]
        || {
            sums.fill(0.0);
            for weights in weights.chunks(sums.len()) {
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight.max(LEAST));
            }
            sums.iter_mut().for_each(|sum| *sum = 1.0 / *sum);
            for (chances, weights) in chances.chunks_mut(sums.len()).zip(weights.chunks(sums.len()))
            {
                for ((chance, &weight), scale) in chances.iter_mut().zip(weights).zip(&*sums) {
                    let share = weight.max(LEAST) * scale;
                    // Products of tiny chances would be subnormal numbers, which are slow.
                    *chance = if share > 1e-6 { share } else { 0.0 };
                }
            }
        },
    );
}

fn product(first: &[f32], second: &[f32], out: &mut [f32]) {
    with_vectors(
        #[inline(always)]
        || out.iter_mut().zip(first).zip(second).for_each(|((out, a), b)| *out = a * b),
    );
}

/// At the player's own choice: the mean of the branches, and how much better each would have been.
fn regret(regrets: &mut [f32], kept: f32, chances: &[f32], worths: &[f32], mean: &mut [f32]) {
    let hands = mean.len();
    with_vectors(
        #[inline(always)]
        || {
            mean.fill(0.0);
            for (chances, worths) in chances.chunks(hands).zip(worths.chunks(hands)) {
                mean.iter_mut().zip(chances).zip(worths).for_each(|((sum, a), b)| *sum += a * b);
            }
            for (regrets, worths) in regrets.chunks_mut(hands).zip(worths.chunks(hands)) {
                for ((regret, worth), mean) in regrets.iter_mut().zip(worths).zip(&*mean) {
                    let kept = if *regret > 0.0 {
                        kept
                    } else if *regret < -1e-20 {
                        0.5
                    } else {
                        0.0
                    };
                    *regret = *regret * kept + (worth - mean);
                }
            }
        },
    );
}

/// At the other's choice: the sum of the branches, and what it has played there.
fn remember(
    played: &mut [f32],
    kept: f32,
    chances: &[f32],
    weights: &[f32],
    worths: &[f32],
    sum: &mut [f32],
) {
    let hands = sum.len();
    with_vectors(
        #[inline(always)]
        || {
            sum.fill(0.0);
            for worths in worths.chunks(hands) {
                sum.iter_mut().zip(worths).for_each(|(sum, worth)| *sum += worth);
            }
            for (played, chances) in played.chunks_mut(hands).zip(chances.chunks(hands)) {
                for ((played, chance), weight) in played.iter_mut().zip(chances).zip(weights) {
                    *played = *played * kept + chance * (weight + TRACE);
                }
            }
        },
    );
}
