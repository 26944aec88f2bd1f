//! A guest's stay, from their request for a shell to the last words that they are sent.

use std::collections::BTreeMap;
use std::io::Read;
use std::pin::pin;
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex};
use std::thread;

use ratatui::layout::Size;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::select;
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::timeout;

use super::inlet::{Ending, Inlet, Typed, listen, window};
use super::keyboard::Keyboard;
use super::limits::{MOST_INPUT, PARTING, READING};
use super::output::Output;
use super::screen::{GuestScreen, RESTORE};
use crate::store::{General, Home, Language, Section, Settings};
use crate::table::Seats;
use crate::text::{Lang, Words, say};
use crate::tui::{self, Depth, Input, Launch, Start};

/// In the order in which they decide the language.
const LOCALE: [&str; 4] = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
const LOOKS: [&str; 4] = ["LC_CTYPE", "COLORTERM", "NO_COLOR", "FORCE_COLOR"];

/// A guest with no terminal, who gets line mode.
pub struct LineGuest {
    pub seats: Seats,
    pub player: usize,
    pub lang: Lang,
    pub input: Box<dyn Read + Send>,
    pub output: Output,
}

/// What all visits share.
pub struct Venue {
    pub seats: Seats,
    line_mode: fn(LineGuest),
    /// In the order of the codes.
    chairs: Vec<Chair>,
    pub is_closing: watch::Sender<bool>,
}

struct Chair {
    /// Held through a visit, so that a guest has one front end at a time.
    turn: tokio::sync::Mutex<()>,
    wanted: Notify,
    /// The guest's own, which outlast a dropped line and are never stored.
    settings: Arc<Mutex<Settings>>,
}

impl Venue {
    pub fn new(seats: Seats, line_mode: fn(LineGuest)) -> Self {
        let mut settings = Settings::default();
        settings.set(Section::General, General::PACE, seats.pace.key().into());
        let chair = |_| Chair {
            turn: Default::default(),
            wanted: Notify::new(),
            settings: Arc::new(Mutex::new(settings.clone())),
        };
        let chairs = seats.codes.iter().map(chair).collect();
        Self { seats, line_mode, chairs, is_closing: watch::Sender::new(false) }
    }
}

pub struct Visit {
    player: usize,
    reading: ChannelReadHalf,
    writing: ChannelWriteHalf<Msg>,
    /// `None` without a terminal.
    window: Option<Size>,
    variables: BTreeMap<String, String>,
}

