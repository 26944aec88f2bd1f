//! A shared table, with no network.

use std::time::Duration;

use serde_json::{Value, json};

use super::seat::TestSeat;
use crate::games::GameId;
use crate::games::gin::Gin;
use crate::games::holdem::{Holdem, Move};
use crate::games::thirteen::Thirteen;
use crate::review::Replay;
use crate::store::statistics::Group;
use crate::store::{Home, Pace};
use crate::table::{
    CannotHost, Command, Companion, Company, Courtesy, News, Notice, Paced, Phrase, Refusal,
    TableRequest, ToMove,
};
use crate::testing::{SEATS, empty_home};

fn request(game: GameId, rules: Value) -> TableRequest {
    TableRequest {
        rules: serde_json::from_value(rules).unwrap(),
        ..TableRequest::resuming(game, Pace::Instant)
    }
}

fn sit_down<G: Paced>(home: &Home, request: &TableRequest) -> [TestSeat<G>; 2] {
    let mut host = TestSeat::host(home, request).unwrap();
    let guest = TestSeat::guest(1);
    host.listen();
    [host, guest]
}

fn company<G: Paced>(seat: &TestSeat<G>) -> &Company {
    seat.seen().scoreboard.company.as_ref().unwrap()
}

fn codes() -> Vec<String> {
    SEATS.with_borrow(|seats| seats.as_ref().unwrap().codes.clone())
}

fn fold(people: &mut [TestSeat<Holdem>]) {
    let to_move = people.iter().position(|it| it.seen().to_move == ToMove::You).unwrap();
    people[to_move].send(Command::Play(Move::Fold));
}

fn deal_on(people: &mut [TestSeat<Holdem>]) {
    for person in people.iter_mut() {
        person.listen();
        person.send(Command::NextDeal);
    }
    people.iter_mut().for_each(|person| _ = person.listen());
}

fn one_deal() -> TableRequest {
    request(GameId::Thirteen, json!({ "deals": 1, "seats": 2 }))
}

#[test]
fn no_move_is_made_until_everyone_has_come_or_the_host_starts() {
    let (_directory, home) = empty_home();
    let request = TableRequest { guests: Some(2), ..request(GameId::Thirteen, json!({})) };
    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &request);
    assert_eq!(guest.refusal_of(Command::Play(guest.choice())), Some(Refusal::NotStarted));
    assert_eq!(guest.refusal_of(Command::Company(Courtesy::Start)), Some(Refusal::OnlyTheHost));
    host.send(Command::Company(Courtesy::Start));
    assert!(company(&host).is_started && company(&host).people[2].has_stand_in);

    let latecomer = TestSeat::<Thirteen>::guest(2);
    assert!(!company(&latecomer).people[2].has_stand_in && latecomer.seen().to_move == ToMove::You);
}

#[test]
fn nobody_gets_advice_or_undo_and_no_guest_ends_the_match() {
    let (_directory, home) = empty_home();
    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &one_deal());
    for command in
        [Command::Advice, Command::Working, Command::Chart, Command::Undo, Command::Report]
    {
        assert_eq!(host.refusal_of(command.clone()), Some(Refusal::NotAmongFriends));
        assert_eq!(guest.refusal_of(command), Some(Refusal::NotAmongFriends));
    }
    assert_eq!(guest.refusal_of(Command::Resign), Some(Refusal::OnlyTheHost));
    assert_eq!(guest.refusal_of(Command::Review), Some(Refusal::NothingToReview));
}

#[test]
fn when_the_time_runs_out_a_bot_holds_the_seat_until_its_player_takes_it_back() {
    let (_directory, home) = empty_home();
    let request =
        TableRequest { timer: Some(60), ..request(GameId::Thirteen, json!({ "seats": 2 })) };
    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &request);
    host.step();
    host.wait(Duration::from_secs(30));
    assert!(matches!(
        company(&host).people[1],
        Companion { is_awaited: true, has_stand_in: false, .. }
    ));

    host.wait(Duration::from_secs(61));
    host.until(|seen| seen.is_done());
    host.step();
    assert_eq!(host.seen().scoreboard.deal_number, 2, "nor does the next deal wait");
    guest.send(Command::Company(Courtesy::SitIn));
    host.step();
    guest.step();
    assert!(guest.seen().is_done());
}

