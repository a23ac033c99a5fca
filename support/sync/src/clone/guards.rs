//! Repositories that must not get anyone's inputs.

use anyhow::{Result, bail, ensure};
use inputs::layout::ANSWERS;
use itertools::Itertools;

use super::PrivateClone;
use super::reading::{Tree, day_of};
use crate::git;

/// How the names start of the files that a host offers to put in a new repository.
const IN_NEW_REPOSITORY: [&str; 3] = [".", "LICENSE", "README"];

impl PrivateClone {
    /// A repository that serves anything else may be public.
    pub fn refuse_unless_for_inputs(&self) -> Result<()> {
        let cure = "so it may be public: name a private one that is only for inputs";
        ensure!(
            self.git(&["rev-list", "--all", "--max-count=1", "--", "Cargo.toml"])?.is_empty(),
            "that repository has a Cargo.toml, as a fork or a clone of the workspace does, {cure}"
        );
        let tree = self.tip.as_ref().map_or(Ok(Tree::new()), |tip| self.tree(tip))?;
        if let Some((link, _)) = tree.iter().find(|(_, blob)| blob.is_link) {
            bail!("{link} is a link in the private repository: commit the file itself");
        }
        let has_inputs = tree.keys().any(|path| path.ends_with(ANSWERS) || day_of(path).is_some());
        let is_usual = |path: &str| IN_NEW_REPOSITORY.iter().any(|start| path.starts_with(start));
        if let Some(other) = tree.keys().find(|path| !has_inputs && !is_usual(path)) {
            bail!("that repository has {other} and no inputs, {cure}");
        }
        self.refuse_filters(tree.keys().filter(|path| day_of(path).is_some()))
    }

    /// We run no filter. So with git-crypt or LFS we would push plain text, and bring back cipher text.
    pub(super) fn refuse_filters<'a>(&self, paths: impl Iterator<Item = &'a String>) -> Result<()> {
        let Some(tip) = &self.tip else { return Ok(()) };
        self.git(&["read-tree", tip])?;
        let ask =
            ["-c", "core.attributesFile=", "check-attr", "--cached", "--stdin", "-z", "filter"];
        let mut ask = self.fed(&ask, |input| write!(input, "{}", paths.format("\0")))?;
        let found = git::output(ask.env("GIT_ATTR_NOSYSTEM", "1"))?;
        for (path, _, filter) in found.split('\0').tuples() {
            ensure!(
                matches!(filter, "unspecified" | "unset"),
                "that repository's .gitattributes names the filter `{filter}` for {path}, and sync \
                 cannot apply one: name a private repository that has none"
            );
        }
        Ok(())
    }
}
