//! `cardroom solve`: the best that can be made of a hand.

mod doudizhu;
mod gin;
mod holdem;
mod thirteen;

use super::context::Context;
use super::failure::Failure;
use super::output::warn_of;
use super::rules::RuleArguments;
use crate::cards::{CardSet, read_cards};
use crate::games::Game;
use crate::games::doudizhu::Doudizhu;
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
    Doudizhu,
    Holdem,
}

impl Arguments {
    fn rules<G: Game>(&self, context: &Context) -> Result<G::Rules, Failure> {
        warn_of(&context.faults, context.words);
        self.rules.apply::<G>(context.settings.rules::<G>(), context.words)
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let words = context.words;
    let as_json = arguments.json;
    let typed = arguments.cards.join(" ");
    let split = arguments.split.as_ref().map(|parts| parts.join(" "));
    let suited = || {
        read_cards(&typed)
            .map(CardSet::from_iter)
            .map_err(|fault| Failure::Usage(fault.explain(words)))
    };
    match arguments.game {
        Solver::Thirteen => thirteen::run(
            suited()?,
            arguments.rules::<Thirteen>(context)?,
            split.as_deref(),
            as_json,
            words,
        ),
        _ if split.is_some() => Err(Failure::Usage(say!(words, "usage-only-thirteen"))),
        // No rule changes the best melds, but a wrong one is still named.
        Solver::Gin => {
            arguments.rules::<Gin>(context).and_then(|_| gin::run(suited()?, as_json, words))
        }
        Solver::Holdem if arguments.rules.is_given() => {
            Err(Failure::Usage(say!(words, "poker-no-rules")))
        }
        Solver::Holdem => holdem::run(suited()?, as_json, words),
        Solver::Doudizhu => {
            doudizhu::run(&typed, &arguments.rules::<Doudizhu>(context)?, as_json, words)
        }
    }
}
