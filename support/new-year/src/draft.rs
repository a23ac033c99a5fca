//! Changes to the workspace that are not yet made.
//!
//! Each is tried on a copy of the workspace in `target/new-year/`. The checkout itself is only read,
//! until [`Draft::put_in_place`]. A file is named by its path from the root of either.

mod copying;
mod placing;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use toml_edit::DocumentMut;

use crate::{disk, manifest};

const LOCK_FILE: &str = "Cargo.lock";
pub const IGNORE_RULES: &str = ".gitignore";

pub struct Draft {
    root: PathBuf,
    /// Holds the copy.
    scratch: TempDir,
    /// Each file or link that is to change, with what the checkout held there when it was copied.
    changes: BTreeMap<PathBuf, Option<Vec<u8>>>,
    /// The files that git must not see.
    pub personal: BTreeSet<PathBuf>,
}

impl Draft {
    /// A draft of the workspace at `root`, with no changes yet.
    pub fn of(root: &Path) -> Result<Self> {
        let root = disk::real(root)?;
        let home = root.join("target").join("new-year");
        // The copy holds personal inputs, and stays behind if the program is killed.
        disk::write(&home.join(IGNORE_RULES), "*\n")?;
        let scratch = TempDir::with_prefix_in("draft-", home)?;

        let mut draft = Self { root, scratch, changes: BTreeMap::new(), personal: BTreeSet::new() };
        draft.open(Path::new(""))?;
        draft.link_neighbours()?;
        // Cargo is the one that writes it.
        draft.will_change(Path::new(LOCK_FILE))?;
        Ok(draft)
    }

    /// The checkout.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A folder for anything that is of no use once the draft is gone.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The copy of the workspace, with the changes so far.
    pub fn copy(&self) -> PathBuf {
        self.scratch("parent").join(self.root.file_name().unwrap_or_default())
    }

    /// What `file` holds with the changes so far, if it exists.
    pub fn read(&self, file: &Path) -> Result<Option<Vec<u8>>> {
        self.detach(file)?;
        Ok(disk::read_if_there(&self.copy().join(file))?)
    }

    pub fn write(&mut self, file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
        if self.read(file)?.as_deref() == Some(content.as_ref()) {
            return Ok(());
        }
        self.will_change(file)?;
        disk::write(&self.copy().join(file), content)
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
            self.will_change(link)?;
            disk::link(&self.copy().join(link), target)?;
        }
        Ok(())
    }

    /// Runs Cargo on the copy, and returns its errors if it fails.
    pub fn cargo(&self, arguments: &[&str]) -> Result<Option<String>> {
        // From the root, it takes the checkout's toolchain and configuration.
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
            bail!(
                "Cargo cannot resolve a copy of the workspace with this year in it:{errors}\n\
                 If a `path` leads neither into the workspace nor beside it, make that path absolute."
            );
        }
        Ok(())
    }

    /// Fails if someone else has changed a file that is to change.
    pub fn check_for_conflicts(&self) -> Result<()> {
        for (file, original) in &self.changes {
            let cure = "it changed while the year was being prepared, so run again";
            let now = disk::read_if_there(&self.root.join(file))?;
            ensure!(now == *original, "{}: {cure}", file.display());
        }
        Ok(())
    }

    fn will_change(&mut self, file: &Path) -> Result<()> {
        let original = self.read(file)?;
        self.changes.entry(file.into()).or_insert(original);
        Ok(())
    }
}
