//! A table as a save, and back.

use serde::Deserialize;

use super::{Plan, Round, Table};
use crate::cards::dice;
use crate::games::options::Options;
use crate::games::{BadRecord, Bots, Game, Match, Play};
use crate::store::{FORMAT_VERSION, Save};

/// Why a save cannot be resumed.
#[derive(Debug)]
pub enum Damage<G: Game> {
    Json(serde_json::Error),
    Record(BadRecord<G>),
    /// Its rules, players, scores and deal do not fit together.
    Inconsistent,
}

impl<G: Bots> Table<G> {
    /// The save takes the new history lines with it.
    pub(super) fn take_save(&mut self) -> Save {
        Save {
            version: FORMAT_VERSION,
            id: self.id.clone(),
            seed: self.plan.seed,
            rules: self.plan.rules.changes(),
            levels: self.plan.levels.clone(),
            assisted: self.assisted,
            standing: serde_json::to_value(&self.standing).expect("a standing is plain data"),
            sheet: self.sheet.clone(),
            record: self.play.record(),
            over: self.outcome().is_some(),
            unlogged: std::mem::take(&mut self.unlogged),
        }
    }

    /// Checks the whole save before any of it is used.
    pub(super) fn restore(save: Save) -> Result<Self, Damage<G>> {
        let rules = G::Rules::from_values(&save.rules)
            .map_err(|fault| Damage::Record(BadRecord::Rule(fault)))?;
        let standing = G::Match::deserialize(&save.standing).map_err(Damage::Json)?;
        let play = Play::replay(&save.record).map_err(Damage::Record)?;

        let (players, expected) = (G::players(&rules), standing.next_deal(&rules, &mut dice(0)));
        let fits = save.levels.len() + 1 == players
            && standing.totals().len() == players
            && save.sheet.iter().all(|row| row.len() == players)
            && G::start(&expected).is_ok()
            && expected.totals == save.record.totals
            && expected.rules.changes() == play.record().rules;
        if !fits {
            return Err(Damage::Inconsistent);
        }
        let Save { id, seed, levels, assisted, sheet, .. } = save;
        let plan = Plan { rules, levels, seed };
        let round = Round { assisted, ..plan.round(play, &standing, sheet.len() + 1) };
        Ok(Self { id, plan, standing, sheet, round, left_as: None, unlogged: Vec::new() })
    }
}
