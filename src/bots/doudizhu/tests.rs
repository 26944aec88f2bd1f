use proptest::prelude::*;
use rand::RngExt;

use super::endgame;
use super::partition::fewest_plays;
use super::planning::{Decomposition, suggestions};
use super::sure_win::sure_wins;
use super::world::{World, action, size_of_win};
use crate::bots::{Bots, Level, SearchContext};
use crate::cards::seeded_rng;
use crate::games::Game;
use crate::games::doudizhu::standing::deal_out;
use crate::games::doudizhu::tests::{after, combo, ending, hand, rules};
use crate::games::doudizhu::{Doudizhu, Hand, MOST_CARDS, Move, Rules};
use crate::testing::seeded;

fn choice(deal: &Doudizhu, level: Level) -> String {
    Doudizhu::decide(&deal.view(deal.to_move().unwrap()), level, &SearchContext::seeded(1))
        .best()
        .choice
        .to_string()
}

#[test]
fn the_fewest_plays_use_kickers_and_keep_a_bomb_where_that_costs_nothing() {
    let solved = |text| {
        Vec::from_iter(
            fewest_plays(hand(text), &Rules::default()).iter().map(|play| play.cards.to_string()),
        )
    };
    assert_eq!(solved("33344456789TJQKA222R").len(), 3);
    assert_eq!(solved("345667789T"), ["34567", "6789T"]);
    assert_eq!(solved("5555BR"), ["5555", "BR"]);
}

#[test]
fn suggestions_come_cheapest_first_and_spare_chains_and_bombs() {
    let offered = suggestions(hand("456789JJJJK2"), combo("3"), &Rules::default());
    let offered = Vec::from_iter(offered.iter().map(|play| play.cards.to_string()));
    assert_eq!(
        (&offered[..2], &offered[offered.len() - 2..]),
        (&["K", "2"].map(String::from)[..], &["JJJJ", "J"].map(String::from)[..])
    );
}

#[test]
fn from_medium_up_a_certain_win_is_never_missed() {
    // The pairs must go first: the landlord's big joker takes any single.
    let deal = ending(["44R", "3AA22", "56789TJ"], 1, "");
    assert!(!sure_wins(&deal.view(1)).is_empty());
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        assert!(["AA", "22"].contains(&choice(&deal, level).as_str()), "{level:?}");
        assert_eq!(choice(&ending(["4567J", "3BR", "89"], 0, "J"), level), "BR");
    }
    assert_eq!(sure_wins(&ending(["22R", "3AA", "56"], 1, "").view(1)), []);
}

#[test]
fn from_medium_up_the_larger_of_two_certain_wins_is_taken() {
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        // The bomb holds the lead, and any card that the partner may have beats the 3.
        assert_eq!(choice(&ending(["89TK", "34QQQQK2", "B"], 1, ""), level), "QQQQ", "{level:?}");
        assert_eq!(choice(&ending(["35555", "78", "9T"], 0, ""), level), "5555", "{level:?}");
    }
}

#[test]
fn a_win_is_certain_where_the_lead_can_be_taken_back() {
    let wins = |hands| {
        let wins = sure_wins(&ending(hands, 0, "").view(0));
        Vec::from_iter(wins.iter().map(|win| win.play.cards.to_string()))
    };
    assert_eq!(wins(["34R", "567", "89T"]), ["3", "4"]);
    assert!(wins(["34R", "5", "89T"]).is_empty());
    assert!(wins(["34R", "56667", "689T"]).is_empty(), "the four 6s may be in one hand");
}

#[test]
fn the_coach_faults_the_smaller_certain_win_and_no_way_to_the_larger() {
    let view = ending(["89TK", "34QQQQK2", "B"], 1, "").view(1);
    let loss = |cards| {
        let asked = Move::Play(hand(cards));
        let analysis = Doudizhu::analyse(&view, Some(asked), &SearchContext::seeded(1));
        let own = analysis.moves().iter().find(|rated| rated.choice == asked).unwrap();
        analysis.best().utility - own.utility
    };
    assert_eq!(loss("QQQQ"), 0.0);
    assert!(loss("34QQQQ") > Doudizhu::GRADE_BOUNDS[3]);
}

#[test]
fn from_medium_up_peasants_play_as_partners() {
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        let leaves_alone = ending(["33557799J", "46KK", "48TQ22"], 1, "KK");
        assert_eq!(choice(&leaves_alone, level), "pass", "{level:?}");
        let feeds = ending(["445566KKR", "3799JJ", "2"], 1, "");
        assert_eq!(choice(&feeds, level).len(), 1, "{level:?}");
        let blocks = ending(["K", "3456", "588TT2"], 1, "3");
        assert_eq!(choice(&blocks, level), "2", "{level:?}");
        let leads_no_single = ending(["K", "4567", "388TT"], 2, "");
        assert_eq!(choice(&leads_no_single, level).len(), 2, "{level:?}");
    }
}

#[test]
fn easy_plays_its_cheapest_cards_overlooks_its_chain_and_saves_its_bomb() {
    assert_eq!(choice(&ending(["345678QK", "69999A", "TJ2"], 0, ""), Level::Easy), "3");
    assert_eq!(choice(&ending(["345678QK", "69999A", "TJ2"], 0, "5"), Level::Easy), "6");
    assert_eq!(choice(&ending(["345678Q2", "69999A", "TJK"], 0, "2"), Level::Easy), "pass");
}

#[test]
fn every_level_takes_a_great_hand_and_leaves_a_poor_one_under_every_kind_of_auction() {
    for (json, &level) in ["{}", r#"{"bidding": "open"}"#, r#"{"bidding": "rob"}"#]
        .into_iter()
        .flat_map(|json| Level::ALL.iter().map(move |level| (json, level)))
    {
        let says = |text| {
            let mut view = after("", rules(json)).view(0);
            view.hands[0] = hand(text);
            Doudizhu::decide(&view, level, &SearchContext::seeded(1)).best().choice.to_string()
        };
        assert_ne!(says("3456789KKKAA222BR"), "pass", "{json} {level:?}");
        assert_eq!(says("3344668899JJQKK7A"), "pass", "{json} {level:?}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_sure_win_holds_against_enemies_who_see_every_card(seed: u64) {
        let rng = &mut seeded_rng(seed);
        for _ in 0..50 {
            let sizes = [7, 4, 4].map(|most: usize| rng.random_range(1..=most));
            let pack = if rng.random() { Hand::PACK } else { hand("3344KKKKAAAA2222BR") };
            let hands = deal_out(pack, sizes, rng);
            let seat = rng.random_range(0..3);
            let view = ending(hands.map(|it| it.to_string()).each_ref().map(String::as_str), seat, "").view(seat);
            for win in sure_wins(&view) {
                let mut world = World { hands, ..World::seen_in(&view) };
                world.make(action(Some(win.play)));
                prop_assert!(endgame::worth(&world, seat) >= size_of_win(win.multiplier), "{hands:?} {win:?}");
            }
        }
    }

    #[test]
    fn the_fewest_plays_are_plays_and_add_up_to_the_hand(seed: u64) {
        let [held] = deal_out(Hand::PACK, [MOST_CARDS], &mut seeded_rng(seed));
        let solved = fewest_plays(held, &Rules::default());
        prop_assert_eq!(solved.iter().fold(Hand::EMPTY, |all, play| all + play.cards), held);
        prop_assert!(solved.len() <= Decomposition::of(held).plays.into());
    }
}
