//! The practice of mistakes and the drills, in lines of text.

use std::io;
use std::ops::ControlFlow;
use std::time::Instant;

use super::seat::{LineSeat, front_end};
use super::typed::{Keyword, prompt, told_advice, told_working};
use super::{begin, read_line, settle};
use crate::bots::Stop;
use crate::cards::tidy;
use crate::cli::context::Context;
use crate::cli::failure::Failure;
use crate::cli::output::{print_lines, warn_of};
use crate::coach::Judgement;
use crate::games::holdem::Holdem;
use crate::games::with_game;
use crate::review::{
    Attempt, Graded, Grader, Mistakes, PreflopDrill, PuzzleDrill, Replay, ReviewSource, Syllabus,
};
use crate::table::{Command, News, open_practice};
use crate::text::{Cast, Explain, Narrator, Words, chart, coach, explanation, say, table, working};

pub fn mistakes(syllabus: Option<Syllabus>, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let home = &context.home;
    let (mut mistakes, faults) = Mistakes::open(syllabus, home);
    warn_of(&faults, words);
    let mut backlog = Grader::backlog(&mistakes.statistics, mistakes.game, home);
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
        let details = coach::exercise(&exercise, mistakes.left(), words);
        let (source, at) = (exercise.source.clone(), exercise.at);
        let note = |attempt| mistakes.note(&exercise, attempt);
        let flow = with_game!(source.record.game, G => set::<G>((source, at), details, note, context, words))?;
        settle(home, words);
        if flow.is_break() {
            return Ok(print_lines([say!(words, "plain-goodbye")])?);
        }
    }
}

pub fn spots(seed: Option<u64>, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let (mut drill, faults) =
        PreflopDrill::open(&context.settings.rules::<Holdem>(), seed, &context.home);
    warn_of(&faults, words);
    loop {
        let spot = drill.next_spot();
        let details = coach::spot(&drill, words);
        let flow = set::<Holdem>(spot, details, |attempt| drill.note(attempt), context, words)?;
        settle(&context.home, words);
        if flow.is_break() {
            return Ok(print_lines([say!(words, "plain-goodbye")])?);
        }
    }
}

pub fn puzzles(syllabus: Syllabus, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let (mut drill, faults) = PuzzleDrill::open(syllabus, &context.home);
    warn_of(&faults, words);
    while let Some(puzzle) = drill.next_puzzle() {
        let details = coach::puzzle(&drill, words);
        let note = |attempt| drill.note(attempt);
        let flow =
            with_game!(syllabus.game(), G => set::<G>(puzzle, details, note, context, words))?;
        settle(&context.home, words);
        if flow.is_break() {
            break;
        }
    }
    Ok(print_lines([say!(words, "plain-goodbye")])?)
}

/// The move with this index in a deal, until it is solved. `note` hears of the first answer.
fn set<G: Narrator>(
    (source, at): (ReviewSource, usize),
    details: Vec<String>,
    note: impl FnOnce(Attempt),
    context: &Context,
    words: Words,
) -> io::Result<ControlFlow<()>> {
    let Ok(replay) = Replay::<G>::open(source) else {
        return Ok(ControlFlow::Break(()));
    };
    let (front_end, woken) = front_end(&context.settings.general());
    let mut seat = LineSeat::new(open_practice(&replay, at, front_end, Instant::now()), woken);
    let cast = Cast::of_replay(&replay, words);
    let view = seat.seen().view.clone();
    let details = words.list(details);
    let heading = say!(words, "mistakes-plain", game = words.game(G::ID), details);
    print_lines([&heading])?;
    print_lines(position::<G>(&view, &cast).into_iter().chain(prompt::<G>(&view, &cast)))?;

    let mut note = Some(note);
    let mut advice = None;
    let mut concept = None;
    loop {
        let Some(line) = read_line(words)? else { return Ok(ControlFlow::Break(())) };
        match (Keyword::read::<G>(&line, &view), G::read(&line, &view), advice) {
            (Some(Keyword::Quit), ..) => return Ok(ControlFlow::Break(())),
            (Some(Keyword::Advice), ..) => seat.send(Command::Advice),
            (Some(Keyword::Chart), ..) => seat.send(Command::Chart),
            (Some(Keyword::Working), ..) => seat.send(Command::Working),
            (Some(Keyword::Lesson), ..) => {
                print_lines([explanation::told_lesson::<G>(concept, words)])?
            }
            (Some(Keyword::Table), ..) => print_lines(position::<G>(&view, &cast))?,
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
                News::Advice(given) => {
                    advice = Some(given.best().choice);
                    concept = given.tempting().and_then(|it| it.concept());
                    print_lines([told_advice(&given, &view, &cast)])?;
                }
                News::Chart => print_lines(chart::told::<G>(&view, &cast))?,
                News::Working => print_lines(told_working::<G>(&view, &cast))?,
                News::Refused(refusal) => print_lines([table::refusal::<G>(&refusal, words)])?,
                News::Judged(judgement) => {
                    let attempt = Attempt::of(&judgement, seat.seen().is_assisted);
                    let is_solved = attempt.is_good;
                    if let Some(note) = note.take() {
                        note(attempt);
                    }
                    let [cost, answer] = coach::verdict(&judgement, &view, &cast);
                    let told = [coach::grade(judgement.mark.grade, words), cost];
                    print_lines([
                        words.sentences(told.map(|text| say!(words, "coach-sentence", text)))
                    ])?;
                    if is_solved {
                        print_lines([answer, say!(words, "mistakes-plain-next")])?;
                        return go_on(&judgement, &view, &cast);
                    }
                    concept = judgement.made().concept();
                    print_lines(coach::objection(&judgement, &view, words).1)?;
                    print_lines([say!(words, "mistakes-plain-again")])?;
                }
                _ => {}
            }
        }
    }
}

/// The table, with all that one who has not sat through the deal needs.
fn position<G: Narrator>(view: &G::View, cast: &Cast) -> Vec<String> {
    let score = G::match_score(view, cast).map(|totals| say!(cast.words, "plain-score", totals));
    score.into_iter().chain(G::table(view, cast)).chain(G::recap(view, cast.words)).collect()
}

/// Once an exercise is solved, the coach's working is free.
fn go_on<G: Narrator>(
    judgement: &Judgement<G>,
    view: &G::View,
    cast: &Cast,
) -> io::Result<ControlFlow<()>> {
    while let Some(line) = read_line(cast.words)? {
        match Keyword::read::<G>(&line, view) {
            Some(Keyword::Chart) => print_lines(chart::told::<G>(view, cast))?,
            Some(Keyword::Working) => print_lines(working::told(&judgement.advice, view, cast))?,
            Some(Keyword::Lesson) => {
                let concept = judgement.compared().and_then(|it| it.concept());
                print_lines([explanation::told_lesson::<G>(concept, cast.words)])?
            }
            Some(Keyword::Quit) => break,
            _ => return Ok(ControlFlow::Continue(())),
        }
    }
    Ok(ControlFlow::Break(()))
}
