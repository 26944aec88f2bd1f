use proptest::prelude::*;

use super::*;
use crate::bots::{Level, Stop};
use crate::coach::{ConceptId, Decision, Puzzle, judge};
use crate::games::hearts::Hearts;
use crate::games::thirteen::Thirteen;
use crate::games::{Game, GameId, with_game};
use crate::store::Home;
use crate::testing::{deal_line, empty_home, played, seeded, write_history};

/// With a deal of Thirteen Water for each seed, split by a beginner and not yet graded.
fn with_deals(count: u64) -> (tempfile::TempDir, Home) {
    let (directory, home) = empty_home();
    let line = |seed| deal_line(&format!("deal-{seed}"), &played::<Thirteen>(Level::Easy, seed));
    write_history(directory.path(), &Vec::from_iter((0..count).map(line)));
    (directory, home)
}

fn grade_all(home: &Home) {
    for source in Grader::backlog(&home.statistics().0, None, home) {
        Graded::of(source, home, &Stop::default()).unwrap();
    }
}

#[test]
fn grades_are_stored_and_come_back_the_same_once_the_cache_is_deleted() {
    let (directory, home) = with_deals(4);
    let skill = || home.statistics().0.games[&GameId::Thirteen].skill();
    assert_eq!((skill().ungraded, skill().all.count()), (4, 0));
    grade_all(&home);
    let graded = skill();
    assert_eq!((graded.ungraded, graded.all.count()), (0, 4));
    std::fs::remove_dir_all(directory.path().join("cache")).unwrap();
    grade_all(&home);
    assert_eq!(skill().all, graded.all);
}

#[test]
fn a_review_is_stored_whole_unless_it_was_stopped() {
    let (_directory, home) = empty_home();
    let source =
        ReviewSource::of_line(deal_line("a", &played::<Thirteen>(Level::Easy, 0))).unwrap();
    let replay = Replay::<Thirteen>::open(source).unwrap();
    let stopped = Stop::default();
    let stored = || home.review::<Thirteen>(replay.source.key()).map(|it| format!("{it:?}"));
    stopped.raise();
    assert!(replay.review(&home, &stopped, |_| {}).is_none() && stored().is_none());
    let review = replay.review(&home, &Stop::default(), |_| {}).unwrap();
    assert_eq!(stored(), Some(format!("{review:?}")));
}

#[test]
fn a_missed_mistake_comes_back_after_three_others_and_a_solved_one_never() {
    let (_directory, home) = with_deals(16);
    grade_all(&home);
    let answer = |is_good| {
        // Opened afresh each time, so that all must come from the history.
        let mut mistakes = Mistakes::open(None, &home).0;
        let exercise = mistakes.next()?;
        mistakes.note(&exercise, attempt(is_good));
        home.flush();
        Some(exercise.slip)
    };
    let missed = answer(false).unwrap();
    let later = Vec::from_iter(std::iter::from_fn(|| answer(true)));
    assert_eq!(Vec::from_iter((0..later.len()).filter(|&it| later[it] == missed)), [3]);
    assert_eq!(home.statistics().0.games[&GameId::Thirteen].all.deals, 16);
}

fn attempt(is_good: bool) -> Attempt {
    Attempt { made: String::new(), loss: 0.0, is_good, is_assisted: false }
}

/// Answers the next puzzle of a drill that is opened afresh, so that all must come from the history.
fn drill(syllabus: Syllabus, is_good: bool, home: &Home) -> &'static Puzzle {
    let mut drill = PuzzleDrill::open(syllabus, home).0;
    let (source, at) = drill.next_puzzle().unwrap();
    drill.note(attempt(is_good));
    home.flush();
    Puzzle::bank(syllabus.game())
        .iter()
        .find(|it| it.record == source.record && it.at == at)
        .unwrap()
}

