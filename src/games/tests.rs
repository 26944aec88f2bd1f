//! What must hold in every game.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::options::{Domain, Options, Values};
use super::{
    BadRecord, Bots, Game, GameId, Interval, Level, Match, Play, Record, Thought, check_fields,
    with_game,
};
use crate::cards::{Rng, seeded_rng};
use crate::testing::seeded;

/// Each option is changed half of the time.
fn random_rules<G: Game>(rng: &mut Rng) -> G::Rules {
    let mut values = Values::new();
    for spec in G::Rules::SPECS {
        let value = match spec.domain {
            Domain::Flag => rng.random::<bool>().into(),
            Domain::Number { least, most, .. } => rng.random_range(least..=most.min(60)).into(),
            Domain::Name => continue,
            Domain::Choice(keys) => (*keys.choose(rng).unwrap()).into(),
        };
        values.extend(rng.random::<bool>().then(|| (spec.key.into(), value)));
    }
    G::Rules::from_values(&values).unwrap()
}

/// Every number is at one of its ends.
fn extreme_rules<G: Game>(rng: &mut Rng) -> G::Rules {
    let mut values = random_rules::<G>(rng).values();
    for spec in G::Rules::SPECS {
        if let Domain::Number { least, most, .. } = spec.domain {
            values[spec.key] = if rng.random_ratio(3, 4) { most } else { least }.into();
        }
    }
    G::Rules::from_values(&values).unwrap()
}

fn random_play<G: Game>(seed: u64) -> Play<G> {
    let rng = &mut seeded_rng(seed);
    let mut play = Play::start(G::lone_deal(&random_rules::<G>(rng), seed as usize, rng)).unwrap();
    while let Some(seat) = play.state().to_move() {
        play.make(
            *G::legal(&play.state().view(seat)).choose(rng).expect("the seat to move has a move"),
        )
        .unwrap();
    }
    play
}

/// Every position of a random deal under random options, but the last.
pub fn random_positions<G: Game>(seed: u64) -> Vec<G> {
    random_play::<G>(seed).positions().collect()
}

macro_rules! in_every_game {
    ($alias:ident => $body:expr) => {
        for &game in GameId::ALL {
            with_game!(game, $alias => $body);
        }
    };
}

#[test]
fn every_option_has_a_spec_that_allows_its_default() {
    in_every_game!(G => {
        type Rules = <G as Game>::Rules;
        let defaults = Rules::default().values();
        assert!(defaults.keys().eq(Rules::SPECS.iter().map(|spec| spec.key)));
        assert_eq!(Rules::from_values(&defaults).unwrap().changes(), Values::new());
    });
}

#[test]
fn a_near_miss_of_any_field_of_a_deal_is_refused_with_both_names() {
    in_every_game!(G => {
        let sound = random_play::<G>(1).record();
        for (field, value) in sound.deal.as_object().unwrap() {
            let (mut record, written) = (sound.clone(), format!("{field}s"));
            record.deal.as_object_mut().unwrap().remove(field);
            record.deal[&written] = value.clone();
            let Err(BadRecord::Field(fault)) = Play::<G>::replay(&record) else { panic!("{written}") };
            assert_eq!((fault.written, fault.meant), (written, field.as_str()));
        }
    });
}

