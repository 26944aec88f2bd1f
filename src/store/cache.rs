//! `cache/`: what can be worked out again. A file that is damaged, or of another version, counts as
//! absent, and one that cannot be written is done without.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Home;
use super::files::{lock_file, replace};
use crate::cards::fingerprint;
use crate::coach;

/// Raise it with any change to a cached type, or to how history is counted.
const LAYOUT: u32 = 1;

fn checksum(bytes: &[u8]) -> [u8; 8] {
    fingerprint(&(LAYOUT, coach::VERSION, bytes)).to_le_bytes()
}

impl Home {
    pub(super) fn cache_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.path("cache").ok()?.join(name))
    }

    pub(super) fn cached<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let file = fs::read(self.cache_path(name)?).ok()?;
        let (_, bytes) =
            file.split_first_chunk().filter(|&(sum, bytes)| *sum == checksum(bytes))?;
        postcard::from_bytes(bytes).ok()
    }

    /// The value is made under the cache's lock, so it may be made from what is there.
    pub(super) fn cache<T: Serialize>(&self, name: &str, value: impl FnOnce() -> T) {
        let _ = (|| {
            let (path, lock) =
                (self.cache_path(name)?, lock_file(&self.cache_path("cache")?).ok()?);
            lock.lock().ok()?;
            fs::create_dir_all(path.parent()?).ok()?;
            let bytes = postcard::to_stdvec(&value()).ok()?;
            replace(&path, &[&checksum(&bytes)[..], &bytes].concat()).ok()
        })();
    }
}
