//! Which modules move in, and the `mod` lines that take them into the year.
//!
//! A day's file is copied as it is, or not at all. Only an index is merged with the year's own: that
//! is `lib.rs`, or a module such as `days/mod.rs` that holds days but no solver of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Item, ItemMod};

use crate::disk::read;
use crate::package::Crate;
use crate::tell;

#[derive(Default)]
pub struct Merge {
    pub added: BTreeSet<u8>,
    /// Their files that are not to be copied.
    pub skipped: BTreeSet<PathBuf>,
    /// Our index files, with their new text.
    pub indexes: Vec<(PathBuf, String)>,
}

impl Merge {
    pub fn plan(theirs: &Crate, ours: &Crate, year: &str) -> Result<Self> {
        let taken = ours.days_under(&[]);
        let mut planner = Planner { theirs, ours, year, taken, merge: Self::default() };
        planner.index(&[])?;
        Ok(planner.merge)
    }
}

struct Planner<'a> {
    theirs: &'a Crate,
    ours: &'a Crate,
    year: &'a str,
    /// The days that the year already has.
    taken: BTreeSet<u8>,
    merge: Merge,
}

impl Planner<'_> {
    /// Adds to our index at `names` whatever is missing of theirs.
    fn index(&mut self, names: &[String]) -> Result<()> {
        let module = self.theirs.module(names).expect("only a module that was found is an index");
        let place = module.file.display();
        for day in module.solvers.iter().map(|solver| solver.day.0) {
            let cure = "give each day a module of its own";
            ensure!(!self.taken.contains(&day), "{place}: the year has a day {day} too: {cure}");
            self.merge.added.insert(day);
        }
        let (file, old) = match self.ours.module(names) {
            Some(ours) => (ours.file.clone(), Index::read(&ours.file)?),
            None => {
                let inside = module.file.strip_prefix(self.theirs.src())?;
                (self.ours.src().join(inside), Index::default())
            }
        };

        let new = Index::read(&module.file)?;
        let mut items = String::new();
        for (item, text) in &new.items {
            let is_wanted = match item {
                Item::Macro(call) if is_aoc_lib(item) => {
                    let call = call.mac.tokens.to_string();
                    ensure!(call.contains(self.year), "{place}: {call}, not {}", self.year);
                    false
                }
                Item::Use(_) if text.ends_with("::aoc_lib;") => false,
                Item::Mod(declared) if !self.module(names, declared)? => false,
                _ => old.items.iter().all(|(ours, _)| ours != item),
            };
            items += if is_wanted { text } else { "" };
        }
        self.merge.skipped.insert(module.file.clone());
        self.merge.indexes.push((file, old.with(&new.head, &items)));
        Ok(())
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
            _ if !days.is_disjoint(&self.taken) => {}
            None => {
                self.merge.added.extend(days);
                return Ok(true);
            }
            Some(ours) if !days.is_empty() => {
                let (ours, name) = (ours.file.display(), &declared.ident);
                bail!("{ours}: the year already has a module `{name}`: rename or remove it");
            }
            Some(ours) if fs::read(&ours.file).ok() != fs::read(&theirs.file).ok() => {
                let (ours, theirs) = (ours.file.display(), theirs.file.display());
                tell("warning", format!("kept {ours}, which differs from {theirs}"));
            }
            Some(_) => {}
        }
        self.merge.skipped.extend(self.theirs.modules_under(&names).map(|m| m.file.clone()));
        Ok(false)
    }
}

/// The text of an index, in pieces that keep their comments.
#[derive(Default)]
struct Index {
    /// Any `//!` and `#![…]`.
    head: String,
    /// Each with the comments and blank lines above it.
    items: Vec<(Item, String)>,
    tail: String,
}

impl Index {
    fn read(file: &Path) -> Result<Self> {
        let text = read(file)?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let syntax = syn::parse_file(&text);
        let syntax = syntax.with_context(|| format!("{}: cannot parse", file.display()))?;
        let mut end = syntax.attrs.last().map_or(0, |last| last.span().byte_range().end);
        let head = text[..end].to_owned();
        let mut items = Vec::new();
        for item in syntax.items {
            let start = end;
            end = item.span().byte_range().end;
            let piece = &text[start..end];
            items.push((item, if start == 0 { format!("\n{piece}") } else { piece.into() }));
        }
        Ok(Self { head, items, tail: text[end..].into() })
    }

    /// This index with another's `head` and these `items`, which go above any `aoc_lib!`.
    fn with(&self, head: &str, items: &str) -> String {
        let place = self.items.iter().take_while(|(item, _)| !is_aoc_lib(item)).count();
        let text = |items: &[(Item, String)]| -> String { items.iter().map(|i| &*i.1).collect() };
        let (above, below) = (text(&self.items[..place]), text(&self.items[place..]));
        let head = if self.head.contains(head) { "" } else { head };
        let heads = [head, &self.head].join("\n");
        let gap = if items.is_empty() || items.starts_with("\n\n") { "" } else { "\n" };
        let all = format!("{}{above}{gap}{items}{below}{}", heads.trim(), self.tail);
        format!("{}\n", all.trim())
    }
}

fn is_aoc_lib(item: &Item) -> bool {
    let Item::Macro(call) = item else { return false };
    call.mac.path.segments.last().is_some_and(|last| last.ident == "aoc_lib")
}