#[test]
fn a_seat_waits_for_a_guest_who_has_gone_and_only_their_latest_visit_is_heeded() {
    let (_directory, home) = empty_home();
    let [mut host, mut first] = sit_down::<Thirteen>(&home, &one_deal());
    host.step();
    let second = TestSeat::<Thirteen>::guest(1);
    assert_eq!(second.seen().view.hand, first.seen().view.hand);
    first.step();
    drop(first);
    host.listen();
    assert!(company(&host).people[1].is_here && !host.seen().is_done());

    drop(second);
    host.listen();
    assert!(matches!(company(&host).people[1], Companion { is_here: false, is_awaited: true, .. }));
    host.send(Command::Company(Courtesy::ToggleStandIn(1)));
    host.until(|seen| seen.is_done());
}

#[test]
fn a_rematch_keeps_the_codes_and_the_tally_and_a_finished_table_keeps_neither() {
    let (directory, home) = empty_home();
    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &one_deal());
    let first_codes = codes();
    let mut wins = vec![0, 0];
    for _ in 0..3 {
        host.step();
        guest.step();
        guest.seen().scoreboard.end.as_ref().unwrap().winners.iter().for_each(|&it| wins[it] += 1);
        guest.step();
        host.listen();
        host.step();
        guest.listen();
    }
    drop((host, guest));

    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &one_deal());
    assert_eq!((&company(&host).wins, &codes()), (&wins, &first_codes));
    host.step();
    guest.step();
    drop((host, guest));
    assert!(!directory.path().join("saves/friends-thirteen.json").exists());

    let figures = &home.statistics().0.games[&GameId::Thirteen];
    assert_eq!(Vec::from_iter(figures.groups.keys()), [&Group::Friends]);
    assert_eq!((figures.groups[&Group::Friends].matches, figures.all.matches), (4, 0));
    assert!(figures.past.len() == 4 && !figures.past[0].shows_skill());
}

#[test]
fn a_match_under_way_is_not_replaced_unless_that_is_asked_for() {
    let (_directory, home) = empty_home();
    let [mut host, guest] = sit_down::<Thirteen>(&home, &one_deal());
    let first_codes = codes();
    host.step();
    drop((host, guest));

    let other = TableRequest { guests: Some(2), ..one_deal() };
    assert!(matches!(TestSeat::<Thirteen>::host(&home, &other), Err(CannotHost::OtherTable(_))));
    let host =
        TestSeat::<Thirteen>::host(&home, &TableRequest { is_fresh: true, ..other }).unwrap();
    assert!(host.seen().scoreboard.occupants.len() == 3 && !codes().contains(&first_codes[0]));
}

#[test]
fn changing_an_option_before_the_first_move_keeps_the_lines_that_were_sent() {
    let (_directory, home) = empty_home();
    let three =
        TableRequest { guests: Some(3), ..request(GameId::Thirteen, json!({ "deals": 1 })) };
    drop(TestSeat::<Thirteen>::host(&home, &three).unwrap());
    let sent = codes();
    let level = Some(crate::bots::Level::Hard);
    let harder = TableRequest { level, ..request(GameId::Thirteen, Value::Null) };
    let host = TestSeat::<Thirteen>::host(&home, &harder).unwrap();
    assert_eq!((codes(), host.seen().view.rules.deals), (sent, 1));
}

#[test]
fn a_word_for_the_next_deal_is_no_word_for_a_rematch() {
    let (_directory, home) = empty_home();
    let request = request(GameId::Thirteen, json!({ "seats": 2 }));
    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &request);
    host.step();
    guest.step();
    guest.step();
    host.send(Command::Resign);
    host.send(Command::NextDeal);
    assert!(host.seen().scoreboard.end.is_some());
}

#[test]
fn a_folded_hand_and_an_undealt_board_are_in_no_review_and_not_in_the_history() {
    let (directory, home) = empty_home();
    let mut people = sit_down::<Holdem>(&home, &request(GameId::Holdem, json!({ "seats": 2 })));
    fold(&mut people);
    for (seat, person) in people.iter_mut().enumerate() {
        let Some(News::Review(source)) = person.send(Command::Review).pop() else { panic!() };
        let deal = &source.record.deal;
        assert!(
            deal["hands"][seat].is_string()
                && deal["hands"][1 - seat].is_null()
                && deal["board"] == ""
        );
        assert!(Replay::<Holdem>::open(*source).unwrap().outcome().is_some());
    }
    home.flush();
    let line: Value =
        serde_json::from_slice(&std::fs::read(directory.path().join("history.jsonl")).unwrap())
            .unwrap();
    assert_eq!([&line["record"]["deal"]["hands"][1], &line["version"]], [&json!(null), &json!(2)]);
}

