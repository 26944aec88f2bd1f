//! Hashes all that a grade or a count depends on, so that a cache made by other code is not believed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use xxhash_rust::xxh3::Xxh3Default;

/// Every layer from the reviews down, and the trained assets.
const INPUTS: [&str; 9] = [
    "assets/weights",
    "src/bots",
    "src/cards",
    "src/coach",
    "src/games",
    "src/interval.rs",
    "src/poker",
    "src/review",
    "src/store",
];

fn hash(path: &Path, hasher: &mut Xxh3Default) -> io::Result<()> {
    if path.is_file() {
        hasher.update(&fs::read(path)?);
        return Ok(());
    }
    let mut inner: Vec<PathBuf> =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    inner.sort();
    inner.iter().try_for_each(|path| hash(path, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = Xxh3Default::new();
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
        hash(Path::new(input), &mut hasher)?;
    }
    println!("cargo::rustc-env=CARDROOM_SOURCE_HASH={:016x}", hasher.digest());
    Ok(())
}
