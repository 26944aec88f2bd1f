use proptest::prelude::*;

use super::Concept;
use super::concepts::melds_with;
use super::search::GinSearch;
use crate::bots::concept_tests::{Recount, check, counts, exactly, played_out};
use crate::bots::{Bots, SearchContext};
use crate::cards::{Card, CardSet, card, cards};
use crate::games::Game;
use crate::games::gin::melds::{Spread, pips};
use crate::games::gin::tests::after;
use crate::games::gin::{Gin, Move, View};
use crate::testing::seeded;

fn is_meld(cards: [Card; 3]) -> bool {
    Spread::best(cards[..].into()).loose.is_empty() && CardSet::from(&cards[..]).len() == 3
}

fn melds(card: Card, hand: CardSet) -> bool {
    let melded = |hand: CardSet| hand.len() - Spread::best(hand).loose.len();
    melded(hand.with(card)) > melded(hand)
}

fn outs(view: &View, hand: CardSet) -> usize {
    view.unseen().iter().filter(|&card| melds(card, hand)).count()
}

fn recount(view: &View, concept: Concept, moves: [Move; 2]) -> [Recount; 2] {
    let kept = moves.map(|made| match made {
        Move::Discard(card) | Move::Knock(card) => view.hand.without(card),
        _ => view.hand,
    });
    let loose = kept.map(|hand| Spread::best(hand).loose);
    let unseen = || view.unseen().iter();
    match concept {
        Concept::Deadwood => exactly(loose.map(|it| it.iter().map(pips).sum::<u8>())),
        Concept::Meld => counts(loose.map(|it| 10 - it.len())),
        Concept::HighCards => counts(loose.map(|it| it.iter().filter(|&it| pips(it) > 8).count())),
        Concept::Outs => counts(kept.map(|hand| outs(view, hand))),
        Concept::GinOuts => counts(kept.map(|hand| {
            let is_gin =
                |all: CardSet| all.iter().any(|it| Spread::best(all.without(it)).loose.is_empty());
            unseen().filter(|&it| is_gin(hand.with(it))).count()
        })),
        Concept::CardOuts => counts([0, 1].map(|side| {
            let only_here = kept[side] - kept[1 - side];
            let takes_it = |&out: &Card| {
                melds(out, kept[side])
                    && !Spread::best(kept[side].with(out)).loose.overlaps(only_here)
            };
            if loose[side].overlaps(only_here) { unseen().filter(takes_it).count() } else { 0 }
        })),
        Concept::Neighbours => counts([0, 1].map(|side| {
            let own = (kept[side] - kept[1 - side]).first().unwrap();
            unseen()
                .filter(|&it| CardSet::DECK.iter().any(|third| is_meld([own, it, third])))
                .count()
        })),
        Concept::DeadDraw => counts([0, 1].map(|side| {
            let is_melded_by = |own, thirds: CardSet| {
                loose[side].iter().any(|second| thirds.iter().any(|it| is_meld([own, second, it])))
            };
            let is_dead = |&own: &Card| {
                is_melded_by(own, CardSet::DECK - kept[side]) && !is_melded_by(own, view.unseen())
            };
            loose[side].iter().filter(is_dead).count()
        })),
        Concept::IdleTake | Concept::MissedTake => exactly(moves.map(|made| match made {
            Move::Take => f32::from(melds(view.public.upcard().unwrap(), view.hand)),
            _ => outs(view, view.hand) as f32 / view.unseen().len() as f32,
        })),
        _ => played_out(&GinSearch::for_coach(view), concept, moves),
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_stated_value_is_found_again_and_differs_as_it_is_said_to(seed in 0..1_000_000u64) {
        prop_assert!(check::<Gin>(seed, 5, recount) > 0);
    }
}

#[test]
fn a_discard_that_fits_what_the_opponent_took_is_said_to_feed_it() {
    let hands = ["Kc Qd 2c 3c 4c 5h 5d 7s 7d 2s", "Kd Ks 9h 8c 6d 4h 3s Ad Th Jc"];
    let view = after(hands, "Kh 6c", "pass, take, Jc, draw").view(0);
    let made = Move::Discard(card("Kc"));
    let analysis = Gin::analyse(&view, Some(made), &SearchContext::seeded(1));
    let own = analysis.moves().iter().find(|it| it.choice == made).unwrap();
    assert_eq!(own.explanation.facts[0].concept, Concept::Feeds);
    assert_eq!(analysis.moves().len(), Gin::legal(&view).len());
}

#[test]
fn a_dealer_who_passes_a_useful_first_upcard_is_told_of_the_free_turn() {
    let hands = ["Ks 9s 8h 6d 4h 3s Ad Th Jc Qc", "As 5s 2h 5h 3d 7d Td Kd Ac 8c"];
    let view = after(hands, "Jd 6c", "pass").view(1);
    let analysis = Gin::analyse(&view, Some(Move::Pass), &SearchContext::seeded(1));
    let own = analysis.moves().iter().find(|it| it.choice == Move::Pass).unwrap();
    let fact = own.explanation.facts[0];
    assert_eq!((fact.concept, fact.made, fact.best), (Concept::FreeTurn, 1.0, 0.0));
}

#[test]
fn a_card_that_only_robs_one_meld_to_make_another_is_no_out() {
    let hand = cards("6d 7d 8d 8h Kc Qs 2c 4h Js As");
    assert!(!melds_with(hand, card("8c")) && melds_with(hand, card("9d")));
}