#[test]
fn the_seed_in_the_save_decides_no_card() {
    let (directory, home) = empty_home();
    let request = request(GameId::Thirteen, json!({ "seats": 2 }));
    let [mut host, mut guest] = sit_down::<Thirteen>(&home, &request);
    host.step();
    guest.step();
    drop((host, guest));
    let path = directory.path().join("saves/friends-thirteen.json");
    let save = std::fs::read(&path).unwrap();
    let [first, second] = [(); 2].map(|()| {
        std::fs::write(&path, &save).unwrap();
        let [mut host, mut guest] = sit_down::<Thirteen>(&home, &request);
        guest.step();
        host.step();
        assert_eq!(host.seen().scoreboard.deal_number, 2);
        host.seen().view.hand
    });
    assert_ne!(first, second);
}

#[test]
fn a_player_who_is_out_of_a_tournament_can_come_back_to_a_resumed_table() {
    let (directory, home) = empty_home();
    let request = request(GameId::Holdem, json!({ "seats": 3, "blinds_double_every": 10 }));
    let request = TableRequest { guests: Some(2), ..request };
    drop(TestSeat::<Holdem>::host(&home, &request));
    let path = directory.path().join("saves/friends-holdem.json");
    let mut save: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    save["standing"]["players"][0]["chips"] = 0.into();
    save["record"]["totals"] = json!([0, 0]);
    save["record"]["deal"] = json!({ "hands": ["As Ad", "7c 2d"], "board": "3s 8h 9d Jc Kh", "stacks": [1500, 1500], "button": 0 });
    std::fs::write(&path, save.to_string()).unwrap();

    let [host, mut guest] = sit_down::<Holdem>(&home, &request);
    assert!(host.troubles.is_empty() && host.seen().scoreboard.is_out());
    assert_ne!(host.seen().view.hand(), guest.seen().view.hand());
    let mut other = TestSeat::<Holdem>::guest(2);
    guest.send(Command::Play(Move::Fold));
    guest.step();
    other.listen();
    other.step();
    assert_eq!(other.seen().scoreboard.deal_number, 2);
}

#[test]
fn phrases_reach_everyone_but_not_in_a_stream() {
    let (_directory, home) = empty_home();
    let [mut host, mut guest] = sit_down::<Gin>(&home, &request(GameId::Gin, json!({})));
    (0..5).for_each(|_| drop(guest.send(Command::Company(Courtesy::Say(Phrase::Oops)))));
    let is_said = |news: &News<Gin>| matches!(news, News::Notice(1, Notice::Said(Phrase::Oops)));
    assert_eq!(host.listen().into_iter().filter(is_said).count(), 1);
}

#[test]
fn a_shared_match_goes_on_after_the_last_deal_that_the_history_holds() {
    let (directory, home) = empty_home();
    let path = directory.path().join("saves/friends-holdem.json");
    let request = request(GameId::Holdem, json!({ "seats": 2 }));
    drop(sit_down::<Holdem>(&home, &request));
    let behind = std::fs::read(&path).unwrap();

    let mut people = sit_down::<Holdem>(&home, &request);
    for _ in 0..3 {
        fold(&mut people);
        deal_on(&mut people);
    }
    let position = |host: &TestSeat<Holdem>| {
        (host.seen().scoreboard.deal_number, host.seen().view.stacks.clone())
    };
    let expected = position(&people[0]);
    assert_eq!(expected.0, 4);
    drop(people);

    std::fs::write(&path, &behind).unwrap();
    let mut people = sit_down::<Holdem>(&home, &request);
    assert_eq!(position(&people[0]), expected);
    people[0].send(Command::Resign);
    drop(people);

    std::fs::write(&path, &behind).unwrap();
    let [host, _] = sit_down::<Holdem>(&home, &request);
    assert!(host.seen().scoreboard.end.is_some());
}

#[test]
fn a_shared_match_that_only_the_history_saw_end_keeps_its_codes_and_its_winner() {
    let (directory, home) = empty_home();
    let path = directory.path().join("saves/friends-holdem.json");
    let request = request(GameId::Holdem, json!({ "seats": 2, "deals": 3 }));
    drop(sit_down::<Holdem>(&home, &request));
    let (behind, sent) = (std::fs::read(&path).unwrap(), codes());

    let mut people = sit_down::<Holdem>(&home, &request);
    for _ in 0..2 {
        fold(&mut people);
        deal_on(&mut people);
    }
    fold(&mut people);
    drop(people);
    std::fs::write(&path, &behind).unwrap();

    for _ in 0..2 {
        let [host, _] = sit_down::<Holdem>(&home, &request);
        assert!(host.troubles.is_empty());
        assert_eq!(codes(), sent);
        assert_eq!(company(&host).wins.iter().sum::<u32>(), 1);
    }
}
