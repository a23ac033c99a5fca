//! The `inputs/` folder: its layout, and which known inputs it holds. Nothing else touches it.
//!
//! A known input is a file of its own and is recognised by its text. So `dayN.txt` belongs to the
//! user, and saving over it cannot make a stored answer false.

mod disk;
mod edit;
mod file;
mod forget;
mod record;

use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use privacy::Repository;

use crate::answer::Answers;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::{Input, no_broken_link};
use crate::settings::Settings;
use crate::terminal::{escaped, quoted};
use file::AnswersFile;
pub(crate) use record::Record;

const PERSONAL: &str = "personal";

/// One year's folder in `inputs/`. It need not exist.
pub(crate) struct Store {
    pub(crate) folder: PathBuf,
}

/// Which of a day's two folders holds a known input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shelf {
    /// Tracked by git.
    Shared,
    /// Ignored by git.
    Personal,
}

/// An entry of an answers file: an input beside that file, its settings and its answers.
#[derive(Clone)]
pub(crate) struct Known {
    pub(crate) shelf: Shelf,
    pub(crate) settings: Settings,
    pub(crate) answers: Answers,
    day: Day,
    folder: PathBuf,
    name: String,
}

impl Store {
    /// The year's folder in `inputs`, or else in the nearest `inputs/` here or above that has one.
    pub(crate) fn find(inputs: Option<&Path>, year: u32) -> Result<Option<Self>, Failure> {
        if let Some(inputs) = inputs {
            return Ok(Some(Self { folder: inputs.join(year.to_string()) }));
        }
        for up in 0..env::current_dir().map_or(1, |folder| folder.ancestors().count()) {
            let folder = PathBuf::from(format!("{}inputs/{year}", "../".repeat(up)));
            if folder.is_dir() && !is_decoy(&"../".repeat(up), year) {
                return Ok(Some(Self { folder }));
            }
            no_broken_link(&folder)?;
        }
        Ok(None)
    }

    /// [`Self::find`], for a command that cannot do without.
    pub(crate) fn open(inputs: Option<&Path>, year: u32) -> Result<Self, Failure> {
        Self::find(inputs, year)?.ok_or_else(|| Self::missing(year, "name one with `--inputs DIR`"))
    }

    /// The error for finding none, which suggests an `alternative`.
    pub(crate) fn missing(year: u32, alternative: &str) -> Failure {
        let place = format!("there is no inputs/{year} in this folder or above");
        Failure::at(place, format!("run inside a checkout, or {alternative}"))
    }

    /// Fails if the git of any of these `workspaces` would see a personal input of the `day`.
    pub(crate) fn keep_private(&self, day: Day, workspaces: &[PathBuf]) -> Result<(), Failure> {
        let folder = self.shelf(day, Shelf::Personal);
        let failure = |cause: &dyn Display| Failure::at(folder.display(), cause);
        let files = [format!("day{day}.txt"), file::NAME.into()].map(|name| folder.join(name));
        for workspace in workspaces {
            let Some(git) = Repository::around(workspace).map_err(|e| failure(&e))? else {
                continue;
            };
            for file in &files {
                if git.would_see(file).map_err(|error| failure(&error))? {
                    return Err(failure(
                        &"this workspace's git would see a personal input there: record into a \
                         folder that it ignores, a folder outside it, or a repository of its own",
                    ));
                }
            }
        }
        Ok(())
    }

    /// The user's file for the day, which `cargo aoc` reads too.
    pub(crate) fn working_input(&self, day: Day) -> PathBuf {
        self.folder.join(format!("day{day}.txt"))
    }

    pub(crate) fn shelf(&self, day: Day, shelf: Shelf) -> PathBuf {
        let shared = self.folder.join(format!("day{day}"));
        if shelf == Shelf::Shared { shared } else { shared.join(PERSONAL) }
    }

    /// An entry with no answers yet.
    fn blank(&self, day: Day, shelf: Shelf, name: String) -> Known {
        let (settings, answers) = (Settings::default(), Answers::new());
        Known { day, shelf, settings, answers, folder: self.shelf(day, shelf), name }
    }

    /// The day's entries, the shared ones first.
    pub(crate) fn known(&self, day: Day) -> Result<Vec<Known>, Failure> {
        let mut known = Vec::new();
        for shelf in [Shelf::Shared, Shelf::Personal] {
            let folder = self.shelf(day, shelf);
            for (name, settings, answers) in AnswersFile::read(&folder)?.entries()? {
                known.push(Known { settings, answers, ..self.blank(day, shelf, name) });
            }
        }
        Ok(known)
    }

