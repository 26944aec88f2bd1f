//! The version of what is stored.

/// The latest format of saves and history lines.
pub const FORMAT_VERSION: u32 = 2;
/// What has not changed since is still written with it, so that any release can read it.
pub const FIRST_VERSION: u32 = 1;

/// A line of a stored file.
pub trait Versioned {
    fn version(&self) -> u32;
}

/// Enough of any stored JSON to tell whether this release can read the rest.
#[derive(serde::Deserialize)]
struct Version {
    version: u32,
}

pub fn is_of_later_format(json: &str) -> bool {
    serde_json::from_str(json).is_ok_and(|Version { version }| version > FORMAT_VERSION)
}
