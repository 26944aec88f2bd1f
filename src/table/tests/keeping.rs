//! What a match against bots leaves in its save and in the history.

use std::fs;

use tempfile::TempDir;

use super::seat::TestSeat;
use crate::games::gin::Gin;
use crate::games::hearts::Hearts;
use crate::games::holdem::{self, Holdem};
use crate::games::tests::in_every_game;
use crate::games::{Game, GameId};
use crate::store::{Fault, Home, Lost};
use crate::table::{Command, Opening, Paced, Trouble};
use crate::testing::empty_home;

fn open<G: Paced>(home: &Home, opening: Opening) -> TestSeat<G> {
    TestSeat::open(home, opening, 1).unwrap()
}

fn home_with(settings: &str) -> (TempDir, Home) {
    let (directory, home) = empty_home();
    fs::write(directory.path().join("config.toml"), settings).unwrap();
    (directory, home)
}

/// Deals, matches and abandoned matches.
fn counted(home: &Home, game: GameId) -> (u32, u32, u32) {
    let figures = &home.statistics().0.games[&game];
    (figures.all.deals, figures.all.matches, figures.abandoned)
}

fn position<G: Paced>(seat: &TestSeat<G>) -> impl PartialEq + std::fmt::Debug + use<G> {
    let seen = seat.seen().clone();
    (seen.view, seen.events, seen.scoreboard.sheet, seen.is_assisted)
}

#[test]
fn a_match_reopened_after_every_move_goes_as_one_left_open() {
    in_every_game!(G => {
        let (_directory, home) = empty_home();
        let (_other_directory, other_home) = empty_home();
        let mut steady = open::<G>(&other_home, Opening::Fresh);
        while steady.seen().scoreboard.deal_number < 2 || !steady.seen().is_done() {
            let mut reopened = open::<G>(&home, Opening::Resume);
            assert_eq!(position(&reopened), position(&steady));
            reopened.step();
            steady.step();
        }
        assert_eq!(counted(&home, G::ID), (2, 0, 0));
    });
}

#[test]
fn a_finished_match_leaves_its_lines_and_no_save() {
    let (directory, home) = home_with("gin.target = 1");
    open::<Gin>(&home, Opening::Resume).finish_deal();
    assert_eq!(counted(&home, GameId::Gin), (1, 1, 0));
    assert!(!directory.path().join("saves/gin.json").exists());
}

#[test]
fn a_deal_counts_once_whether_a_crash_came_before_or_after_the_append() {
    let (directory, home) = empty_home();
    let [history, save] =
        ["history.jsonl", "saves/gin.json"].map(|name| directory.path().join(name));
    fs::create_dir(&history).unwrap();
    open::<Gin>(&home, Opening::Resume).finish_deal();
    let crashed = fs::read(&save).unwrap();

    let (directory, home) = empty_home();
    let save = directory.path().join("saves/gin.json");
    fs::create_dir(save.parent().unwrap()).unwrap();
    for _ in 0..2 {
        fs::write(&save, &crashed).unwrap();
        assert_eq!(counted(&home, GameId::Gin), (1, 0, 0));
        assert!(open::<Gin>(&home, Opening::Resume).seen().is_done());
        assert_eq!(counted(&home, GameId::Gin), (1, 0, 0));
        assert!(directory.path().join("history.jsonl").exists());
    }
}

#[test]
fn lines_wait_in_the_save_while_the_history_cannot_be_written() {
    let (directory, home) = empty_home();
    let history = directory.path().join("history.jsonl");
    fs::create_dir(&history).unwrap();
    let mut seat = open::<Gin>(&home, Opening::Resume);
    seat.finish_deal();
    seat.send(Command::NextDeal);
    home.flush();
    assert!(matches!(home.write_faults()[..], [Fault::Delayed { .. }]));
    seat.step();
    home.flush();
    assert!(home.write_faults().is_empty());
    drop(seat);

    fs::remove_dir(&history).unwrap();
    assert_eq!(open::<Gin>(&home, Opening::Resume).seen().scoreboard.deal_number, 2);
    assert_eq!(fs::read_to_string(history).unwrap().lines().count(), 1);
}

#[test]
fn a_new_match_abandons_the_saved_one_and_resigning_loses_it() {
    let (_directory, home) = empty_home();
    open::<Hearts>(&home, Opening::Fresh).first_move();
    open::<Hearts>(&home, Opening::Fresh).first_move();
    open::<Hearts>(&home, Opening::Resume).send(Command::Resign);
    assert_eq!(counted(&home, GameId::Hearts), (0, 1, 1));
    assert!(!open::<Hearts>(&home, Opening::Resume).seen().scoreboard.is_resumed);
}

#[test]
fn a_match_left_before_the_first_move_is_not_counted_at_all() {
    in_every_game!(G => {
        let (_directory, home) = empty_home();
        drop(open::<G>(&home, Opening::Fresh));
        open::<G>(&home, Opening::Fresh).send(Command::Resign);
        open::<G>(&home, Opening::Fresh).take_advice();
        drop(open::<G>(&home, Opening::Fresh));
        assert!(home.statistics().0.games[&G::ID].is_empty());
    });
}

#[test]
fn a_deal_that_needed_no_move_counts_only_once_the_match_does() {
    let (_directory, home) = home_with("holdem.ante = 1000");
    for opening in [Opening::Fresh, Opening::Resume, Opening::Fresh] {
        assert!(open::<Holdem>(&home, opening).seen().is_done());
        assert_eq!(counted(&home, GameId::Holdem), (0, 0, 0));
    }
}

