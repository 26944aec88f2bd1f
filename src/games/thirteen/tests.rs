use proptest::prelude::*;

use super::arranging::{completed, ready_rows};
use super::splits::Splits;
use super::*;
use crate::cards::{BadCards, Rank, card, cards, seeded_rng, shuffled};
use crate::games::options::Options;
use crate::games::{BadMove, Points};
use crate::testing::seeded;

const ROYAL: &str = "9h 9d 9c / 8h 7d 6c 5s 4d / As Ks Qs Js Ts";
const DRAGON: &str = "4c 3h 2d / 9s 8d 7c 6h 5d / Ah Kh Qd Jc Th";

/// Four splits of one pack, of which the first sweeps the rest.
const SWEEPER: &str = "Ac Ad Ah / Kc Kd Kh 2c 2d / Qc Qd Qh Qs 2h";
const SWEPT: [&str; 3] = [
    "3c 4c 5d / 6c 6d 7c 8c 9d / Tc Td Jc Jd 2s",
    "3d 4d 5h / 6h 6s 7d 8d As / Th Ts Jh Js Ks",
    "3h 4h 5c / 7h 7s 3s 4s 5s / 8h 8s 9c 9h 9s",
];

fn made(text: &str) -> Move {
    text.parse().unwrap()
}

fn split(text: &str) -> Split {
    let rows: Vec<_> = text.split('/').map(cards).collect();
    Split(rows.try_into().unwrap())
}

fn dealt(splits: &[&str], rules: Rules) -> Result<Thirteen, BadDeal> {
    let hands = splits.iter().map(|split| split.replace('/', " ")).collect();
    Thirteen::start(&Setup { rules, deal: Deal { hands }, totals: Vec::new() })
}

/// A split that begins with `!` is declared as a special hand.
fn points(splits: &[&str], rules: Rules) -> Vec<Points> {
    let hands: Vec<_> = splits.iter().map(|split| split.trim_start_matches('!')).collect();
    let mut deal = dealt(&hands, rules).unwrap();
    for split in splits {
        deal.play(if split.starts_with('!') { Move::Special } else { made(split) }).unwrap();
    }
    deal.points().unwrap()
}

pub fn random_hand(seed: u64) -> CardSet {
    shuffled(CardSet::DECK, &mut seeded_rng(seed))[..HAND].into()
}

#[test]
fn each_preset_scores_the_same_two_splits_its_own_way() {
    let scores = Preset::ALL.iter().map(|preset| points(&[ROYAL, DRAGON], preset.rules()));
    assert_eq!(Vec::from_iter(scores), [[1, -1], [2, -2], [7, -7]]);
    assert_eq!(points(&[ROYAL, &format!("!{DRAGON}")], Preset::Fujian.rules()), [-52, 52]);
}

#[test]
fn a_preset_sets_every_scoring_option_and_leaves_the_others() {
    let own = Rules { seats: 2, deals: 3, foul: Foul::Refuse, row_bonus: true, ..Rules::default() };
    assert_eq!(own.preset(), None);
    let set = own.with_preset("two-four");
    assert_eq!(set, Rules { sweep: Sweep::Majority, row_bonus: false, ..own });
    assert_eq!(set.preset(), Some("two-four"));
}

#[test]
fn a_sweep_pays_by_the_option_and_bonuses_are_the_winners() {
    let won = |sweep, row_bonus| {
        points(&[SWEEPER, SWEPT[0]], Rules { sweep, row_bonus, ..Rules::default() })[0]
    };
    let sweeps = [Sweep::PlusThree, Sweep::Double, Sweep::Majority, Sweep::None];
    assert_eq!(sweeps.map(|sweep| won(sweep, false)), [6, 6, 4, 3]);
    assert_eq!(sweeps.map(|sweep| won(sweep, true)), [12, 18, 10, 9]);
}

#[test]
fn two_wins_and_a_tie_are_no_sweep() {
    let hands = [
        "Kd 4c 3h / As Ac 6c 6d Qh / 9s 9c 9h 8s 7h",
        "Jd 4d 3s / Ad Ah 6h 6s Qd / 5d 5h 5c 8d 7s",
    ];
    assert_eq!(points(&hands, Rules::default()), [2, -2]);
}

#[test]
fn a_home_run_doubles_three_sweeps_and_needs_four_seats() {
    let all = [SWEEPER, SWEPT[0], SWEPT[1], SWEPT[2]];
    let rules = Rules { home_run: true, ..Rules::default() };
    assert_eq!([points(&all, Rules::default())[0], points(&all, rules)[0]], [18, 36]);
    assert_eq!(points(&all[..3], rules)[0], 12);
}

