use std::fs;
use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;
use serde_json::json;

use crate::bots::Level;
use crate::games::GameId;
use crate::games::thirteen::Thirteen;
use crate::store::history::{Entry, Line, MatchEntry, Outcome};
use crate::store::statistics::{Group, PAST};
use crate::store::*;
use crate::testing::{deal_line, empty_home, played, seeded, write_history};
use crate::text::{Lang, Words, explain_all};

fn end(id: &str, outcome: Outcome, assisted: bool) -> Line {
    let entry = Entry::Match(MatchEntry {
        outcome,
        deals: 0,
        totals: vec![0, 0],
        first_deal: None,
        unplayed: false,
    });
    Line {
        people: Vec::new(),
        version: FORMAT_VERSION,
        id: id.into(),
        date: Default::default(),
        game: GameId::Gin,
        levels: vec![Level::Hard],
        assisted,
        entry,
    }
}

fn log(home: &Home, lines: &[Line]) {
    lines.iter().for_each(|line| home.log(line.clone()));
    assert_eq!(home.close(), None);
}

#[test]
fn half_a_line_is_reported_and_kept_and_swallows_nothing() {
    let (directory, home) = empty_home();
    let path = directory.path().join("history.jsonl");
    fs::write(&path, "{\"version\":1,\"id\":\"cut").unwrap();
    log(&home, &[end("a", Outcome::Won, false)]);
    let (statistics, faults) = home.statistics();
    assert!(matches!(faults[..], [Fault::History { line: 1, cause: BadLine::Json(_), .. }]));
    assert_eq!(statistics.games[&GameId::Gin].all.wins, 1);
    assert!(fs::read_to_string(path).unwrap().starts_with("{\"version\":1,\"id\":\"cut\n"));
}

#[test]
fn a_line_of_a_later_format_is_not_counted() {
    let (_directory, home) = empty_home();
    log(&home, &[Line { version: FORMAT_VERSION + 1, ..end("a", Outcome::Won, false) }]);
    let (statistics, faults) = home.statistics();
    assert!(
        matches!(faults[..], [Fault::History { line: 1, cause: BadLine::LaterFormat, .. }])
            && statistics.games[&GameId::Gin].is_empty()
    );
}

#[test]
fn streaks_count_each_match_once_and_leave_assisted_and_abandoned_ones_apart() {
    use Outcome::{Abandoned, Lost, Resigned, Won};
    let (_directory, home) = empty_home();
    let ends = [
        ("a", Won, false),
        ("a", Won, false),
        ("b", Lost, true),
        ("c", Abandoned, false),
        ("d", Won, false),
        ("e", Resigned, false),
        ("f", Won, false),
    ];
    log(&home, &ends.map(|(id, outcome, assisted)| end(id, outcome, assisted)));
    let gin = &home.statistics().0.games[&GameId::Gin];
    let hard = &gin.groups[&Group::Level(Level::Hard)];
    assert_eq!((hard.matches, hard.wins, hard.streak, hard.best_streak), (4, 3, 1, 2));
    assert_eq!((gin.groups[&Group::Assisted].matches, gin.abandoned, gin.all.matches), (1, 1, 5));
}

fn matches(home: &Home) -> u32 {
    home.statistics().0.games[&GameId::Gin].all.matches
}

#[test]
fn the_index_takes_up_new_lines_and_still_drops_a_repeated_one() {
    let (_directory, home) = empty_home();
    let counts = ["a", "b", "a", "c"].map(|id| {
        log(&home, &[end(id, Outcome::Won, false)]);
        [matches(&home), matches(&home)]
    });
    assert_eq!(counts, [[1; 2], [2; 2], [2; 2], [3; 2]]);
}

#[test]
fn a_history_that_was_changed_or_a_cache_that_was_harmed_is_counted_afresh() {
    let (directory, home) = empty_home();
    let [a, b, c] = ["a", "b", "c"].map(|id| end(id, Outcome::Won, false));
    log(&home, &[a.clone(), b.clone()]);
    assert_eq!(matches(&home), 2);
    write_history(directory.path(), &[c.clone(), c.clone(), c]);
    assert_eq!(matches(&home), 1);
    for (name, line, count) in [("statistics.bin", a, 2), ("ids.bin", b, 3)] {
        let path = directory.path().join("cache").join(name);
        let mut bytes = fs::read(&path).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        fs::write(path, bytes).unwrap();
        log(&home, &[line.clone(), line]);
        assert_eq!(matches(&home), count);
    }
}

