//! One person against bots, and bots against each other.

use super::seat::{TestSeat, UNAIDED};
use crate::bots::Level;
use crate::games::hearts::{self, Hearts};
use crate::games::holdem::{self, Holdem};
use crate::games::{Game, GameId, with_game};
use crate::store::history::Outcome;
use crate::table::arena::Contest;
use crate::table::live_match::MatchSpec;
use crate::table::request::against;
use crate::table::{Change, Command, News, Opening, Paced, Preferences, Refusal};
use crate::testing::empty_home;

fn sit_down<G: Paced>(seed: u64) -> TestSeat<G> {
    let rules = G::Rules::default();
    let occupants = against(&[Level::Medium], G::players(&rules));
    TestSeat::all(MatchSpec { occasion: crate::store::Occasion::Solo, rules, occupants, seed })
        .remove(0)
}

#[test]
fn undo_takes_back_the_players_move_with_the_replies_and_marks_the_match() {
    let mut seat = sit_down::<Hearts>(1);
    let dealt = seat.seen().view.clone();
    assert_eq!(seat.refusal_of(Command::Undo), Some(Refusal::NothingToUndo));
    assert!(!seat.seen().is_assisted);

    seat.step();
    let news = seat.send(Command::Undo);
    assert!(matches!(news[0], News::Changed(Change::Undone(hearts::Move::Pass(_)))));
    assert_eq!((&seat.seen().view, seat.seen().is_assisted), (&dealt, true));

    seat.finish_deal();
    assert_eq!(seat.refusal_of(Command::Undo), Some(Refusal::NothingToUndo));
}

#[test]
fn a_chart_is_help_and_a_game_without_ranges_has_none() {
    let mut seat = sit_down::<Holdem>(1);
    assert!(seat.send(Command::Chart).iter().any(|news| matches!(news, News::Chart)));
    assert!(seat.seen().is_assisted);

    let mut seat = sit_down::<Hearts>(1);
    assert_eq!(seat.refusal_of(Command::Chart), Some(Refusal::NoChart));
    assert!(!seat.seen().is_assisted);
}

#[test]
fn the_tutor_holds_a_blunder_back_until_the_player_insists() {
    let mut seat = sit_down::<Holdem>(1);
    seat.send(Command::Prefer(Preferences { tutor: true, ..UNAIDED }));
    let before = seat.seen().view.clone();
    let all_in = *Holdem::legal(&before).last().unwrap();
    assert!(matches!(all_in, holdem::Move::Raise(_)));

    assert!(seat.send(Command::Play(all_in)).iter().any(|news| matches!(news, News::Objection(_))));
    assert_eq!((&seat.seen().view, seat.seen().is_assisted), (&before, true));
    seat.send(Command::PlayAnyway(all_in));
    assert!(seat.seen().is_done());
}

#[test]
fn a_deal_of_hearts_with_no_points_left_finishes_itself_and_records_every_card() {
    let ends_early = |seed| {
        let (_directory, home) = empty_home();
        let mut seat = TestSeat::<Hearts>::open(&home, Opening::Fresh, seed).unwrap();
        seat.finish_deal();
        let Some(News::Review(source)) = seat.send(Command::Review).pop() else {
            panic!("no record")
        };
        assert_eq!(source.record.moves.len(), 4 + 52);
        seat.seen().events.contains(&hearts::Event::NoPointsLeft)
    };
    assert!((0..20).any(ends_early));
}

#[test]
fn a_tournament_ends_when_the_last_person_is_broke() {
    let rules = holdem::Rules { blinds_double_every: 100, ..Default::default() };
    let occupants = against(&[Level::Medium], Holdem::players(&rules));
    let mut seat = TestSeat::<Holdem>::all(MatchSpec {
        occasion: crate::store::Occasion::Solo,
        rules,
        occupants,
        seed: 1,
    })
    .remove(0);
    while seat.seen().scoreboard.end.is_none() {
        let boldest = Holdem::legal(&seat.seen().view).pop();
        seat.send(boldest.map_or(Command::NextDeal, Command::Play));
    }
    let end = seat.seen().scoreboard.end.as_ref().unwrap();
    assert_eq!((end.outcome, end.winners.len()), (Outcome::Lost, 0));
}

#[test]
fn medium_and_hard_beat_easy() {
    for (game, hard_deals) in [
        (GameId::Gin, 40),
        (GameId::Hearts, 5),
        (GameId::Thirteen, 150),
        (GameId::Doudizhu, 30),
        (GameId::Holdem, 500),
    ] {
        for (entrants, deals) in [
            ([Level::Medium, Level::Easy], if game == GameId::Holdem { 2000 } else { 300 }),
            ([Level::Hard, Level::Easy], hard_deals),
        ] {
            // A table of limpers needs a solve for most moves, and deep stacks need many deals.
            let is_slow = game == GameId::Holdem && entrants[0] == Level::Hard;
            let options = if is_slow { r#"{"seats": 2, "stack": 10}"# } else { "{}" };
            let options = serde_json::from_str(options).unwrap();
            let gain = with_game!(game, G => {
                let rules = crate::games::options::Options::from_values(&options).unwrap();
                let contest = Contest::<G> { rules, entrants: entrants.to_vec(), deals, seed: 1, keeps_decisions: false };
                contest.run(|_| Ok(())).unwrap()[0].gain
            });
            assert!(gain.mean > gain.margin.unwrap(), "{game:?} {entrants:?}: {gain:?}");
        }
    }
}

#[test]
fn a_claim_in_hearts_is_refused_until_the_rest_is_certain_and_then_takes_every_trick() {
    use crate::games::Game;
    use crate::games::hearts::Hearts;
    use crate::table::{Command, Refusal};

    let (_directory, home) = crate::testing::empty_home();
    let mut seat = TestSeat::<Hearts>::open(&home, crate::table::Opening::Fresh, 1).unwrap();
    assert_eq!(seat.refusal_of(Command::Claim), Some(Refusal::NotCertain));
    while !(Hearts::can_claim(&seat.seen().view) && seat.seen().view.hand.len() > 1) {
        seat.step();
    }
    let view = seat.seen().view.clone();
    assert_eq!(seat.refusal_of(Command::Claim), None);
    assert!(seat.seen().is_done());
    assert_eq!(seat.seen().view.public.won[0], view.public.won[0] | view.hand | view.unseen());
    seat.step();
    assert_eq!(seat.seen().view.hand.len(), 13, "the next deal does not play itself");
}

#[test]
fn with_auto_pass_a_player_of_dou_dizhu_is_never_asked_for_a_pass_that_is_their_only_move() {
    use crate::games::Game;
    use crate::games::doudizhu::Doudizhu;
    use crate::table::{Command, Preferences};

    let forced_turns = |auto_pass| {
        let (_directory, home) = crate::testing::empty_home();
        let mut seat = TestSeat::<Doudizhu>::open(&home, crate::table::Opening::Fresh, 1).unwrap();
        seat.send(Command::Prefer(Preferences { auto_pass, ..super::seat::UNAIDED }));
        let is_forced = |_: &usize| {
            seat.step();
            Doudizhu::only_move(&seat.seen().view).is_some()
        };
        (0..40).filter(is_forced).count()
    };
    assert!(forced_turns(false) > 0 && forced_turns(true) == 0);
}
