//! What can go wrong with stored files. None of it stops play.

use std::io;
use std::path::{Path, PathBuf};

use crate::games::options::BadOption;

#[derive(Debug)]
pub enum Fault {
    NoHome,
    Unreadable {
        path: PathBuf,
        cause: io::Error,
    },
    Unwritable {
        path: PathBuf,
        cause: io::Error,
    },
    /// Written by a later release, and left as it is.
    LaterSave {
        path: PathBuf,
    },
    LaterHistory {
        path: PathBuf,
        line: usize,
    },
    DamagedSave {
        path: PathBuf,
        cause: serde_json::Error,
    },
    DamagedHistory {
        path: PathBuf,
        line: usize,
        cause: serde_json::Error,
    },
    Settings {
        path: PathBuf,
        line: usize,
        cause: SettingFault,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum SettingFault {
    /// The whole file is ignored, and never written.
    NotText,
    /// Likewise. It holds the parser's account.
    Syntax(String),
    NotASection(&'static str),
    Option(BadOption),
    NotAColour(&'static str),
    NoSuchTheme {
        name: String,
        known: Vec<String>,
    },
}

impl Fault {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Unreadable { path: path.into(), cause }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Unwritable { path: path.into(), cause }
    }
}
