//! A chart of ranges in words, with hands as poker books write them.

use super::{Cast, Narrator, Words, percent, say};
use crate::bots::{Cell, Chart, SeatRange, Stance, Stop};
use crate::poker::StartingHand;

const SIDE: usize = StartingHand::SIDE;

/// Such as `77+, 44-22, ATs+, A5s`.
pub fn notation(is_in: impl Fn(StartingHand) -> bool) -> Vec<String> {
    let pairs = Vec::from_iter((0..SIDE).map(|it| StartingHand::at(it, it)));
    let suited = (0..SIDE)
        .map(|high| Vec::from_iter((high + 1..SIDE).map(|low| StartingHand::at(high, low))));
    let offsuit = (0..SIDE)
        .map(|high| Vec::from_iter((high + 1..SIDE).map(|low| StartingHand::at(low, high))));

    let mut terms = Vec::new();
    for line in [pairs].into_iter().chain(suited).chain(offsuit) {
        for run in line.chunk_by(|&a, &b| is_in(a) == is_in(b)).filter(|run| is_in(run[0])) {
            terms.push(match *run {
                [best, .., worst] if best == line[0] => format!("{worst}+"),
                [best, .., worst] => format!("{best}-{worst}"),
                _ => run[0].to_string(),
            });
        }
    }
    terms
}

/// Who holds a range, and where they sit.
pub fn holder(range: &SeatRange, cast: &Cast) -> String {
    let position = super::holdem::position_label(range.position, cast.words);
    say!(cast.words, "chart-holder", who = cast.name(range.seat), position)
}

pub fn breadth(range: &SeatRange, words: Words) -> String {
    say!(words, "chart-breadth", share = percent(range.share().into()))
}

/// A move, and how much of the range makes it.
pub fn share<G: Narrator>(made: G::Move, share: f32, view: &G::View, words: Words) -> String {
    say!(
        words,
        "chart-share",
        choice = G::move_name(made, view, words),
        share = percent(share.into())
    )
}

/// What a range does with one hand, or how much of it a rival has.
pub fn hand<G: Narrator>(
    chart: &Chart<G>,
    range: usize,
    hand: StartingHand,
    view: &G::View,
    words: Words,
) -> String {
    let cell = &chart.ranges[range].cells[hand.index()];
    let mut mix = Vec::from_iter(chart.moves.iter().zip(&cell.chances).filter(|it| *it.1 >= 0.005));
    mix.sort_by(|a, b| b.1.total_cmp(a.1));
    let mix =
        words.list(mix.into_iter().map(|(made, &chance)| share::<G>(made.0, chance, view, words)));
    let hand = hand.to_string();
    match () {
        () if cell.combos == 0.0 => say!(words, "chart-hand-blocked", hand),
        () if !cell.is_held() => say!(words, "chart-hand-out", hand),
        () if range > 0 || mix.is_empty() => {
            say!(words, "chart-hand-held", hand, share = percent(cell.held.into()))
        }
        () => say!(words, "chart-hand-mix", hand, mix),
    }
}

/// The whole chart of a view whose seat is to move, for line mode.
pub fn told<G: Narrator>(view: &G::View, cast: &Cast) -> Vec<String> {
    match G::CHART {
        Some(make) => lines(&make(view, &Stop::default()), view, cast),
        None => vec![say!(cast.words, "chart-none")],
    }
}

fn lines<G: Narrator>(chart: &Chart<G>, view: &G::View, cast: &Cast) -> Vec<String> {
    /// A hand is named under each move that it makes at least so often.
    const SOMETIMES: f32 = 0.2;

    let words = cast.words;
    let hands = |range: &SeatRange, least: f32, share: &dyn Fn(&Cell) -> f32| {
        let with = |wanted: &dyn Fn(f32) -> bool| {
            let is_in = |hand: StartingHand| {
                let cell = &range.cells[hand.index()];
                cell.is_held() && wanted(share(cell))
            };
            Some(notation(is_in)).filter(|it| !it.is_empty()).map(|it| it.join(", "))
        };
        let mostly = with(&|it| it >= Cell::MOSTLY).map(|hands| say!(words, "chart-mostly", hands));
        let sometimes = with(&|it| (least..Cell::MOSTLY).contains(&it));
        words.sentences(
            mostly.into_iter().chain(sometimes.map(|hands| say!(words, "chart-sometimes", hands))),
        )
    };
    let heading = |range| {
        say!(words, "chart-heading", holder = holder(range, cast), breadth = breadth(range, words))
    };

    let own = &chart.ranges[0];
    let mut lines = vec![heading(own), hand(chart, 0, chart.hand, view, words)];
    for (place, &(made, stance)) in chart.moves.iter().enumerate().rev() {
        let hands = hands(own, SOMETIMES, &|cell| cell.chances.get(place).copied().unwrap_or(0.0));
        // They are many, and are told by the others.
        let hands = if stance == Stance::Fold { say!(words, "chart-the-rest") } else { hands };
        let text = share::<G>(made, own.share_of(place), view, words);
        lines.extend(
            (!hands.is_empty())
                .then(|| words.sentences([say!(words, "coach-sentence", text), hands])),
        );
    }
    for range in &chart.ranges[1..] {
        lines.push(words.sentences([heading(range), hands(range, 0.0, &|cell| cell.held)]));
    }
    lines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::poker::Range;

    #[test]
    fn a_run_up_to_the_best_hand_ends_in_a_plus() {
        let named = ["AA", "KK", "QQ", "44", "33", "AKs", "AQs", "A5s", "KQo"];
        let terms = notation(|hand| named.contains(&hand.to_string().as_str()));
        assert_eq!(terms.join(", "), "QQ+, 44-33, AQs+, A5s, KQo");
    }

    proptest! {
        #[test]
        fn what_a_chart_writes_the_equity_command_reads_as_the_same_hands(
            held in proptest::collection::vec(any::<bool>(), StartingHand::COUNT),
        ) {
            let range: Range = notation(|hand| held[hand.index()]).join(",").parse().unwrap();
            let mut read = vec![false; StartingHand::COUNT];
            range.holdings().iter().for_each(|&it| read[StartingHand::of(it).index()] = true);
            prop_assert_eq!(read, held);
        }
    }
}
