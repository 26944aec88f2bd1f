//! Melds and deadwood, on bit sets.
//!
//! Once the sets are chosen the runs follow: every card with enough neighbours is in one. So a
//! hand's arrangements are its few choices of sets, and most hands have no choice to make.

use serde::Serialize;

use crate::cards::{Card, CardSet, Rank};

/// What a card counts as deadwood.
pub fn pips(card: Card) -> u8 {
    card.rank().number().min(10)
}

/// The pips of every holding in one suit.
static SUIT_PIPS: [u8; 1 << 13] = {
    let by_rank = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1];
    let mut table = [0; 1 << 13];
    let mut ranks = 1;
    while ranks < table.len() {
        table[ranks] = table[ranks & (ranks - 1)] + by_rank[ranks.trailing_zeros() as usize];
        ranks += 1;
    }
    table
};

/// For a hand's cards; a larger set may count more than fits.
#[inline]
pub fn total_pips(cards: CardSet) -> u8 {
    cards.lanes().into_iter().map(|ranks| SUIT_PIPS[usize::from(ranks & 0x1FFF)]).sum()
}

const TWOS: u64 = CardSet::of_rank(Rank::TWO).bits();
const KINGS: u64 = CardSet::of_rank(Rank::KING).bits();
const ACES: u64 = CardSet::of_rank(Rank::ACE).bits();

/// Each card's next higher in a run: the two follows the ace, and nothing follows the king.
#[inline]
pub fn higher(cards: CardSet) -> CardSet {
    let bits = cards.bits();
    CardSet::from_bits((bits & !KINGS) << 1 | (bits & ACES) >> 12)
}

/// Each card's next lower in a run.
#[inline]
pub fn lower(cards: CardSet) -> CardSet {
    let bits = cards.bits();
    CardSet::from_bits((bits & !ACES) >> 1 | (bits & TWOS) << 12)
}

#[inline]
pub fn in_runs(cards: CardSet) -> CardSet {
    let middles = cards & higher(cards) & lower(cards);
    middles | higher(middles) | lower(middles)
}

#[inline]
fn in_sets(cards: CardSet) -> CardSet {
    let [_, _, thrice, _] = cards.layers();
    cards & CardSet::of_ranks(thrice)
}

/// All four cards of each rank that is held twice or more.
#[inline]
pub fn paired_ranks(cards: CardSet) -> CardSet {
    let [_, twice, ..] = cards.layers();
    CardSet::of_ranks(twice)
}

/// For each of a card's three places in a run: the cards that have one of its other two among
/// `first`, and one among `second`.
#[inline(always)]
pub fn runs_with(first: CardSet, second: CardSet) -> [CardSet; 3] {
    // Each is the cards that have such a neighbour: two below, one below, one above, two above.
    let beside = |cards| [higher(higher(cards)), higher(cards), lower(cards), lower(lower(cards))];
    let first = beside(first);
    let second = beside(second);
    [0, 1, 2].map(|at| first[at] & second[at + 1] | second[at] & first[at + 1])
}

/// The cards one or two away from any of these, in its suit.
#[inline]
pub fn near_in_suit(cards: CardSet) -> CardSet {
    let above = higher(cards);
    let below = lower(cards);
    above | below | higher(above) | lower(below)
}

/// The cards outside `cards` that would form or lengthen a meld with them.
#[inline]
pub fn completers(cards: CardSet) -> CardSet {
    let above = higher(cards);
    let below = lower(cards);
    (paired_ranks(cards) | above & below | higher(cards & above) | lower(cards & below)) - cards
}

/// The cards that could share a meld with one of `cards`.
pub fn neighbours(cards: CardSet) -> CardSet {
    cards.whole_ranks() | near_in_suit(cards)
}

/// The least count that a hand's unmelded cards can have.
#[inline]
pub fn deadwood(hand: CardSet) -> u8 {
    least(hand, total_pips)
}