#[test]
fn every_game_has_puzzles_from_the_first_minute_and_each_is_a_decision_with_a_legal_answer() {
    for &game in GameId::ALL {
        assert!(Puzzle::concepts(game).len() >= 5, "{game:?}");
        for puzzle in Puzzle::bank(game) {
            assert!(ConceptId::from_key(game, &puzzle.concept).is_some());
            with_game!(game, G => {
                let replay = Replay::<G>::open(ReviewSource::of_puzzle(puzzle)).unwrap();
                let decision = replay.decisions.iter().find(|it| it.at == puzzle.at).unwrap();
                let answer = puzzle.answer.parse().unwrap();
                assert!(answer != decision.made);
                assert!(replay.play.until(puzzle.at).state().check(answer).is_ok());
            });
        }
    }
}

/// If this fails, the coach has changed: mine the puzzles again.
#[test]
fn the_coach_still_gives_the_answers_of_the_bank() {
    for &game in GameId::ALL {
        let puzzle = &Puzzle::bank(game)[0];
        with_game!(game, G => {
            let replay = Replay::<G>::open(ReviewSource::of_puzzle(puzzle)).unwrap();
            let decision = replay.decisions.iter().find(|it| it.at == puzzle.at).unwrap();
            let judgement = judge(decision, Stop::default());
            assert_eq!(judgement.best().choice.to_string(), puzzle.answer);
            assert_eq!(judgement.mark.concept.unwrap().key(), puzzle.concept);
        });
    }
}

#[test]
fn a_drill_gets_harder_with_each_success_and_easier_after_a_miss() {
    let (_directory, home) = empty_home();
    // One with a full bank, so that an easier puzzle is still unseen.
    let concept = ConceptId::from_key(GameId::Gin, "feeds").unwrap();
    let places = [true, true, true, true, false, true].map(|is_good| {
        let puzzle = drill(Syllabus::Concept(concept), is_good, &home);
        Puzzle::on(concept).iter().position(|it| it.id() == puzzle.id()).unwrap()
    });
    assert!(places[..5].is_sorted_by(|a, b| a < b) && places[5] < places[4], "{places:?}");
    assert!(!places[..5].contains(&places[5]));
}

#[test]
fn a_missed_puzzle_comes_back_as_another_with_the_same_lesson() {
    let (_directory, home) = empty_home();
    let [missed, between @ .., again] = [false, true, true, true, true]
        .map(|is_good| drill(Syllabus::Game(GameId::Hearts), is_good, &home));
    assert!(between.iter().all(|it| it.concept != missed.concept));
    assert!(again.concept == missed.concept && again.id() != missed.id());
}

#[test]
fn a_missed_mistake_comes_back_as_a_puzzle_with_its_lesson() {
    let (_directory, home) = with_deals(16);
    grade_all(&home);
    let mut mistakes = Mistakes::open(None, &home).0;
    let mut answer =
        |is_good| mistakes.next().inspect(|it| mistakes.note(it, attempt(is_good))).unwrap();
    let [missed, .., again] = [false, true, true, true, true].map(&mut answer);
    assert_eq!(again.slip, missed.slip);
    assert_ne!(again.source.record, missed.source.record);
    let review =
        Replay::<Thirteen>::open(missed.source).unwrap().review(&home, &Stop::default(), |_| {});
    assert_eq!(again.puzzle.unwrap().concept, review.unwrap()[0].mark.concept.unwrap().key());
}

#[test]
fn a_report_parts_the_result_into_decisions_and_cards_and_lists_the_costliest() {
    let (directory, home) = empty_home();
    let plays = Vec::from_iter((0..8).map(|seed| played::<Thirteen>(Level::Easy, seed)));
    write_history(directory.path(), &Vec::from_iter(plays.iter().map(|it| deal_line("a", it))));
    let report = || Report::of(&home.statistics().0, GameId::Thirteen, "a");
    assert_eq!(report().ungraded.len(), 8);
    grade_all(&home);

    let report = report();
    let loss = |play| judge(&Decision::<Thirteen>::all_of(0, play)[0], Stop::default()).mark.loss;
    let mut losses = Vec::from_iter(plays.iter().map(loss));
    losses.sort_by(|a, b| b.total_cmp(a));
    assert_eq!(Vec::from_iter(report.costliest.iter().map(|it| it.1.loss)), losses[..3]);
    assert!((report.decisions + 3.0 * f64::from(losses.iter().sum::<f32>())).abs() < 1e-3);
    let points: i64 = plays.iter().map(|play| play.state().points().unwrap()[0]).sum();
    assert!((report.result - points as f64).abs() < 1e-9);
}

