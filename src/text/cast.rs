//! The names of those at a table.

use super::{Words, number, say, shortened};
use crate::bots::{Bots, Level};
use crate::games::{Game, Points, Seat};
use crate::review::{Origin, Replay};
use crate::store::Name;
use crate::table::{Occupant, Scoreboard};

/// Who sits where, and the words to speak of them in.
#[derive(Clone, Debug)]
pub struct Cast {
    pub words: Words,
    /// By player.
    pub players: Vec<String>,
    /// The player in each seat.
    seating: Vec<usize>,
    /// The player who is "you".
    pub person: Option<usize>,
}

impl Cast {
    pub fn of<G: Game>(scoreboard: &Scoreboard<G>, words: Words) -> Self {
        let Scoreboard { occupants, you, seating, company, .. } = scoreboard;
        let name = |(player, &occupant): (usize, _)| match occupant {
            _ if player == *you => say!(words, "you"),
            Occupant::Person if let Some(company) = company => {
                Self::person_name(&company.people[player].name, player, words)
            }
            Occupant::Person => say!(words, "seat-name", seat = player + 1),
            Occupant::Bot(level) => {
                let earlier_bots = occupants[..player].iter().filter_map(|it| it.level()).count();
                Self::bot_name(level, earlier_bots, words)
            }
        };
        let mut players = Vec::from_iter(occupants.iter().enumerate().map(name));
        let people = company.as_ref().map_or(0, |company| company.people.len());
        tell_apart(&mut players, (0..people).filter(|player| player != you));
        Self { words, players, seating: seating.clone(), person: Some(*you) }
    }

    /// The reviewed seat is "you". The others have their names if they are the player's own opponents.
    pub fn of_replay<G: Bots>(replay: &Replay<G>, words: Words) -> Self {
        let mut cast = Self::seen_from(replay.source.seat, replay.seats, words);
        let Some(Origin { levels, people, .. }) = replay.source.own() else { return cast };
        let alone = [Name::default()];
        let people = if people.is_empty() { &alone } else { &people[..] };
        let people_count = people.len();
        let people = people.iter().enumerate().map(|(at, name)| Self::person_name(name, at, words));
        let bots = levels.iter().enumerate().map(|(at, &level)| Self::bot_name(level, at, words));
        let mut names = Vec::from_iter(people.chain(bots));
        // They go by player, so the seats are not known once somebody is out of the match.
        if names.len() == replay.seats {
            names[replay.source.seat] = say!(words, "you");
            tell_apart(&mut names, (0..people_count).filter(|&it| it != replay.source.seat));
            cast.players = names;
        }
        cast
    }

    /// Until they have typed one, people are called by their place.
    pub fn person_name(name: &Name, player: usize, words: Words) -> String {
        name.text().map_or_else(|| say!(words, "friends-unnamed", player), str::to_owned)
    }

    /// One seat is "you", and the others have numbers.
    pub fn seen_from(you: Seat, seats: usize, words: Words) -> Self {
        let name = |seat: Seat| match seat == you {
            true => say!(words, "you"),
            false => say!(words, "seat-name", seat = seat + 1),
        };
        let players = (0..seats).map(name).collect();
        Self { words, players, seating: (0..seats).collect(), person: Some(you) }
    }

    /// Seats by number, where no person plays.
    pub fn numbered(seats: usize, words: Words) -> Self {
        Self {
            words,
            players: (1..=seats).map(|seat| say!(words, "seat-number", seat)).collect(),
            seating: (0..seats).collect(),
            person: None,
        }
    }

    /// `index` counts the opponents from 0.
    pub fn bot_name(level: Level, index: usize, words: Words) -> String {
        let names = say!(words, format!("names-{}", level.key()));
        names.split(',').cycle().nth(index).unwrap_or_default().trim().into()
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.players[self.seating[seat]]
    }

    pub fn player(&self, seat: Seat) -> usize {
        self.seating[seat]
    }

    /// `None` for a player who is not dealt in.
    pub fn seat_of(&self, player: usize) -> Option<Seat> {
        self.seating.iter().position(|&seated| seated == player)
    }

    /// "You 7, Pip −3", for these seats.
    pub fn scores(
        &self,
        seats: impl Iterator<Item = Seat>,
        points: impl Fn(Seat) -> Points,
    ) -> String {
        self.words.list(seats.map(|seat| self.score(self.player(seat), points(seat))))
    }

    /// "You 7", "Pip −3", from totals by player.
    pub fn totals(&self, totals: &[Points]) -> Vec<String> {
        totals.iter().enumerate().map(|(player, &points)| self.score(player, points)).collect()
    }

    fn score(&self, player: usize, points: Points) -> String {
        say!(
            self.words,
            "named-total",
            who = self.players[player].as_str(),
            points = number(points)
        )
    }

    /// The name for within a sentence: "you", not "You".
    pub fn object(&self, seat: Seat) -> String {
        let is_you = self.person == Some(self.player(seat));
        if is_you { say!(self.words, "you-object") } else { self.name(seat).into() }
    }
}

/// A person who has chosen another's name gets their number after it.
fn tell_apart(names: &mut [String], people: impl Iterator<Item = usize>) {
    let lower = Vec::from_iter(names.iter().map(|name| name.to_lowercase()));
    for player in people.filter(|&it| lower.iter().filter(|name| **name == lower[it]).count() > 1) {
        names[player] = format!("{}{}", shortened(&names[player], Name::WIDEST - 1), player + 1);
    }
}
