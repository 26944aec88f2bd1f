//! `cardroom solve doudizhu`: the fewest plays that empty a hand.

use serde_json::json;

use crate::bots::doudizhu::partition::fewest_plays;
use crate::cli::failure::Failure;
use crate::cli::output::print_lines;
use crate::games::doudizhu::{Combo, Hand, MOST_CARDS, Rules, read_typed};
use crate::text::doudizhu::cards;
use crate::text::{Explain, Words, say};

pub fn run(typed: &str, rules: &Rules, as_json: bool, words: Words) -> Result<(), Failure> {
    let hand =
        read_typed(typed, Hand::PACK).map_err(|fault| Failure::Usage(fault.explain(words)))?;
    if !(1..=MOST_CARDS).contains(&hand.len()) {
        return Err(Failure::Usage(say!(words, "doudizhu-solve-count", got = hand.len())));
    }
    let plays = fewest_plays(hand, rules);
    if as_json {
        let one = |play: &Combo| json!({ "move": play.cards.to_string(), "kind": play.kind });
        return Ok(print_lines([
            json!({ "count": plays.len(), "plays": Vec::from_iter(plays.iter().map(one)) }),
        ])?);
    }
    let heading = say!(words, "doudizhu-solve", plays = plays.len());
    let each = plays.iter().map(|&play| format!("  {}", cards::play(play, words)));
    Ok(print_lines([heading].into_iter().chain(each))?)
}
