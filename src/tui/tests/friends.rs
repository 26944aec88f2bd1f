use std::sync::Arc;

use super::{HOME, Player, Start};
use crate::games::hearts::Hearts;
use crate::store::{General, Name};
use crate::table::{Command, Courtesy, FrontEnd, Phrase};
use crate::testing::SEATS;
use crate::text::Lang;

fn at_a_lobby_of_hearts(start: Start) -> Player {
    let mut host = start.open();
    host.keys("↓↓↓↓↓↓↓⏎↓⏎→⏎");
    host
}

#[test]
fn the_host_chooses_a_table_and_gets_a_line_for_each_guest() {
    let mut host = HOME.open();
    insta::assert_snapshot!("friends_form", host.click("Play with friends").keys("↓⏎→↓→→").text());
    insta::assert_snapshot!("friends_lobby", host.keys("⏎").text());
    assert!(!host.app.wants_mouse(), "the lines can be selected");
    host.keys("o").sees("Anyone on your network").keys("o").sees("Only this machine");
    host.keys("q").sees("Close the table for everyone?").keys("⏎").sees("Host key");

    let mut chinese = at_a_lobby_of_hearts(Start { lang: Lang::Chinese, ..HOME });
    insta::assert_snapshot!("friends_lobby_in_chinese", chinese.keys("n小明明明明⏎").text());
}

#[test]
fn a_table_of_nine_fits_the_smallest_window() {
    let mut host = HOME.open();
    host.click("Play with friends").keys("↑⏎←⏎").sees("8@127.0.0.1").sees("everyone is here");
}

#[test]
fn the_table_goes_on_beneath_a_menu_and_offers_no_advice() {
    let mut host = at_a_lobby_of_hearts(Start { settings: "level = \"easy\"", ..HOME });
    host.keys("⎋");
    let seats = SEATS.take().unwrap();
    let _guests = [(1, "Ann"), (2, "Pip")].map(|(player, name)| {
        let front_end =
            FrontEnd { preferences: (&General::default()).into(), wake: Arc::new(|| ()) };
        let guest = seats.take::<Hearts>(player, front_end, host.now).unwrap();
        guest.send(Command::Company(Courtesy::Rename(Name::read(name).unwrap())), host.now);
        guest.send(Command::Company(Courtesy::Say(Phrase::Hello)), host.now);
        guest
    });
    host.awaits("Pip3: Hello, and good luck!").sees("Menu");
    assert!(!host.keys("⎋?").shows("advice"));
    host.keys("⎋a → → ⏎").sees("Waiting for Ann, Pip3.");
    host.keys("⎋").click("Players").keys("↓⏎").sees("bot plays").keys("⎋").sees("Waiting for Ann.");
}
