//! The real binary as the host, in line mode.

// The benchmark uses only a part of it.
#![allow(dead_code)]

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};

use crate::guest::{Invitation, PATIENCE};

/// Dropping it kills it, as `kill -9` does.
pub struct Host {
    pub child: Child,
    lines: Receiver<String>,
    pub invitations: Vec<Invitation>,
    pub fingerprint: String,
}

impl Host {
    pub fn open(home: &Path, arguments: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_cardroom"))
            .args("host --plain --pace instant --lang en --listen 127.0.0.1:0".split(' '))
            .args(arguments.split(' '))
            .env("CARDROOM_HOME", home)
            .env("NO_COLOR", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, lines) = channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut host = Self { child, lines, invitations: Vec::new(), fingerprint: String::new() };
        let opening = host.until("Host key");
        host.invitations = opening.lines().filter_map(Invitation::read).collect();
        host.fingerprint = opening.lines().last().unwrap().into();
        host
    }

    pub fn enter(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    /// The new lines, up to the first with this text.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(text) {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in\n{heard}")
            };
            heard += &(line + "\n");
        }
        heard
    }

    /// Where the system tells.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes: u64 =
            status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes / 1000)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
