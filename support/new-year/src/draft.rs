//! Changes to the workspace that are not yet made.
//!
//! Each is tried on a copy of the workspace in `target/new-year/`. The checkout itself is only read,
//! until [`Draft::put_in_place`]. A file is named by its path from the root of either.

mod placing;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use toml_edit::DocumentMut;

use crate::{disk, manifest};

pub const LOCK_FILE: &str = "Cargo.lock";
pub const IGNORE_RULES: &str = ".gitignore";

pub struct Draft {
    root: PathBuf,
    /// Holds the copy, and is deleted with the draft.
    scratch: PathBuf,
    /// What each file of the checkout held when it was first read.
    originals: BTreeMap<PathBuf, Option<Vec<u8>>>,
    changes: BTreeMap<PathBuf, Change>,
    /// The files that git must not see.
    pub personal: BTreeSet<PathBuf>,
    /// Keeps a second run out of the scratch folder.
    _lock: File,
}

enum Change {
    File(Vec<u8>),
    Link(PathBuf),
}

impl Draft {
    /// A draft of the workspace at `root`, with no changes yet.
    pub fn of(root: &Path) -> Result<Self> {
        let root = disk::real(root)?;
        let home = root.join("target").join("new-year");
        // The copy holds personal inputs, and stays behind if the program is killed.
        if !home.join(IGNORE_RULES).exists() {
            disk::write(&home.join(IGNORE_RULES), "*\n")?;
        }
        let lock = disk::at(&home, "lock", File::create(home.join("lock")))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another scripts/new-year is at work here"),
            locked => disk::at(&home, "lock", locked.map_err(Into::into))?,
        }
        let scratch = home.join("scratch");
        match fs::remove_dir_all(&scratch) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            removed => disk::at(&scratch, "remove", removed)?,
        }

        let (originals, changes, personal) = Default::default();
        let mut draft = Self { root, scratch, originals, changes, personal, _lock: lock };
        draft.read(Path::new(LOCK_FILE))?;
        draft.copy_workspace()?;
        Ok(draft)
    }

    /// The checkout.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A folder for anything that is of no use once the draft is gone.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// The copy of the workspace, with the changes so far.
    pub fn copy(&self) -> PathBuf {
        self.scratch("workspace")
    }

    /// What `file` holds with the changes so far, if it exists.
    pub fn read(&mut self, file: &Path) -> Result<Option<Vec<u8>>> {
        if let Some(Change::File(content)) = self.changes.get(file) {
            return Ok(Some(content.clone()));
        }
        if !self.originals.contains_key(file) {
            self.originals.insert(file.into(), disk::read_if_there(&self.root.join(file))?);
        }
        Ok(self.originals[file].clone())
    }

    pub fn write(&mut self, file: &Path, content: impl Into<Vec<u8>>) -> Result<()> {
        let content = content.into();
        self.write_to_copy(file, &content)?;
        if self.read(file)?.as_ref() != Some(&content) {
            self.changes.insert(file.into(), Change::File(content));
        }
        Ok(())
    }

    /// Makes a `change` to a TOML `file`.
    pub fn edit(
        &mut self,
        file: &Path,
        change: impl FnOnce(&mut DocumentMut) -> Result<()>,
    ) -> Result<()> {
        let mut document = manifest::parse(file, &self.read(file)?.unwrap_or_default())?;
        change(&mut document).with_context(|| file.display().to_string())?;
        self.write(file, document.to_string())
    }

    /// Makes a `link` to a folder, unless the checkout has it.
    pub fn link(&mut self, link: &Path, target: &Path) -> Result<()> {
        if !self.root.join(link).is_symlink() {
            self.read(link)?;
            disk::link(&self.copy().join(link), target)?;
            self.changes.insert(link.into(), Change::Link(target.into()));
        }
        Ok(())
    }

    /// Runs Cargo on the copy, and returns its errors if it fails.
    pub fn cargo(&self, arguments: &[&str]) -> Result<Option<String>> {
        // From the root, it takes the checkout's toolchain and configuration, and shares its build.
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&self.root).args(arguments).args(["--quiet", "--color=never"]);
        cargo.arg("--manifest-path").arg(self.copy().join("Cargo.toml"));
        let output = cargo.output().context("cannot run cargo")?;

        let [copy, root] = [&self.copy(), &self.root].map(|path| path.display().to_string());
        let said = String::from_utf8_lossy(&output.stderr).replace(&copy, &root);
        let errors = said.lines().filter(|line| !line.contains("warning: "));
        Ok((!output.status.success()).then(|| errors.map(|line| format!("\n  {line}")).collect()))
    }

    /// Brings the lock file into line with the manifests, which proves that Cargo can load them.
    pub fn update_lock(&mut self) -> Result<()> {
        if let Some(errors) = self.cargo(&["update", "--workspace"])? {
            bail!("Cargo cannot resolve the workspace with this year in it:{errors}");
        }
        self.write(Path::new(LOCK_FILE), disk::read(&self.copy().join(LOCK_FILE))?)
    }

    /// A file that is to change, and that someone else has changed since it was read.
    pub fn changed_meanwhile(&self) -> Result<Option<&Path>> {
        for file in self.changes.keys() {
            if disk::read_if_there(&self.root.join(file))? != self.originals[file] {
                return Ok(Some(file));
            }
        }
        Ok(None)
    }

    /// Links are followed, so that no write to the copy can reach the checkout. Only the links to
    /// `inputs/` are made again.
    fn copy_workspace(&self) -> Result<()> {
        let is_input = |path: &Path| {
            path.ends_with("input")
                && path.is_symlink()
                && path.with_file_name("Cargo.toml").exists()
        };
        let is_build = |path: &Path| {
            let is_near_root = path.ancestors().take(3).any(|folder| folder == self.root);
            path.ends_with("target") && is_near_root || path.join("CACHEDIR.TAG").exists()
        };
        let is_skipped = |path: &Path| path.ends_with(".git") || is_build(path) || is_input(path);
        for entry in disk::entries_under(&self.root, is_skipped)? {
            let file = entry.strip_prefix(&self.root)?;
            if entry.is_file() {
                self.write_to_copy(file, &disk::read(&entry)?)?;
            }
            if file.ends_with("Cargo.toml") && is_input(&entry.with_file_name("input")) {
                let link = self.copy().join(file).with_file_name("input");
                disk::link(&link, &self.copy().join("inputs"))?;
            }
        }
        Ok(())
    }

    fn write_to_copy(&self, file: &Path, content: &[u8]) -> Result<()> {
        // One that does not parse is for Cargo to report, if it is a part of the workspace.
        if file.ends_with("Cargo.toml")
            && let Ok(mut document) = manifest::parse(file, content)
        {
            manifest::anchor(&mut document, &self.root.join(file).with_file_name(""), &self.root);
            return disk::write(&self.copy().join(file), document.to_string());
        }
        disk::write(&self.copy().join(file), content)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // If this fails, git still does not see the folder, and the next run removes it.
        let _ = fs::remove_dir_all(&self.scratch);
    }
}