#[test]
fn a_foul_is_judged_down_to_the_fronts_last_card_and_a_tie_behind_is_none() {
    let foul = |text| split(text).foul(Wheel::Low);
    assert_eq!(foul("Qs Qd 9h / Qc Qh 9s 3c 2c / As Ad Ah 4c 5c"), None);
    assert_eq!(foul("Qs Qd 9h / Qc Qh 8s 7c 6c / As Ad Ah 4c 5c"), Some([Row::Front, Row::Middle]));
    assert_eq!(foul("2s 3d 4h / 9c 8h 7s 6c 5c / 9s 8d 7h 6d 5s"), None);
    let wheel_in_the_middle = split("7s 8d Jh / Ac 2h 3s 4c 5c / 9s 8c 7h 6d 5s");
    assert_eq!(wheel_in_the_middle.foul(Wheel::Low), None);
    assert_eq!(wheel_in_the_middle.foul(Wheel::Second), Some([Row::Middle, Row::Back]));
}

#[test]
fn a_foul_pays_as_if_swept_two_fouls_exchange_nothing_and_the_rules_may_refuse_it() {
    let fouls = [
        "Ac Ad Ah / Qc Qd Qh Qs 2h / Kc Kd Kh 2c 2d",
        "Tc Td Jc / 6c 6d 7c 8c 9d / 3c 4c 5d Jd 2s",
    ];
    assert_eq!(points(&[fouls[0], SWEPT[0]], Rules::default()), [-6, 6]);
    assert_eq!(points(&fouls, Rules::default()), [0, 0]);
    let mut strict = dealt(&fouls, Rules { foul: Foul::Refuse, ..Rules::default() }).unwrap();
    assert_eq!(strict.play(made(fouls[0])), Err(Illegal::Foul([Row::Middle, Row::Back])));
}

#[test]
fn a_hand_counts_as_the_highest_special_that_the_rules_know() {
    use Special::*;
    let hands = [
        ("2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As", Some(PureDragon), Some(Dragon)),
        ("2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks Ah", Some(Dragon), Some(Dragon)),
        ("Js Jh Jd Qs Qh Qd Ks Kh Kd As Ah Ad 2c", Some(TwelveRoyals), None),
        (
            "As 2s 3s 5s 6s 7s 8s 9s 5h 6h 7h 8h 9h",
            Some(ThreeStraightFlushes),
            Some(ThreeStraights),
        ),
        ("2s 2h 2d 2c 7s 7h 7d 7c Ks Kh Kd Kc 4s", Some(ThreeQuads), Some(SixPairs)),
        ("8s 8h 8d 8c 9s Th Jd Qs Qh Qd Ks As Ah", Some(AllBig), None),
        ("2s 2h 2d 2c 3s 4h 5d 6s 6h 6d 7s 8s 8h", Some(AllSmall), None),
        ("2h 4h 6h 8h Th Qh Ah 2d 4d 7d 9d Jd Kd", Some(OneColour), None),
        ("2s 2h 2d 2c 7s 7h 7d 9s 9h 9d Ks Kh Kd", Some(FourTrips), None),
        ("2s 2h 2d 4c 4s 7h 7d 9s 9h Jd Js Kh Kd", Some(FivePairsAndTrips), Some(SixPairs)),
        ("2s 2h 2d 2c 4s 7h 7d 9s 9h Jd Js Kh Kd", Some(SixPairs), Some(SixPairs)),
        ("Qs Kh Ad 2c 3s 4h 5d 6s 4s 5h 6d 7c 8c", Some(ThreeStraights), Some(ThreeStraights)),
        ("Ks Ah 2d 5c 6s 7h 8d 9s 5s 6h 7d 8c 9c", None, None),
        ("2s 4s 6s 8s Ts Qs Ks As 2h 4h 7h 9h Jh", Some(ThreeFlushes), Some(ThreeFlushes)),
    ];
    for (hand, fujian, basic) in hands {
        let held =
            [Specials::Fujian, Specials::Basic, Specials::Off].map(|it| it.held(cards(hand)));
        assert_eq!(held, [fujian, basic, None], "{hand}");
    }
}

#[test]
fn the_higher_special_takes_its_value_and_equal_ones_nothing() {
    let pay = |own, other| Specials::Fujian.payment(Some(own), Some(other));
    assert_eq!(pay(Special::SixPairs, Special::ThreeFlushes), 6);
    assert_eq!(pay(Special::SixPairs, Special::Dragon), -52);
    assert_eq!(pay(Special::Dragon, Special::Dragon), 0);
}

#[test]
fn a_move_must_be_a_split_of_the_hand_or_a_special_that_it_holds() {
    let mut deal = dealt(&[ROYAL, DRAGON], Preset::Fujian.rules()).unwrap();
    assert_eq!(deal.play(Move::Special), Err(Illegal::NoSpecial));
    assert_eq!(deal.play(made(&ROYAL.replace("9h", "2c"))), Err(Illegal::NotHeld(card("2c"))));
    assert_eq!(
        ROYAL.replace("9h", "As").parse::<Move>(),
        Err(BadCards::Repeated(card("As")).into())
    );
    assert_eq!(ROYAL.replace("9h", "").parse::<Move>(), Err(BadMove::Rows(vec![2, 5, 5])));
    assert_eq!(
        dealt(&[ROYAL], Rules::default()).unwrap_err(),
        BadDeal::HandsCount { least: 2, most: 4, got: 1 }
    );
}

