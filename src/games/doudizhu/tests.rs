use proptest::prelude::*;

use super::combo::plays;
use super::standing::deal_out;
use super::*;
use crate::cards::seeded_rng;
use crate::games::options::Options;
use crate::games::tests::random_positions;
use crate::testing::seeded;

const HANDS: [&str; SEATS] = ["33344456789TJQK22", "35566778899TTJQKA", "456789TJJQQKKAA2B"];
/// After the auction: a spring for seat 0.
const SPRING: &str = "33344456,pass,pass,789TJQKA,pass,pass,222R";

pub fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

pub fn rules(json: &str) -> Rules {
    Rules::from_values(&serde_json::from_str(json).unwrap()).unwrap()
}

fn make(deal: &mut Doudizhu, moves: &str) {
    for made in moves.split(',').filter(|made| !made.is_empty()) {
        deal.play(made.parse().unwrap()).unwrap_or_else(|fault| panic!("{made}: {fault:?}"));
    }
}

pub fn after(moves: &str, rules: Rules) -> Doudizhu {
    let deal =
        Deal { hands: HANDS.map(String::from), kitty: "A2R".into(), first: None, landlord: None };
    let mut deal = Doudizhu::start(&Setup { rules, deal, totals: Vec::new() }).unwrap();
    make(&mut deal, moves);
    deal
}

/// An ending in which seat 0 is the landlord and `leader` makes the first of the moves. The other
/// cards were played before.
pub fn ending(hands: [&str; SEATS], leader: Seat, moves: &str) -> Doudizhu {
    let mut deal = after("bid 3", Rules::default());
    let hands = hands.map(hand);
    let made = Move::Play(hands.into_iter().fold(Hand::PACK, |gone, held| gone - held));
    deal.turns = vec![Turn { seat: 0, made, phase: deal.public.phase }];
    deal.hands = hands;
    deal.kitty = Default::default();
    deal.public.cards = hands.map(Hand::len);
    deal.public.plays = [2; SEATS];
    deal.public.turn = leader;
    make(&mut deal, moves);
    deal
}

pub fn combo(text: &str) -> Option<Combo> {
    Combo::read(hand(text), &Rules::default())
}

#[test]
fn the_pack_holds_27471_plays_and_each_has_one_reading() {
    let all = plays(Hand::PACK, None, &Rules::default());
    let mut counts = [0; 14];
    all.iter().for_each(|play| counts[play.kind as usize] += 1);
    assert_eq!(counts, [15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2_939, 1_326, 858, 13, 1]);
    assert!(all.iter().all(|&play| Combo::read(play.cards, &Rules::default()) == Some(play)));
}

#[test]
fn kickers_are_apart_from_the_body_and_never_lengthen_it_or_hold_both_jokers() {
    for text in ["333344", "33344455", "333444555777", "QQQKKKAAA222", "3334445B", "77722"] {
        assert!(combo(text).is_some(), "{text}");
    }
    for text in
        ["33334445", "3333BR", "333444BR", "33334444", "3334445555", "3334445556667778", "39992"]
    {
        assert_eq!(combo(text), None, "{text}");
    }
    assert_eq!(combo("333444555666").unwrap().kind, Kind::Plane);
}

#[test]
fn cards_that_make_no_play_have_their_flaw_named() {
    let flaws = ["3456", "3344", "JQKA2", "AAA222", "3333BR", "39992", "35"]
        .map(|text| Flaw::of(hand(text)));
    use Flaw::*;
    assert_eq!(
        flaws,
        [
            ShortStraight,
            ShortPairChain,
            ChainPastAce,
            ChainPastAce,
            JokersAsKickers,
            Kickers,
            Other
        ]
    );
}

#[test]
fn a_play_beats_its_like_by_the_body_and_only_bombs_and_the_rocket_beat_other_kinds() {
    let beats = |own, table| combo(own).unwrap().beats(combo(table).unwrap());
    assert!(
        beats("3444", "333A")
            && beats("3333", "22")
            && beats("BR", "2222")
            && beats("4444", "555567")
    );
    assert!(
        !beats("55", "55")
            && !beats("456789", "34567")
            && !beats("2222", "BR")
            && !beats("555567", "4444")
    );
}

