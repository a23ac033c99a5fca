//! What must not outlive this program, even if a signal ends it: processes and temporary folders.

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use super::system;

pub(super) struct Leftovers {
    /// The process groups that are running.
    pub(super) groups: Vec<u32>,
    folders: Vec<PathBuf>,
    /// The children that this process had from the start, such as the `tee` of `> >(tee log)`.
    inherited: Vec<u32>,
}

static LEFTOVERS: LazyLock<Mutex<Leftovers>> = LazyLock::new(|| {
    Mutex::new(Leftovers { groups: vec![], folders: vec![], inherited: system::children() })
});

/// Hold this while making or ending a thing, so that a signal cannot come in between.
pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Leftovers {
    /// Ends the processes that a group does not reach, as when `timeout` or `setsid` started them.
    /// Each becomes our child when its parent ends, so this goes on until none is left.
    pub(super) fn end_strays(&self) {
        loop {
            let strays = system::children().into_iter().filter(|id| !self.inherited.contains(id));
            if strays.filter(|&id| system::end_child(id)).count() == 0 {
                return;
            }
        }
    }
}

/// From now on, Ctrl-C and its like clean up before they end this process, and Ctrl-Z pauses the
/// groups too.
pub(crate) fn clean_up_on_signals() -> io::Result<()> {
    LazyLock::force(&LEFTOVERS);
    system::adopt_orphans();
    system::on_signals(|signal| {
        let leftovers = leftovers();
        if signal.is_pause() {
            return signal.pause_with(&leftovers.groups);
        }
        leftovers.groups.iter().for_each(|&group| system::kill_group(group));
        leftovers.end_strays();
        leftovers.folders.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
        // The lock is still held, so no other thread starts a process or reports a killed one.
        signal.obey();
    })
}

/// A folder that is removed when this is dropped, or when a signal ends the program.
#[derive(Debug)]
pub struct TempFolder(PathBuf);

impl TempFolder {
    /// Makes an empty one, in the system's place for them.
    pub fn new() -> io::Result<Self> {
        let mut leftovers = leftovers();
        let folder = system::temporary_folder()?;
        leftovers.folders.push(folder.clone());
        Ok(Self(folder))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
