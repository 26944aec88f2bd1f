//! From a guest's connection to their thread.

use std::future::pending;
use std::io::{self, Read};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError};
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use russh::{ChannelMsg, ChannelReadHalf};
use tokio::select;
use tokio::sync::watch;
use tokio::time::sleep_until;

use super::keyboard::Keyboard;
use super::limits::{A_REQUEST, LARGEST_WINDOW, MOST_INPUT};
use crate::tui::Input;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Left,
    Replaced,
    Closed,
    Flooded,
}

/// Where a guest's input goes.
pub enum Inlet {
    Screens { keyboard: Keyboard, inputs: SyncSender<Input>, size: watch::Sender<Size> },
    Lines(SyncSender<u8>),
}

impl Drop for Inlet {
    fn drop(&mut self) {
        if let Self::Screens { inputs, .. } = self {
            let _ = inputs.try_send(Input::Leave);
        }
    }
}

/// The other end of [`Inlet::Lines`].
pub struct Typed(pub Receiver<u8>);

impl Read for Typed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.0.recv().into_iter().chain(self.0.try_iter());
        Ok(buffer.iter_mut().zip(bytes).map(|(place, byte)| *place = byte).count())
    }
}

/// A client that does not know its size sends zeros.
pub fn window(columns: u32, rows: u32) -> Size {
    let side = |asked: u32, usual, most: u16| {
        if asked == 0 { usual } else { asked.min(most.into()) as u16 }
    };
    Size::new(side(columns, 80, LARGEST_WINDOW.width), side(rows, 24, LARGEST_WINDOW.height))
}

/// Passes the input on until it ends, or goes beyond the limit.
pub async fn listen(reading: &mut ChannelReadHalf, mut inlet: Inlet) -> Ending {
    let (mut second, mut spent) = (Instant::now(), 0);
    loop {
        let due =
            if let Inlet::Screens { keyboard, .. } = &inlet { keyboard.deadline() } else { None };
        let message = select! {
            biased;
            message = reading.wait() => message,
            () = sleep_until(due.unwrap_or(second).into()), if due.is_some() => {
                inlet.pause();
                continue;
            }
        };
        let now = Instant::now();
        if now > second + Duration::from_secs(1) {
            (second, spent) = (now, 0);
        }
        spent += match &message {
            Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => data.len(),
            Some(ChannelMsg::WindowAdjusted { .. }) => 0,
            _ => A_REQUEST,
        };
        match message {
            None | Some(ChannelMsg::Close) => return Ending::Left,
            _ if spent > MOST_INPUT => return Ending::Flooded,
            Some(ChannelMsg::Data { data }) if !inlet.take(&data, now) => return Ending::Flooded,
            Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                inlet.resize(window(col_width, row_height))
            }
            // The front end answers what was typed, and then ends by itself.
            Some(ChannelMsg::Eof) => {
                drop(inlet);
                return pending().await;
            }
            _ => {}
        }
    }
}

impl Inlet {
    /// Says whether there was room. A front end that has ended has room for anything.
    fn take(&mut self, bytes: &[u8], now: Instant) -> bool {
        fn has_room<T>(sender: &SyncSender<T>, items: impl IntoIterator<Item = T>) -> bool {
            items
                .into_iter()
                .all(|item| !matches!(sender.try_send(item), Err(TrySendError::Full(_))))
        }
        match self {
            Self::Screens { keyboard, inputs, .. } => has_room(inputs, keyboard.read(bytes, now)),
            Self::Lines(sender) => has_room(sender, bytes.iter().copied()),
        }
    }

    fn pause(&mut self) {
        if let Self::Screens { keyboard, inputs, .. } = self {
            keyboard.pause().into_iter().for_each(|input| drop(inputs.try_send(input)));
        }
    }

    fn resize(&self, window: Size) {
        if let Self::Screens { inputs, size, .. } = self {
            size.send_replace(window);
            let _ = inputs.try_send(Input::Resize);
        }
    }
}
