//! A match of any game in lines of text.

use std::io;
use std::ops::ControlFlow;

use super::{agrees, begin, read_line, read_rules, settle, spellings};
use crate::bots::{Analysis, Stop};
use crate::cards::tidy;
use crate::cli::{Context, Failure, print_lines, review, warn_of};
use crate::coach::judge;
use crate::games::options::Options;
use crate::names::choices;
use crate::review::{Replay, ReviewSource};
use crate::store::history::Outcome;
use crate::store::{General, Home};
use crate::table::{Host, MatchRequest, Question, Round, Sitting, Turn};
use crate::text::{Cast, Explain, Narrator, Words, coach, say, table};

choices! {
    pub enum Command {
        #[default] Help = "help", Advice = "advice", Undo = "undo", Hand = "hand", Table = "table",
        Score = "score", Rules = "rules", Review = "review", Resign = "resign", Quit = "quit",
    }
}

impl Command {
    /// Where `a`, `q` and `r` are ranks, they are no short forms.
    pub fn read<G: Narrator>(line: &str, view: &G::View) -> Option<Self> {
        let typed = tidy(line);
        let is_card = typed.len() == 1 && G::read(line, view).is_ok();
        Self::ALL
            .iter()
            .copied()
            .find(|command| !is_card && spellings(command.key()).contains(&typed))
    }
}

pub fn told_advice<G: Narrator>(analysis: &Analysis<G>, view: &G::View, cast: &Cast) -> String {
    let (choice, reason) = (
        G::move_name(analysis.best().choice, view, cast.words),
        coach::why(analysis.best(), analysis.moves().get(1), view, cast),
    );
    match table::mix(analysis, view, cast.words) {
        Some(mix) => say!(cast.words, "plain-advice-mix", choice, reason, mix),
        None => say!(cast.words, "plain-advice", choice, reason),
    }
}

pub fn run<G: Narrator>(match_request: &MatchRequest, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let plan = match_request.plan::<G>(&context.settings);
    let sitting = Sitting::open(&context.home, match_request.opening, plan)
        .map_err(|busy| Failure::Failed(busy.explain(words)))?;
    let mut talk = Talk {
        sitting,
        home: context.home.clone(),
        words,
        general: context.settings.general(),
        advice: None,
    };
    let done = talk.run(match_request, context);
    talk.settle();
    Ok(done?)
}

struct Talk<G: Narrator> {
    sitting: Sitting<G>,
    home: Home,
    words: Words,
    general: General,
    /// The move that an empty line accepts.
    advice: Option<G::Move>,
}

impl<G: Narrator> Talk<G> {
    fn run(&mut self, match_request: &MatchRequest, context: &Context) -> io::Result<()> {
        if let Some(levels) = match_request.other_levels(&self.sitting) {
            let (saved, wished) = (
                table::opposition(&self.sitting.plan().levels, self.words),
                table::opposition(&levels, self.words),
            );
            if self.agrees(say!(self.words, "confirm-level", saved, wished))? {
                self.sitting.restart(match_request.plan(&context.settings));
            }
        }
        self.greet()?;
        self.advance()?;
        while let Some(line) = self.read_line()? {
            if self.obey(&line, context)?.is_break() {
                break;
            }
        }
        print_lines([say!(self.words, "plain-goodbye")])
    }

    fn settle(&mut self) {
        settle(&self.home, self.words);
        warn_of(&self.sitting.troubles(), self.words);
    }

