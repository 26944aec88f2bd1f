//! How ranges share the pot at a showdown, when every possible deal is equally likely.

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Partial, Range, Sevens, Strength};
use crate::cards::{Card, CardSet, Rng, derive_seed, seeded_rng};

pub const MOST_HANDS: usize = 6;
pub const BOARD: usize = 5;

/// With more deals than this, they are sampled.
const MOST_EXACT: u64 = 500_000_000;
/// Samples come in rounds of so many batches, until they are worth this many independent ones, which
/// gives a margin of 0.001 whatever the shares.
const BATCHES: usize = 128;
const SAMPLES_A_BATCH: usize = 8192;
const ENOUGH_SAMPLES: f64 = 961_000.0;
/// The weight of a sample in which no hand had a holding ruled out.
const FULL_WEIGHT: f64 = (1u64 << 32) as f64;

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

/// In whole numbers, so that the order in which threads add them changes nothing.
#[derive(Clone, Copy, Default)]
struct Counts {
    /// Or the samples' weight.
    deals: u64,
    /// The sum of the squares of the samples' weights.
    squares: u128,
    /// By hand, and by how many share the pot, less one.
    pots: [[u64; MOST_HANDS]; MOST_HANDS],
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
    fn add(&mut self, mut winners: u8, deals: u64) {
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
        (self.deals as f64).powi(2) / self.squares.max(1) as f64
    }

    fn equity(&self, hand: usize) -> Equity {
        let pots = self.pots[hand];
        let deals = self.deals as f64;
        let won: f64 =
            pots.iter().zip(1..).map(|(&pots, sharing)| pots as f64 / f64::from(sharing)).sum();
        Equity {
            win: pots[0] as f64 / deals,
            tie: pots[1..].iter().sum::<u64>() as f64 / deals,
            share: won / deals,
        }
    }
}

struct Contenders {
    sevens: &'static Sevens,
    board: Partial,
    /// The narrowest first, so that clashes show early and the widest is the innermost loop.
    ranges: Vec<Vec<Partial>>,
    /// The cards that the board may still get.
    pack: Vec<Partial>,
}

/// Takes two to six ranges and a board of up to five cards. `None` if there is no possible deal.
/// `on_step` hears of each part that is done, and of how many there are.
pub fn equities(
    ranges: &[Range],
    board: CardSet,
    on_step: impl Fn(usize) + Sync,
) -> Option<Equities> {
    let sevens = Sevens::get();
    let live = |range: &Range| {
        Vec::from_iter(
            range.holdings().iter().filter(|it| !it.overlaps(board)).map(|&it| sevens.partial(it)),
        )
    };
    let mut order = Vec::from_iter(ranges.iter().map(live).enumerate());
    order.sort_by_key(|(_, holdings)| holdings.len());
    let (order, ranges): (Vec<usize>, Vec<Vec<Partial>>) = order.into_iter().unzip();
    let always_held = |range: &Vec<Partial>| {
        range.iter().fold(CardSet::DECK, |cards, holding| cards & holding.cards)
    };
    let pack = ranges.iter().fold(CardSet::DECK - board, |pack, range| pack - always_held(range));
    let pack = pack.iter().map(|card| sevens.partial(CardSet::of(card))).collect();
    let contenders = Contenders { sevens, board: sevens.partial(board), ranges, pack };

    let left = 52 - board.len() - 2 * order.len();
    let missing = BOARD - board.len();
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
        |equity: &Equity| 1.96 * (equity.share * (1.0 - equity.share) / counts.worth()).sqrt();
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
                ranked
                    .iter_mut()
                    .zip(&self.ranges)
                    .for_each(|(ranked, range)| ranked.fill(range, board, self.sevens));
                show_down(&ranked, 0, CardSet::EMPTY, Leaders::default(), &mut counts);
            });
            on_step(starts.len());
            counts
        };
        starts.par_iter().map(count_from).reduce(Counts::default, Counts::plus)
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
        let partners = Vec::from_iter(self.ranges.iter().map(|range| Partners::of(range)));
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
                    counts.squares += u128::from(weight).pow(2);
                }
                on_step(done + BATCHES);
                counts
            };
            all = all.plus(
                (done..done + BATCHES)
                    .into_par_iter()
                    .map(batch)
                    .reduce(Counts::default, Counts::plus),
            );
            done += BATCHES;
        }
        (all, (done * SAMPLES_A_BATCH) as u64)
    }

    /// The winners of a deal, and its weight. Each hand draws from the holdings left to it, which
    /// favours deals that leave few, and the weight undoes that. Drawing until no two clash would
    /// take minutes where the ranges fight over a few cards.
    fn draw_deal(&self, missing: usize, partners: &[Partners], rng: &mut Rng) -> Option<(u8, u64)> {
        let mut held = [Partial::default(); MOST_HANDS];
        let mut taken = CardSet::EMPTY;
        let mut weight = FULL_WEIGHT;
        for (hand, range) in self.ranges.iter().enumerate() {
            let free =
                Some(range.len() - partners[hand].ruled_out_by(taken)).filter(|&free| free > 0)?;
            weight *= free as f64 / range.len() as f64;
            held[hand] = draw(range, &mut taken, rng);
        }
        let board =
            (0..missing).fold(self.board, |board, _| board + draw(&self.pack, &mut taken, rng));
        let lead = |leaders: Leaders, hand: usize| {
            leaders.with(hand, self.sevens.strength(board + held[hand]))
        };
        Some(((0..self.ranges.len()).fold(Leaders::default(), lead).1, weight.ceil() as u64))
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

/// The holdings of a range that a board leaves, with their strengths.
#[derive(Clone, Default)]
struct Ranked(Vec<(CardSet, Strength)>);

impl Ranked {
    fn fill(&mut self, range: &[Partial], board: Partial, sevens: &Sevens) {
        self.0.clear();
        let live = range.iter().filter(|holding| !holding.cards.overlaps(board.cards));
        self.0.extend(live.map(|&holding| (holding.cards, sevens.strength(board + holding))));
    }
}

/// Counts every way to give the hands from this one on their holdings.
fn show_down(
    ranked: &[Ranked],
    hand: usize,
    taken: CardSet,
    leaders: Leaders,
    counts: &mut Counts,
) {
    let holdings = &ranked[hand].0;
    let Some(best) = leaders.0.filter(|_| hand + 1 == ranked.len()) else {
        for &(cards, strength) in holdings.iter().filter(|(cards, _)| !cards.overlaps(taken)) {
            show_down(ranked, hand + 1, taken | cards, leaders.with(hand, strength), counts);
        }
        return;
    };
    // The last hand's holdings are only counted, without a branch.
    let mut free = 0;
    let mut lower = 0;
    let mut equal = 0;
    for &(cards, strength) in holdings {
        let is_free = !cards.overlaps(taken);
        free += u64::from(is_free);
        lower += u64::from(is_free & (strength < best));
        equal += u64::from(is_free & (strength == best));
    }
    counts.add(leaders.1, lower);
    counts.add(leaders.1 | 1 << hand, equal);
    counts.add(1 << hand, free - lower - equal);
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
