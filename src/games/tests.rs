//! What must hold in every game.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::options::{Domain, Options, Values};
use super::{BadRecord, Game, Play, Record, check_fields};
use crate::cards::{Rng, seeded_rng};
use crate::testing::seeded;

/// Each option is changed half of the time.
pub fn random_rules<G: Game>(rng: &mut Rng) -> G::Rules {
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
pub fn extreme_rules<G: Game>(rng: &mut Rng) -> G::Rules {
    let mut values = random_rules::<G>(rng).values();
    for spec in G::Rules::SPECS {
        if let Domain::Number { least, most, .. } = spec.domain {
            values[spec.key] = if rng.random_ratio(3, 4) { most } else { least }.into();
        }
    }
    G::Rules::from_values(&values).unwrap()
}

/// A whole deal of random moves under random options.
pub fn random_play<G: Game>(seed: u64) -> Play<G> {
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
        for &game in $crate::games::GameId::ALL {
            $crate::games::with_game!(game, $alias => $body);
        }
    };
}
pub(crate) use in_every_game;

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
            let mut record = sound.clone();
            let written = format!("{field}s");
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
}
