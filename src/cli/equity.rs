//! `cardroom equity`: each hand's share of a Hold'em pot.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget};
use serde_json::{Value, json};

use super::failure::Failure;
use super::output::print_lines;
use crate::cards::{Card, CardSet, read_cards, tidy, write_cards};
use crate::poker::equity::{BOARD, Equities, Equity, MOST_HANDS, equities};
use crate::poker::{BadRange, COMMAS, Range};
use crate::text::{Explain, Words, columns, say};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "HAND")]
    hands: Vec<String>,
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    board: Vec<String>,
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    dead: Vec<String>,
    #[arg(long)]
    json: bool,
}

/// Quicker work needs no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(arguments: &Arguments, words: Words) -> Result<(), Failure> {
    let hands =
        regroup(&arguments.hands).ok_or_else(|| Failure::Usage(say!(words, "equity-commas")))?;
    let (ranges, board) = read(&hands, &arguments.board, words)?;
    // With the board, so that a card in both is refused.
    let out = read_cards(
        &[write_cards(board), write_cards(read_list(&arguments.dead, words)?)].join(" "),
    );
    let dead = CardSet::from_iter(out.map_err(|it| Failure::Usage(it.explain(words)))?) - board;
    let progress = ProgressBar::hidden();
    let started = Instant::now();
    let found = equities(&ranges, board, dead, |steps| {
        if started.elapsed() > PATIENCE && progress.length() != Some(steps as u64) {
            progress.set_length(steps as u64);
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.inc(1);
    });
    progress.finish_and_clear();
    let found = found.ok_or_else(|| Failure::Usage(say!(words, "equity-no-deal")))?;
    match arguments.json {
        true => Ok(print_lines([to_json(&hands, &found)])?),
        false => Ok(print_lines(to_text(&hands, &found, words))?),
    }
}

/// The shell parts `QQ+, AKs` in two, and the comma shows that they are one range. `None` where commas
/// stand between all the arguments, so that nothing shows where a hand ends.
fn regroup(arguments: &[String]) -> Option<Vec<String>> {
    let mut hands: Vec<String> = Vec::new();
    for argument in arguments {
        match hands.last_mut() {
            Some(last) if tidy(last).ends_with(COMMAS) || tidy(argument).starts_with(COMMAS) => {
                last.push_str(argument)
            }
            _ => hands.push(argument.clone()),
        }
    }
    match (hands.len(), arguments) {
        (1, [_, _]) => Some(arguments.to_vec()),
        (1, [_, _, ..]) => None,
        _ => Some(hands),
    }
}

fn read_list(cards: &[String], words: Words) -> Result<Vec<Card>, Failure> {
    read_cards(&cards.join(" ")).map_err(|fault| Failure::Usage(fault.explain(words)))
}

fn read(
    hands: &[String],
    board: &[String],
    words: Words,
) -> Result<(Vec<Range>, CardSet), Failure> {
    if !(2..=MOST_HANDS).contains(&hands.len()) {
        return Err(Failure::Usage(say!(words, "equity-hands-count", got = hands.len())));
    }
    let board = read_list(board, words)?;
    if !matches!(board.len(), 0 | 3..=BOARD) {
        return Err(Failure::Usage(say!(words, "equity-board-count", got = board.len())));
    }
    let ranges = hands
        .iter()
        .map(|hand| hand.parse().map_err(|fault: BadRange| Failure::Usage(fault.explain(words))));
    Ok((ranges.collect::<Result<_, _>>()?, board[..].into()))
}

fn to_json(hands: &[String], found: &Equities) -> Value {
    let one = |(hand, equity): (&String, &Equity)| json!({ "hand": hand, "win": equity.win, "tie": equity.tie, "equity": equity.share });
    let hands = Vec::from_iter(hands.iter().zip(&found.hands).map(one));
    let mut all = json!({ "exact": found.margin.is_none(), "deals": found.deals, "hands": hands });
    found.margin.inspect(|&margin| all["margin"] = margin.into());
    all
}

fn to_text(hands: &[String], found: &Equities, words: Words) -> Vec<String> {
    let percent = |share: f64| format!("{:.2}%", 100.0 * share);
    let headings =
        ["equity-hand", "equity-share", "equity-win", "equity-tie"].map(|key| say!(words, key));
    let row = |(hand, equity): (&String, &Equity)| {
        [hand.clone()]
            .into_iter()
            .chain([equity.share, equity.win, equity.tie].map(percent))
            .collect()
    };
    let rows = Vec::from_iter(
        [headings.into()].into_iter().chain(hands.iter().zip(&found.hands).map(row)),
    );
    let note = match found.margin {
        Some(margin) => {
            say!(words, "equity-sampled", deals = found.deals, margin = percent(margin))
        }
        None => say!(words, "equity-exact", deals = found.deals),
    };
    columns(&rows, 3).into_iter().chain([note]).collect()
}
