//! What the coach says: grades, costs, and why another move is better.

use std::mem::discriminant;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::layout::capitalised;
use super::{Cast, Narrator, Words, say};
use crate::bots::{Estimate, Rated};
use crate::coach::{Grade, Judgement, Topic};
use crate::games::GameId;
use crate::review::{PastMistake, PreflopDrill};
use crate::store::statistics::has_blinds;

/// In percent: a smaller difference in a finding explains nothing.
const TELLING: i32 = 3;

/// The catalogues' word for what a game is counted in.
pub fn unit(game: GameId) -> &'static str {
    if has_blinds(game) { "big_blinds" } else { "points" }
}

pub fn amount(points: f32) -> String {
    format!("{points:.decimals$}", decimals = if points < 0.95 { 2 } else { 1 })
}

/// "11.2 ± 1.0 points".
fn points(game: GameId, loss: f32, margin: f32, words: Words) -> String {
    let margin = format!("{margin:.decimals$}", decimals = if loss < 0.95 { 2 } else { 1 });
    let is_sure = margin.bytes().all(|digit| b"0.".contains(&digit));
    let amount = if is_sure { amount(loss) } else { format!("{} ± {margin}", amount(loss)) };
    say!(words, "coach-points", amount, unit = unit(game))
}

pub fn grade(grade: Grade, words: Words) -> String {
    say!(words, "grade", grade = grade.key())
}

/// "Turn: Call 60", in a game whose deals have stages.
pub fn staged<G: Narrator>(text: String, view: &G::View, words: Words) -> String {
    match G::stage(view, words) {
        Some(stage) => say!(words, "review-staged", stage, text),
        None => text,
    }
}

pub fn topic(topic: Topic, words: Words) -> String {
    say!(words, "coach-topic", topic = topic.key())
}

/// What a game's expected result is counted in.
pub fn expected(game: GameId, words: Words) -> String {
    say!(words, format!("{}-expected", game.key()))
}

