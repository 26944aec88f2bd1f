//! `cardroom solve thirteen`: the best splits of a hand, and the grade of a given one.

use serde_json::{Value, json};

use crate::bots::rounded;
use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::cards::{BadCards, CardSet, write_cards};
use crate::cli::failure::Failure;
use crate::cli::output::print_lines;
use crate::games::options::Options;
use crate::games::thirteen::{Foul, HAND, Row, Rules, Shown, Thirteen, View};
use crate::poker::{Strength, laid_out};
use crate::text::thirteen::rows;
use crate::text::{Explain, Narrator, Words, padded, say, trainer};
use crate::trainer::Verdict;

/// How many shapes the text shows; the JSON has all.
const SHAPES: usize = 4;

pub fn run(
    hand: CardSet,
    rules: Rules,
    split: Option<&str>,
    as_json: bool,
    words: Words,
) -> Result<(), Failure> {
    if hand.len() != HAND {
        return Err(Failure::Usage(
            BadCards::Count { wanted: HAND, got: hand.len() }.explain(words),
        ));
    }
    // A foul is graded even where a table would refuse it.
    let view = View::alone(hand, Rules { foul: Foul::Pay, ..rules });
    let read = |typed| {
        let made = Thirteen::read(typed, &view).map_err(|fault| fault.explain(words))?;
        view.check(made).map_err(|fault| Thirteen::refusal(&fault, words))
    };
    let given = split.map(read).transpose().map_err(Failure::Usage)?;
    let solution = Solution::new(hand, &rules);
    let verdict = given.map(|shown| Verdict::new(shown, &solution));
    match as_json {
        true => Ok(print_lines([to_json(&solution, verdict, words)])?),
        false => Ok(print_lines([to_text(&solution, verdict, words).join("\n\n")])?),
    }
}

fn to_text(solution: &Solution, verdict: Option<Verdict>, words: Words) -> Vec<String> {
    let block = |key, rank: usize, appraisal: &Appraisal| {
        let line = say!(words, key, rank, expected = trainer::expected(appraisal.value, words));
        let heading = match solution.loss(appraisal) {
            ..0.005 => line,
            loss => say!(words, "solve-behind", line, loss = trainer::loss(loss)),
        };
        [heading].into_iter().chain(row_lines(appraisal, words)).collect::<Vec<_>>().join("\n")
    };
    let title = say!(words, "solve-title", scoring = rows::scoring(solution.rules(), words));
    let ranked =
        solution.ranked().iter().zip(1..=SHAPES).map(|(it, rank)| block("solve-rank", rank, it));
    let habit = block("solve-strongest-back", 0, &solution.strongest_back());
    let given = verdict.into_iter().flat_map(|verdict| {
        let why = trainer::why(&verdict, verdict.counterpart(solution), solution, words).brief();
        let judged = [trainer::headline(&verdict, solution, words), why];
        [block("solve-given", 0, &verdict.own), judged.join("\n")]
    });
    [title].into_iter().chain(ranked).chain([habit]).chain(given).collect()
}

fn row_lines(appraisal: &Appraisal, words: Words) -> Vec<String> {
    let (split, fouling) = match appraisal.shown {
        Shown::Special(special, _) => {
            return vec![format!("   {}", trainer::declares(special, words))];
        }
        Shown::Sound(split) => (split, None),
        Shown::Foul(split, [row, _]) => (split, Some(row)),
    };
    let line = |row: Row| {
        let chance = match fouling {
            Some(fouling) if fouling == row => say!(words, "solve-foul"),
            _ => trainer::wins(appraisal.outlook.wins[row as usize], words),
        };
        let place = rows::place(row, words);
        let cards = words.cards(laid_out(split[row]));
        let name = rows::row_name(split[row], words);
        format!("   {}{}{}{chance}", padded(&place, 8), padded(&cards, 20), padded(&name, 20))
    };
    Row::EACH.map(line).into()
}

fn to_json(solution: &Solution, verdict: Option<Verdict>, words: Words) -> Value {
    let one = |appraisal: &Appraisal| {
        let rows = match appraisal.shown {
            Shown::Special(..) => Vec::new(),
            Shown::Sound(split) | Shown::Foul(split, _) => Vec::from(Row::EACH.map(|row| {
                json!({
                    "cards": write_cards(laid_out(split[row])),
                    "kind": Strength::of(split[row]).kind().key(),
                    "name": rows::row_name(split[row], words),
                    "wins": rounded(appraisal.outlook.wins[row as usize]),
                })
            })),
        };
        json!({
            "move": appraisal.choice().to_string(),
            "value": rounded(appraisal.value),
            "loss": rounded(solution.loss(appraisal)),
            "rows": rows,
        })
    };
    let mut all = json!({
        "rules": solution.rules().changes(),
        "splits": solution.ranked().iter().map(one).collect::<Vec<_>>(),
        "strongest_back": one(&solution.strongest_back()),
    });
    if let Some(verdict) = verdict {
        let why = trainer::why(&verdict, verdict.counterpart(solution), solution, words).brief();
        all["given"] = one(&verdict.own);
        all["given"]["foul"] = matches!(verdict.own.shown, Shown::Foul(..)).into();
        all["given"]["grade"] = verdict.grade.key().into();
        all["given"]["reason"] = why.into();
    }
    all
}