/// The unmelded cards of one best arrangement.
#[inline]
pub fn loose(hand: CardSet) -> CardSet {
    // The count goes above the cards, so that one comparison orders both.
    let ranked =
        least(hand, |loose| u128::from(total_pips(loose)) << 64 | u128::from(loose.bits()));
    CardSet::from_bits(ranked as u64)
}

/// The least deadwood that one discard can leave, where the `kept` cards may not go.
#[inline]
pub fn deadwood_after_discard(hand: CardSet, kept: CardSet) -> u8 {
    // `None`, the least of all, where an arrangement has no loose card to spare and a meld must give one.
    let spared = least(hand, |loose| {
        (!(loose - kept).is_empty()).then(|| total_pips(loose) - highest_pips(loose - kept))
    });
    spared.unwrap_or_else(|| {
        (hand - kept).iter().map(|card| deadwood(hand.without(card))).min().unwrap_or(0)
    })
}

/// The least `cost` of the unmelded cards, over the arrangements worth trying.
#[inline]
fn least<T: Ord>(hand: CardSet, cost: impl Fn(CardSet) -> T + Copy) -> T {
    let runs = in_runs(hand);
    let sets = in_sets(hand);
    if runs.overlaps(sets) {
        least_contested(hand, sets, runs, cost)
    } else {
        cost(hand - runs - sets)
    }
}

/// `undecided` are the sets not yet kept or given up.
fn least_contested<T: Ord>(
    hand: CardSet,
    undecided: CardSet,
    runs: CardSet,
    cost: impl Fn(CardSet) -> T + Copy,
) -> T {
    let Some(contested) = (runs & undecided).first() else { return cost(hand - runs - undecided) };
    let rank = CardSet::of_rank(contested.rank());
    let group = undecided & rank;
    let others = undecided - rank;
    let with_set = |set| least_contested(hand - set, others, in_runs(hand - set), cost);
    let mut best = with_set(CardSet::EMPTY).min(with_set(group));
    if group == rank {
        for spare in group & runs {
            best = best.min(with_set(group.without(spare)));
        }
    }
    best
}

/// The sets that three or four cards of a rank can make, and the choice of making none.
fn set_choices(group: CardSet) -> impl Iterator<Item = CardSet> {
    let spares = if group.len() == 4 { group } else { CardSet::EMPTY };
    [group, CardSet::EMPTY].into_iter().chain(spares.iter().map(move |spare| group.without(spare)))
}

/// The count of the costliest card; 0 for no cards.
#[inline]
pub fn highest_pips(cards: CardSet) -> u8 {
    let ranks = cards.ranks();
    // With the ace moved below the two, a rank's bit length is its number.
    let ace_low = (ranks & 0x0FFF) << 1 | ranks >> 12;
    (u16::BITS - ace_low.leading_zeros()).min(10) as u8
}

