//! Which matches wait to be resumed.

use super::saves::{BadSave, Save, read};
use super::{Fault, Home};
use crate::bots::Level;
use crate::games::GameId;

/// What may be shown of a save: no card, and no seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub game: GameId,
    /// Counted from 1.
    pub deal: usize,
    pub levels: Vec<Level>,
}

impl Home {
    pub fn matches_in_progress(&self) -> (Vec<SaveSummary>, Vec<Fault>) {
        let (saves, faults) = self.saves();
        let summary = |save: Save| SaveSummary {
            game: save.record.game,
            deal: save.sheet.len() + 1,
            levels: save.levels,
        };
        (saves.into_iter().filter(|save| !save.over).map(summary).collect(), faults)
    }

    /// Every save that can be read, whether or not a match is being played from it.
    pub(super) fn saves(&self) -> (Vec<Save>, Vec<Fault>) {
        let mut saves = Vec::new();
        let mut faults = Vec::new();
        for &game in GameId::ALL {
            if let Some(waiting) = self.waiting_save(game) {
                saves.push(waiting);
                continue;
            }
            let Ok(path) = self.save_path(game) else { continue };
            match read(path.clone()) {
                Ok(save) => saves.extend(save),
                Err(BadSave::Damaged(cause)) => faults.push(Fault::DamagedSave { path, cause }),
                Err(BadSave::Untouchable(fault)) => faults.push(fault),
            }
        }
        (saves, faults)
    }

    /// One that is newer than its file.
    pub(super) fn waiting_save(&self, game: GameId) -> Option<Save> {
        self.outbox.contents().claims.get(&game)?.waiting.clone()
    }
}
