//! The version of what is stored.

/// The format of saves and history lines.
pub const FORMAT_VERSION: u32 = 1;

/// Enough of any stored JSON to tell whether this release can read the rest.
#[derive(serde::Deserialize)]
struct Versioned {
    version: u32,
}

pub fn is_of_later_format(json: &str) -> bool {
    serde_json::from_str(json).is_ok_and(|Versioned { version }| version > FORMAT_VERSION)
}
