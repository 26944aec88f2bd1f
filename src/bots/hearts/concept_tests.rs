use proptest::prelude::*;

use super::Concept;
use super::search::HeartsSearch;
use crate::bots::concept_tests::{Recount, check, counts, played_out, played_out_for};
use crate::bots::{Bots, SearchContext};
use crate::cards::{Card, CardSet, Suit, cards};
use crate::games::Game;
use crate::games::hearts::tests::{played, setup};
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
    let made = Move::Pass(cards("Kh Ah As"));
    let analysis = Hearts::analyse(&view, Some(made), &SearchContext::seeded(1));
    let own = analysis.moves().iter().find(|it| it.choice == made).unwrap();
    assert_eq!(own.explanation.facts[0].concept, Concept::Liability);
}
