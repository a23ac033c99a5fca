//! Which modules move in, and the `mod` lines that take them into the year.
//!
//! A day's file is copied as it is, or not at all. Only an [`Index`] is merged with the year's own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use fs_err as fs;
use inputs::text::is_same;
use path_clean::clean;
use syn::ext::IdentExt;
use syn::{Item, ItemMod};

use super::files;
use super::index::{Index, year_macro};
use super::package::Crate;
use crate::disk;
use crate::year::Year;

pub struct Merge<'a> {
    theirs: &'a Crate,
    ours: &'a Crate,
    year: Year,
    pub added: BTreeSet<u8>,
    /// Their files that are not to be copied.
    pub left: BTreeSet<PathBuf>,
    /// For each of their index files, ours with its new text.
    pub indexes: BTreeMap<PathBuf, (PathBuf, String)>,
}

impl<'a> Merge<'a> {
    pub fn plan(theirs: &'a Crate, ours: &'a Crate, year: Year) -> Result<Self> {
        let (added, left, indexes) = Default::default();
        let mut merge = Self { theirs, ours, year, added, left, indexes };
        merge.index(&[])?;
        Ok(merge)
    }

    /// Adds to our index at `names` whatever is missing of theirs.
    fn index(&mut self, names: &[String]) -> Result<()> {
        let module = self.theirs.module(names).expect("only a module that was found is an index");
        let place = module.file.display();
        for day in module.solvers.iter().map(|solver| solver.day.0) {
            let cure = format!("the year has a day {day} too: give each day a module of its own");
            ensure!(!self.ours.days().contains(&day), "{place}: {cure}");
            self.added.insert(day);
        }
        let own = match self.ours.module(names) {
            Some(ours) => ours.file.clone(),
            None => self.ours.src().join(module.file.strip_prefix(self.theirs.src())?),
        };
        let file = self.in_workspace(&own)?;
        let old = Index::parse(&file, &disk::read_if_there(&own)?.unwrap_or_default())?;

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
        self.indexes.insert(clean(&module.file), (file, old.with(&new.head, &items)));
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
                self.added.extend(days);
                return Ok(true);
            }
            Some(ours) if !days.is_empty() => {
                let cause = format!("the year already has a module `{}`", declared.ident);
                bail!("{}: {cause}: rename or remove it", self.in_workspace(&ours.file)?.display());
            }
            Some(ours) if !is_same(&fs::read(&ours.file)?, &fs::read(&theirs.file)?) => {
                files::warn_of_difference(&self.in_workspace(&ours.file)?, &theirs.file);
            }
            Some(_) => {}
        }
        // An inline module shares its file with the index, which does move in.
        let index = self.theirs.module(&names[..names.len() - 1]).map(|index| &index.file);
        let files = self.theirs.modules_under(&names).map(|module| &module.file);
        self.left.extend(files.filter(|&file| Some(file) != index).map(clean));
        Ok(false)
    }
}