#[test]
fn a_seat_learns_nothing_from_an_earlier_move() {
    let view_after = |first: &str| {
        let mut deal = dealt(&[ROYAL, DRAGON], Rules::default()).unwrap();
        (deal.play(made(first)).unwrap(), deal.view(1))
    };
    assert_eq!(view_after(ROYAL), view_after("As Ks Qs / Js Ts 9h 9d 9c / 8h 7d 6c 5s 4d"));
}

#[test]
fn the_engine_counts_the_splits_that_do_not_foul() {
    let count = |hand| Splits::of(split(hand).cards(), Wheel::Low).count();
    assert_eq!([count(ROYAL), count(DRAGON)], [19_724, 17_541]);
}

#[test]
fn a_typed_split_may_leave_out_suits_and_one_row() {
    let view = View::alone(split(ROYAL).cards(), Rules::default());
    for typed in [
        "999/87654/akqjt",
        "akqj10 / 87654 / 999",
        "９９９／４５６７８",
        "AKQJT/87654",
        "999 87654 AKQJT",
        "9h99/黑桃Akqjt",
    ] {
        assert_eq!(read_split(typed, &view), Ok(made(ROYAL)), "{typed}");
    }
    let faults = [
        ("999/8765/akqjt", BadMove::LeftOut(cards("4d"))),
        ("999/88765", BadMove::TooFewHeld { rank: card("8h").rank(), held: 1 }),
        ("222/akqjt", BadMove::TooFewHeld { rank: Rank::TWO, held: 0 }),
        ("9s99/akqjt", BadMove::NotHeld(card("9s"))),
        ("999", BadMove::Rows(vec![3])),
    ];
    for (typed, fault) in faults {
        assert_eq!(read_split(typed, &view), Err(fault), "{typed}");
    }
}

#[test]
fn typed_ranks_take_the_suits_that_make_a_flush() {
    let view = View::alone(cards("Ks Kh 9s 9h 7s 7d 4s 2s Qc Qd Jd 5c 3h"), Rules::default());
    let Ok(Move::Split(typed)) = read_split("k9742/qq753", &view) else { panic!() };
    assert_eq!(typed[Row::Back], cards("Ks 9s 7s 4s 2s"));
}

#[test]
fn ready_rows_come_strongest_first_and_kickers_go_to_the_front() {
    let hand = cards("Ad Kc Qs Jh Ts 9c 8d 7h 5d 5s 3c 3s 2h");
    let backs = ready_rows(hand, Split::default(), Row::Back, Wheel::Low);
    assert_eq!(backs[0], cards("Ad Kc Qs Jh Ts"));
    assert_eq!(backs[3..], ["Jh Ts 9c 8d 7h", "5d 5s 3c 3s", "5d 5s", "3c 3s"].map(cards));
    let begun = Split([CardSet::EMPTY, backs[4], backs[3]]);
    assert_eq!(
        completed(hand, begun, Wheel::Low),
        split("Ad Kc Qs / 5d 5s 3c 3s 2h / Jh Ts 9c 8d 7h")
    );
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_undominated_splits_match_or_beat_every_other_and_not_each_other(seed: u64) {
        let splits = Splits::of(random_hand(seed), Wheel::Second);
        let kept = splits.undominated();
        let covering = |rungs: [i16; 3]| kept.iter().filter(|it| (0..3).all(|row| it.rungs[row] >= rungs[row])).count();
        prop_assert!(splits.sound().all(|sound| covering(sound.rungs) >= 1));
        prop_assert!(kept.iter().all(|sound| covering(sound.rungs) == 1));
    }

    #[test]
    fn any_typed_text_is_refused_or_reads_as_a_move(typed in "([2-9TJQKA10/ |]|[shdc]|\\PC){0,20}") {
        let view = View::alone(split(DRAGON).cards(), Rules::default());
        if let Ok(Move::Split(split)) = read_split(&typed, &view) {
            prop_assert_eq!(split.cards().len(), HAND);
        }
    }
}

#[test]
fn the_holder_of_the_horse_wins_and_loses_double_and_the_others_settle_as_usual() {
    use crate::games::options::{Options, Spec};

    let splits = [SWEEPER, SWEPT[0], SWEPT[1], SWEPT[2]];
    let plain = points(&splits, Preset::Fujian.rules());
    for (seat, split) in splits.iter().enumerate() {
        let typed = split.split(' ').next().unwrap();
        let key = Spec::find(Rules::SPECS, "horse").unwrap().read(&typed.into()).unwrap();
        let horse = serde_json::from_value(key).unwrap();
        let doubled = points(&splits, Rules { horse, ..Preset::Fujian.rules() });
        assert!(
            doubled[seat] == 2 * plain[seat] && doubled.iter().sum::<i64>() == 0,
            "{doubled:?}"
        );
    }
    let written = Horse::KEYS.iter().map(|&key| String::from(Horse::from(key.to_owned())));
    assert_eq!(Vec::from_iter(written), Horse::KEYS);
}
