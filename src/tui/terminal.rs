//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Stdout, stdout};
use std::mem::ManuallyDrop;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, style};
use ratatui::layout::Size;

use super::display::Display;

pub fn is_present() -> bool {
    io::stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub struct FullScreen {
    /// Never dropped: on a dead terminal its `Drop` prints, and that panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

impl FullScreen {
    pub fn begin() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Held to the end, so that no frame is drawn over the report.
            let _screen = stdout().lock();
            restore();
            report(panic);
            // A panic on a bot's thread must not leave the loop running on a restored screen.
            std::process::exit(1);
        }));
        // Standard output alone would send a frame a kilobyte at a time, and it would tear.
        let output = CrosstermBackend::new(BufWriter::with_capacity(1 << 17, stdout()));
        let taken = Self { terminal: ManuallyDrop::new(Terminal::new(output)?), has_mouse: false };
        take_over()?;
        Ok(taken)
    }
}

impl Display for FullScreen {
    fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    fn capture_mouse(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.has_mouse, wanted) != wanted {
            let _ = if wanted {
                execute!(stdout(), EnableMouseCapture)
            } else {
                execute!(stdout(), DisableMouseCapture)
            };
        }
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

        // A shell with job control gives each job a process group apart from the session's own.
        if getsid(None)? == getpgrp() {
            return Ok(());
        }
        restore();
        self.has_mouse = false;
        // The whole group, or a script that started us would keep the shell waiting. Our own
        // handler would catch SIGTSTP.
        kill_current_process_group(Signal::STOP)?;
        take_over()?;
        // Repaints everything. `clear` would ask for the cursor, and the reading thread would eat the answer.
        let area = self.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Old Windows consoles refuse this.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, since the terminal may be gone.
fn restore() {
    let _ = execute!(stdout(), DisableMouseCapture);
    let _ = execute!(stdout(), DisableBracketedPaste);
    let _ = execute!(stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::{Display, FullScreen};

    /// The test runs itself in a pseudo-terminal, since the real program has no way to panic on purpose.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_ends_the_program() {
        const IS_CHILD: &str = "CARDROOM_TEST_PANIC";
        if std::env::var_os(IS_CHILD).is_some() {
            let mut taken = FullScreen::begin().unwrap();
            taken.capture_mouse(true);
            let _ = std::thread::spawn(|| panic!("a bot broke")).join();
            std::process::exit(0);
        }

        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let mut parser = vt100::Parser::default();
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
        parser.process(&output);

        let screen = parser.screen();
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.contents().contains("a bot broke")
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
