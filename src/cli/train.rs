//! `cardroom train`: the Thirteen Water trainer.

use super::arguments::one_of;
use super::{Context, Failure, plain, screens};
use crate::cards::{CardSet, read_exactly};
use crate::games::thirteen::HAND;
use crate::text::Explain;
use crate::trainer::{Brief, Drill};
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    hand: Option<Vec<String>>,
    #[arg(long, ignore_case = true, value_parser = one_of(Drill::all().map(Drill::key), Drill::from_key))]
    drill: Option<Drill>,
    #[arg(long)]
    plain: bool,
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    let cards = arguments.hand.as_ref().map(|typed| read_exactly(&typed.join(" "), HAND));
    let cards = cards.transpose().map_err(|fault| Failure::Usage(fault.explain(context.words)))?;
    let brief = Brief {
        seed: arguments.seed,
        drill: arguments.drill.unwrap_or_default(),
        hand: cards.map(CardSet::from_iter),
    };
    if arguments.plain {
        plain::trainer::run(brief, &context)
    } else {
        screens::open(context, Start::Trainer(brief), None)
    }
}
