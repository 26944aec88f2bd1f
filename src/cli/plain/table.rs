//! A match of any game in lines of text.

use std::io;
use std::ops::ControlFlow;
use std::time::Instant;

use super::console::Console;
use super::seat::{LineSeat, front_end};
use super::typed::{Keyword, prompt, told_advice, told_working};
use super::{begin, settle, spellings, told_rules};
use crate::cards::tidy;
use crate::cli::context::Context;
use crate::cli::failure::Failure;
use crate::cli::output::warn_of;
use crate::cli::{report, review};
use crate::games::options::Options;
use crate::review::Replay;
use crate::store::{General, Home};
use crate::table::{
    Change, Command, MatchRequest, News, Notice, Observation, Scoreboard, ToMove, daily_deals,
    open_match,
};
use crate::text::{Cast, Explain, Narrator, Words, chart, coach, company, explanation, say, table};

pub fn run<G: Narrator>(request: &MatchRequest, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let mut talk = TableTalk::<G>::open(request, context, words)?;
    if let Some(levels) = request.other_levels(talk.scoreboard())
        && talk.agrees(table::change_of_level(talk.scoreboard(), &levels, words))?
    {
        drop(talk);
        talk = TableTalk::open(&request.afresh(), context, words)?;
    }
    let done = talk.run();
    settle(&context.home, words);
    Ok(done?)
}

pub(super) struct TableTalk<G: Narrator> {
    pub seat: LineSeat<G>,
    pub console: Console,
    pub home: Home,
    general: General,
    pub words: Words,
    /// The move that an empty line accepts.
    advice: Option<G::Move>,
    /// Of the last thing that the coach has said about this turn.
    concept: Option<G::Concept>,
}

impl<G: Narrator> TableTalk<G> {
    fn open(request: &MatchRequest, context: &Context, words: Words) -> Result<Self, Failure> {
        let (front_end, woken) = front_end(&context.settings.general());
        let opened =
            open_match(request, &context.settings, &context.home, front_end, Instant::now());
        let (handle, troubles) = opened.map_err(|busy| Failure::Failed(busy.explain(words)))?;
        warn_of(&troubles, words);
        let seat = LineSeat::new(handle, woken);
        Ok(Self::new(
            seat,
            Console::standard(words),
            &context.home,
            context.settings.general(),
            words,
        ))
    }

    pub fn new(
        seat: LineSeat<G>,
        console: Console,
        home: &Home,
        general: General,
        words: Words,
    ) -> Self {
        Self { seat, console, home: home.clone(), general, words, advice: None, concept: None }
    }

    fn run(&mut self) -> io::Result<()> {
        if self.is_day_over() {
            return self.console.print([say!(self.words, "daily-done")]);
        }
        self.introduce(self.scoreboard().is_resumed)?;
        self.listen()?;
        self.prompt()?;

        while !self.is_day_over() {
            let line = self.read_line()?;
            if line.map_or(Ok(ControlFlow::Break(())), |line| self.obey(&line))?.is_break() {
                return self.console.print([say!(self.words, "plain-goodbye")]);
            }
        }
        Ok(())
    }

    /// Who plays, and how the deal stands.
    pub fn introduce(&self, is_under_way: bool) -> io::Result<()> {
        self.greet()?;
        let Observation { view, events, .. } = self.seat.seen();
        match is_under_way {
            false => self.tell(events),
            true if self.seat.seen().is_done() => Ok(()),
            true => self.console.print(G::table(view, &self.cast())),
        }
    }

    /// Nothing follows the daily deals but their result.
    fn is_day_over(&self) -> bool {
        self.scoreboard().day.is_some() && self.scoreboard().end.is_some()
    }

    /// `None` at the end of the input.
    fn read_line(&self) -> io::Result<Option<String>> {
        settle(&self.home, self.words);
        self.console.read_line()
    }

    fn agrees(&self, question: String) -> io::Result<bool> {
        settle(&self.home, self.words);
        self.console.agrees(question)
    }

    pub fn scoreboard(&self) -> &Scoreboard<G> {
        &self.seat.seen().scoreboard
    }

    pub fn cast(&self) -> Cast {
        Cast::of(self.scoreboard(), self.words)
    }

    fn greet(&self) -> io::Result<()> {
        let words = self.words;
        let scoreboard = self.scoreboard();
        let mut others = self.cast().players;
        others.remove(scoreboard.you);
        let key = if scoreboard.is_resumed { "plain-resumed" } else { "plain-new" };
        let level = table::opposition(&scoreboard.levels(), words);
        let game = words.game(G::ID);
        let who = words.list(others);
        self.console.print([match scoreboard.day.map(|day| day.to_string()) {
            Some(day) => say!(words, "daily-plain-new", game, day, deals = daily_deals(G::ID), who),
            None if scoreboard.company.is_some() => {
                say!(words, "friends-plain-greeting", game, who)
            }
            None => say!(words, key, game, who, level),
        }])?;
        let is_seen = self.seat.seen().is_assisted && !scoreboard.is_resumed;
        self.console.print(is_seen.then(|| say!(words, "seen-before")))?;
        self.announce_deal()
    }

