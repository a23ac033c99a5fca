//! Decides which of their files may be personal.

use std::path::Path;

use anyhow::Result;
use privacy::Repository;

use super::compare::is_alike;
use super::package::Crate;
use super::sources::is_rust;
use crate::disk;
use crate::draft::{Draft, IGNORE_RULES};

/// Why a file may be personal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secrecy {
    /// It is what `cargo aoc` reads.
    WorkingInput,
    /// It has the text of such a file, or its path says that it is an input.
    LikeAnInput,
    /// Their git ignores it, or reaches it only through a submodule or a link.
    Unseen,
}

/// Judges the files of one crate.
pub struct Judge {
    git: Repository,
    /// Whether the year's git reaches this crate only through a submodule.
    is_in_submodule: bool,
    /// The texts of the year's working inputs.
    inputs: Vec<Vec<u8>>,
}

impl Judge {
    /// For the year's crate, whose working inputs have these texts.
    pub fn of(theirs: &Crate, inputs: Vec<Vec<u8>>, draft: &Draft) -> Result<Self> {
        Ok(Self { git: git_of(theirs, draft)?, is_in_submodule: false, inputs })
    }

    /// For a `helper` of the year. Its code must come from a submodule too, or no clone would build.
    pub fn for_helper(&self, helper: &Crate, draft: &Draft) -> Result<Self> {
        let is_in_submodule = self.git.nests(&helper.folder)?;
        let shares_git = self.git.surrounds(&helper.folder)? && !is_in_submodule;
        let git = if shares_git { self.git.clone() } else { git_of(helper, draft)? };
        Ok(Self { git, is_in_submodule, inputs: self.inputs.clone() })
    }

    pub fn sees(&self, file: &Path) -> Result<bool> {
        Ok(self.git.would_see(file)?)
    }

    /// Judges a `file` with this `content`, whose path within its crate is `name`.
    pub fn secrecy(&self, file: &Path, name: &Path, content: &[u8]) -> Result<Option<Secrecy>> {
        let is_data = !is_rust(file);
        let is_input = || self.inputs.iter().any(|input| is_alike(input, content));
        Ok(if !self.sees(file)? || is_data && self.is_in_submodule {
            Some(Secrecy::Unseen)
        } else {
            (is_data && (is_input() || is_named_as_input(name))).then_some(Secrecy::LikeAnInput)
        })
    }
}

/// The repository that holds the crate. With none, as after a ZIP download, it is the one that
/// `git init` would make beside the outermost `.gitignore`. One that ignores the whole crate, such
/// as that of a home folder, does not count.
fn git_of(theirs: &Crate, draft: &Draft) -> Result<Repository> {
    let manifest = theirs.folder.join("Cargo.toml");
    if let Some(git) = Repository::around(&theirs.folder)?
        && git.would_see(&manifest)?
    {
        return Ok(git);
    }
    let above: Vec<&Path> = theirs.folder.ancestors().skip(1).collect();
    for top in above.into_iter().rev().filter(|top| top.join(IGNORE_RULES).is_file()) {
        let git = Repository::imagined(top, &draft.scratch("git"))?;
        if git.would_see(&manifest)? {
            return Ok(git);
        }
    }
    Ok(Repository::imagined(&theirs.folder, &draft.scratch("git"))?)
}

/// As `inputs/day1.txt` and `src/day1/input.txt` are, but not `input/day1_example.txt`.
fn is_named_as_input(name: &Path) -> bool {
    let name = disk::slashed(name).to_lowercase();
    let has =
        |start: &str| name.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(start));
    name.contains("input") && !["example", "sample", "test"].into_iter().any(has)
}
