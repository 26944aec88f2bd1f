//! `cache/`: what can be worked out again. A file that is damaged, or made by other code, counts as
//! absent, and one that cannot be written is done without.

use std::fs;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3Default;

use super::Home;
use super::files::{lock, replace};

/// From `build.rs`: it changes with any analysis, asset or cached type.
const SOURCE_HASH: &str = env!("CARDROOM_SOURCE_HASH");
/// Short, since what is not cached is only worked out again.
const LOCK_WAIT: Duration = Duration::from_millis(100);

/// Tells values apart within one cache. It may differ on another machine, so nothing else keeps it.
pub fn cache_key(value: &impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    cache_key(&(SOURCE_HASH, bytes)).to_le_bytes()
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
            let path = self.cache_path(name)?;
            let _lock = lock(&self.cache_path("cache")?, LOCK_WAIT).ok()?;
            fs::create_dir_all(path.parent()?).ok()?;
            let bytes = postcard::to_stdvec(&value()).ok()?;
            replace(&path, &[&checksum(&bytes)[..], &bytes].concat()).ok()
        })();
    }
}
