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
    DamagedSave {
        path: PathBuf,
        cause: serde_json::Error,
    },
    History {
        path: PathBuf,
        line: usize,
        cause: BadLine,
    },
    /// Besides those that are named.
    MoreBadLines(usize),
    /// Play cannot be written for now, and is being tried again.
    Delayed {
        path: PathBuf,
        cause: io::Error,
    },
    Settings {
        path: PathBuf,
        line: usize,
        cause: SettingFault,
    },
}

#[derive(Debug)]
pub enum BadLine {
    Json(serde_json::Error),
    NotText,
    TooLong,
    LaterFormat,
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

    pub(super) fn delaying(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Delayed { path: path.into(), cause }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Unwritable { path: path.into(), cause }
    }
}
