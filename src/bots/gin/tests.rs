use super::determinizer::Determinizer;
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::{CardSet, card, seeded_rng};
use crate::games::Game;
use crate::games::gin::melds::loose;
use crate::games::gin::tests::{DEFENDER, JUNK, KNOCKER, after};
use crate::games::gin::{Gin, HAND, Move};

fn choices(gin: &Gin) -> Vec<Move> {
    Level::ALL
        .iter()
        .map(|&level| {
            Gin::decide(&gin.view(gin.to_move().unwrap()), level, &SearchContext::seeded(1))
                .best()
                .choice
        })
        .collect()
}

#[test]
fn every_level_takes_the_card_that_makes_gin_and_goes_gin() {
    let hands = ["4s 5s 6s 7s 9c Tc Jc Kd Kh Qs", DEFENDER];
    assert_eq!(choices(&after(hands, "Ks", "")), [Move::Take; 4]);
    assert_eq!(choices(&after(hands, "Ks", "take")), [Move::Knock(card("Qs")); 4]);
}

#[test]
fn hard_and_expert_hold_back_the_card_that_fits_what_the_opponent_took() {
    let hands = ["Kc Qd 2c 3c 4c 5h 5d 7s 7d 2s", "Kd Ks 9h 8c 6d 4h 3s Ad Th Jc"];
    let gin = after(hands, "Kh 6c", "pass, take, Jc, draw");
    assert_eq!(choices(&gin)[2..], [Move::Discard(card("Qd")); 2]);
}

#[test]
fn most_sampled_hands_meld_the_card_that_the_opponent_took() {
    let view = after([KNOCKER, JUNK], "Ks", "take, Qs").view(1);
    for determinizer in [Determinizer::rough, Determinizer::reading] {
        let determinizer = determinizer(&view.public, view.hand);
        let sampled = determinizer.hands(200, &mut seeded_rng(1));
        let fits = |hand: &CardSet| {
            hand.len() == HAND && hand.contains(card("Ks")) && !hand.overlaps(view.hand)
        };
        assert!(sampled.iter().all(fits));
        let melding = sampled.iter().filter(|&&hand| !loose(hand).contains(card("Ks")));
        assert!(4 * melding.count() > 3 * sampled.len());
    }
}
