use proptest::prelude::*;

use super::Concept;
use super::solver::Solution;
use crate::bots::concept_tests::{Recount, check, exactly};
use crate::bots::{Bots, SearchContext};
use crate::games::thirteen::{Move, Rules, Thirteen, View};
use crate::testing::seeded;

fn recount(view: &View, concept: Concept, moves: [Move; 2]) -> [Recount; 2] {
    let solution = Solution::new(view.hand, &view.rules);
    let both @ [made, best] = moves.map(|it| solution.appraise(view.check(it).unwrap()));
    let rise = |row: usize| best.outlook.wins[row] - made.outlook.wins[row];
    let gainer = (0..3).max_by(|&a, &b| rise(a).total_cmp(&rise(b))).unwrap();
    exactly(both.map(|it| match concept {
        Concept::Foul | Concept::Declare | Concept::PlayOn => it.value,
        Concept::Bonus => it.outlook.for_bonuses,
        Concept::Swept => it.outlook.swept,
        Concept::Front => it.outlook.wins[0],
        Concept::Middle => it.outlook.wins[1],
        Concept::Back => it.outlook.wins[2],
        _ => it.outlook.wins[gainer],
    }))
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn every_stated_value_is_found_again_and_differs_as_it_is_said_to(seed in 0..1_000_000u64) {
        prop_assert!((0..6).map(|more| check::<Thirteen>(seed + more, 1, recount)).sum::<usize>() > 0);
    }
}

fn leading_concept(split: &str) -> Concept {
    let made @ Move::Split(rows) = split.parse().unwrap() else { panic!("{split}") };
    let view = View::alone(rows.cards(), Rules::default());
    let analysis = Thirteen::analyse(&view, Some(made), &SearchContext::seeded(0));
    analysis.moves().iter().find(|it| it.choice == made).unwrap().explanation.facts[0].concept
}

#[test]
fn a_split_is_faulted_by_the_name_that_players_give_the_choice() {
    for (split, concept) in [
        ("As Ks Qs / Js Ts 9h 9d 9c / 8h 7d 6c 5s 2d", Concept::Foul),
        ("4c 3d 2s / Ah Qh 9h 7h 5h / 8s 8d 8c Ks Kd", Concept::BreakFullHouse),
        ("4c 3d 2s / Ks Kd Qs Qd 6c / Ah Jh 9h 7h 5h", Concept::SplitTwoPair),
    ] {
        assert_eq!(leading_concept(split), concept, "{split}");
    }
}
