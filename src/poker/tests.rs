use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::cards::{Card, CardSet, cards, seeded_rng, shuffled};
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
    let mut counts = [0; 9];
    let mut distinct = HashSet::new();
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

fn range(text: &str) -> Range {
    text.parse().unwrap()
}

fn worked_out(hands: &[&str], board: &str) -> Option<equity::Equities> {
    equity::equities(
        &Vec::from_iter(hands.iter().map(|hand| range(hand))),
        cards(board),
        cards(""),
        |_| (),
    )
}

#[test]
fn the_tables_agree_with_the_evaluator_on_every_choice_of_seven_ranks() {
    let sevens = Sevens::get();
    let mut count = 0;
    each_unsuited(7, CardSet::EMPTY, 0, &mut |hand| {
        if hand.len() == 7 {
            assert_eq!(sevens.strength(sevens.partial(hand)), Strength::of(hand), "{hand}");
            count += 1;
        }
    });
    assert_eq!(count, 49_205);
}

#[test]
fn the_best_five_leave_out_a_third_pair_and_the_straight_beside_a_flush() {
    assert_eq!(best_five(cards("As Ad Kh Kc 2s 2d 9h")), cards("As Ad Kh Kc 9h"));
    assert_eq!(best_five(cards("5h 6h 7h 8h 9c Kh 2d")), cards("5h 6h 7h 8h Kh"));
}

#[test]
fn a_range_is_read_as_the_books_write_it_and_counts_each_holding_once() {
    let sizes = [
        ("AsKd", 1),
        ("A♠,K♦", 1),
        ("QQ", 6),
        ("AKs", 4),
        ("ako", 12),
        ("KA", 16),
        ("QQ+", 18),
        ("ATs+", 16),
        ("A10s+", 16),
        ("77-TT", 24),
        ("A5s-A2s", 16),
        ("AK,AKs,AsKs", 16),
        ("random", 1326),
    ];
    for (text, size) in sizes {
        assert_eq!(range(text).holdings().len(), size, "{text}");
    }
    assert_eq!("QQs".parse::<Range>(), Err(BadRange::Unknown("qqs".into())));
    for text in ["A2s-K5s", "A2s-A5o", "77-AK", "A5-AA"] {
        assert!(matches!(text.parse::<Range>(), Err(BadRange::Span(_))), "{text}");
    }
}

#[test]
fn a_range_is_read_as_other_programs_write_it() {
    let alike = [
        ("JTs-87s", "JTs,T9s,98s,87s"),
        ("86o - T8o", "T8o,97o,86o"),
        ("QQ+ AKs  A5s", "QQ+,AKs,A5s"),
        ("any", "random"),
        ("any two", "xx"),
        ("Ax", "A2+,AA"),
        ("Axs", "A2s+"),
        ("KhQ", "KhQs,KhQh,KhQd,KhQc"),
        ("AhQh+", "AhKh-AhQh"),
        ("[Ah Kh]", "AhKh"),
        ("Ah Kh, QQ", "AhKh,QQ"),
        ("1.4%", "QQ+"),
        ("0.5%-1.4%", "KK,QQ"),
        ("100%", "??"),
        ("top 15%", "15%"),
        ("{QQ+,AK}", "QQ+,AK"),
        ("AKhh, QJsd", "AhKh,QsJd"),
        ("[25]AA,KK[/25],AKs", "KK+:0.25,AKs"),
        ("AA@25, AKs", "AA: 25%,AKs:1"),
        ("QQ+,KK:0,22", "AA,QQ,22"),
    ];
    for (typed, plain) in alike {
        assert_eq!(range(typed), range(plain), "{typed}");
    }
    for unclear in ["AA:25", "AA:0,25", "AA 25%, AKs", "AA@250", "AA:nan"] {
        assert!(matches!(unclear.parse::<Range>(), Err(BadRange::Weight(_))), "{unclear}");
    }
    assert_eq!("AA:0".parse::<Range>(), Err(BadRange::Empty));
}

#[test]
fn a_dead_card_is_in_no_hand_and_never_comes() {
    let found = |hands: [&str; 2], dead| {
        equity::equities(&hands.map(range), cards("2h 7h 9c 3d"), cards(dead), |_| ())
    };
    assert_eq!(found(["AhKh", "QsQd"], "5h 6h").unwrap().hands[0].win, 13.0 / 42.0);
    assert_eq!(found(["AhKh", "QsQd"], "Qs"), None);
}

