//! From a guest's thread to their connection.

use std::io;

use tokio::sync::mpsc::{Receiver, Sender, channel};

#[derive(Clone)]
pub struct Output(Sender<Vec<u8>>);

impl Output {
    /// One piece waits at most, so a slow guest holds up their own thread, and then gets the latest frame.
    pub fn new() -> (Self, Receiver<Vec<u8>>) {
        let (sender, pieces) = channel(1);
        (Self(sender), pieces)
    }

    /// It fails once the guest has gone, even with nothing to send.
    pub fn send(&self, bytes: Vec<u8>) -> io::Result<()> {
        let is_open = if bytes.is_empty() {
            !self.0.is_closed()
        } else {
            self.0.blocking_send(bytes).is_ok()
        };
        if is_open { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }
}
