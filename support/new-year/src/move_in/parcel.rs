//! Their files on the way to the workspace. None takes the place of a file that is there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fs_err as fs;
use path_clean::clean;
use privacy::Repository;

use super::compare::{is_alike, relative};
use super::package::Crate;
use super::secrecy::{Judge, Secrecy};
use super::sources::{Sources, is_rust};
use crate::disk;
use crate::draft::Draft;
use crate::terminal::tell;
use crate::year::Year;

pub struct Parcel {
    pub from: PathBuf,
    /// From the root of the workspace.
    pub to: PathBuf,
    pub content: Vec<u8>,
    pub secrecy: Option<Secrecy>,
}

/// The files that `cargo aoc` reads.
pub fn working_inputs(theirs: &Crate, year: Year) -> Result<Vec<Parcel>> {
    let (folder, mut parcels) = (theirs.folder.join("input").join(year.0.to_string()), Vec::new());
    for name in (1..=25).map(|day| format!("day{day}.txt")) {
        let (from, to) = (folder.join(&name), format!("inputs/{}/{name}", year.0).into());
        if from.is_file() {
            let content = fs::read(&from)?;
            parcels.push(Parcel { from, to, content, secrecy: Some(Secrecy::WorkingInput) });
        } else if from.is_symlink() {
            tell(
                "warning",
                format!("{} is left behind, since it leads to no file", from.display()),
            );
        }
    }
    if parcels.is_empty() {
        tell("note", format!("{} has no input: save yours in inputs/{}", folder.display(), year.0));
    }
    Ok(parcels)
}

/// The sources of a crate, apart from those that are `left`, for their places in the folder `home`.
/// The target's own folder becomes `src` there.
pub fn pack(
    theirs: &Crate,
    home: &Path,
    src: &Path,
    left: &BTreeSet<PathBuf>,
    judge: &Judge,
) -> Result<Vec<Parcel>> {
    let Sources { needed, spare } = Sources::of(theirs, left)?;
    let mut parcels = Vec::new();
    for from in needed.union(&spare).cloned() {
        let name = relative(&theirs.folder, &from);
        let content = fs::read(&from)?;
        let secrecy = judge.secrecy(&from, &name, &content)?;
        if secrecy == Some(Secrecy::Unseen) && spare.contains(&from) {
            let reason = "your git does not see it and no code names it";
            tell("note", format!("{} is left behind, since {reason}", from.display()));
            continue;
        }
        let to = match from.strip_prefix(theirs.src()) {
            Ok(inside) => home.join(src).join(inside),
            Err(_) => home.join(name),
        };
        let to = clean(to);
        ensure!(!to.starts_with(".."), "{}: move it into your crate first", from.display());
        parcels.push(Parcel { from, to, content, secrecy });
    }
    Ok(parcels)
}

/// Adds the `parcels` to the draft. Returns those that are now in it, or were already.
pub fn deliver(parcels: Vec<Parcel>, year: Year, draft: &mut Draft) -> Result<Vec<Parcel>> {
    let git = Repository::around(draft.root())?;
    let mut delivered = BTreeMap::new();
    for mut parcel in parcels {
        // Git knows a file by its own path, and not by one through a link.
        for link in [year.folder().join("input"), "input".into()] {
            if let Ok(inside) = parcel.to.strip_prefix(link) {
                parcel.to = Path::new("inputs").join(inside);
            }
        }
        let old = draft.read(&parcel.to)?;
        if old.as_ref().is_some_and(|old| !is_alike(old, &parcel.content)) {
            warn_of_difference(&parcel.to, &parcel.from);
            continue;
        }
        if let (Some(git), Some(_)) = (&git, parcel.secrecy)
            && git.tracks(&draft.root().join(&parcel.to))?
        {
            let cure = "remove it with `git rm`, so that a personal file can take its place";
            let is_same = disk::read_if_there(&draft.root().join(&parcel.to))?
                .is_some_and(|tracked| is_alike(&tracked, &parcel.content));
            ensure!(is_same, "{}: git tracks this file: {cure}", parcel.to.display());
            continue;
        }
        if old.is_none() {
            draft.write(&parcel.to, &parcel.content)?;
        }
        delivered.entry(parcel.to.clone()).or_insert(parcel);
    }
    Ok(delivered.into_values().collect())
}

pub fn warn_of_difference(ours: &Path, theirs: &Path) {
    tell("warning", format!("{} is kept, and differs from {}", ours.display(), theirs.display()));
}

/// Names the files of which the user should know whether git sees them.
pub fn describe(parcels: &[Parcel]) {
    let mut lists: BTreeMap<Option<Secrecy>, String> = BTreeMap::new();
    for Parcel { to, secrecy, .. } in parcels {
        if secrecy.is_some() || !is_rust(to) && !to.ends_with("Cargo.toml") {
            *lists.entry(*secrecy).or_default() += &format!("\n  {}", to.display());
        }
    }
    for (secrecy, list) in lists {
        let reason = match secrecy {
            None => {
                tell(
                    "note",
                    format!("git sees these files, so check that none is personal:{list}"),
                );
                continue;
            }
            Some(Secrecy::WorkingInput) => continue,
            Some(Secrecy::LikeAnInput) => "they look like personal inputs",
            Some(Secrecy::Unseen) => "yours ignores them, or has them behind a submodule or a link",
        };
        let risk = "Code that needs one fails in a clone. Never add a puzzle input, but `git add -f` any other";
        tell("warning", format!("git ignores these files, since {reason}. {risk}:{list}"));
    }
}
