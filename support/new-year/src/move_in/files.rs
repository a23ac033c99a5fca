//! Copies their files into the workspace. None takes the place of a file that is there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fs_err as fs;
use inputs::layout::{INPUTS, LINK};
use inputs::text::is_same;
use path_clean::clean;

use super::package::Crate;
use super::personal::{PrivacyCheck, holds_any, is_rust};
use super::sources;
use crate::draft::Draft;
use crate::terminal::tell;
use crate::year::Year;

/// A file of theirs, and where it goes.
pub struct FileCopy {
    pub from: PathBuf,
    /// From its crate's folder, and after [`Self::put_under`] from the root of the workspace.
    pub to: PathBuf,
    pub content: Vec<u8>,
    pub is_personal: bool,
}

impl FileCopy {
    /// Sends it to its place in a crate that has this `folder` in the workspace.
    pub fn put_under(&mut self, folder: &Path) -> Result<()> {
        self.to = clean(folder.join(&self.to));
        ensure!(!self.to.starts_with(".."), "{}: move it into your crate", self.from.display());
        Ok(())
    }
}

/// The sources of a crate, apart from those that are `left`. The target's own folder becomes `src`.
pub fn of_crate(
    theirs: &Crate,
    src: &Path,
    left: &BTreeSet<PathBuf>,
    privacy: &PrivacyCheck,
) -> Result<Vec<FileCopy>> {
    let mut copies = Vec::new();
    for from in sources::find(theirs, left, privacy)? {
        let (name, content) = (theirs.name_of(&from), fs::read(&from)?);
        let is_personal = privacy.is_personal(&from, &name, &content)?;
        let to = from.strip_prefix(theirs.src()).map_or(name, |inside| src.join(inside));
        copies.push(FileCopy { from, to, content, is_personal });
    }
    Ok(copies)
}

/// Adds the `copies` to the draft. Returns those that are now in it, or were already.
pub fn add_to_draft(copies: Vec<FileCopy>, year: Year, draft: &mut Draft) -> Result<Vec<FileCopy>> {
    let mut added = Vec::new();
    for mut copy in copies {
        // Git knows a file by its own path, and not by one through a link.
        for link in [year.folder().join(LINK), LINK.into()] {
            if let Ok(inside) = copy.to.strip_prefix(link) {
                copy.to = Path::new(INPUTS).join(inside);
            }
        }
        match draft.read(&copy.to)? {
            None => draft.write(&copy.to, &copy.content)?,
            Some(old) if is_same(&old, &copy.content) => {}
            Some(_) => {
                warn_of_difference(&copy.to, &copy.from);
                continue;
            }
        }
        draft.personal.extend(copy.is_personal.then(|| copy.to.clone()));
        added.push(copy);
    }
    Ok(added)
}

pub fn warn_of_difference(ours: &Path, theirs: &Path) {
    tell("warning", format!("{} is kept, and differs from {}", ours.display(), theirs.display()));
}

/// Names the files of which the user should know whether git sees them. Code that holds a working
/// input or a personal file is not hidden, since no clone would build without it.
pub fn list(copies: &[FileCopy], mut inputs: Vec<Vec<u8>>) {
    inputs.extend(copies.iter().filter(|it| it.is_personal).map(|it| it.content.clone()));
    let (mut seen, mut hidden) = (String::new(), String::new());
    for FileCopy { to, content, is_personal, .. } in copies {
        let line = format!("\n  {}", to.display());
        if *is_personal {
            hidden += &line;
        } else if holds_any(content, &inputs) {
            seen += &format!("{line} holds one of your inputs: take that out before you commit");
        } else if !is_rust(to) && !to.ends_with("Cargo.toml") {
            seen += &line;
        }
    }
    if !hidden.is_empty() {
        let reason = "they look like inputs, or your own git does not see them";
        let risk = "Code that needs one fails in a clone, and so in CI. Never add a puzzle input: \
                    take that from the solver's argument. `git add -f` any other file";
        tell("warning", format!("git ignores these files, since {reason}. {risk}:{hidden}"));
    }
    if !seen.is_empty() {
        tell("warning", format!("git sees these files, so check that none is personal:{seen}"));
    }
}
