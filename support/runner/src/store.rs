//! The `inputs/` folder: its layout, and which known inputs it holds. Nothing else touches it.
//!
//! A known input is a file of its own and is recognised by its text. So `dayN.txt` belongs to the
//! user, and saving over it cannot make a stored answer false.

mod edit;
mod file;
mod record;

use std::env;
use std::path::{Path, PathBuf};

use crate::answer::Answers;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::{Input, no_broken_link};
use crate::settings::Settings;
use crate::terminal::escaped;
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
            if folder.is_dir() {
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

    /// The user's file for the day, which `cargo aoc` reads too.
    pub(crate) fn working_input(&self, day: Day) -> PathBuf {
        self.folder.join(format!("day{day}.txt"))
    }

    pub(crate) fn shelf(&self, day: Day, shelf: Shelf) -> PathBuf {
        let shared = self.folder.join(format!("day{day}"));
        if shelf == Shelf::Shared { shared } else { shared.join(PERSONAL) }
    }

    /// The day's entries, the shared ones first.
    pub(crate) fn known(&self, day: Day) -> Result<Vec<Known>, Failure> {
        let mut known = Vec::new();
        for shelf in [Shelf::Shared, Shelf::Personal] {
            let folder = self.shelf(day, shelf);
            for (name, settings, answers) in AnswersFile::read(&folder)?.entries()? {
                known.push(Known { shelf, settings, answers, folder: folder.clone(), name });
            }
        }
        Ok(known)
    }

    /// The entries that have the text of `input`. Those of the very file come first.
    pub(crate) fn recognise(&self, day: Day, input: &Input) -> Result<Vec<Known>, Failure> {
        twins(&self.known(day)?, input)
    }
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
            let cure = format!("record it again{how}, or remove its table from {}", file::NAME);
            Failure::at(self.path().display(), format!("no such file: {cure}"))
        })
    }

    /// `advice`, and then the file in which to follow it.
    pub(crate) fn in_answers_file(&self, advice: &str) -> String {
        format!("{advice} in {}", escaped(self.folder.join(file::NAME).display()))
    }

    /// How to make the store forget this input.
    pub(crate) fn how_to_remove(&self) -> String {
        let [input, answers] = [&self.name, file::NAME].map(|name| self.folder.join(name));
        escaped(format_args!("delete {}, and its table in {}", input.display(), answers.display()))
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

    fn is_file_of(&self, input: &Input) -> bool {
        let given = input.path.as_ref().and_then(|path| path.canonicalize().ok());
        given.is_some() && given == self.path().canonicalize().ok()
    }

    fn has_text_of(&self, input: &Input) -> Result<bool, Failure> {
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
