use crate::bots::{Bots, Level, SearchContext};
use crate::cards::card;
use crate::games::Game;
use crate::games::gin::tests::{DEFENDER, after};
use crate::games::gin::{Gin, Move};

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
