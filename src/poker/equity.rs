//! How ranges share the pot at a showdown, when each deal is as likely as the weights of its holdings make it.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Partial, Range, Sevens, Strength};
use crate::cards::{Card, CardSet, Rng, derive_seed, seeded_rng};
use crate::interval::Z_95;

pub const MOST_HANDS: usize = 6;
pub const BOARD: usize = 5;

/// With more deals than this, they are sampled.
const MOST_EXACT: u64 = 500_000_000;
/// Samples come in rounds of so many batches, until they are worth this many independent ones, which
/// gives a margin of 0.001 whatever the shares.
const BATCHES: usize = 128;
const SAMPLES_A_BATCH: usize = 8192;
const ENOUGH_SAMPLES: f64 = 961_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Equities {
    /// Or samples.
    pub deals: u64,
    /// At 95%, for the least certain equity; `None` if they are exact.
    pub margin: Option<f64>,
    pub hands: Vec<Equity>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Equity {
    pub win: f64,
    pub tie: f64,
    pub share: f64,
}

/// Of deals, by weight. They are added in a fixed order, so the number of cores changes nothing.
#[derive(Clone, Copy, Default)]
struct Counts {
    deals: f64,
    /// The sum of the squares of the samples' weights.
    squares: f64,
    /// By hand, and by how many share the pot, less one.
    pots: [[f64; MOST_HANDS]; MOST_HANDS],
}

/// The best strength so far, and a bit for each hand that has it.
#[derive(Clone, Copy, Default)]
struct Leaders(Option<Strength>, u8);

impl Leaders {
    fn with(self, hand: usize, strength: Strength) -> Self {
        match Some(strength).cmp(&self.0) {
            std::cmp::Ordering::Less => self,
            std::cmp::Ordering::Equal => Self(self.0, self.1 | 1 << hand),
            std::cmp::Ordering::Greater => Self(Some(strength), 1 << hand),
        }
    }
}

impl Counts {
    fn add(&mut self, mut winners: u8, deals: f64) {
        let sharing = winners.count_ones() as usize - 1;
        self.deals += deals;
        while winners != 0 {
            self.pots[winners.trailing_zeros() as usize][sharing] += deals;
            winners &= winners - 1;
        }
    }

    fn plus(mut self, other: Self) -> Self {
        self.deals += other.deals;
        self.squares += other.squares;
        self.pots
            .as_flattened_mut()
            .iter_mut()
            .zip(other.pots.as_flattened())
            .for_each(|(own, more)| *own += more);
        self
    }

    /// How many samples of equal weight would tell as much.
    fn worth(&self) -> f64 {
        self.deals.powi(2) / self.squares.max(f64::MIN_POSITIVE)
    }

    fn equity(&self, hand: usize) -> Equity {
        let pots = self.pots[hand];
        let deals = self.deals;
        let won: f64 = pots.iter().zip(1..).map(|(&pots, sharing)| pots / f64::from(sharing)).sum();
        Equity {
            win: pots[0] / deals,
            tie: pots[1..].iter().sum::<f64>() / deals,
            share: won / deals,
        }
    }
}

struct Contenders {
    sevens: &'static Sevens,
    board: Partial,
    /// The narrowest first, so that clashes show early and the widest is the innermost loop.
    ranges: Vec<Vec<Partial>>,
    /// Of each of those holdings.
    weights: Vec<Vec<u32>>,
    /// The cards that the board may still get.
    pack: Vec<Partial>,
}

/// Takes two to six ranges, a board of up to five cards, and the cards that are out of play. `None` if
/// there is no possible deal.
/// `on_step` hears of each part that is done, and of how many there are.
pub fn equities(
    ranges: &[Range],
    board: CardSet,
    dead: CardSet,
    on_step: impl Fn(usize) + Sync,
) -> Option<Equities> {
    let sevens = Sevens::get();
    let live = |range: &Range| {
        let live = range.weighted().iter().filter(|it| !it.0.overlaps(board | dead));
        live.map(|it| (sevens.partial(it.0), it.1)).collect::<(Vec<_>, Vec<_>)>()
    };
    let mut order = Vec::from_iter(ranges.iter().map(live).enumerate());
    order.sort_by_key(|(_, (holdings, _))| holdings.len());
    let (order, (ranges, weights)): (Vec<usize>, (Vec<_>, Vec<_>)) = order.into_iter().unzip();
    let always_held = |range: &Vec<Partial>| {
        range.iter().fold(CardSet::DECK, |cards, holding| cards & holding.cards)
    };
    let pack =
        ranges.iter().fold(CardSet::DECK - board - dead, |pack, range| pack - always_held(range));
    let pack = pack.iter().map(|card| sevens.partial(CardSet::of(card))).collect();
    let contenders = Contenders { sevens, board: sevens.partial(board), ranges, weights, pack };

    let missing = BOARD - board.len();
    let left = (CardSet::DECK - board - dead).len().checked_sub(2 * order.len());
    let left = left.filter(|&left| left >= missing)?;
    let boards =
        (0..missing).fold(1, |ways, taken| ways * (left - taken) as u64 / (taken as u64 + 1));
    let seatings = contenders.count_seatings(0, CardSet::EMPTY, MOST_EXACT / boards);
    let is_exact = seatings <= MOST_EXACT / boards;
    let (counts, deals) = match seatings {
        0 => return None,
        _ if is_exact => (contenders.count_all(missing, on_step), seatings * boards),
        _ => contenders.sample(missing, on_step),
    };
    let hands = Vec::from_iter(
        (0..order.len())
            .filter_map(|hand| Some(counts.equity(order.iter().position(|&it| it == hand)?))),
    );
    // No share of a pot varies more than winning all or nothing would.
    let margin =
        |equity: &Equity| Z_95 * (equity.share * (1.0 - equity.share) / counts.worth()).sqrt();
    let margin = (!is_exact).then(|| hands.iter().map(margin).fold(0.0, f64::max));
    Some(Equities { deals, margin, hands })
}

impl Contenders {
    /// The ways to give each hand from this one on a holding. It stops counting once past `enough`.
    fn count_seatings(&self, hand: usize, taken: CardSet, enough: u64) -> u64 {
        // With fewer hands to go, a dead end is quicker to walk than to foresee.
        const WORTH_CHECKING: usize = 4;
        let rest = &self.ranges[hand..];
        if rest.len() >= WORTH_CHECKING && !can_be_dealt(rest, taken) {
            return 0;
        }
        let free = self.ranges[hand].iter().filter(|holding| !holding.cards.overlaps(taken));
        if hand + 1 == self.ranges.len() {
            return free.count() as u64;
        }
        let mut count = 0;
        for holding in free {
            count += self.count_seatings(hand + 1, taken | holding.cards, enough - count);
            if count > enough {
                break;
            }
        }
        count
    }

    /// Each holding is ranked once a board, however many deals it is part of.
    fn count_all(&self, missing: usize, on_step: impl Fn(usize) + Sync) -> Counts {
        // The first two cards of the board part the work.
        let mut starts = Vec::new();
        self.each_board(self.board, 0, missing.min(2), &mut |board, next| {
            starts.push((board, next))
        });
        let count_from = |&(start, next): &(Partial, usize)| {
            let mut counts = Counts::default();
            let mut ranked = vec![Ranked::default(); self.ranges.len()];
            self.each_board(start, next, missing.saturating_sub(2), &mut |board, _| {
                for (hand, ranked) in ranked.iter_mut().enumerate() {
                    ranked.fill(&self.ranges[hand], &self.weights[hand], board, self.sevens);
                }
                show_down(&ranked, 0, (CardSet::EMPTY, 1.0), Leaders::default(), &mut counts);
            });
            on_step(starts.len());
            counts
        };
        let parts: Vec<_> = starts.par_iter().map(count_from).collect();
        parts.into_iter().fold(Counts::default(), Counts::plus)
    }

    /// Adds cards from the pack's `first` on, and says with each board where its next card may start.
    fn each_board(
        &self,
        board: Partial,
        first: usize,
        more: usize,
        visit: &mut impl FnMut(Partial, usize),
    ) {
        match more {
            0 => visit(board, first),
            _ => (first..self.pack.len())
                .for_each(|at| self.each_board(board + self.pack[at], at + 1, more - 1, visit)),
        }
    }

    /// With how many samples it took.
    fn sample(&self, missing: usize, on_step: impl Fn(usize) + Sync) -> (Counts, u64) {
        let even = |(range, weights): (&Vec<_>, &Vec<u32>)| {
            weights.iter().all(|&it| it == weights[0]).then(|| Partners::of(range))
        };
        let partners = Vec::from_iter(self.ranges.iter().zip(&self.weights).map(even));
        let mut all = Counts::default();
        let mut done = 0;
        while all.worth() < ENOUGH_SAMPLES {
            let batch = |number: usize| {
                let mut counts = Counts::default();
                let rng = &mut seeded_rng(derive_seed(0, number as u64));
                for (winners, weight) in
                    (0..SAMPLES_A_BATCH).filter_map(|_| self.draw_deal(missing, &partners, rng))
                {
                    counts.add(winners, weight);
                    counts.squares += weight * weight;
                }
                on_step(done + BATCHES);
                counts
            };
            let batches: Vec<_> = (done..done + BATCHES).into_par_iter().map(batch).collect();
            all = batches.into_iter().fold(all, Counts::plus);
            done += BATCHES;
        }
        (all, (done * SAMPLES_A_BATCH) as u64)
    }

    /// The winners of a deal, and its weight. Each hand draws from the holdings left to it, which
    /// favours deals that leave few, and the weight undoes that. Drawing until no two clash would
    /// take minutes where the ranges fight over a few cards. A range of even weights has `partners`,
    /// which spare a pass over it.
    fn draw_deal(
        &self,
        missing: usize,
        partners: &[Option<Partners>],
        rng: &mut Rng,
    ) -> Option<(u8, f64)> {
        let mut held = [Partial::default(); MOST_HANDS];
        let mut taken = CardSet::EMPTY;
        let mut weight = 1.0;
        for (hand, range) in self.ranges.iter().enumerate() {
            let free;
            (held[hand], free) = match &partners[hand] {
                Some(partners) => {
                    let free =
                        Some(range.len() - partners.ruled_out_by(taken)).filter(|&it| it > 0)?;
                    (draw(range, &mut taken, rng), free as u32)
                }
                None => draw_by_weight(range, &self.weights[hand], &mut taken, rng)?,
            };
            weight *= f64::from(free);
        }
        let board =
            (0..missing).fold(self.board, |board, _| board + draw(&self.pack, &mut taken, rng));
        let lead = |leaders: Leaders, hand: usize| {
            leaders.with(hand, self.sevens.strength(board + held[hand]))
        };
        Some(((0..self.ranges.len()).fold(Leaders::default(), lead).1, weight))
    }
}

/// Whether each range can have a holding, with no card twice and none that is taken.
///
/// A card with more partners than the other hands have cards will always find one, so it stands for
/// all its holdings (a sunflower kernel). That leaves `A2+` four choices in place of 192.
fn can_be_dealt(ranges: &[Vec<Partial>], taken: CardSet) -> bool {
    fn fit(needs: &[Vec<CardSet>], taken: CardSet) -> bool {
        let Some((first, rest)) = needs.split_first() else { return true };
        first.iter().any(|&cards| !cards.overlaps(taken) && fit(rest, taken | cards))
    }

    let others_cards = 2 * (ranges.len() - 1);
    let needs_of = |range: &Vec<Partial>| {
        let partners = Partners::of(range);
        let has_enough = |card: &Card| (partners.0[card.bit()] - taken).len() > others_cards;
        let hubs: CardSet = (CardSet::DECK - taken).iter().filter(has_enough).collect();
        let rest = range.iter().map(|it| it.cards).filter(|cards| !cards.overlaps(hubs | taken));
        Vec::from_iter(hubs.iter().map(CardSet::of).chain(rest))
    };
    let mut needs = Vec::from_iter(ranges.iter().map(needs_of));
    needs.sort_by_key(Vec::len);
    fit(&needs, taken)
}

/// At least one must be free.
fn draw(among: &[Partial], taken: &mut CardSet, rng: &mut Rng) -> Partial {
    loop {
        if let Some(&drawn) = among.choose(rng).filter(|it| !it.cards.overlaps(*taken)) {
            *taken |= drawn.cards;
            return drawn;
        }
    }
}

/// With the weight of all that were free.
fn draw_by_weight(
    among: &[Partial],
    weights: &[u32],
    taken: &mut CardSet,
    rng: &mut Rng,
) -> Option<(Partial, u32)> {
    let free = |(it, &weight): (&Partial, &u32)| if it.cards.overlaps(*taken) { 0 } else { weight };
    let all = Some(among.iter().zip(weights).map(free).sum()).filter(|&all: &u32| all > 0)?;
    let mark = rng.random_range(0..all);
    let mut passed = 0;
    let drawn = among[among.iter().zip(weights).map(free).position(|weight| {
        passed += weight;
        passed > mark
    })?];
    *taken |= drawn.cards;
    Some((drawn, all))
}

/// For each card, those that a range holds it with.
struct Partners([CardSet; 64]);

impl Partners {
    fn of(range: &[Partial]) -> Self {
        let mut partners = [CardSet::EMPTY; 64];
        for holding in range {
            holding
                .cards
                .iter()
                .for_each(|card| partners[card.bit()] |= holding.cards.without(card));
        }
        Self(partners)
    }

    /// How many holdings have one of these cards.
    fn ruled_out_by(&self, taken: CardSet) -> usize {
        // A holding with two of them is met from both.
        let halves =
            taken.iter().map(|card| self.0[card.bit()]).map(|it| 2 * it.len() - (it & taken).len());
        halves.sum::<usize>() / 2
    }
}

/// The holdings of a range that a board leaves, with their strengths and weights.
#[derive(Clone, Default)]
struct Ranked(Vec<(CardSet, Strength, u32)>);

impl Ranked {
    fn fill(&mut self, range: &[Partial], weights: &[u32], board: Partial, sevens: &Sevens) {
        self.0.clear();
        let live = range.iter().zip(weights).filter(|it| !it.0.cards.overlaps(board.cards));
        self.0.extend(live.map(|(&it, &weight)| (it.cards, sevens.strength(board + it), weight)));
    }
}

/// Counts every way to give the hands from this one on their holdings.
fn show_down(
    ranked: &[Ranked],
    hand: usize,
    (taken, weight): (CardSet, f64),
    leaders: Leaders,
    counts: &mut Counts,
) {
    let holdings = &ranked[hand].0;
    let Some(best) = leaders.0.filter(|_| hand + 1 == ranked.len()) else {
        for &(cards, strength, own) in holdings.iter().filter(|it| !it.0.overlaps(taken)) {
            let so_far = (taken | cards, weight * f64::from(own));
            show_down(ranked, hand + 1, so_far, leaders.with(hand, strength), counts);
        }
        return;
    };
    // The last hand's holdings are only counted, without a branch.
    let mut free = 0;
    let mut lower = 0;
    let mut equal = 0;
    for &(cards, strength, own) in holdings {
        let own = own * u32::from(!cards.overlaps(taken));
        free += own;
        lower += own * u32::from(strength < best);
        equal += own * u32::from(strength == best);
    }
    counts.add(leaders.1, weight * f64::from(lower));
    counts.add(leaders.1 | 1 << hand, weight * f64::from(equal));
    counts.add(1 << hand, weight * f64::from(free - lower - equal));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_dealt(ranges: &[&str]) -> bool {
        let holdings = |text: &&str| {
            let range: Range = text.parse().unwrap();
            Vec::from_iter(range.holdings().iter().map(|&it| Sevens::get().partial(it)))
        };
        can_be_dealt(&Vec::from_iter(ranges.iter().map(holdings)), CardSet::EMPTY)
    }

    #[test]
    fn ranges_that_need_more_aces_than_the_pack_has_cannot_be_dealt() {
        assert!(are_dealt(&["A2+"; 4]) && !are_dealt(&["A2+"; 5]) && !are_dealt(&["A2+"; 6]));
        assert!(are_dealt(&["A2+", "A2+", "A2+", "A2+", "A2+,32s", "random"]));
        assert!(!are_dealt(&["AA", "A2+", "A2+", "A2+", "random", "random"]));
        assert!(are_dealt(&["QQ+"; 6]) && !are_dealt(&["KK+"; 5]));
    }
}
