//! A table whose every change is saved.

use std::ops::Deref;
use std::path::PathBuf;

use super::{Damage, Host, Plan, Round, Table};
use crate::bots::Bots;
use crate::games::{Game, Record};
use crate::store::history::{Line, Outcome};
use crate::store::{Busy, Fault, Home, SaveFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The saved match, or else a new one.
    Resume,
    /// A new match; a saved one goes to history as abandoned.
    Fresh,
}

/// Something that the person should be told, while play goes on.
#[derive(Debug)]
pub enum Trouble<G: Game> {
    Store(Fault),
    DamagedSave { kept_at: PathBuf, cause: Damage<G> },
}

pub struct Sitting<G: Bots> {
    table: Table<G>,
    save_file: SaveFile,
    home: Home,
    was_resumed: bool,
    damage: Option<Trouble<G>>,
}

/// A match whose deals the player has seen is assisted from the start.
fn begin<G: Bots>(plan: Plan<G>, home: &Home) -> Table<G> {
    let first = plan.first_deal();
    let shuffle = Record::shuffle(&first);
    let history = home.lines_with(&shuffle[0].to_string());
    let is_seen =
        history.iter().filter_map(Line::cards_seen).any(|it| Record::shuffle(it) == shuffle);
    Table::new(plan, is_seen)
}

impl<G: Bots> Sitting<G> {
    pub fn open(home: &Home, opening: Opening, plan: Plan<G>) -> Result<Self, Busy> {
        let mut save_file = SaveFile::claim(home, G::ID)?;
        let mut unlogged = Vec::new();
        let saved = save_file.load().map_err(Damage::Json).and_then(|save| {
            let Some(mut save) = save else { return Ok(None) };
            unlogged = std::mem::take(&mut save.unlogged);
            if save.over { Ok(None) } else { Table::restore(save).map(Some) }
        });
        let (saved, damage) = match saved {
            Ok(saved) => (saved, None),
            Err(cause) => {
                (None, Some(Trouble::DamagedSave { kept_at: save_file.set_aside(), cause }))
            }
        };
        let saved = saved.and_then(|table| {
            let history = home.lines_with(&table.id);
            table.caught_up(&history)
        });
        let was_resumed = saved.is_some();
        let mut table = saved.unwrap_or_else(|| begin(plan.clone(), home));
        table.unlogged.splice(..0, unlogged);
        let mut sitting = Self { table, save_file, home: home.clone(), was_resumed, damage };
        if was_resumed && opening == Opening::Fresh {
            sitting.restart(plan);
        } else {
            sitting.change(|_| ());
        }
        Ok(sitting)
    }

    pub fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Table<G>) -> T) -> T {
        let result = change(&mut self.table);
        self.save_file.store(self.table.take_save());
        result
    }

    /// Begins another match; one that is not over is abandoned.
    pub fn restart(&mut self, plan: Plan<G>) {
        self.was_resumed = false;
        // Stored first, since the new match may be the same again.
        self.change(|table| table.leave_as(Outcome::Abandoned));
        let next = begin(plan, &self.home);
        self.change(|table| *table = next);
    }

    /// What has gone wrong since the last call.
    pub fn troubles(&mut self) -> Vec<Trouble<G>> {
        self.damage
            .take()
            .into_iter()
            .chain(self.save_file.take_fault().map(Trouble::Store))
            .collect()
    }
}

impl<G: Bots> Host<G> for Sitting<G> {
    fn round(&self) -> &Round<G> {
        &self.table
    }

    fn change_round<T>(&mut self, change: impl FnOnce(&mut Round<G>) -> T) -> T {
        self.change(|table| table.change_round(change))
    }
}

impl<G: Bots> Deref for Sitting<G> {
    type Target = Table<G>;

    fn deref(&self) -> &Table<G> {
        &self.table
    }
}
