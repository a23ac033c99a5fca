//! This machine's side: its personal files, and what it remembers between runs.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use fs_err::{self as fs, File};
use inputs::layout::{self, DAYS, INPUTS};
use inputs::own::Kind;
use inputs::{Repository, disk};

use crate::address::Address;
use crate::files::{self, Files};
use crate::git;

/// In our folder: the private repository's address, and the commit that the files last matched.
const ADDRESS: &str = "repository";
const LAST_SYNC: &str = "last-sync";

/// An empty file in each `personal/` folder that a sync has seen. Whatever deletes the folder deletes
/// this too.
const MARK: &str = ".synced";

pub struct Workspace {
    root: PathBuf,
    inputs: PathBuf,
    /// Our folder in `.git`. No commit, clone or scratch copy has it, and `git clean` leaves it.
    state: PathBuf,
    began: SystemTime,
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
        Ok(Self { inputs: root.join(INPUTS), root, state, began: SystemTime::now(), _lock: lock })
    }

    pub fn clone_folder(&self) -> PathBuf {
        self.state.join("clone")
    }

    pub fn remembered(&self) -> Result<Option<Address>> {
        Ok(line_of(&self.state.join(ADDRESS))?.map(Address))
    }

    pub fn remember(&self, address: &Address) -> Result<()> {
        write(&self.state.join(ADDRESS), address.0.as_bytes())
    }

    pub fn last_sync(&self) -> Result<Option<String>> {
        line_of(&self.state.join(LAST_SYNC))
    }

    /// Notes that the personal `files` match this `commit`.
    pub fn set_last_sync(&self, commit: &str, files: &Files) -> Result<()> {
        write(&self.state.join(LAST_SYNC), commit.as_bytes())?;
        let mut marks = files.keys().filter_map(|name| self.missing_mark(name));
        marks.try_for_each(|mark| write(&mark, b""))
    }

    /// Whether the file `name` is in a `personal/` folder that was begun since the last sync. Its
    /// answers are then no edit of the old ones, and must not take those away on every machine.
    pub fn is_begun_anew(&self, name: &Path) -> bool {
        self.missing_mark(name).is_some()
    }

    fn missing_mark(&self, name: &Path) -> Option<PathBuf> {
        let mark = self.inputs.join(files::personal_folder(name)?).join(MARK);
        (!mark.exists()).then_some(mark)
    }

    /// Fails for a repository that would publish along with the workspace, even if it is still empty.
    pub fn refuse_if_own(&self, address: &Address) -> Result<()> {
        let git = |arguments: &[&str]| git::output(&mut git::command(&self.root, arguments));
        let mut own = vec![".".to_owned(), ".git".to_owned()];
        for remote in git(&["remote"])?.lines() {
            own.push(git(&["remote", "get-url", "--", remote])?);
            own.extend(
                git(&["remote", "get-url", "--push", "--all", "--", remote])?
                    .lines()
                    .map(String::from),
            );
        }
        ensure!(
            !own.iter().any(|own| address.is(own, &self.root)),
            "that repository is the workspace's own, so it may be public: name a private one"
        );
        if let Some(folder) = address.folder() {
            ensure!(
                !git_sees(&self.root, &folder.join("HEAD"))?,
                "{}: the workspace's git would see this repository: move it outside",
                folder.display()
            );
        }
        Ok(())
    }

    /// Fails if git would see a file that is about to be `received`.
    pub fn refuse_if_git_sees(&self, received: &[&Path]) -> Result<()> {
        for name in received {
            let file = self.inputs.join(name);
            let cause =
                "git would see this personal file: have it ignore the file, and not track it";
            ensure!(!git_sees(&file, &file)?, "{}: {cause}", file.display());
        }
        Ok(())
    }

    /// Its personal files, as they are.
    pub fn files(&self) -> Result<Files> {
        files::read(&self.inputs)
    }

    /// Those of the `files` that travel. A blank working input does only if it replaces none `there`.
    pub fn own(&self, files: &Files, there: &Files) -> Files {
        let mut own = files.clone();
        own.retain(|name, content| match self.kind(name, content) {
            None | Some(Kind::Own) => true,
            Some(Kind::Blank) => !there.contains_key(name),
            Some(Kind::Sample | Kind::ErrorPage) => false,
        });
        own
    }

    /// Puts the `new` content in the file `name`, unless that has changed since it held the `old`.
    pub fn receive(&self, name: &Path, old: Option<&Vec<u8>>, new: &[u8]) -> Result<()> {
        let file = self.inputs.join(name);
        let is_unchanged = read_if_there(&file)?.as_ref() == old;
        ensure!(is_unchanged, "{}: it changed meanwhile, so run this again", file.display());
        write(&file, new)?;
        // The runner takes the newest input for the day that is being played, so all get one time.
        let _ = File::options()
            .write(true)
            .open(&file)
            .and_then(|it| it.file().set_modified(self.began));
        Ok(())
    }

    /// `None` unless the file `name` is a working input.
    fn kind(&self, name: &Path, content: &[u8]) -> Option<Kind> {
        let file = self.inputs.join(name);
        let year = layout::YearFolder(file.with_file_name(""));
        let day = DAYS.into_iter().find(|&day| file == year.working_input(day))?;
        Some(Kind::of(&String::from_utf8_lossy(content), &year, day))
    }
}

/// Whether the repository around `place` would see `file`.
fn git_sees(place: &Path, file: &Path) -> Result<bool> {
    Ok(Repository::around(place)?.map_or(Ok(false), |git| git.would_see(file))?)
}

fn read_if_there(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        content => Ok(Some(content?)),
    }
}

fn line_of(file: &Path) -> Result<Option<String>> {
    Ok(read_if_there(file)?.map(|content| String::from_utf8_lossy(&content).trim().into()))
}

fn write(file: &Path, content: &[u8]) -> Result<()> {
    disk::write_whole(file, content).with_context(|| format!("{}: cannot write", file.display()))
}
