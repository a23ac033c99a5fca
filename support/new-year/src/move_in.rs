//! Moves a cargo-aoc crate into a year. "Theirs" is that crate, and "ours" is the year.

mod compare;
mod declaration;
mod dependencies;
mod features;
mod helpers;
mod ignore;
mod index;
mod left_behind;
mod modules;
mod package;
mod parcel;
mod proof;
mod secrecy;
mod sources;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::draft::Draft;
use crate::manifest;
use crate::terminal::tell;
use crate::year::Year;
use helpers::Helpers;
use modules::Merge;
use package::Crate;
use parcel::Parcel;
use secrecy::Judge;

/// Adds the crate in `folder` to the `year` in the draft. Returns a summary for the user.
pub fn move_in(draft: &mut Draft, year: Year, folder: &Path) -> Result<String> {
    let (theirs, ours) = (Crate::open(folder)?, Crate::open(&draft.copy().join(year.folder()))?);
    let (folder, own_folder) = (folder.display(), draft.root().join(year.folder()));
    ensure!(
        !own_folder.starts_with(&theirs.folder),
        "{folder}: name a crate outside the workspace"
    );
    ensure!(!theirs.days().is_empty(), "{folder}: it has no #[aoc] solver");

    let merge = Merge::plan(&theirs, &ours, year, draft)?;
    let inputs = parcel::working_inputs(&theirs, year)?;
    let judge =
        Judge::of(&theirs, inputs.iter().map(|input| input.content.clone()).collect(), draft)?;
    let mut parcels = Vec::new();
    if !merge.added.is_empty() {
        parcels = library(&theirs, year, &merge, &judge, draft)?;
        let mut helpers = Helpers::new(&ours, year, &judge);
        dependencies::take_over(&theirs, &ours, year, &mut helpers, draft)?;
        parcels.extend(helpers.parcels);
        turn_off_stale_doctests(&theirs, &ours, year, &parcels, draft)?;
    }
    parcels.extend(inputs);
    let delivered = parcel::deliver(parcels, year, draft)?;
    ignore::write_rules(&delivered, &year.name(), draft)?;

    if !merge.added.is_empty() {
        let left = left_behind::find(&theirs, draft.root())?;
        let suspects: String = left.iter().map(|thing| format!("\nNote: {thing}")).collect();
        proof::prove(&theirs, &ours, year, draft)
            .map_err(|error| anyhow!("{error:#}{suspects}"))?;
        left.iter().for_each(|thing| tell("warning", thing));
    }
    parcel::describe(&delivered);
    Ok(summary(year, &merge.added, &theirs.days(), &ours.days()))
}

/// Their modules that move in, and the files that those name.
fn library(
    theirs: &Crate,
    year: Year,
    merge: &Merge,
    judge: &Judge,
    draft: &mut Draft,
) -> Result<Vec<Parcel>> {
    // The year has a build script of its own.
    let scripts = theirs.other_targets().filter(|target| target.is_custom_build());
    let left = scripts.map(|it| it.src_path.clone().into()).chain(merge.left.clone()).collect();
    let mut parcels = parcel::pack(theirs, &year.folder(), Path::new("src"), &left, judge)?;
    for parcel in &mut parcels {
        if let Some((file, text)) = merge.indexes.get(&parcel.from) {
            (parcel.to, parcel.content) = (file.clone(), text.clone().into());
            draft.write(file, text.as_str())?;
        }
    }
    Ok(parcels)
}

/// A doctest calls its crate by name, and the name is now the year's.
fn turn_off_stale_doctests(
    theirs: &Crate,
    ours: &Crate,
    year: Year,
    parcels: &[Parcel],
    draft: &mut Draft,
) -> Result<()> {
    let old_name = theirs.target.name.replace('-', "_");
    let calls_it = |parcel: &Parcel| {
        parcel.to.starts_with(year.folder())
            && String::from_utf8_lossy(&parcel.content).contains(&format!("{old_name}::"))
    };
    if old_name == ours.target.name || !parcels.iter().any(calls_it) {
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
    for (days, fate) in [
        (added, format!("Added to {name}")),
        (&(&left & had), format!("Left, since {name} already has a solver")),
        (&(&left - had), "Left, since its module also holds a day that was left".into()),
    ] {
        if !days.is_empty() {
            let days: Vec<String> = days.iter().map(u8::to_string).collect();
            lines.push(format!("{fate}: day {}", days.join(", ")));
        }
    }
    if !left.is_empty() {
        lines.push("To use your own in place of one of ours, see docs/your-own.md.".into());
    }
    lines.push("To see the answers, and then keep them:".into());
    lines.push(format!("  cd {name}\n  cargo solve --all\n  cargo record --all"));
    lines.join("\n")
}
