//! Keys, clicks and signals, each read on a thread of its own and sent to one channel.
//!
//! The threads are never joined: after a hang-up, crossterm's `read` does not return.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;

use crate::cards::fold_width;

pub enum Input {
    Gesture(Gesture),
    Resize,
    /// Another thread has something to collect.
    Wake,
    Suspend,
    Leave,
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    Key(KeyCode),
    /// A key with Ctrl that edits a line.
    Edit(InputRequest),
    Interrupt,
    Click(Position),
    /// With the button still down.
    Drag(Position),
    Wheel {
        down: bool,
    },
    Paste(String),
}

pub fn listen_to_terminal(sender: &Sender<Input>) {
    let sender = sender.clone();
    thread::spawn(move || {
        // crossterm hears of resizes only from its first poll on, so one may have been missed.
        let _ = event::poll(Duration::ZERO);
        let inputs = std::iter::from_fn(|| event::read().ok()).filter_map(translate);
        [Input::Resize]
            .into_iter()
            .chain(inputs)
            .chain([Input::Leave])
            .try_for_each(|input| sender.send(input))
    });
}

pub fn translate(event: Event) -> Option<Input> {
    Some(Input::Gesture(match event {
        Event::Key(_) => return key(event.as_key_press_event()?),
        Event::Resize(..) => return Some(Input::Resize),
        Event::Paste(text) => Gesture::Paste(text),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Gesture::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                Gesture::Drag(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollDown => Gesture::Wheel { down: true },
            MouseEventKind::ScrollUp => Gesture::Wheel { down: false },
            _ => return None,
        },
        Event::FocusGained | Event::FocusLost => return None,
    }))
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Input> {
    // Windows reports AltGr as Ctrl and Alt together.
    let is_plain =
        modifiers.contains(KeyModifiers::CONTROL) == modifiers.contains(KeyModifiers::ALT);
    Some(Input::Gesture(match code {
        KeyCode::Char(symbol) if is_plain => Gesture::Key(KeyCode::Char(fold_width(symbol))),
        _ if is_plain => Gesture::Key(code),
        _ if !modifiers.contains(KeyModifiers::CONTROL) => return None,
        KeyCode::Char('c') => Gesture::Interrupt,
        KeyCode::Char('z') => return Some(Input::Suspend),
        KeyCode::Char('h') => Gesture::Key(KeyCode::Backspace),
        KeyCode::Char('a') => Gesture::Edit(InputRequest::GoToStart),
        KeyCode::Char('e') => Gesture::Edit(InputRequest::GoToEnd),
        KeyCode::Char('k') => Gesture::Edit(InputRequest::DeleteTillEnd),
        KeyCode::Char('u') => Gesture::Edit(InputRequest::DeleteLine),
        KeyCode::Char('w') => Gesture::Edit(InputRequest::DeletePrevWord),
        KeyCode::Left => Gesture::Edit(InputRequest::GoToPrevWord),
        KeyCode::Right => Gesture::Edit(InputRequest::GoToNextWord),
        KeyCode::Char('j') => Gesture::Key(KeyCode::Enter),
        _ => return None,
    }))
}

#[cfg(unix)]
pub fn listen_for_signals(sender: &Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::SIGTSTP;

    let on_signal = sender.clone();
    crate::signals::on_leave(move |_| drop(on_signal.send(Input::Leave)))?;

    let mut stops = signal_hook::iterator::Signals::new([SIGTSTP])?;
    let on_stop = sender.clone();
    thread::spawn(move || stops.forever().try_for_each(|_| on_stop.send(Input::Suspend)));

    // SIGHUP may go to the shell and no further, so the line itself is watched too.
    let on_hang_up = sender.clone();
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = on_hang_up.send(Input::Leave);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: &Sender<Input>) -> io::Result<()> {
    Ok(())
}
