use std::fs;

use super::arena::Contest;
use super::*;
use crate::bots::{Bots, Level, SearchContext, Stop};
use crate::games::gin::{self, Gin};
use crate::games::hearts::{self, Hearts};
use crate::games::holdem::{self, Holdem};
use crate::games::{GameId, with_game};
use crate::store::history::Outcome;
use crate::store::{Fault, Home, Lost};
use crate::testing::empty_home;

fn plan<G: Bots>(seed: u64) -> Plan<G> {
    Plan { rules: Default::default(), levels: vec![Level::Medium], seed }
}

fn open<G: Bots>(home: &Home, opening: Opening) -> Sitting<G> {
    Sitting::open(home, opening, plan(1)).unwrap()
}

/// One move by whoever is to move.
fn step<G: Bots>(table: &mut Table<G>) -> Vec<G::Event> {
    let analysis = match table.question() {
        Some(question) => question.answer(Stop::default()),
        None => G::decide(&table.view(), Level::Medium, &SearchContext::seeded(0)),
    };
    table.change_round(|round| round.play(analysis.best().choice)).unwrap()
}

fn finish_deal<G: Bots>(table: &mut Table<G>) {
    while table.turn() != Turn::DealOver {
        step(table);
    }
}

/// Deals, matches and abandoned matches.
fn counted(home: &Home, game: GameId) -> (u32, u32, u32) {
    let figures = &home.statistics().0.games[&game];
    (figures.all.deals, figures.all.matches, figures.abandoned)
}

#[test]
fn a_match_reopened_after_every_move_goes_as_one_left_open() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let (_directory, home) = empty_home();
            let mut steady = Table::<G>::new(plan(1), false);
            let advance = |table: &mut Table<G>| if table.turn() == Turn::DealOver { table.next_deal() } else { drop(step(table)) };
            while steady.deal_number() < 3 {
                let mut reopened = open::<G>(&home, Opening::Resume);
                assert_eq!((reopened.view(), reopened.events(), reopened.sheet()), (steady.view(), steady.events(), steady.sheet()));
                reopened.change(advance);
                advance(&mut steady);
            }
            assert_eq!(counted(&home, game), (2, 0, 0));
        });
    }
}

#[test]
fn a_finished_match_leaves_its_lines_and_no_save() {
    let (_directory, home) = empty_home();
    let short = Plan::<Gin> { rules: gin::Rules { target: 1, ..Default::default() }, ..plan(1) };
    Sitting::open(&home, Opening::Resume, short).unwrap().change(finish_deal);
    assert_eq!((counted(&home, GameId::Gin), home.saves().0.len()), ((1, 1, 0), 0));
}

#[test]
fn a_deal_counts_once_whether_a_crash_came_before_or_after_the_append() {
    let (directory, home) = empty_home();
    let mut table = Table::<Gin>::new(plan(1), false);
    finish_deal(&mut table);
    let crashed = serde_json::to_vec(&table.take_save()).unwrap();
    fs::create_dir(directory.path().join("saves")).unwrap();
    for _ in 0..2 {
        fs::write(directory.path().join("saves/gin.json"), &crashed).unwrap();
        assert_eq!(counted(&home, GameId::Gin), (1, 0, 0));
        assert_eq!(open::<Gin>(&home, Opening::Resume).turn(), Turn::DealOver);
        assert_eq!((counted(&home, GameId::Gin), home.saves().0[0].unlogged.len()), ((1, 0, 0), 0));
    }
}

#[test]
fn lines_wait_in_the_save_while_the_history_cannot_be_written() {
    let (directory, home) = empty_home();
    let history = directory.path().join("history.jsonl");
    fs::create_dir(&history).unwrap();
    let mut sitting = open::<Gin>(&home, Opening::Resume);
    sitting.change(finish_deal);
    sitting.change(Table::next_deal);
    home.flush();
    assert!(matches!(home.write_faults()[..], [Fault::Delayed { .. }]));
    sitting.change(step);
    home.flush();
    assert!(home.write_faults().is_empty());
    drop(sitting);

    fs::remove_dir(&history).unwrap();
    assert_eq!(open::<Gin>(&home, Opening::Resume).deal_number(), 2);
    assert_eq!(fs::read_to_string(history).unwrap().lines().count(), 1);
}

fn first_move<G: Bots>(table: &mut Table<G>) {
    while !table.is_begun() {
        step(table);
    }
}

