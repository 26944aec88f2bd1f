//! What the coach says: grades, costs, and why another move is better.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::cost::points;
use super::explanation::{self, Clauses};
use super::layout::{capitalised, closed_up};
use super::{Cast, Narrator, Words, say};
use crate::coach::{Advice, Assessed, ConceptId, Grade, Judgement, Topic};
use crate::games::GameId;
use crate::review::{PastMistake, PreflopDrill, PuzzleDrill, Syllabus};
use crate::store::Ladder;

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

/// Why the advice is better than the most tempting other move.
pub fn advised<G: Narrator>(advice: &Advice<G>, view: &G::View, cast: &Cast) -> Clauses {
    Clauses::new(advice.tempting(), advice.best(), view, cast)
}

/// Why the best move is better than the one made; or if that was the best, than the most tempting other.
pub fn why<G: Narrator>(judgement: &Judgement<G>, view: &G::View, cast: &Cast) -> Clauses {
    Clauses::new(judgement.compared(), judgement.best(), view, cast)
}

/// What the move, named `choice`, costs.
pub fn cost<G: Narrator>(
    made: &Assessed<G>,
    is_advised: bool,
    choice: &str,
    words: Words,
) -> String {
    let key = match made.grade {
        _ if is_advised => "coach-advised",
        _ if made.estimate.is_in_mix => "coach-in-mix",
        Grade::Best => "coach-as-good",
        _ if made.loss <= made.margin => "coach-within-margin",
        _ => "coach-costs",
    };
    let what = say!(words, key, points = points(G::ID, made.loss, made.margin, words));
    say!(words, "advice-line", choice, reason = what)
}

pub fn answer_label<G: Narrator>(judgement: &Judgement<G>, words: Words) -> String {
    match judgement.mark.grade {
        _ if judgement.was_advised() => say!(words, "coach-why"),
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
    let clauses = why(judgement, view, cast);
    let first = match judgement.was_advised() {
        true => clauses.sentence(&clauses.first),
        false => {
            let text = say!(words, "advice-line", choice, reason = &clauses.first);
            say!(words, "coach-sentence", text)
        }
    };
    let also = judgement.also_better().map(|it| G::move_name(it.choice, view, words));
    let also = Vec::from_iter(also).join(&say!(words, "coach-or"));
    let also = (!also.is_empty()).then(|| say!(words, "coach-also", moves = also));
    (first, clauses.more().into_iter().chain(also).collect())
}

/// The tutor's warning, and its hint: the concept, which does not give the move away.
pub fn objection<G: Narrator>(
    judgement: &Judgement<G>,
    view: &G::View,
    words: Words,
) -> (String, Option<String>) {
    let made = judgement.made();
    let choice = capitalised(G::mention(made.choice, view, words));
    let warning =
        say!(words, "tutor-objects", choice, points = points(G::ID, made.loss, 0.0, words));
    let hint = |concept| say!(words, "tutor-hint", name = explanation::name(concept, words));
    (closed_up(&warning), made.concept().map(ConceptId::of::<G>).map(hint))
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
    let kind = match exercise {
        PastMistake { puzzle: Some(_), .. } => "drill-again",
        PastMistake { is_repeat: true, .. } => "mistakes-repeat",
        _ => "mistakes-new",
    };
    vec![say!(words, kind), say!(words, "mistakes-left", count = left)]
}

/// The same for the spot that a drill has set.
pub fn spot(drill: &PreflopDrill, words: Words) -> Vec<String> {
    let number = say!(words, "spots-number", number = drill.answered + 1);
    let repeat = drill.is_repeat().then(|| say!(words, "mistakes-repeat"));
    let score = say!(words, "spots-score", correct = drill.correct, count = drill.answered);
    [number].into_iter().chain(repeat).chain((drill.answered > 0).then_some(score)).collect()
}

/// The same for a puzzle. In a mixed drill the concept would give the answer away.
pub fn puzzle(drill: &PuzzleDrill, words: Words) -> Vec<String> {
    let what = match drill.syllabus {
        Syllabus::Concept(concept) => explanation::name(concept, words),
        Syllabus::Game(_) if drill.is_repeat => say!(words, "drill-again"),
        Syllabus::Game(_) => say!(words, "drill-mixed"),
    };
    let score = say!(words, "spots-score", correct = drill.correct, count = drill.answered);
    [what, step(drill.ladder(), words)]
        .into_iter()
        .chain((drill.answered > 0).then_some(score))
        .collect()
}

/// "step 3 of 10".
pub fn step(ladder: Ladder, words: Words) -> String {
    say!(words, "drill-step", step = ladder.rung + 1, steps = Ladder::TOP + 1)
}

/// The cost, then the coach's move and why.
pub fn verdict<G: Narrator>(judgement: &Judgement<G>, view: &G::View, cast: &Cast) -> [String; 2] {
    let words = cast.words;
    let name = |made| G::move_in_full(made, view, cast.words);
    let best = name(judgement.best().choice);
    let (first, more) = answer(judgement, &best, view, cast);
    let reason = words.sentences([first].into_iter().chain(more));
    let line = say!(words, "advice-line", choice = answer_label(judgement, words), reason);
    let made = judgement.made();
    [cost(made, judgement.was_advised(), &name(made.choice), words), line]
}

/// Where a record was written to, or why it was not.
pub fn exported(written: Result<std::path::PathBuf, crate::store::Fault>, words: Words) -> String {
    match written {
        Ok(path) => say!(words, "review-exported", path = path.display().to_string()),
        Err(fault) => super::Explain::explain(&fault, words),
    }
}
