//! The screens: the event loop, the terminal, keys, themes and widgets.

mod app;
mod ascii;
mod boards;
mod canvas;
mod depth;
mod input;
mod keys;
mod launch;
mod motion;
mod screens;
mod sprite;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use launch::{Launch, Start};

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Instant;

use self::app::App;
use self::depth::Depth;
use self::input::Input;
use self::terminal::FullScreen;
use crate::store::Busy;

/// Why the screens could not run.
pub enum CannotRun {
    NoTerminal,
    Busy(Busy),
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
    let mut app = App::new(launch, Depth::detect(), wake).map_err(CannotRun::Busy)?;
    let mut terminal = FullScreen::begin().map_err(CannotRun::Terminal)?;
    input::listen_to_terminal(&sender);
    // Drawing fails only once the terminal is gone, which is a way of leaving like any other.
    let _ = serve(&mut app, &mut terminal, &inputs);
    Ok(app.close())
}

/// Sleeps until something happens or a pause ends; nothing is drawn on a tick.
fn serve(app: &mut App, terminal: &mut FullScreen, inputs: &Receiver<Input>) -> io::Result<()> {
    app.resize(terminal.size()?);
    loop {
        let has_more = app.step(Instant::now());
        if app.is_done() {
            return Ok(());
        }
        terminal.capture_mouse(app.wants_mouse());
        terminal.draw(|buffer| app.draw(buffer))?;
        let wait = if has_more { Some(Instant::now()) } else { app.deadline() };
        let input = match wait {
            Some(deadline) => {
                inputs.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => inputs.recv().map_err(RecvTimeoutError::from),
        };
        match input {
            Ok(Input::Leave) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            #[cfg(unix)]
            Ok(Input::Suspend) => terminal.suspend()?,
            Ok(Input::Resize) => app.resize(terminal.size()?),
            Ok(Input::Gesture(gesture)) => app.receive(gesture),
            Ok(Input::Wake) | Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
