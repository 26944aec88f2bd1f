//! A host and their guests, who play as `medium` would. The test reads their cards from the host's save.

use std::time::{Duration, Instant};

use cardroom::unstable::{Bots, Level, Play, SearchContext};
use serde_json::Value;

use crate::guest::{Guest, PATIENCE};
use crate::host::Host;
use crate::support::Home;

pub fn save<G: Bots>(home: &Home) -> Value {
    let path = home.path(&format!("saves/friends-{}.json", G::ID.key()));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

pub fn play_of<G: Bots>(save: &Value) -> Play<G> {
    Play::replay(&serde_json::from_value(save["record"].clone()).unwrap()).unwrap()
}

pub fn choice<G: Bots>(play: &Play<G>, seat: usize) -> G::Move {
    G::decide(&play.state().view(seat), Level::Medium, &SearchContext::seeded(0)).best().choice
}

/// Whether the save comes to be as wanted within this time.
pub fn is_saved<G: Bots>(
    home: &Home,
    within: Duration,
    is_wanted: impl Fn(&Value) -> bool,
) -> bool {
    let deadline = Instant::now() + within;
    while !is_wanted(&save::<G>(home)) {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    true
}

pub struct Party<'a> {
    pub home: &'a Home,
    pub host: Host,
    /// By player, from 1. A bot plays for any that come after them.
    pub guests: Vec<Guest>,
}

impl Party<'_> {
    fn enter(&mut self, player: usize, text: &str) {
        match player.checked_sub(1).map(|guest| self.guests.get_mut(guest)) {
            None => _ = self.host.enter(text),
            Some(None) => {}
            Some(Some(guest)) if guest.parser.is_none() => _ = guest.keys(&format!("{text}\n")),
            Some(Some(guest)) if text.is_empty() => _ = guest.keys("\r"),
            Some(Some(guest)) => _ = guest.keys(&format!("/\x15{text}\r")),
        }
    }

    fn say_yes(&mut self, player: usize) {
        match player.checked_sub(1).map(|guest| self.guests.get_mut(guest)) {
            Some(Some(guest)) if guest.parser.is_some() => _ = guest.keys("y"),
            _ => self.enter(player, "yes"),
        }
    }

    /// Types until the save shows that it has been taken: a line may come just before its turn.
    fn insist<G: Bots>(&mut self, players: std::ops::Range<usize>, text: &str, before: &Value) {
        let deadline = Instant::now() + PATIENCE;
        let is_taken = |party: &Self, milliseconds| {
            let within = Duration::from_millis(milliseconds);
            is_saved::<G>(party.home, within, |it| it["record"] != before["record"])
        };
        loop {
            players.clone().for_each(|player| self.enter(player, text));
            if is_taken(self, 500) {
                return;
            }
            // A move that puts a player all in is asked about.
            players.clone().for_each(|player| self.say_yes(player));
            if is_taken(self, 1500) {
                return;
            }
            assert!(Instant::now() < deadline, "{players:?} could not play {text:?} in {before}");
        }
    }

    pub fn finish_deal<G: Bots>(&mut self) {
        loop {
            let save = save::<G>(self.home);
            let play = play_of::<G>(&save);
            let Some(seat) = play.to_move() else { return };
            self.insist::<G>(seat..seat + 1, &choice(&play, seat).to_string(), &save);
        }
    }

    pub fn finish_match<G: Bots>(&mut self) {
        self.finish_deal::<G>();
        while save::<G>(self.home)["over"] != true {
            self.insist::<G>(0..self.guests.len() + 1, "", &save::<G>(self.home));
            self.finish_deal::<G>();
        }
    }
}
