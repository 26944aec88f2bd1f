use proptest::prelude::*;

use super::*;
use crate::bots::Stop;
use crate::coach::{Decision, judge};
use crate::games::Play;
use crate::games::holdem::Holdem;
use crate::testing::seeded;

const STARS: &str = include_str!("../../tests/histories/pokerstars.txt");
const GG: &str = include_str!("../../tests/histories/ggpoker.txt");
const PHH: &str = include_str!("../../tests/histories/two.phhs");

fn read(text: impl AsRef<[u8]>) -> Vec<Result<Imported, Skip>> {
    Hands::new(text.as_ref(), None).map(Result::unwrap).collect()
}

fn points(text: &str) -> Vec<Vec<i64>> {
    read(text).into_iter().map(|hand| hand.unwrap().points.unwrap()).collect()
}

fn refusal(text: impl AsRef<[u8]>) -> BadFile {
    Hands::new(text.as_ref(), None).find_map(Result::err).unwrap()
}

#[test]
fn dead_blinds_odd_names_idle_seats_a_free_fold_and_a_muck_all_come_out_to_the_cent() {
    assert_eq!(points(STARS)[0], [-1600, -25, 1850, -225]);
    let hand = read(STARS).remove(0).unwrap();
    assert_eq!((hand.source.as_deref(), hand.seat), (Some("2001"), Some(2)));
    assert_eq!(hand.date.unwrap().to_string(), "2026-03-14T09:26:53");
    assert!(!hand.as_json().to_string().contains("Zo"));
}

#[test]
fn a_big_blind_that_is_all_in_for_less_wins_only_what_it_covers() {
    assert_eq!(points(STARS)[1], [-100, -95, 195]);
}

/// Seat 0 has the button, and wins any showdown.
fn heads_up(title: &str, stack: u32, betting: &str, pot: u32) -> String {
    format!(
        "PokerStars Hand #5: {title}\nTable 'A' Seat #1 is the button\nSeat 1: Hero (900 in chips)\n\
         Seat 2: Bo ({stack} in chips)\nHero: posts small blind 50\nBo: posts big blind {}\n\
         Dealt to Hero [Ah Ad]\n{betting}\n*** RIVER *** [2c 7d 9s 3h] [Kc]\nBo: shows [Qs Qd]\n\
         *** SUMMARY ***\nTotal pot {pot}\n",
        stack.min(100)
    )
}

#[test]
fn a_short_big_blind_is_called_for_no_more_than_it_has() {
    let title = "Hold'em No Limit (50/100)";
    assert_eq!(points(&heads_up(title, 70, "Hero: calls 20", 140)), [[70, -70]]);
    assert_eq!(points(&heads_up(title, 30, "Bo is all in", 60)), [[30, -30]]);
}

#[test]
fn a_cap_is_all_that_a_seat_can_bet() {
    let betting = "Hero: raises 400 to 500 and has reached the cap\nBo: calls 400";
    let text = heads_up("Hold'em No Limit (50/100 - 500 Cap - )", 800, betting, 1000);
    assert_eq!(points(&text), [[500, -500]]);
}

#[test]
fn a_tournaments_name_gives_neither_the_game_nor_the_stakes() {
    let record = |name| {
        let title = format!("Tournament #1, {name} Hold'em No Limit - Level5(50/100)");
        read(heads_up(&title, 70, "Hero: calls 20", 140)).remove(0).unwrap().record
    };
    assert_eq!(record("Hold'em Bounty (1/2) Student"), record("Daily"));
}

#[test]
fn two_run_outs_halve_the_pot_with_what_the_house_has_added() {
    assert_eq!(points(GG), [[55, 55, -10]]);
}

#[test]
fn in_phh_two_seats_have_their_blinds_reversed_and_a_lone_open_hand_is_the_hero() {
    assert_eq!(points(PHH), [vec![-150, 150], vec![-50, -250, 300]]);
    let seats = |player| {
        Vec::from_iter(Hands::new(PHH.as_bytes(), player).map(|it| it.unwrap().unwrap().seat))
    };
    assert_eq!(seats(None), [Some(1), None]);
    assert_eq!(seats(Some("cat"))[1], Some(2));
}

#[test]
fn a_phh_hand_that_gives_its_blinds_needs_no_min_bet() {
    assert_eq!(points(&PHH.replace("min_bet", "# min_bet")), points(PHH));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_joined() {
    let wide = format!("\u{feff}{STARS}");
    let saved: [Vec<u8>; 5] = [
        STARS.replace('\n', "\r").replace(' ', "\u{a0}").into(),
        wide.replace('\n', " \r\n").into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        STARS.replace("\n\nPokerStars", "\u{feff}PokerStars").into(),
        format!("My hands\n\n{}", STARS.replace('$', "€")).into(),
    ];
    saved.iter().for_each(|bytes| assert_eq!(read(bytes), read(STARS)));
}

#[test]
fn a_hand_that_cannot_be_right_is_skipped_for_its_cause_and_the_next_is_read() {
    let changes = [
        ("Hold'em No Limit ($", "Omaha Pot Limit ($", Skip::OtherGame("Omaha")),
        ("Hold'em No Limit ($", "Hold'em Limit ($", Skip::OtherGame("Limit Hold'em")),
        ("Hand #2001", "Mano #2001", Skip::OtherLanguage),
        ("Total pot $34.50", "Total pot $35.50", Skip::WrongPot),
        ("Total pot $34.50", "", Skip::CutShort),
        ("calls $4", "calls $3", Skip::Illegal),
        ("[Ks 7d 2c 9h] [3s]", "[Ks 7d 2c 9h] [Ah]", Skip::Illegal),
        ("bets $4", "bets lots", Skip::Unreadable),
    ];
    for (from, to, skip) in changes {
        let hands = read(STARS.replacen(from, to, 1));
        assert!(hands[0] == Err(skip) && hands[1].is_ok(), "{to}: {:?}", hands[0]);
    }
}

#[test]
fn a_file_of_another_kind_is_named_as_that() {
    assert!(matches!(
        refusal("Winamax Poker - CashGame - HandId: #1-2-3"),
        BadFile::OtherSite("Winamax")
    ));
    assert!(matches!(refusal(b"PK\x03\x04"), BadFile::Archive));
    assert!(matches!(refusal("a shopping list"), BadFile::NoHands));
    assert!(matches!(Hands::new(std::io::repeat(b'x'), None).next(), Some(Err(BadFile::LongLine))));
}

#[test]
fn the_coach_grades_a_fold_where_a_check_was_free_after_a_posted_blind() {
    let mut record = read(STARS).remove(0).unwrap().record;
    record.deal["hands"][3] = "7h 7s".into();
    let decisions = Decision::all_of(3, &Play::<Holdem>::read(&record).ok().unwrap());
    let marks = Vec::from_iter(decisions.iter().map(|it| judge(it, Stop::default()).mark));
    assert!(marks.len() == 3 && marks[2].grade.is_mistake(), "{marks:?}");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_cut_or_mangled_history_is_a_panic_or_loses_a_chip(
        file in 0..3usize,
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "[0-9$.,:\\[\\]\n -]{0,12}|\\PC"), 1..4),
    ) {
        let mut bytes = [STARS, GG, PHH][file].as_bytes().to_vec();
        for (place, length, instead) in cuts {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length % 2 * length).min(bytes.len()), instead.bytes());
        }
        for hand in Hands::new(&bytes[..], None).flatten().flatten() {
            let bonus = hand.record.deal["bonus"].as_i64().unwrap_or(0);
            prop_assert!(hand.points.is_none_or(|all| all.iter().sum::<i64>() == bonus));
        }
    }
}
