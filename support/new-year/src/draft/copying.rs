//! The copy starts as links into the checkout, so what no build needs is never read. A file is really
//! copied once the draft reads or writes it, so that no write can reach the checkout.

use std::path::Path;

use anyhow::Result;
use fs_err as fs;
use inputs::layout::{INPUTS, LINK};

use super::{Draft, IGNORE_RULES};
use crate::disk;

impl Draft {
    /// Makes `folder` a real one in the copy, with a link to each thing that it has in the checkout.
    pub fn open(&self, folder: &Path) -> Result<()> {
        folder.parent().map_or(Ok(()), |parent| self.open(parent))?;
        let (original, copy) = (self.root.join(folder), self.copy().join(folder));
        if copy.is_symlink() {
            disk::unlink(&copy)?;
        } else if copy.exists() {
            return Ok(());
        }
        fs::create_dir_all(&copy)?;
        if !original.exists() {
            return Ok(());
        }
        let is_root_or_year = folder.iter().count() <= 1;
        for entry in fs::read_dir(original)? {
            let (from, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
            let to = copy.join(&name);
            match name.to_str() {
                Some(".git" | "target") if is_root_or_year => {}
                Some(LINK) if is_root_or_year && from.is_symlink() => {
                    disk::link(&to, &self.copy().join(INPUTS))?;
                }
                // Git reads no rules through a link.
                Some(IGNORE_RULES) => disk::write(&to, fs::read(from)?)?,
                _ => disk::link(&to, &from)?,
            }
        }
        Ok(())
    }

    /// Makes `file` the copy's own, if the checkout has it.
    pub(super) fn detach(&self, file: &Path) -> Result<()> {
        self.open(file.parent().unwrap_or(file))?;
        let copy = self.copy().join(file);
        if copy.is_symlink() {
            let content = fs::read(self.root.join(file))?;
            disk::unlink(&copy)?;
            disk::write(&copy, content)?;
        }
        Ok(())
    }

    /// A year may depend on a crate beside the checkout, so the copy needs that beside it too.
    pub(super) fn link_neighbours(&self) -> Result<()> {
        for neighbour in self.root.parent().into_iter().flat_map(fs::read_dir).flatten().flatten() {
            if neighbour.path() != self.root && neighbour.path().join("Cargo.toml").exists() {
                disk::link(&self.copy().with_file_name(neighbour.file_name()), &neighbour.path())?;
            }
        }
        Ok(())
    }
}
