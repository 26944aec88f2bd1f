//! `cardroom solve doudizhu`: the fewest plays that empty a hand.

use serde_json::json;

use crate::cards::BadCards;
use crate::cli::{Failure, print_lines};
use crate::games::doudizhu::partition::fewest_plays;
use crate::games::doudizhu::{Combo, Hand, MOST_CARDS, Rules};
use crate::text::doudizhu::cards;
use crate::text::{Explain, Words, say};

pub fn run(typed: &str, rules: &Rules, as_json: bool, words: Words) -> Result<(), Failure> {
    let hand: Hand =
        typed.parse().map_err(|fault: BadCards| Failure::Usage(fault.explain(words)))?;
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
