//! Adding to the store, so that neither a crash nor a second writer loses anything.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::disk::{lock, write};
use super::file::{self, AnswersFile};
use super::{Known, Shelf, Store, twins};
use crate::answer::Answers;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::settings::Settings;

/// What to store.
pub(crate) struct Record<'a> {
    pub(crate) input: &'a Input,
    pub(crate) settings: &'a Settings,
    pub(crate) answers: &'a Answers,
    /// Where the input goes if it is new. No file is ever written to the other.
    pub(crate) shelf: Shelf,
    /// Whether to replace a different answer for the same text and settings.
    pub(crate) force: bool,
}

impl Store {
    /// Stores `record`, and returns its entry and whether anything changed.
    pub(crate) fn record(&self, day: Day, record: &Record<'_>) -> Result<(Known, bool), Failure> {
        let &Record { input, settings, answers, force, .. } = record;
        let _lock = lock(&self.shelf(day, Shelf::Shared))?;
        let stored = self.known(day)?;
        let twins = twins(&stored, input)?;
        if !force {
            twins.iter().try_for_each(|twin| twin.agrees_with(record))?;
        }
        // The entry that shows the way to the file may be one with other settings.
        let file = self.entry_for(day, record, &stored, &twins)?;
        let entry = stored.iter().find(|k| k.path() == file.path() && k.settings == *settings);
        let new = || Known { settings: settings.clone(), answers: Answers::new(), ..file.clone() };
        let entry = entry.cloned().unwrap_or_else(new);

        // The input first, so that no table ever names a missing file.
        let mut changed = !entry.path().exists();
        if changed {
            write(&entry.path(), &input.text()?)?;
        }
        for known in twins.iter().filter(|twin| twin.agrees_with(record).is_err()).chain([&entry]) {
            let mut news = answers.clone();
            news.retain(|part, answer| known.answers.get(part) != Some(answer));
            if !news.is_empty() {
                let file = AnswersFile::read(&known.folder)?;
                write(&file.path, &file.text_with(&known.name, settings, &news))?;
                changed = true;
            }
        }
        Ok((entry, changed))
    }

    /// An entry with the file that the input has or should get: the first that these rules give.
    fn entry_for(
        &self,
        day: Day,
        record: &Record<'_>,
        stored: &[Known],
        twins: &[Known],
    ) -> Result<Known, Failure> {
        let &Record { input, settings, answers, shelf, .. } = record;
        let given = input.path.as_ref().and_then(|path| path.file_name()?.to_str());
        let given = given.filter(|&name| name != file::NAME).unwrap_or("input.txt");
        let stem = Path::new(given).file_stem().unwrap_or_default().display();
        let name = format!("{stem}.txt");

        // A file that is on a shelf stays there, and a text that is known is not stored again.
        let in_place =
            [Shelf::Shared, Shelf::Personal].map(|shelf| self.blank(day, shelf, given.into()));
        let files = twins.iter().chain(&in_place).filter(|known| known.is_file_of(input));
        if let Some(known) = files.chain(twins).find(|known| known.can_take(record)) {
            return Ok(known.clone());
        }

        // An entry that lost its file gets it back, on two pieces of evidence among its name and its
        // answers: small answers are often equal by chance.
        let lost = |known: &&Known| -> bool {
            let named = known.name == name || known.name == given;
            let confirmed = known.answers.keys().filter(|part| answers.contains_key(part)).count();
            usize::from(named) + confirmed >= 2 && known.is_local() && !known.path().exists()
        };
        let alike = stored.iter().filter(|k| k.shelf == shelf && k.settings == *settings);
        let fitting = alike.filter(|known| known.agrees_with(record).is_ok());
        if let Some(known) = fitting.filter(lost).min_by_key(|known| known.name != name) {
            return Ok(known.clone());
        }

        // A free name, or the copy that an interrupted `record` left without an entry.
        let taken: HashSet<PathBuf> = stored.iter().map(Known::path).collect();
        let (mut known, mut copy) = (self.blank(day, shelf, name), 1);
        while taken.contains(&known.path()) || known.path().exists() && !known.has_text_of(input)? {
            copy += 1;
            known.name = format!("{stem}-{copy}.txt");
        }
        Ok(known)
    }
}

impl Known {
    /// Whether this entry, which has the text of `record`, is the place for its answers.
    fn can_take(&self, record: &Record<'_>) -> bool {
        match (record.shelf, self.shelf) {
            (Shelf::Shared, _) => self.is_tracked(),
            (Shelf::Personal, Shelf::Personal) => true,
            // Unasked, a shared entry gets a further answer only if its own file was named.
            (Shelf::Personal, Shelf::Shared) => {
                self.is_file_of(record.input)
                    || self.settings == *record.settings
                        && record.answers.keys().all(|part| self.answers.contains_key(part))
            }
        }
    }

    /// Fails if `record` has the same settings, and an answer that differs from the stored one.
    fn agrees_with(&self, record: &Record<'_>) -> Result<(), Failure> {
        for (part, new) in record.answers.iter().filter(|_| self.settings == *record.settings) {
            if let Some(old) = self.answers.get(part).filter(|&old| old != new) {
                let (old, new) = (old.between_words(), new.after_word());
                let cure = if new.starts_with('\n') { "\n`--force`" } else { ": `--force`" };
                let cause =
                    format!("part {part} is stored as{old}but is now{new}{cure} replaces it");
                return Err(Failure::at(self.place(), cause));
            }
        }
        Ok(())
    }
}
