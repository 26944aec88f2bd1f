//! The host's side of one person's seat: what they have been shown, and what the coach is doing for them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use super::company::Company;
use super::feed::Feed;
use super::job::Job;
use super::pacing::{Beat, Paced};
use super::protocol::{Change, News, Observation, Preferences, Scoreboard, ToMove, Update};
use super::stakes::Stakes;
use crate::background::Wake;
use crate::cards::seeded_rng;
use crate::coach::{Advice, Judgement};
use crate::store::Pace;

/// How a front end is to be served.
#[derive(Clone)]
pub struct FrontEnd {
    pub preferences: Preferences,
    /// Called from any thread when the handle has something to advance or to receive.
    pub wake: Wake,
}

impl FrontEnd {
    /// For a guest who is not there. Nothing pauses for it.
    pub(super) fn absent() -> Self {
        let preferences = Preferences {
            pace: Pace::Instant,
            tutor: false,
            play_forced_moves: false,
            auto_pass: false,
        };
        Self { preferences, wake: Arc::new(|| ()) }
    }
}

/// What the coach is doing about this turn.
pub enum CoachTask<G: Paced> {
    Nothing,
    Advising(Job<Advice<G>>),
    Advised(Advice<G>),
    /// Of a move that waits to be made.
    Tutoring(Job<Judgement<G>>),
    /// Of a move that is only tried.
    Testing(Job<Judgement<G>>),
}

pub struct Person<G: Paced> {
    pub player: usize,
    pub front_end: FrontEnd,
    pub feed: Feed<G>,
    pub coaching: CoachTask<G>,
    pub is_assisted: bool,
    /// Counts the handles that have been given for the seat. Only the last is heeded.
    pub visit: u64,
    pub has_claimed: bool,
    /// For the next deal.
    pub is_ready: bool,
    /// The last that they had. One who is out of the match keeps it.
    view: G::View,
    /// How many of this deal's events have gone into the feed.
    events_fed: usize,
    /// For the next update; `None` while nothing has changed.
    news: Option<Vec<News<G>>>,
    pub updates: VecDeque<Update<G>>,
}

impl<G: Paced> Person<G> {
    /// All that has happened so far is in sight.
    pub fn seated(player: usize, front_end: FrontEnd, stakes: &Stakes<G>, now: Instant) -> Self {
        let seat = stakes.seat_of(player);
        let of_no_deal = || {
            let setup = G::lone_deal(stakes.deal().play.rules(), 0, &mut seeded_rng(0));
            G::start(&setup).expect("a game makes sound deals").view(0)
        };
        let mut person = Self {
            player,
            front_end,
            feed: Feed::default(),
            coaching: CoachTask::Nothing,
            is_assisted: false,
            visit: 0,
            has_claimed: false,
            is_ready: false,
            view: seat.map_or_else(of_no_deal, |seat| stakes.deal().view(seat)),
            events_fed: seat.map_or(0, |seat| stakes.deal().play.events(seat).len()),
            news: None,
            updates: VecDeque::new(),
        };
        if !stakes.deal().is_over() {
            person.look_at_the_cards(stakes, now);
        }
        person
    }

    pub fn tell(&mut self, news: News<G>) {
        self.news.get_or_insert_default().push(news);
    }

    /// Something has changed that is no news in itself.
    pub fn touch(&mut self) {
        self.news.get_or_insert_default();
    }

    pub fn show(&mut self, events: Vec<G::Event>) {
        if !events.is_empty() {
            self.tell(News::Shown(events));
        }
    }

    /// The move that plays itself for them, if there is one now.
    pub fn forced_move(&self, stakes: &Stakes<G>) -> Option<G::Move> {
        let seat = stakes.seat_of(self.player)?;
        if self.has_claimed {
            return G::legal(&stakes.deal().view_to_move(seat).ok()?).pop();
        }
        stakes.deal().forced_move(seat).filter(|_| self.front_end.preferences.plays_forced(G::ID))
    }

    pub fn to_move(&self, stakes: &Stakes<G>) -> ToMove {
        let seat = stakes.seat_of(self.player).filter(|_| !stakes.is_left());
        seat.map_or(ToMove::Nobody, |seat| stakes.deal().to_move(seat))
    }

