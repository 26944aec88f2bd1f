//! A card room in the terminal. This crate is a program; its only stable item is [`run`].

mod cards;
mod cli;
mod coach;
mod games;
mod poker;
mod review;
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
    pub use crate::cards::{Card, CardSet, derive_seed, dice, shuffled};
    pub use crate::coach::{Decision, judge};
    pub use crate::games::doudizhu::training as doudizhu_training;
    pub use crate::games::gin::melds::deadwood;
    pub use crate::games::gin::training as gin_training;
    pub use crate::games::hearts::training as hearts_training;
    pub use crate::games::holdem::bots::solver::exploitability;
    pub use crate::games::holdem::bots::training as holdem_training;
    pub use crate::games::{Bots, Game, Interval, Level, Play, Stop, Thought, learning, thirteen};
    pub use crate::games::{doudizhu::Doudizhu, gin::Gin, hearts::Hearts, holdem::Holdem};
    pub use crate::poker::{Partial, Sevens};
}
