//! Which matches wait to be resumed.

use std::collections::BTreeSet;
use std::fs;

use super::saves::{BadSave, Save, read};
use super::{Fault, Home, Occasion, Slot};
use crate::bots::Level;
use crate::games::GameId;

/// What may be shown of a save: no card, and no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub game: GameId,
    pub occasion: Occasion,
    /// Counted from 1.
    pub deal: usize,
    pub levels: Vec<Level>,
}

impl Home {
    pub fn matches_in_progress(&self) -> (Vec<SaveSummary>, Vec<Fault>) {
        let (saves, faults) = self.saves();
        let summary = |save: Save| SaveSummary {
            game: save.record.game,
            occasion: Slot::of(save.record.game, &save.id).occasion,
            deal: save.sheet.len() + 1,
            levels: save.levels,
        };
        (saves.into_iter().filter(|save| !save.over).map(summary).collect(), faults)
    }

    /// Every save that can be read, whether or not a match is being played from it.
    pub(super) fn saves(&self) -> (Vec<Save>, Vec<Fault>) {
        let mut saves = Vec::new();
        let mut faults = Vec::new();
        for slot in self.slots() {
            if let Some(waiting) = self.waiting_save(slot) {
                saves.push(waiting);
                continue;
            }
            let Ok(path) = self.save_path(slot) else { continue };
            match read(path.clone()) {
                Ok(save) => saves.extend(save),
                Err(BadSave::Damaged(cause)) => faults.push(Fault::DamagedSave { path, cause }),
                Err(BadSave::Untouchable(fault)) => faults.push(fault),
            }
        }
        (saves, faults)
    }

    /// All that may hold a save.
    fn slots(&self) -> BTreeSet<Slot> {
        let files = self.path("saves").ok().and_then(|folder| fs::read_dir(folder).ok());
        let names =
            files.into_iter().flatten().flatten().flat_map(|it| it.file_name().into_string());
        let filed =
            names.flat_map(|name| GameId::ALL.iter().map(move |&game| Slot::of(game, &name)));
        filed.chain(GameId::ALL.iter().map(|&game| game.into())).chain(self.claimed()).collect()
    }

    /// One that is newer than its file.
    pub(super) fn waiting_save(&self, slot: Slot) -> Option<Save> {
        self.outbox.contents().claims.get(&slot)?.waiting.clone()
    }
}