#[test]
fn the_options_narrow_what_a_four_or_a_plane_may_carry() {
    let allowed = |json| {
        ["355559", "33555599", "33344455"]
            .map(|text| Combo::read(hand(text), &rules(json)).is_some())
    };
    assert_eq!(allowed(r#"{"four_with": "singles"}"#), [true, false, true]);
    assert_eq!(allowed(r#"{"four_with": "none"}"#), [false, false, true]);
    assert_eq!(allowed(r#"{"kickers": "distinct"}"#), [true, true, false]);
}

#[test]
fn each_kind_of_auction_finds_its_landlord_and_stake() {
    let result = |json, moves| {
        let public = after(moves, rules(json)).public;
        (public.landlord(), public.stake)
    };
    assert_eq!(result("{}", "bid 1,bid 2,pass"), (Some(1), 2));
    assert_eq!(result("{}", "pass,bid 3"), (Some(1), 3));
    assert_eq!(result(r#"{"bidding": "open"}"#, "pass,bid 1,pass"), (None, 1));
    assert_eq!(result(r#"{"bidding": "open"}"#, "pass,bid 1,pass,bid 2,pass,pass"), (Some(0), 2));
    assert_eq!(result(r#"{"bidding": "rob"}"#, "pass,pass,call"), (Some(2), 1));
    assert_eq!(result(r#"{"bidding": "rob"}"#, "pass,call,rob,pass"), (Some(2), 2));
    assert_eq!(result(r#"{"bidding": "rob"}"#, "call,rob,rob,rob"), (Some(0), 8));
    assert_eq!(result(r#"{"all_pass": "first"}"#, "pass,pass,pass"), (Some(0), 1));
    assert_eq!(after("bid 2", Rules::default()).play(Move::Bid(2)), Err(Illegal::BidAbove(2)));
}

#[test]
fn a_deal_that_is_passed_out_scores_nothing_and_does_not_count_but_moves_the_first_bidder_on() {
    let deal = after("pass,pass,pass", Rules::default());
    let standing = Standing { totals: [0; SEATS], first: 0, played: 0 }.after(&deal);
    assert_eq!((deal.points(), standing.played, standing.first), (Some(vec![0; SEATS]), 0, 1));
}

#[test]
fn a_spring_and_doubling_multiply_the_stake() {
    let points = |json, words| {
        after(&format!("bid 2,pass,pass,{words},{SPRING}"), rules(json)).points().unwrap()
    };
    assert_eq!(points("{}", ""), [8, -4, -4]);
    assert_eq!(points(r#"{"spring": false}"#, ""), [4, -2, -2]);
    assert_eq!(points(r#"{"doubling": true}"#, "pass,pass"), [8, -4, -4]);
    assert_eq!(points(r#"{"doubling": true}"#, "pass,double,redouble"), [20, -4, -16]);
}

#[test]
fn bombs_double_or_add_up_to_the_cap_and_four_with_two_is_none() {
    let multiplier = |json, moves| {
        let mut deal = ending(["333356BR", "44449", "K"], 0, "");
        deal.public.rules = rules(json);
        make(&mut deal, moves);
        deal.public.multiplier()
    };
    let options = ["{}", r#"{"bombs": "add"}"#, r#"{"cap": 5}"#];
    assert_eq!(options.map(|json| multiplier(json, "3333,4444,pass,BR")), [8, 4, 5]);
    assert_eq!(multiplier("{}", "333356"), 1);
}

#[test]
fn the_peasants_spring_counts_the_landlords_plays() {
    let spring = |plays| {
        let mut deal = ending(["3", "4", "5"], 1, "");
        deal.public.plays[0] = plays;
        make(&mut deal, "4");
        deal.public.has_spring()
    };
    assert_eq!([1, 2].map(spring), [true, false]);
}

#[test]
fn a_leader_may_not_pass_and_a_seat_that_passed_may_play_later() {
    assert_eq!(after("bid 3", Rules::default()).play(Move::Pass), Err(Illegal::MustLead));
    assert_eq!(after("bid 3,3,pass,4,5,6", Rules::default()).public.turn, 2);
}

#[test]
fn the_kitty_stays_hidden_until_doubling_is_over() {
    let kitty = |moves| after(moves, rules(r#"{"doubling": true}"#)).view(0).kitty;
    assert_eq!(
        [kitty("bid 3,double,pass"), kitty("bid 3,double,pass,pass")],
        [Hand::EMPTY, hand("A2R")]
    );
}

#[test]
fn cards_are_read_as_players_write_them() {
    for typed in ["10jqka", "A K Q J T", "１０ＪＱＫＡ", "10s,Jh,Q♦,黑桃K,ace"] {
        assert_eq!(hand(typed), hand("TJQKA"), "{typed}");
    }
    assert_eq!(["王炸", "小王 大王", "rocket", "rb"].map(hand), [Hand::ROCKET; 4]);
    assert_eq!(["three kings, two 3s", "三个K 对3"].map(hand), [hand("33KKK"); 2]);
    assert_eq!(["三个十 对二", "三个10 一对二", "三个十两个二"].map(hand), [hand("TTT22"); 3]);
    assert_eq!("55555".parse::<Hand>(), Err(BadCards::TooMany('5')));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_answers_to_a_play_are_the_leads_that_beat_it(seed: u64) {
        let rules = Rules::default();
        let [own, other] = deal_out(Hand::PACK, [20, 20], &mut seeded_rng(seed));
        for table in plays(other, None, &rules).into_iter().step_by(3) {
            let mut beating = Vec::from_iter(plays(own, None, &rules).into_iter().filter(|play| play.beats(table)));
            let answers = plays(own, Some(table), &rules);
            beating.retain(|play| !answers.contains(play));
            prop_assert!(beating.is_empty() && answers.iter().all(|play| play.beats(table)));
        }
    }

    #[test]
    fn a_seat_sees_its_own_cards_and_counts_exactly_the_others(seed: u64) {
        for deal in random_positions::<Doudizhu>(seed) {
            let seat = deal.public.turn;
            let view = deal.view(deal.public.turn);
            let others = [next(seat), next(next(seat))];
            let hidden = if deal.public.is_playing() { Hand::EMPTY } else { deal.kitty };
            prop_assert_eq!(view.unseen(), deal.hands[others[0]] + deal.hands[others[1]] + hidden);
            prop_assert!(others.iter().all(|&other| view.hands[other] == Default::default() && deal.hands[other].contains(view.known_of(other))));
        }
    }
}
