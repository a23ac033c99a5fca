//! The checkout that a sync runs in, and which private repository is its own.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fs_err::{self as fs, File};
use inputs::store::disk;
use inputs::store::git::would_see;

use crate::address::Address;
use crate::git;

/// The file in our folder that has the private repository's address.
const ADDRESS: &str = "repository";

pub struct Workspace {
    pub root: PathBuf,
    /// Our folder in `.git`. No commit, clone or scratch copy has it, and `git clean` leaves it.
    pub state: PathBuf,
    _lock: File,
}

impl Workspace {
    /// The one that has this `script`. It waits for any other run there to end.
    pub fn of(script: &Path) -> Result<Self> {
        let mut root = dunce::canonicalize(script).with_context(|| script.display().to_string())?;
        root.pop();
        root.pop();
        // A repository further up is not this workspace's, and nor is what that one remembers.
        let mut ask = git::command(&root, &["--git-dir=.git", "rev-parse", "--absolute-git-dir"]);
        let lacks_git = || format!("{} is no git repository: run `git init` there", root.display());
        let state = Path::new(&git::output(&mut ask).with_context(lacks_git)?).join("sync");
        fs::create_dir_all(&state)?;
        let lock = File::create(state.join("lock"))?;
        lock.file().lock().context("cannot wait for another sync")?;
        Ok(Self { root, state, _lock: lock })
    }

    pub fn remembered(&self) -> Result<Option<Address>> {
        let content = disk::read_if_there(&self.state.join(ADDRESS))?;
        Ok(content.map(|content| Address(String::from_utf8_lossy(&content).trim().into())))
    }

    pub fn remember(&self, address: &Address) -> Result<()> {
        Ok(disk::write(&self.state.join(ADDRESS), address.0.as_bytes())?)
    }

    /// Fails for a repository that would publish along with the workspace, even if it is still empty.
    pub fn refuse_if_own(&self, address: &Address) -> Result<()> {
        let mut own = vec![".".to_owned(), ".git".to_owned()];
        for remote in git::output(&mut git::command(&self.root, &["remote"]))?.lines() {
            own.extend(git::addresses_of(&self.root, remote)?);
        }
        ensure!(
            !own.iter().any(|own| address.is(own, &self.root)),
            "that repository is the workspace's own, so it may be public: name a private one"
        );
        if let Some(folder) = address.folder() {
            ensure!(
                would_see(&self.root, &folder.join("HEAD"))? != Some(true),
                "{}: the workspace's git would see this repository: move it outside",
                folder.display()
            );
        }
        Ok(())
    }
}
