//! What every training run is made of.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::backpropagation::NetworkGradients;
use crate::bots::learning::features::MOST_OPTIONS;
use crate::bots::learning::{Network, highest};
use crate::cards::Rng;

/// Something that a network can be trained to do, on examples that are made afresh at each step.
pub trait TrainingTask: Sync {
    const SCHEDULE: Hyperparameters;

    /// Plays a deal, and adds what it teaches to the gradients.
    fn episode(&self, network: &Network, rng: &mut Rng, gradients: &mut NetworkGradients<'_>);
}

#[derive(Clone, Copy, Debug)]
pub struct Hyperparameters {
    pub steps: usize,
    pub episodes_a_step: usize,
    /// At the first step; it falls in a straight line to nothing.
    pub learning_rate: f32,
    /// Of the embeddings, decoupled as in AdamW, so that noise and unused ones fade.
    pub weight_decay: f32,
}

/// Boltzmann exploration: the best option, then others to try beside it.
/// One that trails by `temperature` is tried about a third
/// of the time, and every one now and then.
pub fn explore<Option: Copy + PartialEq>(
    scores: &[(Option, f32)],
    temperature: f32,
    rng: &mut Rng,
) -> ArrayVec<Option, MOST_OPTIONS> {
    let (best, top) = highest(scores);
    /// How many options are tried, on average, whatever their scores.
    const EXPLORED: f32 = 0.3;
    let seldom = EXPLORED / scores.len() as f32;
    let is_tried = |&&(option, score): &&(Option, f32)| {
        option != best && rng.random::<f32>() < libm::expf((score - top) / temperature) + seldom
    };
    [best].into_iter().chain(scores.iter().filter(is_tried).map(|it| it.0)).collect()
}
