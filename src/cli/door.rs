//! Joins the SSH server to line mode, which it cannot reach by itself.

use std::io::BufReader;
use std::net::SocketAddr;
use std::sync::Arc;

use super::plain;
use crate::games::with_game;
use crate::ssh::{self, LineGuest};
use crate::store::Home;
use crate::table::{CannotHost, Door, Seats};

pub fn open_door(
    seats: Seats,
    asked: Option<SocketAddr>,
    home: &Home,
) -> Result<Box<dyn Door>, CannotHost> {
    ssh::open_door(seats, asked, home, |LineGuest { seats, player, lang, input, output }| {
        let print = Arc::new(move |line: &str| output.send(format!("{line}\n").into()));
        let input = BufReader::new(input);
        // It fails only once the guest has gone.
        let _ = with_game!(seats.game, G => plain::company::join::<G>(&seats, player, lang, input, print));
    })
}
