use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::cards::{Card, CardSet, cards, dice, shuffled};
use crate::testing::seeded;

fn strength(text: &str) -> Strength {
    Strength::of(cards(text))
}

#[track_caller]
fn assert_rising(hands: &[&str]) {
    for pair in hands.windows(2) {
        assert!(strength(pair[0]) < strength(pair[1]), "{pair:?}");
    }
}

fn each_five(of: &[Card], chosen: CardSet, visit: &mut impl FnMut(CardSet)) {
    if chosen.len() == 5 {
        return visit(chosen);
    }
    (0..of.len()).for_each(|next| each_five(&of[next + 1..], chosen.with(of[next]), visit));
}

#[test]
fn all_five_card_hands_fall_into_the_known_kinds_and_7462_strengths() {
    let (mut counts, mut distinct) = ([0; 9], HashSet::new());
    each_five(&Vec::from_iter(CardSet::DECK), CardSet::EMPTY, &mut |hand| {
        counts[Strength::of(hand).kind() as usize] += 1;
        distinct.insert(Strength::of(hand));
    });
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]);
    assert_eq!(distinct.len(), 7462);
}

#[test]
fn hands_rank_by_kind_then_by_what_makes_them_then_by_every_kicker() {
    assert_rising(&[
        "As Kd Qh Jc 9s",
        "2s 2d 5h 4c 3s",
        "2s 2d 6h 4c 3s",
        "Ks Kd 2h 2c As",
        "Ks Kd 3h 3c 2s",
        "As Ad Ah Kc Qs",
        "As 2d 3h 4c 5s",
        "2d 3h 4c 5s 6s",
        "Ts Jd Qh Kc As",
        "Jh Th 7h 4h 2h",
        "Jc Tc 7c 4c 3c",
        "2s 2d 2h Ac As",
        "3s 3d 3h 2c 2s",
        "2s 2d 2h 2c 3s",
        "As 2s 3s 4s 5s",
    ]);
    assert_eq!(strength("As Kd Qh Jc 9s"), strength("Ad Kh Qs Js 9c"));
    assert_eq!(strength("Qs Kd Ah 2c 3s").kind(), Kind::HighCard);
}

#[test]
fn three_cards_stand_on_the_same_scale_and_make_no_straight_or_flush() {
    assert_rising(&["As Qs Js Ts 8d", "As Ks 5s", "As Kd 5h 3c 2s"]);
    assert_rising(&["Qs Qd 8h 7c 6s", "Qs Qd 9h", "Qs Qd 9h 3c 2s"]);
    assert_eq!(strength("As Ks Qs").kind(), Kind::HighCard);
}

#[test]
fn the_wheel_may_rank_second() {
    let [king, wheel, ace] = ["9s Td Jh Qc Ks", "As 2d 3h 4c 5s", "Ts Jd Qh Kc As"]
        .map(|hand| strength(hand).with_wheel_second());
    assert!(king < wheel && wheel < ace);
    assert_eq!(wheel.ranks().map(|rank| rank.letter()).collect::<String>(), "5");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn seven_cards_are_as_strong_as_their_best_five(seed: u64, ranks in 0..0x2000u16) {
        // Few ranks make the rare kinds common.
        let pack = shuffled(CardSet::of_ranks(ranks | 0x1003), &mut dice(seed));
        let mut best = None;
        each_five(&pack[..7], CardSet::EMPTY, &mut |five| best = best.max(Some(Strength::of(five))));
        prop_assert_eq!(Some(Strength::of(pack[..7].into())), best);
    }
}
