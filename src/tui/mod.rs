//! The screens: the event loop, the terminal, keys, themes and widgets.

mod app;
mod ascii;
mod boards;
mod canvas;
mod depth;
mod display;
mod input;
mod keys;
mod launch;
mod locale;
mod motion;
mod screens;
mod sprite;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use depth::Depth;
pub use display::Display;
#[cfg(test)]
pub use input::Gesture;
pub use input::{Input, translate};
pub use launch::{Launch, Start};
pub use locale::other_encoding;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use self::app::App;
use self::display::serve;
use self::terminal::FullScreen;
use crate::background::Wake;
use crate::store::Settings;

/// Why the screens could not run.
pub enum CannotRun {
    NoTerminal,
    /// The table did not open, for this reason.
    Refused(String),
    Terminal(io::Error),
}

/// Runs until the player leaves, and gives back the notices that came too late to show.
pub fn run(launch: Launch) -> Result<Vec<String>, CannotRun> {
    if !terminal::is_present() {
        return Err(CannotRun::NoTerminal);
    }
    let (sender, inputs) = channel();
    input::listen_for_signals(&sender).map_err(CannotRun::Terminal)?;
    let waker = sender.clone();
    let wake = Arc::new(move || drop(waker.send(Input::Wake)));
    let mut app = App::new(launch, Depth::detect(), wake).map_err(CannotRun::Refused)?;
    let mut terminal = FullScreen::begin().map_err(CannotRun::Terminal)?;
    input::listen_to_terminal(&sender);
    // Drawing fails only once the terminal is gone, which is a way of leaving like any other.
    let _ = serve(&mut app, &mut terminal, &inputs);
    Ok(app.close())
}

/// The same for a guest, until they leave or their terminal is gone. Gives back the settings that they chose.
pub fn run_for_guest(
    launch: Launch,
    depth: Depth,
    display: &mut impl Display,
    inputs: &Receiver<Input>,
    wake: Wake,
) -> Option<Settings> {
    let mut app = App::new(launch, depth, wake).ok()?;
    let _ = serve(&mut app, display, inputs);
    Some(app.settings().clone())
}
