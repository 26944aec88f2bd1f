//! A guest's bytes, as keys and clicks.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as guest;

use crate::tui::{Input, translate};

/// An Escape with nothing after it for so long is the key itself.
const LONE_ESCAPE: Duration = Duration::from_millis(50);
/// A sequence that is not over by then, or by so many bytes, is dropped. `Alt-]` begins one that never ends.
const SLOWEST: Duration = Duration::from_secs(1);
const LONGEST: usize = 4096;

#[derive(Default)]
pub struct Keyboard {
    parser: termina::Parser,
    /// When the sequence that is not over began, and its length so far.
    unfinished: Option<(Instant, usize)>,
    escape_due: Option<Instant>,
}

impl Keyboard {
    pub fn read(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &byte in bytes {
            if self
                .unfinished
                .is_some_and(|(since, length)| now > since + SLOWEST || length > LONGEST)
            {
                *self = Self::default();
            }
            self.unfinished.get_or_insert((now, 0)).1 += 1;
            self.parser.parse(&[byte], true);
            self.escape_due = (byte == 0x1b).then(|| now + LONE_ESCAPE);
            inputs.extend(self.finished());
        }
        inputs
    }

    /// When to call [`pause`](Self::pause), unless more has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.escape_due
    }

    pub fn pause(&mut self) -> Option<Input> {
        self.escape_due = None;
        self.parser.parse(&[], false);
        self.finished()
    }

    fn finished(&mut self) -> Option<Input> {
        let event = self.parser.pop()?;
        self.unfinished = None;
        translate(as_if_local(event)?)
    }
}

/// As this machine's terminal would report it, so that a key means the same at both.
fn as_if_local(event: termina::Event) -> Option<Event> {
    Some(match event {
        termina::Event::Paste(text) => Event::Paste(text),
        termina::Event::Key(key) if key.kind != guest::KeyEventKind::Release => {
            let mut modifiers = KeyModifiers::NONE;
            modifiers.set(KeyModifiers::CONTROL, key.modifiers.contains(guest::Modifiers::CONTROL));
            modifiers.set(KeyModifiers::ALT, key.modifiers.contains(guest::Modifiers::ALT));
            Event::Key(KeyEvent::new(key_code(key.code)?, modifiers))
        }
        termina::Event::Mouse(guest::MouseEvent { kind, column, row, .. }) => {
            let kind = match kind {
                guest::MouseEventKind::Down(guest::MouseButton::Left) => {
                    MouseEventKind::Down(MouseButton::Left)
                }
                guest::MouseEventKind::Drag(guest::MouseButton::Left) => {
                    MouseEventKind::Drag(MouseButton::Left)
                }
                guest::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
                guest::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
                _ => return None,
            };
            Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
        }
        _ => return None,
    })
}

fn key_code(code: guest::KeyCode) -> Option<KeyCode> {
    Some(match code {
        guest::KeyCode::Char(letter) => KeyCode::Char(letter),
        guest::KeyCode::Enter => KeyCode::Enter,
        guest::KeyCode::Backspace => KeyCode::Backspace,
        guest::KeyCode::Delete => KeyCode::Delete,
        guest::KeyCode::Tab => KeyCode::Tab,
        guest::KeyCode::BackTab => KeyCode::BackTab,
        guest::KeyCode::Escape => KeyCode::Esc,
        guest::KeyCode::Left => KeyCode::Left,
        guest::KeyCode::Right => KeyCode::Right,
        guest::KeyCode::Up => KeyCode::Up,
        guest::KeyCode::Down => KeyCode::Down,
        guest::KeyCode::Home => KeyCode::Home,
        guest::KeyCode::End => KeyCode::End,
        guest::KeyCode::PageUp => KeyCode::PageUp,
        guest::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::tui::Gesture;

    fn gestures(inputs: impl IntoIterator<Item = Input>) -> Vec<Gesture> {
        let gesture = |input| if let Input::Gesture(it) = input { Some(it) } else { None };
        inputs.into_iter().filter_map(gesture).collect()
    }

    #[test]
    fn keys_clicks_and_pastes_are_read_however_the_bytes_are_split() {
        let typed = "\x1b[C明\x1b[<0;5;3M\x1b[200~q\x1b[201~\x03".as_bytes();
        let expected = [
            Gesture::Key(KeyCode::Right),
            Gesture::Key(KeyCode::Char('明')),
            Gesture::Click((4, 2).into()),
            Gesture::Paste("q".into()),
            Gesture::Interrupt,
        ];
        for size in 1..typed.len() {
            let (mut keyboard, now) = (Keyboard::default(), Instant::now());
            assert_eq!(
                gestures(typed.chunks(size).flat_map(|it| keyboard.read(it, now))),
                expected
            );
        }
    }

    #[test]
    fn an_escape_is_the_key_once_nothing_follows() {
        let mut keyboard = Keyboard::default();
        assert!(keyboard.read(b"\x1b", Instant::now()).is_empty() && keyboard.deadline().is_some());
        assert_eq!(gestures(keyboard.pause()), [Gesture::Key(KeyCode::Esc)]);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_bytes_keep_a_key_from_being_read_a_moment_later(junk in "(\x1b[\\[\\]PO]?|[0-9;<>?$:]{1,6}|[ -~]|.){0,12}") {
            let (mut keyboard, now) = (Keyboard::default(), Instant::now());
            keyboard.read(junk.as_bytes(), now);
            prop_assert_eq!(gestures(keyboard.read(b"\r", now + 2 * SLOWEST)), [Gesture::Key(KeyCode::Enter)]);
        }
    }
}
