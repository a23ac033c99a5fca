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
use std::path::{Path, PathBuf};

use crate::answer::{Answer, Answers};
use crate::day::Day;
use crate::failure::Failure;
use crate::input::{Input, no_broken_link};
use crate::settings::Settings;
use crate::terminal::quoted;
use crate::year::Year;
use file::AnswersFile;
pub(crate) use record::Record;

const PERSONAL: &str = "personal";

/// One year's folder in `inputs/`. It need not exist.
#[derive(Clone)]
pub(crate) struct Store {
    pub(crate) folder: PathBuf,
    /// What starts the year's program in a [`command`](Self::command).
    pub(crate) program: String,
    /// The `--inputs` that leads that program here, if it needs one.
    pub(crate) option: String,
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
    pub(crate) day: Day,
    pub(crate) shelf: Shelf,
    pub(crate) settings: Settings,
    pub(crate) answers: Answers,
    store: Store,
    name: String,
}

impl Store {
    /// The year's folder in `inputs`.
    pub(crate) fn at(inputs: &Path, year: &Year) -> Self {
        let option = format!(" --inputs {}", quoted(inputs.display()));
        Self { folder: inputs.join(year.number.to_string()), program: year.program(), option }
    }

    /// The year's folder in the nearest `inputs/`, here or above. One in the year's own crate does
    /// not count if the workspace has one too: that is only a folder which a solver reads.
    pub(crate) fn nearest(year: &Year) -> Result<Option<Self>, Failure> {
        let at = |up: usize| Self::at(Path::new(&format!("{}inputs", "../".repeat(up))), year);
        for (up, folder) in env::current_dir().unwrap_or_default().ancestors().enumerate() {
            let is_crate = folder.ends_with(year.package()) && at(up + 1).folder.is_dir();
            if at(up).folder.is_dir() && !is_crate {
                return Ok(Some(Self { option: String::new(), ..at(up) }));
            }
            no_broken_link(&at(up).folder)?;
        }
        Ok(None)
    }

    /// The program with these `arguments` on this store, for the user to paste.
    pub(crate) fn command(&self, arguments: &str) -> String {
        format!("{} {arguments}{}", self.program, self.option)
    }

    /// The user's file for the day, which `cargo aoc` reads too.
    pub(crate) fn working_input(&self, day: Day) -> PathBuf {
        self.folder.join(format!("day{day}.txt"))
    }

    pub(crate) fn shelf(&self, day: Day, shelf: Shelf) -> PathBuf {
        let shared = self.folder.join(format!("day{day}"));
        if shelf == Shelf::Shared { shared } else { shared.join(PERSONAL) }
    }

    /// The two files that an entry of this `name` needs.
    pub(crate) fn files(&self, day: Day, shelf: Shelf, name: &str) -> [PathBuf; 2] {
        [name, file::NAME].map(|name| self.shelf(day, shelf).join(name))
    }

    /// The day's entries, the shared ones first.
    pub(crate) fn known(&self, day: Day) -> Result<Vec<Known>, Failure> {
        let mut known = Vec::new();
        for shelf in [Shelf::Shared, Shelf::Personal] {
            for (name, settings, answers) in AnswersFile::read(&self.shelf(day, shelf))?.entries {
                known.push(Known { day, shelf, settings, answers, store: self.clone(), name });
            }
        }
        Ok(known)
    }

    /// The day's entries that have the text of `input`, whatever their settings.
    pub(crate) fn with_text(&self, day: Day, input: &Input) -> Result<Vec<Known>, Failure> {
        let mut entries = Vec::new();
        for known in self.known(day)? {
            if input.has_text_of(&known.path())? {
                entries.push(known);
            }
        }
        Ok(entries)
    }
}

impl Known {
    fn folder(&self) -> PathBuf {
        self.store.shelf(self.day, self.shelf)
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder().join(&self.name)
    }

    /// Its path and its settings, for a message.
    pub(crate) fn place(&self) -> String {
        self.path().display().to_string() + &self.settings.after(" with ")
    }

    /// Its [`label`](Self::label) and its settings.
    pub(crate) fn title(&self) -> String {
        self.label() + &self.settings.after(" with ")
    }

    /// Its file's name among the day's inputs.
    pub(crate) fn label(&self) -> String {
        match self.shelf {
            Shelf::Shared => self.name.clone(),
            Shelf::Personal => format!("{PERSONAL}/{}", self.name),
        }
    }

    pub(crate) fn read(&self) -> Result<Input, Failure> {
        Input::stored(&self.path())?.ok_or_else(|| {
            let cure = format!("put it back, or use `{}`", self.forget_command());
            Failure::at(self.path().display(), format!("no such file: {cure}"))
        })
    }

    /// The options that give a command this input and its settings.
    pub(crate) fn options(&self) -> String {
        let (input, settings) = (quoted(self.path().display()), self.settings.options());
        format!("-d {} -i {input}{settings}", self.day)
    }

    pub(crate) fn forget_command(&self) -> String {
        self.store.command(&format!("forget -d {} {}", self.day, quoted(self.path().display())))
    }

    /// The command that makes `answer` the stored one for `part`, if there is one.
    pub(crate) fn force_command(&self, part: u8, answer: &Answer) -> Option<String> {
        let share = if self.shelf == Shelf::Shared { " --share" } else { "" };
        let (options, typed) = (self.options(), quoted(answer));
        let arguments = format!("record {options} -p {part} -x {typed} --force{share}");
        answer.can_be_typed().then(|| self.store.command(&arguments))
    }

    /// Whether a clone has it. An entry's name may lead out of the shared folder.
    pub(crate) fn is_shared(&self) -> bool {
        let mut steps = Path::new(&self.name).iter();
        self.shelf == Shelf::Shared && steps.all(|step| step != ".." && step != PERSONAL)
    }

    /// Whether `path` leads to its file.
    fn is_at(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|real| self.path().canonicalize().is_ok_and(|own| own == real))
    }
}
