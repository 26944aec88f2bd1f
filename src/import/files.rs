//! Which files hold hands.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::input::decode;

const EXTENSIONS: [&str; 4] = ["txt", "phh", "phhs", "zip"];

/// A file itself, or those under a folder that may hold hands, in the order of their names.
pub fn files_in(path: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    WalkDir::new(path).sort_by_file_name().into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        Ok(entry) => {
            let extension = entry.path().extension().unwrap_or_default();
            let is_listed = EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
            // macOS leaves a hidden twin beside each file that it copies.
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            let is_wanted = entry.depth() == 0 || is_listed && !is_hidden && entry.path().is_file();
            is_wanted.then(|| Ok(entry.into_path()))
        }
        Err(fault) => Some(Err(fault.into())),
    })
}

/// Whether a file that begins so is meant as a hand history, and not as a record.
pub fn is_history(start: &[u8]) -> bool {
    !decode(start).trim_start().starts_with('{') && !start.trim_ascii().is_empty()
}
