//! A deal to go over, of any game: one from the history, or anybody's record.

use std::io::{self, Read};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::bots::Level;
use crate::cards::seed_of;
use crate::coach::Puzzle;
use crate::games::unseen::is_unseen_hand;
use crate::games::{MisspeltField, Record, Seat, check_fields};
use crate::input::decode;
use crate::store::history::{Entry, Line};
use crate::store::statistics::Past;
use crate::store::{
    FIRST_VERSION, Fault, Home, ImportedHand, Name, ReviewKey, Shelf, is_of_later_format,
};

/// In bytes; a real deal needs under 2,000.
pub const LONGEST_RECORD: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct ReviewSource {
    pub record: Record,
    /// Whose decisions are judged.
    pub seat: Seat,
    /// Where the deal is the player's own.
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug)]
pub struct Origin {
    /// The player's.
    pub seat: Seat,
    pub levels: Vec<Level>,
    /// See [`Line::people`].
    pub people: Vec<Name>,
    pub shelf: Shelf,
}

/// Why a file holds no record.
#[derive(Debug)]
pub enum BadSource {
    Unreadable(io::Error),
    TooLong,
    LaterFormat,
    /// Such as a whole history.
    Several,
    Field(MisspeltField),
    Json(serde_json::Error),
}

impl ReviewSource {
    pub fn of_line(line: Line) -> Option<Self> {
        let Line { levels, people, entry: Entry::Deal(deal), .. } = line else { return None };
        let origin =
            Origin { seat: deal.seat, levels, people, shelf: Shelf::Played(deal.record.game) };
        Some(Self { record: deal.record, seat: deal.seat, origin: Some(origin) })
    }

    pub fn of_imported(ImportedHand { record, seat, .. }: ImportedHand) -> Self {
        Self {
            record,
            seat,
            origin: Some(Origin {
                seat,
                levels: Vec::new(),
                people: Vec::new(),
                shelf: Shelf::Imported,
            }),
        }
    }

    /// `None` if the history no longer has it.
    pub fn of_past(past: &Past, home: &Home) -> Option<Self> {
        match past.source {
            Some(_) => home.imported_hand(past).map(Self::of_imported),
            None => Self::of_line(home.deal_line(&past.id, past.review, past.byte)?),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self { record: puzzle.record.clone(), seat: puzzle.seat, origin: None }
    }

    /// From a record, which may name a `seat`, or from a line of the history.
    pub fn read(from: impl Read) -> Result<Self, BadSource> {
        let mut bytes = Vec::new();
        from.take(LONGEST_RECORD as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(BadSource::Unreadable)?;
        if bytes.len() > LONGEST_RECORD {
            return Err(BadSource::TooLong);
        }
        let json = &*decode(&bytes);
        if is_of_later_format(json) {
            return Err(BadSource::LaterFormat);
        }
        if serde_json::Deserializer::from_str(json).into_iter::<Value>().take(2).flatten().count()
            > 1
        {
            return Err(BadSource::Several);
        }
        let whole: Value = serde_json::from_str(json).map_err(BadSource::Json)?;
        let record = whole.get("record").unwrap_or(&whole);
        check_fields(&whole, &["seat", "version"]).map_err(BadSource::Field)?;
        check_fields(record, Record::FIELDS).map_err(BadSource::Field)?;
        let record = Record::deserialize(record).map_err(BadSource::Json)?;
        let seat = Option::deserialize(&whole["seat"]).map_err(BadSource::Json)?;
        Ok(Self::of_record(record, seat))
    }

    /// With no seat named, from the first whose hand was seen.
    pub fn of_record(record: Record, seat: Option<Seat>) -> Self {
        let mut hands = record.deal["hands"].as_array().into_iter().flatten();
        let seat = seat.or(hands.position(|hand| !is_unseen_hand(hand))).unwrap_or(0);
        Self { record, seat, origin: None }
    }

    /// The origin, unless the deal is looked at from another seat than the player's.
    pub fn own(&self) -> Option<&Origin> {
        self.origin.as_ref().filter(|origin| origin.seat == self.seat)
    }

    pub fn key(&self) -> ReviewKey {
        ReviewKey::of(&self.record, self.seat)
    }

    /// Writes it to a file, and says where. The same deal always gets the same name.
    pub fn export(&self, home: &Home) -> Result<PathBuf, Fault> {
        let text = self.exported();
        home.export(
            &format!("{}-{:08x}.json", self.record.game.key(), seed_of(&text) as u32),
            &text,
        )
    }

    /// What [`read`](Self::read) reads.
    pub fn exported(&self) -> String {
        let mut whole = json!(self.record);
        whole["seat"] = self.seat.into();
        whole["version"] = FIRST_VERSION.into();
        whole.to_string()
    }
}
