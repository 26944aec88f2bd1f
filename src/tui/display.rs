//! The event loop, and what it needs of a terminal: this machine's, or a guest's.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::app::App;
use super::input::Input;

pub trait Display {
    fn size(&self) -> io::Result<Size>;

    /// Play goes on by keys where the terminal refuses.
    fn capture_mouse(&mut self, wanted: bool);

    /// It fails once the terminal is gone.
    fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()>;

    /// Stops the job until the shell continues it. With no shell to do that, nothing happens.
    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Sleeps until something happens or a pause ends; nothing is drawn on a tick.
pub fn serve(
    app: &mut App,
    display: &mut impl Display,
    inputs: &Receiver<Input>,
) -> io::Result<()> {
    app.resize(display.size()?);
    loop {
        let has_more = app.step(Instant::now());
        if app.is_done() {
            return Ok(());
        }
        display.capture_mouse(app.wants_mouse());
        display.draw(|buffer| app.draw(buffer))?;
        let wait = if has_more { Some(Instant::now()) } else { app.deadline() };
        let input = match wait {
            Some(deadline) => {
                inputs.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => inputs.recv().map_err(RecvTimeoutError::from),
        };
        match input {
            Ok(Input::Leave) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            // It would stop the guests too.
            Ok(Input::Suspend) if app.is_shared() => {}
            Ok(Input::Suspend) => display.suspend()?,
            Ok(Input::Resize) => app.resize(display.size()?),
            Ok(Input::Gesture(gesture)) => app.receive(gesture),
            Ok(Input::Wake) | Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
