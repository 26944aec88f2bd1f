use proptest::prelude::*;

use super::Concept;
use crate::bots::concept_tests::{Recount, check, counts, exactly};
use crate::bots::{Bots, SearchContext};
use crate::coach::Advice;
use crate::games::holdem::{Holdem, Move, View};
use crate::games::{Game, Play};
use crate::testing::seeded;

/// Chips come from the rules, and the rest from the solver's table.
fn recount(
    view @ View { public, seat, .. }: &View,
    concept: Concept,
    moves: [Move; 2],
) -> [Recount; 2] {
    let analysis = Holdem::analyse(view, Some(moves[0]), &SearchContext::seeded(0));
    let estimate =
        |made| analysis.moves().iter().find(|it| it.choice == made).unwrap().estimate.unwrap();
    let player = public.players[*seat];
    let chips = |made| {
        let bet = public.after(*seat, made).players[*seat].paid - player.paid;
        bet.min(public.contested_reach(*seat) - player.bet) as f32
    };
    let call = public.owed(*seat) as f32;
    let pot = public.pot_to_win(*seat) as f32;
    let big_blind = public.big_blind as f32;
    if concept == Concept::Draw {
        let outs = super::outs(view.hand(), view.board_cards()).len();
        return counts(moves.map(|made| if made == Move::Fold { 0 } else { outs }));
    }
    exactly(moves.map(|made| {
        let [mix, all_fold, equity, _] = estimate(made).outcomes;
        match concept {
            Concept::TooBig | Concept::TooSmall => (chips(made) - call) / pot,
            Concept::Range | Concept::TooTight | Concept::Passive => mix,
            Concept::FoldEquity | Concept::Trap => all_fold,
            Concept::Price if made == Move::Fold => 0.0,
            Concept::Price => equity - call / pot,
            Concept::LaterBets => estimate(made).points - estimate(Move::Fold).points,
            _ => chips(made) / big_blind,
        }
    }))
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn every_stated_value_is_found_again_and_differs_as_it_is_said_to(seed in 0..1_000_000u64) {
        prop_assert!((0..3).map(|more| check::<Holdem>(seed + more, 2, recount)).sum::<usize>() > 0);
    }
}

/// Of seat 0, at six seats.
fn first_round(hand: &str, button: usize, moves: &[&str]) -> View {
    let record = serde_json::json!({
        "game": "holdem", "moves": moves,
        "deal": {
            "hands": [hand, "2c 3c", "4c 5c", "6c 7c", "8c Tc", "Jc Qc"],
            "board": "2d 3d 4d 5d 6d", "stacks": vec![1000; 6], "button": button,
        },
    });
    Play::<Holdem>::replay(&serde_json::from_value(record).unwrap()).unwrap().state().view(0)
}

#[test]
fn the_equity_against_a_raise_leaves_out_the_seats_that_have_yet_to_act() {
    let view = first_round("9s Ah", 2, &["raise 30"]);
    let analysis = Holdem::analyse(&view, Some(Move::Call), &SearchContext::seeded(0));
    let call = analysis.moves().iter().find(|it| it.choice == Move::Call).unwrap();
    let [_, _, equity, _] = call.estimate.unwrap().outcomes;
    assert!((0.35..0.55).contains(&equity), "{equity}");
}

#[test]
fn a_close_call_behind_a_raise_and_a_caller_is_within_the_margin() {
    let view = first_round("Qs Kc", 4, &["raise 30", "fold", "call", "fold", "fold"]);
    let analysis = Holdem::analyse(&view, Some(Move::Call), &SearchContext::seeded(0));
    let advice = Advice::new(&analysis, &view);
    assert!(!advice.moves()[advice.place_of(Move::Call).unwrap()].grade.is_slip());
}
