//! A `personal/` folder, read for what it means: facts about texts, whatever their files are called.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use inputs::layout::ANSWERS;
use inputs::store::{AnswersFile, Error, Fingerprint, Input};

use super::item::{Item, Text};
use super::{Sides, in_repository, in_workspace};
use crate::day::{Content, Day, Files, Side};

pub(super) struct Shelf<'a> {
    pub(super) files: &'a Files,
    pub(super) answers: AnswersFile,
    /// What each name stands for, be it a file's or an entry's.
    pub(super) texts: BTreeMap<String, Text>,
    pub(super) items: Vec<Item>,
}

impl<'a> Shelf<'a> {
    pub(super) fn read(sides: Sides<&'a Side>, day: &Day) -> Result<Sides<Self>> {
        let path = day.personal(ANSWERS);
        let answers = |side: &Side, place: &Path| answers_in(&side.personal, place);
        let here = answers(sides.here, &in_workspace(&path))?;
        let there = answers(sides.there, &in_repository(&path)).map_err(|damage| {
            anyhow!("{damage}\nMend it in a clone of that repository, and push.")
        })?;
        // The base is history, which nobody can mend. With no facts in it, those of both sides stay.
        let base = answers(sides.base, &in_workspace(&path))
            .or_else(|_| answers(&Side::default(), &in_workspace(&path)))?;

        let here = Self::new(sides.here, here, &[]);
        let there = Self::new(sides.there, there, &[&here]);
        let base = Self::new(sides.base, base, &[&here, &there]);
        let mut shelves = Sides { here, there, base };
        let Sides { here, there, base } = &mut shelves;
        here.find_missing_texts([base, there]);
        there.find_missing_texts([base, here]);
        base.find_missing_texts([there, here]);
        if let Some(name) = here.lost_text([base, there]) {
            let cure = format!("put it back, or use `cargo solve forget -d {} {name}`", day.number);
            let file = in_workspace(&day.personal(name));
            bail!("{}: no such file, and no sync has seen its answers: {cure}", file.display());
        }

        let [here, there, base] = shelves.all().map(|shelf| shelf.list(&shelves));
        (shelves.here.items, shelves.there.items, shelves.base.items) = (here, there, base);
        Ok(shelves)
    }

    pub(super) fn has(&self, item: &Item) -> bool {
        self.items.contains(item)
    }

    /// The names under which it has facts about `text`.
    pub(super) fn names_of(&self, text: &Text) -> impl Iterator<Item = &str> {
        let entries = self.answers.entries.iter();
        let entries = entries.filter(|it| !it.answers.is_empty() || !it.refusals.is_empty());
        let names = entries.map(|entry| entry.name.as_str());
        names.filter(move |&name| self.texts[name] == *text)
    }

    /// A file that one of the `others` has too is not read again.
    fn new(side: &'a Side, answers: AnswersFile, others: &[&Self]) -> Self {
        let text = |name: &String, file: &Content| -> Text {
            match others.iter().find(|other| other.files.get(name) == Some(file)) {
                Some(other) => other.texts[name].clone(),
                None => Text::Stored(Fingerprint::of(&Input::new(None, file.to_vec()))),
            }
        };
        let files = side.personal.iter().filter(|&(name, _)| name != ANSWERS);
        let texts = files.map(|(name, file)| (name.clone(), text(name, file))).collect();
        Self { files: &side.personal, answers, texts, items: Vec::new() }
    }

    /// An entry that has lost its file gets the text that one of the `others` has under that name.
    /// They must have a fact in common, since another text may have had the name.
    fn find_missing_texts(&mut self, others: [&Self; 2]) {
        for entry in &self.answers.entries {
            let (name, facts) = (&entry.name, self.answers.facts_of(&entry.name));
            let has_it = |other: &&&Self| -> bool {
                other.files.contains_key(name)
                    && other.answers.facts_of(name).iter().any(|fact| facts.contains(fact))
            };
            let found = others.iter().find(has_it).and_then(|other| other.texts.get(name).cloned());
            self.texts.entry(name.clone()).or_insert(found.unwrap_or(Text::Named(name.clone())));
        }
    }

    /// An entry whose file is nowhere, unless the `others` have it so too, or it lies elsewhere.
    fn lost_text(&self, others: [&Self; 2]) -> Option<&str> {
        self.answers.facts().map(|(name, _)| name).find(|&name| {
            let text = Text::Named(name.into());
            let is_local = !name.contains(['/', '\\']) && !name.starts_with('.');
            is_local
                && self.texts[name] == text
                && others.iter().all(|other| other.texts.get(name) != Some(&text))
        })
    }

    /// Its items, given `all` the shelves.
    fn list(&self, all: &Sides<Self>) -> Vec<Item> {
        let facts = self.answers.facts().map(|(name, it)| Item::Fact(self.texts[name].clone(), it));
        let loose = self.texts.iter().filter_map(|(name, text)| {
            let is_known = all.all().iter().any(|shelf| shelf.names_of(text).next().is_some());
            match *text {
                Text::Stored(text) if !is_known && self.files.contains_key(name) => {
                    Some(Item::Loose(name.clone(), text))
                }
                _ => None,
            }
        });
        facts.chain(loose).collect()
    }
}

/// The answers file among these `files`. An error calls it `place`.
pub(super) fn answers_in(files: &Files, place: &Path) -> Result<AnswersFile, Error> {
    AnswersFile::from_bytes(place, files.get(ANSWERS).map_or(Vec::new(), |file| file.to_vec()))
}
