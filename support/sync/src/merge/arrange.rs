//! Lays the kept facts out as files, by editing one side's folder as little as it can.

use std::collections::BTreeMap;

use anyhow::Result;
use inputs::layout::{ANSWERS, names_like};
use inputs::store::{AnswersFile, Fact};

use super::item::{Item, Text};
use super::shelf::Shelf;
use super::{Sides, comments};
use crate::day::{Content, Files};

/// The folder that has just the `kept` items. It is the repository's, with their names and layout,
/// unless only this machine's has all that is new.
pub(super) fn personal_folder(kept: &[Item], shelves: &Sides<Shelf<'_>>) -> Result<Files> {
    let Sides { here, there, base } = shelves;
    let is_complete = |shelf: &Shelf<'_>| -> bool {
        kept.iter().all(|item| shelf.has(item)) && shelf.items.iter().all(|it| kept.contains(it))
    };
    let is_ahead = is_complete(here) && (!is_complete(there) || there.files == base.files);
    let sources = if is_ahead { [here, there, base] } else { [there, here, base] };

    let mut folder = Folder::of(sources, kept)?;
    for item in kept {
        match item {
            Item::Fact(text, fact) => folder.add_fact(text, fact, kept)?,
            Item::Loose(name, text) if !sources[0].has(item) => {
                _ = folder.new_name(name, &Text::Stored(*text));
            }
            Item::Loose(..) => {}
        }
    }
    folder.remove_facts(|item| !kept.contains(item))?;
    comments::merge(&mut folder.answers, shelves)?;
    Ok(folder.into_files())
}

struct Folder<'a> {
    /// The shelf that it starts from, and then the others.
    sources: [&'a Shelf<'a>; 3],
    answers: AnswersFile,
    /// What each name that is in use stands for.
    texts: BTreeMap<String, Text>,
}

impl<'a> Folder<'a> {
    /// The first of the `sources`, less what is not `kept`. A fact that will be corrected stays for
    /// now, so that its line keeps its place.
    fn of(sources: [&'a Shelf<'a>; 3], kept: &[Item]) -> Result<Self> {
        let start = sources[0];
        let mut texts = start.texts.clone();
        texts.retain(|name, text| {
            let is_loose = matches!(*text, Text::Stored(text) if kept.contains(&Item::Loose(name.clone(), text)));
            is_loose || !start.answers.facts_of(name).is_empty()
        });
        let mut folder = Self { sources, answers: start.answers.clone(), texts };
        folder.remove_facts(|item| kept.iter().all(|other| !other.has_place_of(item)))?;
        Ok(folder)
    }

    /// An input's name is free again once its last fact is gone.
    fn remove_facts(&mut self, is_unwanted: impl Fn(&Item) -> bool) -> Result<()> {
        let before = self.answers.clone();
        for (name, fact) in before.facts() {
            let Some(text) = self.texts.get(name) else { continue };
            if is_unwanted(&Item::Fact(text.clone(), fact.clone())) {
                self.answers.remove(name, &fact)?;
            }
            if !self.answers.has_input(name) {
                self.texts.remove(name);
            }
        }
        Ok(())
    }

    fn add_fact(&mut self, text: &Text, fact: &Fact, kept: &[Item]) -> Result<()> {
        let entries = self.answers.entries.iter().map(|entry| &entry.name);
        let names: Vec<&String> =
            entries.filter(|&name| self.texts.get(name) == Some(text)).collect();
        if names.iter().any(|name| self.answers.facts_of(name).contains(fact)) {
            return Ok(());
        }
        // One text may have two entries with different answers, and neither must overwrite the other.
        let is_in_the_way = |other: &Fact| -> bool {
            matches!(other, Fact::Answer { .. })
                && other.subject() == fact.subject()
                && kept.contains(&Item::Fact(text.clone(), other.clone()))
        };
        let has_room = |name: &&&String| !self.answers.facts_of(name).iter().any(is_in_the_way);
        let name = match (names.iter().find(has_room), text) {
            (Some(&name), _) => name.clone(),
            (None, Text::Named(name)) => {
                self.texts.entry(name.clone()).or_insert(text.clone());
                name.clone()
            }
            (None, Text::Stored(_)) => {
                let old = self.sources.iter().find_map(|shelf| shelf.names_of(text).next());
                self.new_name(old.expect("a side has the fact"), text)
            }
        };
        Ok(self.answers.add(&name, fact)?)
    }

    /// Gives `text` the `wanted` name, or if that is taken one like it.
    fn new_name(&mut self, wanted: &str, text: &Text) -> String {
        let name = names_like(wanted).find(|name| !self.texts.contains_key(name));
        let name = name.expect("the names never end");
        self.texts.insert(name.clone(), text.clone());
        name
    }

    fn into_files(self) -> Files {
        let texts = self.texts.iter();
        let mut files: Files = texts
            .filter_map(|(name, text)| Some((name.clone(), self.content(name, text)?)))
            .collect();
        let (start, text) = (self.sources[0], self.answers.text());
        let answers = match text == start.answers.text() {
            true => start.files.get(ANSWERS).cloned(),
            false => Some(text.as_bytes().into()).filter(|_| !text.is_empty()),
        };
        files.extend(answers.map(|answers| (ANSWERS.into(), answers)));
        files
    }

    /// The bytes of a file with this `text`, and if there is a choice, of one with this `name`.
    fn content(&self, name: &str, text: &Text) -> Option<Content> {
        let files = self.sources.iter().flat_map(|shelf| {
            shelf.files.iter().filter(|&(name, _)| shelf.texts.get(name) == Some(text))
        });
        files.min_by_key(|&(own, _)| own != name).map(|(_, file)| file.clone())
    }
}
