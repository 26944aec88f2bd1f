//! The host: it owns the deal, and runs turns, bots, the tutor, undo and saving for every front end.
//!
//! It has no thread or clock of its own. Each handle lends it theirs, so the table moves on as long as
//! anybody is watching, and stands still behind a lone player's menu. A shared table has a `clock` too.

mod hospitality;

use std::sync::Arc;
use std::time::Instant;

use super::company::Company;
use super::job::Job;
use super::live_match::LiveMatch;
use super::pacing::Paced;
use super::person::{CoachTask, FrontEnd, Person};
use super::protocol::{Change, Command, News, Observation, Occupant, Refusal, Update};
use super::request::OWNER;
use super::saved_match::SavedMatch;
use super::sharing::Sharing;
use super::stakes::Stakes;
use crate::coach::{Decision, Judgement, advise, judge};
use crate::games::Seat;
use crate::store::history::Outcome;

pub struct Host<G: Paced> {
    stakes: Stakes<G>,
    /// In the order of their players. A person's place here is what a handle knows them by.
    people: Vec<Person<G>>,
    /// The next bot's move.
    bot: Option<Job<(Seat, G::Move)>>,
    saved: Option<SavedMatch>,
    sharing: Option<Sharing>,
}

impl<G: Paced> Host<G> {
    /// Takes a front end for each person, in the order of their players.
    pub fn new(stakes: Stakes<G>, front_ends: Vec<FrontEnd>, now: Instant) -> Self {
        Self::with_sharing(stakes, front_ends, None, now)
    }

    fn with_sharing(
        stakes: Stakes<G>,
        front_ends: Vec<FrontEnd>,
        sharing: Option<Sharing>,
        now: Instant,
    ) -> Self {
        let players =
            stakes.occupants().into_iter().enumerate().filter(|it| it.1 == Occupant::Person);
        let people = players
            .zip(front_ends)
            .map(|((player, _), front_end)| Person::seated(player, front_end, &stakes, now));
        let mut host = Self { people: people.collect(), stakes, bot: None, saved: None, sharing };
        host.ask_bot();
        host
    }

    pub fn keep_in(&mut self, saved: SavedMatch, is_assisted: bool) {
        self.saved = Some(saved);
        self.people[OWNER].is_assisted = is_assisted;
        self.save();
    }

    fn company(&self) -> Option<&Company> {
        self.sharing.as_ref().map(|it| &it.company)
    }

    /// Whether moves are made: not in the lobby, nor once somebody has got up.
    fn is_running(&self) -> bool {
        !self.stakes.is_left() && self.company().is_none_or(|it| it.is_started)
    }

    pub fn people(&self) -> usize {
        self.people.len()
    }

    pub fn observe(&self, who: usize) -> Observation<G> {
        self.people[who].observe(&self.stakes, self.saved.is_some(), self.company())
    }

    pub fn take_update(&mut self, who: usize) -> Option<Update<G>> {
        self.people[who].updates.pop_front()
    }

    pub fn obey(&mut self, who: usize, command: Command<G>, now: Instant) {
        let done = self
            .check_among_friends(who, &command)
            .and_then(|()| self.carry_out(who, command, now));
        if let Err(refusal) = done {
            self.people[who].tell(News::Refused(refusal));
        }
        self.publish(Some(who), now);
    }

    /// Does what time and other threads have made due.
    pub fn advance(&mut self, caller: Option<usize>, now: Instant) {
        for who in 0..self.people.len() {
            self.collect_coaching(who, now);
        }
        self.call_time(now);
        loop {
            self.people.iter_mut().for_each(|person| person.advance_feed(now));
            self.publish(caller, now);
            if !self.is_running() || self.people.iter().any(|it| it.feed.pause_ends().is_some()) {
                return;
            }
            let forced =
                |it: &Person<G>| self.stakes.seat_of(it.player).zip(it.forced_move(&self.stakes));
            let next = self
                .bot
                .as_ref()
                .and_then(Job::answer)
                .or_else(|| self.people.iter().find_map(forced));
            let Some((seat, made)) = next else { return };
            self.make(seat, made, now).expect("bots and forced moves are legal");
        }
    }

