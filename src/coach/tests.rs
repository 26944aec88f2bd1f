use serde::Deserialize;

use super::*;
use crate::bots::{Bots, Level, SearchContext, Stop};
use crate::cards::seeded_rng;
use crate::games::{Game, GameId, Play, Record, with_game};
use crate::testing::played;

/// A position that any good player gets right, and the move that gets it wrong.
#[derive(Deserialize)]
struct Blunder {
    rule: String,
    blunder: String,
    #[serde(flatten)]
    record: Record,
}

fn check_blunders<G: Bots>(file: &str) {
    let blunders = Vec::from_iter(file.lines());
    let mut excused = Vec::new();
    for line in &blunders {
        let Blunder { rule, blunder, record } = serde_json::from_str(line).unwrap();
        let play = Play::<G>::replay(&record).ok().unwrap();
        let made = blunder.parse().unwrap();
        let view = play.state().view(play.state().to_move().unwrap());
        for &level in Level::ALL.iter().filter(|&&level| level >= Level::Hard) {
            assert_ne!(
                G::decide(&view, level, &SearchContext::seeded(1)).best().choice,
                made,
                "{line}"
            );
        }
        let mark = judge(&Decision::<G> { at: 0, view, made }, Stop::default()).mark;
        excused.extend((!mark.grade.is_mistake()).then_some((rule, mark)));
    }
    assert!(blunders.len() >= 20 && 10 * excused.len() <= blunders.len(), "{excused:?}");
}

#[test]
fn hard_and_expert_make_no_blunders_and_the_coach_calls_nine_in_ten_a_mistake() {
    for &game in GameId::ALL {
        let path = format!("{}/tests/blunders/{}.jsonl", env!("CARGO_MANIFEST_DIR"), game.key());
        with_game!(game, G => check_blunders::<G>(&std::fs::read_to_string(path).unwrap()));
    }
}

#[test]
fn a_deal_played_wholly_on_advice_has_no_mistake() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let mut play = Play::<G>::start(G::lone_deal(&Default::default(), 0, &mut seeded_rng(2))).unwrap();
            while let Some(seat) = play.state().to_move() {
                let view = play.state().view(seat);
                let made = match seat {
                    0 => advise::<G>(&view, Stop::default()).best().choice,
                    _ => G::decide(&view, Level::Easy, &SearchContext::seeded(2)).best().choice,
                };
                play.make(made).unwrap();
            }
            let marks = Vec::from_iter(Decision::all_of(0, &play).iter().map(|it| judge(it, Stop::default()).mark));
            assert!(!marks.is_empty() && marks.iter().all(|it| (it.grade, it.loss) == (Grade::Best, 0.0)), "{marks:?}");
        });
    }
}

#[test]
fn asking_about_a_move_never_changes_the_advice_and_a_loss_inside_the_margin_is_no_mistake() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            for decision in Decision::all_of(0, &played::<G>(Level::Easy, 1)).iter().rev().take(1) {
                let judgement = judge(decision, Stop::default());
                assert_eq!(judgement.best().choice, advise::<G>(&decision.view, Stop::default()).best().choice);
                assert!(judgement.mark.loss > judgement.made().margin || !judgement.mark.grade.is_slip());
            }
        });
    }
}

/// The same record with every card that seat 0 does not hold at first in another place.
fn reshuffled(mut record: Record) -> Record {
    let deal = &mut record.deal;
    match deal.get("stock").and_then(|it| it.as_str()).map(String::from) {
        Some(stock) => {
            let (top, rest) = stock.split_at(deal["hands"][1].as_str().unwrap().len());
            deal["stock"] =
                format!("{} {}", rest.trim(), deal["hands"][1].as_str().unwrap()).into();
            deal["hands"][1] = top.into();
        }
        None => deal["hands"].as_array_mut().unwrap()[1..].rotate_left(1),
    }
    record
}

#[test]
fn reshuffling_the_hidden_cards_changes_no_grade() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let opens = |play: &Play<G>| Decision::all_of(0, play).first().is_some_and(|it| it.at == 0);
            let play = (0..).map(|seed| played::<G>(Level::Easy, seed)).find(opens).unwrap().until(1);
            let other = Play::<G>::replay(&reshuffled(play.record())).unwrap();
            assert_ne!(other.record(), play.record());
            let [first, second] = [play, other].map(|it| judge(&Decision::all_of(0, &it)[0], Stop::default()));
            assert_eq!((first.mark, first.expected()), (second.mark, second.expected()));
        });
    }
}

#[test]
fn forced_moves_are_not_graded() {
    use crate::games::hearts::Hearts;
    let play = played::<Hearts>(Level::Medium, 0);
    let decisions = Decision::all_of(0, &play);
    assert!(decisions.len() < 13 && decisions.iter().all(|it| Hearts::legal(&it.view).len() > 1));
}

#[test]
fn a_move_in_the_mix_of_holdem_is_no_mistake() {
    use crate::games::holdem::Holdem;
    let mut others = 0;
    for seed in 0..30 {
        let rules = crate::games::holdem::Rules { seats: 2, ..Default::default() };
        let view =
            Holdem::start(&Holdem::lone_deal(&rules, 0, &mut seeded_rng(seed))).unwrap().view(0);
        let made = Holdem::decide(&view, Level::Hard, &SearchContext::seeded(seed)).best().choice;
        let judgement = judge(&Decision::<Holdem> { at: 0, view, made }, Stop::default());
        assert!(!judgement.mark.grade.is_slip(), "{judgement:?}");
        others += usize::from(!judgement.was_advised());
    }
    assert!(others > 0);
}

#[test]
fn hiding_what_a_seat_never_saw_changes_neither_its_advice_nor_its_grades() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let whole = played::<G>(Level::Easy, 3);
            let seen = Play::<G>::read(&crate::games::unseen_tests::as_seen_by(0, &whole)).ok().unwrap();
            let [whole, seen] = [whole, seen].map(|it| Decision::all_of(0, &it));
            let positions = |all: &[Decision<G>]| Vec::from_iter(all.iter().map(|it| (it.at, it.view.clone(), it.made)));
            assert_eq!(positions(&seen), positions(&whole));
            let [first, second] = [whole, seen].map(|it| judge(&it[it.len() - 1], Stop::default()));
            assert_eq!((first.mark, first.best().choice), (second.mark, second.best().choice));
        });
    }
}
