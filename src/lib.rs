//! A card room in the terminal. This crate is a program; its only stable item is [`run`].

mod cards;
mod cli;
mod coach;
mod games;
mod input;
mod names;
mod poker;
mod review;
#[cfg(unix)]
mod signals;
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
    pub use crate::cards::{Card, CardSet, derive_seed, seeded_rng, shuffled};
    pub use crate::coach::{Decision, judge};
    pub use crate::games::doudizhu::{Doudizhu, training as doudizhu_training};
    pub use crate::games::gin::{Gin, melds::deadwood, training as gin_training};
    pub use crate::games::hearts::{Hearts, training as hearts_training};
    pub use crate::games::holdem::Holdem;
    pub use crate::games::holdem::bots::{solver::exploitability, training as holdem_training};
    pub use crate::games::{Bots, Game, Interval, Level, Play, Stop, Thought};
    pub use crate::poker::{Partial, Sevens};

    pub mod learning {
        pub use crate::games::learning::{Course, Networks, Syllabus, Weights, fit, train};
    }

    pub mod thirteen {
        pub use crate::games::thirteen::solver::{Lesson, Solution, training};
        pub use crate::games::thirteen::{
            HAND, Preset, Rules, Specials, Sweep, Thirteen, View, Wheel,
        };
    }
}
