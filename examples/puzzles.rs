//! Mines the puzzles of the drills from the slips of `easy` and `medium`.
//!
//! `cargo run --release --example puzzles [GAME…]`

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{
    Bots, ConceptId, Decision, Depth, Doudizhu, Gin, Hearts, Holdem, Judgement, Level, Puzzle,
    SearchContext, Stop, at_level, holdem, judge, judge_in, sparring_deal,
};

const SEED: u64 = 81;
/// Of a concept. With fewer than the least, its drill would repeat itself at once.
const MOST: usize = 24;
const LEAST: usize = 4;
/// A list of more would not fit the smallest window.
const MOST_CONCEPTS: usize = 17;

/// Whether a few moves are sound, and the one made is a slip beyond doubt and far worse than they.
fn is_clear<G: Bots>(judgement: &Judgement<G>) -> bool {
    let moves = judgement.advice.moves();
    let sound = Vec::from_iter(moves.iter().filter(|it| !it.grade.is_slip()));
    let made = judgement.made();
    sound.len() <= moves.len().div_ceil(3).min(3)
        && sound.iter().all(|it| it.loss <= made.loss / 3.0)
        && made.loss >= 2.0 * made.margin
}

/// The more levels fall for it and the less that costs, the harder it is.
fn difficulty<G: Bots>(decision: &Decision<G>, judgement: &Judgement<G>) -> f32 {
    let fails = |&level: &Level| {
        let made = at_level::<G>(level)(&decision.view, &SearchContext::seeded(SEED));
        let place = judgement.advice.place_of(made);
        place.is_none_or(|place| judgement.advice.moves()[place].grade.is_slip())
    };
    let failing = [Level::Easy, Level::Medium, Level::Hard].into_iter().filter(fails).count();
    let loss = judgement.mark.loss / G::points_a_utility(&decision.view);
    failing as f32 - (loss / G::GRADE_BOUNDS[2]).ln()
}

/// A glance picks the slips of a concept that has room. Then two opinions must agree on them.
fn examine<G: Bots>(
    decision: &Decision<G>,
    has_room: impl Fn(ConceptId) -> bool,
) -> Option<(ConceptId, Judgement<G>)> {
    let opinion =
        |depth| judge_in(decision, &SearchContext { depth, ..SearchContext::seeded(SEED) });
    let glance = opinion(Depth::Glance).mark;
    if !glance.grade.is_slip() || glance.concept.is_some_and(|concept| !has_room(concept)) {
        return None;
    }
    let first = Some(judge(decision, Stop::default())).filter(is_clear)?;
    let concept = first.mark.concept.filter(|&concept| has_room(concept))?;
    let second = opinion(Depth::Usual);
    let answer = &second.advice.moves()[second.advice.place_of(first.best().choice)?];
    (second.mark.concept == Some(concept) && !answer.grade.is_slip()).then_some((concept, first))
}

/// From so many deals under each of some rules.
fn mine<G: Bots>(tables: &[(usize, G::Rules)]) -> io::Result<()> {
    let named = Vec::from_iter(std::env::args().skip(1));
    if !named.is_empty() && !named.iter().any(|name| name == G::ID.key()) {
        return Ok(());
    }
    let mut found: BTreeMap<ConceptId, Vec<(f32, Puzzle)>> = BTreeMap::new();
    let deals = tables.iter().flat_map(|(deals, rules)| (0..*deals).map(move |it| (it, rules)));
    for (number, rules) in deals {
        // Five is no number of seats, so each level sits everywhere.
        let level = if number % 5 < 2 { Level::Easy } else { Level::Medium };
        let (play, seat) = sparring_deal::<G>(rules, SEED, number, at_level::<G>(level));
        // One a deal, or the same hand would come twice.
        let has_room = |concept| found.get(&concept).is_none_or(|puzzles| puzzles.len() < MOST);
        let mut decisions = Decision::all_of(seat, &play);
        let first = number % decisions.len().max(1);
        decisions.rotate_left(first);
        let examined = decisions.iter().find_map(|it| Some((it, examine(it, has_room)?)));
        let Some((decision, (concept, judgement))) = examined else { continue };
        let answer = judgement.best().choice.to_string();
        let puzzle = Puzzle {
            concept: concept.key().into(),
            answer,
            seat,
            at: decision.at,
            record: play.record(),
        };
        found.entry(concept).or_default().push((difficulty(decision, &judgement), puzzle));
    }

    let mut kept = Vec::from_iter(found.into_iter().filter(|it| it.1.len() >= LEAST));
    kept.sort_by_key(|it| std::cmp::Reverse(it.1.len()));
    let mut file = String::new();
    for (concept, mut puzzles) in kept.into_iter().take(MOST_CONCEPTS) {
        println!("{} {}: {}", G::ID.key(), concept.key(), puzzles.len());
        puzzles.sort_by(|a, b| a.0.total_cmp(&b.0));
        file.extend(puzzles.iter().map(|it| format!("{}\n", serde_json::json!(it.1))));
    }
    let name = format!("assets/coach/{}-puzzles.jsonl", G::ID.key());
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(name), file)
}

fn main() -> io::Result<()> {
    mine::<Gin>(&[(500, Default::default())])?;
    mine::<Hearts>(&[(400, Default::default())])?;
    mine::<Thirteen>(&[(4000, Default::default())])?;
    mine::<Doudizhu>(&[(450, Default::default())])?;
    // Two seats see more flops, and there the solver leaves little doubt.
    let heads_up = holdem::Rules { seats: 2, ..Default::default() };
    mine::<Holdem>(&[(300, Default::default()), (500, heads_up)])
}
