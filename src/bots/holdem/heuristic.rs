//! Players who go by heuristics: the two lower levels, and one who ignores the cards.

use super::rating::{Draw, Rating};
use super::spot::{Mix, Spot};
use crate::games::holdem::Street;

/// From 0 well below the bar to 1 well above it, so that no line between two moves is sharp.
fn passes(value: f32, bar: f32, width: f32) -> f32 {
    (0.5 + (value - bar) / width).clamp(0.0, 1.0)
}

fn is_among_best(rating: Rating, share: f32) -> f32 {
    passes(share, 1.0 - rating.beats, 0.4 * share)
}

/// The chance to stay counts only where the seat does not raise.
fn mix(spot: &Spot, rating: Rating, raises: f32, stays: f32) -> Mix {
    let [small, middling, large, all_in] = match spot.public.street {
        Street::Preflop if spot.depth() <= 12.0 => [0.0, 0.0, 0.0, 1.0],
        // Or an outsize all-in would always be a bluff.
        _ if rating.beats > 0.97 => [0.15, 0.55, 0.2, 0.1],
        _ => [0.15, 0.65, 0.2, 0.0],
    }
    .map(|share| share * raises);
    let rest = 1.0 - raises;
    Mix([rest * (1.0 - stays), rest * stays, small, middling, large, all_in])
}

/// The chance that a draw comes in, as far as one call pays to see it.
fn draw_chance(spot: &Spot, draw: Draw) -> f32 {
    let one_card = [0.0, 0.09, 0.19, 0.28][draw as usize];
    match spot.public.street {
        Street::Flop if spot.pots_behind() < 0.1 => 1.8 * one_card,
        Street::Flop => 1.4 * one_card,
        _ => one_card,
    }
}

/// Plays few hands, more of them in late position, and calls only at the right price.
pub fn tight(spot: &Spot, rating: Rating) -> Mix {
    if spot.public.street == Street::Preflop {
        return tight_before_flop(spot, rating);
    }
    // Each rival and each bet makes better hands likelier than they are among all holdings.
    let earlier = Street::ALL[1..spot.public.street as usize].iter();
    let bets = spot.raises() + earlier.filter(|&&street| spot.led(street) == Some(false)).count();
    let danger = spot.rivals as f32 * (1.0 + bets as f32 * (0.3 + 3.0 * spot.pot_odds));
    let ahead = rating.beats / (rating.beats + danger * (1.0 - rating.beats));
    let wins = ahead + (1.0 - ahead) * draw_chance(spot, rating.draw);
    if spot.pot_odds > 0.0 {
        let caution = if spot.is_last || spot.pots_behind() < 0.1 { 0.02 } else { 0.05 };
        return mix(
            spot,
            rating,
            passes(wins, 0.84, 0.1),
            passes(wins, spot.pot_odds + caution, 0.08),
        );
    }
    let bluffs = match spot.rivals {
        _ if rating.draw >= Draw::Strong => 0.5,
        1 if ahead < 0.4 && spot.is_last => 0.3,
        1 if ahead < 0.4 => 0.15,
        _ => 0.0,
    };
    mix(spot, rating, (0.95 * passes(wins, 0.66, 0.14)).max(bluffs), 1.0)
}

fn tight_before_flop(spot: &Spot, rating: Rating) -> Mix {
    let public = spot.public;
    let among_best = |share| is_among_best(rating, share);
    if spot.raises() == 0 {
        let opens = [0.3, 0.65, 0.4, 0.27, 0.2, 0.16]
            [spot.rivals.min(5) * usize::from(spot.pot_odds > 0.0)];
        let is_cheap = spot.pot_odds < 0.2;
        return mix(spot, rating, among_best(opens), if is_cheap { among_best(0.5) } else { 0.0 });
    }
    let crowd = match (public.seats, public.seats_to_blind(spot.seat)) {
        (2, _) => 1.0,
        (_, 0) => 0.7,
        _ if spot.is_last => 0.5,
        _ => 0.4,
    };
    // Short stacks raise with less, and chips already in the pot make a call cheap.
    let least = match spot.pot_odds {
        ..0.2 => 0.6,
        ..0.3 => 0.15,
        _ => (0.05 + 3.0 / spot.depth()).min(0.8),
    };
    let stays = (crowd * (1.45 / spot.price()).max(least)).clamp(0.05, 1.0);
    mix(spot, rating, among_best((stays / 4.5).max(0.025)), among_best(stays))
}

/// Sees most flops, calls with any pair or draw whatever the price, and raises only with the best.
pub fn loose(spot: &Spot, rating: Rating) -> Mix {
    if spot.public.street == Street::Preflop {
        let stays = (0.25 + 1.2 / spot.price()).min(0.72);
        let raises = 0.1 / (1 + 2 * spot.raises()) as f32;
        return mix(spot, rating, is_among_best(rating, raises), is_among_best(rating, stays));
    }
    let hope = rating.beats + 2.0 * draw_chance(spot, rating.draw);
    let raises = 0.7 * passes(rating.beats, if spot.raises() == 0 { 0.82 } else { 0.96 }, 0.08);
    mix(spot, rating, raises, passes(hope, 0.22 + 0.5 * spot.pot_odds, 0.25))
}

/// Never folds.
pub fn wild() -> Mix {
    Mix([0.0, 0.3, 0.05, 0.15, 0.35, 0.15])
}
