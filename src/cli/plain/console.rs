//! Where a table's lines go and come from: this program's own streams, or a guest's connection.

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use super::lines::{read_line, read_line_of, spellings};
use crate::background::Wake;
use crate::cards::tidy;
use crate::cli::output::print_lines;
use crate::text::{Words, say};

/// Takes one line.
pub type Print = Arc<dyn Fn(&str) -> io::Result<()> + Send + Sync>;

/// `None` at the end of the input.
pub type Entered = io::Result<Option<String>>;

pub struct Console {
    print: Print,
    /// Where another thread does the reading, because news may come while nothing is typed.
    entered: Option<Receiver<Entered>>,
    words: Words,
}

pub fn standard_output() -> Print {
    Arc::new(|line| print_lines([line]))
}

impl Console {
    pub fn standard(words: Words) -> Self {
        Self { print: standard_output(), entered: None, words }
    }

    /// `wake` is called for each line that there is to [`poll`](Self::poll).
    pub fn listening(
        mut input: impl BufRead + Send + 'static,
        print: Print,
        wake: Wake,
        words: Words,
    ) -> Self {
        let (sender, entered) = sync_channel(1);
        // The reader must not keep a guest's connection open once the table has let it go.
        let refuse = Arc::downgrade(&print);
        thread::spawn(move || {
            let refuse = |line: &str| refuse.upgrade().map_or(Ok(()), |print| print(line));
            loop {
                let line = read_line_of(&mut input, &refuse, words);
                let is_last = !matches!(line, Ok(Some(_)));
                let is_heard = sender.send(line).is_ok();
                wake();
                if is_last || !is_heard {
                    return;
                }
            }
        });
        Self { print, entered: Some(entered), words }
    }

    pub fn print(&self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| (self.print)(&line))
    }

    pub fn read_line(&self) -> Entered {
        match &self.entered {
            Some(entered) => entered.recv().unwrap_or(Ok(None)),
            None => read_line(self.words),
        }
    }

    /// `None` while nothing has been entered.
    pub fn poll(&self) -> Option<Entered> {
        match self.entered.as_ref()?.try_recv() {
            Err(std::sync::mpsc::TryRecvError::Disconnected) => Some(Ok(None)),
            entered => entered.ok(),
        }
    }

    pub fn agrees(&self, question: String) -> io::Result<bool> {
        self.print([question, say!(self.words, "plain-yes-or-no")])?;
        Ok(self.read_line()?.is_some_and(|line| spellings("yes").contains(&tidy(&line))))
    }
}
