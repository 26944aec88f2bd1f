//! `cardroom engine`: one JSON request a line, one reply a line.

mod fields;

use std::io::{self, BufRead, Write};

use serde::Deserialize;
use serde_json::{Number, Value, json};

use self::fields::{EngineFields, Fields};
use super::failure::Failure;
use crate::bots::{Level, SearchContext};
use crate::games::{Play, Record, check_fields, with_game};
use crate::input::{Limited, decode, read_limited};
use crate::review::LONGEST_RECORD;
use crate::text::{Explain, Narrator, Words, no_turn, say};

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    operation: Operation,
    #[serde(flatten)]
    record: Record,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Operation {
    State,
    Choose { bot: Level, seed: Number },
}

pub fn run(words: Words) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    while let Some(line) = read_limited(&mut input, LONGEST_RECORD)? {
        let reply = match &line {
            Limited::Whole(request) => answer(&decode(request), words),
            Limited::Cut => refuse(say!(words, "engine-too-long", bytes = LONGEST_RECORD)),
        };
        writeln!(output, "{reply}")?;
        output.flush()?;
        // Only after the reply, since the line may never end.
        if let Limited::Cut = line {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

fn refuse(why: String) -> Value {
    json!({ "error": why })
}

fn answer(line: &str, words: Words) -> Value {
    match read_request(line, words) {
        Ok(request) => with_game!(request.record.game, G => serve::<G>(&request, words)),
        Err(why) => refuse(why),
    }
}

fn read_request(line: &str, words: Words) -> Result<Request, String> {
    let whole: Value = serde_json::from_str(line).map_err(|fault| fault.explain(words))?;
    check_fields(&whole, Record::FIELDS).map_err(|fault| fault.explain(words))?;
    Request::deserialize(whole).map_err(|fault| fault.explain(words))
}

fn extended(mut reply: Value, fields: Fields) -> Value {
    for (field, value) in fields {
        reply[field] = value;
    }
    reply
}

fn serve<G: Narrator + EngineFields>(request: &Request, words: Words) -> Value {
    let play = match Play::<G>::read(&request.record) {
        Ok(play) => play,
        Err(fault) => {
            let mut reply = refuse(fault.explain(words));
            fault.at().inspect(|&at| reply["at"] = at.into());
            return reply;
        }
    };
    let view = play.view_to_move();
    match (&request.operation, view) {
        (Operation::State, view) => {
            let mut reply = match play.is_over() {
                true => json!({ "over": true, "points": play.points() }),
                false => json!({ "to_move": play.to_move() }),
            };
            if let Some(view) = &view {
                reply["legal"] = G::listed(view).iter().map(ToString::to_string).collect();
            }
            let is_known = view.is_some() || play.points().is_some() || G::HAS_ONLY_PUBLIC_FIELDS;
            extended(reply, if is_known { play.state().state_fields() } else { Fields::new() })
        }
        (Operation::Choose { .. }, None) => refuse(no_turn(&play, words)),
        (Operation::Choose { bot, seed }, Some(view)) => {
            match seed.as_u64().or(seed.as_i64().map(i64::cast_unsigned)) {
                Some(seed) => {
                    let analysis = G::decide(&view, *bot, &SearchContext::seeded(seed));
                    let reply = json!({ "move": analysis.best().choice.to_string() });
                    extended(reply, G::choice_fields(&view, *bot, analysis.best()))
                }
                None => refuse(say!(words, "engine-bad-seed", seed = seed.to_string())),
            }
        }
    }
}
