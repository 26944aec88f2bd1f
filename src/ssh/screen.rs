//! A guest's terminal, drawn on by the difference between two frames. Nothing here asks the host's own.

use std::io;
use std::mem::take;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use tokio::sync::watch;

use super::output::Output;
use crate::tui::Display;

/// The alternate screen, no cursor, and bracketed paste.
const TAKE_OVER: &str = "\x1b[?1049h\x1b[?25l\x1b[?2004h";
pub const RESTORE: &str = "\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[0m\x1b[?1049l\x1b[?25h";
/// Off and on. A mouse that only moves sends nothing.
const MOUSE: [&str; 2] = ["\x1b[?1006l\x1b[?1002l", "\x1b[?1002h\x1b[?1006h"];
const CLEAR: &str = "\x1b[0m\x1b[2J";
/// Synchronised output, so that a frame which arrives in pieces does not tear.
pub const FRAME: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

pub struct GuestScreen {
    output: Output,
    size: watch::Receiver<Size>,
    shown: Buffer,
    next: Buffer,
    has_mouse: bool,
    /// What goes out ahead of the next frame.
    modes: String,
}

impl GuestScreen {
    pub fn new(output: Output, size: watch::Receiver<Size>) -> Self {
        let [shown, next] = Default::default();
        Self { output, size, shown, next, has_mouse: false, modes: TAKE_OVER.into() }
    }
}

impl Display for GuestScreen {
    fn size(&self) -> io::Result<Size> {
        Ok(*self.size.borrow())
    }

    fn capture_mouse(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.has_mouse, wanted) != wanted {
            self.modes += MOUSE[usize::from(wanted)];
        }
    }

    fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let area = self.size()?.into();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            self.modes += CLEAR;
        }
        self.next.resize(area);
        self.next.reset();
        paint(&mut self.next);

        let mut bytes = take(&mut self.modes).into_bytes();
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            bytes.extend(FRAME[0].bytes());
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
            bytes.extend(FRAME[1].bytes());
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.output.send(bytes)
    }
}