/// In local time.
pub fn date(second: i64) -> String {
    let date = Timestamp::from_second(second).unwrap_or_default();
    date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// A move for within a sentence. One that is not plainly cards needs quotation marks there.
fn mention<G: Narrator>(made: G::Move, view: &G::View, words: Words) -> String {
    let name = G::move_name(made, view, words);
    let has_words = name.chars().any(|it| it.is_alphabetic() && !it.is_ascii_uppercase())
        || !name.contains(['♣', '♦', '♥', '♠']);
    if has_words { say!(words, "coach-quoted", name) } else { say!(words, "coach-cards", name) }
}

/// What the rollouts found to differ most between two moves, in favour of the first.
fn finding<G: Narrator>(
    best: &Rated<G>,
    other: &Rated<G>,
    view: &G::View,
    words: Words,
) -> Option<String> {
    let ours = best.estimate?.findings;
    let theirs = other.estimate?.findings;
    let gains = G::FINDINGS.iter().zip(ours).zip(theirs).map(|((finding, with), without)| {
        let more = i32::from(with) - i32::from(without);
        (if finding.is_welcome { more } else { -more }, finding.key, with, without)
    });
    // The first finding is the one that matters most, so a later one must differ twice as much.
    let weighed = gains
        .enumerate()
        .filter(|(_, it)| it.0 >= TELLING)
        .max_by_key(|(place, it)| it.0 * if *place == 0 { 2 } else { 1 });
    let (_, (_, key, with, without)) = weighed?;
    let other = mention::<G>(other.choice, view, words);
    Some(say!(
        words,
        "why-finding",
        what = say!(words, format!("{}-finding-{key}", G::ID.key()), percent = with),
        without,
        other
    ))
}

/// Whether the reason for the best move is a fact that sets it apart from the other.
fn sets_apart<G: Narrator>(best: &Rated<G>, other: &Rated<G>) -> bool {
    G::is_telling(&best.reason)
        && G::bears_on(&best.reason, other.choice)
        && discriminant(&best.reason) != discriminant(&other.reason)
}

/// What the rollouts have to say for the best move against another.
fn by_play_outs<G: Narrator>(
    best: &Rated<G>,
    other: &Rated<G>,
    view: &G::View,
    words: Words,
) -> String {
    finding(best, other, view, words).unwrap_or_else(|| {
        let gain = best.utility - other.utility;
        let Estimate { utility_margin, .. } = other.estimate.unwrap_or_default();
        let other = mention::<G>(other.choice, view, words);
        let gain_in_points = gain * G::points_a_utility(view);
        match gain > utility_margin && gain_in_points >= 0.01 {
            true => say!(
                words,
                "why-plays-out",
                points = points(G::ID, gain_in_points, 0.0, words),
                other
            ),
            false => say!(words, "why-close", other),
        }
    })
}

/// Why the best move is better than another: a fact of the position, or else what the rollouts found.
pub fn why<G: Narrator>(
    best: &Rated<G>,
    other: Option<&Rated<G>>,
    view: &G::View,
    cast: &Cast,
) -> String {
    match other {
        _ if G::is_telling(&best.reason) => G::reason(&best.reason, cast),
        Some(other) => by_play_outs(best, other, view, cast.words),
        None => say!(cast.words, "why-all-alike"),
    }
}

/// What the move, named `choice`, has cost.
pub fn cost<G: Narrator>(judgement: &Judgement<G>, choice: &str, words: Words) -> String {
    let mark = judgement.mark;
    let margin = judgement.margin;
    let key = match mark.grade {
        _ if judgement.was_advised => "coach-advised",
        _ if judgement.is_in_mix() => "coach-in-mix",
        Grade::Best => "coach-as-good",
        _ if mark.loss <= margin => "coach-within-margin",
        _ => "coach-costs",
    };
    let what = say!(words, key, points = points(G::ID, mark.loss, margin, words));
    say!(words, "advice-line", choice, reason = what)
}

pub fn answer_label<G: Narrator>(judgement: &Judgement<G>, words: Words) -> String {
    match judgement.mark.grade {
        _ if judgement.was_advised => say!(words, "coach-why"),
        Grade::Best | Grade::Good => say!(words, "coach-own-move"),
        _ => say!(words, "coach-better"),
    }
}

/// A sentence on the coach's move, which is named `choice`, and more that may follow it.
pub fn answer<G: Narrator>(
    judgement: &Judgement<G>,
    choice: &str,
    view: &G::View,
    cast: &Cast,
) -> (String, Vec<String>) {
    let words = cast.words;
    let best = judgement.best();
    let made = &judgement.made;
    let sentence = |text: String| say!(words, "coach-sentence", text);
    if judgement.was_advised {
        return (
            capitalised(sentence(why(best, judgement.others.first(), view, cast))),
            Vec::new(),
        );
    }
    let fact = why(best, Some(made), view, cast);
    let (reason, found) = match judgement.mark.grade.is_slip() {
        false => (fact, None),
        true if sets_apart(best, made) => (fact, finding(best, made, view, words)),
        true => {
            let is_more = G::is_telling(&best.reason) && G::lesson(&made.reason, words).is_none();
            (by_play_outs(best, made, view, words), is_more.then_some(fact))
        }
    };
    let first = G::lesson(&made.reason, words)
        .unwrap_or_else(|| sentence(say!(words, "advice-line", choice, reason)));
    let also =
        Vec::from_iter(judgement.also_better().map(|it| G::move_name(it.choice, view, words)))
            .join(&say!(words, "coach-or"));
    let also = (!also.is_empty()).then(|| say!(words, "coach-also", moves = also));
    (first, found.map(sentence).map(capitalised).into_iter().chain(also).collect())
}

/// The tutor's warning.
pub fn objection<G: Narrator>(judgement: &Judgement<G>, view: &G::View, words: Words) -> String {
    let choice = mention::<G>(judgement.made.choice, view, words);
    say!(words, "tutor-objects", choice, points = points(G::ID, judgement.mark.loss, 0.0, words))
}

/// What all the decisions of a deal have cost.
pub fn total<G: Narrator>(review: &[Judgement<G>], words: Words) -> String {
    let loss: f32 = review.iter().map(|it| it.mark.loss).sum();
    match review.len() {
        0 => say!(words, "review-no-decisions"),
        count if loss < 0.005 => say!(words, "review-total-nothing", count),
        count => say!(words, "review-total", count, points = points(G::ID, loss, 0.0, words)),
    }
}

/// "Mistake 2", for each grade that was given.
pub fn counts<G: Narrator>(review: &[Judgement<G>], words: Words) -> Vec<(Grade, String)> {
    let counted = |&each: &Grade| {
        let count = review.iter().filter(|it| it.mark.grade == each).count();
        (count > 0)
            .then(|| (each, say!(words, "named-total", who = grade(each, words), points = count)))
    };
    Grade::ALL.iter().filter_map(counted).collect()
}

/// Where an exercise comes from, and how many are left.
pub fn exercise(exercise: &PastMistake, left: usize, words: Words) -> Vec<String> {
    let kind = if exercise.is_repeat { "mistakes-repeat" } else { "mistakes-new" };
    vec![say!(words, kind), say!(words, "mistakes-left", count = left)]
}

/// The same for the spot that a drill has set.
pub fn spot(drill: &PreflopDrill, words: Words) -> Vec<String> {
    let number = say!(words, "spots-number", number = drill.answered + 1);
    let repeat = drill.is_repeat().then(|| say!(words, "mistakes-repeat"));
    let score = say!(words, "spots-score", correct = drill.correct, count = drill.answered);
    [number].into_iter().chain(repeat).chain((drill.answered > 0).then_some(score)).collect()
}

/// The grade and the cost, then the coach's move and why.
pub fn verdict<G: Narrator>(judgement: &Judgement<G>, view: &G::View, cast: &Cast) -> [String; 2] {
    let words = cast.words;
    let name = |made| G::move_in_full(made, view, cast.words);
    let best = name(judgement.best().choice);
    let (first, more) = answer(judgement, &best, view, cast);
    let named = (!judgement.was_advised && !first.starts_with(&best))
        .then(|| say!(words, "coach-sentence", text = best));
    let reason = words.sentences(named.into_iter().chain([first]).chain(more));
    let line = say!(words, "advice-line", choice = answer_label(judgement, words), reason);
    [cost(judgement, &name(judgement.made.choice), words), line]
}
