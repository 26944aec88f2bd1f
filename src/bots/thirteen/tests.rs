use proptest::prelude::*;

use crate::bots::{Bots, Level, SearchContext};
use crate::cards::seeded_rng;
use crate::games::thirteen::{Foul, Preset, Rules, Thirteen};
use crate::games::{Game, Points};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_level_fouls_and_the_points_sum_to_nothing(seed: u64, preset in 0..3usize, seats in 2..=4usize) {
        let rules = Rules { seats, foul: Foul::Refuse, ..Preset::ALL[preset].rules() };
        let mut deal = Thirteen::start(&Thirteen::lone_deal(&rules, 0, &mut seeded_rng(seed))).unwrap();
        for seat in 0..seats {
            let level = Level::ALL[(seat + seed as usize % 4) % 4];
            let chosen = Thirteen::decide(&deal.view(seat), level, &SearchContext::seeded(0)).best().choice;
            prop_assert!(deal.play(chosen).is_ok());
        }
        prop_assert_eq!(deal.points().unwrap().iter().sum::<Points>(), 0);
    }
}
