//! For the tests of each game's concepts: every value that the coach states is worked out a second time.

use super::search::{Coaching, PlayOut, sample_worlds};
use super::{Bots, Concept, Level, SearchContext};
use crate::coach::Decision;
use crate::games::Game;
use crate::testing::played;

/// The values that a concept may have for a move, each with how far off it may be.
pub type Recount = Vec<(f32, f32)>;

pub fn exactly(values: [impl Into<f64>; 2]) -> [Recount; 2] {
    values.map(|value| vec![(value.into() as f32, 1e-4)])
}

pub fn counts(counts: [usize; 2]) -> [Recount; 2] {
    exactly(counts.map(|it| it as u32))
}

/// The means of other play-outs, for each way that the moves may be meant.
pub fn played_out<S: Coaching<World: Send>>(
    search: &S,
    concept: impl Concept,
    moves: [<S::Game as Game>::Move; 2],
) -> [Recount; 2] {
    moves.map(|made| played_out_for(search, concept, made, |it| it.tallies.get(concept)))
}

/// The same for one move, and for anything that a play-out shows.
pub fn played_out_for<S: Coaching<World: Send>>(
    search: &S,
    concept: impl Concept,
    made: <S::Game as Game>::Move,
    of: impl Fn(&PlayOut) -> f32,
) -> Recount {
    /// Of the coach's worlds, so many are as good as independent.
    const WORLDS: f32 = 100.0;
    let worlds = sample_worlds(search, &SearchContext::seeded(99));
    let recount = |action| {
        let tally = |world| of(&search.play_out(world, action, 1));
        let tallies = Vec::from_iter(worlds.iter().step_by(4).map(tally));
        let mean = tallies.iter().sum::<f32>() / tallies.len() as f32;
        let variance =
            tallies.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / tallies.len() as f32;
        (mean, 4.0 * (variance / WORLDS).sqrt() + 4.0 * concept.unit().step())
    };
    search.actions_for(made).into_iter().map(recount).collect()
}

/// Checks the explanations of the first few moves in the table, at so many decisions of a beginner's
/// deal. Gives the number of facts.
pub fn check<G: Bots>(
    seed: u64,
    decisions: usize,
    recount: impl Fn(&G::View, G::Concept, [G::Move; 2]) -> [Recount; 2],
) -> usize {
    let all = Decision::all_of(0, &played::<G>(Level::Easy, seed));
    let mut checked = 0;
    for Decision { view, made, .. } in
        all.iter().rev().step_by(all.len().div_ceil(decisions).max(1))
    {
        let analysis = G::analyse(view, Some(*made), &SearchContext::seeded(seed));
        assert_eq!(analysis.best().explanation, Default::default());
        for rated in analysis.moves().iter().skip(1).take(3) {
            let explanation = &rated.explanation;
            assert!(explanation.facts.iter().all(|fact| fact.advantage() > 0.0), "{rated:?}");
            assert!(explanation.price.iter().all(|fact| fact.advantage() < 0.0), "{rated:?}");
            for fact in explanation.facts.iter().chain(&explanation.price) {
                let again = recount(view, fact.concept, [rated.choice, analysis.best().choice]);
                for (stated, again) in [fact.made, fact.best].into_iter().zip(&again) {
                    let agrees =
                        again.iter().any(|(value, slack)| (value - stated).abs() <= *slack);
                    assert!(agrees, "{fact:?} of {} is {again:?} in {view:?}", rated.choice);
                }
                checked += 1;
            }
        }
    }
    checked
}
