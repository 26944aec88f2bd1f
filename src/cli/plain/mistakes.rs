//! The practice of mistakes in lines of text.

use std::io;
use std::ops::ControlFlow;
use std::time::Instant;

use super::seat::{LineSeat, front_end};
use super::typed::{Keyword, prompt, told_advice};
use super::{begin, read_line, settle};
use crate::bots::Stop;
use crate::cards::tidy;
use crate::cli::context::Context;
use crate::cli::failure::Failure;
use crate::cli::output::{print_lines, warn_of};
use crate::games::{GameId, with_game};
use crate::review::{Attempt, Graded, Grader, Mistakes, PastMistake, Replay};
use crate::table::{Command, News, open_practice};
use crate::text::{Cast, Explain, Narrator, Words, coach, say, table};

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
        let flow = with_game!(exercise.source.record.game, G => set::<G>(&exercise, &mut mistakes, context, words))?;
        settle(home, words);
        if flow.is_break() {
            return Ok(print_lines([say!(words, "plain-goodbye")])?);
        }
    }
}

/// One exercise, until it is solved.
fn set<G: Narrator>(
    exercise: &PastMistake,
    mistakes: &mut Mistakes,
    context: &Context,
    words: Words,
) -> io::Result<ControlFlow<()>> {
    let Ok(replay) = Replay::<G>::open(exercise.source.clone()) else {
        return Ok(ControlFlow::Break(()));
    };
    let (front_end, woken) = front_end(&context.settings.general());
    let mut seat =
        LineSeat::new(open_practice(&replay, exercise.slip.at, front_end, Instant::now()), woken);
    let cast = Cast::of_replay(&replay, words);
    let view = seat.seen().view.clone();
    let details = words.list(coach::exercise(exercise, mistakes.left(), words));
    let heading = say!(words, "mistakes-plain", game = words.game(G::ID), details);
    print_lines([&heading])?;
    print_lines(G::table(&view, &cast).into_iter().chain(prompt::<G>(&view, &cast)))?;

    let mut is_first = true;
    let mut advice = None;
    loop {
        let Some(line) = read_line(words)? else { return Ok(ControlFlow::Break(())) };
        match (Keyword::read::<G>(&line, &view), G::read(&line, &view), advice) {
            (Some(Keyword::Quit), ..) => return Ok(ControlFlow::Break(())),
            (Some(Keyword::Advice), ..) => seat.send(Command::Advice),
            (Some(Keyword::Table), ..) => print_lines(G::table(&view, &cast))?,
            (None, Ok(made), _) => seat.send(Command::Try(made)),
            (None, Err(fault), _) if !tidy(&line).is_empty() => {
                print_lines([fault.explain(words), G::typing_hint(&view, words)])?
            }
            (None, _, Some(made)) => seat.send(Command::Try(made)),
            (None | Some(Keyword::Hand), ..) => print_lines(prompt::<G>(&view, &cast))?,
            (Some(_), ..) => print_lines([&heading])?,
        }

        while let Some(news) = seat.next_news() {
            match news {
                News::Advice(analysis) => {
                    advice = Some(analysis.best().choice);
                    print_lines([told_advice(&analysis, &view, &cast)])?;
                }
                News::Refused(refusal) => print_lines([table::refusal::<G>(&refusal, words)])?,
                News::Judged(judgement) => {
                    let attempt = Attempt::of(&judgement, seat.seen().is_assisted);
                    let is_solved = attempt.is_good;
                    if std::mem::take(&mut is_first) {
                        mistakes.note(exercise, attempt);
                    }
                    let [cost, answer] = coach::verdict(&judgement, &view, &cast);
                    let told = [coach::grade(judgement.mark.grade, words), cost];
                    print_lines([
                        words.sentences(told.map(|text| say!(words, "coach-sentence", text)))
                    ])?;
                    if is_solved {
                        print_lines([answer, say!(words, "mistakes-plain-next")])?;
                        let goes_on = read_line(words)?.is_some_and(|it| {
                            Keyword::read::<G>(&it, &view) != Some(Keyword::Quit)
                        });
                        return Ok(if goes_on {
                            ControlFlow::Continue(())
                        } else {
                            ControlFlow::Break(())
                        });
                    }
                    print_lines([say!(words, "mistakes-plain-again")])?;
                }
                _ => {}
            }
        }
    }
}
