//! `cardroom review` and `cardroom replay`: a finished deal with its grades, as text or on its table.

use std::num::NonZero;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::context::Context;
use super::failure::Failure;
use super::output::{print_lines, warn_of};
use super::subject::{Subject, own_deal};
use super::{report, screens};
use crate::bots::{Concept, Fact, Stop, rounded};
use crate::coach::{Assessed, Decision, Judgement, costliest, judge};
use crate::games::with_game;
use crate::review::Replay;
use crate::store::Home;
use crate::text::{Cast, Narrator, Words, chart, coach, explanation, say, signed, working};
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    export: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "export"])]
    chart: Option<NonZero<usize>>,
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "export", "chart"])]
    working: Option<NonZero<usize>>,
    #[arg(long, conflicts_with_all = ["file", "seat", "hand", "json", "export", "chart", "working"])]
    report: bool,
}

pub fn replay(subject: &Subject, context: Context) -> Result<(), Failure> {
    let source = subject.source(&context)?;
    let source = with_game!(source.record.game, G => subject.replay::<G>(source, &context)?.source);
    screens::open(context, Start::Review(source.into()), None)
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    warn_of(&context.faults, context.words);
    if arguments.report {
        let (past, _) = own_deal(arguments.subject.last, &context.home, context.words)?;
        return Ok(print_lines(report::of_match(
            past.game,
            &past.match_id,
            &context.home,
            context.words,
        ))?);
    }
    let source = arguments.subject.source(context)?;
    with_game!(source.record.game, G => {
        let replay = arguments.subject.replay::<G>(source, context)?;
        Ok(print_lines(match arguments {
            Arguments { export: true, .. } => vec![replay.source.exported()],
            Arguments { json: true, .. } => vec![as_json(&replay, context).to_string()],
            Arguments { chart: Some(number), .. } => as_chart(&replay, number.get(), context.words)?,
            Arguments { working: Some(number), .. } => as_working(&replay, number.get(), context.words)?,
            _ => as_text(&replay, &Cast::of_replay(&replay, context.words), &context.home),
        })?)
    })
}

/// Decisions are counted from 1, as the review lists them.
fn decision<G: Narrator>(
    replay: &Replay<G>,
    number: usize,
    words: Words,
) -> Result<&Decision<G>, Failure> {
    let count = replay.decisions.len();
    let missing = || Failure::Failed(say!(words, "chart-no-decision", number, count));
    replay.decisions.get(number - 1).ok_or_else(missing)
}

fn as_chart<G: Narrator>(
    replay: &Replay<G>,
    number: usize,
    words: Words,
) -> Result<Vec<String>, Failure> {
    G::CHART.ok_or_else(|| Failure::Failed(say!(words, "chart-none")))?;
    Ok(chart::told::<G>(&decision(replay, number, words)?.view, &Cast::of_replay(replay, words)))
}

fn as_working<G: Narrator>(
    replay: &Replay<G>,
    number: usize,
    words: Words,
) -> Result<Vec<String>, Failure> {
    let decision = decision(replay, number, words)?;
    let judgement = judge(decision, Stop::default());
    let mut lines =
        working::told(&judgement.advice, &decision.view, &Cast::of_replay(replay, words));
    let concept = judgement.compared().and_then(Assessed::concept);
    lines.extend(concept.map(|it| explanation::told_lesson::<G>(Some(it), words)));
    Ok(lines)
}

fn judged<G: Narrator>(replay: &Replay<G>, home: &Home) -> Vec<Judgement<G>> {
    // A guest's would be drawn on the host's terminal.
    let progress = if home.is_nowhere() {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(replay.decisions.len() as u64)
    };
    let review = replay.review(home, &Stop::default(), |_| progress.inc(1));
    progress.finish_and_clear();
    review.unwrap_or_default()
}

/// The summary, with the costliest decisions first, and then the others in order.
pub fn as_text<G: Narrator>(replay: &Replay<G>, cast: &Cast, home: &Home) -> Vec<String> {
    let words = cast.words;
    let review = judged(replay, home);
    let told = |number: usize| {
        let judgement = &review[number];
        let mark = review[number].mark;
        let [cost, answer] = coach::verdict(judgement, &replay.decisions[number].view, cast);
        let stage = G::stage(&replay.decisions[number].view, words);
        let topic = stage.unwrap_or_else(|| coach::topic(mark.topic, words));
        let grade = coach::grade(mark.grade, words);
        [
            say!(words, "review-line", number = number + 1, topic, at = mark.at + 1, grade, cost),
            format!("   {answer}"),
        ]
    };
    let counts = words.list(coach::counts(&review, words).into_iter().map(|it| it.1));
    let mut lines = vec![say!(
        words,
        "review-heading",
        game = words.game(G::ID),
        seat = replay.source.seat + 1
    )];
    let score = G::match_score(&replay.play.until(0).state().view(replay.source.seat), cast);
    lines.extend(score.map(|totals| say!(words, "plain-score", totals)));
    lines.push(coach::total(&review, words));
    if review.is_empty() {
        return lines;
    }
    let values = words.list(review.iter().map(|it| signed(it.expected(), 1)));
    lines.extend([
        counts,
        say!(
            words,
            "review-course-line",
            what = coach::expected(G::ID, words),
            values,
            points = replay.outcome().map_or_else(|| "none".into(), |it| signed(it, 1))
        ),
    ]);
    let slips = costliest(&review);
    let others = Vec::from_iter((0..review.len()).filter(|number| !slips.contains(number)));
    for (key, numbers) in [("review-costliest", slips), ("review-sound", others)] {
        if !numbers.is_empty() {
            lines.extend(
                [String::new(), say!(words, key)]
                    .into_iter()
                    .chain(numbers.into_iter().flat_map(told)),
            );
        }
    }
    lines
}

fn as_json<G: Narrator>(replay: &Replay<G>, context: &Context) -> Value {
    let cast = Cast::of_replay(replay, context.words);
    let review = judged(replay, &context.home);
    let decision = |(judgement, view): (&Judgement<G>, &G::View)| {
        let mark = judgement.mark;
        let made = judgement.made();
        json!({
            "at": mark.at, "move": made.choice.to_string(), "best": judgement.best().choice.to_string(),
            "loss": rounded(mark.loss), "margin": rounded(made.margin), "grade": mark.grade,
            "kind": mark.topic.key(), "expected": rounded(judgement.expected()),
            "reason": coach::why(judgement, view, &cast).brief(),
            "moves": Vec::from_iter(judgement.advice.moves().iter().map(move_as_json)),
            "facts": Vec::from_iter(made.explanation.facts.iter().map(fact_as_json)),
        })
    };
    let decisions =
        Vec::from_iter(review.iter().zip(replay.decisions.iter().map(|it| &it.view)).map(decision));
    let loss = rounded(review.iter().map(|it| it.mark.loss).sum());
    json!({ "game": G::ID, "seat": replay.source.seat, "loss": loss, "outcome": replay.outcome().map(rounded), "decisions": decisions })
}

pub fn move_as_json<G: Narrator>(line: &Assessed<G>) -> Value {
    let outcomes = G::OUTCOMES.iter().zip(line.estimate.outcomes);
    let outcomes = Value::from_iter(outcomes.map(|(&name, share)| (name, rounded(share))));
    json!({ "move": line.choice.to_string(), "loss": rounded(line.loss), "margin": rounded(line.margin), "outcomes": outcomes })
}

pub fn fact_as_json(fact: &Fact<impl Concept>) -> Value {
    json!({ "concept": fact.concept.key(), "made": rounded(fact.made), "best": rounded(fact.best) })
}
