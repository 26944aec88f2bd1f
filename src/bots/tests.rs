//! What must hold of the bots of every game.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::weight_file::BadWeights;
use super::{Bots, Level, SearchContext};
use crate::cards::seeded_rng;
use crate::games::options::Options;
use crate::games::tests::{extreme_rules, in_every_game, random_positions, random_rules};
use crate::games::{Game, GameId, Match, Play};
use crate::interval::Interval;
use crate::testing::seeded;

#[test]
fn an_analysis_rates_the_move_that_it_is_asked_about() {
    in_every_game!(G => {
        for deal in random_positions::<G>(5).iter().step_by(9).take(3) {
            let view = deal.view(deal.to_move().unwrap());
            let asked = *G::legal(&view).last().unwrap();
            let analysis = G::analyse(&view, Some(asked), &SearchContext::seeded(1));
            assert!(analysis.moves().iter().any(|rated| rated.choice == asked && rated.estimate.is_some()));
            assert_eq!(analysis.best().estimate.unwrap().margin, 0.0);
        }
    });
}

/// The lead of an expert in seat 0 that is given no time to search, at a table of `medium`.
fn lead_without_search<G: Bots>(options: serde_json::Value) -> Interval {
    let rules = G::Rules::from_values(&serde_json::from_value(options).unwrap()).unwrap();
    let hurried = SearchContext::seeded(0);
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
    let gin = gin.map(lead_without_search::<crate::games::gin::Gin>);
    let hearts = hearts.map(lead_without_search::<crate::games::hearts::Hearts>);
    let doudizhu = [json!({}), json!({ "bidding": "rob", "doubling": true, "four_with": "none" })]
        .map(lead_without_search::<crate::games::doudizhu::Doudizhu>);
    for lead in gin.into_iter().chain(hearts).chain(doudizhu) {
        assert!(lead.mean > lead.margin.unwrap(), "{lead:?}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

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
                    deal.play(G::decide(&deal.view(seat), Level::Medium, &SearchContext::seeded(seed)).best().choice).unwrap();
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
                        _ => G::decide(&view, Level::Easy, &SearchContext::seeded(seed)).best().choice,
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
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn every_level_rates_only_legal_moves_under_any_options(seed: u64) {
        in_every_game!(G => {
            for deal in random_positions::<G>(seed).iter().skip(seed as usize % 7).step_by(7) {
                let view = deal.view(deal.to_move().unwrap());
                for &level in Level::ALL {
                    let analysis = G::decide(&view, level, &SearchContext::seeded(seed));
                    prop_assert!(analysis.moves().iter().all(|rated| G::allows(&view, rated.choice) && rated.utility.is_finite()));
                }
            }
        });
    }
}

#[test]
fn every_built_in_network_fits_the_layout_of_its_features() {
    use super::learning::{Asset, Network};
    use super::{doudizhu, gin, hearts};

    fn fits(asset: &Asset) {
        let file = std::fs::read(format!(
            "{}/assets/weights/{}.bin",
            env!("CARGO_MANIFEST_DIR"),
            asset.name
        ))
        .unwrap();
        let mut layout = (asset.layout)();
        assert_eq!(Network::from_file(&file, &layout).err(), None, "{}", asset.name);
        layout.0[0] = Default::default();
        assert_eq!(Network::from_file(&file, &layout).err(), Some(BadWeights::Layout));
    }

    let networks = [
        &gin::network_policy::TRAINED,
        &gin::network_belief::TRAINED,
        &hearts::network_policy::TRAINED,
        &hearts::network_belief::TRAINED,
        &doudizhu::network_policy::TRAINED,
        &doudizhu::network_bidding::TRAINED,
        &doudizhu::network_belief::TRAINED,
    ];
    networks.into_iter().for_each(fits);
}
