//! The ways to sit down.

use std::time::Instant;

use super::bot::Bot;
use super::handle::Handle;
use super::host::Host;
use super::live_deal::LiveDeal;
use super::live_match::{LiveMatch, MatchSpec};
use super::pacing::Paced;
use super::person::FrontEnd;
use super::request::{MatchRequest, OWNER, Opening, against};
use super::saved_match::{Resumed, SavedMatch, Trouble};
use super::stakes::Stakes;
use crate::bots::Level;
use crate::cards::{random_seed, seed_of};
use crate::review::Replay;
use crate::store::history::Outcome;
use crate::store::{Busy, Home, Occasion, Settings, Slot};

/// A match against bots, or the deals of a day, saved after every move.
pub fn open_match<G: Paced>(
    request: &MatchRequest,
    settings: &Settings,
    home: &Home,
    front_end: FrontEnd,
    now: Instant,
) -> Result<(Handle<G>, Vec<Trouble<G>>), Busy> {
    let occasion =
        if let Opening::Daily(day) = request.opening { Occasion::Day(day) } else { Occasion::Solo };
    let mut saved = SavedMatch::claim(home, Slot { game: G::ID, occasion })?;
    let (mut resumed, troubles) = saved.resume::<G>();
    if let Some(Resumed { mut live, is_assisted, .. }) =
        resumed.take_if(|_| request.opening == Opening::Fresh)
    {
        live.leave(OWNER, Outcome::Abandoned);
        saved.keep(&live, is_assisted, None);
    }

    let is_resumed = resumed.is_some();
    let Resumed { live, is_assisted, .. } = resumed.unwrap_or_else(|| {
        let rules = settings.rules::<G>();
        let usual = [settings.general().level];
        let levels = if request.levels.is_empty() { &usual } else { &request.levels[..] };
        let occupants = against(levels, G::players(&rules));
        let seed = request.seed.unwrap_or_else(random_seed);
        let spec =
            occasion.day().map_or(MatchSpec { rules, occupants, seed, occasion }, MatchSpec::daily);
        Resumed { is_assisted: saved.begin(&spec), live: LiveMatch::new(spec), company: None }
    });
    let mut host = Host::new(Stakes::Match { live, is_resumed }, vec![front_end], now);
    host.keep_in(saved, is_assisted);
    Ok((Handle::all(host).remove(0), troubles))
}

/// A finished deal as it stood before a move, against the bots that played it, or else against `hard`.
pub fn open_practice<G: Paced>(
    replay: &Replay<G>,
    at: usize,
    front_end: FrontEnd,
    now: Instant,
) -> Handle<G> {
    let levels = replay.levels().unwrap_or_default();
    let bot = |seat: usize| {
        let level = seat.checked_sub(1).and_then(|index| levels.get(index)).copied();
        (seat != replay.source.seat)
            .then_some(Bot { level: level.unwrap_or(Level::Hard), character: seat })
    };
    let bots = (0..replay.seats).map(bot).collect();
    let deal = LiveDeal::new(replay.play.until(at), bots, seed_of(&replay.source.record.moves));
    Handle::all(Host::new(Stakes::Practice(deal.with_moves_given()), vec![front_end], now))
        .remove(0)
}
