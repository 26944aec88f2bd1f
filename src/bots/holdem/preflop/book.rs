//! The first round, solved in advance for the spots that come up most.
//!
//! A chapter is one table: two seats or nine, with or without an ante, at one depth. A smaller table
//! is the table of nine once its first seats have folded.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::menu::{self, COMMITTING};
use crate::bots::holdem::sizing::{all_in, is_all_in, raise_to, ratio};
use crate::bots::holdem::strategy::{Branch, Rows, Strategy};
use crate::bots::weight_file;
use crate::cards::seed_of;
use crate::games::Seat;
use crate::games::holdem::{AnteBy, Betting, Chips, MOST_SEATS, Move, PublicState, Rules, Street};
use crate::poker::StartingHand;

/// In big blinds.
pub const DEPTHS: [Chips; 13] = [4, 6, 8, 11, 15, 20, 28, 40, 55, 75, 100, 140, 200];
/// The big blind of a chapter's table.
const BLIND: Chips = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub seats: usize,
    /// Of one big blind in all.
    pub has_ante: bool,
    pub depth: Chips,
}

impl Chapter {
    pub fn all() -> impl Iterator<Item = Self> {
        let tables = [2, MOST_SEATS].into_iter().flat_map(|seats| [(seats, false), (seats, true)]);
        tables.flat_map(|(seats, has_ante)| DEPTHS.map(|depth| Self { seats, has_ante, depth }))
    }

    /// Once the forced bets are in. Every seat can then bet the same.
    pub fn opening(self) -> PublicState {
        let ante = if self.has_ante { BLIND } else { 0 };
        let rules = Rules {
            small_blind: BLIND / 2,
            big_blind: BLIND,
            ante,
            ante_by: AnteBy::BigBlind,
            ..Rules::default()
        };
        let mut stacks = vec![self.depth * BLIND; self.seats];
        stacks[if self.seats == 2 { 1 } else { 2 }] += ante;
        PublicState::post(&rules, &stacks, 0).0
    }
}

/// One decision. A byte stands for a chance, or for the loss of a move that is never made.
#[derive(Serialize, Deserialize)]
pub struct Page<'a> {
    /// The places in their menus of the moves that lead here.
    pub line: &'a [u8],
    /// For a fold, even where a check is free, and then for each other move: a byte for each
    /// starting hand, and one for the chance that all fold.
    pub cells: &'a [u8],
}

pub type Contents<'a> = Vec<(Chapter, Vec<Page<'a>>)>;

pub const ROW: usize = StartingHand::COUNT + 1;
/// The byte for a certainty. Greater ones are losses.
pub const CERTAIN: u8 = 50;

/// In big blinds. The steps are a third of a hundredth at first, and then a sixteenth of the loss.
pub fn loss(cell: u8) -> f32 {
    0.05 * libm::expm1f(f32::from(cell.saturating_sub(CERTAIN)) / 16.0)
}

/// Of the chapters, the bytes' meaning, and the menus along a war of raises.
pub fn layout_hash() -> u64 {
    let war = |chapter: Chapter| {
        let mut public = chapter.opening();
        let next = move || {
            let seat = public.to_move().filter(|_| public.street == Street::Preflop)?;
            let moves = menu::whole(&public, seat);
            let raise = moves.iter().find(|it| matches!(it, Move::Raise(_)));
            public.apply(seat, *raise.unwrap_or(&moves[0]));
            Some(moves)
        };
        (chapter, Vec::from_iter(std::iter::from_fn(next)))
    };
    seed_of(&(Vec::from_iter(Chapter::all().map(war)), CERTAIN, loss(u8::MAX)))
}

static CONTENTS: LazyLock<Contents<'static>> = LazyLock::new(|| {
    let file = include_bytes!("../../../../assets/weights/holdem-preflop.bin");
    let read = |bytes| postcard::from_bytes(bytes).map_err(|_| weight_file::BadWeights::Length);
    weight_file::open(file, layout_hash())
        .and_then(read)
        .unwrap_or_else(|it| it.stop("holdem-preflop"))
});

/// What the book has for a real table.
pub struct Found {
    pub strategy: Strategy,
    /// Whether the chapter's table is as good as the real one. If not, it is only the nearest.
    pub fits: bool,
}

