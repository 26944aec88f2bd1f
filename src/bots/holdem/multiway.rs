//! Counterfactual regret minimisation on one round of betting between any number of seats, for
//! `N` classes of hand at once. A [`Model`] says what the round's end is worth.
//!
//! Given one seat's hand, the other ranges are taken to be independent. With more than two seats
//! nothing guarantees an equilibrium, but in poker the method comes close to one.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::cfr::{TINY, UNREACHED, iterations};
use super::sizing::{MOST_MOVES, Menu};
use super::strategy::{Branch, Rows, Solution, Strategy};
use crate::bots::Stop;
use crate::bots::vectors::with_vectors;
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, Move, PublicState, pots};

/// A seat's range as the betting has left it.
#[derive(Clone, Copy)]
pub struct Reach<const N: usize> {
    pub weights: [f32; N],
    /// By another seat's hand: how much of the weight it can meet.
    pub masses: [f32; N],
}

pub trait Model<const N: usize> {
    fn masses(&self, weights: &[f32; N]) -> [f32; N];

    /// By hand: the chips that a seat can expect to take, once the round has closed with rivals in it.
    fn winnings(&self, public: &PublicState, seat: Seat, reaches: &[Reach<N>]) -> [f32; N];
}

/// The pots that a seat contests: the chips in each, and the rivals for it.
pub fn contested(
    public: &PublicState,
    seat: Seat,
) -> impl Iterator<Item = (f32, ArrayVec<Seat, MOST_SEATS>)> {
    let has_paid = move |seat: Seat, stake| public.players[seat].paid >= stake;
    let own =
        pots(&public.players, public.pot).into_iter().filter(move |it| has_paid(seat, it.stake));
    own.map(move |pot| {
        (pot.chips as f32, public.rivals(seat).filter(|&it| has_paid(it, pot.stake)).collect())
    })
}

/// The seats that have called or raised since the root of a tree.
#[derive(Clone, Copy, Debug, Default)]
pub struct Movers(u16);

impl Movers {
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat)
    }

    pub fn has(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// The moves that a tree gives a seat.
pub struct Offer {
    pub moves: Menu,
    /// Whether none was left out to keep the tree small.
    pub is_whole: bool,
}

struct Node {
    made: Move,
    public: PublicState,
    /// Empty once the round is over.
    branches: Range<usize>,
    is_whole: bool,
}

pub struct Tree(Vec<Node>);

impl Tree {
    /// The rest of a street's betting, unless it has more than `most` nodes.
    pub fn grow(
        root: PublicState,
        is_open: impl Fn(&PublicState) -> bool,
        movers: Movers,
        most: usize,
        offer: impl Fn(&PublicState, Seat, Movers, bool) -> Offer,
    ) -> Option<Self> {
        let leaf = |made, public| Node { made, public, branches: 0..0, is_whole: false };
        let mut nodes = vec![leaf(Move::Check, root)];
        // With whether a move was forced on the way: what follows is then no answer to the real line.
        let mut open = vec![(0, movers, false)];
        while let Some((at, movers, was_forced)) = open.pop() {
            let public = nodes[at].public;
            let Some(seat) = public.to_move().filter(|_| is_open(&public)) else { continue };
            let Offer { moves, is_whole } = offer(&public, seat, movers, at == 0);
            if let ([made], 1..) = (&moves[..], at) {
                nodes[at].public.apply(seat, *made);
                open.push((at, movers, true));
                continue;
            }
            nodes[at].is_whole = is_whole && !was_forced;
            nodes[at].branches = nodes.len()..nodes.len() + moves.len();
            for made in moves {
                let has_moved = matches!(made, Move::Call | Move::Raise(_));
                open.push((nodes.len(), if has_moved { movers.with(seat) } else { movers }, false));
                nodes.push(leaf(made, public.after(seat, made)));
            }
            if nodes.len() > most {
                return None;
            }
        }
        Some(Self(nodes))
    }

    fn nodes(&self) -> usize {
        self.0.len()
    }

    /// Of one iteration: every live seat visits each node, and at a leaf it meets each rival.
    pub fn work(&self) -> usize {
        let visits = |node: &Node| {
            let live = node.public.live().count();
            if node.branches.is_empty() { live * live } else { live }
        };
        self.0.iter().map(visits).sum()
    }
}

/// How the seat that moved last has come to the root.
#[derive(Clone, PartialEq)]
pub struct Entry<const N: usize> {
    pub seat: Seat,
    /// By hand: the least chance that it comes.
    pub floor: [f32; N],
    /// By hand: what the seat would have had by another move, in big blinds beside its stack at the
    /// root. With this it is free to come or not, so the others cannot count on a range that it
    /// would gain by leaving (a re-solving gadget).
    pub otherwise: Option<[f32; N]>,
}

pub struct Solved<const N: usize> {
    pub solution: Solution,
    /// Of the entry, by hand: the chance that it comes, and what it then gains.
    pub entered: [f32; N],
    pub gained: [f32; N],
    /// The chance that all but one fold from the root on.
    pub all_fold: f32,
}

#[derive(Clone, Copy)]
enum Pass {
    Learn {
        discount: f32,
        weight: f32,
    },
    /// Of the average strategies.
    Evaluate,
}

pub struct Solver<'a, M, const N: usize> {
    model: &'a M,
    tree: &'a Tree,
    ranges: Vec<Reach<N>>,
    /// By the node that a move leads to. Once the learning is over, the regrets give way to the averages.
    regrets: Vec<[f32; N]>,
    averages: Vec<[f32; N]>,
    /// By the same: the mover's values, and the chance that the node is reached.
    found: Vec<([f32; N], f32)>,
}

