//! Reading and writing so that a crash leaves the old file or the new one.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// `None` where there is no such file.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Replaces a file in one step, keeping a symbolic link to it and its permissions.
///
/// The caller holds the file's lock, so one name serves for the draft, and a crash leaves no litter
/// that the next write does not clear.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_with(path, contents, File::options())
}

/// The same for a secret: a new file is for its owner's eyes only.
pub fn replace_privately(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    replace_with(path, contents, options)
}

fn replace_with(path: &Path, contents: &[u8], mut options: OpenOptions) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = if_present(fs::metadata(&path))?.map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let draft_path = path.with_added_extension("new");
    let write = || {
        let mut draft = options.write(true).create(true).truncate(true).open(&draft_path)?;
        permissions.map_or(Ok(()), |permissions| draft.set_permissions(permissions))?;
        draft.write_all(contents)?;
        draft.sync_all()?;
        drop(draft);
        fs::rename(&draft_path, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft_path)))
}

/// A lock is held for one write, so a longer wait means that its holder is stuck.
pub const LOCK_WAIT: Duration = Duration::from_millis(500);

/// Locks a file beside `path` in its stead: a lock on `path` would not survive [`replace`], and on
/// Windows it would keep readers out. Once `wait` is over, the error is `WouldBlock`.
pub fn lock(path: &Path, wait: Duration) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options().write(true).create(true).truncate(false).open(lock_path(path))?;
    let deadline = Instant::now() + wait;
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(2))
            }
            Err(TryLockError::WouldBlock) => return Err(ErrorKind::WouldBlock.into()),
            // A file system that has no locks must still save.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

pub fn is_locked(path: &Path) -> bool {
    File::open(lock_path(path))
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}
