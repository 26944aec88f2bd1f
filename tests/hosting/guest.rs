//! An SSH client in this process, on loopback only.

// The benchmark uses only a part of it.
#![allow(dead_code)]

use std::net::Ipv4Addr;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use russh::client::{self, Config, Handle, Handler, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};

/// Only a hung table waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

static RUNTIME: LazyLock<tokio::runtime::Handle> = LazyLock::new(|| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let handle = runtime.handle().clone();
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    handle
});

pub fn wait_for<T>(work: impl Future<Output = T>) -> T {
    RUNTIME.block_on(async { tokio::time::timeout(PATIENCE, work).await.expect("an answer") })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub port: u16,
    pub code: String,
}

pub struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

impl Invitation {
    pub fn read(line: &str) -> Option<Self> {
        let (port, rest) = line.strip_prefix("ssh -p ")?.split_once(' ')?;
        Some(Self { port: port.parse().ok()?, code: rest.strip_suffix("@127.0.0.1")?.into() })
    }

    /// `None` if the code is refused. The server may send so many bytes ahead of their being read.
    pub fn log_in(&self, window_size: u32) -> Option<Handle<Trusting>> {
        let mut config = Config::default();
        config.nodelay = true;
        config.window_size = window_size;
        wait_for(async {
            let address = (Ipv4Addr::LOCALHOST, self.port);
            let mut session = client::connect(Arc::new(config), address, Trusting).await.unwrap();
            session.authenticate_none(&self.code).await.ok()?.success().then_some(session)
        })
    }

    /// With a window of so many columns and rows, or else in line mode.
    pub fn join(&self, window: Option<(u32, u32)>, locale: &str) -> Guest {
        let (mut guest, mut reading) = self.join_unread(window, locale, 1 << 21);
        let (sender, output) = channel();
        guest.output = output;
        RUNTIME.spawn(async move {
            while let Some(message) = reading.wait().await {
                if let ChannelMsg::Data { data } = message {
                    let _ = sender.send(data.to_vec());
                }
            }
        });
        guest
    }

    pub fn join_unread(
        &self,
        window: Option<(u32, u32)>,
        locale: &str,
        ahead: u32,
    ) -> (Guest, ChannelReadHalf) {
        let session = self.log_in(ahead).expect("the code is right");
        let (reading, writing) = wait_for(async {
            let channel = session.channel_open_session().await?;
            if let Some((columns, rows)) = window {
                channel.request_pty(true, "xterm-256color", columns, rows, 0, 0, &[]).await?;
            }
            channel.set_env(false, "LANG", locale).await?;
            channel.request_shell(true).await.map(|()| channel.split())
        })
        .unwrap();
        let parser = window.map(|(columns, rows)| {
            let side = |asked: u32| (asked.min(400) as u16).try_into().unwrap();
            vt100::Parser::new(side(rows), side(columns), 0)
        });
        (Guest { session, writing, output: channel().1, parser, received: Vec::new() }, reading)
    }
}

pub struct Guest {
    session: Handle<Trusting>,
    pub writing: ChannelWriteHalf<Msg>,
    output: Receiver<Vec<u8>>,
    /// `None` in line mode.
    pub parser: Option<vt100::Parser>,
    /// Every byte so far.
    pub received: Vec<u8>,
}

impl Guest {
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let _ = wait_for(self.writing.data_bytes(keys.to_owned()));
        self
    }

    /// The screen, or all the lines.
    pub fn text(&self) -> String {
        let lines = || String::from_utf8_lossy(&self.received).into();
        self.parser.as_ref().map_or_else(lines, |parser| parser.screen().contents())
    }

    #[track_caller]
    fn receive(&mut self) {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
            panic!("still waiting at\n{}", self.text())
        };
        self.parser.iter_mut().for_each(|parser| parser.process(&bytes));
        self.received.extend(bytes);
    }

    #[track_caller]
    pub fn until(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) || self.is_in_mid_frame() {
            self.receive();
        }
        self
    }

    fn is_in_mid_frame(&self) -> bool {
        self.parser.as_ref().is_some_and(|it| it.screen().alternate_screen())
            && !self.received.ends_with(END_OF_FRAME)
    }

    #[track_caller]
    pub fn next_frame(&mut self) -> &mut Self {
        self.receive();
        self.until("")
    }

    /// Takes in what has come already, and says how many pieces that was.
    pub fn catch_up(&mut self) -> usize {
        let pieces = Vec::from_iter(self.output.try_iter());
        for bytes in &pieces {
            self.parser.iter_mut().for_each(|parser| parser.process(bytes));
            self.received.extend(bytes);
        }
        pieces.len()
    }

    pub fn named(mut self, name: &str) -> Self {
        let enter = if self.parser.is_some() { '\r' } else { '\n' };
        self.keys(&format!("{name}{enter}"));
        self
    }

    pub fn hang_up(self) {
        let _ = wait_for(self.session.disconnect(russh::Disconnect::ConnectionLost, "", ""));
    }
}
