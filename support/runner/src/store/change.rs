//! Changing the facts of one known input. All of this needs the day's lock.
//!
//! The journal is written before the answers file, since a mark with no change after it does no harm.

use std::path::Path;

use inputs::layout::ANSWERS;
use inputs::store::journal::{self, Mark};
use inputs::store::{AnswersFile, Fact, Fingerprint, Input, disk};
use itertools::Itertools;

use super::{Known, Shelf};
use crate::failure::Failure;

impl Known {
    /// Its input's facts, for all settings.
    pub(super) fn all_facts(&self) -> Result<Vec<Fact>, Failure> {
        Ok(AnswersFile::read(&self.folder())?.facts_of(&self.name))
    }

    /// Adds `facts` about its text, which is that of `input`.
    pub(super) fn add(&self, input: &Input, facts: &[Fact]) -> Result<(), Failure> {
        let mut file = AnswersFile::read(&self.folder())?;
        let subjects = file.facts_of(&self.name).iter().map(Fact::subject).collect_vec();
        let begun = facts.iter().filter(|fact| !subjects.contains(&fact.subject()));
        let text = Fingerprint::of(input);
        // The text before its table, so that no table ever names a missing file.
        if !self.path().exists() {
            disk::write(&self.path(), input.text()?.as_bytes())?;
        }
        self.leave_marks(begun.map(|fact| Mark::began(text, fact)).collect())?;
        facts.iter().try_for_each(|fact| file.add(&self.name, fact))?;
        Ok(file.save()?)
    }

    /// Removes `facts` of its input. The input goes too, if it has no others.
    pub(super) fn remove(&self, facts: &[Fact]) -> Result<(), Failure> {
        let mut file = AnswersFile::read(&self.folder())?;
        let is_last = file.facts_of(&self.name).iter().all(|fact| facts.contains(fact));
        let removes_file = is_last && self.has_own_file() && !self.is_needed_by_another()?;

        // A file that cannot be read must not stand in the way of its own removal.
        let own = self.read().ok().filter(|_| self.has_own_file());
        let text = own.as_ref().map(Fingerprint::of);
        let forgot = facts.iter().map(|fact| match text {
            Some(text) => Mark::forgot(text, fact),
            None => Mark::forgot_by_name(&self.name, fact),
        });
        self.leave_marks(forgot.chain(text.filter(|_| removes_file).map(Mark::removed)).collect())?;

        // The file before its table: while that is there, an interrupted `forget` can be run again.
        if removes_file {
            disk::remove(&self.path())?;
        }
        if is_last {
            file.remove_input(&self.name)?;
        }
        facts.iter().try_for_each(|fact| file.remove(&self.name, fact))?;
        Ok(file.save()?)
    }

    /// Tells the next sync. The shared folder travels by git, and needs no marks.
    fn leave_marks(&self, marks: Vec<Mark>) -> Result<(), Failure> {
        if self.shelf == Shelf::Personal && !marks.is_empty() {
            journal::append(&self.folder(), &marks)?;
        }
        Ok(())
    }

    /// Whether an input's file, or a link to one, is in the entry's own folder.
    fn has_own_file(&self) -> bool {
        let is_file = self.path().symlink_metadata().is_ok_and(|found| !found.is_dir());
        let is_local = Path::new(&self.name).file_name() == Some(self.name.as_ref());
        is_file && is_local && self.name != ANSWERS
    }

    fn is_needed_by_another(&self) -> Result<bool, Failure> {
        let stored = self.store.known(self.day)?;
        Ok(stored.iter().any(|known| known.label() != self.label() && known.is_at(&self.path())))
    }
}
