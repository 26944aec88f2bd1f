//! A table as a save, and back.

use serde::Deserialize;

use super::{Plan, Round, Table};
use crate::bots::Bots;
use crate::cards::seeded_rng;
use crate::games::options::Options;
use crate::games::{BadRecord, Game, HIGHEST_TOTAL, Match, Play, Points, Record};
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
            withheld: self.withheld.clone().unwrap_or_default(),
        }
    }

    /// Checks the whole save before any of it is used.
    pub(super) fn restore(save: Save) -> Result<Self, Damage<G>> {
        let rules = G::Rules::from_values(&save.rules)
            .map_err(|fault| Damage::Record(BadRecord::Rule(fault)))?;
        let players = G::players(&rules);
        let sums = sums(&save.sheet, players).ok_or(Damage::Inconsistent)?;
        let stored = G::Match::deserialize(&save.standing).map_err(Damage::Json)?;
        let agrees = stored.next_deal(&rules, &mut seeded_rng(0)).totals == save.record.totals;
        let standing = stored.checked(&sums).ok_or(Damage::Inconsistent)?;

        let expected = standing.next_deal(&rules, &mut seeded_rng(0));
        let record = Record { totals: expected.totals.clone(), ..save.record };
        let play = Play::<G>::replay(&record).map_err(Damage::Record)?;
        let fits = agrees
            && save.levels.len() + 1 == players
            && standing.totals().len() == players
            && standing.totals().into_iter().all(is_possible)
            && G::start(&expected).is_ok()
            && G::is_played_under(play.rules(), &rules);
        if !fits {
            return Err(Damage::Inconsistent);
        }
        let Save { id, seed, levels, assisted, sheet, withheld, .. } = save;
        let plan = Plan { rules, levels, seed };
        let round = Round { assisted, ..plan.round(play, &standing, sheet.len() + 1) };
        let finished = sheet.len() + usize::from(round.points().is_some());
        let withheld = (withheld.len() == finished && !round.has_own_move()).then_some(withheld);
        Ok(Self { id, plan, standing, sheet, round, left_as: None, unlogged: Vec::new(), withheld })
    }
}

/// With room for the rest of any match.
fn is_possible(points: Points) -> bool {
    points.unsigned_abs() <= HIGHEST_TOTAL.unsigned_abs() / 10
}

/// Each player's points over the deals. `None` if the sheet is of no such match.
fn sums(sheet: &[Vec<Points>], players: usize) -> Option<Vec<Points>> {
    sheet.iter().try_fold(vec![0; players], |sums, row| {
        let added =
            |(sum, &points): (Points, _)| sum.checked_add(points).filter(|&it| is_possible(it));
        (row.len() == players).then(|| sums.into_iter().zip(row).map(added).collect())?
    })
}
