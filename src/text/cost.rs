//! What a move costs, in its game's own unit.

use super::{Words, say};
use crate::games::GameId;
use crate::store::statistics::has_blinds;

/// The catalogues' word for what a game is counted in.
pub fn unit(game: GameId) -> &'static str {
    match game {
        GameId::Thirteen => "water",
        _ if has_blinds(game) => "big_blinds",
        _ => "points",
    }
}

fn decimals(points: f32) -> usize {
    if points < 0.95 { 2 } else { 1 }
}

pub fn amount(points: f32) -> String {
    format!("{points:.decimals$}", decimals = decimals(points))
}

/// "11.2 ± 1.0 points".
pub fn points(game: GameId, loss: f32, margin: f32, words: Words) -> String {
    let margin = format!("{margin:.decimals$}", decimals = decimals(loss));
    let is_sure = margin.bytes().all(|digit| b"0.".contains(&digit));
    let amount = if is_sure { amount(loss) } else { format!("{} ± {margin}", amount(loss)) };
    say!(words, "coach-points", amount, unit = unit(game))
}