#[inline(always)]
pub fn each<const N: usize>(cell: impl Fn(usize) -> f32) -> [f32; N] {
    let mut cells = [0.0; N];
    for (hand, out) in cells.iter_mut().enumerate() {
        *out = cell(hand);
    }
    cells
}

impl<'a, M: Model<N>, const N: usize> Solver<'a, M, N> {
    /// The ranges are by seat.
    pub fn new(model: &'a M, tree: &'a Tree, ranges: &[[f32; N]]) -> Self {
        let reach = |&weights| Reach { weights, masses: model.masses(&weights) };
        Self {
            model,
            tree,
            ranges: ranges.iter().map(reach).collect(),
            regrets: vec![[TINY; N]; tree.nodes()],
            averages: vec![[TINY; N]; tree.nodes()],
            found: vec![([0.0; N], 0.0); tree.nodes()],
        }
    }

    pub fn solve(
        mut self,
        entry: Option<&Entry<N>>,
        count: usize,
        rows: &Rows,
        stop: &Stop,
    ) -> Solved<N> {
        let seats = Vec::from_iter(self.tree.0[0].public.live());
        let before = entry.map_or([0.0; N], |it| self.ranges[it.seat].weights);
        // Of coming and of staying out.
        let mut regrets = [[TINY; N]; 2];
        let mut sums = [0.0; N];
        let mut weights = 0.0;
        for iteration in iterations(count).take_while(|it| it.is_first() || !stop.is_raised()) {
            let (discount, weight) = (iteration.discount, iteration.weight);
            let comes: [f32; N] = each(|it| regrets[0][it] / (regrets[0][it] + regrets[1][it]));
            sums = each(|it| sums[it] + weight * comes[it]);
            weights += weight;
            if let Some(entry) = entry {
                self.enter(entry, &before, &comes);
            }
            for &seat in &seats {
                let values = self.walk_root(seat, Pass::Learn { discount, weight });
                let Some(entry @ Entry { otherwise: Some(otherwise), .. }) =
                    entry.filter(|it| it.seat == seat)
                else {
                    continue;
                };
                let lead: [f32; N] = each(|it| values[it] - otherwise[it]);
                regrets[0] =
                    each(|it| (discount * regrets[0][it] + (1.0 - comes[it]) * lead[it]).max(TINY));
                regrets[1] =
                    each(|it| (discount * regrets[1][it] - comes[it] * lead[it]).max(TINY));
                let comes = each(|it| regrets[0][it] / (regrets[0][it] + regrets[1][it]));
                self.enter(entry, &before, &comes);
            }
        }

        std::mem::swap(&mut self.regrets, &mut self.averages);
        let entered = entry.map(|entry| self.enter(entry, &before, &each(|it| sums[it] / weights)));
        let mut gained = [0.0; N];
        for &seat in &seats {
            let values = self.walk_root(seat, Pass::Evaluate);
            if entry.is_some_and(|it| it.seat == seat) {
                gained = values;
            }
        }
        Solved {
            solution: self.solution(rows),
            entered: entered.unwrap_or([1.0; N]),
            gained,
            all_fold: self.all_fold(0),
        }
    }

