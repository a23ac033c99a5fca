//! Files and paths, with errors that name them.

use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use fs_err as fs;
#[cfg(unix)]
use fs_err::os::unix::fs::{symlink as symlink_dir, symlink as symlink_file};
#[cfg(windows)]
use fs_err::os::windows::fs::{symlink_dir, symlink_file};
pub use inputs::store::disk::read_if_there;
use walkdir::WalkDir;

/// Makes the file's folder too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(file.with_file_name(""))?;
    Ok(fs::write(file, content)?)
}

/// Makes a `link`, and the folder that holds it.
pub fn link(link: &Path, target: &Path) -> Result<()> {
    fs::create_dir_all(link.with_file_name(""))?;
    let made =
        if target.is_file() { symlink_file(target, link) } else { symlink_dir(target, link) };
    made.context("cannot make a link (Windows needs Developer Mode for that)")
}

/// To Windows, a link to a folder is a folder.
pub fn unlink(link: &Path) -> io::Result<()> {
    fs::remove_file(link).or_else(|_| fs::remove_dir(link))
}

/// All that is under `folder` and is not `skipped`, apart from folders. Links are followed, and one
/// that leads nowhere or in a circle is listed itself.
pub fn entries_under(folder: &Path, skipped: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut entries = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !skipped(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => entries.push(entry.into_path()),
            Err(error) => match error.path().filter(|path| path.is_symlink()) {
                Some(link) => entries.push(link.into()),
                None => return Err(error.into()),
            },
        }
    }
    Ok(entries)
}

/// Absolute and with no links in it. On Windows it has no `\\?\` in front, as Cargo's paths have none.
pub fn real(path: &Path) -> Result<PathBuf> {
    Ok(dunce::simplified(&fs::canonicalize(path)?).into())
}

/// The `path` as git and manifests spell it on every system.
pub fn slashed(path: &Path) -> String {
    path.display().to_string().replace(path::MAIN_SEPARATOR, "/")
}
