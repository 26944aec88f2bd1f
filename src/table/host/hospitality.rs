//! The host at a shared table: people come and go, bots stand in for them, and their time runs out.
//!
//! Its people are the first players, so a person's place among them is their player's number.

use std::time::{Duration, Instant};

use super::Host;
use crate::games::{Match, Seat};
use crate::store::Name;
use crate::table::bot::Bot;
use crate::table::company::{Companion, Courtesy, Notice, Phrase};
use crate::table::pacing::Paced;
use crate::table::person::{FrontEnd, Person};
use crate::table::protocol::{Command, News, Refusal, ToMove};
use crate::table::request::OWNER;
use crate::table::sharing::Sharing;
use crate::table::stakes::Stakes;

/// Phrases that come faster are not passed on.
const BETWEEN_PHRASES: Duration = Duration::from_secs(2);

impl<G: Paced> Host<G> {
    /// With nobody there yet.
    pub fn shared(stakes: Stakes<G>, sharing: Sharing, now: Instant) -> Self {
        let front_ends = vec![FrontEnd::absent(); sharing.company.people.len()];
        Self::with_sharing(stakes, front_ends, Some(sharing), now)
    }

    pub fn set_port(&mut self, port: u16) {
        self.sharing.iter_mut().for_each(|sharing| sharing.port = port);
    }

    pub fn visit_of(&self, who: usize) -> u64 {
        self.people[who].visit
    }

    /// Seats a person, in place of any earlier visit of theirs.
    pub fn admit(&mut self, who: usize, front_end: FrontEnd, now: Instant) {
        self.reseat(who, front_end, now);
        let Some(companion) = self.companion(who) else { return };
        companion.is_here = true;
        companion.has_stand_in = false;
        if companion.name.text().is_some() {
            self.announce(who, Notice::Came);
        }
        self.ask_bot();
        self.start_if_all_have_come(now);
        self.publish(None, now);
        // They begin from how the table now stands.
        self.people[who].updates.clear();
        self.sharing.iter().for_each(|sharing| (sharing.wake_clock)());
    }

    /// A guest's seat waits for them. When the owner goes, the table closes and lets go of its save.
    pub fn see_off(&mut self, who: usize, now: Instant) {
        let Some(companion) = self.companion(who) else { return };
        companion.is_here = false;
        self.reseat(who, FrontEnd::absent(), now);
        if who == OWNER {
            return self.close();
        }
        self.announce(who, Notice::Left);
        self.publish(Some(who), now);
    }

    fn close(&mut self) {
        self.sharing.iter_mut().for_each(|sharing| sharing.company.is_started = false);
        self.bot = None;
        // With nothing to resume, the codes must not open a later table.
        if let Some((mut saved, live)) = self.saved.take().zip(self.stakes.live_match())
            && live.is_over()
        {
            saved.keep(live, false, None);
        }
    }

    /// When something is next due by time alone.
    pub fn deadline(&self) -> Option<Instant> {
        let pauses = self.people.iter().filter_map(|it| it.feed.pause_ends());
        pauses.chain(self.company()?.people.iter().filter_map(|it| it.due)).min()
    }

    fn reseat(&mut self, who: usize, front_end: FrontEnd, now: Instant) {
        let Person { visit, is_ready, .. } = self.people[who];
        let seated = Person::seated(who, front_end, &self.stakes, now);
        self.people[who] = seated;
        self.people[who].visit = visit + 1;
        self.people[who].is_ready = is_ready;
    }

    fn companion(&mut self, who: usize) -> Option<&mut Companion> {
        self.sharing.as_mut()?.company.people.get_mut(who)
    }

    fn announce(&mut self, who: usize, notice: Notice) {
        self.people.iter_mut().for_each(|person| person.tell(News::Notice(who, notice)));
    }

