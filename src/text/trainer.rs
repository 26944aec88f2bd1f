//! The trainer's verdicts, lessons and statistics in words.

use super::thirteen::rows::{foul, row_phrase, special_name, whole_percent};
use super::{Cast, Narrator, Words, say, signed};
use crate::coach::{Bounds, Grade};
use crate::games::thirteen::solver::{Appraisal, Cause, Change, Lesson, Solution};
use crate::games::thirteen::{Family, Reason, Special, Thirteen, View};
use crate::poker::Strength;
use crate::store::history::Source;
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
        Source::Repeat => say!(words, "trainer-repeat"),
        Source::Typed => say!(words, "trainer-typed"),
        Source::Random | Source::Drill => {
            drill(trainer.exercise().family.map_or(Drill::Random, Drill::Family), words)
        }
    }
}

pub fn advice(best: &Appraisal, view: &View, words: Words) -> String {
    Thirteen::reason(&Reason::of(best, view), &Cast::numbered(1, words))
}

pub fn declares(special: Special, words: Words) -> String {
    say!(words, "trainer-declares", special = special_name(special, words))
}

/// The heading of one of the ranked splits, counted from 0.
pub fn rank_title(rank: usize, solution: &Solution, words: Words) -> String {
    let (count, behind) = (solution.ranked().len(), solution.loss(&solution.ranked()[rank]));
    match rank {
        0 if solution.best().shown.special().is_some() => say!(words, "trainer-best-move"),
        0 => say!(words, "trainer-best-split"),
        _ => say!(words, "trainer-other", rank = rank + 1, count, loss = loss(behind)),
    }
}

/// Two decimals, or three where two would hide that it is no tie.
pub fn loss(loss: f32) -> String {
    let tie = Bounds::THIRTEEN.tie();
    if loss > tie && loss < tie + 0.005 { format!("{loss:.3}") } else { format!("{loss:.2}") }
}

pub fn expected(value: f32, words: Words) -> String {
    say!(words, "trainer-expected", value = signed(value, 2))
}

pub fn wins(chance: f32, words: Words) -> String {
    say!(words, "trainer-wins", percent = whole_percent(chance))
}

pub fn headline(verdict: &Verdict, solution: &Solution, words: Words) -> String {
    match verdict.grade {
        Grade::Best if verdict.own.shown.special().is_some() => say!(words, "trainer-declared"),
        Grade::Best if let rank @ 1.. = verdict.counterpart(solution) => {
            say!(words, "trainer-ahead", lead = loss(solution.loss(&solution.ranked()[rank])))
        }
        Grade::Best if verdict.loss < 0.005 => say!(words, "trainer-best"),
        Grade::Best => say!(words, "trainer-tie", loss = loss(verdict.loss)),
        grade => {
            let grade = super::coach::grade(grade, words);
            say!(words, "trainer-missed", grade, loss = loss(verdict.loss))
        }
    }
}

/// One sentence on what the best split does.
pub fn lesson(lesson: &Lesson, words: Words) -> String {
    match *lesson {
        Lesson::Foul(rows) => foul("lesson-foul", rows, words),
        Lesson::Declare { special, value } => {
            say!(words, "lesson-declare", special = special_name(special, words), value)
        }
        Lesson::PlayOn { special, value } => {
            say!(words, "lesson-play-on", special = special_name(special, words), value)
        }
        Lesson::OnlyShape => say!(words, "lesson-only-shape"),
        Lesson::Same => say!(words, "lesson-same"),
        Lesson::Trade { ref gains, ref losses, cause } => {
            let (made, effect) = (rows(gains, BETTER, words), effect(gains, losses, cause, words));
            // Nobody gives up a straight to make a lower one.
            let keeps_kind = |change: &Change| {
                Strength::of(change.cards[WORSE]).kind()
                    == Strength::of(change.cards[BETTER]).kind()
            };
            let (key, side) = match losses[..] {
                [] => ("lesson-free", WORSE),
                [ref greatest, ..] if keeps_kind(greatest) => ("lesson-settle", BETTER),
                _ => ("lesson-trade", WORSE),
            };
            say!(words, key, losses = rows(losses, side, words), gains = made, effect)
        }
    }
}

const WORSE: usize = 0;
const BETTER: usize = 1;

fn both(items: impl Iterator<Item = String>, words: Words) -> String {
    items.collect::<Vec<_>>().join(&say!(words, "thirteen-and"))
}

/// "a pair of 9s in front"; or where both splits have that, "higher kickers in front".
fn rows(changes: &[Change], side: usize, words: Words) -> String {
    let one = |&Change { row, cards, wins }: &Change| {
        let (phrases, kind) =
            (cards.map(|cards| row_phrase(cards, words)), Strength::of(cards[side]).kind());
        let way = if wins[side] > wins[1 - side] { "higher" } else { "lower" };
        let hand = match phrases[0] == phrases[1] {
            true => {
                say!(words, "lesson-shade", kind = kind.key(), way = say!(words, "lesson-way", way))
            }
            false => phrases[side].clone(),
        };
        say!(words, "lesson-row", hand, row = row.key())
    };
    both(changes.iter().map(one), words)
}

fn effect(gains: &[Change], losses: &[Change], cause: Cause, words: Words) -> String {
    let rate = |key, chances: [f32; 2]| {
        let [before, after] = percents(chances);
        say!(words, key, before, after)
    };
    let counts = |key, changes: &[Change]| {
        let one = |change: &Change| {
            say!(words, key, count = difference(change.wins), row = change.row.key())
        };
        both(changes.iter().map(one), words)
    };
    match cause {
        Cause::MoreRows if losses.is_empty() => {
            say!(words, "lesson-rows", more = counts("lesson-more", gains))
        }
        Cause::MoreRows => {
            say!(
                words,
                "lesson-rows-net",
                more = counts("lesson-more", gains),
                fewer = counts("lesson-fewer", losses)
            )
        }
        Cause::Bonus { row, worth } => say!(words, "lesson-bonus", row = row.key(), worth),
        Cause::SweepsMore(chances) => rate("lesson-sweeps", chances),
        Cause::SweptLess(chances) => rate("lesson-swept", chances),
        Cause::WinsMostRows(chances) => rate("lesson-most", chances),
    }
}

/// With a decimal only where whole numbers would be equal.
fn percents(chances: [f32; 2]) -> [String; 2] {
    let decimals = usize::from(whole_percent(chances[0]) == whole_percent(chances[1]));
    chances.map(|chance| format!("{:.decimals$}", 100.0 * chance))
}

/// Between the whole percentages that stand beside the rows.
fn difference(chances: [f32; 2]) -> u32 {
    whole_percent(chances[0]).abs_diff(whole_percent(chances[1]))
}

pub fn mean_loss(losses: &Losses) -> String {
    losses.mean().map_or_else(|| "-".into(), |mean| format!("{mean:.2}"))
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
        let correct = (100 * losses.correct + losses.hands() / 2).checked_div(losses.hands());
        let correct = correct.map_or_else(|| "-".into(), |percent| format!("{percent}%"));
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
