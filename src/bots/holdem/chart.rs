//! The ranges that the coach goes by, summed by starting hand.

use super::advice::{COACH, EXPERT};
use super::range::Weights;
use super::reading::Reading;
use super::strategy::Strategy;
use crate::bots::{Cell, Chart, SeatRange, Stance, Stop};
use crate::cards::CardSet;
use crate::games::holdem::{Holdem, Move, View};
use crate::poker::{Holding, StartingHand};

pub fn chart(view: &View, stop: &Stop) -> Chart<Holdem> {
    let public = &view.public;
    let reading = Reading::of(view, EXPERT, stop);
    let strategy = reading.strategy(COACH, Some(Holding::of(view.hand())), stop);
    let ranges = reading.ranges();

    let mut sizes = 0..;
    let mut stance = |made| match made {
        Move::Fold => Stance::Fold,
        Move::Check | Move::Call => Stance::Stay,
        Move::Raise(_) => Stance::Raise(sizes.next().unwrap_or(0)),
    };
    let range = |seat| {
        let cells = if seat == view.seat {
            cells(&ranges[seat], view.board_cards(), Some(&strategy))
        } else {
            cells(&ranges[seat], view.board_cards() | view.hand(), None)
        };
        SeatRange { seat, position: public.position(seat), cells }
    };
    // Before the flop, a rival who has yet to act holds anything.
    let has_moved = |&seat: &usize| view.has_moved(seat);
    let rivals =
        public.round_to(view.seat).filter(|&it| it != view.seat && public.players[it].is_live);
    Chart {
        hand: StartingHand::of(view.hand()),
        moves: strategy.branches.iter().map(|it| (it.made, stance(it.made))).collect(),
        ranges: [view.seat].into_iter().chain(rivals.filter(has_moved)).map(range).collect(),
    }
}

fn cells(range: &Weights, seen: CardSet, strategy: Option<&Strategy>) -> Vec<Cell> {
    let chances = vec![0.0; strategy.map_or(0, |it| it.branches.len())];
    let mut cells = vec![Cell { chances, ..Cell::default() }; StartingHand::COUNT];
    for (holding, weight) in range.iter().filter(|it| !it.0.cards().overlaps(seen)) {
        let cell = &mut cells[StartingHand::of(holding.cards()).index()];
        cell.combos += 1.0;
        cell.held += weight;
        if let Some((strategy, row)) = strategy.zip(strategy.and_then(|it| it.rows.of(holding))) {
            for (sum, branch) in cell.chances.iter_mut().zip(&strategy.branches) {
                *sum += weight * branch.chances[row];
            }
        }
    }

    let most =
        cells.iter().map(|it| it.held / it.combos.max(1.0)).fold(f32::MIN_POSITIVE, f32::max);
    for cell in &mut cells {
        cell.held /= most * cell.combos.max(1.0);
        match cell.chances.iter().sum::<f32>() {
            0.0 => cell.chances.clear(),
            total => cell.chances.iter_mut().for_each(|it| *it /= total),
        }
    }
    cells
}
