//! Whether git would see a file, so that nothing personal is written there. Only git knows all of
//! its rules, so this asks it.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, io};

use soft_canonicalize::soft_canonicalize;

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
        let path = soft_canonicalize(path)?;
        let top = path.ancestors().find(|folder| folder.join(".git").exists());
        Ok(top.map(|top| Self { top: top.into(), git_dir: None }))
    }

    /// The repository that `git init` would make at `top`. Git's files go in the folder `scratch`.
    pub fn imagined(top: &Path, scratch: &Path) -> io::Result<Self> {
        let mut repository = Self { top: soft_canonicalize(top)?, git_dir: None };
        let scratch = path::absolute(scratch)?;
        repository.git(&["init", "--bare"], &scratch)?;
        repository.git_dir = Some(scratch);
        Ok(repository)
    }

    /// Whether `path` is in its folder, be that in another repository within it.
    pub fn surrounds(&self, path: &Path) -> io::Result<bool> {
        Ok(soft_canonicalize(path)?.starts_with(&self.top))
    }

    /// Whether `path` is in a repository of its own within this one, such as a submodule.
    pub fn nests(&self, path: &Path) -> io::Result<bool> {
        let own = Self::around(path)?;
        Ok(own.is_some_and(|own| own.top != self.top && own.top.starts_with(&self.top)))
    }

    /// Whether `git add --all` would take what is written to `file`, which need not exist yet. It
    /// would not if the file is ignored, outside, or in a repository of its own.
    pub fn would_see(&self, file: &Path) -> io::Result<bool> {
        if !self.surrounds(file)? || self.nests(file)? {
            return Ok(false);
        }
        let file = soft_canonicalize(file)?;
        // With `./` in front, a name that starts with a colon is no magic word.
        let name = Path::new(".").join(file.strip_prefix(&self.top).expect("it is in the folder"));
        // A tracked file does not count as ignored, whatever the rules say.
        Ok(!self.git(&["check-ignore", "--quiet", "--"], &name)?)
    }

    /// Runs git with these `arguments` and then a `path`, and returns whether it says yes.
    fn git(&self, arguments: &[&str], path: &Path) -> io::Result<bool> {
        let mut git = Command::new("git");
        if let Some(git_dir) = &self.git_dir {
            git.arg("--git-dir").arg(git_dir).arg("--work-tree=.");
        }
        // Only the user's configuration counts. Git's other variables may name another repository,
        // as in a hook, or change how it reads a name.
        let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        for name in names.filter(|name| name.starts_with("GIT_") && !name.starts_with("GIT_CONFIG"))
        {
            git.env_remove(name);
        }
        let output = git.current_dir(&self.top).args(arguments).arg(path).output();
        let failed = |cause: &str| io::Error::other(format!("cannot ask git: {}", cause.trim()));
        let output = output.map_err(|error| failed(&error.to_string()))?;
        match output.status.code() {
            Some(status @ (0 | 1)) => Ok(status == 0),
            _ => Err(failed(&String::from_utf8_lossy(&output.stderr))),
        }
    }
}
