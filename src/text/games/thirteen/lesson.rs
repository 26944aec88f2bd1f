//! What the best split does that another does not, in words.

use super::rows::{foul, row_phrase, special_name, whole_percent};
use crate::bots::thirteen::solver::{Cause, Lesson, RowChange};
use crate::poker::Strength;
use crate::text::{Words, say};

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
            let made = rows(gains, BETTER, words);
            let effect = effect(gains, losses, cause, words);
            // Nobody gives up a straight to make a lower one.
            let keeps_kind = |change: &RowChange| {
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
fn rows(changes: &[RowChange], side: usize, words: Words) -> String {
    let one = |&RowChange { row, cards, wins }: &RowChange| {
        let phrases = cards.map(|cards| row_phrase(cards, words));
        let kind = Strength::of(cards[side]).kind();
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

fn effect(gains: &[RowChange], losses: &[RowChange], cause: Cause, words: Words) -> String {
    let rate = |key, chances: [f32; 2]| {
        let [before, after] = percents(chances);
        say!(words, key, before, after)
    };
    let counts = |key, changes: &[RowChange]| {
        let one = |change: &RowChange| {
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
