//! Files and paths, with errors that name them.

use std::fs;
use std::io::{self, ErrorKind};
#[cfg(unix)]
use std::os::unix::fs::symlink as symlink_dir;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Names the `path` and the `action` in an error.
pub fn at<T>(path: &Path, action: &str, outcome: io::Result<T>) -> Result<T> {
    outcome.with_context(|| format!("{}: cannot {action}", path.display()))
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    at(file, "read", fs::read(file))
}

pub fn read_text(file: &Path) -> Result<String> {
    at(file, "read", fs::read_to_string(file))
}

/// `None` if there is nothing of that name. A broken link is an error.
pub fn read_if_there(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound && !file.is_symlink() => Ok(None),
        outcome => at(file, "read", outcome.map(Some)),
    }
}

/// Makes the file's folder too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let folder = fs::create_dir_all(file.with_file_name(""));
    at(file, "write", folder.and_then(|()| fs::write(file, content)))
}

/// Makes a `link` to a folder, and the folder that holds the link.
pub fn link(link: &Path, target: &Path) -> Result<()> {
    let folder = fs::create_dir_all(link.with_file_name(""));
    let made = folder.and_then(|()| symlink_dir(target, link));
    at(link, "make this link (Windows needs Developer Mode for links)", made)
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
    at(path, "find", dunce::canonicalize(path))
}

/// The `path` with each `..` worked out by name, as Cargo does, so that links stay in it.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for step in path.components() {
        match step {
            Component::ParentDir => _ = tidy.pop(),
            _ => tidy.push(step),
        }
    }
    tidy
}

/// The `path` as git and manifests spell it on every system.
pub fn slashed(path: &Path) -> String {
    path.display().to_string().replace(path::MAIN_SEPARATOR, "/")
}
