//! Making the pools of Thirteen Water.

use rayon::prelude::*;

use crate::bots::thirteen::solver::odds::RowOdds;
use crate::bots::thirteen::solver::pool::{deal, layout_hash};
use crate::bots::weight_file;
use crate::cards::CardSet;
use crate::games::thirteen::Preset;
use crate::games::thirteen::ladder::Ladder;
use crate::games::thirteen::splits::{Sound, Splits};

pub const ROUNDS: usize = 60;
/// Rounds that are played first, and then again, so that no hand is split by untrained models.
pub const WARM_UP: usize = 12;
const DEALS_A_ROUND: usize = 1000;

/// Fictitious play: each round's hands are split in answer to all the splits so far.
pub fn pool(preset: Preset, mut on_round: impl FnMut()) -> Vec<u8> {
    let rules = preset.rules();
    let mut splits = vec![Vec::<Sound>::new(); ROUNDS];
    // The warm-up goes round three rounds, so that its first answers are soon forgotten.
    for round in (0..WARM_UP).map(|round| round % 3).chain(0..ROUNDS) {
        let so_far = splits.iter().flatten().map(|sound| sound.rungs);
        let odds = RowOdds::new(so_far, Ladder::of(rules.wheel));
        let answer = |hand: CardSet| {
            let splits = Splits::of(hand, rules.wheel);
            let valued = splits
                .undominated()
                .into_iter()
                .map(|sound| (sound, odds.value(sound.rungs, &rules)));
            splits.best_by_shape(valued)[0].0
        };
        let deals = (round * DEALS_A_ROUND..(round + 1) * DEALS_A_ROUND).into_par_iter();
        splits[round] = deals.flat_map_iter(|number| deal(number).map(answer)).collect();
        on_round();
    }
    let numbers =
        Vec::from_iter(splits.iter().flatten().flat_map(|sound| sound.number.to_le_bytes()));
    weight_file::seal(&numbers, layout_hash())
}