    fn carry_out(
        &mut self,
        who: usize,
        command: Command<G>,
        now: Instant,
    ) -> Result<(), Refusal<G::Illegal>> {
        let person = &mut self.people[who];
        match command {
            Command::Play(made) => self.offer(who, made, now)?,
            Command::PlayAnyway(made) => self.make(self.seat(who)?, made, now)?,
            Command::Try(_) if self.stakes.live_match().is_some() => {
                return Err(Refusal::OnlyInPractice);
            }
            Command::Try(made) => {
                let decision = self.stakes.deal().decision(self.seat(who)?, made)?;
                self.start_judging(who, decision, CoachTask::Testing);
            }
            Command::Advice => self.advise(who)?,
            Command::Chart => {
                G::CHART.ok_or(Refusal::NoChart)?;
                self.reveal(who, News::Chart)?;
            }
            Command::Working => self.reveal(who, News::Working)?,
            Command::Undo => self.undo(who, now)?,
            Command::Claim => {
                let view = self.stakes.deal().view_to_move(self.seat(who)?)?;
                G::can_claim(&view).then_some(()).ok_or(Refusal::NotCertain)?;
                self.people[who].has_claimed = true;
                self.carry_out(who, Command::Skip, now)?;
            }
            Command::Hurry | Command::Skip => {
                person.feed.is_skipping |= matches!(command, Command::Skip);
                person.feed.cut_short();
                person.touch();
                person.advance_feed(now);
            }
            Command::NextDeal => self.go_on(who, now),
            Command::Resign => {
                if let Some(live) = self.stakes.live_match_mut().filter(|it| !it.is_over()) {
                    live.leave(person.player, Outcome::Resigned);
                    self.people.iter_mut().for_each(|person| person.is_ready = false);
                    self.changed(Change::Left, now);
                }
            }
            Command::Review => {
                let people = self.sharing.as_ref().map(|it| it.company.names()).unwrap_or_default();
                let kept = self.saved.as_ref().zip(self.stakes.live_match());
                let source = kept
                    .and_then(|(saved, live)| saved.finished_deal(live, person.player, &people));
                person.tell(News::Review(source.ok_or(Refusal::NothingToReview)?.into()));
            }
            Command::Report => {
                let saved = self.saved.as_ref().ok_or(Refusal::NothingToReview)?;
                person.tell(News::Report(saved.id().into()));
            }
            Command::Prefer(preferences) => {
                if std::mem::replace(&mut person.front_end.preferences, preferences) != preferences
                {
                    person.touch();
                }
            }
            Command::Company(courtesy) => self.attend(who, courtesy, now),
        }
        Ok(())
    }

    /// The seat of a person who is still in play.
    fn seat(&self, who: usize) -> Result<Seat, Refusal<G::Illegal>> {
        let seat = self.stakes.seat_of(self.people[who].player);
        seat.filter(|_| !self.stakes.is_left()).ok_or(Refusal::DealOver)
    }

    /// Makes a person's move, or lets the tutor look at it first.
    fn offer(
        &mut self,
        who: usize,
        made: G::Move,
        now: Instant,
    ) -> Result<(), Refusal<G::Illegal>> {
        let seat = self.seat(who)?;
        let person = &self.people[who];
        let is_advised =
            matches!(&person.coaching, CoachTask::Advised(it) if it.best().choice == made);
        let deal = self.stakes.deal();
        let has_tutor = person.front_end.preferences.tutor && self.sharing.is_none();
        if !has_tutor || is_advised || deal.forced_move(seat).is_some() {
            return self.make(seat, made, now);
        }
        self.start_judging(who, deal.decision(seat, made)?, CoachTask::Tutoring);
        Ok(())
    }

