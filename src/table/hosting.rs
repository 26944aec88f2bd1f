//! Opening a table for friends.

use std::net::SocketAddr;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::door::{CannotHost, Door, OpenDoor, Seats};
use super::handle::{Handle, locked};
use super::host::Host;
use super::live_match::{LiveMatch, MatchSpec};
use super::pacing::Paced;
use super::person::FrontEnd;
use super::request::{OWNER, occupants};
use super::saved_match::{Resumed, SavedMatch, Trouble};
use super::sharing::Sharing;
use super::stakes::Stakes;
use super::{clock, code};
use crate::bots::Level;
use crate::cards::random_seed;
use crate::games::options::{Domain, Options, Spec, Values};
use crate::games::{Game, GameId, with_game};
use crate::store::history::Outcome;
use crate::store::{Home, Language, Name, Occasion, Pace, SavedCompany, Settings, Slot};

/// What is left open is as at the saved table, or else as in the settings.
#[derive(Clone, Debug, PartialEq)]
pub struct TableRequest {
    pub game: GameId,
    /// Whether a saved match is abandoned.
    pub is_fresh: bool,
    pub guests: Option<usize>,
    pub rules: Option<Values>,
    pub level: Option<Level>,
    /// In seconds; 0 for none.
    pub timer: Option<u16>,
    pub name: Option<Name>,
    pub listen: Option<SocketAddr>,
    /// What guests begin with.
    pub pace: Pace,
    /// For a guest whose terminal names none.
    pub language: Language,
}

/// The owner's end of a shared table.
pub struct Hosting<G: Paced> {
    pub door: Box<dyn Door>,
    pub handle: Handle<G>,
    pub troubles: Vec<Trouble<G>>,
}

/// The option by which a game's table grows.
const SEATS: &str = "seats";

pub fn most_guests(game: GameId) -> usize {
    with_game!(game, G => match Spec::find(<G as Game>::Rules::SPECS, SEATS).map(|it| it.domain) {
        Ok(Domain::Number { most, .. }) => most as usize - 1,
        _ => G::players(&Default::default()) - 1,
    })
}

pub fn check_guests(game: GameId, guests: Option<usize>) -> Result<(), CannotHost> {
    let most = most_guests(game);
    if guests > Some(most) { Err(CannotHost::TooManyGuests { game, most }) } else { Ok(()) }
}

/// The rules, with more seats if the guests need them and the game has them.
pub fn with_room_for<G: Game>(guests: usize, rules: G::Rules) -> G::Rules {
    if guests < G::players(&rules) {
        return rules;
    }
    let mut values = rules.values();
    values.insert(SEATS.into(), (guests + 1).into());
    G::Rules::from_values(&values).unwrap_or(rules)
}

impl TableRequest {
    pub fn resuming(game: GameId, pace: Pace) -> Self {
        Self {
            game,
            is_fresh: false,
            guests: None,
            rules: None,
            level: None,
            timer: None,
            name: None,
            listen: None,
            pace,
            language: Language::Auto,
        }
    }

    fn rules<G: Game>(&self, guests: usize) -> Option<G::Rules> {
        Some(with_room_for::<G>(guests, G::Rules::from_values(self.rules.as_ref()?).ok()?))
    }

    fn is_met_by<G: Paced>(&self, live: &LiveMatch<G>, company: &SavedCompany) -> bool {
        let guests = company.codes.len();
        self.guests.is_none_or(|it| it == guests)
            && self.level.is_none_or(|it| it == company.level)
            && self.rules::<G>(guests).is_none_or(|it| it.values() == live.spec.rules.values())
    }

    /// Lines that have been sent for the `old` table go on working.
    fn new_table<G: Paced>(
        &self,
        settings: &Settings,
        old: Option<&(LiveMatch<G>, SavedCompany)>,
    ) -> (LiveMatch<G>, SavedCompany) {
        let (usual, mut company) = match old {
            Some((live, company)) => (live.spec.rules.clone(), company.clone()),
            None => (settings.rules::<G>(), SavedCompany::of_host(settings.general().level)),
        };
        if let Some((live, _)) = old {
            live.count_wins(&mut company.wins);
        }
        let guests = self.guests.unwrap_or(company.codes.len().max(1));
        let rules = self.rules::<G>(guests).unwrap_or_else(|| with_room_for::<G>(guests, usual));
        let players = G::players(&rules);
        let level = self.level.unwrap_or(company.level);
        company.level = level;
        company.names.resize(guests + 1, Name::default());
        company.codes.resize_with(guests, code::random);
        company.wins.resize(players, 0);
        company.early.clear();
        let occupants = occupants(guests + 1, &[level], players);
        let spec = MatchSpec { rules, occupants, seed: random_seed(), occasion: Occasion::Friends };
        (LiveMatch::new(spec), company)
    }
}

/// Nothing that is stored changes unless the door opens.
pub fn open_shared<G: Paced>(
    request: &TableRequest,
    settings: &Settings,
    home: &Home,
    open_door: OpenDoor,
    front_end: FrontEnd,
    now: Instant,
) -> Result<Hosting<G>, CannotHost> {
    let game = G::ID;
    check_guests(game, request.guests)?;
    let slot = Slot { game, occasion: Occasion::Friends };
    let mut saved = SavedMatch::claim(home, slot).map_err(CannotHost::Busy)?;
    let (resumed, troubles) = saved.resume::<G>();
    let mut old = resumed.and_then(|Resumed { live, company, .. }| Some((live, company?)));
    // A last deal that came from the history lacks its folded hands: it can be neither shown nor saved.
    let kept = old.take_if(|(live, company)| {
        !request.is_fresh && request.is_met_by(live, company) && live.deal.play.is_whole()
    });
    let is_under_way = |live: &LiveMatch<G>| live.is_begun() && !live.is_over();
    if !request.is_fresh && old.as_ref().is_some_and(|old| is_under_way(&old.0)) {
        return Err(CannotHost::OtherTable(game));
    }

    let is_kept = kept.is_some();
    let inherited = old.as_ref().filter(|_| !request.is_fresh);
    let (live, mut company) = kept.unwrap_or_else(|| request.new_table(settings, inherited));
    company.timer = request.timer.unwrap_or(company.timer);
    company.names[OWNER] = request.name.clone().unwrap_or(company.names[OWNER].clone());
    let (codes, port, spec) = (company.codes.clone(), company.port, live.spec.clone());
    let is_resumed = is_kept && !(live.sheet.is_empty() && live.deal.play.moves().is_empty());
    let (wake, woken) = channel();
    let sharing = Sharing::new(company, Arc::new(move || _ = wake.send(())));
    let host = Arc::new(Mutex::new(Host::shared(Stakes::Match { live, is_resumed }, sharing, now)));
    let seats = Seats {
        game,
        codes,
        port,
        pace: request.pace,
        language: request.language,
        host: Arc::downgrade(&host) as _,
    };

    // Guests wait at the door until the table is kept.
    let mut table = locked(&host);
    let door = open_door(seats, request.listen, home)?;
    if let Some((mut live, company)) = old.filter(|old| old.0.deal.play.is_whole()) {
        live.leave(OWNER, Outcome::Abandoned);
        saved.keep(&live, false, Some(company));
    }
    if !is_kept {
        saved.begin(&spec);
    }
    table.set_port(door.address().port());
    table.keep_in(saved, false);
    drop(table);
    clock::start(Arc::downgrade(&host), woken);
    Ok(Hosting { door, handle: Handle::admitted(&host, OWNER, front_end, now), troubles })
}
