//! The practice of mistakes in lines of text.

use std::io;
use std::ops::ControlFlow;

use super::table::{Command, told_advice};
use super::{begin, read_line, settle};
use crate::bots::Stop;
use crate::cards::tidy;
use crate::cli::{Context, Failure, print_lines, warn_of};
use crate::coach::{advise, judge};
use crate::games::{GameId, with_game};
use crate::review::{Attempt, Exercise, Graded, Grader, Mistakes, Replay};
use crate::text::{Cast, Explain, Narrator, Words, coach, say};

pub fn run(game: Option<GameId>, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let home = &context.home;
    let (mut mistakes, faults) = Mistakes::open(game, home);
    warn_of(&faults, words);
    let mut backlog = Grader::backlog(&mistakes.statistics, game, home);
    loop {
        let Some(exercise) = mistakes.next() else {
            let Some(source) = backlog.next() else {
                return Ok(print_lines([say!(words, "mistakes-none")])?);
            };
            Graded::of(source, home, &Stop::default())
                .into_iter()
                .for_each(|it| it.add_to(&mut mistakes.statistics));
            continue;
        };
        let flow = with_game!(exercise.source.record.game, G => set::<G>(&exercise, &mut mistakes, words))?;
        settle(home, words);
        if flow.is_break() {
            return Ok(print_lines([say!(words, "plain-goodbye")])?);
        }
    }
}

/// One exercise, until it is solved.
fn set<G: Narrator>(
    exercise: &Exercise,
    mistakes: &mut Mistakes,
    words: Words,
) -> io::Result<ControlFlow<()>> {
    let Ok(replay) = Replay::<G>::open(exercise.source.clone()) else {
        return Ok(ControlFlow::Break(()));
    };
    let (round, cast) = (replay.resume(exercise.slip.at), Cast::of_replay(&replay, words));
    let (view, details) =
        (round.view(), words.list(coach::exercise(exercise, mistakes.left(), words)));
    let prompt = || {
        [
            G::hand(&view, words),
            words.sentences([G::prompt(&view, &cast), G::typing_hint(&view, words)]),
        ]
    };
    let heading = say!(words, "mistakes-plain", game = words.game(G::ID), details);
    print_lines([&heading])?;
    print_lines(G::table(&view, &cast).into_iter().chain(prompt()))?;

    let (mut is_first, mut advice) = (true, None);
    loop {
        let Some(line) = read_line(words)? else { return Ok(ControlFlow::Break(())) };
        let made = match (Command::read::<G>(&line, &view), G::read(&line, &view), advice) {
            (Some(Command::Quit), ..) => return Ok(ControlFlow::Break(())),
            (None, Ok(made), _) => made,
            (None, _, Some(made)) if tidy(&line).is_empty() => made,
            (command, read, _) => {
                print_lines(match (command, read) {
                    (Some(Command::Advice), _) => {
                        let analysis = advise::<G>(&view, Stop::default());
                        advice = Some(analysis.best().choice);
                        vec![told_advice(&analysis, &view, &cast)]
                    }
                    (Some(Command::Table), _) => G::table(&view, &cast),
                    (None, Err(fault)) if !tidy(&line).is_empty() => {
                        vec![fault.explain(words), G::typing_hint(&view, words)]
                    }
                    (None | Some(Command::Hand), _) => prompt().into(),
                    _ => vec![heading.clone()],
                })?;
                continue;
            }
        };
        if let Err(fault) = round.check(made) {
            print_lines([G::refusal(&fault, words)])?;
            continue;
        }
        let judgement = judge(&round.decision(made), Stop::default());
        let (attempt, [cost, answer]) =
            (Attempt::of(&judgement, advice.is_some()), coach::verdict(&judgement, &view, &cast));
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
            let goes_on = read_line(words)?
                .is_some_and(|it| Command::read::<G>(&it, &view) != Some(Command::Quit));
            return Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) });
        }
    }
}