#[test]
fn a_warm_index_still_names_a_damaged_line() {
    let (directory, home) = empty_home();
    fs::write(directory.path().join("history.jsonl"), "\n{").unwrap();
    for id in ["a", "b"] {
        assert!(matches!(home.statistics().1[..], [Fault::History { line: 2, .. }]));
        log(&home, &[end(id, Outcome::Won, false)]);
        home.statistics();
    }
}

#[test]
fn a_win_rate_has_wilsons_interval() {
    let ends = |hits, tries| {
        crate::interval::Interval::of_chance(hits, tries).map(|it| (1000.0 * it).round())
    };
    assert_eq!([ends(0, 10), ends(50, 100)], [[0.0, 278.0], [404.0, 596.0]]);
}

fn at(second: i64, line: Line) -> Line {
    Line { date: Timestamp::from_second(second).unwrap(), ..line }
}

#[test]
fn a_match_that_one_machine_abandoned_and_another_won_is_a_win() {
    let lines = [at(1, end("a", Outcome::Abandoned, false)), at(2, end("a", Outcome::Won, false))];
    for order in [[0, 1], [1, 0]] {
        let (_directory, home) = empty_home();
        for index in order {
            log(&home, &lines[index..=index]);
            home.statistics();
        }
        let gin = &home.statistics().0.games[&GameId::Gin];
        assert_eq!((gin.all.matches, gin.all.wins, gin.abandoned), (1, 1, 0));
    }
}

#[test]
fn two_deals_with_one_id_both_count_and_each_opens_its_own_record() {
    let (_directory, home) = empty_home();
    let lines = [0, 1].map(|seed| deal_line("a", &played::<Thirteen>(Level::Easy, seed)));
    log(&home, &[&lines[..], &lines[..]].concat());
    let statistics = home.statistics().0;
    let found = statistics.latest(None).into_iter().rev();
    assert!(found.map(|past| home.deal_line(&past.id, past.review, None).unwrap()).eq(lines));
}

#[test]
fn a_streak_goes_by_date_and_not_by_place() {
    let (_directory, home) = empty_home();
    let ends = [(2, "a", Outcome::Won), (3, "b", Outcome::Won), (1, "c", Outcome::Lost)];
    let streaks = ends.map(|(second, id, outcome)| {
        log(&home, &[at(second, end(id, outcome, false))]);
        home.statistics().0.games[&GameId::Gin].all.streak
    });
    assert_eq!(streaks, [1, 2, 2]);
}

#[test]
fn the_count_of_further_faults_is_of_all_of_them() {
    let (directory, home) = empty_home();
    fs::write(directory.path().join("history.jsonl"), "x\n".repeat(5000)).unwrap();
    for _ in 0..2 {
        assert_eq!(
            explain_all(&home.statistics().1, Words::new(Lang::English))[5],
            "And 4995 more."
        );
    }
}

#[test]
fn the_marks_of_the_deals_that_count_are_kept_however_many_others_were_graded() {
    let (directory, home) = empty_home();
    let line = deal_line("a", &played::<Thirteen>(Level::Easy, 0));
    let numbered = |number: usize| {
        let mut line = Line { id: number.to_string(), ..at(-(number as i64), line.clone()) };
        if let Entry::Deal(deal) = &mut line.entry {
            deal.record.totals = vec![number as i64; 4];
        }
        line
    };
    write_history(directory.path(), &Vec::from_iter((0..PAST + 260).map(numbered)));
    let keys = Vec::from_iter(home.played().into_iter().filter_map(|it| it.review));
    // The newest deal, and then so many of the oldest that they are cleared.
    for &key in keys.last().into_iter().chain(&keys[..260]) {
        home.store_marks(crate::store::Shelf::Played(GameId::Thirteen), key, Vec::new());
    }
    for _ in 0..2 {
        let statistics = home.statistics().0;
        assert_eq!(statistics.latest(None)[0].id, "0");
        assert_eq!(statistics.ungraded(None).count(), PAST - 1);
    }
}