    fn start_judging(
        &mut self,
        who: usize,
        decision: Decision<G>,
        purpose: fn(Job<Judgement<G>>) -> CoachTask<G>,
    ) {
        let person = &mut self.people[who];
        person.tell(News::Judging(decision.made));
        person.coaching =
            purpose(Job::start(move |stop| judge(&decision, stop), person.front_end.wake.clone()));
    }

    /// Lets the seat to move see something that gives the advice away.
    fn reveal(&mut self, who: usize, news: News<G>) -> Result<(), Refusal<G::Illegal>> {
        self.stakes.deal().view_to_move(self.seat(who)?)?;
        self.mark_assisted(who);
        self.people[who].tell(news);
        Ok(())
    }

    fn advise(&mut self, who: usize) -> Result<(), Refusal<G::Illegal>> {
        let view = self.stakes.deal().view_to_move(self.seat(who)?)?;
        self.mark_assisted(who);
        let person = &mut self.people[who];
        if let CoachTask::Advised(advice) = &person.coaching {
            person.tell(News::Advice(advice.clone()));
        } else {
            let job = Job::start(move |stop| advise(&view, stop), person.front_end.wake.clone());
            person.coaching = CoachTask::Advising(job);
            person.touch();
        }
        Ok(())
    }

    fn collect_coaching(&mut self, who: usize, now: Instant) {
        let person = &mut self.people[who];
        match &person.coaching {
            CoachTask::Advising(job) if let Some(advice) = job.answer() => {
                person.tell(News::Advice(advice.clone()));
                person.coaching = CoachTask::Advised(advice);
            }
            CoachTask::Testing(job) if let Some(judgement) = job.answer() => {
                person.coaching = CoachTask::Nothing;
                person.tell(News::Judged(judgement.into()));
            }
            CoachTask::Tutoring(job) if let Some(judgement) = job.answer() => {
                person.coaching = CoachTask::Nothing;
                if judgement.mark.grade.is_mistake() {
                    self.mark_assisted(who);
                    self.people[who].tell(News::Objection(judgement.into()));
                } else {
                    self.obey(who, Command::PlayAnyway(judgement.made().choice), now);
                }
            }
            _ => {}
        }
    }

    fn mark_assisted(&mut self, who: usize) {
        if !std::mem::replace(&mut self.people[who].is_assisted, true)
            && self.stakes.live_match().is_some()
        {
            self.people[who].tell(News::Assisted);
            self.save();
        }
    }

    fn undo(&mut self, who: usize, now: Instant) -> Result<(), Refusal<G::Illegal>> {
        let seat = self.seat(who).or(Err(Refusal::NothingToUndo))?;
        let skips_forced = self.people[who].front_end.preferences.plays_forced(G::ID);
        let undone =
            self.stakes.deal_mut().undo(seat, skips_forced).ok_or(Refusal::NothingToUndo)?;
        self.changed(Change::Undone(undone), now);
        self.mark_assisted(who);
        Ok(())
    }

    /// Any seat's move, and then those that cannot change the score.
    fn make(&mut self, seat: Seat, made: G::Move, now: Instant) -> Result<(), Refusal<G::Illegal>> {
        let recorded = self.stakes.deal().play.moves().len();
        self.stakes.deal_mut().make(seat, made)?;
        for person in &mut self.people {
            if self.stakes.seat_of(person.player) == Some(seat) {
                let unseen = person.feed.drain();
                person.show(unseen);
                self.sharing.iter_mut().for_each(|it| it.company.people[person.player].due = None);
                self.stakes
                    .live_match_mut()
                    .into_iter()
                    .for_each(|live| live.has_moved[person.player] = true);
            }
            person.follow(Change::Moved, &self.stakes, now);
        }
        if self.stakes.deal().play.state().is_decided() {
            self.stakes.deal_mut().finish_if_decided();
            self.people.iter_mut().for_each(|person| person.skip_to_the_end(&self.stakes));
        }
        // After an early move the same bot is still thinking.
        if self.stakes.deal().play.moves().len() > recorded {
            self.ask_bot();
        }
        self.save();
        Ok(())
    }

