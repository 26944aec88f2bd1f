//! All the splits of a hand. Its subsets are rated once, and a split is then three look-ups.

use std::cmp::Reverse;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::ladder::{Ladder, Rung};
use super::{HAND, Split, Wheel};
use crate::cards::{Card, CardSet};
use crate::poker::Kind;

/// The ways to part ten cards into two fives.
const PARTINGS: usize = 126;

/// A front and two fives, of which the stronger is the back: half of the 72,072 splits.
pub type Number = u16;

/// Subsets of thirteen places, a bit a place.
struct Places {
    threes: Vec<u16>,
    fives: Vec<u16>,
    /// By [`Number`], as indices of `fives`.
    partings: Vec<[u16; 2]>,
}

static PLACES: LazyLock<Places> = LazyLock::new(|| {
    const ALL: u16 = (1 << HAND) - 1;
    let of_size = |size| (0..=ALL).filter(|set| set.count_ones() == size).collect::<Vec<_>>();
    let threes = of_size(3);
    let fives = of_size(5);
    let mut index = vec![0; 1 << HAND];
    fives.iter().zip(0..).for_each(|(&five, place)| index[usize::from(five)] = place);
    let partings = threes.iter().flat_map(|&three| {
        let apart = fives.iter().filter(move |&five| five & three == 0);
        apart.map(move |&five| [five, ALL ^ three ^ five]).filter(|[first, second]| first < second)
    });
    let partings = partings.map(|both| both.map(|five| index[usize::from(five)])).collect();
    Places { threes, fives, partings }
});

fn at_places(cards: &[Card], mut places: u16) -> CardSet {
    let mut subset = CardSet::EMPTY;
    while places != 0 {
        subset = subset.with(cards[places.trailing_zeros() as usize]);
        places &= places - 1;
    }
    subset
}

/// The split of this number, with its two fives in either order.
fn unordered(hand: CardSet, number: Number) -> Split {
    let places = &*PLACES;
    let cards = ArrayVec::<_, HAND>::from_iter(hand);
    let front = at_places(&cards, places.threes[usize::from(number) / PARTINGS]);
    let [first, _] = places.partings[usize::from(number)];
    let first = at_places(&cards, places.fives[usize::from(first)]);
    Split([front, first, hand - front - first])
}

/// The rows of a numbered split, without rating the whole hand.
pub fn rungs_of(hand: CardSet, number: Number, ladder: &Ladder) -> [Rung; 3] {
    let [front, first, second] = unordered(hand, number).0.map(|row| ladder.rung(row));
    [front, first.min(second), first.max(second)]
}

/// All 72,072, fouls too.
pub fn every(hand: CardSet) -> impl Iterator<Item = Split> {
    (0..PLACES.partings.len() as Number).flat_map(move |number| {
        let Split([front, first, second]) = unordered(hand, number);
        [Split([front, first, second]), Split([front, second, first])]
    })
}

/// A split that does not foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub number: Number,
    pub rungs: [Rung; 3],
}

pub struct Splits {
    hand: CardSet,
    pub ladder: &'static Ladder,
    threes: Vec<Rung>,
    fives: Vec<Rung>,
}

impl Splits {
    pub fn of(hand: CardSet, wheel: Wheel) -> Self {
        let ladder = Ladder::of(wheel);
        let cards = Vec::from_iter(hand);
        let rate = |subsets: &[u16]| {
            subsets.iter().map(|&places| ladder.rung(at_places(&cards, places))).collect()
        };
        Self { hand, ladder, threes: rate(&PLACES.threes), fives: rate(&PLACES.fives) }
    }

    /// From the strongest front down. Where middle and back tie, only one of their two orders.
    pub fn sound(&self) -> impl Iterator<Item = Sound> {
        self.with_any_front().filter(|sound| sound.rungs[0] <= sound.rungs[1])
    }

    /// The same, and those whose front fouls.
    fn with_any_front(&self) -> impl Iterator<Item = Sound> {
        let mut fronts = Vec::from_iter(self.threes.iter().copied().enumerate());
        fronts.sort_by_key(|&(_, front)| Reverse(front));
        let partings = &PLACES.partings;
        fronts.into_iter().flat_map(move |(index, front)| {
            (index * PARTINGS..(index + 1) * PARTINGS).map(move |number| {
                let [first, second] = partings[number];
                let first = self.fives[first as usize];
                let second = self.fives[second as usize];
                let rungs = [front, first.min(second), first.max(second)];
                Sound { number: number as Number, rungs }
            })
        })
    }

    /// No other split can be the best, since a stronger row never wins less.
    pub fn undominated(&self) -> Vec<Sound> {
        undominated(self.with_any_front())
    }

    /// How many of the 72,072 do not foul.
    pub fn count(&self) -> usize {
        self.sound().map(|Sound { rungs, .. }| 1 + usize::from(rungs[1] == rungs[2])).sum()
    }

    pub fn split(&self, sound: Sound) -> Split {
        let mut split = unordered(self.hand, sound.number);
        if self.ladder.rung(split.0[1]) != sound.rungs[1] {
            split.0.swap(1, 2);
        }
        split
    }

    /// The kinds of its rows.
    pub fn shape(&self, sound: Sound) -> [Kind; 3] {
        sound.rungs.map(|rung| self.ladder.kind(rung))
    }

    /// "Strongest back, then strongest middle".
    pub fn strongest_back(&self) -> Sound {
        let from_the_back = |sound: &Sound| [2, 1, 0].map(|row| sound.rungs[row]);
        self.undominated()
            .into_iter()
            .max_by_key(from_the_back)
            .expect("every hand has a sound split")
    }

    /// The best of each shape, best first. Of equals the first stays.
    pub fn best_by_shape(&self, scored: impl Iterator<Item = (Sound, f32)>) -> Vec<(Sound, f32)> {
        const KINDS: usize = Kind::ALL.len();
        let mut best = vec![None; KINDS.pow(3)];
        scored.for_each(|(sound, score)| {
            let shape = self.shape(sound).iter().fold(0, |at, &kind| at * KINDS + kind as usize);
            if best[shape].is_none_or(|(_, highest)| score > highest) {
                best[shape] = Some((sound, score));
            }
        });
        let mut best: Vec<_> = best.into_iter().rev().flatten().collect();
        best.sort_by(|a, b| b.1.total_cmp(&a.1));
        best
    }
}

/// The sound ones that no other matches or beats in all three rows, from the strongest front down.
/// The splits must come in that order too.
pub fn undominated(splits: impl Iterator<Item = Sound>) -> Vec<Sound> {
    // The first pass is quick, but keeps a split that comes before a better one with the same front.
    let mut kept = unbeaten_so_far(splits);
    kept.sort_by_key(|sound| Reverse(sound.rungs));
    unbeaten_so_far(kept.into_iter())
}

fn unbeaten_so_far(splits: impl Iterator<Item = Sound>) -> Vec<Sound> {
    // For each middle, the best back of any kept split whose middle is at least as strong.
    let mut best_back = vec![Rung::MIN; Ladder::RUNGS];
    let mut kept = Vec::new();
    splits.for_each(|sound @ Sound { rungs: [front, middle, back], .. }| {
        // One branch for both: alone, the test for a foul cannot be predicted.
        if (back > best_back[middle as usize]) & (front <= middle) {
            let beaten = best_back.partition_point(|&best| best >= back);
            best_back[beaten..=middle as usize].fill(back);
            kept.push(sound);
        }
    });
    kept
}