#[test]
fn a_new_match_abandons_the_saved_one_and_resigning_loses_it() {
    let (_directory, home) = empty_home();
    open::<Hearts>(&home, Opening::Fresh).change(first_move);
    open::<Hearts>(&home, Opening::Fresh).change(first_move);
    open::<Hearts>(&home, Opening::Resume).change(|table| table.leave_as(Outcome::Resigned));
    assert_eq!(counted(&home, GameId::Hearts), (0, 1, 1));
    assert!(!open::<Hearts>(&home, Opening::Resume).was_resumed());
}

#[test]
fn a_match_left_before_the_first_move_is_not_counted_at_all() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let (_directory, home) = empty_home();
            drop(open::<G>(&home, Opening::Fresh));
            open::<G>(&home, Opening::Fresh).change(|table| table.leave_as(Outcome::Resigned));
            open::<G>(&home, Opening::Fresh).change_round(Round::mark_assisted);
            drop(open::<G>(&home, Opening::Fresh));
            assert!(home.statistics().0.games[&game].is_empty());
        });
    }
}

#[test]
fn a_deal_that_needed_no_move_counts_only_once_the_match_does() {
    let (_directory, home) = empty_home();
    let plan =
        Plan { rules: holdem::Rules { ante: 1000, ..Default::default() }, ..plan::<Holdem>(1) };
    for opening in [Opening::Fresh, Opening::Resume, Opening::Fresh] {
        assert_eq!(Sitting::open(&home, opening, plan.clone()).unwrap().turn(), Turn::DealOver);
        assert_eq!(counted(&home, GameId::Holdem), (0, 0, 0));
    }
}

#[test]
fn a_match_whose_deals_the_player_has_seen_is_assisted() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let looks: [fn(&mut Table<G>); 3] =
                [finish_deal, first_move, |table| table.change_round(Round::mark_assisted)];
            for look in looks {
                let (_directory, home) = empty_home();
                let is_assisted = |seed| Sitting::open(&home, Opening::Fresh, plan::<G>(seed)).unwrap().is_assisted();
                assert!(!is_assisted(1));
                open::<G>(&home, Opening::Resume).change(look);
                assert_eq!([1, 2, 1].map(is_assisted), [true, false, true]);
            }
        });
    }
}

#[test]
fn leaving_a_deal_of_holdem_half_way_costs_the_chips_already_bet() {
    for outcome in [Outcome::Resigned, Outcome::Abandoned] {
        let (_directory, home) = empty_home();
        let mut sitting = open::<Holdem>(&home, Opening::Fresh);
        while sitting.turn() != Turn::Person {
            sitting.change(step);
        }
        sitting.change_round(|round| round.play(holdem::Move::Raise(200))).unwrap();
        sitting.change(|table| table.leave_as(outcome));
        assert_eq!((sitting.totals()[PERSON], sitting.totals().iter().sum()), (-200, 0));
        let statistics = home.statistics().0;
        assert_eq!(statistics.games[&GameId::Holdem].all.points_a_deal(), Some(-200.0));
        assert!(statistics.latest(None).is_empty(), "it has no end to review");
    }
}

#[test]
fn a_second_copy_cannot_open_the_match_that_the_first_is_playing() {
    let (_directory, home) = empty_home();
    let _first = open::<Gin>(&home, Opening::Resume);
    assert!(Sitting::<Gin>::open(&home, Opening::Resume, plan(1)).is_err());
    assert_eq!(open::<Hearts>(&home, Opening::Resume).deal_number(), 1);
}

