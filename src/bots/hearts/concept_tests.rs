use proptest::prelude::*;

use super::Concept;
use super::search::HeartsSearch;
use crate::bots::concept_tests::{Recount, check, counts, played_out, played_out_for};
use crate::bots::{Bots, SearchContext};
use crate::cards::{Card, CardSet, Suit, card, cards};
use crate::games::Game;
use crate::games::hearts::tests::{after, played, setup, view};
use crate::games::hearts::{Direction, Hearts, Move, QUEEN, View};
use crate::testing::seeded;

fn recount(view: &View, concept: Concept, moves: [Move; 2]) -> [Recount; 2] {
    let spent = moves.map(|made| match made {
        Move::Pass(cards) => cards,
        Move::Play(card) => CardSet::of(card),
    });
    let kept = spent.map(|it| view.hand - it);
    let holding = |is_so: &dyn Fn(Card) -> bool| {
        counts(kept.map(|hand| hand.iter().filter(|&it| is_so(it)).count()))
    };
    let out = |card: Card| view.unseen().in_suit(card.suit()).iter();
    let is_spade = |card: Card| card.suit() == Suit::Spades;
    let [made, best] = spent.map(|it| it.first().unwrap());
    match concept {
        Concept::HighSpades => {
            let can_catch = view.is_passing() || view.unseen().contains(QUEEN);
            holding(&|it| it == QUEEN || can_catch && is_spade(it) && it > QUEEN)
        }
        Concept::Guards => holding(&|it| is_spade(it) && it < QUEEN),
        Concept::LowCards => holding(&|it| (2..=5).contains(&it.rank().number())),
        Concept::Exit => holding(&|card| out(card).min().is_some_and(|lowest| lowest > card)),
        Concept::Void => counts(kept.map(|hand| {
            let is_void = |&&suit: &&Suit| {
                hand.in_suit(suit).is_empty() && view.unseen().in_suit(suit).len() > 2
            };
            Suit::ALL.iter().filter(is_void).count()
        })),
        Concept::ShortSuit => {
            let suit = super::concepts::shortened(view, moves).unwrap();
            holding(&|it| it.suit() == suit)
        }
        Concept::BareHonours => counts(kept.map(|hand| {
            let bare = |&suit: &Suit| {
                let ranks = || hand.in_suit(suit).iter().map(|it| it.rank().index() + 2);
                ranks()
                    .filter(|&it| it >= 10)
                    .count()
                    .saturating_sub(ranks().filter(|&it| it <= 7).count())
            };
            Suit::ALL[..3].iter().map(bare).sum()
        })),
        Concept::IntoVoid => counts([made, best].map(|led| {
            let others = (0..4).filter(|&seat| seat != view.seat);
            others
                .filter(|&seat| (CardSet::of_suit(led.suit()) - view.public.lacks[seat]).is_empty())
                .count()
        })),
        Concept::CleanTrick | Concept::HighFirst | Concept::HighDuck | Concept::Discard => {
            counts([best, made].map(|kept| out(kept).filter(|&it| it < kept).count()))
        }
        Concept::Liability => [0, 1].map(|side| {
            let search = HeartsSearch::new(view);
            let only_here = kept[side] - kept[1 - side];
            played_out_for(&search, concept, moves[side], |it| search.won_by(only_here, it))
        }),
        _ => played_out(&HeartsSearch::new(view), concept, moves),
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_stated_value_is_found_again_and_differs_as_it_is_said_to(seed in 0..1_000_000u64) {
        prop_assert!(check::<Hearts>(seed, 6, recount) > 0);
    }
}

#[test]
fn a_high_heart_that_is_kept_is_faulted_for_what_it_wins_and_not_as_a_long_suit() {
    let hands = [
        "2s 4s 5s Js As 7h Th Kh Ah 7d 2c 3c 6c",
        "3s 6s 7s 2h 3h 4h 2d 3d 4d 5d 4c 5c 7c",
        "8s 9s Ts 5h 6h 8h 6d 8d 9d Td 8c 9c Tc",
        "Qs Ks 9h Jh Qh Jd Qd Kd Ad Jc Qc Kc Ac",
    ];
    let view = played(&setup(hands, Direction::Right, serde_json::json!({})), "").view(0);
    assert_eq!(first_fault(&view, Move::Pass(cards("Kh Ah As"))), Concept::Liability);
}

#[test]
fn leading_the_last_exit_card_is_faulted_though_the_better_lead_beats_only_one_card() {
    let hands = [
        "2c 3c 6c Qc 4d 5d Ad 5h 7h Th 9s Js Qs",
        "5c 8c 9c Jc 6d 9d Jd Qd 4h 8h Qh 4s 7s",
        "4c 7c Ac 3d 7d 8d Td 2h Ah 5s Ts Ks As",
        "Tc Kc 2d Kd 3h 6h 9h Jh Kh 2s 3s 6s 8s",
    ];
    let moves = "2c, Jc, Ac, Kc, 4c, Tc, 6c, 9c, 2s, 9s, 7s, As, 3d, 2d, 4d, Qd, 4s, 5s, 3s, Js, \
         3c, 5c, 7c, Kh, 2h, 3h, 5h, 4h, 5d, 6d, 7d, Kd, 6s, Qs, Qh, Ts, 7h, 8h, Ah, Jh";
    let deal = after(hands, serde_json::json!({}), moves);
    assert_eq!(first_fault(&view(&deal), Move::Play(card("8d"))), Concept::Exit);
}

fn first_fault(view: &View, made: Move) -> Concept {
    let analysis = Hearts::analyse(view, Some(made), &SearchContext::seeded(1));
    let own = analysis.moves().iter().find(|it| it.choice == made).unwrap();
    own.explanation.facts[0].concept
}
