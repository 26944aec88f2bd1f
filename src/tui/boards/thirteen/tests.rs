use proptest::prelude::*;

use super::arranger::{Arranger, LAY_DOWN};
use crate::bots::thirteen::solver::Solution;
use crate::cards::{CardSet, card, cards, seeded_rng, shuffled};
use crate::games::thirteen::{HAND, Move, Preset, Row, Rules, View};
use crate::testing::seeded;
use crate::tui::boards::Reaction;
use crate::tui::keys::{Action, Way};

const TAB: Action = Action::Next(Way::Forward);
const FOUR_PAIRS: &str = "Kh Qs Qh Jc Jd 9s 9d 7d 6c 4h 4c 3c 2s";

fn arranger(hand: CardSet, rules: Rules) -> Arranger {
    Arranger::new(&View::alone(hand, rules), None)
}

fn press(arranger: &mut Arranger, actions: &[Action]) -> Option<Move> {
    let step = |&action| {
        if let Reaction::Play(made) = arranger.update(action) { Some(made) } else { None }
    };
    actions.iter().map(step).last().flatten()
}

fn clicks(text: &str) -> Vec<Action> {
    text.split(' ').map(|it| Action::Card(card(it))).collect()
}

#[test]
fn cards_fill_the_back_then_the_middle_and_the_last_row_fills_itself() {
    let mut hand = arranger(cards(FOUR_PAIRS), Rules::default());
    press(&mut hand, &clicks("Qs Qh 4h 4c 6c Jc Jd 7d 3c 2s"));
    assert_eq!(hand.as_move(), "9s 9d Kh / Jc Jd 7d 3c 2s / Qs Qh 4h 4c 6c".parse().ok());
}

#[test]
fn two_placed_cards_swap_and_one_chosen_twice_goes_back_to_the_hand() {
    let mut hand = arranger(cards(FOUR_PAIRS), Rules::default());
    hand.select("9s 9d 7d / Jc Jd Kh 3c 2s / Qs Qh 4h 4c 6c".parse().unwrap());
    press(&mut hand, &clicks("7d Kh"));
    assert_eq!(hand.now.placed[Row::Front], cards("9s 9d Kh"));
    press(&mut hand, &clicks("2s 2s"));
    assert_eq!((hand.now.free(), hand.now.target), (cards("2s"), Row::Middle));
    press(&mut hand, &[Action::Erase, Action::Erase]);
    assert_eq!(hand.now.placed[Row::Front], cards("9s 9d 7d"));
}

#[test]
fn a_number_sends_a_card_to_its_row_and_to_a_full_row_as_a_swap() {
    let mut hand = arranger(cards(FOUR_PAIRS), Rules::default());
    press(&mut hand, &[Action::Number(1); 4]);
    assert_eq!((hand.now.placed[Row::Front], hand.held), (cards("Kh Qs Qh"), Some(card("Jc"))));
    press(&mut hand, &[Action::Mark]);
    assert_eq!(hand.now.placed[Row::Front], cards("Jc Qs Qh"));
}

#[test]
fn a_special_hand_is_the_first_offer() {
    let mut hand =
        arranger(cards("2s 2h 3d 3c 5s 5h 7d 7c 9s 9h Jd Jc Ks"), Preset::Fujian.rules());
    assert_eq!(press(&mut hand, &[TAB, Action::Confirm]), Some(Move::Special));
    assert_eq!(press(&mut hand, &[TAB, Action::Confirm]), None);
}

#[test]
fn tab_and_enter_alone_reach_a_correct_split_in_under_ten_presses() {
    const HANDS: usize = 20;
    let fewest = |seed: usize| {
        let hand = shuffled(CardSet::DECK, &mut seeded_rng(seed as u64))[..HAND].into();
        let rules = Rules::default();
        let solution = Solution::new(hand, &rules);
        let view = View::alone(hand, rules);
        let is_correct =
            |made| solution.loss(&solution.appraise(view.check(made).unwrap())) <= 0.03;
        let with_back = |tabs: usize| {
            let mut hand = arranger(hand, rules);
            press(&mut hand, &[vec![TAB; tabs], vec![Action::Confirm]].concat());
            let more = (1..=hand.offers.len())
                .find(|_| press(&mut hand, &[TAB, Action::Confirm]).is_some_and(is_correct));
            Some(tabs + more? + 2)
        };
        (1..=arranger(hand, rules).offers.len()).find_map(with_back)
    };
    // The odd hand needs a swap as well.
    let presses: Vec<usize> = (0..HANDS).filter_map(fewest).collect();
    assert!(
        presses.len() >= HANDS - 1 && presses.iter().sum::<usize>() < 10 * presses.len(),
        "{presses:?}"
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_keys_lose_a_card_or_overfill_a_row(seed: u64, keys in prop::collection::vec((0..12usize, 0..13usize), 50)) {
        let pack = shuffled(CardSet::DECK, &mut seeded_rng(seed));
        let mut hand = arranger(pack[..HAND].into(), Preset::Fujian.rules());
        for (key, which) in keys {
            let way = if which % 2 == 0 { Way::Back } else { Way::Forward };
            let actions = [
                Action::Sideways(way), Action::Vertical(way), Action::Next(way), Action::Mark, Action::Confirm, Action::Erase,
                Action::Number(which % 3 + 1), Action::Pick(which % (LAY_DOWN + 5)),
            ];
            let made = press(&mut hand, &[actions.get(key).copied().unwrap_or(Action::Card(pack[which]))]);
            let placed = hand.now.placed;
            prop_assert!(made.is_none_or(|made| hand.view.check(made).is_ok()));
            prop_assert_eq!(placed.0.map(CardSet::len).iter().sum::<usize>() + hand.now.free().len(), HAND);
            prop_assert!(Row::EACH.into_iter().all(|row| placed[row].len() <= row.size()));
            prop_assert!(hand.now.has_room(hand.now.target) || hand.as_move().is_some() || hand.tried.is_some());
        }
    }
}
