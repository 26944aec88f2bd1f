//! Hashes all that a grade or a count depends on, so that a cache made by other code is not believed;
//! and deflates the networks, which would otherwise be over a quarter of the binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use miniz_oxide::deflate::compress_to_vec;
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

fn deflate_networks() -> io::Result<()> {
    /// The fastest, since a build script runs unoptimised and after most edits.
    const LEVEL: u8 = 1;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    for file in fs::read_dir("assets/weights")? {
        let file = file?;
        if file.file_name().to_string_lossy().contains("-network-") {
            fs::write(out.join(file.file_name()), compress_to_vec(&fs::read(file.path())?, LEVEL))?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    deflate_networks()?;
    let mut hasher = Xxh3Default::new();
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
        hash(Path::new(input), &mut hasher)?;
    }
    println!("cargo::rustc-env=CARDROOM_SOURCE_HASH={:016x}", hasher.digest());
    Ok(())
}
