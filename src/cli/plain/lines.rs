//! The lines that the player enters: edited at a terminal, and read as they come from a pipe.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::cli::output::print_lines;
use crate::input::{Limited, decode, read_limited};
use crate::text::{Words, say};

/// In bytes; the longest move needs under 300.
const LONGEST_LINE: usize = 4096;
/// A line that is still going on after so many bytes is taken to have no end.
const ENDLESS: u64 = 64 << 20;

/// How a command may be typed, in either language.
pub fn spellings(command: &str) -> Vec<String> {
    Words::spellings(&format!("plain-type-{command}"))
}

/// `None` at the end of the input. A line that is too long is refused, and the next one is read.
pub fn read_line(words: Words) -> io::Result<Option<String>> {
    let print = |line: &str| print_lines([line]);
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return read_line_of(&mut io::stdin().lock(), &print, words);
    }
    loop {
        match edited()? {
            None => return Ok(None),
            Some(Limited::Whole(line)) => return Ok(Some(decode(&line).into())),
            Some(Limited::Cut) => print(&too_long(words))?,
        }
    }
}

/// The same, with no editing.
pub fn read_line_of(
    input: &mut impl BufRead,
    print: &dyn Fn(&str) -> io::Result<()>,
    words: Words,
) -> io::Result<Option<String>> {
    loop {
        match read_limited(input, LONGEST_LINE)? {
            None => return Ok(None),
            Some(Limited::Whole(line)) => return Ok(Some(decode(&line).into())),
            Some(Limited::Cut) => print(&too_long(words))?,
        }
        if input.take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
    }
}

fn too_long(words: Words) -> String {
    say!(words, "plain-too-long", bytes = LONGEST_LINE)
}

fn edited() -> io::Result<Option<Limited>> {
    thread_local! {
        /// One for the whole run, since it holds what was typed ahead.
        static EDITOR: RefCell<Option<DefaultEditor>> = const { RefCell::new(None) };
    }
    let line = EDITOR.with_borrow_mut(|editor| match editor {
        Some(editor) => editor.readline(""),
        None => editor.insert(DefaultEditor::new()?).readline(""),
    });
    match line {
        Ok(line) if line.len() >= LONGEST_LINE => Ok(Some(Limited::Cut)),
        Ok(line) => Ok(Some(Limited::Whole(line.into()))),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(ReadlineError::Io(error)) => Err(error),
        Err(other) => Err(io::Error::other(other)),
    }
}
