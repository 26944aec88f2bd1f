//! Making the trained assets. It is built only with the feature `training`, and for tests.

mod backpropagation;
mod doudizhu_network;
mod gin_network;
mod hearts_network;
mod hearts_shooter;
mod holdem_book;
mod holdem_equities;
mod holdem_realisation;
mod recipes;
mod rmsprop;
mod task;
mod thirteen_pools;

pub use recipes::RECIPES;
