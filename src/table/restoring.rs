//! A match from its save.

use serde::Deserialize;

use super::live_match::{LiveMatch, MatchSpec};
use super::request::{OWNER, against, daily_deals};
use crate::bots::Bots;
use crate::cards::seeded_rng;
use crate::games::options::Options;
use crate::games::{BadRecord, Game, HIGHEST_TOTAL, Match, Play, Points, Record};
use crate::store::{Save, Slot};

/// Why a save cannot be resumed.
#[derive(Debug)]
pub enum Damage<G: Game> {
    Json(serde_json::Error),
    Record(BadRecord<G>),
    /// Its rules, players, scores and deal do not fit together.
    Inconsistent,
}

/// Checks the whole save before any of it is used.
pub fn restore<G: Bots>(save: &Save) -> Result<LiveMatch<G>, Damage<G>> {
    if let Some(day) = Slot::of(G::ID, &save.id).day {
        return restore_day(save, MatchSpec::daily(day));
    }
    let rules = G::Rules::from_values(&save.rules)
        .map_err(|fault| Damage::Record(BadRecord::Rule(fault)))?;
    let players = G::players(&rules);
    let sums = sums(&save.sheet, players).ok_or(Damage::Inconsistent)?;
    let stored = G::Match::deserialize(&save.standing).map_err(Damage::Json)?;
    let agrees = stored.next_deal(&rules, &mut seeded_rng(0)).totals == save.record.totals;
    let standing = stored.checked(&sums).ok_or(Damage::Inconsistent)?;

    let expected = standing.next_deal(&rules, &mut seeded_rng(0));
    let record = Record { totals: expected.totals.clone(), ..save.record.clone() };
    let play = Play::<G>::replay(&record).map_err(Damage::Record)?;
    let fits = agrees
        && save.levels.len() + 1 == players
        && standing.totals().len() == players
        && standing.totals().into_iter().all(is_possible)
        && standing.seating().contains(&OWNER)
        && G::start(&expected).is_ok()
        && G::is_played_under(play.rules(), &rules);
    if !fits {
        return Err(Damage::Inconsistent);
    }

    let occupants = against(&save.levels, players);
    Ok(seated(save, MatchSpec { rules, occupants, seed: save.seed, day: None }, standing, play))
}

/// All but the moves and the points come from the date.
fn restore_day<G: Bots>(save: &Save, spec: MatchSpec<G>) -> Result<LiveMatch<G>, Damage<G>> {
    let number = save.sheet.len() + 1;
    let standing = spec.begin();
    let dealt = spec.dealt(&standing, number).record();
    let fits = number <= daily_deals(G::ID)
        && sums(&save.sheet, spec.occupants.len()).is_some()
        && dealt.deal == save.record.deal;
    if !fits {
        return Err(Damage::Inconsistent);
    }
    let play = Play::replay(&Record { moves: save.record.moves.clone(), ..dealt });
    Ok(seated(save, spec, standing, play.map_err(Damage::Record)?))
}

fn seated<G: Bots>(
    save: &Save,
    spec: MatchSpec<G>,
    standing: G::Match,
    play: Play<G>,
) -> LiveMatch<G> {
    let players = spec.occupants.len();
    let mut live = LiveMatch {
        deal: spec.seated(play, &standing, save.sheet.len() + 1),
        spec,
        standing,
        sheet: save.sheet.clone(),
        has_moved: vec![false; players],
        departure: None,
    };
    let has_counted_deal = live.sheet_now().len() > save.withheld.len();
    live.has_moved[OWNER] =
        has_counted_deal || live.seat_of(OWNER).is_some_and(|seat| live.deal.has_move_by(seat));
    live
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