    fn go_on(&mut self, who: usize, now: Instant) {
        self.people[who].is_ready =
            self.stakes.live_match().is_some_and(|live| live.deal.is_over() || live.is_over());
        self.deal_on(now);
    }

    /// Whether the next deal, or the next match, needs their word.
    fn holds_up_the_deal(&self, person: &Person<G>) -> bool {
        let is_out = |live: &LiveMatch<G>| !live.is_over() && live.outcome(person.player).is_some();
        !person.is_ready
            && !self.stakes.live_match().is_some_and(is_out)
            && self.company().is_none_or(|it| !it.people[person.player].has_stand_in)
    }

    /// Deals again, or begins the next match, once somebody asks and nobody holds it up.
    fn deal_on(&mut self, now: Instant) {
        let is_agreed = self.people.iter().any(|it| it.is_ready)
            && !self.people.iter().any(|it| self.holds_up_the_deal(it));
        let (Stakes::Match { live, is_resumed }, true) = (&mut self.stakes, is_agreed) else {
            return;
        };
        self.people.iter_mut().for_each(|person| person.is_ready = false);

        // Not sooner, or a review that is opened from the score sheet would do the same work beside it.
        let owner = &self.people[OWNER];
        let is_graded =
            self.sharing.is_none() && (!owner.is_assisted || owner.front_end.preferences.tutor);
        if let Some(saved) = self.saved.as_mut().filter(|_| is_graded) {
            saved.grade(live);
        }
        if !live.is_over() {
            live.next_deal();
            return self.changed(Change::DealBegun, now);
        }
        if live.spec.occasion.day().is_some() {
            return;
        }
        if let Some(sharing) = &mut self.sharing {
            live.count_wins(&mut sharing.company.wins);
        }
        *live = LiveMatch::new(live.spec.rematch());
        *is_resumed = false;
        let is_seen = self.saved.as_mut().is_some_and(|saved| saved.begin(&live.spec));
        self.people.iter_mut().for_each(|person| person.is_assisted = is_seen);
        self.changed(Change::MatchBegun, now);
    }

    fn changed(&mut self, change: Change<G>, now: Instant) {
        for person in &mut self.people {
            person.follow(change.clone(), &self.stakes, now);
        }
        self.ask_bot();
        self.save();
    }

    fn ask_bot(&mut self) {
        let deal = self.stakes.deal();
        let turn = deal.turn_for(|seat| deal.bots[seat].or_else(|| self.stand_in_at(seat)));
        self.bot = turn.filter(|_| self.is_running()).map(|turn| {
            let wakes = match &self.sharing {
                Some(sharing) => vec![sharing.wake_clock.clone()],
                None => self.people.iter().map(|it| it.front_end.wake.clone()).collect(),
            };
            turn.think_aside(Arc::new(move || wakes.iter().for_each(|wake| wake())))
        });
    }

    fn save(&mut self) {
        if let Some((saved, live)) = self.saved.as_mut().zip(self.stakes.live_match()) {
            let company = self.sharing.as_ref().map(|it| it.saved(&live.deal));
            saved.keep(live, self.people[OWNER].is_assisted, company);
        }
    }

    /// The caller is awake already.
    fn publish(&mut self, caller: Option<usize>, now: Instant) {
        self.note_who_is_awaited(now);
        let company = self.sharing.as_ref().map(|it| &it.company);
        let mut is_news = false;
        for (who, person) in self.people.iter_mut().enumerate() {
            if person.publish(&self.stakes, self.saved.is_some(), company) {
                is_news = true;
                if Some(who) != caller {
                    (person.front_end.wake)();
                }
            }
        }
        if let Some(sharing) = self.sharing.as_ref().filter(|_| is_news && caller.is_some()) {
            (sharing.wake_clock)();
        }
    }
}
