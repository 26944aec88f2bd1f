//! The ways to a table's screen.

use super::TableScreen;
use super::lobby::Lobby;
use crate::background::Wake;
use crate::games::with_game;
use crate::store::{Busy, Home};
use crate::table::{
    CannotHost, Hosting, MatchRequest, OpenDoor, Seats, TableRequest, open_match, open_shared,
};
use crate::text::table;
use crate::tui::screens::{Dialog, Env, Request, Screen};

/// The table, and over it the question whether to give up a saved match for one at another level.
pub fn open_table(
    request: &MatchRequest,
    home: &Home,
    env: &Env,
    wake: &Wake,
) -> Result<Vec<Box<dyn Screen>>, Busy> {
    with_game!(request.game, G => {
        let (handle, troubles) =
            open_match::<G>(request, &env.settings, home, env.front_end(wake), env.now)?;
        let scoreboard = &handle.observation().scoreboard;
        let question = request.other_levels(scoreboard).map(|levels| {
            let question = table::change_of_level(scoreboard, &levels, env.words);
            let afresh = Request::Sit(request.afresh(), Vec::new());
            Box::new(Dialog::question(question, afresh)) as Box<dyn Screen>
        });
        let screen = TableScreen::boxed(handle, None, &troubles, home, env, wake);
        Ok([screen].into_iter().chain(question).collect())
    })
}

pub fn host_table(
    request: &TableRequest,
    open_door: OpenDoor,
    home: &Home,
    env: &Env,
    wake: &Wake,
) -> Result<Box<dyn Screen>, CannotHost> {
    with_game!(request.game, G => {
        let Hosting { door, handle, troubles } =
            open_shared::<G>(request, &env.settings, home, open_door, env.front_end(wake), env.now)?;
        Ok(TableScreen::boxed(handle, Some(Lobby::of_host(door)), &troubles, home, env, wake))
    })
}

/// `None` if the table has closed.
pub fn join_table(seats: &Seats, player: usize, env: &Env, wake: &Wake) -> Option<Box<dyn Screen>> {
    with_game!(seats.game, G => {
        let handle = seats.take::<G>(player, env.front_end(wake), env.now)?;
        let company = handle.observation().scoreboard.company.as_ref()?;
        let lobby = Lobby::of_guest(company.people[player].name.text().is_some());
        Some(TableScreen::boxed(handle, Some(lobby), &[], &Home::nowhere(), env, wake))
    })
}
