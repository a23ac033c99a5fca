//! Removing from the store what it holds, and nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use inputs::layout::ANSWERS;
use itertools::Itertools;

use super::disk::{lock, write};
use super::file::AnswersFile;
use super::{Known, Shelf, Store};
use crate::day::Day;
use crate::failure::Failure;

impl Store {
    /// Removes the known input that the user calls `name`, with all of its answers. Returns its
    /// entries, one for each of its settings.
    pub(crate) fn forget(&self, day: Day, name: &Path) -> Result<Vec<Known>, Failure> {
        let folder = self.folder.shelf(day, Shelf::Shared);
        let _lock = folder.exists().then(|| lock(&folder)).transpose()?;
        let stored = self.known(day)?;
        let input = named(day, name, &stored)?.clone();
        let (entries, others): (Vec<Known>, Vec<Known>) =
            stored.into_iter().partition(|known| known.label() == input.label());

        // The input first: while its entry is there, an interrupted `forget` can be run again.
        let path = input.path();
        if input.has_own_file() && !others.iter().any(|known| known.is_at(&path)) {
            remove(&path)?;
        }
        let answers = AnswersFile::read(&input.folder())?;
        match answers.text_without(&input.name).as_str() {
            "" if !answers.path.is_symlink() => remove(&answers.path)?,
            rest => write(&answers.path, rest)?,
        }
        Ok(entries)
    }
}

fn remove(path: &Path) -> Result<(), Failure> {
    fs::remove_file(path).map_err(|e| Failure::at(path.display(), format!("cannot remove: {e}")))
}

/// The one input among those `stored` that has `name` as its label, its file's name or its path.
fn named<'a>(day: Day, name: &Path, stored: &'a [Known]) -> Result<&'a Known, Failure> {
    let is_meant = |known: &&Known| -> bool {
        let names = [known.label().into(), known.name.clone().into(), known.path()];
        names.contains(&PathBuf::from(name)) || known.is_at(name)
    };
    let meant = stored.iter().filter(is_meant).unique_by(|known| known.label());
    let cause = match meant.collect_vec()[..] {
        [input] => return Ok(input),
        [] if stored.is_empty() => format!("day {day} has no known input"),
        [] => {
            let labels = stored.iter().map(Known::label).dedup().join(", ");
            format!("day {day} has no such known input: try {labels}")
        }
        ref several => {
            let paths = several.iter().map(|known| known.path().display().to_string()).join(" or ");
            format!("day {day} has more than one input of that name: say {paths}")
        }
    };
    Err(Failure::at(name.display(), cause))
}

impl Known {
    /// Whether an input's file, or a link to one, is in the entry's own folder.
    fn has_own_file(&self) -> bool {
        let is_file = self.path().symlink_metadata().is_ok_and(|found| !found.is_dir());
        let is_local = Path::new(&self.name).file_name() == Some(self.name.as_ref());
        is_file && is_local && self.name != ANSWERS
    }
}