    fn announce_deal(&self) -> io::Result<()> {
        let deal = say!(self.words, "plain-deal", deal = self.scoreboard().deal_number);
        self.console.print([self.words.sentences([deal, self.score()])])
    }

    fn score(&self) -> String {
        let totals = self.words.list(table::totals(self.scoreboard(), &self.cast()));
        say!(self.words, "plain-score", totals)
    }

    fn tell(&self, events: &[G::Event]) -> io::Result<()> {
        let cast = self.cast();
        self.console.print(events.iter().map(|event| G::event(event, &cast)))
    }

    pub fn prompt(&self) -> io::Result<()> {
        let words = self.words;
        let cast = self.cast();
        let Observation { view, to_move, scoreboard, .. } = self.seat.seen();
        if let Some(company) = &scoreboard.company {
            let own = &company.people[scoreboard.you];
            let waits = own.is_ready
                || own.has_stand_in && *to_move == ToMove::You
                || matches!(to_move, ToMove::Bot | ToMove::OtherPerson);
            if waits || !company.is_started {
                return self.console.print(company::awaited(company, &cast));
            }
            if scoreboard.end.as_ref().is_some_and(|end| end.goes_on) && scoreboard.is_out() {
                return self.console.print([say!(words, "friends-watching")]);
            }
        }
        if *to_move == ToMove::You {
            let timer = scoreboard.company.as_ref().and_then(|it| it.timer);
            let timer = timer.map(|it| say!(words, "friends-plain-timer", seconds = it.as_secs()));
            let finish = G::can_claim(view).then(|| say!(words, "plain-finish"));
            return self
                .console
                .print(prompt::<G>(view, &cast).into_iter().chain(finish).chain(timer));
        }
        let result = if scoreboard.is_out() { Vec::new() } else { G::result(view, &cast) };
        self.console
            .print(result.into_iter().chain(G::bonuses(scoreboard, &cast)).chain([self.score()]))?;
        match table::outcome(scoreboard, &cast) {
            _ if self.is_day_over() => Ok(()),
            Some(outcome) if scoreboard.company.is_some() => {
                let tally = company::tally(scoreboard, &cast);
                let goes_on = scoreboard.end.as_ref().is_some_and(|end| end.goes_on);
                let next =
                    say!(words, if goes_on { "friends-watching" } else { "friends-rematch" });
                self.console.print([outcome].into_iter().chain(tally).chain([next]))
            }
            Some(outcome) => self.console.print([outcome, say!(words, "plain-next-match")]),
            None => self.console.print([say!(words, "plain-next-deal")]),
        }
    }

    /// Tells all the news until the table waits for the player.
    fn listen(&mut self) -> io::Result<Heard<G>> {
        let words = self.words;
        let mut heard = Heard { has_changed: false, objection: None };
        // It reads better after the help that it is about.
        let mut note = None;
        while let Some(news) = self.seat.next_news() {
            let view = &self.seat.seen().view;
            match news {
                News::Changed(change) => {
                    heard.has_changed = true;
                    self.advice = None;
                    self.concept = None;
                    match change {
                        Change::MatchBegun => self.greet()?,
                        Change::DealBegun => self.announce_deal()?,
                        Change::Undone(undone) => self.console.print([say!(
                            words,
                            "undone",
                            choice = G::move_name(undone, view, words)
                        )])?,
                        Change::Moved | Change::Left => {}
                    }
                }
                News::Shown(events) => self.tell(&events)?,
                News::Refused(refusal) => {
                    self.console.print([table::refusal::<G>(&refusal, words)])?
                }
                News::Advice(advice) => {
                    self.advice = Some(advice.best().choice);
                    self.concept = advice.tempting().and_then(|it| it.concept());
                    self.console.print([told_advice(&advice, view, &self.cast())])?;
                }
                News::Chart => self.console.print(chart::told::<G>(view, &self.cast()))?,
                News::Working => self.console.print(told_working::<G>(view, &self.cast()))?,
                News::Objection(judgement) => {
                    heard.objection = Some(judgement.made().choice);
                    self.concept = judgement.made().concept();
                    let (warning, hint) = coach::objection(&judgement, view, words);
                    self.console.print([warning].into_iter().chain(hint))?;
                }
                News::Assisted => note = Some(say!(words, "now-assisted")),
                News::Review(source) => {
                    if let Ok(replay) = Replay::<G>::open(*source) {
                        self.console.print(review::as_text(
                            &replay,
                            &Cast::of_replay(&replay, words),
                            &self.home,
                        ))?;
                    }
                }
                News::Report(id) => {
                    self.console.print(report::of_match(G::ID, &id, &self.home, words))?
                }
                News::Started => {
                    heard.has_changed = true;
                    self.introduce(self.scoreboard().is_resumed)?
                }
                News::Notice(player, notice) => {
                    heard.has_changed |=
                        player == self.scoreboard().you && notice == Notice::StandInLeft;
                    self.console.print(company::notice(player, notice, &self.cast()))?
                }
                News::Judging(_) | News::Judged(_) => {}
            }
        }
        self.console.print(note)?;
        Ok(heard)
    }