impl Visit {
    /// Hears what the client says of itself, until it asks for a shell.
    pub async fn arrive(channel: Channel<Msg>, player: usize) -> Option<Self> {
        let (reading, writing) = channel.split();
        let mut visit = Self { player, reading, writing, window: None, variables: BTreeMap::new() };
        loop {
            match visit.reading.wait().await? {
                ChannelMsg::RequestShell { .. } => return Some(visit),
                ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                    visit.window = Some(window(col_width, row_height));
                    visit.variables.insert("TERM".into(), term);
                }
                ChannelMsg::SetEnv { variable_name: name, variable_value, .. }
                    if LOCALE.contains(&&*name) || LOOKS.contains(&&*name) =>
                {
                    visit.variables.insert(name, variable_value);
                }
                _ => {}
            }
        }
    }

    fn variable(&self, name: &str) -> String {
        self.variables.get(name).cloned().unwrap_or_default()
    }

    /// Windows sends no locale, and `C` names no language.
    fn lang(&self, venue: &Venue) -> Lang {
        let mut named = LOCALE.iter().filter_map(|&name| self.variables.get(name));
        match named.find(|it| !it.is_empty()) {
            Some(locale) if !matches!(locale.split('.').next(), Some("C" | "POSIX")) => {
                Lang::of_locale(locale)
            }
            _ => Lang::chosen(venue.seats.language),
        }
    }

    pub async fn stay(mut self, venue: &Venue) {
        let chair = &venue.chairs[self.player - 1];
        chair.wanted.notify_waiters();
        let mut replaced = pin!(chair.wanted.notified());
        let _turn = select! {
            turn = chair.turn.lock() => turn,
            () = &mut replaced => return,
        };

        let is_ascii =
            self.window.is_some() && tui::other_encoding(|it| self.variable(it)).is_some();
        let words = Words::new(if is_ascii { Lang::English } else { self.lang(venue) });
        let (output, pieces) = Output::new();
        let inlet = match self.window {
            Some(size) => self.start_screens(size, output, venue, chair.settings.clone()),
            None => self.start_lines(output, venue),
        };
        let mut is_closing = venue.is_closing.subscribe();
        let mut sending = pin!(send_all(pieces, &self.writing));
        let (ending, is_all_sent) = select! {
            () = &mut sending => (Ending::Left, true),
            ending = listen(&mut self.reading, inlet) => (ending, false),
            () = replaced => (Ending::Replaced, false),
            _ = is_closing.wait_for(|&it| it) => (Ending::Closed, false),
        };

        let last_words = match ending {
            Ending::Left => say!(words, "friends-goodbye"),
            Ending::Replaced => say!(words, "friends-replaced"),
            Ending::Closed => say!(words, "friends-closed"),
            Ending::Flooded => say!(words, "friends-flooded", kibibytes = MOST_INPUT >> 10),
        };
        let last_words = match self.window {
            Some(_) => format!("{RESTORE}{last_words}\r\n"),
            None => format!("{last_words}\n"),
        };
        let parting = async {
            // A front end whose backlog is full cannot be told to leave, so it is not waited for.
            if !is_all_sent && ending != Ending::Flooded {
                sending.await;
            }
            self.writing.data_bytes(last_words).await?;
            self.writing.exit_status((ending == Ending::Flooded).into()).await?;
            self.writing.eof().await?;
            self.writing.close().await
        };
        let _ = timeout(PARTING, parting).await;
    }

    fn start_screens(
        &self,
        size: Size,
        output: Output,
        venue: &Venue,
        kept: Arc<Mutex<Settings>>,
    ) -> Inlet {
        /// More keys than this, still unanswered, are a flood.
        const BACKLOG: usize = 1024;
        let (inputs, received) = sync_channel(BACKLOG);
        let (size, sized) = watch::channel(size);
        let variable = |name: &str| self.variable(name);
        let depth = Depth::of(variable, false);
        let lang = self.lang(venue);
        let settings = kept.lock().map(|it| it.clone()).unwrap_or_default();
        let launch = Launch {
            home: Home::nowhere(),
            faults: Vec::new(),
            forced_lang: (settings.general().language == Language::Auto).then_some(lang),
            forced_pace: None,
            encoding: tui::other_encoding(variable),
            settings,
            start: Start::Guest(venue.seats.clone(), self.player, lang),
            open_door: None,
        };
        let waker = inputs.clone();
        let wake = Arc::new(move || drop(waker.try_send(Input::Wake)));
        thread::spawn(move || {
            let mut screen = GuestScreen::new(output, sized);
            let chosen = tui::run_for_guest(launch, depth, &mut screen, &received, wake);
            if let Some((chosen, mut kept)) = chosen.zip(kept.lock().ok()) {
                *kept = chosen;
            }
        });
        Inlet::Screens { keyboard: Keyboard::default(), inputs, size }
    }

    fn start_lines(&self, output: Output, venue: &Venue) -> Inlet {
        let (bytes, typed) = sync_channel(2 * MOST_INPUT);
        let guest = LineGuest {
            seats: venue.seats.clone(),
            player: self.player,
            lang: self.lang(venue),
            input: Box::new(Typed(typed)),
            output,
        };
        let line_mode = venue.line_mode;
        thread::spawn(move || line_mode(guest));
        Inlet::Lines(bytes)
    }
}

/// Until the front end has ended, or the guest takes no more.
async fn send_all(mut pieces: mpsc::Receiver<Vec<u8>>, writing: &ChannelWriteHalf<Msg>) {
    while let Some(piece) = pieces.recv().await {
        if !matches!(timeout(READING, writing.data_bytes(piece)).await, Ok(Ok(()))) {
            return;
        }
    }
}
