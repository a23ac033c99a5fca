//! Adding to the store, so that neither a crash nor a second writer loses anything.

use std::path::Path;

use inputs::layout::names_like;
use inputs::store::{Answers, Fact, Input, Settings, disk};
use itertools::Itertools;

use super::{Known, Shelf, Store, matching, ruled_out};
use crate::day::Day;
use crate::failure::Failure;

/// What to store.
pub(crate) struct Record<'a> {
    pub(crate) input: &'a Input,
    pub(crate) settings: &'a Settings,
    pub(crate) answers: &'a Answers,
    /// Whether the answers are the puzzle's, and not a solver's.
    pub(crate) is_expected: bool,
    /// Whether the text is the day's working input, whose answers with no settings are the real ones.
    pub(crate) is_working_input: bool,
    /// Where they go. Unless that is the shared folder, nothing there changes.
    pub(crate) shelf: Shelf,
    /// Whether to replace a different answer for the same text and settings, or take a refused one.
    pub(crate) force: bool,
}

/// What [`Store::record`] did.
pub(crate) struct Recorded {
    pub(crate) entry: Known,
    pub(crate) is_changed: bool,
    /// Whether an entry with no settings gave up its answer to it.
    pub(crate) has_replaced: bool,
}

impl Store {
    pub(crate) fn record(&self, day: Day, record: &Record<'_>) -> Result<Recorded, Failure> {
        let &Record { input, settings, answers, .. } = record;
        let _lock = disk::lock(&self.folder.shelf(day, Shelf::Shared))?;
        let entries = self.known(day)?;
        let same_text = matching::same_text(&entries, input)?;
        same_text.iter().try_for_each(|known| record.may_change(known))?;
        record.may_be_right(matching::bearing_on(&entries, &same_text, input)?)?;
        let differing = same_text.iter().filter(|known| record.differing_part(known).is_some());
        let replaced = same_text.iter().filter(|known| record.replaces(known)).collect_vec();

        let entry = self.entry_for(day, record, &same_text)?;
        let mut is_changed = !replaced.is_empty();
        for known in differing.chain([&entry]) {
            let mut changed = answers.clone();
            changed.retain(|part, answer| known.answers.get(part) != Some(answer));
            if !changed.is_empty() {
                known.add(input, &Fact::of_answers(changed, settings))?;
                is_changed = true;
            }
        }
        for known in &replaced {
            known.remove(&Fact::of_answers(answers.clone(), &known.settings))?;
        }
        Ok(Recorded { entry, is_changed, has_replaced: !replaced.is_empty() })
    }

    /// The entry that has the answers of `record` already, or else the one to put them in.
    fn entry_for(
        &self,
        day: Day,
        record: &Record<'_>,
        same_text: &[Known],
    ) -> Result<Known, Failure> {
        let &Record { input, settings, answers, shelf, .. } = record;
        let has_all = |known: &&Known| -> bool {
            known.settings == *settings && answers.keys().all(|p| known.answers.contains_key(p))
        };
        let usable = same_text.iter().filter(|known| shelf == Shelf::Personal || known.is_shared());
        let on_shelf = usable.clone().filter(|known| known.shelf == shelf).collect_vec();
        let alike = on_shelf.iter().copied().filter(|known| known.settings == *settings);
        if let Some(known) = usable.filter(has_all).chain(alike).next() {
            return Ok(known.clone());
        }

        self.new_entry(day, shelf, input, settings, on_shelf.first().copied())
    }

    /// An empty entry for `input`. If a `twin` on that shelf has the text, it is not stored again.
    pub(super) fn new_entry(
        &self,
        day: Day,
        shelf: Shelf,
        input: &Input,
        settings: &Settings,
        twin: Option<&Known>,
    ) -> Result<Known, Failure> {
        let name = match twin {
            Some(known) => known.name.clone(),
            None => self.free_name(day, shelf, input)?,
        };
        let (settings, answers, refusals) = (settings.clone(), Answers::new(), Vec::new());
        Ok(Known { day, shelf, settings, answers, refusals, store: self.clone(), name })
    }

    /// A name like that of `input` which no entry has. A file may have it if that holds the same
    /// text, as after an interrupted `record`.
    fn free_name(&self, day: Day, shelf: Shelf, input: &Input) -> Result<String, Failure> {
        let stem = input.path().and_then(Path::file_stem).unwrap_or("input".as_ref()).display();
        let taken = self.known(day)?.iter().map(Known::path).collect_vec();
        for name in names_like(&format!("{stem}.txt")) {
            let path = self.folder.shelf(day, shelf).join(&name);
            if !taken.contains(&path) && (!path.exists() || input.has_text_of(&path)?) {
                return Ok(name);
            }
        }
        unreachable!("the names never end")
    }
}

/// In each of these, an entry has the same text as the record.
impl Record<'_> {
    /// A part for which `known` has another answer, under the same settings.
    fn differing_part(&self, known: &Known) -> Option<u8> {
        let differs = |part: &u8| known.answers.get(part).is_some_and(|a| *a != self.answers[part]);
        self.answers.keys().copied().find(differs).filter(|_| known.settings == *self.settings)
    }

    /// Whether `known` is this example as it was recorded before it turned out to need settings.
    fn replaces(&self, known: &Known) -> bool {
        self.is_expected
            && !self.is_working_input
            && !self.settings.is_empty()
            && known.settings.is_empty()
            && self.answers.iter().all(|(part, answer)| known.answers.get(part) == Some(answer))
    }

    /// Fails if the site has ruled out one of the answers, unless they are forced.
    fn may_be_right(&self, mut entries: Vec<Known>) -> Result<(), Failure> {
        entries.retain(|known| known.settings == *self.settings);
        let reason =
            self.answers.iter().find_map(|(&part, answer)| ruled_out(&entries, part, answer));
        reason.filter(|_| !self.force).map_or(Ok(()), |reason| {
            Err(Failure::Wrong(format!("{reason}\n  To record it all the same, add `--force`.")))
        })
    }

    /// Whether storing this would replace or remove an answer of `known`.
    pub(crate) fn changes(&self, known: &Known) -> bool {
        self.differing_part(known).is_some() || self.replaces(known)
    }

    /// Fails if storing this would change `known` without the options that allow it.
    fn may_change(&self, known: &Known) -> Result<(), Failure> {
        let lacks_share = known.shelf == Shelf::Shared && self.shelf == Shelf::Personal;
        let cause = match self.differing_part(known) {
            Some(part) if lacks_share || !self.force => {
                let (old, new) = (&known.answers[&part], &self.answers[&part]);
                let cure = match (self.is_expected, lacks_share) {
                    (true, true) => "\n  To replace it, add `--force --share`.".into(),
                    (true, false) => "\n  To replace it, add `--force`.".into(),
                    (false, _) => known.cure(part, new),
                };
                let (old, new) = (old.between_words(), new.after_word());
                format!("part {part} is stored as{old}but is now{new}{cure}")
            }
            None if lacks_share && self.replaces(known) => {
                "this shared entry has that answer with no settings: add `--share` to replace it"
                    .into()
            }
            _ => return Ok(()),
        };
        Err(Failure::at(known.place(), cause))
    }
}
