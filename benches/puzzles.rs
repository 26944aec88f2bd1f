//! How many of the drills' puzzles keep their answer under a much longer search.
//!
//! `cargo bench --bench puzzles`

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, Decision, Depth, Doudizhu, Gin, Hearts, Holdem, Play, Puzzle, SearchContext, judge_in,
};

/// Of a game, taken evenly from its bank.
const SAMPLED: usize = 30;

fn check<G: Bots>() {
    let bank = Puzzle::bank(G::ID);
    let holds = |puzzle: &Puzzle| {
        let play = Play::<G>::replay(&puzzle.record).expect("a sound record");
        let view = play.until(puzzle.at).state().view(puzzle.seat);
        let made = puzzle.answer.parse().expect("a move");
        let context = SearchContext { depth: Depth::Long, ..SearchContext::seeded(91) };
        let judgement = judge_in(&Decision::<G> { at: puzzle.at, view, made }, &context);
        judgement.mark.grade == Default::default()
    };
    let kept = (0..SAMPLED).filter(|step| holds(&bank[step * bank.len() / SAMPLED])).count();
    println!("{}: {} puzzles; of {SAMPLED}, {kept} keep their answer", G::ID.key(), bank.len());
}

fn main() {
    check::<Gin>();
    check::<Hearts>();
    check::<Thirteen>();
    check::<Doudizhu>();
    check::<Holdem>();
}