/// A hand laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Spread {
    pub sets: CardSet,
    pub runs: CardSet,
    pub loose: CardSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeldKind {
    Run,
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meld {
    pub kind: MeldKind,
    pub cards: CardSet,
}

impl Spread {
    /// One arrangement that leaves the least deadwood.
    pub fn best(hand: CardSet) -> Self {
        let mut best = Self { loose: hand, ..Self::default() };
        Self::each(hand, &mut |spread| {
            if spread.deadwood() < best.deadwood() {
                best = spread;
            }
        });
        best
    }

    /// Visits the arrangement that follows from each choice of sets.
    pub fn each(hand: CardSet, visit: &mut impl FnMut(Self)) {
        fn choose(
            rest: CardSet,
            sets: CardSet,
            undecided: CardSet,
            visit: &mut impl FnMut(Spread),
        ) {
            let Some(card) = undecided.first() else {
                let runs = in_runs(rest);
                return visit(Spread { sets, runs, loose: rest - runs });
            };
            let group = undecided & CardSet::of_rank(card.rank());
            for set in set_choices(group) {
                choose(rest - set, sets | set, undecided - group, visit);
            }
        }
        choose(hand, CardSet::EMPTY, in_sets(hand), visit);
    }

    pub fn deadwood(&self) -> u8 {
        total_pips(self.loose)
    }

    /// Runs, then sets.
    pub fn melds(&self) -> Vec<Meld> {
        let runs = (self.runs - higher(self.runs)).iter().map(|start| {
            let grow = |&run: &CardSet| {
                Some(run | higher(run) & self.runs).filter(|&longer| longer != run)
            };
            let whole = std::iter::successors(Some(CardSet::of(start)), grow).last();
            Meld { kind: MeldKind::Run, cards: whole.unwrap_or_default() }
        });
        let sets = Rank::all()
            .map(|rank| Meld { kind: MeldKind::Set, cards: self.sets & CardSet::of_rank(rank) });
        runs.chain(sets.filter(|set| !set.cards.is_empty())).collect()
    }
}

/// From the ace up, as runs are read.
pub fn in_order(cards: CardSet) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.iter().collect();
    cards.sort_by_key(|card| (card.rank().number(), card.suit()));
    cards
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cards::{cards, seeded_rng, shuffled};
    use crate::testing::seeded;

    #[test]
    fn a_card_serves_in_one_meld_only() {
        assert_eq!(deadwood(cards("7h 7d 7c 8c 9c")), 14);
    }

    #[test]
    fn a_four_gives_up_a_card_and_a_run_an_end() {
        assert_eq!(deadwood(cards("7h 7d 7s 7c 8c 9c")), 0);
        assert_eq!(deadwood(cards("7h 7d 7c 8c 9c Tc")), 0);
    }

    #[test]
    fn the_ace_is_low_and_runs_do_not_wrap() {
        assert_eq!(deadwood(cards("As 2s 3s")), 0);
        assert_eq!(deadwood(cards("Qs Ks As")), 21);
        assert_eq!(deadwood(cards("Ks As 2s")), 13);
        assert_eq!(deadwood(cards("Qc Kc Ad 2d")), 23);
    }

    #[test]
    fn a_spread_names_each_meld() {
        let melds = Spread::best(cards("As 2s 3s 5s 6s 7s 8s Jc Jd Jh")).melds();
        let found: Vec<_> = melds.iter().map(|meld| meld.cards).collect();
        assert_eq!(found, [cards("5s 6s 7s 8s"), cards("As 2s 3s"), cards("Jc Jd Jh")]);
    }

    /// Eleven cards from five ranks, so that runs and sets fight over them.
    fn crowded(seed: u64, lowest: u8) -> CardSet {
        let near = |card: &Card| (card.rank().number() + 13 - lowest) % 13 < 5;
        CardSet::from(
            &shuffled(CardSet::DECK.iter().filter(near).collect(), &mut seeded_rng(seed))[..11],
        )
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn deadwood_agrees_with_an_independent_solver(seed: u64, lowest in 0..13u8) {
            let hand = crowded(seed, lowest);
            let theirs = hand.iter().map(|card| card.to_string().parse::<gin_rummy::Card>().unwrap());
            prop_assert_eq!(deadwood(hand), gin_rummy::deadwood(theirs.collect()));
            prop_assert_eq!(Spread::best(hand).deadwood(), deadwood(hand));
        }

        #[test]
        fn the_best_discard_is_the_best_of_trying_each(seed: u64, lowest in 0..13u8) {
            for hand in [crowded(seed, lowest), CardSet::from(&shuffled(CardSet::DECK, &mut seeded_rng(seed))[..11])] {
                let kept = CardSet::from(hand.last());
                let tried = (hand - kept).iter().map(|card| deadwood(hand.without(card))).min();
                prop_assert_eq!(Some(deadwood_after_discard(hand, kept)), tried);
            }
        }

        #[test]
        fn completers_are_the_cards_that_would_be_in_a_meld(seed: u64) {
            let hand = CardSet::from(&shuffled(CardSet::DECK, &mut seeded_rng(seed))[..10]);
            let melds = |&card: &Card| (in_runs(hand.with(card)) | in_sets(hand.with(card))).contains(card);
            prop_assert_eq!(completers(hand), (CardSet::DECK - hand).iter().filter(melds).collect());
        }
    }
}
