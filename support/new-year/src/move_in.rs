//! Moves a cargo-aoc crate into a year. "Theirs" is that crate, and "ours" is the year.

mod compile;
mod declaration;
mod dependencies;
mod features;
mod files;
mod helpers;
mod ignore;
mod index;
mod left_behind;
mod modules;
mod package;
mod personal;
mod sources;
mod working_inputs;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::draft::Draft;
use crate::manifest;
use crate::terminal::tell;
use crate::year::Year;
use files::FileCopy;
use helpers::Helpers;
use modules::Merge;
use package::Crate;
use personal::PrivacyCheck;

/// Adds the crate in `folder` to the `year` in the draft. Returns a summary for the user.
pub fn move_in(draft: &mut Draft, year: Year, folder: &Path) -> Result<String> {
    let (theirs, ours) = (Crate::open(folder)?, Crate::open(&draft.copy().join(year.folder()))?);
    let (folder, own_folder) = (folder.display(), draft.root().join(year.folder()));
    ensure!(
        !own_folder.starts_with(&theirs.folder),
        "{folder}: name a crate outside the workspace"
    );
    ensure!(!theirs.days().is_empty(), "{folder}: it has no #[aoc] solver");

    let merge = Merge::plan(&theirs, &ours, year)?;
    let inputs = working_inputs::add_to_draft(&theirs, year, draft)?;
    let privacy = PrivacyCheck::of(&theirs, &inputs, draft)?;
    let mut copies = Vec::new();
    if !merge.added.is_empty() {
        copies = library(&theirs, year, &merge, &privacy, draft)?;
        turn_off_stale_doctests(&theirs, &ours, year, &copies, draft)?;
        let mut helpers = Helpers::new(&ours, year, &privacy);
        dependencies::add_to_year(&theirs, &ours, year, &mut helpers, draft)?;
        copies.extend(helpers.copies);
    }
    let copies = files::add_to_draft(copies, year, draft)?;
    ignore::write_rules(&copies, year, draft)?;

    if !merge.added.is_empty() {
        left_behind::warn(&theirs, draft.root())?;
        compile::check(&theirs, &ours, year, draft)?;
    }
    files::list(&copies, inputs);
    Ok(summary(year, &merge.added, &theirs.days(), &ours.days()))
}

/// Their modules that move in, and the files that those name.
fn library(
    theirs: &Crate,
    year: Year,
    merge: &Merge,
    privacy: &PrivacyCheck,
    draft: &mut Draft,
) -> Result<Vec<FileCopy>> {
    // The year has a build script of its own.
    let left = merge.left.iter().cloned().chain(theirs.build_script()).collect();
    let mut copies = files::of_crate(theirs, Path::new("src"), &left, privacy)?;
    for copy in &mut copies {
        copy.put_under(&year.folder())?;
        if let Some((file, text)) = merge.indexes.get(&copy.from) {
            (copy.to, copy.content) = (file.clone(), text.clone().into());
            draft.write(file, text)?;
        }
    }
    Ok(copies)
}

/// A doctest calls its crate by name, and the name is now the year's.
fn turn_off_stale_doctests(
    theirs: &Crate,
    ours: &Crate,
    year: Year,
    copies: &[FileCopy],
    draft: &mut Draft,
) -> Result<()> {
    let old_name = theirs.target.name.replace('-', "_");
    let path = format!("{old_name}::");
    let calls_it = |copy: &FileCopy| String::from_utf8_lossy(&copy.content).contains(&path);
    if old_name == ours.target.name || !copies.iter().any(calls_it) {
        return Ok(());
    }
    tell("note", format!("doctests are turned off, since they call the crate `{old_name}`"));
    draft.edit(&year.manifest(), |toml| {
        manifest::table(toml, &["lib"])?.insert("doctest", false.into());
        Ok(())
    })
}

fn summary(year: Year, added: &BTreeSet<u8>, offered: &BTreeSet<u8>, had: &BTreeSet<u8>) -> String {
    let (name, left) = (year.name(), offered - added);
    let mut lines = Vec::new();
    for (days, outcome) in [
        (added, format!("Added to {name}")),
        (&(&left & had), format!("Left, since {name} already has a solver")),
        (&(&left - had), "Left, since its module also holds a day that was left".into()),
    ] {
        if !days.is_empty() {
            let days: Vec<String> = days.iter().map(u8::to_string).collect();
            lines.push(format!("{outcome}: day {}", days.join(", ")));
        }
    }
    if !left.is_empty() {
        lines.push("To use your own in place of one of ours, see docs/your-own.md.".into());
    }
    lines.push("To see the answers, and then keep them:".into());
    lines.push(format!("  cd {name}\n  cargo solve --all\n  cargo record --all"));
    lines.join("\n")
}