#[test]
fn an_exported_deal_reads_back_with_its_seat_even_as_utf_16() {
    let source = ReviewSource {
        seat: 2,
        ..ReviewSource::of_line(deal_line("a", &played::<Hearts>(Level::Easy, 0))).unwrap()
    };
    let utf16 = Vec::from_iter(
        format!("\u{FEFF}{}", source.exported()).encode_utf16().flat_map(u16::to_le_bytes),
    );
    let read = ReviewSource::read(&utf16[..]).unwrap();
    assert_eq!((read.record, read.seat), (source.record, 2));
}

#[test]
fn an_endless_file_is_refused() {
    assert!(matches!(ReviewSource::read(std::io::repeat(b' ')), Err(BadSource::TooLong)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_harm_to_a_record_makes_opening_it_panic(place: prop::sample::Index, cut in 0..12usize, put in "[0-9AKs\",:\\]}-]{0,3}") {
        for &game in GameId::ALL {
            with_game!(game, G => {
                let mut text = ReviewSource::of_line(deal_line("a", &played::<G>(Level::Easy, 0))).unwrap().exported();
                let start = place.index(text.len());
                text.replace_range(start..(start + cut).min(text.len()), &put);
                if let Ok(Ok(replay)) = ReviewSource::read(text.as_bytes()).map(Replay::<G>::open) {
                    prop_assert!(replay.play.is_over());
                }
            });
        }
    }
}

#[test]
fn the_drill_sets_first_round_spots_of_every_kind_at_any_table() {
    use crate::games::holdem::{Holdem, Rules, Street};
    let (_directory, home) = empty_home();
    let mut by_raises = [0; 3];
    for (seats, stack, ante) in [(2, 10, 0), (6, 100, 0), (9, 25, 1), (3, 500, 5)] {
        let rules = Rules { seats, stack, ante, straddle: true, ..Rules::default() };
        let mut drill = PreflopDrill::open(&rules, Some(seats as u64), &home).0;
        for _ in 0..10 {
            let (source, at) = drill.next_spot();
            let replay = Replay::<Holdem>::open(source).ok().unwrap();
            let public = replay.decisions.iter().find(|it| it.at == at).unwrap().view.public;
            assert_eq!((public.street, public.seats), (Street::Preflop, seats));
            by_raises[public.raise_count().min(2)] += 1;
        }
    }
    assert!(by_raises.iter().all(|&it| it >= 2), "{by_raises:?}");
}

#[test]
fn the_drill_of_a_leak_can_be_made_of_the_players_own_slips_on_it() {
    let (directory, home) = empty_home();
    let line = |seed| deal_line(&format!("deal-{seed}"), &played::<Thirteen>(Level::Easy, seed));
    let lines = Vec::from_iter((0..20).map(line));
    crate::testing::write_history(directory.path(), &lines);
    for line in lines {
        Graded::of(ReviewSource::of_line(line).unwrap(), &home, &Stop::default());
    }
    let statistics = home.statistics().0;
    let form = crate::store::Form::of(GameId::Thirteen, &statistics.games[&GameId::Thirteen]);
    assert!(form.leaks.len() > 1);
    for leak in form.leaks {
        let (own, _) = Mistakes::open(Some(Syllabus::Concept(leak.concept)), &home);
        assert!(own.left() == leak.count && own.next().is_some());
    }
}
