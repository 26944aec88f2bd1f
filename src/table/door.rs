//! How guests reach a shared table, whatever carries their keys and screens.

use std::any::Any;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, Weak};
use std::time::Instant;

use super::handle::Handle;
use super::host::Host;
use super::pacing::Paced;
use super::person::FrontEnd;
use crate::games::GameId;
use crate::store::{Busy, Fault, Home, Language, Pace};

/// It listens until it is dropped.
pub trait Door: Send {
    fn address(&self) -> SocketAddr;

    fn fingerprint(&self) -> String;

    /// The line that each guest is to type, in the order of their players.
    fn invitations(&self) -> Vec<String>;

    /// On the same port. Guests who have come stay.
    fn listen_on(&mut self, ip: IpAddr) -> Result<(), CannotHost>;

    /// From this machine alone to its networks, or back.
    fn toggle_network(&mut self) -> Result<(), CannotHost> {
        self.listen_on(
            if self.is_local() { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into(),
        )
    }

    fn is_local(&self) -> bool {
        self.address().ip().is_loopback()
    }
}

/// Takes the address that the host has asked for, if any.
pub type OpenDoor = fn(Seats, Option<SocketAddr>, &Home) -> Result<Box<dyn Door>, CannotHost>;

#[derive(Debug)]
pub enum CannotHost {
    Busy(Busy),
    TooManyGuests {
        game: GameId,
        most: usize,
    },
    /// A match is under way at a table that is not the one asked for.
    OtherTable(GameId),
    Key(Fault),
    Listen(SocketAddr, io::Error),
}

/// The guests' seats at a table of any game.
#[derive(Clone)]
pub struct Seats {
    pub game: GameId,
    /// For the players from 1 on.
    pub codes: Vec<String>,
    /// The table's, if it has been open before; otherwise 0.
    pub port: u16,
    /// What guests begin with.
    pub pace: Pace,
    /// For a guest whose terminal names none.
    pub language: Language,
    pub(super) host: Weak<dyn Any + Send + Sync>,
}

impl Seats {
    /// `None` once the table has closed.
    pub fn take<G: Paced>(
        &self,
        player: usize,
        front_end: FrontEnd,
        now: Instant,
    ) -> Option<Handle<G>> {
        let host: Arc<Mutex<Host<G>>> = self.host.upgrade()?.downcast().ok()?;
        Some(Handle::admitted(&host, player, front_end, now))
    }
}
