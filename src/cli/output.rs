//! Writing to the standard streams.

use std::io;
use std::io::Write;

use crate::store::Home;
use crate::text::{Explain, Words, explain_all};

/// If standard error is closed too, there is nobody left to tell.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "cardroom: {message}");
}

pub fn warn_of(faults: &[impl Explain], words: Words) {
    explain_all(faults, words).iter().for_each(|message| warn(message));
}

pub fn print_lines(lines: impl IntoIterator<Item = impl std::fmt::Display>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// Writes what still waits, and says what could not be.
pub fn close(home: &Home, words: Words) {
    if let Some(lost) = home.close() {
        warn_of(&home.write_faults(), words);
        warn(&lost.explain(words));
    }
}
