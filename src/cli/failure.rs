//! How a command fails.

use std::io;

/// Why a command gave up, in the words that the player is to read.
#[derive(Debug)]
pub enum Failure {
    /// The command line was wrong.
    Usage(String),
    Failed(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
