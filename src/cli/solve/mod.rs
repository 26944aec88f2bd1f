//! `cardroom solve`: the best that can be made of a hand.

mod gin;
mod thirteen;

use super::rules::RuleArguments;
use super::{Context, Failure, warn_of};
use crate::cards::{CardSet, read_cards};
use crate::games::gin::Gin;
use crate::games::thirteen::Thirteen;
use crate::text::{Explain, say};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    game: Solver,
    #[arg(required = true)]
    cards: Vec<String>,
    #[arg(long, value_name = "MOVE", num_args = 1..)]
    split: Option<Vec<String>>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Solver {
    Gin,
    Thirteen,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (words, split) = (context.words, arguments.split.as_ref().map(|parts| parts.join(" ")));
    let hand = read_cards(&arguments.cards.join(" ")).map(CardSet::from_iter);
    let hand = hand.map_err(|fault| Failure::Usage(fault.explain(words)))?;
    match arguments.game {
        Solver::Gin if split.is_some() => Err(Failure::Usage(say!(words, "usage-only-thirteen"))),
        Solver::Gin => {
            // No rule changes the best melds, but a wrong one is still named.
            arguments.rules.apply::<Gin>(Default::default(), words)?;
            gin::run(hand, arguments.json, words)
        }
        Solver::Thirteen => {
            warn_of(&context.faults, words);
            let rules =
                arguments.rules.apply::<Thirteen>(context.settings.rules::<Thirteen>(), words)?;
            thirteen::run(hand, rules, split.as_deref(), arguments.json, words)
        }
    }
}
