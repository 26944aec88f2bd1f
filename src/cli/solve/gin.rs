//! `cardroom solve gin`: the best melds of a hand.

use serde_json::json;

use crate::cards::{CardSet, write_cards};
use crate::cli::failure::Failure;
use crate::cli::output::print_lines;
use crate::games::gin::HAND;
use crate::games::gin::melds::{Spread, deadwood, in_order};
use crate::text::{Words, say};

/// Of eleven cards that are not all melded, the best discard goes first.
pub fn run(hand: CardSet, as_json: bool, words: Words) -> Result<(), Failure> {
    if !(HAND..=HAND + 1).contains(&hand.len()) {
        return Err(Failure::Usage(say!(words, "gin-solve-count", got = hand.len())));
    }
    let must_discard = hand.len() > HAND && deadwood(hand) > 0;
    let discard =
        hand.iter().min_by_key(|&card| deadwood(hand.without(card))).filter(|_| must_discard);
    let spread = Spread::best(hand - discard.into());
    if as_json {
        return Ok(print_lines([json!({
            "melds": spread.melds().iter().map(|meld| write_cards(in_order(meld.cards))).collect::<Vec<_>>(),
            "unmelded": write_cards(in_order(spread.loose)),
            "deadwood": spread.deadwood(),
            "discard": discard.map(|card| card.to_string()),
        })])?);
    }
    let discard = discard.map(|card| say!(words, "gin-solve-discard", card = words.card(card)));
    Ok(print_lines(discard.into_iter().chain(spread.describe(words)))?)
}
