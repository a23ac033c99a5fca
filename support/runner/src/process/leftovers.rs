//! What must not outlive this program, even if a signal ends it: processes and temporary folders.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) struct Leftovers {
    /// The leaders of the groups that are running.
    pub(super) groups: Vec<u32>,
    pub(super) folders: Vec<PathBuf>,
}

/// Hold this while making or ending a thing, so that a signal cannot come in between.
pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { groups: vec![], folders: vec![] });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder that is removed when this is dropped, or when a signal ends the program.
#[derive(Debug)]
pub struct TempFolder(tempfile::TempDir);

impl TempFolder {
    /// Makes an empty one, in the system's place for them. Only its owner can read it, since it
    /// may hold a personal input, and `kill -9` leaves it behind.
    pub fn new() -> io::Result<Self> {
        let mut leftovers = leftovers();
        #[cfg_attr(not(unix), expect(unused_mut, reason = "on Windows, each user has their own"))]
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir()?;
        leftovers.folders.push(folder.path().into());
        Ok(Self(folder))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
