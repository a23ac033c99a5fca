//! Running git, and asking it whether it would see a file, so that nothing personal is written there.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, io, slice};

use soft_canonicalize::soft_canonicalize;

use super::error::Error;

/// The variables that would send git to another repository, as they do in a hook, or change how it
/// reads a name. Those that carry the user's configuration are not among them.
static MISLEADING: LazyLock<Vec<String>> = LazyLock::new(|| {
    // If git cannot run, the command that needs it will say so.
    let listed = Command::new("git").args(["rev-parse", "--local-env-vars"]).output();
    let listed = listed.map(|output| output.stdout).unwrap_or_default();
    let listed = String::from_utf8_lossy(&listed);
    let is_local = |name: &str| name == "GIT_NAMESPACE" || listed.lines().any(|it| it == name);
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let names = names.filter(|name| is_local(name) || name.ends_with("_PATHSPECS"));
    names.filter(|name| !name.starts_with("GIT_CONFIG")).collect()
});

/// Git with the user's configuration and login, for the repository at `folder` and no other.
pub fn command(folder: &Path) -> Command {
    let mut git = Command::new("git");
    for name in MISLEADING.iter() {
        git.env_remove(name);
    }
    git.current_dir(folder);
    git
}

/// Whether the repository around `place` would see `file`, or `None` if there is no repository.
pub fn would_see(place: &Path, file: &Path) -> Result<Option<bool>, Error> {
    let git = Repository::around(place);
    let seen = git.and_then(|git| git.map(|git| git.would_see(file)).transpose());
    seen.map_err(|error| Error::at(file.display(), error))
}

/// The first of these `files` that the repository around it would see. It asks about many at a time.
pub fn first_seen(files: &[PathBuf]) -> io::Result<Option<&Path>> {
    let mut placed = Vec::new();
    for file in files {
        placed.extend(Repository::around(file)?.map(|git| (git, file.as_path())));
    }
    for batch in placed.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same.chunks(100)) {
        let (git, files) = (&batch[0].0, Vec::from_iter(batch.iter().map(|&(_, file)| file)));
        if !git.ignores_all(&files)? {
            for file in files {
                if git.would_see(file)? {
                    return Ok(Some(file));
                }
            }
        }
    }
    Ok(None)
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
        let path = soft_canonicalize(path)?;
        let top = path.ancestors().find(|folder| folder.join(".git").exists());
        Ok(top.map(|top| Self { top: top.into(), git_dir: None }))
    }

    /// The repository that `git init` would make at `top`. Git's files go in the folder `scratch`.
    pub fn imagined(top: &Path, scratch: &Path) -> io::Result<Self> {
        let mut repository = Self { top: soft_canonicalize(top)?, git_dir: None };
        let scratch = path::absolute(scratch)?;
        repository.git(&["init", "--bare"], slice::from_ref(&scratch))?;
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
        Ok(self.surrounds(file)? && !self.nests(file)? && !self.ignores_all(&[file])?)
    }

    /// For `files` in its folder. A tracked file does not count as ignored, whatever the rules say.
    fn ignores_all(&self, files: &[&Path]) -> io::Result<bool> {
        let mut names = Vec::new();
        for file in files {
            let file = soft_canonicalize(file)?;
            // With `./` in front, a name that starts with a colon is no magic word.
            names.push(
                Path::new(".").join(file.strip_prefix(&self.top).expect("it is in the folder")),
            );
        }
        Ok(self.git(&["check-ignore", "--"], &names)?.lines().count() == names.len())
    }

    /// Runs git with these `arguments` and then the `paths`, and returns what it prints.
    fn git(&self, arguments: &[&str], paths: &[PathBuf]) -> io::Result<String> {
        let mut git = command(&self.top);
        if let Some(git_dir) = &self.git_dir {
            git.arg("--git-dir").arg(git_dir).arg("--work-tree=.");
        }
        let output = git.args(arguments).args(paths).output();
        let failed = |cause: &str| io::Error::other(format!("cannot ask git: {}", cause.trim()));
        let output = output.map_err(|error| failed(&error.to_string()))?;
        match output.status.code() {
            Some(0 | 1) => Ok(String::from_utf8_lossy(&output.stdout).into()),
            _ => Err(failed(&String::from_utf8_lossy(&output.stderr))),
        }
    }
}
