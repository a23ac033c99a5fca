//! The only code that changes the checkout.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use fs_err as fs;
use inputs::store::git::Repository;
use signal_hook::consts::TERM_SIGNALS;

use super::{Draft, IGNORE_RULES, LOCK_FILE};
use crate::disk;

impl Draft {
    /// Makes the changes, each by one rename, and a new folder with all that it holds.
    ///
    /// Ctrl-C does not stop this. In case something else does, the order leaves a workspace that
    /// loads after every step, and nothing personal in git's sight.
    pub fn put_in_place(self) -> Result<()> {
        // Written anew, since Cargo overlooks a file that is older than a build made meanwhile.
        self.write_changes(Path::new(""), &self.scratch("ready"))?;
        let steps: BTreeSet<&Path> = self.changes.keys().map(|file| self.step_for(file)).collect();
        let mut steps = Vec::from_iter(steps);
        // What a year needs comes before the year, and a new module before the file that declares it.
        steps.sort_by_key(|&step| {
            let is_in_year = disk::slashed(step).starts_with("aoc20");
            (step == Path::new(LOCK_FILE), is_in_year, self.root.join(step).exists())
        });

        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::default())?;
        }
        let (rules, rest): (Vec<_>, Vec<_>) =
            steps.into_iter().partition(|&step| step == Path::new(IGNORE_RULES));
        rules.into_iter().try_for_each(|step| self.place(step))?;
        self.hides_what_is_personal()?;
        rest.into_iter().try_for_each(|step| self.place(step))
    }

    /// What to rename so that `file` is in place: the outermost folder that is new, or else itself.
    fn step_for<'a>(&self, file: &'a Path) -> &'a Path {
        file.ancestors().take_while(|path| !self.root.join(path).exists()).last().unwrap_or(file)
    }

    fn place(&self, step: &Path) -> Result<()> {
        match fs::rename(self.scratch("ready").join(step), self.root.join(step)) {
            // `target/` or `inputs/` is on another disk.
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                self.write_changes(step, &self.root)
            }
            renamed => Ok(renamed?),
        }
    }

    /// Writes the changes at or under `path` into the folder `root`.
    fn write_changes(&self, path: &Path, root: &Path) -> Result<()> {
        self.changes.keys().filter(|file| file.starts_with(path)).try_for_each(|file| {
            let (from, to) = (self.copy().join(file), root.join(file));
            if from.is_symlink() {
                disk::link(&to, &fs::read_link(from)?)
            } else {
                disk::write(&to, fs::read(from)?)
            }
        })
    }

    /// The rules were tried on the copy, but the checkout's own git has the last word.
    fn hides_what_is_personal(&self) -> Result<()> {
        let Some(git) = Repository::around(&self.root)? else { return Ok(()) };
        for file in self.personal.iter().filter(|&file| self.changes.contains_key(file)) {
            let cause = "it may be personal, and git would see it. If git tracks it, `git rm` it";
            ensure!(!git.would_see(&self.root.join(file))?, "{}: {cause}", file.display());
        }
        Ok(())
    }
}
