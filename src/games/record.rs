//! A deal as it is written down, and a deal being played from that.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::options::{BadOption, Options, Values};
use super::{BadDeal, BadMove, Game, GameId, Points, Seat, Setup};
use crate::names::is_near_miss;

/// One deal with the moves made so far: unchecked until [`Play::replay`].
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub game: GameId,
    #[serde(default)]
    pub rules: Values,
    pub deal: Value,
    #[serde(default)]
    pub totals: Vec<Points>,
    #[serde(default)]
    pub moves: Vec<String>,
}

impl Record {
    pub const FIELDS: &[&str] = &["game", "rules", "deal", "totals", "moves"];

    /// The parts of a `deal` by which its shuffle is known, whatever the options and the score.
    pub fn shuffle(deal: &Value) -> [&Value; 3] {
        [&deal["hands"][0], &deal["hands"][1], &deal["board"]]
    }
}

/// A field that was most likely meant as a known one. Other unknown fields are their writer's own
/// business, and are ignored.
#[derive(Debug, PartialEq, Eq)]
pub struct MisspeltField {
    pub written: String,
    pub meant: &'static str,
}

/// A known field that is there, and holds something, has not been misspelt.
pub fn check_fields(object: &Value, known: &[&'static str]) -> Result<(), MisspeltField> {
    let is_lacking = |field: &str| match &object[field] {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        other => other.is_null(),
    };
    let fields = object.as_object().into_iter().flat_map(Values::keys);
    for written in fields.filter(|field| !known.contains(&field.as_str())) {
        if let Some(meant) = known.iter().find(|it| is_lacking(it) && is_near_miss(written, it)) {
            return Err(MisspeltField { written: written.clone(), meant });
        }
    }
    Ok(())
}

#[derive(Debug)]
pub enum BadRecord<G: Game> {
    OtherGame(GameId),
    Rule(BadOption),
    Field(MisspeltField),
    Shape(serde_json::Error),
    Deal(BadDeal),
    Unreadable { at: usize, fault: BadMove },
    Illegal { at: usize, made: G::Move, fault: G::Illegal },
}

impl<G: Game> BadRecord<G> {
    /// The index of the move at fault.
    pub fn at(&self) -> Option<usize> {
        match self {
            Self::Unreadable { at, .. } | Self::Illegal { at, .. } => Some(*at),
            _ => None,
        }
    }
}

/// A deal in play, which can always be written down or wound back.
#[derive(Clone, Debug)]
pub struct Play<G: Game> {
    setup: Setup<G>,
    opening: G,
    state: G,
    moves: Vec<G::Move>,
    events: Vec<G::Event>,
}

impl<G: Game> Play<G> {
    pub fn start(setup: Setup<G>) -> Result<Self, BadDeal> {
        let state = G::start(&setup)?;
        let events = state.opening_events();
        Ok(Self { setup, opening: state.clone(), state, moves: Vec::new(), events })
    }

    pub fn replay(record: &Record) -> Result<Self, BadRecord<G>> {
        if record.game != G::ID {
            return Err(BadRecord::OtherGame(record.game));
        }
        check_fields(&record.deal, G::DEAL_FIELDS).map_err(BadRecord::Field)?;
        let setup = Setup {
            rules: G::Rules::from_record(&record.rules).map_err(BadRecord::Rule)?,
            deal: G::Deal::deserialize(&record.deal).map_err(BadRecord::Shape)?,
            totals: record.totals.clone(),
        };
        let mut play = Self::start(setup).map_err(BadRecord::Deal)?;
        for (at, text) in record.moves.iter().enumerate() {
            let made = text.parse().map_err(|fault| BadRecord::Unreadable { at, fault })?;
            play.make(made).map_err(|fault| BadRecord::Illegal { at, made, fault })?;
        }
        Ok(play)
    }

    pub fn record(&self) -> Record {
        Record {
            game: G::ID,
            rules: self.setup.rules.changes(),
            deal: serde_json::to_value(&self.setup.deal).expect("a deal is plain data"),
            totals: self.setup.totals.clone(),
            moves: self.moves.iter().map(ToString::to_string).collect(),
        }
    }

    pub fn make(&mut self, made: G::Move) -> Result<(), G::Illegal> {
        self.events.extend(self.state.play(made)?);
        self.moves.push(made);
        Ok(())
    }

    pub fn rules(&self) -> &G::Rules {
        &self.setup.rules
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// The match score before the deal, by seat. Empty means zeros.
    pub fn totals(&self) -> &[Points] {
        &self.setup.totals
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// What a seat has seen happen.
    pub fn events(&self, seat: Seat) -> Vec<G::Event> {
        self.events.iter().filter_map(|event| G::seen_by(event, seat)).collect()
    }

    /// The deal as it stood before each of its moves.
    pub fn positions(&self) -> impl Iterator<Item = G> {
        self.moves.iter().scan(self.opening.clone(), |state, &made| {
            let before = state.clone();
            state.play(made).ok().map(|_| before)
        })
    }

    /// The same deal with only its first moves.
    pub fn until(&self, kept: usize) -> Self {
        let mut earlier = self.clone();
        earlier.wind_back(kept);
        earlier
    }

    /// Keeps only the first moves.
    pub fn wind_back(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.state = self.opening.clone();
        self.events = self.state.opening_events();
        self.events.extend(self.moves.iter().flat_map(|&made| self.state.play(made)).flatten());
    }
}
