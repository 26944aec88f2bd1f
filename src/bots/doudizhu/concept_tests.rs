use proptest::prelude::*;

use super::Concept;
use super::partition::fewest_plays;
use super::search::DoudizhuSearch;
use crate::bots::concept_tests::{Recount, check, counts, played_out};
use crate::bots::{Bots, SearchContext};
use crate::games::doudizhu::tests::{ending, hand};
use crate::games::doudizhu::{Doudizhu, Hand, Move, Rank, View};
use crate::games::{Game, Play};
use crate::testing::seeded;

fn recount(view: &View, concept: Concept, moves: [Move; 2]) -> [Recount; 2] {
    let kept = moves.map(|made| match made {
        Move::Play(cards) => view.hand() - cards,
        _ => view.hand(),
    });
    match concept {
        Concept::PlaysLeft | Concept::BreaksChain => {
            counts(kept.map(|hand| fewest_plays(hand, &view.public.rules).len()))
        }
        Concept::BreaksBomb | Concept::SavesBomb => counts(kept.map(|hand| {
            let fours = Rank::all().filter(|&rank| hand.count(rank) == 4).count();
            fours + usize::from(hand.contains(Hand::ROCKET))
        })),
        Concept::Control => {
            counts(kept.map(|hand| hand.cards().filter(|&it| it >= Rank::TWO).count()))
        }
        Concept::SmallCards => counts([0, 1].map(|side| {
            let only_here = Rank::all().find(|&it| kept[side].count(it) > kept[1 - side].count(it));
            view.unseen().cards().filter(|&it| Some(it) > only_here).count()
        })),
        Concept::WeakFirst | Concept::Exposed => counts(kept.map(|hand| {
            let mut enemies = (0..3).filter(|&it| !view.public.are_allies(view.seat, it));
            let widest = if enemies.any(|it| view.public.cards[it] == 1) { 1 } else { 2 };
            let plan = fewest_plays(hand, &view.public.rules);
            let is_low = |&rank: &Rank| rank < Rank::ACE;
            let kickers = plan.iter().flat_map(|play| {
                let all = Rank::all().filter(|&it| play.cards.count(it) > 0);
                all.filter(|&it| !play.body_ranks().contains(it) && play.cards.count(it) <= widest)
            });
            let alone = plan.iter().filter(|play| play.size() <= widest).map(|play| play.rank);
            let low = alone.chain(kickers).filter(is_low).count();
            let trios = plan.iter().filter(|it| it.kind.width() == 3);
            low.saturating_sub(trios.map(|it| it.kind.kickers(it.length()).0).sum())
        })),
        Concept::TooLow => counts(kept.map(|hand| {
            let played = (view.hand() - hand).cards().next();
            view.unseen().cards().filter(|&it| Some(it) > played).count()
        })),
        Concept::FollowUp => counts([0, 1].map(|side| {
            let lead = view.check(moves[side]).unwrap().unwrap();
            let plan = fewest_plays(kept[side], &view.public.rules).into_iter();
            plan.filter(|it| it.kind.width() == lead.kind.width() && it.length() == lead.length())
                .count()
        })),
        _ => played_out(&DoudizhuSearch::for_expert(view), concept, moves),
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_stated_value_is_found_again_and_differs_as_it_is_said_to(seed in 0..1_000_000u64) {
        prop_assert!(check::<Doudizhu>(seed, 5, recount) > 0);
    }
}

#[test]
fn a_bomb_that_goes_out_as_four_with_two_has_left_a_multiplier_unused() {
    let view = ending(["33QQQQ", "5567", "89TJ"], 0, "").view(0);
    let made = Move::Play(hand("33QQQQ"));
    let analysis = Doudizhu::analyse(&view, Some(made), &SearchContext::seeded(1));
    let rated = |made| analysis.moves().iter().find(|it| it.choice == made).unwrap();
    assert!(rated(made).utility < analysis.best().utility);
    assert_eq!(rated(made).explanation.facts[0].concept, Concept::Multiplier);
}

#[test]
fn a_lead_that_nobody_can_beat_is_faulted_for_the_weak_cards_that_it_leaves() {
    let record = serde_json::json!({
        "game": "doudizhu", "moves": ["pass", "bid 1", "bid 2"],
        "deal": {
            "hands": ["344567789JQQKA2BR", "34455566889TQQK22", "3367789TJJJKKAAA2"],
            "kitty": "9TT", "first": 1,
        },
    });
    let play = Play::<Doudizhu>::replay(&serde_json::from_value(record).unwrap());
    let view = play.unwrap().state().view(0);
    let made = Move::Play(hand("3456789TJQKA"));
    let analysis = Doudizhu::analyse(&view, Some(made), &SearchContext::seeded(1));
    let rated = analysis.moves().iter().find(|it| it.choice == made).unwrap();
    assert!(rated.utility < analysis.best().utility);
    let concepts = Vec::from_iter(rated.explanation.facts.iter().map(|it| it.concept));
    assert_eq!(concepts, [Concept::WeakFirst]);
}
