//! Removing from the store what it holds, and nothing else.

use std::path::{Path, PathBuf};

use inputs::layout::{ANSWERS, JOURNAL};
use inputs::store::journal::{self, Mark};
use inputs::store::{Fact, Fingerprint, Input, Settings, disk};
use itertools::Itertools;

use super::{Known, Shelf, Store};
use crate::day::Day;
use crate::failure::Failure;

impl Store {
    /// Removes facts of the known input that the user calls `name`, and returns it with them. Either a
    /// `part` or `settings` limits that to the answers with those settings. With neither, all go.
    /// A `part` that has no answer loses its refusals.
    pub(crate) fn forget(
        &self,
        day: Day,
        name: &Path,
        part: Option<u8>,
        settings: &Settings,
    ) -> Result<(Known, Vec<Fact>), Failure> {
        let folder = self.folder.shelf(day, Shelf::Shared);
        let _lock = folder.exists().then(|| disk::lock(&folder)).transpose()?;
        let input = named(day, name, &self.known(day)?)?.clone();
        let mut facts = input.all_facts()?;
        if part.is_some() || !settings.is_empty() {
            facts = chosen(&facts, part, settings).ok_or_else(|| no_such_answer(&input, &facts))?;
        }
        input.remove(&facts)?;
        Ok((input, facts))
    }

    /// Removes the personal file at `path` if no entry has it, and returns whether it did. That may be
    /// the working input. If the user merely deleted such a file, a sync would bring it back.
    pub(crate) fn forget_file(&self, day: Day, path: &Path) -> Result<bool, Failure> {
        let personal = self.folder.shelf(day, Shelf::Personal);
        let real = |path: &Path| path.canonicalize().ok();
        let Some(file) = real(path).filter(|file| file.is_file()) else { return Ok(false) };
        let is_stray = real(&personal).is_some_and(|folder| file.starts_with(folder))
            && ![ANSWERS, JOURNAL].iter().any(|name| file.ends_with(name));
        let mark = match real(&self.folder.working_input(day)) {
            Some(working) if working == file => Mark::removed_working_input,
            _ if is_stray => Mark::removed,
            _ => return Ok(false),
        };
        let _lock = disk::lock(&self.folder.shelf(day, Shelf::Shared))?;
        if self.known(day)?.iter().any(|known| known.is_at(path)) {
            return Ok(false);
        }
        let text = Input::stored(path)?.as_ref().map(Fingerprint::of);
        journal::append(&personal, text.map(mark).as_slice())?;
        Ok(disk::remove(path).map(|()| true)?)
    }
}

/// The answers among `facts` with these `settings`, to one `part` or to both. Or else the refusals.
fn chosen(facts: &[Fact], part: Option<u8>, settings: &Settings) -> Option<Vec<Fact>> {
    let is_meant = |fact: &&Fact| -> bool {
        settings_of(fact) == *settings && part.is_none_or(|part| part == fact.part())
    };
    let (answers, refusals): (Vec<Fact>, Vec<Fact>) = facts
        .iter()
        .filter(is_meant)
        .cloned()
        .partition(|fact| matches!(fact, Fact::Answer { .. }));
    [answers, refusals].into_iter().find(|facts| !facts.is_empty())
}

fn settings_of(fact: &Fact) -> Settings {
    match fact {
        Fact::Answer { settings, .. } => settings.clone(),
        Fact::Refusal(_) => Settings::default(),
    }
}

fn no_such_answer(input: &Known, facts: &[Fact]) -> Failure {
    let options = |fact: &Fact| format!("\n  -p {}{}", fact.part(), settings_of(fact).options());
    let cause = format!(
        "it has no such answer, only these:{}",
        facts.iter().map(options).unique().join("")
    );
    Failure::at(input.path().display(), cause)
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
