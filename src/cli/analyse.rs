//! `cardroom analyse`: to the analysis table, or to its line mode.

use super::context::Context;
use super::failure::Failure;
use super::rules::RuleArguments;
use super::values::a_game;
use super::{plain, screens};
use crate::games::options::Options;
use crate::games::{GameId, with_game};
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, value_parser = a_game())]
    game: GameId,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long)]
    plain: bool,
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    with_game!(arguments.game, G => {
        let rules = arguments.rules.apply::<G>(context.settings.rules::<G>(), context.words)?;
        match arguments.plain {
            true => plain::analysis::run::<G>(&rules, &context),
            false => screens::open(context, Start::Analysis(arguments.game, rules.values()), None),
        }
    })
}
