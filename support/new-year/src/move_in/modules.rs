//! Which modules move in, and the `mod` lines that take them into the year.
//!
//! A day's file is copied as it is, or not at all. Only an [`Index`] is merged with the year's own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use fs_err as fs;
use path_clean::clean;
use syn::ext::IdentExt;
use syn::{Item, ItemMod};

use super::files;
use super::index::{Index, year_macro};
use super::package::Crate;
use super::text::is_alike;
use crate::draft::Draft;
use crate::year::Year;

#[derive(Default)]
pub struct Merge {
    pub added: BTreeSet<u8>,
    /// Their files that are not to be copied.
    pub left: BTreeSet<PathBuf>,
    /// For each of their index files, ours with its new text.
    pub indexes: BTreeMap<PathBuf, (PathBuf, String)>,
}

impl Merge {
    pub fn plan(theirs: &Crate, ours: &Crate, year: Year, draft: &Draft) -> Result<Self> {
        let mut planner = Planner { theirs, ours, year, draft, merge: Self::default() };
        planner.index(&[])?;
        Ok(planner.merge)
    }
}

struct Planner<'a> {
    theirs: &'a Crate,
    ours: &'a Crate,
    year: Year,
    draft: &'a Draft,
    merge: Merge,
}

impl Planner<'_> {
    /// Adds to our index at `names` whatever is missing of theirs.
    fn index(&mut self, names: &[String]) -> Result<()> {
        let module = self.theirs.module(names).expect("only a module that was found is an index");
        let place = module.file.display();
        for day in module.solvers.iter().map(|solver| solver.day.0) {
            let cure = format!("the year has a day {day} too: give each day a module of its own");
            ensure!(!self.ours.days().contains(&day), "{place}: {cure}");
            self.merge.added.insert(day);
        }
        let file = match self.ours.module(names) {
            Some(ours) => self.in_workspace(&ours.file)?,
            None => {
                self.year.folder().join("src").join(module.file.strip_prefix(self.theirs.src())?)
            }
        };
        let old = Index::parse(&file, &self.draft.read(&file)?.unwrap_or_default())?;

        let new = Index::parse(&module.file, &fs::read(&module.file)?)?;
        let mut items = String::new();
        for (item, text) in &new.items {
            if let Some(arguments) = year_macro(item) {
                let year = self.year.0.to_string();
                ensure!(arguments.contains(&year), "{place}: {arguments}, not {year}");
                continue;
            }
            let is_wanted = match item {
                Item::Use(_) if text.ends_with("::aoc_lib;") || text.ends_with("::aoc_main;") => {
                    false
                }
                Item::Mod(declared) if !self.module(names, declared)? => false,
                _ => old.items.iter().all(|(ours, _)| ours != item),
            };
            items += if is_wanted { text } else { "" };
        }
        self.merge.indexes.insert(clean(&module.file), (file, old.with(&new.head, &items)));
        Ok(())
    }

    /// The path from the root of the workspace to a `file` of ours.
    fn in_workspace(&self, file: &Path) -> Result<PathBuf> {
        Ok(self.year.folder().join(file.strip_prefix(&self.ours.folder)?))
    }

    /// Decides on a module that the index at `names` declares. Returns whether ours must declare it.
    fn module(&mut self, names: &[String], declared: &ItemMod) -> Result<bool> {
        let names = [names, &[declared.ident.unraw().to_string()]].concat();
        // One whose `cfg` is off, such as `tests`, is copied like any other file.
        let Some(theirs) = self.theirs.module(&names) else { return Ok(true) };
        let (ours, days) = (self.ours.module(&names), self.theirs.days_under(&names));

        if !days.is_empty() && theirs.solvers.is_empty() && declared.content.is_none() {
            self.index(&names)?;
            return Ok(ours.is_none());
        }
        match ours {
            _ if !days.is_disjoint(&self.ours.days()) => {}
            None => {
                self.merge.added.extend(days);
                return Ok(true);
            }
            Some(ours) if !days.is_empty() => {
                let (ours, name) = (self.in_workspace(&ours.file)?, &declared.ident);
                bail!(
                    "{}: the year already has a module `{name}`: rename or remove it",
                    ours.display()
                );
            }
            Some(ours) if !is_alike(&fs::read(&ours.file)?, &fs::read(&theirs.file)?) => {
                files::warn_of_difference(&self.in_workspace(&ours.file)?, &theirs.file);
            }
            Some(_) => {}
        }
        // An inline module shares its file with the index, which does move in.
        let index = self.theirs.module(&names[..names.len() - 1]).map(|index| &index.file);
        let files = self.theirs.modules_under(&names).map(|module| &module.file);
        self.merge.left.extend(files.filter(|&file| Some(file) != index).map(clean));
        Ok(false)
    }
}