    /// `None` at the end of the input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.settle();
        read_line(self.words)
    }

    fn agrees(&mut self, question: String) -> io::Result<bool> {
        self.settle();
        agrees(question, self.words)
    }

    fn cast(&self) -> Cast {
        Cast::of(&self.sitting, self.words)
    }

    fn greet(&self) -> io::Result<()> {
        let (words, key) =
            (self.words, if self.sitting.was_resumed() { "plain-resumed" } else { "plain-new" });
        let (who, level) = (
            words.list(self.cast().players.into_iter().skip(1)),
            table::opposition(&self.sitting.plan().levels, words),
        );
        print_lines([say!(words, key, game = words.game(G::ID), who, level)])?;
        let is_seen = self.sitting.is_assisted() && !self.sitting.was_resumed();
        print_lines(is_seen.then(|| say!(words, "seen-before")))?;
        self.announce_deal()?;
        match self.sitting.turn() {
            _ if !self.sitting.was_resumed() => self.tell(&self.sitting.events()),
            Turn::DealOver => Ok(()),
            _ => print_lines(G::table(&self.sitting.view(), &self.cast())),
        }
    }

    fn announce_deal(&self) -> io::Result<()> {
        print_lines([self.words.sentences([
            say!(self.words, "plain-deal", deal = self.sitting.deal_number()),
            self.score(),
        ])])
    }

    fn score(&self) -> String {
        say!(
            self.words,
            "plain-score",
            totals = self.words.list(table::totals(&self.sitting, &self.cast()))
        )
    }

    /// Plays until the person has something to decide, and says what.
    fn advance(&mut self) -> io::Result<()> {
        self.advice = None;
        loop {
            let bot = self
                .sitting
                .question()
                .map(|question| question.answer(Stop::default()).best().choice);
            let Some(made) = bot
                .or_else(|| self.sitting.forced_move().filter(|_| self.general.play_forced_moves))
            else {
                return self.prompt();
            };
            let events =
                self.sitting.change_round(|round| round.play(made)).expect("bots make legal moves");
            self.tell(&events)?;
        }
    }

    fn tell(&self, events: &[G::Event]) -> io::Result<()> {
        let cast = self.cast();
        print_lines(events.iter().map(|event| G::event(event, &cast)))
    }

    fn prompt(&self) -> io::Result<()> {
        let (words, view, cast) = (self.words, self.sitting.view(), self.cast());
        if self.sitting.turn() == Turn::Person {
            return print_lines([
                G::hand(&view, words),
                words.sentences([G::prompt(&view, &cast), G::typing_hint(&view, words)]),
            ]);
        }
        print_lines(
            G::result(&view, &cast)
                .into_iter()
                .chain(G::bonuses(&self.sitting, &cast))
                .chain([self.score()]),
        )?;
        match table::outcome(&self.sitting, &cast) {
            Some(outcome) => print_lines([outcome, say!(words, "plain-next-match")]),
            None => print_lines([say!(words, "plain-next-deal")]),
        }
    }

    fn obey(&mut self, line: &str, context: &Context) -> io::Result<ControlFlow<()>> {
        let (words, view, cast) = (self.words, self.sitting.view(), self.cast());
        match Command::read::<G>(line, &view) {
            Some(Command::Quit) => return Ok(ControlFlow::Break(())),
            Some(Command::Help) => print_lines([say!(words, "plain-help")])?,
            Some(Command::Advice) => self.advise()?,
            Some(Command::Undo) => self.undo()?,
            Some(Command::Hand) => print_lines([G::hand(&view, words)])?,
            Some(Command::Table) => {
                let unseen = G::unseen(&view, words).filter(|_| self.general.card_counter);
                print_lines(G::table(&view, &cast).into_iter().chain(unseen))?
            }
            Some(Command::Score) => print_lines([self.score()])?,
            Some(Command::Rules) => read_rules(G::ID, &self.sitting.plan().rules.changes(), words)?,
            Some(Command::Review) => self.review(context)?,
            Some(Command::Resign) => self.resign()?,
            None if tidy(line).is_empty() => self.go_on()?,
            _ if self.sitting.turn() != Turn::Person => {
                print_lines([say!(words, "refused-deal-over")])?
            }
            None => match G::read(line, &view) {
                Ok(made) => self.play(made)?,
                Err(fault) => print_lines([fault.explain(words), G::typing_hint(&view, words)])?,
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn go_on(&mut self) -> io::Result<()> {
        match (self.sitting.turn(), self.advice) {
            (Turn::Person, Some(made)) => return self.play(made),
            (Turn::DealOver, _) if self.sitting.outcome().is_some() => {
                self.sitting.restart(self.sitting.rematch());
                self.greet()?;
            }
            (Turn::DealOver, _) => {
                self.sitting.change(|table| table.next_deal());
                self.announce_deal()?;
                self.tell(&self.sitting.events())?;
            }
            _ => {}
        }
        self.advance()
    }

    fn play(&mut self, made: G::Move) -> io::Result<()> {
        if let Some(warning) = G::warning(made, &self.sitting.view(), self.words)
            && self.advice != Some(made)
            && !self.agrees(warning)?
        {
            return self.prompt();
        }
        if !self.passes_tutor(made)? {
            return Ok(());
        }
        match self.sitting.change_round(|round| round.play(made)) {
            Ok(events) => self.tell(&events).and_then(|()| self.advance()),
            Err(fault) => print_lines([G::refusal(&fault, self.words)]),
        }
    }

    /// Whether the move is to be made. If not, the player has been told what comes next.
    fn passes_tutor(&mut self, made: G::Move) -> io::Result<bool> {
        let (words, view, round) = (self.words, self.sitting.view(), self.sitting.round());
        if !self.general.tutor || self.advice == Some(made) || !round.is_a_choice(made) {
            return Ok(true);
        }
        let judgement = judge(&round.decision(made), Stop::default());
        if !judgement.mark.grade.is_mistake() {
            return Ok(true);
        }
        let lines = [
            Some(coach::objection(&judgement, &view, words)),
            self.assisted_note(),
            Some(say!(words, "tutor-plain")),
        ];
        self.sitting.change_round(Round::mark_assisted);
        print_lines(lines.into_iter().flatten())?;
        let answer = self.read_line()?.unwrap_or_default();
        match Command::read::<G>(&answer, &view) {
            _ if spellings("yes").contains(&tidy(&answer)) => return Ok(true),
            Some(Command::Advice) => self.advise()?,
            _ => self.prompt()?,
        }
        Ok(false)
    }

    fn review(&self, context: &Context) -> io::Result<()> {
        match self
            .sitting
            .deal_line()
            .and_then(ReviewSource::of_line)
            .and_then(|it| Replay::<G>::open(it).ok())
        {
            Some(replay) => print_lines(review::as_text(
                &replay,
                &Cast::of_replay(&replay, self.words),
                context,
            )),
            None => print_lines([say!(self.words, "plain-no-review")]),
        }
    }

    fn advise(&mut self) -> io::Result<()> {
        let words = self.words;
        if self.sitting.turn() != Turn::Person {
            return print_lines([say!(words, "plain-no-advice")]);
        }
        let analysis = Question::<G>::Advice { view: self.sitting.view() }.answer(Stop::default());
        let (best, note) = (analysis.best(), self.assisted_note());
        self.sitting.change_round(Round::mark_assisted);
        self.advice = Some(best.choice);
        let advice = told_advice(&analysis, &self.sitting.view(), &self.cast());
        print_lines([advice].into_iter().chain(note))
    }

    fn undo(&mut self) -> io::Result<()> {
        let (note, skip_forced) = (self.assisted_note(), self.general.play_forced_moves);
        match self.sitting.change_round(|round| round.undo(skip_forced)) {
            Some(undone) => {
                print_lines(
                    [say!(
                        self.words,
                        "undone",
                        choice = G::move_name(undone, &self.sitting.view(), self.words)
                    )]
                    .into_iter()
                    .chain(note),
                )?;
                self.advance()
            }
            None => print_lines([say!(self.words, "nothing-to-undo")]),
        }
    }

    fn assisted_note(&self) -> Option<String> {
        (!self.sitting.is_assisted()).then(|| say!(self.words, "now-assisted"))
    }

    fn resign(&mut self) -> io::Result<()> {
        if self.sitting.outcome().is_none()
            && self.agrees(table::resignation(&self.sitting, self.words))?
        {
            self.sitting.change(|table| table.leave_as(Outcome::Resigned));
        }
        self.advance()
    }
}
