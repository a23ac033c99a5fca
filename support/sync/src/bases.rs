//! Which commit is each day's base: what this machine held of that day after its last sync.
//!
//! The file `last-sync` has a commit on its first line. After a run that was cut short, each further
//! line names a day that was not received, with a base of its own. It stays true whenever a run dies:
//!
//! - The new file is written before the push, as `next-sync`. It counts once the repository has its commit.
//! - A day's line is cut off when the day is in place, which needs no room on the disk.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fs_err as fs;
use inputs::store::disk;

use crate::clone::PrivateClone;
use crate::day::Day;

const LAST: &str = "last-sync";
const NEXT: &str = "next-sync";

pub struct Bases {
    folder: PathBuf,
    lines: Vec<String>,
}

impl Bases {
    /// Those in this `folder`. If the `clone` does not know them, no day has a base.
    pub fn read(folder: &Path, clone: &PrivateClone) -> Result<Self> {
        let known = |name: &str| -> Result<Vec<String>> {
            let text = disk::read_if_there(&folder.join(name))?.unwrap_or_default();
            let lines: Vec<String> =
                String::from_utf8_lossy(&text).lines().map(Into::into).collect();
            Ok(if lines.first().is_some_and(|commit| clone.has(commit)) {
                lines
            } else {
                Vec::new()
            })
        };
        if !known(NEXT)?.is_empty() {
            fs::rename(folder.join(NEXT), folder.join(LAST))?;
        }
        Ok(Self { folder: folder.into(), lines: known(LAST)? })
    }

    pub fn of(&self, day: &Day) -> Option<&str> {
        let own = self.lines.iter().find_map(|line| line.strip_prefix(&format!("{day} ")));
        own.or(self.lines.first().map(String::as_str)).filter(|commit| !commit.is_empty())
    }

    pub fn commits(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter_map(|line| line.rsplit(' ').next()).filter(|it| !it.is_empty())
    }

    /// Writes down the bases for when the repository has `commit`. The days that are `awaited` must
    /// then be received in this order.
    pub fn prepare(&self, commit: &str, awaited: &[(&Day, Option<&str>)]) -> Result<Self> {
        let awaited =
            awaited.iter().rev().map(|(day, base)| format!("{day} {}", base.unwrap_or("")));
        let lines = [commit.into()].into_iter().chain(awaited).collect();
        let next = Self { folder: self.folder.clone(), lines };
        disk::write(&self.folder.join(NEXT), next.lines.join("\n").as_bytes())?;
        Ok(next)
    }

    /// The repository has the commit.
    pub fn note_push(&self) -> Result<()> {
        Ok(fs::rename(self.folder.join(NEXT), self.folder.join(LAST))?)
    }

    /// The next of the awaited days is in place.
    pub fn note_receipt(&mut self) -> Result<()> {
        self.lines.pop();
        let file = fs::File::options().write(true).open(self.folder.join(LAST))?;
        Ok(file.set_len(self.lines.join("\n").len() as u64)?)
    }
}
