//! Two people at one table.

use rand::RngExt;

use super::seat::TestSeat;
use crate::bots::Level;
use crate::cards::seeded_rng;
use crate::games::Points;
use crate::games::gin::Gin;
use crate::games::hearts::Hearts;
use crate::games::tests::in_every_game;
use crate::games::thirteen::Thirteen;
use crate::table::live_match::MatchSpec;
use crate::table::{Command, Occupant, Paced, Refusal, ToMove};

/// The last two players are people, and the rest bots.
fn sit_down<G: Paced>() -> [TestSeat<G>; 2] {
    let rules = G::Rules::default();
    let mut occupants = vec![Occupant::Bot(Level::Medium); G::players(&rules) - 2];
    occupants.extend([Occupant::Person; 2]);
    TestSeat::all(MatchSpec { occasion: crate::store::Occasion::Solo, rules, occupants, seed: 1 })
        .try_into()
        .ok()
        .unwrap()
}

/// Whoever of the two is drawn by lot acts if they can. Gives the score sheet that both see.
fn play_three_deals<G: Paced>(order: u64) -> Vec<Vec<Points>> {
    let rng = &mut seeded_rng(order);
    let mut people = sit_down::<G>();
    while people[0].seen().scoreboard.sheet.len() < 3 && people[0].seen().scoreboard.end.is_none() {
        let person = &mut people[rng.random_range(0..2)];
        if person.seen().to_move != ToMove::OtherPerson {
            person.step();
        }
        for who in [0, 1, 0] {
            people[who].listen();
        }
    }
    let [first, second] = people.map(|person| person.seen().scoreboard.sheet.clone());
    assert_eq!(first, second);
    first
}

#[test]
fn two_people_and_bots_come_to_the_same_score_in_whatever_order_their_moves_arrive() {
    in_every_game!(G => {
        let sheet = play_three_deals::<G>(0);
        assert!(sheet.len() >= 2 && sheet.iter().flatten().any(|&points| points != 0));
        for order in 1..5 {
            assert_eq!(play_three_deals::<G>(order), sheet);
        }
    });
}

#[test]
fn where_seats_choose_at_once_the_later_one_may_go_first_and_only_once() {
    fn check<G: Paced>() {
        let [mut earlier, mut later] = sit_down::<G>();
        let before = earlier.seen().view.clone();
        assert_eq!([earlier.seen().to_move, later.seen().to_move], [ToMove::You; 2]);

        let made = later.choice();
        assert_eq!(later.refusal_of(Command::Play(made)), None);
        assert_eq!(later.refusal_of(Command::Play(made)), Some(Refusal::NotYourTurn));
        earlier.listen();
        assert_eq!((earlier.seen().to_move, &earlier.seen().view), (ToMove::You, &before));

        earlier.step();
        later.listen();
        assert!(!later.seen().events.is_empty());
    }
    check::<Hearts>();
    check::<Thirteen>();
}

#[test]
fn a_person_can_neither_move_for_another_nor_take_back_their_move() {
    let mut people = sit_down::<Gin>();
    people.sort_by_key(|person| person.seen().to_move != ToMove::You);
    let [first, second] = &mut people;
    assert_eq!(second.refusal_of(Command::Play(first.choice())), Some(Refusal::NotYourTurn));
    first.step();
    assert_eq!(first.refusal_of(Command::Undo), Some(Refusal::NothingToUndo));
}

#[test]
fn the_next_deal_waits_for_both() {
    let [mut first, mut second] = sit_down::<Thirteen>();
    first.step();
    second.step();
    first.send(Command::NextDeal);
    assert_eq!(first.seen().scoreboard.deal_number, 1);
    second.send(Command::NextDeal);
    first.listen();
    assert_eq!([first, second].map(|person| person.seen().scoreboard.deal_number), [2, 2]);
}
