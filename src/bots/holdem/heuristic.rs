//! Players who go by heuristics: the two lower levels, a calling station, and the casual rival by which
//! the higher levels read a move.
//!
//! The numbers are not trained, but chosen to draw each kind of player.

use super::rating::{BoardRanking, Draw, Rating};
use super::spot::{AbstractAction, Mix, Spot};
use crate::cards::CardSet;
use crate::games::Seat;
use crate::games::holdem::{MOST_SEATS, Move, PublicState, Street};
use crate::poker::Holding;

/// In big blinds: with no more, a raise before the flop is all in.
const PUSH_OR_FOLD: f32 = 12.0;
/// In pots: with less behind, a call is as good as all in, and sees every card to come.
const COMMITTED: f32 = 0.1;
/// The share of holdings that a hand must beat to be raised in any size.
const NEAR_NUTS: f32 = 0.97;

/// A soft threshold: the chance of a move rises from 0 to 1 over this width around the bar.
#[derive(Clone, Copy)]
struct Threshold {
    bar: f32,
    width: f32,
}

impl Threshold {
    fn chance(self, value: f32) -> f32 {
        (0.5 + (value - self.bar) / self.width).clamp(0.0, 1.0)
    }
}

fn is_among_best(rating: Rating, share: f32) -> f32 {
    Threshold { bar: 1.0 - rating.beats, width: 0.4 * share }.chance(share)
}

/// The chance to stay counts only where the seat does not raise. `sizes` has each raise's share.
fn sized_mix(raises: f32, stays: f32, sizes: [f32; 4]) -> Mix {
    let [small, middling, large, all_in] = sizes.map(|share| share * raises);
    let rest = 1.0 - raises;
    Mix([rest * (1.0 - stays), rest * stays, small, middling, large, all_in])
}

fn mix(spot: &Spot, rating: Rating, raises: f32, stays: f32) -> Mix {
    let sizes = match spot.public.street {
        Street::Preflop if spot.depth() <= PUSH_OR_FOLD => [0.0, 0.0, 0.0, 1.0],
        Street::Preflop => [0.15, 0.65, 0.2, 0.0],
        // Or an outsize all-in would always be a bluff.
        _ if rating.beats > NEAR_NUTS => [0.15, 0.55, 0.2, 0.1],
        _ => [0.15, 0.65, 0.2, 0.0],
    };
    sized_mix(raises, stays, sizes)
}

/// The chance that a draw comes in, as far as one call pays to see it.
fn draw_chance(spot: &Spot, draw: Draw) -> f32 {
    /// By [`Draw`]: about 0, 4, 9 and 13 outs.
    const NEXT_CARD: [f32; 4] = [0.0, 0.09, 0.19, 0.28];
    /// For both cards to come, and for one with a fair chance of the other for free.
    const TWO_CARDS: f32 = 1.8;
    const MAYBE_TWO: f32 = 1.4;

    let one_card = NEXT_CARD[draw as usize];
    match spot.public.street {
        Street::Flop if spot.pots_behind() < COMMITTED => TWO_CARDS * one_card,
        Street::Flop => MAYBE_TWO * one_card,
        _ => one_card,
    }
}