    /// Sends a command, tells what comes of it, and says what is to be done next.
    pub fn command(&mut self, command: Command<G>) -> io::Result<()> {
        self.seat.send(command);
        self.catch_up()
    }

    pub fn catch_up(&mut self) -> io::Result<()> {
        match self.listen()? {
            Heard { objection: Some(made), .. } => self.answer_tutor(made),
            Heard { has_changed: true, .. } => self.prompt(),
            _ => Ok(()),
        }
    }

    fn answer_tutor(&mut self, made: G::Move) -> io::Result<()> {
        self.console.print([say!(self.words, "tutor-plain")])?;
        let answer = self.read_line()?.unwrap_or_default();
        match Keyword::read::<G>(&answer, &self.seat.seen().view) {
            _ if spellings("yes").contains(&tidy(&answer)) => {
                self.command(Command::PlayAnyway(made))
            }
            Some(Keyword::Advice) => self.command(Command::Advice),
            Some(Keyword::Lesson) => self.teach().and_then(|()| self.answer_tutor(made)),
            _ => self.prompt(),
        }
    }

    fn teach(&self) -> io::Result<()> {
        self.console.print([explanation::told_lesson::<G>(self.concept, self.words)])
    }

    pub fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let words = self.words;
        let view = &self.seat.seen().view;
        let is_own_turn = self.seat.seen().to_move == ToMove::You;
        match Keyword::read::<G>(line, view) {
            Some(Keyword::Quit) => return Ok(ControlFlow::Break(())),
            Some(Keyword::Help) => self.console.print([say!(words, "plain-help")])?,
            Some(Keyword::Advice) if is_own_turn => self.command(Command::Advice)?,
            Some(Keyword::Chart) if is_own_turn => self.command(Command::Chart)?,
            Some(Keyword::Working) if is_own_turn => self.command(Command::Working)?,
            Some(Keyword::Lesson) => self.teach()?,
            Some(Keyword::Advice | Keyword::Chart | Keyword::Working) => {
                self.console.print([say!(words, "plain-no-advice")])?
            }
            Some(Keyword::Finish) => self.command(Command::Claim)?,
            Some(Keyword::Undo) => self.command(Command::Undo)?,
            Some(Keyword::Review) => self.command(Command::Review)?,
            Some(Keyword::Report) => self.command(Command::Report)?,
            Some(Keyword::Resign) if self.scoreboard().day.is_some() => {
                self.console.print([say!(words, "daily-no-resigning")])?
            }
            Some(Keyword::Hand) => self.console.print([G::hand(view, words)])?,
            Some(Keyword::Table) => {
                let aid = G::aid(view, &self.general, &self.cast());
                self.console.print(G::table(view, &self.cast()).into_iter().chain(aid))?
            }
            Some(Keyword::Score) => self.console.print([self.score()])?,
            Some(Keyword::Rules) => {
                self.console.print(told_rules(G::ID, &self.scoreboard().rules.changes(), words))?
            }
            Some(Keyword::Resign) => match table::resignation(self.scoreboard(), words) {
                Some(question) if self.agrees(question.clone())? => {
                    self.command(Command::Resign)?
                }
                _ => self.prompt()?,
            },
            None if tidy(line).is_empty() => match self.advice {
                Some(made) => self.command(Command::Play(made))?,
                None if is_own_turn => self.prompt()?,
                None => self.command(Command::NextDeal)?,
            },
            None if !is_own_turn => {
                let is_over = self.seat.seen().is_done();
                self.console.print([say!(
                    words,
                    if is_over { "refused-deal-over" } else { "refused-not-your-turn" }
                )])?
            }
            None => match G::read(line, view) {
                Ok(made) => self.play(made)?,
                Err(fault) => {
                    self.console.print([fault.explain(words), G::typing_hint(view, words)])?
                }
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn play(&mut self, made: G::Move) -> io::Result<()> {
        if let Some(warning) = G::warning(made, &self.seat.seen().view, self.words)
            && self.advice != Some(made)
            && !self.agrees(warning)?
        {
            return self.prompt();
        }
        self.command(Command::Play(made))
    }
}

/// What the news has left to be done.
struct Heard<G: Narrator> {
    has_changed: bool,
    /// The move that the tutor has held back.
    objection: Option<G::Move>,
}