    fn enter(&mut self, entry: &Entry<N>, before: &[f32; N], comes: &[f32; N]) -> [f32; N] {
        let chances: [f32; N] = match entry.otherwise {
            Some(_) => each(|it| comes[it].max(entry.floor[it])),
            None => entry.floor,
        };
        let weights = each(|it| before[it] * chances[it]);
        self.ranges[entry.seat] = Reach { weights, masses: self.model.masses(&weights) };
        chances
    }

    fn walk_root(&mut self, seat: Seat, pass: Pass) -> [f32; N] {
        self.walk(0, seat, pass, &[1.0; N])
    }

    /// The seat's counterfactual values, in big blinds beside its stack at the root. `met` is the
    /// chance, for each of its hands, that the others play to this node.
    fn walk(&mut self, at: usize, seat: Seat, pass: Pass, met: &[f32; N]) -> [f32; N] {
        with_vectors(
            #[inline(always)]
            || {
                let Node { public, branches, .. } = &self.tree.0[at];
                match public
                    .to_move()
                    .filter(|_| !branches.is_empty() && public.players[seat].is_live)
                {
                    Some(mover) if mover == seat => self.choose(branches.clone(), seat, pass, met),
                    Some(mover) => self.watch(branches.clone(), [seat, mover], pass, met),
                    None => self.settle(public, seat, met),
                }
            },
        )
    }

    #[inline(always)]
    fn settle(&self, public: &PublicState, seat: Seat, met: &[f32; N]) -> [f32; N] {
        let spent = (self.tree.0[0].public.players[seat].stack - public.players[seat].stack) as f32;
        let winnings = match (public.players[seat].is_live, public.rivals(seat).next()) {
            (false, _) => [0.0; N],
            (true, None) => [public.pot as f32; N],
            (true, Some(_)) => self.model.winnings(public, seat, &self.ranges),
        };
        let scale = 1.0 / public.big_blind as f32;
        each(|it| met[it] * (winnings[it] - spent) * scale)
    }

    /// By hand: what turns a branch's regret into its chance.
    #[inline(always)]
    fn scale(&self, branches: Range<usize>) -> [f32; N] {
        let mut totals = [0.0; N];
        for regrets in &self.regrets[branches] {
            totals = each(|it| totals[it] + regrets[it]);
        }
        each(|it| 1.0 / totals[it])
    }