#[test]
fn a_match_that_the_antes_alone_decide_is_in_the_history() {
    let (_directory, home) = home_with("holdem.ante = 1000\nholdem.deals = 2");
    open::<Holdem>(&home, Opening::Fresh).send(Command::NextDeal);
    assert_eq!(counted(&home, GameId::Holdem), (2, 1, 0));
}

#[test]
fn a_match_whose_deals_the_player_has_seen_is_assisted() {
    in_every_game!(G => {
        for look in [TestSeat::<G>::finish_deal, TestSeat::first_move, TestSeat::take_advice] {
            let (_directory, home) = empty_home();
            let is_assisted = |seed| TestSeat::<G>::open(&home, Opening::Fresh, seed).unwrap().seen().is_assisted;
            assert!(!is_assisted(1));
            look(&mut open(&home, Opening::Resume));
            assert_eq!([1, 2, 1].map(is_assisted), [true, false, true]);
        }
    });
}

#[test]
fn leaving_a_deal_of_holdem_half_way_costs_the_chips_already_bet() {
    for resigns in [true, false] {
        let (_directory, home) = empty_home();
        let mut seat = open::<Holdem>(&home, Opening::Fresh);
        seat.send(Command::Play(holdem::Move::Call));
        let stake = seat.seen().scoreboard.stake;
        assert!(stake > 0 && !seat.seen().is_done());
        if resigns {
            seat.send(Command::Resign);
            let totals = &seat.seen().scoreboard.totals;
            assert_eq!((totals[0], totals.iter().sum()), (-stake, 0));
        }
        drop(seat);
        drop(open::<Holdem>(&home, Opening::Fresh));
        let statistics = home.statistics().0;
        assert_eq!(statistics.games[&GameId::Holdem].all.points_a_deal(), Some(-stake as f64));
        assert!(statistics.latest(None).is_empty(), "it has no end to review");
    }
}

#[test]
fn a_second_copy_cannot_open_the_match_that_the_first_is_playing() {
    let (_directory, home) = empty_home();
    let _first = open::<Gin>(&home, Opening::Resume);
    assert!(TestSeat::<Gin>::open(&home, Opening::Resume, 1).is_err());
    assert!(TestSeat::<Hearts>::open(&home, Opening::Resume, 1).is_ok());
}

#[test]
fn a_damaged_save_is_kept_under_another_name_each_time() {
    let (directory, home) = empty_home();
    drop(open::<Gin>(&home, Opening::Resume));
    let path = directory.path().join("saves/gin.json");
    let sound = fs::read_to_string(&path).unwrap();
    let damaged = [
        sound[..90].into(),
        sound.replace("\"moves\":[", "\"moves\":[\"draw\"").replace("\"\"", "\",\""),
        sound.replace("[\"medium\"]", "[]"),
        String::new(),
    ];
    let kept = damaged.clone().map(|text| {
        fs::write(&path, text).unwrap();
        match open::<Gin>(&home, Opening::Resume).troubles.pop() {
            Some(Trouble::DamagedSave { kept_at, .. }) => kept_at,
            other => panic!("{other:?}"),
        }
    });
    assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), damaged);
}

#[test]
fn a_save_of_a_later_format_is_left_as_it_is() {
    let (directory, home) = empty_home();
    let path = directory.path().join("saves/gin.json");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "{\"version\":99}").unwrap();
    let mut seat = open::<Gin>(&home, Opening::Fresh);
    seat.finish_deal();
    home.flush();
    assert!(matches!(seat.troubles[..], [Trouble::Store(Fault::LaterSave { .. })]));
    assert_eq!(
        (fs::read_to_string(path).unwrap().as_str(), counted(&home, GameId::Gin).0),
        ("{\"version\":99}", 1)
    );
}

#[test]
fn a_match_goes_on_after_the_last_deal_that_the_history_holds() {
    in_every_game!(G => {
        let (directory, home) = empty_home();
        let path = directory.path().join(format!("saves/{}.json", G::ID.key()));
        drop(open::<G>(&home, Opening::Resume));
        let behind = fs::read(&path).unwrap();

        let mut seat = open::<G>(&home, Opening::Resume);
        seat.finish_deal();
        seat.take_advice();
        seat.finish_deal();
        let expected = position(&seat);
        let deals = seat.seen().scoreboard.deal_number as u32;
        drop(seat);

        fs::write(&path, &behind).unwrap();
        let mut resumed = open::<G>(&home, Opening::Resume);
        assert_eq!(position(&resumed), expected);
        resumed.send(Command::Resign);
        drop(resumed);

        fs::write(&path, &behind).unwrap();
        assert!(!open::<G>(&home, Opening::Resume).seen().scoreboard.is_resumed);
        assert_eq!(counted(&home, G::ID), (deals, 1, 0));
    });
}

#[test]
fn play_that_cannot_be_written_outlives_its_table_and_is_written_once_it_can_be() {
    let (directory, home) = empty_home();
    let obstacles = ["history.jsonl", "saves/gin.json.new"].map(|name| directory.path().join(name));
    obstacles.iter().for_each(|path| fs::create_dir_all(path).unwrap());
    open::<Gin>(&home, Opening::Resume).finish_deal();
    assert_eq!(home.close(), Some(Lost { deals: 1, saves: vec![GameId::Gin], ..Lost::default() }));
    open::<Gin>(&home, Opening::Resume).send(Command::NextDeal);

    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    assert_eq!(home.close(), None);
    let later_run = Home::find(Some(directory.path().into()));
    assert_eq!(counted(&later_run, GameId::Gin), (1, 0, 0));
    assert_eq!(open::<Gin>(&later_run, Opening::Resume).seen().scoreboard.deal_number, 2);
}
