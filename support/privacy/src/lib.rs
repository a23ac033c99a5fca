//! The one rule on privacy: nothing personal is written where the workspace's git would see it.
//!
//! Only git knows all of its rules, so this crate asks it. It serves `runner`, `discover` and
//! `new-year`, and is no part of what the workspace offers to a day.
#![doc(hidden)]

use std::ffi::OsStr;
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, io};

/// A personal input that git sees.
#[derive(Debug)]
pub struct Exposure {
    /// It ends with the command that cures it.
    pub warning: String,
    /// The file that the cure changes.
    pub index: PathBuf,
}

/// The sample that a `working_input` starts out as, if the workspace ships one. Git tracks such a
/// working input, so that `cargo aoc` works in a fresh clone.
pub fn sample_of(working_input: &Path) -> Option<PathBuf> {
    Some(working_input.with_extension("").join("sample.txt")).filter(|sample| sample.is_file())
}

/// Finds out whether git shows an input that was saved over a sample. Git starts only if one was.
pub fn exposure(working_input: &Path) -> io::Result<Option<Exposure>> {
    let Some(sample) = sample_of(working_input) else { return Ok(None) };
    let Some(file) = working_input.metadata().ok().filter(|file| file.is_file()) else {
        return Ok(None);
    };
    if file.len() == sample.metadata()?.len() && fs::read(working_input)? == fs::read(sample)? {
        return Ok(None);
    }
    Repository::around(working_input)?.map_or(Ok(None), |git| git.change_to(working_input))
}

/// A git repository with a work tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Repository {
    /// Absolute, and with no links in it.
    top: PathBuf,
    /// What stands in for the `.git` of an imagined one.
    git_dir: Option<PathBuf>,
}

impl Repository {
    /// The repository that `path` is in, if there is one. The path need not exist.
    pub fn around(path: &Path) -> io::Result<Option<Self>> {
        let path = resolved(path)?;
        let top = path.ancestors().find(|folder| folder.join(".git").exists());
        Ok(top.map(|top| Self { top: top.into(), git_dir: None }))
    }

    /// The repository that `git init` would make at `top`. Git's files go in the folder `scratch`.
    pub fn imagined(top: &Path, scratch: &Path) -> io::Result<Self> {
        let mut repository = Self { top: resolved(top)?, git_dir: None };
        let scratch = path::absolute(scratch)?;
        repository.git(["init".as_ref(), "--bare".as_ref(), scratch.as_os_str()])?;
        repository.git_dir = Some(scratch);
        Ok(repository)
    }

    /// Whether `path` is in its folder, be that in another repository within it.
    pub fn surrounds(&self, path: &Path) -> io::Result<bool> {
        Ok(resolved(path)?.starts_with(&self.top))
    }

    /// Whether `path` is in a repository of its own within this one, such as a submodule.
    pub fn nests(&self, path: &Path) -> io::Result<bool> {
        let own = Self::around(path)?;
        Ok(own.is_some_and(|own| own.top != self.top && own.top.starts_with(&self.top)))
    }

    /// Whether `file` is in git's index. No rule can hide such a file.
    pub fn tracks(&self, file: &Path) -> io::Result<bool> {
        let Some(name) = self.name_of(file)? else { return Ok(false) };
        Ok(!self.ask(&["--literal-pathspecs", "ls-files"], &name)?.stdout.is_empty())
    }

    /// Whether `git add --all` would take what is written to `file`, which need not exist yet. It
    /// would not if the file is ignored, outside, or in a repository of its own.
    pub fn would_see(&self, file: &Path) -> io::Result<bool> {
        let Some(name) = self.name_of(file)? else { return Ok(false) };
        // A tracked file does not count as ignored, whatever the rules say.
        let answer = self.ask(&["check-ignore", "--quiet"], &name)?;
        Ok(!answer.status.success())
    }

    fn change_to(&self, file: &Path) -> io::Result<Option<Exposure>> {
        let Some(name) = self.name_of(file)? else { return Ok(None) };
        let status = self.ask(&["status", "--porcelain", "--untracked-files=no"], &name)?.stdout;
        // The user may paste this in any folder.
        let git = format!("git -C \"{}\"", self.top.display().to_string().replace(r"\\?\", ""));
        let overlook = format!("{git} update-index --skip-worktree {name}");
        let cure = match status[..] {
            [b' ', b'M', ..] => overlook,
            [b'M', ..] => format!("{git} restore --staged {name} && {overlook}"),
            _ => return Ok(None),
        };
        let index = self.git(["rev-parse", "--git-path", "index"].map(OsStr::new))?.stdout;
        Ok(Some(Exposure {
            warning: format!("git sees your own input in {name}. To hide it, run: {cure}"),
            index: self.top.join(String::from_utf8_lossy(&index).trim_end()),
        }))
    }

    /// What git calls `file`, unless that is outside this repository or in another within it.
    fn name_of(&self, file: &Path) -> io::Result<Option<String>> {
        if !self.surrounds(file)? || self.nests(file)? {
            return Ok(None);
        }
        let file = resolved(file)?;
        let name = file.strip_prefix(&self.top).expect("the repository is around it");
        Ok(Some(name.display().to_string().replace(path::MAIN_SEPARATOR, "/")))
    }

    fn ask(&self, question: &[&str], name: &str) -> io::Result<Output> {
        // With `./` in front, a name that starts with a colon is no magic word.
        let name = format!("./{name}");
        self.git(question.iter().chain(&["--", &name]).map(OsStr::new))
    }

    /// Status 1 is git's "no". Anything above it is an error.
    fn git<'a>(&self, arguments: impl IntoIterator<Item = &'a OsStr>) -> io::Result<Output> {
        let mut git = Command::new("git");
        if let Some(git_dir) = &self.git_dir {
            git.arg("--git-dir").arg(git_dir).arg("--work-tree=.");
        }
        git.current_dir(&self.top).arg("--no-optional-locks").args(arguments);
        // In a hook these are set, and may name another repository.
        let output = git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").output();
        let failed = |cause: &str| io::Error::other(format!("cannot ask git: {}", cause.trim()));
        let output = output.map_err(|error| failed(&error.to_string()))?;
        match output.status.code() {
            Some(0 | 1) => Ok(output),
            _ => Err(failed(&String::from_utf8_lossy(&output.stderr))),
        }
    }
}

/// Where a write to `path` would land. Unlike `canonicalize`, it allows folders that are yet to be made.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut place = PathBuf::new();
    for step in path::absolute(path)?.components() {
        if step == Component::ParentDir {
            place.pop();
        } else {
            place.push(step);
        }
        if place.has_root() && place.exists() {
            place = place.canonicalize()?;
        }
    }
    Ok(place)
}