/// The chapter that is nearest for the seat to move, and the ratio of its stacks to the real ones.
fn chapter(opening: &PublicState, public: &PublicState, seat: Seat) -> (Chapter, f32) {
    let unit = opening.price as f32;
    let raiser = public.last_raiser(Street::Preflop);
    let rivals =
        Vec::from_iter(public.rivals(seat).filter(|&it| raiser.is_none_or(|raiser| raiser == it)));
    let at_stake =
        |&rival: &Seat| public.players[rival].reach().min(public.players[seat].reach()) as f32;
    let stack = rivals.iter().map(at_stake).sum::<f32>() / rivals.len() as f32 / unit;
    let stack = stack.clamp(f32::MIN_POSITIVE, DEPTHS[DEPTHS.len() - 1] as f32);
    let gap = |depth: Chips| (depth as f32 / stack).max(stack / depth as f32);
    let depth = DEPTHS.into_iter().min_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap_or(DEPTHS[0]);
    let chapter = Chapter {
        seats: if public.seats == 2 { 2 } else { MOST_SEATS },
        // Half way between the pots of the two.
        has_ante: opening.pot as f32 > 2.0 * unit,
        depth,
    };
    (chapter, gap(depth))
}

/// For the seat to move after some moves of the first round.
pub fn look_up(rules: &Rules, opening: &PublicState, moves: &[Move]) -> Option<Found> {
    /// The greatest ratios of a real raise, pot and stack to the book's.
    const RAISES: f32 = 1.06;
    const POTS: f32 = 1.1;
    const STACKS: f32 = 1.25;

    if opening.has_odd_blinds {
        return None;
    }
    let mut history = vec![*opening];
    for &made in moves {
        let public = history[history.len() - 1];
        history.push(public.after(public.to_move()?, made));
    }
    let public = &history[moves.len()];
    let seat = public.to_move()?;
    let (chapter, gap) = chapter(opening, public, seat);
    let scale = opening.price as f64 / BLIND as f64;
    let real = |table: &PublicState, public: &PublicState, made: Move| {
        let (own, seat) = (table.to_move().unwrap_or(0), public.to_move().unwrap_or(0));
        match made {
            Move::Fold if public.owed(seat) > 0 => Move::Fold,
            Move::Fold | Move::Check | Move::Call => public.stay(seat),
            Move::Raise(_) if is_all_in(table, own, made) => all_in(public, seat),
            Move::Raise(total) => {
                raise_to(public, seat, (total as f64 * scale).round() as Chips, 1.25 * COMMITTING)
            }
        }
    };

    let mut table = chapter.opening();
    let mut line = Vec::new();
    for _ in public.seats..chapter.seats {
        table.apply(table.to_move()?, Move::Fold);
        line.push(0);
    }
    for (before, &made) in history.iter().zip(moves) {
        let own = table.to_move().filter(|_| table.street == Street::Preflop)?;
        let menu = menu::whole(&table, own);
        let mover = before.to_move()?;
        let place = menu
            .iter()
            .position(|&it| ratio(before, mover, real(&table, before, it), made) <= RAISES)?;
        table.apply(own, menu[place]);
        line.push(place as u8);
    }
    let page = CONTENTS.iter().find(|it| it.0 == chapter)?.1.iter().find(|it| it.line == line)?;

    let own = table.to_move()?;
    let is_near = |real: Chips, book: Chips, most: f32| {
        let [real, book] = [real as f32, (book as f64 * scale) as f32];
        real.max(book) <= most * real.min(book)
    };
    let fits = gap <= STACKS
        && rules.betting == Betting::NoLimit
        && opening.price == opening.big_blind
        && opening.live().all(|it| opening.players[it].can_bet())
        && is_near(public.pot_to_win(seat), table.pot_to_win(own), POTS)
        && is_near(public.owed(seat), table.owed(own), POTS);

    let moves = menu::whole(&table, own).into_iter().map(|it| (it, real(&table, public, it)));
    let blinds = opening.price as f32 / opening.big_blind as f32;
    Some(Found { strategy: page.strategy(moves, blinds), fits })
}

impl Page<'_> {
    /// Each move of the page comes with the real one, and its big blind is so many real ones.
    fn strategy(&self, moves: impl Iterator<Item = (Move, Move)>, blinds: f32) -> Strategy {
        let mut rows = self.cells.as_chunks::<ROW>().0.iter();
        let fold = rows.next().expect("a page begins with the fold");
        let chance =
            |&cell: &u8| if cell <= CERTAIN { f32::from(cell) / f32::from(CERTAIN) } else { 0.0 };
        let mut branches = Vec::<Branch>::new();
        for (own, made) in moves {
            let row = if own == Move::Fold { Some(fold) } else { rows.next() };
            let [cells @ .., all_fold] = row.expect("a page has a row for each move");
            let values =
                cells.iter().zip(fold).map(|(&cell, &fold)| blinds * (loss(fold) - loss(cell)));
            let branch = Branch {
                made,
                chances: cells.iter().map(chance).collect(),
                values: values.collect(),
                all_fold: chance(all_fold),
            };
            match branches.iter_mut().find(|it| it.made == made) {
                Some(same) => same.absorb(&branch),
                None => branches.push(branch),
            }
        }
        Strategy::new(Rows::of_starting_hands(), branches)
    }
}
