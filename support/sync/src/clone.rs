//! A clone of the private repository that lasts for one run. Nothing is ever checked out in it, so no
//! setting of git's can change a byte.

mod guards;
mod reading;
mod writing;

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use fs_err::{self as fs, File};

use crate::address::Address;
use crate::git;
pub use reading::Reader;
pub use writing::Commit;

/// What must hold in the clone, whatever the user has configured.
const SETTINGS: [&str; 3] = ["core.hooksPath=no-hooks", "gc.auto=0", "push.gpgSign=false"];

/// The repository's marks, in each `personal/` folder.
const FORGOTTEN: &str = ".forgotten";

/// Dropping it deletes its folder.
pub struct PrivateClone {
    folder: PathBuf,
    /// The repository's default branch, which is the one that CI reads.
    branch: String,
    /// The last commit of that branch, unless the repository is empty.
    pub tip: Option<String>,
}

impl PrivateClone {
    /// Clones into `folder`, in place of whatever a killed run left there.
    pub fn new(address: &Address, folder: PathBuf) -> Result<Self> {
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        let options = ["clone", "--quiet", "--no-checkout", "--template=", "--origin=origin"];
        let mut git = git::command(Path::new("."), &options);
        git.args(SETTINGS.map(|setting| format!("--config={setting}")));
        git::output(git.args(["--", &address.0]).arg(&folder))
            .context("cannot reach the private repository, so nothing was changed")?;

        let mut clone = Self { folder, branch: String::new(), tip: None };
        clone.branch = clone.git(&["symbolic-ref", "--short", "HEAD"])?;
        let branches =
            clone.git(&["for-each-ref", "--format=%(refname:lstrip=3)", "refs/remotes"])?;
        match branches.lines().filter(|&name| name != "HEAD").collect::<Vec<_>>()[..] {
            [] => return Ok(clone),
            // An older host does not tell an empty repository's default, so we may have made another.
            [only] => clone.branch = only.into(),
            ref several if several.contains(&clone.branch.as_str()) => {}
            ref several => bail!(
                "the private repository lacks its default branch: make one of {} the default",
                several.join(", ")
            ),
        }
        let tip = format!("refs/remotes/origin/{}", clone.branch);
        clone.tip = Some(clone.git(&["rev-parse", "--verify", &tip])?);
        Ok(clone)
    }

    /// Where it fetches from and pushes to, once all of the user's settings are applied.
    pub fn addresses(&self) -> Result<Vec<Address>> {
        let addresses = git::addresses_of(&self.folder, "origin")?;
        addresses.iter().map(|address| Address::new(address.as_ref())).collect()
    }

    /// Whether the branch has this `commit` in its history.
    pub fn has(&self, commit: &str) -> bool {
        let ask = |tip| self.git(&["merge-base", "--is-ancestor", "--end-of-options", commit, tip]);
        self.tip.as_deref().is_some_and(|tip| ask(tip).is_ok())
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        git::output(&mut git::command(&self.folder, arguments))
    }

    /// Git, with what `feed` writes as its standard input. A file can never be full, as a pipe can.
    fn fed(
        &self,
        arguments: &[&str],
        feed: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> Result<Command> {
        let path = self.folder.join(".git/standard-input");
        let mut file = BufWriter::new(File::create(&path)?);
        feed(&mut file).and_then(|()| file.flush())?;
        let mut git = git::command(&self.folder, arguments);
        git.stdin(File::open(path)?.into_file());
        Ok(git)
    }
}

impl Drop for PrivateClone {
    fn drop(&mut self) {
        // If this fails, the next run tries again.
        let _ = fs::remove_dir_all(&self.folder);
    }
}
