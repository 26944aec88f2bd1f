//! The showdown: both spreads, the lay-offs and the score.

use serde::Serialize;

use super::HAND;
use super::Rules;
use super::melds::{Spread, deadwood, in_runs};
use crate::cards::CardSet;
use crate::games::{Points, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Ending {
    Knock,
    Undercut,
    Gin,
    BigGin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Showdown {
    pub ending: Ending,
    pub knocker: Seat,
    pub winner: Seat,
    /// By seat. The defender's is without the cards laid off.
    pub spreads: [Spread; 2],
    pub laid_off: CardSet,
    pub bonus: u8,
    pub doubled: bool,
}

impl Showdown {
    pub fn new(hands: [CardSet; 2], knocker: Seat, rules: &Rules, doubled: bool) -> Self {
        let defender = 1 - knocker;
        let least = deadwood(hands[knocker]);

        let mut best: Option<(Spread, Defence)> = None;
        Spread::each(hands[knocker], &mut |spread| {
            if spread.deadwood() == least {
                let open_to_lay_offs = if least == 0 { Spread::default() } else { spread };
                let defence = Defence::best(hands[defender], &open_to_lay_offs);
                if best.is_none_or(|(_, other)| defence.spread.deadwood() > other.spread.deadwood())
                {
                    best = Some((spread, defence));
                }
            }
        });
        let (spread, defence) = best.expect("some spread leaves the least deadwood");

        let kept = defence.spread.deadwood();
        let (ending, winner, bonus) = if hands[knocker].len() > HAND {
            (Ending::BigGin, knocker, rules.big_gin_bonus)
        } else if least == 0 {
            (Ending::Gin, knocker, rules.gin_bonus)
        } else if kept < least || kept == least && rules.undercut_on_tie {
            (Ending::Undercut, defender, rules.undercut_bonus)
        } else {
            (Ending::Knock, knocker, 0)
        };
        let mut spreads = [spread; 2];
        spreads[defender] = defence.spread;
        Self { ending, knocker, winner, spreads, laid_off: defence.laid_off, bonus, doubled }
    }

    /// What the winner scores.
    pub fn points(&self) -> Points {
        let difference = self.spreads[0].deadwood().abs_diff(self.spreads[1].deadwood());
        (Points::from(difference) + Points::from(self.bonus)) * if self.doubled { 2 } else { 1 }
    }
}

#[derive(Clone, Copy)]
struct Defence {
    spread: Spread,
    laid_off: CardSet,
}

impl Defence {
    /// Melds and lay-offs chosen together, since breaking a set may let more cards go.
    fn best(hand: CardSet, knocker: &Spread) -> Self {
        let fourths = knocker.sets.whole_ranks();
        let mut best =
            Self { spread: Spread { loose: hand, ..Spread::default() }, laid_off: CardSet::EMPTY };
        Spread::each(hand, &mut |own| {
            let laid_off = own.loose & (in_runs(own.loose | knocker.runs) | fourths);
            let spread = Spread { loose: own.loose - laid_off, ..own };
            if spread.deadwood() < best.spread.deadwood() {
                best = Self { spread, laid_off };
            }
        });
        best
    }
}
