//! The trainer in lines of text.

use std::io;
use std::ops::ControlFlow;

use super::console::Console;
use super::{begin, read_line, settle, spellings, told_rules};
use crate::bots::thirteen::solver::{Appraisal, Solution};
use crate::cards::{read_exactly, tidy};
use crate::cli::context::Context;
use crate::cli::failure::Failure;
use crate::cli::output::{print_lines, warn_of};
use crate::games::GameId;
use crate::games::options::Options;
use crate::games::thirteen::{HAND, Move, Row, Shown, Thirteen, View};
use crate::names::choices;
use crate::poker::laid_out;
use crate::store::Home;
use crate::text::thirteen::{self, rows};
use crate::text::{Explain, Narrator, Words, explanation, say, trainer as text};
use crate::trainer::{Brief, Drill, Trainer, Verdict};

choices! {
    pub enum TrainerKeyword {
        #[default] Help = "help", Advice = "advice", Hand = "hand", Suits = "suits", More = "more",
        Again = "again", Lesson = "lesson", Drill = "drill", New = "new", Score = "score", Rules = "rules", Quit = "quit",
    }
}

impl TrainerKeyword {
    /// With what follows the word, for the two that take something.
    fn read(typed: &str) -> Option<(Self, &str)> {
        Self::ALL.iter().find_map(|&command| {
            let mut rests =
                spellings(command.key()).into_iter().filter_map(|it| typed.strip_prefix(&it));
            let rest =
                rests.find(|rest| rest.is_empty() || matches!(command, Self::Drill | Self::New));
            Some((command, rest?.trim()))
        })
    }
}

pub fn run(brief: Brief, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let rules = context.settings.rules::<Thirteen>();
    let mut trainer = Trainer::open(&context.home, rules, brief);
    warn_of(&trainer.faults(), words);
    let solution = Solution::new(trainer.exercise().view.hand, &trainer.exercise().view.rules);
    let mut talk = TrainerTalk { trainer, words, solution, stage: Stage::Asked };
    Ok(talk.run(&context.home)?)
}

enum Stage {
    Asked,
    /// An empty line plays the best split.
    Advised,
    /// With the last of the ranked splits that has been told.
    Graded(Verdict, usize),
}

struct TrainerTalk {
    trainer: Trainer,
    words: Words,
    solution: Solution,
    stage: Stage,
}

impl TrainerTalk {
    fn view(&self) -> &View {
        &self.trainer.exercise().view
    }

    fn run(&mut self, home: &Home) -> io::Result<()> {
        let scoring = rows::scoring(&self.view().rules, self.words);
        print_lines([say!(self.words, "train-greeting", scoring)])?;
        print_lines(self.trainer.asks_scoring.then(|| say!(self.words, "train-scoring-hint")))?;
        self.ask()?;
        loop {
            settle(home, self.words);
            let Some(line) = read_line(self.words)? else { break };
            if self.obey(&tidy(&line))?.is_break() {
                break;
            }
        }
        print_lines([say!(self.words, "plain-goodbye")])
    }

    fn ask(&mut self) -> io::Result<()> {
        self.stage = Stage::Asked;
        let words = self.words;
        let view = self.view();
        let number = self.trainer.hand_number();
        let kind = text::kind(&self.trainer, words);
        print_lines([
            say!(words, "train-hand", number, kind),
            Thirteen::hand(view, words),
            words.sentences([thirteen::prompt(view, words), Thirteen::typing_hint(view, words)]),
        ])
    }

    fn pose(&mut self, change: impl FnOnce(&mut Trainer)) -> io::Result<()> {
        change(&mut self.trainer);
        self.solution = Solution::new(self.view().hand, &self.view().rules);
        self.ask()
    }

