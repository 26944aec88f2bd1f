//! From scores to a choice.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::features::MOST_OPTIONS;
use crate::cards::Rng;

pub fn softmax(scores: impl Iterator<Item = f32>) -> ArrayVec<f32, MOST_OPTIONS> {
    let mut chances: ArrayVec<f32, MOST_OPTIONS> = scores.collect();
    let top = chances.iter().copied().fold(f32::MIN, f32::max);
    chances.iter_mut().for_each(|score| *score = libm::expf(*score - top));
    let sum: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    chances
}

/// The place of one of these chances, drawn by lot.
pub fn sample(chances: &[f32], rng: &mut Rng) -> usize {
    let mut lot: f32 = rng.random();
    let drawn = chances.iter().position(|chance| {
        lot -= chance;
        lot < 0.0
    });
    drawn.unwrap_or(chances.len() - 1)
}

/// Of equal scores, the first.
pub fn highest<Option: Copy>(scores: &[(Option, f32)]) -> (Option, f32) {
    let higher =
        |best: (Option, f32), next: (Option, f32)| if next.1 > best.1 { next } else { best };
    scores.iter().copied().reduce(higher).expect("a choice has options")
}
