use rayon::prelude::*;

use super::*;
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::{cards, seeded_rng, shuffled};
use crate::games::thirteen::tests::random_hand;
use crate::games::thirteen::{
    HAND, Horse, Preset, Showdown, Special, Specials, Sweep, Thirteen, View, Wheel,
};
use crate::poker::Kind;

fn played(hand: CardSet, level: Level, rules: Rules) -> Shown {
    let view = View::alone(hand, rules);
    view.check(Thirteen::decide(&view, level, &SearchContext::seeded(0)).best().choice).unwrap()
}

fn graded(split: &str, rules: Rules) -> (Solution, Appraisal) {
    let hand = cards(&split.replace('/', " "));
    let solution = Solution::new(hand, &rules);
    let appraisal = solution.appraise(Shown::new(split.parse().unwrap(), hand, &rules).unwrap());
    (solution, appraisal)
}

#[test]
fn two_known_hands_get_their_best_splits_and_values() {
    let known = [
        ("9h 9d 9c / 8h 7d 6c 5s 4d / As Ks Qs Js Ts", 5.24),
        ("Ah Kh Qd / 6h 5d 4c 3h 2d / Jc Th 9s 8d 7c", 0.13),
    ];
    for (split, value) in known {
        let (solution, appraisal) = graded(split, Rules::default());
        assert_eq!(*solution.best(), appraisal);
        assert!((appraisal.value - value).abs() < 0.04, "{}", appraisal.value);
    }
}

#[test]
fn each_pool_fits_its_deals_and_has_the_known_chances() {
    for &preset in Preset::ALL {
        let pool = Pool::of(&preset.rules());
        assert_eq!(pool.opponents.len(), 240_000);
        assert!(pool.opponents.iter().all(|opponent| opponent.rungs.is_sorted()));
    }
    let ladder = crate::games::thirteen::ladder::Ladder::of(Wheel::Low);
    let rungs = ["2s 2d 8h", "As 2d 3h 4c 5s", "7s 5s 4s 3s 2s"].map(|row| ladder.rung(cards(row)));
    let chances = Pool::of(&Rules::default()).odds.chances(rungs);
    assert!(
        chances.iter().zip([0.44, 0.77, 0.37]).all(|(ours, known)| (ours - known).abs() < 0.025),
        "{chances:?}"
    );
}

/// The solver never deals a card, so this checks it by the rules' own showdown.
#[test]
fn a_value_is_what_the_split_wins_when_the_other_39_cards_are_dealt() {
    const DEALS: usize = 1500;
    let custom = Rules {
        sweep: Sweep::Majority,
        row_bonus: true,
        specials: Specials::Basic,
        ..Rules::default()
    };
    let with_horse = Rules { horse: Horse(cards("As").first()), ..Preset::Fujian.rules() };
    let hands = [
        ("Qc Qd 3s / 9h 8d 7c 6s 5h / Ks Kh Kd 2c 2d", with_horse),
        ("Jc 8d 3s / 4h 4d Qc 6s 5h / Ts Th Kd 2c 9d", Preset::Fujian.rules()),
        ("Ac 8d 3s / 4h 4d 4c 6s 5h / Ts Th Td Tc 9d", custom),
    ];
    for (split, rules) in hands {
        let (solution, own) = graded(split, rules);
        let unseen = CardSet::DECK - own.shown.sound().unwrap().cards();
        let deal = |seed: usize| {
            let pack = shuffled(unseen, &mut seeded_rng(seed as u64));
            let others = pack.chunks(HAND).map(|hand| played(hand.into(), Level::Hard, rules));
            Showdown::new([own.shown].into_iter().chain(others).collect(), &rules).points(0) as f32
                / 3.0
        };
        let won: Vec<f32> = (0..DEALS).into_par_iter().map(deal).collect();
        let mean = won.iter().sum::<f32>() / DEALS as f32;
        let error = won.iter().map(|each| (each - mean).powi(2)).sum::<f32>().sqrt() / DEALS as f32;
        // Home runs are priced as if the opponents were independent, which they are only nearly.
        let slack = 0.15 * solution.rivals.home_runs(solution.rungs(own.shown).unwrap()).abs();
        assert!(
            (own.value - mean).abs() < 3.0 * error + slack,
            "{split}: {} against {mean} ± {error}",
            own.value
        );
    }
}

#[test]
fn the_holder_of_the_horse_may_expect_double_at_the_same_chances() {
    let split = "Qc Qd 3s / 9h 8d 7c 6s 5h / Ks Kh Kd 2c 2d";
    let rules = Preset::Fujian.rules();
    let (_, plain) = graded(split, rules);
    let (_, held) = graded(split, Rules { horse: Horse(cards("3s").first()), ..rules });
    assert!((held.value - 2.0 * plain.value).abs() < 1e-3, "{held:?}");
    assert_eq!(held.outlook.wins, plain.outlook.wins);
}

#[test]
fn each_level_gives_up_less_than_the_one_below() {
    let rules = Rules::default();
    let mut losses = [0.0; 4];
    for hand in (0..24).map(random_hand) {
        let solution = Solution::new(hand, &rules);
        for &level in Level::ALL {
            losses[level as usize] += solution.loss(&solution.appraise(played(hand, level, rules)));
        }
    }
    assert!(losses.is_sorted_by(|a, b| a > b) && losses[3] == 0.0, "{losses:?}");
}

#[test]
fn the_ranked_splits_differ_in_shape_and_none_is_beaten_by_an_unranked_one() {
    for (seed, &preset) in (0..3).zip(Preset::ALL.iter().cycle()) {
        let hand = random_hand(seed);
        let rules = preset.rules();
        let solution = Solution::new(hand, &rules);
        let shape = |it: &Appraisal| {
            it.shown.sound().map(|split| split.strengths(rules.wheel).map(|row| row.kind()))
        };
        let shapes: std::collections::HashSet<Option<[Kind; 3]>> =
            solution.ranked().iter().map(shape).collect();
        assert_eq!(shapes.len(), solution.ranked().len());
        let others = solution.splits.sound().step_by(100);
        assert!(
            others
                .into_iter()
                .all(|sound| solution.rivals.value(sound.rungs) <= solution.best().value)
        );
    }
}

#[test]
fn a_special_hand_is_declared_only_if_that_wins_more() {
    let basic = Rules { specials: Specials::Basic, ..Rules::default() };
    let weak = cards("2s 2h 3d 3c 5s 5h 7d 7c 9s 9h Jd Jc Ks");
    let strong = cards("As Ah Kd Kc Ks Kh Qd Qc Qs Qh 2d 2c 3s");
    for level in [Level::Hard, Level::Expert] {
        assert_eq!(played(weak, level, basic).special(), Some(Special::SixPairs));
        assert_eq!(played(strong, level, basic).special(), None);
    }
}

#[test]
fn a_foul_loses_six() {
    let (_, foul) = graded("As Ks Qs / Js Ts 9h 9d 9c / 8h 7d 6c 5s 2d", Rules::default());
    assert_eq!((foul.value, foul.outlook.wins), (-6.0, [0.0; 3]));
}
