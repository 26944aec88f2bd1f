use proptest::prelude::*;

use super::*;
use crate::bots::{Level, Stop};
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
        mistakes.note(
            &exercise,
            Attempt { made: String::new(), loss: 0.0, is_good, is_assisted: false },
        );
        home.flush();
        Some(exercise.slip)
    };
    let missed = answer(false).unwrap();
    let later = Vec::from_iter(std::iter::from_fn(|| answer(true)));
    assert_eq!(Vec::from_iter((0..later.len()).filter(|&it| later[it] == missed)), [3]);
    assert_eq!(home.statistics().0.games[&GameId::Thirteen].all.deals, 16);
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
                    prop_assert_eq!(replay.play.state().to_move(), None);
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