#[test]
fn a_field_that_is_no_near_miss_is_its_writers_own() {
    let is_refused =
        |field: &str| check_fields(&json!({ "game": "gin", field: 1 }), Record::FIELDS).is_err();
    assert!(
        ["rule", "Rules", "ruels", "ruleset", "total", "move", "moves "]
            .into_iter()
            .all(is_refused)
    );
    assert!(!["name", "notes", "id", "seed", "source", "date"].into_iter().any(is_refused));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_record_replays_to_the_same_deal(seed: u64) {
        in_every_game!(G => {
            let play = random_play::<G>(seed);
            let json = serde_json::to_string(&play.record()).unwrap();
            let again = Play::<G>::replay(&serde_json::from_str(&json).unwrap()).unwrap();
            prop_assert!(play.state().points().is_some());
            prop_assert_eq!(again.state().points(), play.state().points());
            prop_assert_eq!(again.events(0), play.events(0));
        });
    }

    #[test]
    fn a_match_adds_up_its_deals_and_ends(seed: u64) {
        in_every_game!(G => {
            let rng = &mut seeded_rng(seed);
            let rules = random_rules::<G>(rng);
            let mut standing = <G as Game>::Match::begin(&rules, rng);
            for deals in 0.. {
                if standing.finish(&rules).is_some() {
                    break;
                }
                prop_assert!(deals < 1000);
                let mut deal = G::start(&standing.next_deal(&rules, rng)).unwrap();
                while let Some(seat) = deal.to_move() {
                    deal.play(G::decide(&deal.view(seat), Level::Medium, &Thought::seeded(seed)).best().choice).unwrap();
                }
                let mut sums = standing.totals();
                standing.seating().into_iter().zip(deal.points().unwrap()).for_each(|(player, points)| sums[player] += points);
                standing = standing.after(&deal);
                prop_assert_eq!(standing.totals(), sums);
            }
        });
    }

    #[test]
    fn under_extreme_options_totals_are_the_sums_of_the_deals_and_chips_sum_to_zero(seed: u64) {
        in_every_game!(G => {
            let rng = &mut seeded_rng(seed);
            let rules = extreme_rules::<G>(rng);
            let mut standing = <G as Game>::Match::begin(&rules, rng);
            let mut sums = vec![0; G::players(&rules)];
            // Random splits are slow to list, and random knocks are rare.
            let deals = if G::ID == GameId::Holdem { 1000 } else { 10 };
            for _ in 0..deals {
                if standing.finish(&rules).is_some() {
                    break;
                }
                let mut play = Play::<G>::start(standing.next_deal(&rules, rng)).unwrap();
                while let Some(seat) = play.state().to_move() {
                    let view = play.state().view(seat);
                    play.make(match G::ID {
                        GameId::Holdem => *G::legal(&view).choose(rng).unwrap(),
                        _ => G::decide(&view, Level::Easy, &Thought::seeded(seed)).best().choice,
                    }).unwrap();
                }
                let points = Play::<G>::replay(&play.record()).unwrap().state().points().unwrap();
                standing.seating().into_iter().zip(points).for_each(|(player, points)| sums[player] += points);
                standing = standing.after(play.state());
                prop_assert_eq!(&standing.totals(), &sums);
                prop_assert!(matches!(G::ID, GameId::Gin | GameId::Hearts) || sums.iter().sum::<i64>() == 0);
            }
        });
    }

    #[test]
    fn any_text_is_refused_or_reads_as_a_move_that_writes_itself_back(text in "(knock|pass|raise|[0-9]|[AKT2-9][shdc]| |\\PC){0,5}") {
        in_every_game!(G => {
            if let Ok(made) = text.parse::<<G as Game>::Move>() {
                prop_assert_eq!(made.to_string().parse(), Ok(made));
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn a_move_is_accepted_exactly_when_it_is_listed(seed: u64) {
        in_every_game!(G => {
            let play = random_play::<G>(seed);
            for deal in play.positions() {
                let view = deal.view(deal.to_move().unwrap());
                let legal = G::legal(&view);
                for &tried in play.moves().iter().chain(legal.iter().take(30)) {
                    let mut after = deal.clone();
                    let accepted = after.play(tried).is_ok();
                    prop_assert_eq!(accepted, G::allows(&view, tried), "{}", tried);
                    prop_assert!(accepted || after.view(deal.to_move().unwrap()) == view, "a refusal changed the deal");
                }
            }
        });
    }

    #[test]
    fn every_level_rates_only_legal_moves_under_any_options(seed: u64) {
        in_every_game!(G => {
            for deal in random_positions::<G>(seed).iter().skip(seed as usize % 7).step_by(7) {
                let view = deal.view(deal.to_move().unwrap());
                for &level in Level::ALL {
                    let analysis = G::decide(&view, level, &Thought::seeded(seed));
                    prop_assert!(analysis.moves().iter().all(|rated| G::allows(&view, rated.choice) && rated.utility.is_finite()));
                }
            }
        });
    }
}

#[test]
fn an_analysis_rates_the_move_that_it_is_asked_about() {
    in_every_game!(G => {
        for deal in random_positions::<G>(5).iter().step_by(9).take(3) {
            let view = deal.view(deal.to_move().unwrap());
            let asked = *G::legal(&view).last().unwrap();
            let analysis = G::analyse(&view, Some(asked), &Thought::seeded(1));
            assert!(analysis.moves().iter().any(|rated| rated.choice == asked && rated.estimate.is_some()));
            assert_eq!(analysis.best().estimate.unwrap().margin, 0.0);
        }
    });
}

/// The lead of an expert in seat 0 that is given no time to search, at a table of `medium`.
fn lead_without_search<G: Bots>(options: serde_json::Value) -> Interval {
    let rules = G::Rules::from_values(&serde_json::from_value(options).unwrap()).unwrap();
    let hurried = Thought::seeded(0);
    hurried.stop.raise();
    let lead = |number: usize| {
        let mut deal =
            G::start(&G::lone_deal(&rules, number, &mut seeded_rng(number as u64))).unwrap();
        while let Some(seat) = deal.to_move() {
            let level = if seat == 0 { Level::Expert } else { Level::Medium };
            deal.play(G::decide(&deal.view(seat), level, &hurried).best().choice).unwrap();
        }
        f64::from(deal.outcome(0))
    };
    Interval::of(&Vec::from_iter((0..1000).map(lead)))
}

#[test]
fn the_experts_networks_beat_medium_by_themselves_under_other_options_too() {
    let gin = [
        json!({}),
        json!({ "oklahoma": "spades" }),
        json!({ "knock_limit": 0 }),
        json!({ "gin_bonus": 20, "undercut_bonus": 10, "big_gin_bonus": 0 }),
    ];
    let hearts = [
        json!({}),
        json!({ "jack_of_diamonds": true }),
        json!({ "heart_lead": "any", "first_trick_points": true, "moon": "subtract" }),
    ];
    let gin = gin.map(lead_without_search::<super::gin::Gin>);
    let hearts = hearts.map(lead_without_search::<super::hearts::Hearts>);
    let doudizhu = [json!({}), json!({ "bidding": "rob", "doubling": true, "four_with": "none" })]
        .map(lead_without_search::<super::doudizhu::Doudizhu>);
    for lead in gin.into_iter().chain(hearts).chain(doudizhu) {
        assert!(lead.mean > lead.margin.unwrap(), "{lead:?}");
    }
}
