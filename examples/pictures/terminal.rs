//! cardroom in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::Result;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// With this set, the example is cardroom itself.
pub const AS_CARDROOM: &str = "CARDROOM_PICTURED";
/// After this long without output, bots and the coach have finished.
const QUIET: Duration = Duration::from_secs(2);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn open(home: &Path, arguments: &str, (cols, rows): (u16, u16)) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(std::env::current_exe()?);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("CARDROOM_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env(AS_CARDROOM, "1");
        let child = pair.slave.spawn_command(command)?;
        let mut reader = pair.master.try_clone_reader()?;
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer()?;
        let parser = vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0);
        let mut terminal = Self { child, keyboard, output, parser, _master: pair.master };
        terminal.settle();
        Ok(terminal)
    }

    pub fn press(&mut self, keys: &[&str]) -> Result<()> {
        for key in keys {
            self.keyboard.write_all(key.as_bytes())?;
            self.settle();
        }
        Ok(())
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    fn settle(&mut self) {
        while let Ok(bytes) = self.output.recv_timeout(QUIET) {
            self.parser.process(&bytes);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
