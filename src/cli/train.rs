//! `cardroom train`: the Thirteen Water trainer, the pre-flop drill, or the player's own mistakes.

use super::context::Context;
use super::failure::Failure;
use super::rules::RuleArguments;
use super::values::{a_game, one_of};
use super::{plain, screens};
use crate::cards::{CardSet, read_exactly};
use crate::games::GameId;
use crate::games::thirteen::{HAND, Thirteen};
use crate::review::Syllabus;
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
    #[arg(long, value_name = "GAME", ignore_case = true, value_parser = a_game(), conflicts_with_all = ["seed", "hand", "drill", "preset", "rule"])]
    mistakes: Option<Option<GameId>>,
    #[arg(long, conflicts_with_all = ["hand", "drill", "mistakes", "preset", "rule"])]
    preflop: bool,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long)]
    plain: bool,
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    match arguments.mistakes {
        Some(game) if arguments.plain => {
            return plain::practice::mistakes(game.map(Syllabus::Game), &context);
        }
        Some(game) => return screens::open(context, Start::Mistakes(game), None),
        None if arguments.preflop && arguments.plain => {
            return plain::practice::spots(arguments.seed, &context);
        }
        None if arguments.preflop => {
            return screens::open(context, Start::PreflopDrill(arguments.seed), None);
        }
        None => {}
    }
    let cards = arguments.hand.as_ref().map(|typed| read_exactly(&typed.join(" "), HAND));
    let cards = cards.transpose().map_err(|fault| Failure::Usage(fault.explain(context.words)))?;
    let rules =
        arguments.rules.apply::<Thirteen>(context.settings.rules::<Thirteen>(), context.words)?;
    let brief = Brief {
        rules: arguments.rules.is_given().then_some(rules),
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
