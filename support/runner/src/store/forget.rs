//! Removing from the store, so that neither a crash nor a second writer loses anything else.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::disk::{lock, write};
use super::file::{self, AnswersFile};
use super::{Known, Shelf, Store};
use crate::day::Day;
use crate::failure::Failure;
use crate::terminal::escaped;

/// What [`Store::forget`] removed.
pub(crate) struct Forgotten {
    pub(crate) path: PathBuf,
    /// A file stays if it is outside the entry's folder, or if another entry needs it.
    pub(crate) is_deleted: bool,
    /// One for each of its settings.
    pub(crate) entries: Vec<Known>,
}

impl Store {
    /// Removes the input that the user calls `name`, with all of its answers.
    pub(crate) fn forget(&self, day: Day, name: &Path) -> Result<Forgotten, Failure> {
        let folder = self.shelf(day, Shelf::Shared);
        let _lock = folder.exists().then(|| lock(&folder)).transpose()?;
        let stored = self.known(day)?;
        let input = self.named(day, name, &stored)?;
        let (entries, others): (Vec<Known>, Vec<Known>) =
            stored.into_iter().partition(|known| known.label() == input.label());

        // The table first, so that no table ever names a missing file.
        if !entries.is_empty() {
            let answers = AnswersFile::read(&input.folder)?;
            write(&answers.path, &answers.text_without(&input.name))?;
        }
        let path = input.path();
        let is_deleted = input.has_own_file() && !others.iter().any(|known| known.is_at(&path));
        if is_deleted {
            let failed = |error| Failure::at(path.display(), format!("cannot remove: {error}"));
            fs::remove_file(&path).map_err(failed)?;
        }
        Ok(Forgotten { path, is_deleted, entries })
    }

    /// The one input that has `name` as its label, as its file's name or as its path.
    fn named(&self, day: Day, name: &Path, stored: &[Known]) -> Result<Known, Failure> {
        // An interrupted `record` or `forget` leaves a file with no entry.
        let file = name.file_name().unwrap_or_default().display().to_string();
        let loose =
            [Shelf::Shared, Shelf::Personal].map(|shelf| self.blank(day, shelf, file.clone()));
        let loose = loose.iter().filter(|known| known.has_own_file());

        let is_meant = |known: &&Known| -> bool {
            let names = [known.label().into(), known.name.clone().into(), known.path()];
            names.contains(&PathBuf::from(name)) || known.is_at(name)
        };
        let meant = stored.iter().chain(loose).filter(is_meant).unique_by(|known| known.label());
        let cause = match meant.collect_vec()[..] {
            [input] => return Ok(input.clone()),
            [] if stored.is_empty() => format!("day {day} has no known input"),
            [] => {
                let labels = stored.iter().map(Known::label).dedup().join(", ");
                format!("day {day} has no such known input: try {labels}")
            }
            ref several => {
                let paths =
                    several.iter().map(|known| escaped(known.path().display())).join(" or ");
                format!("day {day} has more than one input of that name: say {paths}")
            }
        };
        Err(Failure::at(name.display(), cause))
    }
}

impl Known {
    /// Whether an input's file, or a link to one, is in the entry's own folder.
    fn has_own_file(&self) -> bool {
        let is_file = self.path().symlink_metadata().is_ok_and(|found| !found.is_dir());
        is_file && self.is_local() && self.name != file::NAME
    }
}
