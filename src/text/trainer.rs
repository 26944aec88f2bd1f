//! The trainer's verdicts and statistics in words.

use super::explanation::Clauses;
use super::statistics::BLANK;
use super::thirteen::rows::special_name;
use super::{Cast, Words, columns, percent, say, signed, whole_percent};
use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::bots::thirteen::{Concept, rated};
use crate::coach::{Assessed, Bounds, Family, Grade};
use crate::games::thirteen::{Special, Thirteen, View};
use crate::store::history::HandSource;
use crate::store::{Losses, Practice};
use crate::trainer::{Drill, Trainer, Verdict};

pub fn drill(drill: Drill, words: Words) -> String {
    say!(words, "trainer-drill", drill = drill.key())
}

pub fn family(family: Family, words: Words) -> String {
    drill(Drill::Family(family), words)
}

/// Where the trainer's hand comes from.
pub fn kind(trainer: &Trainer, words: Words) -> String {
    match trainer.exercise().source {
        HandSource::Repeat => say!(words, "trainer-repeat"),
        HandSource::Typed => say!(words, "trainer-typed"),
        HandSource::Random | HandSource::Drill => {
            drill(trainer.exercise().family.map_or(Drill::Random, Drill::Family), words)
        }
    }
}

fn view(solution: &Solution) -> View {
    View::alone(solution.hand(), *solution.rules())
}

fn assessed(split: &Appraisal, solution: &Solution) -> Assessed<Thirteen> {
    Assessed::new(&rated(split, solution), &rated(solution.best(), solution), &view(solution))
}

/// What tells most of why the best split beats another.
pub fn concept(other: Option<&Appraisal>, solution: &Solution) -> Option<Concept> {
    assessed(other?, solution).concept()
}

/// Why the best split beats another.
fn explained(other: Option<&Appraisal>, solution: &Solution, words: Words) -> Clauses {
    let other = other.map(|it| assessed(it, solution));
    let best = assessed(solution.best(), solution);
    Clauses::new(other.as_ref(), &best, &view(solution), &Cast::numbered(1, words))
}

/// The same beside a player's split, while a ranked one is shown.
pub fn why(verdict: &Verdict, rank: usize, solution: &Solution, words: Words) -> Clauses {
    explained(verdict.compared(rank, solution), solution, words)
}

/// Against the next shape.
pub fn advice(solution: &Solution, words: Words) -> Clauses {
    explained(solution.ranked().get(1), solution, words)
}

pub fn declares(special: Special, words: Words) -> String {
    say!(words, "trainer-declares", special = special_name(special, words))
}

/// The heading of one of the ranked splits, counted from 0.
pub fn rank_title(rank: usize, solution: &Solution, words: Words) -> String {
    let count = solution.ranked().len();
    let behind = solution.loss(&solution.ranked()[rank]);
    match rank {
        0 if solution.best().shown.special().is_some() => say!(words, "trainer-best-move"),
        0 => say!(words, "trainer-best-split"),
        _ => say!(words, "trainer-other", rank = rank + 1, count, loss = loss(behind)),
    }
}

/// Two decimals, or three where two would hide that it is no tie.
pub fn loss(loss: f32) -> String {
    let tie = Bounds::of::<Thirteen>().tie();
    if loss > tie && loss < tie + 0.005 { format!("{loss:.3}") } else { format!("{loss:.2}") }
}

pub fn expected(value: f32, words: Words) -> String {
    say!(words, "trainer-expected", value = signed(value, 2))
}

pub fn wins(chance: f32, words: Words) -> String {
    say!(words, "trainer-wins", percent = whole_percent(chance.into()))
}

pub fn headline(verdict: &Verdict, solution: &Solution, words: Words) -> String {
    match verdict.grade {
        Grade::Best if verdict.own.shown.special().is_some() => say!(words, "trainer-declared"),
        Grade::Best if let rank @ 1.. = verdict.counterpart(solution) => {
            say!(words, "trainer-ahead", lead = loss(solution.loss(&solution.ranked()[rank])))
        }
        Grade::Best if verdict.loss == 0.0 => say!(words, "trainer-best"),
        Grade::Best => say!(words, "trainer-tie", loss = loss(verdict.loss.max(0.01))),
        grade => {
            let grade = super::coach::grade(grade, words);
            say!(words, "trainer-missed", grade, loss = loss(verdict.loss))
        }
    }
}

pub fn mean_loss(losses: &Losses) -> String {
    losses.mean().map_or_else(|| BLANK.into(), |mean| format!("{mean:.2}"))
}

/// A heading row, then a row for each kind of hand that is counted apart.
pub fn groups(practice: &Practice, words: Words) -> Vec<Vec<String>> {
    let groups = [
        ("practice-fresh", &practice.fresh),
        ("practice-repeated", &practice.repeated),
        ("practice-assisted", &practice.assisted),
    ];
    tallies(groups.map(|(key, losses)| (say!(words, key), losses)), words)
}

/// The same for each family that has been met, the costliest first.
pub fn families(practice: &Practice, words: Words) -> Vec<Vec<String>> {
    let named = by_cost(practice).into_iter().map(|(it, losses)| (family(it, words), losses));
    tallies(named, words)
}

pub fn by_cost(practice: &Practice) -> Vec<(Family, &Losses)> {
    let mut met: Vec<_> = practice.families.iter().map(|(&it, losses)| (it, losses)).collect();
    let cost = |losses: &Losses| losses.mean().unwrap_or(0.0);
    met.sort_by(|a, b| cost(b.1).total_cmp(&cost(a.1)));
    met
}

fn tallies<'a>(
    named: impl IntoIterator<Item = (String, &'a Losses)>,
    words: Words,
) -> Vec<Vec<String>> {
    let headings =
        ["practice-hands", "practice-correct", "practice-loss"].map(|key| say!(words, key));
    let row = |(name, losses): (String, &Losses)| {
        let correct = match losses.hands() {
            0 => BLANK.into(),
            hands => percent(losses.correct as f64 / hands as f64),
        };
        vec![name, losses.hands().to_string(), correct, mean_loss(losses)]
    };
    let heading = [String::new()].into_iter().chain(headings).collect();
    [heading].into_iter().chain(named.into_iter().map(row)).collect()
}

pub fn notes(practice: &Practice, words: Words) -> Vec<String> {
    let weakest =
        practice.weakest().map(|it| say!(words, "practice-weakest", family = family(it, words)));
    let streak =
        say!(words, "practice-streak", streak = practice.streak, best = practice.best_streak);
    [streak, say!(words, "practice-unsolved", count = practice.missed.unsolved())]
        .into_iter()
        .chain(weakest)
        .collect()
}

/// The whole of it, as lines of text.
pub fn page(practice: &Practice, words: Words) -> Vec<String> {
    /// How many figures show the change over time.
    const STRETCHES: usize = 10;
    let mut lines = vec![say!(words, "trainer-title")];
    if practice.hands() == 0 {
        lines.push(say!(words, "stats-none"));
        return lines;
    }
    let families = families(practice, words).into_iter().skip(1);
    let mut rows = groups(practice, words);
    // Families part the new hands, so they stand beneath those.
    rows.splice(
        2..2,
        families.map(|mut row| {
            row[0].insert_str(0, "  ");
            row
        }),
    );
    lines.extend(columns(&rows, 3).into_iter().chain(notes(practice, words)));
    let (means, length) = practice.fresh.over_time(STRETCHES);
    let means = Vec::from_iter(means.iter().map(|mean| format!("{mean:.2}"))).join(" ");
    lines.extend((!means.is_empty()).then(|| say!(words, "practice-trend", length, means)));
    lines
}
