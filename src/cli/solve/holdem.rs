//! `cardroom solve holdem`: the best five of five to seven cards.

use serde_json::json;

use crate::cards::{CardSet, write_cards};
use crate::cli::failure::Failure;
use crate::cli::output::print_lines;
use crate::poker::{Strength, best_five, laid_out};
use crate::text::poker::hand_name;
use crate::text::{Words, say};

pub fn run(cards: CardSet, as_json: bool, words: Words) -> Result<(), Failure> {
    if !(5..=7).contains(&cards.len()) {
        return Err(Failure::Usage(say!(words, "poker-solve-count", got = cards.len())));
    }
    let strength = Strength::of(cards);
    let five = laid_out(best_five(cards));
    let name = hand_name(strength, words);
    Ok(print_lines([match as_json {
        true => json!({ "cards": write_cards(five), "kind": strength.kind().key(), "name": name })
            .to_string(),
        false => say!(words, "poker-best-five", name, cards = words.cards(five)),
    }])?)
}
