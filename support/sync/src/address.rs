//! Where a repository is.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result};

use crate::git;

/// A URL, or the absolute path of a folder. No message shows it, since a URL may hold a password.
pub struct Address(pub String);

impl Address {
    /// A relative path counts from the current folder.
    pub fn new(named: &OsStr) -> Result<Self> {
        let whole = dunce::canonicalize(named).map_or(named.into(), |path| path.into_os_string());
        Ok(Self(whole.to_str().context("the repository's name is not UTF-8")?.into()))
    }

    /// What the user's `insteadOf` settings make of it. As in a clone, no repository's own count.
    pub fn expanded(&self) -> Result<Self> {
        let ask = ["--git-dir=", "ls-remote", "--get-url", "--", &self.0];
        Self::new(git::output(&mut git::command(Path::new("."), &ask))?.as_ref())
    }

    /// Its folder, if it is on this machine.
    pub fn folder(&self) -> Option<&Path> {
        Some(Path::new(self.0.strip_prefix("file://").unwrap_or(&self.0))).filter(|it| it.is_dir())
    }

    /// Whether `other` is the same but for its spelling, as `git@host:me/aoc.git` and
    /// `https://host/me/aoc` are. If it is a relative path, it counts from `start`.
    pub fn is(&self, other: &str, start: &Path) -> bool {
        match self.folder() {
            Some(folder) => {
                let other = start.join(other.strip_prefix("file://").unwrap_or(other));
                dunce::canonicalize(other).ok() == dunce::canonicalize(folder).ok()
            }
            None => host_and_path(&self.0) == host_and_path(other),
        }
    }
}

fn host_and_path(url: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_scheme, rest)| rest);
    let url = url.split_once('@').map_or(url, |(_user, rest)| rest);
    url.trim_end_matches('/').trim_end_matches(".git").replace(':', "/").to_lowercase()
}