    /// The entries that have the text of `input`. Those of the very file come first.
    pub(crate) fn recognise(&self, day: Day, input: &Input) -> Result<Vec<Known>, Failure> {
        twins(&self.known(day)?, input)
    }
}

/// Whether `folder` is the year's crate in a workspace that has a store. Then its own `inputs/` is
/// only a folder that a solver reads.
fn is_decoy(folder: &str, year: u32) -> bool {
    let real = |path: &str| Path::new(&format!("./{folder}{path}")).canonicalize().ok();
    real("Cargo.toml").is_some()
        && real(".") == real(&format!("../aoc{year}"))
        && real(&format!("../inputs/{year}")).is_some()
}

/// [`Store::recognise`] among the entries that are `stored`.
fn twins(stored: &[Known], input: &Input) -> Result<Vec<Known>, Failure> {
    let (mut own, mut others) = (Vec::new(), Vec::new());
    for known in stored {
        if known.has_text_of(input)? {
            let twins = if known.is_file_of(input) { &mut own } else { &mut others };
            twins.push(known.clone());
        }
    }
    Ok([own, others].concat())
}

impl Known {
    pub(crate) fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }

    /// Its path and its settings, for a message.
    pub(crate) fn place(&self) -> String {
        escaped(self.path().display()) + &self.settings.after(" with ")
    }

    /// Its [`label`](Self::label) and its settings.
    pub(crate) fn title(&self) -> String {
        self.label() + &self.settings.after(" with ")
    }

    /// Its file's name among the day's inputs, safe to print.
    pub(crate) fn label(&self) -> String {
        match self.shelf {
            Shelf::Shared => escaped(&self.name),
            Shelf::Personal => format!("{PERSONAL}/{}", escaped(&self.name)),
        }
    }

    pub(crate) fn read(&self) -> Result<Input, Failure> {
        Input::stored(&self.path())?.ok_or_else(|| {
            let how = if self.shelf == Shelf::Shared { " with `--share`" } else { "" };
            let cure = format!("record it again{how}, or use `{}`", self.forget_command());
            Failure::at(self.path().display(), format!("no such file: {cure}"))
        })
    }

    /// The arguments that make the program forget this input.
    pub(crate) fn forget_command(&self) -> String {
        format!("forget -d {} {}", self.day, quoted(self.path().display()))
    }

    /// Whether a clone has the file. A shared entry's name, or a link, may lead somewhere else.
    fn is_tracked(&self) -> bool {
        let real = |path: PathBuf| -> PathBuf { path.canonicalize().unwrap_or(path) };
        let folder = real(self.folder.clone());
        let file = real(folder.join(&self.name));
        self.shelf == Shelf::Shared
            && file.starts_with(&folder)
            && !file.starts_with(folder.join(PERSONAL))
    }

    /// Whether its name is of a file in its own folder. Nothing is written anywhere else.
    fn is_local(&self) -> bool {
        Path::new(&self.name).file_name() == Some(self.name.as_ref())
    }

    /// Whether `path` leads to its file.
    fn is_at(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|real| self.path().canonicalize().is_ok_and(|own| own == real))
    }

    fn is_file_of(&self, input: &Input) -> bool {
        input.path.as_ref().is_some_and(|path| self.is_at(path))
    }

    pub(crate) fn has_text_of(&self, input: &Input) -> Result<bool, Failure> {
        let path = self.path();
        Ok(!input.is_too_long_for(&path)
            && Input::stored(&path)?.is_some_and(|stored| stored.is_same_text(input)))
    }
}

/// The entries that a `part` of `input` must match, among the `twins` with its text and settings.
/// A stored file is checked against its own entry, and a copy elsewhere against all of them.
pub(crate) fn expected<'a>(twins: &'a [Known], input: &Input, part: u8) -> Vec<&'a Known> {
    let mut all: Vec<_> = twins.iter().filter(|known| known.answers.contains_key(&part)).collect();
    if all.first().is_some_and(|known| known.is_file_of(input)) {
        all.truncate(1);
    }
    all
}

/// Whether a clone, and so CI, has an answer to `part` among a day's `known` inputs.
pub(crate) fn is_guarded(known: &[Known], part: u8) -> bool {
    known.iter().any(|known| known.answers.contains_key(&part) && known.is_tracked())
}