    #[inline(always)]
    fn choose(
        &mut self,
        branches: Range<usize>,
        seat: Seat,
        pass: Pass,
        met: &[f32; N],
    ) -> [f32; N] {
        let scale = self.scale(branches.clone());
        let own = self.ranges[seat].weights;
        let mut values = ArrayVec::<[f32; N], MOST_MOVES>::new();
        let mut mixed = [0.0; N];
        for branch in branches.clone() {
            let chances: [f32; N] = each(|it| self.regrets[branch][it] * scale[it]);
            self.ranges[seat].weights = each(|it| own[it] * chances[it]);
            let value = self.walk(branch, seat, pass, met);
            mixed = each(|it| mixed[it] + chances[it] * value[it]);
            match pass {
                Pass::Learn { weight, .. } => {
                    let sums = &mut self.averages[branch];
                    *sums = each(|it| sums[it] + weight * (own[it] + UNREACHED) * chances[it]);
                }
                Pass::Evaluate => {
                    let total = |weights: &[f32; N]| self.model.masses(weights).iter().sum::<f32>();
                    let chance =
                        total(&self.ranges[seat].weights) / total(&own).max(f32::MIN_POSITIVE);
                    self.found[branch] =
                        (each(|it| value[it] / met[it].max(f32::MIN_POSITIVE)), chance);
                }
            }
            values.push(value);
        }
        self.ranges[seat].weights = own;

        if let Pass::Learn { discount, .. } = pass {
            for (regrets, value) in self.regrets[branches].iter_mut().zip(&values) {
                *regrets = each(|it| {
                    let regret = discount * regrets[it] + value[it] - mixed[it];
                    if regret > TINY { regret } else { TINY }
                });
            }
            return mixed;
        }

        // A hand that hardly gets here has learned little, and upsets no balance by its best move.
        const HARDLY: f32 = 1e-3;
        let likeliest = own.iter().copied().fold(0.0, f32::max);
        for hand in (0..N).filter(|&it| own[it] < HARDLY * likeliest) {
            let best =
                (0..values.len()).max_by(|&a, &b| values[a][hand].total_cmp(&values[b][hand]));
            for (place, regrets) in self.regrets[branches.clone()].iter_mut().enumerate() {
                regrets[hand] = if Some(place) == best { 1.0 } else { TINY };
            }
            mixed[hand] = values[best.unwrap_or(0)][hand];
        }
        mixed
    }

    #[inline(always)]
    fn watch(
        &mut self,
        branches: Range<usize>,
        [seat, mover]: [Seat; 2],
        pass: Pass,
        met: &[f32; N],
    ) -> [f32; N] {
        /// While learning, a smaller chance counts as none, which lets most of a large tree be skipped.
        const NEVER: f32 = 1e-9;

        let never = if let Pass::Evaluate = pass { 0.0 } else { NEVER };
        let scale = self.scale(branches.clone());
        let before = self.ranges[mover];
        let share: [f32; N] = each(|it| met[it] / before.masses[it].max(f32::MIN_POSITIVE));
        let mut sum = [0.0; N];
        for branch in branches {
            let weights: [f32; N] = each(|it| {
                let chance = self.regrets[branch][it] * scale[it];
                if chance > never { before.weights[it] * chance } else { 0.0 }
            });
            if weights.iter().fold(true, |none, &it| none & (it == 0.0)) {
                continue;
            }
            let masses = self.model.masses(&weights);
            self.ranges[mover] = Reach { weights, masses };
            let values = self.walk(branch, seat, pass, &each(|it| share[it] * masses[it]));
            sum = each(|it| sum[it] + values[it]);
        }
        self.ranges[mover] = before;
        sum
    }

    fn solution(&self, rows: &Rows) -> Solution {
        let nodes = &self.tree.0;
        let mut solution = Solution::default();
        let mut open = vec![(0, Vec::new())];
        while let Some((at, line)) = open.pop() {
            let Node { public, branches, is_whole, .. } = &nodes[at];
            let Some(seat) = public.to_move().filter(|_| *is_whole) else { continue };
            let spent = nodes[0].public.players[seat].stack - public.players[seat].stack;
            let spent = spent as f32 / public.big_blind as f32;
            let branch = |at: usize| Branch {
                made: nodes[at].made,
                chances: self.regrets[at].to_vec(),
                values: self.found[at].0.iter().map(|value| value + spent).collect(),
                all_fold: if let Move::Raise(_) = nodes[at].made { self.all_fold(at) } else { 0.0 },
            };
            open.extend(branches.clone().map(|it| (it, [&line[..], &[nodes[it].made]].concat())));
            solution.add(line, Strategy::new(rows.clone(), branches.clone().map(branch).collect()));
        }
        solution
    }

    fn all_fold(&self, at: usize) -> f32 {
        let Node { public, branches, .. } = &self.tree.0[at];
        match branches.clone().find(|&it| self.tree.0[it].made == Move::Fold) {
            Some(fold) => self.found[fold].1 * self.all_fold(fold),
            None => f32::from(public.live().count() == 1),
        }
    }
}