#[test]
fn sampling_follows_the_weights() {
    // Against a random hand aces have 85.2%, and three-two offsuit 32.3%. Each weighs 3 holdings here.
    let found = worked_out(&["AA:0.5,32o:0.25", "random"], "").unwrap();
    assert!(found.margin.is_some() && (found.hands[0].share - 0.5875).abs() < 0.0015, "{found:?}");
}

#[test]
fn a_flush_draw_with_two_overcards_has_fifteen_outs_on_the_turn() {
    let found = worked_out(&["AhKh", "QsQd"], "2h 7h 9c 3d").unwrap();
    assert_eq!((found.deals, found.margin, found.hands[0].win), (44, None, 15.0 / 44.0));
}

#[test]
fn exact_equity_is_what_dealing_out_every_case_gives() {
    let hands = ["AK,77:0.3", "QQ+,AA@15", "8h9h:0.125,AcKc"];
    let board = "2h 7h Tc";
    let mut deals = 0;
    let mut shares = [0.0; 3];
    let [first, second, third] = hands.map(range);
    let both =
        first.weighted().iter().flat_map(|&a| second.weighted().iter().map(move |&b| (a, b)));
    let mut total = 0.0;
    for held in both.flat_map(|(a, b)| third.weighted().iter().map(move |&c| [a, b, c])) {
        let weight: f64 = held.iter().map(|it| f64::from(it.1)).product();
        let held = held.map(|it| it.0);
        let left = Vec::from_iter(CardSet::DECK - held[0] - held[1] - held[2] - cards(board));
        for (turn, river) in (0..43)
            .flat_map(|turn| (0..turn).map(move |river| (turn, river)))
            .filter(|_| left.len() == 43)
        {
            let strengths = held.map(|holding| {
                Strength::of((holding | cards(board)).with(left[turn]).with(left[river]))
            });
            let winners = strengths.map(|it| f64::from(Some(it) == strengths.into_iter().max()));
            (0..3).for_each(|hand| {
                shares[hand] += weight * winners[hand] / winners.iter().sum::<f64>()
            });
            deals += 1;
            total += weight;
        }
    }
    let found = worked_out(&hands, board).unwrap();
    assert_eq!(found.deals, deals);
    assert!((0..3).all(|hand| (found.hands[hand].share - shares[hand] / total).abs() < 1e-9));
}

#[test]
fn too_many_deals_are_sampled_to_within_a_thousandth() {
    let found = worked_out(&["AsAh", "random"], "").unwrap();
    assert!(
        found.margin.unwrap() <= 0.001 && (found.hands[0].share - 0.852).abs() < 0.0015,
        "{found:?}"
    );
}

#[test]
fn sampling_favours_no_hand_where_equal_ranges_fight_over_a_few_cards() {
    let found = worked_out(&["AK,QQ+"; 4], "").unwrap();
    assert!(found.hands.iter().all(|hand| (hand.share - 0.25).abs() < 0.0015), "{found:?}");
}

#[test]
fn ranges_that_cannot_all_be_dealt_have_no_equity() {
    assert_eq!(worked_out(&["AA", "AA", "AK"], ""), None);
    assert_eq!(worked_out(&["AsKs", "QQ"], "As 2d 3c"), None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn seven_cards_are_as_strong_as_their_best_five(seed: u64, ranks in 0..0x2000u16) {
        // Few ranks make the rare kinds common.
        let pack = shuffled(CardSet::of_ranks(ranks | 0x1003), &mut seeded_rng(seed));
        let mut best = None;
        each_five(&pack[..7], CardSet::EMPTY, &mut |five| best = best.max(Some(Strength::of(five))));
        prop_assert_eq!(Some(Strength::of(pack[..7].into())), best);
        prop_assert_eq!(Some(Sevens::get().strength_of(pack.first_chunk().unwrap())), best);
        let five = best_five(pack[..7].into());
        prop_assert_eq!((five.len(), Some(Strength::of(five))), (5, best));
    }

    #[test]
    fn any_text_is_refused_or_is_a_range_with_holdings(text in "([AKT0-5sox+, :@%.\\[\\]/-]|random|\\PC){0,8}") {
        if let Ok(range) = text.parse::<Range>() {
            prop_assert!(!range.holdings().is_empty() && range.holdings().iter().all(|it| it.len() == 2));
        }
    }
}
