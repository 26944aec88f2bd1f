//! The practice of mistakes in lines of text.

use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::read_line;
use super::table::Command;
use crate::cards::tidy;
use crate::cli::review::verdict;
use crate::cli::{Context, Failure, print_lines, warn_of};
use crate::coach::{Decision, advise, judge};
use crate::games::{GameId, Stop, with_game};
use crate::review::{Attempt, Exercise, Graded, Grader, Mistakes, Study};
use crate::text::{Cast, Explain, Narrator, Words, coach, say};

pub fn run(game: Option<GameId>, context: &Context) -> Result<(), Failure> {
    let (words, home) = (context.words.spoken(), &context.home);
    let (mut mistakes, faults) = Mistakes::open(game, home, Arc::new(|| ()));
    warn_of(&context.faults, words);
    warn_of(&faults, words);
    let mut backlog = Grader::backlog(&mistakes.statistics, game, home);
    loop {
        let Some(exercise) = mistakes.next() else {
            let Some(case) = backlog.next() else {
                return Ok(print_lines([say!(words, "mistakes-none")])?);
            };
            Graded::of(case, home, &Stop::default())
                .into_iter()
                .for_each(|it| it.add_to(&mut mistakes.statistics));
            continue;
        };
        let flow =
            with_game!(exercise.case.record.game, G => set::<G>(&exercise, &mut mistakes, words))?;
        mistakes.journal.flush();
        warn_of(&Vec::from_iter(mistakes.journal.faults()), words);
        if flow.is_break() {
            return Ok(print_lines([say!(words, "plain-goodbye")])?);
        }
    }
}

/// One exercise, until it is solved or its answer is asked for.
fn set<G: Narrator>(
    exercise: &Exercise,
    mistakes: &mut Mistakes,
    words: Words,
) -> io::Result<ControlFlow<()>> {
    let Ok(study) = Study::<G>::open(exercise.case.clone()) else {
        return Ok(ControlFlow::Break(()));
    };
    let (round, cast, at) =
        (study.resume(exercise.slip.at), Cast::of_study(&study, words), exercise.slip.at);
    let (view, details) =
        (round.view(), words.list(coach::exercise(exercise, mistakes.left(), words)));
    let prompt = || {
        [
            G::hand(&view, words),
            words.sentences([G::prompt(&view, &cast), G::typing_hint(&view, words)]),
        ]
    };
    print_lines([say!(words, "mistakes-plain", game = words.game(G::ID), details)])?;
    print_lines(G::table(&view, &cast).into_iter().chain(prompt()))?;

    let mut is_first = true;
    loop {
        let Some(line) = read_line()? else { return Ok(ControlFlow::Break(())) };
        let (made, is_assisted) = match (Command::read::<G>(&line, &view), G::read(&line, &view)) {
            (Some(Command::Quit), _) => return Ok(ControlFlow::Break(())),
            (Some(Command::Advice), _) => (advise::<G>(&view, Stop::default()).best().choice, true),
            (None, Ok(made)) => (made, false),
            (command, read) => {
                let refusal = read.err().filter(|_| command.is_none() && !tidy(&line).is_empty());
                let table = if command == Some(Command::Table) {
                    G::table(&view, &cast)
                } else {
                    Vec::new()
                };
                print_lines(
                    refusal.map(|it| it.explain(words)).into_iter().chain(table).chain(prompt()),
                )?;
                continue;
            }
        };
        if let Err(fault) = round.check(made) {
            print_lines([G::refusal(&fault, words)])?;
            continue;
        }
        let judgement = judge(&Decision::<G> { at, view: view.clone(), made }, Stop::default());
        let (attempt, [cost, answer]) =
            (Attempt::of(&judgement, is_assisted), verdict(&judgement, &view, &cast));
        let is_done = attempt.is_good;
        if std::mem::take(&mut is_first) {
            mistakes.note(exercise, attempt);
        }
        let told = [coach::grade(judgement.mark.grade, words), cost]
            .map(|text| say!(words, "coach-sentence", text));
        print_lines([
            words.sentences(told),
            if is_done { answer } else { say!(words, "mistakes-plain-again") },
        ])?;
        if is_done {
            print_lines([say!(words, "mistakes-plain-next")])?;
            let goes_on = read_line()?
                .is_some_and(|it| Command::read::<G>(&it, &view) != Some(Command::Quit));
            return Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) });
        }
    }
}