#[test]
fn a_reader_that_never_finishes_holds_up_no_writer() {
    let (_directory, home) = empty_home();
    log(&home, &[end("a", Outcome::Won, false)]);
    let _reader = home.history().unwrap();
    log(&home, &[end("b", Outcome::Won, false)]);
    assert!(home.write_faults().is_empty());
}

#[test]
fn a_lock_that_is_never_let_go_is_told_of_and_what_it_kept_out_is_named() {
    let (directory, home) = empty_home();
    let held = files::lock(&directory.path().join("history.jsonl"), Duration::ZERO).unwrap();
    home.log(end("a", Outcome::Won, false));
    assert_eq!(home.close(), Some(Lost { results: 1, ..Lost::default() }));
    assert!(explain_all(&home.write_faults(), Words::new(Lang::English))[0].contains("locked"));
    drop(held);
    assert_eq!(home.close(), None);
    assert_eq!(matches(&Home::find(Some(directory.path().into()))), 1);
}

#[test]
fn a_write_is_tried_again_by_itself_and_each_outage_is_told_of() {
    let (directory, home) = empty_home();
    let history = directory.path().join("history.jsonl");
    for id in ["a", "b"] {
        fs::create_dir(&history).unwrap();
        home.log(end(id, Outcome::Won, false));
        home.flush();
        home.flush();
        assert_eq!(home.write_faults().len(), 1);
        fs::remove_dir(&history).unwrap();
        while !fs::read_to_string(&history).is_ok_and(|text| text.ends_with('\n')) {
            std::thread::sleep(Duration::from_millis(10));
        }
        home.flush();
        fs::remove_file(&history).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A step appends a line, or harms or mends one without changing its length.
    #[test]
    fn statistics_equal_a_fresh_count_whatever_is_done_to_the_history(
        steps in prop::collection::vec((0..3, 0..40u8, 0..4usize, -3..3i64, any::<prop::sample::Index>()), 1..12),
    ) {
        let (directory, home) = empty_home();
        // So long that a change in the middle is far from both ends.
        let padding = format!("{}\n", " ".repeat(5000));
        let mut lines: Vec<String> = Vec::new();
        for ((kind, id, outcome, delay, index), now) in steps.into_iter().zip(0..) {
            if kind > 0 || lines.is_empty() {
                let outcome = [Outcome::Won, Outcome::Lost, Outcome::Resigned, Outcome::Abandoned][outcome];
                lines.push(format!("{}\n", json!(at(2 * now + delay, end(&(id % 8).to_string(), outcome, false)))));
            }
            if kind < 2 {
                let line = index.get_mut(&mut lines);
                line.replace_range(..1, if line.starts_with('{') { "x" } else { "{" });
            }
            let text = String::from_iter(lines.iter().flat_map(|line| [&*padding, line, &padding]));
            let (fresh_directory, fresh) = empty_home();
            let [warm, fresh] = [(&directory, &home), (&fresh_directory, &fresh)].map(|(directory, home)| {
                fs::write(directory.path().join("history.jsonl"), &text).unwrap();
                let (statistics, faults) = home.statistics();
                (format!("{:?}", statistics.games), faults.len())
            });
            prop_assert_eq!(warm, fresh);
        }
    }
}

#[test]
fn deals_with_friends_do_not_push_out_those_that_are_rated() {
    let (directory, home) = empty_home();
    let play = played::<Thirteen>(Level::Easy, 1);
    let line = |number: usize| {
        let people = vec![Default::default(); if number < PAST { 0 } else { 2 }];
        Line { people, ..deal_line(&number.to_string(), &play) }
    };
    write_history(directory.path(), &Vec::from_iter((0..2 * PAST + 20).map(line)));
    let past = &home.statistics().0.games[&GameId::Thirteen].past;
    let shared = past.iter().filter(|it| it.is_among_friends()).count();
    assert_eq!([past.len() - shared, shared], [PAST; 2]);
}
