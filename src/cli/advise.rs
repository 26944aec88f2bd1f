//! `cardroom advise`: the coach's table for the seat to move in an unfinished record.

use std::path::PathBuf;

use serde_json::json;

use super::context::Context;
use super::failure::Failure;
use super::output::print_lines;
use super::review::{fact_as_json, move_as_json};
use super::subject::{in_file, read_deal};
use crate::bots::{Stop, rounded};
use crate::coach::advise;
use crate::games::{Play, Record, with_game};
use crate::text::{Cast, Explain, Narrator, Words, coach, no_turn, working};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { file, json }: &Arguments, context: &Context) -> Result<(), Failure> {
    let words = context.words;
    let record = read_deal(file, None, words)?.record;
    let lines = with_game!(record.game, G => told::<G>(&record, *json, words));
    Ok(print_lines(lines.map_err(|cause| in_file(file, cause, words))?)?)
}

fn told<G: Narrator>(record: &Record, as_json: bool, words: Words) -> Result<Vec<String>, String> {
    let play = Play::<G>::read(record).map_err(|fault| fault.explain(words))?;
    let (seat, view) =
        play.to_move().zip(play.view_to_move()).ok_or_else(|| no_turn(&play, words))?;
    let cast = Cast::seen_from(seat, play.seats(), words);
    let advice = advise::<G>(&view, Stop::default());
    if !as_json {
        let position = G::table(&view, &cast).into_iter().chain([G::hand(&view, words)]);
        return Ok(position.chain(working::told(&advice, &view, &cast)).collect());
    }
    let facts = advice.tempting().into_iter().flat_map(|it| &it.explanation.facts);
    let whole = json!({
        "game": G::ID, "seat": seat, "best": advice.best().choice.to_string(),
        "expected": rounded(advice.best().estimate.points),
        "reason": coach::advised(&advice, &view, &cast).brief(),
        "moves": Vec::from_iter(advice.moves().iter().map(move_as_json)),
        "facts": Vec::from_iter(facts.map(fact_as_json)),
    });
    Ok(vec![whole.to_string()])
}