/// Plays few hands, more of them in late position, and calls only at the right price.
pub fn tight(spot: &Spot, rating: Rating) -> Mix {
    /// By its chance to win.
    const BETS: Threshold = Threshold { bar: 0.66, width: 0.14 };
    const RAISES: Threshold = Threshold { bar: 0.84, width: 0.1 };
    /// How often it bets a hand that is good enough.
    const SELDOM_TRAPS: f32 = 0.95;
    /// With less chance to be ahead, a hand wins only as a bluff.
    const AIR: f32 = 0.4;
    /// The chance that a call must have beyond its pot odds.
    const CAUTION: f32 = 0.05;
    const CAUTION_WHEN_LAST: f32 = 0.02;
    /// What each bet adds to the odds of a better hand: in itself, and by its pot odds.
    const DANGER_OF_A_BET: f32 = 0.3;
    const DANGER_OF_SIZE: f32 = 3.0;

    if spot.public.street == Street::Preflop {
        return tight_before_flop(spot, rating);
    }
    // Each rival and each bet makes better hands likelier than they are among all holdings.
    let earlier = Street::ALL[1..spot.public.street as usize].iter();
    let bets = spot.public.raise_count()
        + earlier.filter(|&&street| spot.led(street) == Some(false)).count();
    let danger = spot.rivals as f32
        * (1.0 + bets as f32 * (DANGER_OF_A_BET + DANGER_OF_SIZE * spot.pot_odds));
    let ahead = rating.beats / (rating.beats + danger * (1.0 - rating.beats));
    let wins = ahead + (1.0 - ahead) * draw_chance(spot, rating.draw);
    if spot.pot_odds > 0.0 {
        let caution = if spot.is_last || spot.pots_behind() < COMMITTED {
            CAUTION_WHEN_LAST
        } else {
            CAUTION
        };
        return mix(
            spot,
            rating,
            RAISES.chance(wins),
            Threshold { bar: spot.pot_odds + caution, width: 0.08 }.chance(wins),
        );
    }
    // How often it bets without a hand: with a draw, and against one rival.
    let bluffs = match spot.rivals {
        _ if rating.draw >= Draw::Strong => 0.5,
        1 if ahead < AIR && spot.is_last => 0.3,
        1 if ahead < AIR => 0.15,
        _ => 0.0,
    };
    mix(spot, rating, (SELDOM_TRAPS * BETS.chance(wins)).max(bluffs), 1.0)
}

fn tight_before_flop(spot: &Spot, rating: Rating) -> Mix {
    /// Shares of all hands. It raises a free look with the first, and else opens by the number of rivals.
    const OPENS: [f32; MOST_SEATS] = [0.3, 0.65, 0.4, 0.27, 0.2, 0.16, 0.135, 0.115, 0.1];
    const COMPLETES: f32 = 0.5;
    const PREMIUM: f32 = 0.025;
    /// Over the price in big blinds, the share with which it stays heads-up.
    const DEFENDS: f32 = 1.45;
    const STAYS_TO_A_RERAISE: f32 = 4.5;
    /// In pot odds.
    const CHEAP: f32 = 0.2;

    let public = spot.public;
    let among_best = |share| is_among_best(rating, share);
    if spot.public.raise_count() == 0 {
        let opens = OPENS[spot.rivals * usize::from(spot.pot_odds > 0.0)];
        let is_cheap = spot.pot_odds < CHEAP;
        return mix(
            spot,
            rating,
            among_best(opens),
            if is_cheap { among_best(COMPLETES) } else { 0.0 },
        );
    }
    // With more players to fear, and out of position, it stays with fewer hands.
    let crowd = match (public.seats, public.seats_to_blind(spot.seat)) {
        (2, _) => 1.0,
        (_, 0) => 0.7,
        _ if spot.is_last => 0.5,
        _ => 0.4,
    };
    // Short stacks raise with less, and chips already in the pot make a call cheap.
    let least = match spot.pot_odds {
        ..CHEAP => 0.6,
        ..0.3 => 0.15,
        _ => (0.05 + 3.0 / spot.depth()).min(0.8),
    };
    let stays = (crowd * (DEFENDS / spot.price()).max(least)).clamp(0.05, 1.0);
    mix(spot, rating, among_best((stays / STAYS_TO_A_RERAISE).max(PREMIUM)), among_best(stays))
}