    pub(super) fn check_among_friends(
        &self,
        who: usize,
        command: &Command<G>,
    ) -> Result<(), Refusal<G::Illegal>> {
        use Command::{
            Advice, Chart, Company, NextDeal, Play, PlayAnyway, Report, Resign, Undo, Working,
        };
        let Some(company) = self.company() else { return Ok(()) };
        match command {
            Advice | Chart | Working | Undo | Report => Err(Refusal::NotAmongFriends),
            Resign | Company(Courtesy::Start | Courtesy::ToggleStandIn(_)) if who != OWNER => {
                Err(Refusal::OnlyTheHost)
            }
            Play(_) | PlayAnyway(_) | NextDeal | Resign if !company.is_started => {
                Err(Refusal::NotStarted)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn attend(&mut self, who: usize, courtesy: Courtesy, now: Instant) {
        match courtesy {
            Courtesy::Rename(name) => self.rename(who, name, now),
            Courtesy::Say(phrase) => self.say(who, phrase, now),
            Courtesy::SitIn => self.set_stand_in(who, false, now),
            Courtesy::Start => self.start(now),
            Courtesy::ToggleStandIn(guest) => {
                if let Some(&mut Companion { has_stand_in, .. }) = self.companion(guest) {
                    self.set_stand_in(guest, !has_stand_in, now);
                }
            }
        }
    }

    fn rename(&mut self, who: usize, name: Name, now: Instant) {
        let Some(companion) = self.companion(who) else { return };
        if std::mem::replace(&mut companion.name, name).text().is_none() && who != OWNER {
            self.announce(who, Notice::Came);
        }
        self.save();
        self.start_if_all_have_come(now);
    }

    fn say(&mut self, who: usize, phrase: Phrase, now: Instant) {
        let Some(sharing) = &mut self.sharing else { return };
        if sharing.spoke[who].is_none_or(|then| now >= then + BETWEEN_PHRASES) {
            sharing.spoke[who] = Some(now);
            self.announce(who, Notice::Said(phrase));
        }
    }

    /// So that an idle host keeps nobody waiting.
    fn start_if_all_have_come(&mut self, now: Instant) {
        let has_come = |guest: &Companion| guest.is_here && guest.name.text().is_some();
        if self
            .company()
            .is_some_and(|it| it.people[OWNER].is_here && it.people[1..].iter().all(has_come))
        {
            self.start(now);
        }
    }

    fn start(&mut self, now: Instant) {
        let Some(sharing) = self.sharing.as_mut().filter(|it| !it.company.is_started) else {
            return;
        };
        sharing.company.is_started = true;
        sharing.company.people.iter_mut().for_each(|it| it.has_stand_in = !it.is_here);
        for person in &mut self.people {
            person.tell(News::Started);
            person.look_at_the_cards(&self.stakes, now);
        }
        self.ask_bot();
    }

    fn set_stand_in(&mut self, who: usize, is_wanted: bool, now: Instant) {
        let Some(companion) = self.companion(who) else { return };
        if std::mem::replace(&mut companion.has_stand_in, is_wanted) != is_wanted {
            self.announce(who, if is_wanted { Notice::StandInCame } else { Notice::StandInLeft });
            self.ask_bot();
            self.deal_on(now);
        }
    }

    pub(super) fn stand_in_at(&self, seat: Seat) -> Option<Bot> {
        let company = self.company()?;
        let player = self.stakes.live_match()?.standing.seating()[seat];
        company
            .people
            .get(player)?
            .has_stand_in
            .then_some(Bot { level: company.level, character: 0 })
    }

    /// A bot takes the seat of whoever has run out of time.
    pub(super) fn call_time(&mut self, now: Instant) {
        for who in 0..self.people.len() {
            if self.companion(who).is_some_and(|it| it.due.is_some_and(|due| due <= now)) {
                self.set_stand_in(who, true, now);
            }
        }
    }

    /// Starts and stops the timers, and lets all hear of any change in the company.
    pub(super) fn note_who_is_awaited(&mut self, now: Instant) {
        let Some(mut company) = self.company().cloned() else { return };
        let is_asked_on = self.people.iter().any(|it| it.is_ready);
        let is_over = self.stakes.live_match().is_some_and(|live| live.is_over());
        for (companion, person) in company.people.iter_mut().zip(&self.people) {
            let is_to_move = person.to_move(&self.stakes) == ToMove::You && !companion.has_stand_in;
            companion.is_ready = person.is_ready;
            companion.is_awaited =
                company.is_started && (is_to_move || is_asked_on && self.holds_up_the_deal(person));
            // Nobody is hurried into a rematch, or while they are shown what has happened.
            let is_timed = companion.is_awaited && !is_over && person.feed.pause_ends().is_none();
            let timer = company.timer.filter(|_| is_timed);
            companion.due = timer.map(|timer| companion.due.unwrap_or(now + timer));
        }
        let Some(sharing) = &mut self.sharing else { return };
        if sharing.published != company {
            sharing.published = company.clone();
            self.people.iter_mut().for_each(Person::touch);
        }
        sharing.company = company;
    }
}
