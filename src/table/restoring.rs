//! A match from its save.

use serde::Deserialize;

use super::code;
use super::live_match::{LiveMatch, MatchSpec};
use super::request::{OWNER, daily_deals, occupants};
use crate::bots::Bots;
use crate::cards::seeded_rng;
use crate::games::options::Options;
use crate::games::{BadRecord, Game, HIGHEST_TOTAL, Match, Play, Points, Record};
use crate::store::{Occasion, Save, SavedCompany, Slot};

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
    let occasion = Slot::of(G::ID, &save.id).occasion;
    if let Occasion::Day(day) = occasion {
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
    let people = save.company.as_ref().map_or(1, |company| company.names.len());
    let is_seated = match &save.company {
        Some(company) => occasion == Occasion::Friends && is_sound(company, players),
        None => occasion == Occasion::Solo && standing.seating().contains(&OWNER),
    };
    let fits = agrees
        && is_seated
        && save.levels.len() + people == players
        && standing.totals().len() == players
        && standing.totals().into_iter().all(is_possible)
        && G::start(&expected).is_ok()
        && G::is_played_under(play.rules(), &rules);
    if !fits {
        return Err(Damage::Inconsistent);
    }

    let occupants = occupants(people, &save.levels, players);
    let mut live =
        seated(save, MatchSpec { rules, occupants, seed: save.seed, occasion }, standing, play);
    for (seat, made) in save.company.iter().flat_map(|company| &company.early) {
        let made = made.parse().ok().filter(|_| *seat < live.deal.play.seats());
        made.and_then(|made| live.deal.make(*seat, made).ok()).ok_or(Damage::Inconsistent)?;
        live.has_moved[live.standing.seating()[*seat]] = true;
    }
    Ok(live)
}

fn is_sound(company: &SavedCompany, players: usize) -> bool {
    let SavedCompany { names, codes, wins, .. } = company;
    !codes.is_empty()
        && codes.iter().all(|code| code::is_well_formed(code))
        && names.len() == codes.len() + 1
        && wins.len() == players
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
    for player in (0..players).filter(|&it| live.spec.occupants[it].level().is_none()) {
        live.has_moved[player] = has_counted_deal
            || live.seat_of(player).is_some_and(|seat| live.deal.has_move_by(seat));
    }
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