/// Sees most flops, calls with any pair or draw whatever the price, and raises only with the best.
fn loose(spot: &Spot, rating: Rating) -> Mix {
    /// Shares of all hands, before the flop.
    const OPENS: f32 = 0.1;
    const STAYS_AT_ANY_PRICE: f32 = 0.25;
    const STAYS_AT_MOST: f32 = 0.72;
    /// Over the price in big blinds, the further share with which it stays.
    const DEFENDS: f32 = 1.2;
    /// By the share of holdings that it beats, after the flop.
    const BETS: Threshold = Threshold { bar: 0.82, width: 0.08 };
    const RAISES: Threshold = Threshold { bar: 0.96, width: 0.08 };
    /// How often it bets a hand that is good enough.
    const KEENNESS: f32 = 0.7;

    if spot.public.street == Street::Preflop {
        let stays = (STAYS_AT_ANY_PRICE + DEFENDS / spot.price()).min(STAYS_AT_MOST);
        let raises = OPENS / (1 + 2 * spot.public.raise_count()) as f32;
        return mix(spot, rating, is_among_best(rating, raises), is_among_best(rating, stays));
    }
    // It takes a draw for twice as good as it is.
    let hope = rating.beats + 2.0 * draw_chance(spot, rating.draw);
    let raises =
        KEENNESS * if spot.public.raise_count() == 0 { BETS } else { RAISES }.chance(rating.beats);
    // The price moves it only half as much as it should.
    let calls = Threshold { bar: 0.22 + 0.5 * spot.pot_odds, width: 0.25 };
    mix(spot, rating, raises, calls.chance(hope))
}

/// Limps with most hands and calls small bets with any pair or draw, but seldom raises, bets
/// small, and takes fright as more of its stack goes in.
pub fn beginner(spot: &Spot, rating: Rating) -> Mix {
    /// Shares of all hands, before the flop.
    const OPENS: f32 = 0.07;
    const RERAISES: f32 = 0.012;
    const LIMPS: f32 = 0.62;
    const STAYS_AT_ANY_PRICE: f32 = 0.015;
    /// Over the price in big blinds, the further share with which it stays.
    const DEFENDS: f32 = 1.6;
    /// By the share of holdings that it beats, after the flop.
    const BETS: Threshold = Threshold { bar: 0.82, width: 0.1 };
    const RAISES: Threshold = Threshold { bar: 0.985, width: 0.02 };
    /// How often it bets a hand that is good enough.
    const KEENNESS: f32 = 0.6;
    /// The share of holdings that it must beat to call the smallest bet, and one for its whole stack.
    const CALLS: [f32; 2] = [0.2, 0.9];
    /// In big blinds: with so much in the pot, a call feels like one for its whole stack.
    const FRIGHTENING: f32 = 80.0;

    let (raises, stays) = if spot.public.street == Street::Preflop {
        let raises = if spot.public.raise_count() == 0 { OPENS } else { RERAISES };
        let stays = (STAYS_AT_ANY_PRICE + DEFENDS / spot.price()).min(LIMPS);
        (is_among_best(rating, raises), is_among_best(rating, stays))
    } else {
        let public = spot.public;
        let at_stake = public.players[spot.seat].paid + public.owed(spot.seat);
        let fright = (at_stake as f32 / public.big_blind as f32 / FRIGHTENING).min(1.0);
        let calls = Threshold { bar: CALLS[0] + fright * (CALLS[1] - CALLS[0]), width: 0.1 };
        let hope = rating.beats + 2.0 * (1.0 - fright) * draw_chance(spot, rating.draw);
        let raises =
            if spot.public.raise_count() == 0 { BETS } else { RAISES }.chance(rating.beats);
        (KEENNESS * raises, calls.chance(hope))
    };
    sized_mix(raises, stays, [0.6, 0.4, 0.0, 0.0])
}

/// How often a seat is taken to leave the solution, and to move as a [`casual`] player would.
pub const SLIP: f32 = 0.02;

/// For each holding, the chance that somebody who is tight or loose makes a move of this kind.
pub fn casual_chance(
    public: &PublicState,
    seat: Seat,
    board: CardSet,
    made: Move,
) -> impl Fn(Holding) -> f32 + use<> {
    /// Anybody may do anything, so no move rules a holding out.
    const WHIM: f32 = 0.03;

    let public = *public;
    let ranking = BoardRanking::of(board);
    move |holding| {
        let spot = Spot::new(&public, seat);
        let rating = ranking.rate(holding.cards());
        let chance = |mix: Mix| {
            let (folds, stays) = (mix[AbstractAction::Fold], mix[AbstractAction::Stay]);
            match made {
                Move::Fold => folds,
                Move::Check => folds + stays,
                Move::Call => stays,
                Move::Raise(_) => 1.0 - folds - stays,
            }
        };
        WHIM + (chance(tight(&spot, rating)) + chance(loose(&spot, rating))) / 2.0
    }
}
