//! A front end with no terminal.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use crate::bots::{Level, SearchContext};
use crate::store::{Busy, Home, Name, Pace};
use crate::table::host::Host;
use crate::table::live_match::{LiveMatch, MatchSpec};
use crate::table::stakes::Stakes;
use crate::table::{
    CannotHost, Command, Courtesy, FrontEnd, Handle, Hosting, MatchRequest, News, Observation,
    Opening, Paced, Preferences, Refusal, Seats, TableRequest, ToMove, Trouble, open_match,
    open_shared,
};
use crate::testing::{SEATS, open_door};

/// Only a hung table waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub const UNAIDED: Preferences =
    Preferences { pace: Pace::Instant, tutor: false, play_forced_moves: false, auto_pass: false };

pub struct TestSeat<G: Paced> {
    handle: Handle<G>,
    woken: Receiver<()>,
    pub troubles: Vec<Trouble<G>>,
}

fn front_end() -> (FrontEnd, Receiver<()>) {
    let (wake, woken) = channel();
    (FrontEnd { preferences: UNAIDED, wake: Arc::new(move || _ = wake.send(())) }, woken)
}

impl<G: Paced> TestSeat<G> {
    /// Against `medium`, under the home's settings.
    pub fn open(home: &Home, opening: Opening, seed: u64) -> Result<Self, Busy> {
        let request =
            MatchRequest { game: G::ID, opening, levels: vec![Level::Medium], seed: Some(seed) };
        let (front_end, woken) = front_end();
        let (handle, troubles) =
            open_match(&request, &home.load_settings().0, home, front_end, Instant::now())?;
        let mut seat = Self { handle, woken, troubles };
        seat.listen();
        Ok(seat)
    }

    /// The host of a table whose door opens no socket.
    pub fn host(home: &Home, request: &TableRequest) -> Result<Self, CannotHost> {
        let (front_end, woken) = front_end();
        let settings = home.load_settings().0;
        let Hosting { handle, troubles, .. } =
            open_shared(request, &settings, home, open_door, front_end, Instant::now())?;
        Ok(Self { handle, woken, troubles })
    }

    /// At the table that was last opened.
    pub fn guest(player: usize) -> Self {
        let (front_end, woken) = front_end();
        let take = |seats: &Option<Seats>| seats.as_ref()?.take(player, front_end, Instant::now());
        let mut seat =
            Self { handle: SEATS.with_borrow(take).unwrap(), woken, troubles: Vec::new() };
        seat.send(Command::Company(Courtesy::Rename(Name::read("Ann").unwrap())));
        seat
    }

    /// Lets the table move on as if it were so much later.
    pub fn wait(&mut self, time: Duration) {
        self.handle.advance(Instant::now() + time);
        self.listen();
    }

    /// Listens until the observation is as wanted.
    pub fn until(&mut self, is_wanted: impl Fn(&Observation<G>) -> bool) {
        self.listen();
        while !is_wanted(self.seen()) {
            self.woken.recv_timeout(PATIENCE).expect("the table goes on");
            self.listen();
        }
    }

    /// Every person of a match that is not saved.
    pub fn all(spec: MatchSpec<G>) -> Vec<Self> {
        let people = spec.occupants.iter().filter(|it| it.level().is_none());
        let (front_ends, woken): (Vec<_>, Vec<_>) = people.map(|_| front_end()).unzip();
        let stakes = Stakes::Match { live: LiveMatch::new(spec), is_resumed: false };
        let handles = Handle::all(Host::new(stakes, front_ends, Instant::now()));
        let mut seats =
            Vec::from_iter(handles.into_iter().zip(woken).map(|(handle, woken)| Self {
                handle,
                woken,
                troubles: Vec::new(),
            }));
        seats.iter_mut().for_each(|seat| drop(seat.listen()));
        seats
    }

    pub fn seen(&self) -> &Observation<G> {
        self.handle.observation()
    }

    /// All the news until the table waits for a person.
    pub fn listen(&mut self) -> Vec<News<G>> {
        let mut news = Vec::new();
        loop {
            self.handle.advance(Instant::now());
            news.extend(std::iter::from_fn(|| self.handle.receive()).flatten());
            if self.seen().to_move != ToMove::Bot && !self.seen().is_coach_thinking {
                return news;
            }
            self.woken.recv_timeout(PATIENCE).expect("the table wakes its front ends");
        }
    }

    pub fn send(&mut self, command: Command<G>) -> Vec<News<G>> {
        self.handle.send(command, Instant::now());
        self.listen()
    }

    pub fn refusal_of(&mut self, command: Command<G>) -> Option<Refusal<G::Illegal>> {
        self.send(command)
            .into_iter()
            .find_map(|news| if let News::Refused(why) = news { Some(why) } else { None })
    }

    /// What `medium` would do.
    pub fn choice(&self) -> G::Move {
        G::decide(&self.seen().view, Level::Medium, &SearchContext::seeded(0)).best().choice
    }

    /// Makes a move, or asks for the next deal.
    pub fn step(&mut self) {
        let command =
            if self.seen().is_done() { Command::NextDeal } else { Command::Play(self.choice()) };
        assert_eq!(self.refusal_of(command), None);
    }

    pub fn finish_deal(&mut self) {
        while !self.seen().is_done() {
            self.step();
        }
    }

    pub fn first_move(&mut self) {
        while !self.seen().scoreboard.is_begun {
            self.step();
        }
    }

    pub fn take_advice(&mut self) {
        while self.seen().to_move != ToMove::You {
            self.step();
        }
        self.send(Command::Advice);
    }
}