    fn obey(&mut self, typed: &str) -> io::Result<ControlFlow<()>> {
        let words = self.words;
        let view = self.view().clone();
        match TrainerKeyword::read(typed) {
            Some((TrainerKeyword::Quit, _)) => return Ok(ControlFlow::Break(())),
            Some((TrainerKeyword::Help, _)) => print_lines([say!(words, "train-help")])?,
            Some((TrainerKeyword::Advice, _)) => self.advise()?,
            Some((TrainerKeyword::Hand, _)) => print_lines([Thirteen::hand(&view, words)])?,
            Some((TrainerKeyword::Suits, _)) => print_lines(words.by_suit(view.hand))?,
            Some((TrainerKeyword::More, _)) => self.tell_more()?,
            Some((TrainerKeyword::Lesson, _)) => self.teach()?,
            Some((TrainerKeyword::Again, _)) => self.ask()?,
            Some((TrainerKeyword::Drill, which)) => self.drill(which)?,
            Some((TrainerKeyword::New, cards)) => match read_exactly(cards, HAND) {
                Ok(cards) => self.pose(|trainer| trainer.take_hand(cards[..].into()))?,
                Err(fault) => print_lines([fault.explain(words)])?,
            },
            Some((TrainerKeyword::Score, _)) => {
                print_lines(text::page(self.trainer.practice(), words))?
            }
            Some((TrainerKeyword::Rules, _)) => {
                print_lines(told_rules(GameId::Thirteen, &view.rules.changes(), words))?
            }
            None if typed.is_empty() => match self.stage {
                Stage::Asked => self.ask()?,
                Stage::Advised => self.answer(self.solution.best().choice())?,
                Stage::Graded(..) => self.pose(Trainer::next_hand)?,
            },
            None => match Thirteen::read(typed, &view) {
                Ok(made) => self.answer(made)?,
                Err(fault) if matches!(self.stage, Stage::Graded(..)) => {
                    print_lines([fault.explain(words), say!(words, "train-go-on")])?
                }
                Err(fault) => {
                    print_lines([fault.explain(words), Thirteen::typing_hint(&view, words)])?
                }
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn advise(&mut self) -> io::Result<()> {
        let words = self.words;
        if matches!(self.stage, Stage::Graded(..)) {
            return print_lines([say!(words, "plain-no-advice")]);
        }
        let note = self.trainer.mark_assisted().then(|| say!(words, "trainer-assisted"));
        self.stage = Stage::Advised;
        let best = self.solution.best();
        let choice = Thirteen::move_name(best.choice(), self.view(), words);
        let reason = text::advice(&self.solution, words).brief();
        print_lines([say!(words, "plain-advice", choice, reason)].into_iter().chain(note))
    }

    fn answer(&mut self, made: Move) -> io::Result<()> {
        let words = self.words;
        if let Some(warning) = Thirteen::warning(made, self.view(), words)
            && !Console::standard(words).agrees(warning)?
        {
            return self.ask();
        }
        let verdict = match self.trainer.answer(made, &self.solution) {
            Ok(verdict) => verdict,
            Err(fault) => return print_lines([Thirteen::refusal(&fault, words)]),
        };
        let rank = verdict.counterpart(&self.solution);
        self.stage = Stage::Graded(verdict, rank);
        let why = text::why(&verdict, rank, &self.solution, words).brief();
        print_lines([words.sentences([text::headline(&verdict, &self.solution, words), why])])?;
        self.tell(say!(words, "trainer-own"), &verdict.own)?;
        self.tell(text::rank_title(rank, &self.solution, words), &self.solution.ranked()[rank])?;
        print_lines([say!(words, "train-go-on")])
    }

    fn teach(&self) -> io::Result<()> {
        let compared = match &self.stage {
            Stage::Asked => None,
            Stage::Advised => self.solution.ranked().get(1),
            Stage::Graded(verdict, rank) => verdict.compared(*rank, &self.solution),
        };
        let concept = text::concept(compared, &self.solution);
        print_lines([explanation::told_lesson::<Thirteen>(concept, self.words)])
    }

    fn tell_more(&mut self) -> io::Result<()> {
        let words = self.words;
        let Stage::Graded(verdict, told) = self.stage else {
            return print_lines([say!(words, "train-split-first")]);
        };
        let Some(next) = self.solution.ranked().get(told + 1) else {
            return print_lines([say!(words, "train-no-more")]);
        };
        self.stage = Stage::Graded(verdict, told + 1);
        self.tell(text::rank_title(told + 1, &self.solution, words), next)?;
        print_lines([text::why(&verdict, told + 1, &self.solution, words).brief()])
    }

    fn tell(&self, title: String, appraisal: &Appraisal) -> io::Result<()> {
        let words = self.words;
        print_lines([say!(
            words,
            "train-split",
            title,
            expected = text::expected(appraisal.value, words)
        )])?;
        match appraisal.shown {
            Shown::Special(special, _) => print_lines([text::declares(special, words)]),
            Shown::Sound(split) | Shown::Foul(split, _) => print_lines(Row::EACH.map(|row| {
                say!(
                    words,
                    "train-row",
                    place = rows::place(row, words),
                    name = rows::row_phrase(split[row], words),
                    wins = text::wins(appraisal.outlook.wins[row as usize], words),
                    cards = words.cards(laid_out(split[row]))
                )
            })),
        }
    }

    /// A drill is named by its number, its name or its key.
    fn drill(&mut self, which: &str) -> io::Result<()> {
        let words = self.words;
        let numbered = || Drill::all().zip(1usize..);
        let is_named = |&(drill, number): &(Drill, usize)| {
            [number.to_string(), tidy(&text::drill(drill, words)), drill.key().into()]
                .iter()
                .any(|name| name == which)
        };
        if let Some((drill, _)) = numbered().find(is_named) {
            return self.pose(|trainer| trainer.begin_drill(drill));
        }
        let entry = |(drill, number): (Drill, usize)| {
            say!(words, "train-numbered", number, name = text::drill(drill, words))
        };
        print_lines([say!(words, "train-drills", drills = words.list(numbered().map(entry)))])
    }
}
