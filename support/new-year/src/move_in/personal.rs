//! Decides which of their files may be personal.

use std::path::Path;

use anyhow::Result;
use inputs::store::git::Repository;

use super::package::Crate;
use crate::disk;
use crate::draft::{Draft, IGNORE_RULES};

/// Tells which files of one crate may be personal.
pub struct PrivacyCheck<'a> {
    git: Repository,
    /// Whether the year's git reaches this crate only through a submodule.
    is_in_submodule: bool,
    /// The texts of the year's working inputs.
    inputs: &'a [Vec<u8>],
}

impl<'a> PrivacyCheck<'a> {
    /// For the year's crate, whose working inputs have these texts.
    pub fn of(theirs: &Crate, inputs: &'a [Vec<u8>], draft: &Draft) -> Result<Self> {
        Ok(Self { git: git_of(theirs, draft)?, is_in_submodule: false, inputs })
    }

    /// For a `helper` of the year. Its code must come from a submodule too, or no clone would build.
    pub fn for_helper(&self, helper: &Crate, draft: &Draft) -> Result<Self> {
        let is_in_submodule = self.git.nests(&helper.folder)?;
        let shares_git = self.git.surrounds(&helper.folder)? && !is_in_submodule;
        let git = if shares_git { self.git.clone() } else { git_of(helper, draft)? };
        Ok(Self { git, is_in_submodule, inputs: self.inputs })
    }

    /// Their git does not see a `file` that it ignores, or reaches only through a submodule or a link.
    pub fn git_sees(&self, file: &Path) -> Result<bool> {
        Ok(self.git.would_see(file)?)
    }

    /// For a `file` with this `content`, whose path within its crate is `name`.
    pub fn is_personal(&self, file: &Path, name: &Path, content: &[u8]) -> Result<bool> {
        let is_like_an_input = || is_named_as_input(name) || holds_any(content, self.inputs);
        Ok(!self.git_sees(file)? || !is_rust(file) && (self.is_in_submodule || is_like_an_input()))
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

pub fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "rs")
}

/// As `inputs/day1.txt` and `src/day1/input.txt` are, but not `input/day1_example.txt`.
fn is_named_as_input(name: &Path) -> bool {
    let name = disk::slashed(name).to_lowercase();
    let has =
        |start: &str| name.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(start));
    name.contains("input") && !["example", "sample", "test"].into_iter().any(has)
}

/// Whether `file` has all the lines of one of the `inputs`, in order. Anything may lie between
/// them, such as indentation, quotes or `//`.
pub fn holds_any(file: &[u8], inputs: &[Vec<u8>]) -> bool {
    let file = String::from_utf8_lossy(file);
    inputs.iter().any(|input| {
        let input = String::from_utf8_lossy(input);
        let input = input.trim_start_matches('\u{feff}').trim();
        let mut lines = input.split(['\r', '\n']).map(str::trim);
        let rest = lines.try_fold(&*file, |rest, line| Some(rest.split_once(line)?.1));
        !input.is_empty() && rest.is_some()
    })
}