#[test]
fn a_damaged_save_is_kept_under_another_name_each_time() {
    let (directory, home) = empty_home();
    drop(open::<Gin>(&home, Opening::Resume));
    let path = directory.path().join("saves/gin.json");
    let sound = fs::read_to_string(&path).unwrap();
    let damaged = [
        sound[..90].into(),
        sound.replace("\"moves\":[]", "\"moves\":[\"draw\"]"),
        sound.replace("[\"medium\"]", "[]"),
        String::new(),
    ];
    let kept = damaged.clone().map(|text| {
        fs::write(&path, text).unwrap();
        match open::<Gin>(&home, Opening::Resume).troubles().pop() {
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
    let mut sitting = open::<Gin>(&home, Opening::Fresh);
    sitting.change(finish_deal);
    home.flush();
    assert!(matches!(sitting.troubles()[..], [Trouble::Store(Fault::LaterSave { .. })]));
    assert_eq!(
        (fs::read_to_string(path).unwrap().as_str(), counted(&home, GameId::Gin).0),
        ("{\"version\":99}", 1)
    );
}

#[test]
fn undo_takes_back_the_players_move_with_the_replies_and_marks_the_match() {
    let mut table = Table::<Hearts>::new(plan(1), false);
    let dealt = table.view();
    assert_eq!((table.round.undo(false), table.is_assisted()), (None, false));
    (0..4).for_each(|_| drop(step(&mut table)));
    assert!(matches!(table.round.undo(false), Some(hearts::Move::Pass(_))));
    assert_eq!((table.view(), table.is_assisted()), (dealt, true));
    finish_deal(&mut table);
    assert_eq!(table.round.undo(false), None);
}

#[test]
fn a_deal_of_hearts_with_no_points_left_finishes_itself_and_records_every_card() {
    let ends_early = |seed| {
        let mut table = Table::<Hearts>::new(plan(seed), false);
        let mut last = Vec::new();
        while table.turn() != Turn::DealOver {
            last = step(&mut table);
        }
        assert_eq!(table.take_save().record.moves.len(), 4 + 52);
        last.contains(&hearts::Event::NoPointsLeft)
    };
    assert!((0..20).filter(|&seed| ends_early(seed)).count() > 0);
}

#[test]
fn medium_and_hard_beat_easy() {
    for (game, hard_deals) in [
        (GameId::Gin, 40),
        (GameId::Hearts, 5),
        (GameId::Thirteen, 150),
        (GameId::Doudizhu, 8),
        (GameId::Holdem, 100),
    ] {
        for (entrants, deals) in
            [([Level::Medium, Level::Easy], 300), ([Level::Hard, Level::Easy], hard_deals)]
        {
            let gain = with_game!(game, G => {
                let contest = Contest::<G> { rules: Default::default(), entrants: entrants.to_vec(), deals, seed: 1, keeps_decisions: false };
                contest.run(|_| Ok(())).unwrap()[0].gain
            });
            assert!(gain.mean > gain.margin.unwrap(), "{game:?} {entrants:?}: {gain:?}");
        }
    }
}

#[test]
fn a_deal_that_the_antes_alone_decide_is_in_the_history() {
    let (_directory, home) = empty_home();
    let plan = Plan {
        rules: holdem::Rules { ante: 1000, deals: 2, ..Default::default() },
        ..plan::<Holdem>(1)
    };
    let mut sitting = Sitting::open(&home, Opening::Fresh, plan).unwrap();
    sitting.change(Table::next_deal);
    home.flush();
    let all = &home.statistics().0.games[&GameId::Holdem].all;
    assert_eq!((all.deals, all.matches), (2, 1));
}

#[test]
fn a_match_goes_on_after_the_last_deal_that_the_history_holds() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let (directory, home) = empty_home();
            let path = directory.path().join(format!("saves/{}.json", game.key()));
            drop(open::<G>(&home, Opening::Resume));
            let behind = fs::read(&path).unwrap();

            let mut sitting = open::<G>(&home, Opening::Resume);
            sitting.change(finish_deal);
            sitting.change(Table::next_deal);
            sitting.change_round(Round::mark_assisted);
            sitting.change(finish_deal);
            let expected = (sitting.view(), sitting.sheet(), true);
            drop(sitting);

            fs::write(&path, &behind).unwrap();
            let mut resumed = open::<G>(&home, Opening::Resume);
            assert_eq!((resumed.view(), resumed.sheet(), resumed.is_assisted()), expected);
            resumed.change(|table| table.leave_as(Outcome::Resigned));
            drop(resumed);

            fs::write(&path, &behind).unwrap();
            assert!(!open::<G>(&home, Opening::Resume).was_resumed());
            assert_eq!(counted(&home, game), (2, 1, 0));
        });
    }
}

#[test]
fn play_that_cannot_be_written_outlives_its_table_and_is_written_once_it_can_be() {
    let (directory, home) = empty_home();
    let obstacles = ["history.jsonl", "saves/gin.json.new"].map(|name| directory.path().join(name));
    obstacles.iter().for_each(|path| fs::create_dir_all(path).unwrap());
    open::<Gin>(&home, Opening::Resume).change(finish_deal);
    assert_eq!(home.close(), Some(Lost { deals: 1, saves: vec![GameId::Gin], ..Lost::default() }));
    open::<Gin>(&home, Opening::Resume).change(Table::next_deal);

    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    assert_eq!(home.close(), None);
    let later_run = Home::find(Some(directory.path().into()));
    assert_eq!(counted(&later_run, GameId::Gin), (1, 0, 0));
    assert_eq!(open::<Gin>(&later_run, Opening::Resume).deal_number(), 2);
}
