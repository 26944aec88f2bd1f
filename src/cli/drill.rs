//! `cardroom drill`: puzzles on one concept of a game, or on all.

use super::context::Context;
use super::failure::Failure;
use super::output::{print_lines, warn_of};
use super::values::a_game;
use super::{plain, screens};
use crate::coach::{ConceptId, Puzzle};
use crate::games::GameId;
use crate::review::Syllabus;
use crate::text::{coach, explanation, say};
use crate::tui::Start;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, value_parser = a_game())]
    game: GameId,
    concept: Option<String>,
    #[arg(long, conflicts_with = "concept")]
    list: bool,
    #[arg(long)]
    plain: bool,
}

pub fn run(arguments: &Arguments, context: Context) -> Result<(), Failure> {
    let game = arguments.game;
    let words = context.words;
    let concepts = Puzzle::concepts(game);
    if arguments.list {
        let (statistics, faults) = context.home.statistics();
        warn_of(&faults, words);
        return Ok(print_lines(concepts.into_iter().map(|concept| {
            let step = coach::step(statistics.ladders.of(concept), words);
            let reason = words.list([explanation::name(concept, words), step]);
            say!(words, "advice-line", choice = concept.key(), reason)
        }))?);
    }
    let named = |typed: &str| {
        let key = typed.to_lowercase().replace('-', "_");
        ConceptId::from_key(game, &key).ok_or_else(|| {
            let values = Vec::from_iter(concepts.iter().map(|it| it.key())).join(", ");
            Failure::Usage(say!(
                words,
                "drill-unknown",
                game = words.game(game),
                concept = typed,
                values
            ))
        })
    };
    let concept = arguments.concept.as_deref().map(named).transpose()?;
    let syllabus = concept.map_or(Syllabus::Game(game), Syllabus::Concept);
    if arguments.plain && !syllabus.has_puzzles() {
        plain::practice::mistakes(Some(syllabus), &context)
    } else if arguments.plain {
        plain::practice::puzzles(syllabus, &context)
    } else {
        screens::open(context, Start::Drill(syllabus), None)
    }
}
