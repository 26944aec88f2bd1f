use super::*;
use crate::cards::cards;
use crate::coach::{Bounds, Grade};
use crate::games::thirteen::Thirteen;
use crate::testing::empty_home;

/// "Strongest back" gives up over two points with it.
const TRAP: &str = "Ah Kh Qd Jc Th 9s 8d 7c 6h 5d 4c 3h 2d";

fn open(home: &Home, brief: Brief) -> Trainer {
    Trainer::open(home, Rules::default(), Brief { seed: Some(1), ..brief })
}

fn on_trap(home: &Home) -> Trainer {
    open(home, Brief { hand: Some(cards(TRAP)), ..Brief::default() })
}

fn answer(trainer: &mut Trainer, well: bool) -> Verdict {
    let view = &trainer.exercise().view;
    let solution = Solution::new(view.hand, &view.rules);
    let made = if well { *solution.best() } else { solution.strongest_back() }.choice();
    trainer.answer(made, &solution).unwrap()
}

/// Solves new hands until a missed one comes, and says how many that took.
fn hands_until_repeat(trainer: &mut Trainer) -> Option<usize> {
    (0..12).find(|_| {
        trainer.next_hand();
        let is_repeat = trainer.exercise().source == HandSource::Repeat;
        is_repeat || !answer(trainer, true).is_correct()
    })
}

#[test]
fn a_split_within_three_hundredths_of_the_best_is_correct() {
    let grades = [0.03, 0.031, 0.2, 0.9, 1.1].map(|loss| Bounds::of::<Thirteen>().grade(loss));
    assert_eq!(grades, Grade::ALL);
}

#[test]
fn a_missed_hand_comes_back_as_another_with_its_lesson_even_in_a_later_run_until_it_is_solved() {
    let (_directory, home) = empty_home();
    let verdict = answer(&mut on_trap(&home), false);
    assert_eq!(verdict.grade, Grade::Blunder);
    let missed = Problem { hand: cards(TRAP), made: verdict.own.choice().to_string() };
    let lesson = stand_in::lesson(&missed, &Rules::default()).unwrap();

    let mut trainer = open(&home, Brief::default());
    answer(&mut trainer, true);
    assert_eq!(hands_until_repeat(&mut trainer), Some(2));
    let again = trainer.exercise().view.hand;
    assert!(again.ranks() != cards(TRAP).ranks());
    assert!(stand_in::teaches(again, lesson, &Rules::default()));
    trainer.mark_assisted();
    answer(&mut trainer, true);
    assert_eq!(hands_until_repeat(&mut trainer), Some(8));
    answer(&mut trainer, true);
    assert_eq!(trainer.practice().missed.unsolved(), 0);
    assert_eq!(trainer.practice().repeated.hands(), 1);
}

#[test]
fn only_the_first_answer_counts() {
    let (_directory, home) = empty_home();
    let mut trainer = on_trap(&home);
    assert!(!answer(&mut trainer, false).is_correct() && answer(&mut trainer, true).is_correct());
    drop(trainer);
    let practice = home.statistics().0.trainer;
    assert_eq!((practice.hands(), practice.fresh.correct, practice.missed.unsolved()), (1, 0, 1));
}

#[test]
fn a_hand_solved_with_advice_is_kept_apart() {
    let (_directory, home) = empty_home();
    let mut trainer = on_trap(&home);
    assert!(trainer.mark_assisted() && answer(&mut trainer, true).is_correct());
    let practice = trainer.practice();
    assert_eq!((practice.assisted.hands(), practice.fresh.hands(), practice.streak), (1, 0, 0));
    assert!(practice.families.is_empty());
}

#[test]
fn a_drill_deals_only_its_family() {
    let (_directory, home) = empty_home();
    let mut trainer = open(&home, Brief::default());
    for &family in Family::ALL {
        trainer.begin_drill(Drill::Family(family));
        for _ in 0..5 {
            assert!(Family::of(trainer.exercise().view.hand).contains(&family));
            trainer.next_hand();
        }
    }
}

#[test]
fn a_hand_has_a_family_by_its_ranks_and_may_hold_both_straight_and_flush() {
    assert_eq!(Family::of(cards(TRAP)), [Family::OnePair, Family::StraightOrFlush]);
    assert_eq!(
        Family::of(cards("2s 2h 2d 5c 5s 7h 7d 9s Jh Qd Kc As 3c")),
        [Family::FullHouseAndPair]
    );
    assert_eq!(Family::of(cards("2s 2h 3d 3c 5s 5h 7d 7c 9s 9h Jd Jc Ks")), [Family::FivePair]);
}

#[test]
fn the_weakest_drill_picks_the_family_that_has_lost_most() {
    let (_directory, home) = empty_home();
    let mut trainer = open(&home, Brief { drill: Drill::Weakest, ..Brief::default() });
    assert_eq!(trainer.exercise().family, None);
    trainer.begin_drill(Drill::Family(Family::Quads));
    answer(&mut trainer, true);
    trainer.take_hand(cards("Qs Qh Jc Jd 9s 9d 4h 4c Kh 7d 6c 3c 2s"));
    assert!(!answer(&mut trainer, false).is_correct());
    trainer.begin_drill(Drill::Weakest);
    assert_eq!(trainer.exercise().family, Some(Family::FourPair));
}

#[test]
fn a_history_that_cannot_be_written_is_told_of_once_and_written_when_it_can_be() {
    let (directory, home) = empty_home();
    let mut trainer = on_trap(&home);
    let history = directory.path().join("history.jsonl");
    std::fs::create_dir(&history).unwrap();
    let mut train = || {
        answer(&mut trainer, true);
        trainer.next_hand();
        home.flush();
        home.write_faults().len()
    };
    assert_eq!([train(), train()], [1, 0]);
    std::fs::remove_dir(&history).unwrap();
    assert_eq!(train(), 0);
    assert_eq!(home.statistics().0.trainer.hands(), 3);
}

#[test]
fn a_seed_that_is_given_again_deals_no_new_hands() {
    let (_directory, home) = empty_home();
    for _ in 0..2 {
        answer(&mut open(&home, Brief { seed: Some(2), ..Brief::default() }), true);
        home.flush();
    }
    let practice = home.statistics().0.trainer;
    assert_eq!((practice.fresh.hands(), practice.repeated.hands()), (1, 1));
}
