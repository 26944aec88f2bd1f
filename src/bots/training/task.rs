//! What every training run is made of.

use arrayvec::ArrayVec;
use rand::RngExt;

use crate::bots::learning::asset::Model;
use crate::bots::learning::features::MOST_OPTIONS;
use crate::bots::learning::{Layout, highest};
use crate::bots::weight_file;
use crate::cards::Rng;

/// Something that a model can be trained to do, on examples that are made afresh at each step.
pub trait TrainingTask: Sync {
    type Model: Trainable;
    const SCHEDULE: Hyperparameters;

    /// Plays a deal, and adds what it teaches to the gradients.
    fn episode(
        &self,
        model: &Self::Model,
        rng: &mut Rng,
        gradients: &mut <Self::Model as Trainable>::Gradients<'_>,
    );
}

#[derive(Clone, Copy, Debug)]
pub struct Hyperparameters {
    pub steps: usize,
    pub episodes_a_step: usize,
    /// At the first step; it falls in a straight line to nothing.
    pub learning_rate: f32,
    /// Of a network's embeddings, decoupled as in AdamW, so that noise and unused ones fade.
    pub weight_decay: f32,
    /// A linear policy's reward for keeping options open, in the units of its reward.
    pub entropy_bonus: f32,
}

impl Hyperparameters {
    /// With no regularisation.
    pub const fn new(steps: usize, episodes_a_step: usize, learning_rate: f32) -> Self {
        Self { steps, episodes_a_step, learning_rate, weight_decay: 0.0, entropy_bonus: 0.0 }
    }
}

pub trait Trainable: Model {
    type Gradients<'a>;

    /// The same weights come out on any machine, with any number of cores.
    fn train<T: TrainingTask<Model = Self>>(
        task: &T,
        layout: &Layout,
        on_step: impl FnMut(),
    ) -> Self;

    /// Head after head.
    fn weights(&self) -> Vec<i16>;

    fn to_file(&self, layout: &Layout) -> Vec<u8> {
        let bytes = Vec::from_iter(self.weights().into_iter().flat_map(i16::to_le_bytes));
        weight_file::seal(&bytes, Self::layout_hash(layout))
    }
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
