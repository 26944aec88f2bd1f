//! A card room in the terminal. This crate is a program; its only stable item is [`run`].

// What only a shared table uses is still compiled, since its history must be read either way.
#![cfg_attr(not(feature = "host"), allow(dead_code, unused_imports))]

mod background;
mod bots;
mod cards;
mod cli;
mod coach;
mod games;
mod import;
mod input;
mod interval;
mod names;
mod poker;
mod review;
#[cfg(unix)]
mod signals;
#[cfg(feature = "host")]
mod ssh;
mod store;
mod table;
#[cfg(test)]
mod testing;
mod text;
mod trainer;
mod tui;

pub use cli::run;

/// For this repository's benchmarks and training programs. Unstable: any release may change it.
#[doc(hidden)]
pub mod unstable {
    #[cfg(any(test, feature = "training"))]
    pub use crate::bots::training::RECIPES;
    pub use crate::bots::{Bots, Depth, Level, SearchContext, Stop};
    pub use crate::cards::{Card, CardSet, derive_seed, read_cards, seeded_rng, shuffled};
    pub use crate::coach::{
        ConceptId, Decision, Judgement, LEVEL_RATINGS, Mark, Puzzle, Rating, Showing, judge,
        judge_in,
    };
    pub use crate::games::doudizhu::Doudizhu;
    pub use crate::games::gin::Gin;
    pub use crate::games::gin::melds::deadwood;
    pub use crate::games::hearts::Hearts;
    pub use crate::games::holdem::Holdem;
    pub use crate::games::{Game, GameId, Play, Record};
    pub use crate::interval::Interval;
    pub use crate::poker::{Partial, Sevens};
    pub use crate::table::arena::{at_level, sparring_deal};

    pub mod gin {
        pub use crate::bots::gin::concepts::melds_with;
        pub use crate::games::gin::melds::{loose, neighbours, pips};
        pub use crate::games::gin::{Move, View};
    }

    pub mod hearts {
        pub use crate::bots::hearts::concepts::exits;
        pub use crate::games::hearts::{Move, QUEEN, View};
    }

    pub mod holdem {
        pub use crate::bots::holdem::measure::*;
        pub use crate::games::holdem::{Move, PublicState, Rules, Street, View};
        pub use crate::poker::{Holding, StartingHand};
    }

    pub mod thirteen {
        pub use crate::bots::thirteen::rated;
        pub use crate::bots::thirteen::solver::Solution;
        pub use crate::games::thirteen::{
            HAND, Preset, Rules, Specials, Sweep, Thirteen, View, Wheel,
        };
    }
}