    fn note_turn(&mut self, stakes: &Stakes<G>) {
        self.feed.is_awaited =
            self.to_move(stakes) == ToMove::You && self.forced_move(stakes).is_none();
    }

    /// The pause before the first move of a deal.
    pub fn look_at_the_cards(&mut self, stakes: &Stakes<G>, now: Instant) {
        self.note_turn(stakes);
        self.feed.linger(Vec::new(), Beat::Move, self.front_end.preferences.pace, now);
    }

    /// Takes in a change of the deal. A move that leaves no trace in this seat's sight is none.
    pub fn follow(&mut self, change: Change<G>, stakes: &Stakes<G>, now: Instant) {
        let Some(seat) = stakes.seat_of(self.player) else {
            self.feed = Feed::default();
            return self.touch();
        };
        let view = stakes.deal().view(seat);
        let events = stakes.deal().play.events(seat);
        self.has_claimed &= matches!(change, Change::Moved);
        match change {
            Change::Moved if view == self.view && events.len() == self.events_fed => return,
            Change::Moved => self.feed.queue(&events[self.events_fed..]),
            Change::Undone(_) | Change::Left => self.feed = Feed::default(),
            Change::MatchBegun | Change::DealBegun => {
                self.feed = Feed::default();
                self.look_at_the_cards(stakes, now);
                self.feed.queue(&events);
            }
        }
        self.view = view;
        self.events_fed = events.len();
        self.coaching = CoachTask::Nothing;
        self.note_turn(stakes);
        self.tell(News::Changed(change));
        self.advance_feed(now);
    }

    /// Takes in moves that need no showing.
    pub fn skip_to_the_end(&mut self, stakes: &Stakes<G>) {
        if let Some(seat) = stakes.seat_of(self.player) {
            self.view = stakes.deal().view(seat);
            self.events_fed = stakes.deal().play.events(seat).len();
        }
    }

    pub fn advance_feed(&mut self, now: Instant) {
        let before = self.feed.pause_ends();
        let shown = self.feed.advance(self.front_end.preferences.pace, now);
        self.show(shown);
        if self.feed.pause_ends() != before {
            self.touch();
        }
    }

    pub fn observe(
        &self,
        stakes: &Stakes<G>,
        is_kept: bool,
        company: Option<&Company>,
    ) -> Observation<G> {
        let deal = stakes.deal();
        let seat = stakes.seat_of(self.player);
        let mut events = seat.map(|seat| deal.play.events(seat)).unwrap_or_default();
        events.truncate(events.len() - self.feed.held_back());
        let skips_forced = self.front_end.preferences.plays_forced(G::ID);
        Observation {
            view: self.view.clone(),
            events,
            lingering: self.feed.lingering().to_vec(),
            pause_ends: self.feed.pause_ends(),
            to_move: self.to_move(stakes),
            is_coach_thinking: !matches!(self.coaching, CoachTask::Nothing | CoachTask::Advised(_)),
            can_undo: !stakes.is_left()
                && seat.is_some_and(|seat| deal.undo_point(seat, skips_forced).is_some()),
            can_review: is_kept && deal.is_over() && seat.is_some(),
            is_assisted: self.is_assisted,
            scoreboard: Scoreboard {
                company: company.cloned(),
                ..stakes.scoreboard(self.player, self.feed.held_back() == 0)
            },
        }
    }

    /// Queues an update if anything has changed, and says whether it had.
    pub fn publish(
        &mut self,
        stakes: &Stakes<G>,
        is_kept: bool,
        company: Option<&Company>,
    ) -> bool {
        /// A shared table goes on while a front end looks away, and the latest update has the whole position.
        const MOST_WAITING: usize = 256;
        let is_here = company.is_none_or(|it| it.people[self.player].is_here);
        let Some(news) = self.news.take().filter(|_| is_here) else { return false };
        if company.is_some() && self.updates.len() == MOST_WAITING {
            self.updates.pop_front();
        }
        self.updates
            .push_back(Update { observation: self.observe(stakes, is_kept, company), news });
        true
    }
}
