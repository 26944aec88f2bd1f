//! `host_key`: what a guest's `ssh` knows this machine's tables by.

use std::fs;
use std::io;

use super::files::{LOCK_WAIT, if_present, lock, replace_privately};
use super::{Fault, Home};

impl Home {
    /// The stored key, or else a new one, which is stored. A friend's `ssh` refuses a key that has changed.
    pub fn host_key<K>(
        &self,
        read: impl Fn(&[u8]) -> io::Result<K>,
        make: impl Fn() -> io::Result<String>,
    ) -> Result<K, Fault> {
        let path = self.path("host_key")?;
        let _lock = lock(&path, LOCK_WAIT).map_err(Fault::writing(&path))?;
        if if_present(fs::metadata(&path)).map_err(Fault::reading(&path))?.is_none() {
            let stored = make().and_then(|key| replace_privately(&path, key.as_bytes()));
            stored.map_err(Fault::writing(&path))?;
        }
        fs::read(&path).and_then(|key| read(&key)).map_err(Fault::reading(&path))
    }
}
