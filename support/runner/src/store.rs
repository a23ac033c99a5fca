//! The known inputs that the `inputs/` folder holds.
//!
//! A known input is a file of its own and is recognised by its text. So `dayN.txt` belongs to the
//! user, and saving over it cannot make a stored answer false.

mod change;
mod forget;
pub(crate) mod matching;
mod record;
mod refusals;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub(crate) use inputs::layout::Shelf;
use inputs::layout::{self, ANSWERS, INPUTS, PERSONAL, YearFolder};
use inputs::own::Kind;
use inputs::store::{Answer, Answers, AnswersFile, Entry, Input, Refusal, Settings, disk};
use inputs::text::without_space;

use crate::day::Day;
use crate::failure::Failure;
use crate::terminal::quoted;
use crate::year::Year;
pub(crate) use record::Record;
pub(crate) use refusals::ruled_out;

/// One year's folder in `inputs/`. It need not exist.
#[derive(Clone)]
pub(crate) struct Store {
    pub(crate) folder: YearFolder,
    /// What starts the year's program in a [`command`](Self::command).
    pub(crate) program: String,
    /// The `--inputs` that leads that program here, if it needs one.
    pub(crate) option: String,
}

/// An entry of an answers file: an input beside that file, its settings and its answers.
#[derive(Clone)]
pub(crate) struct Known {
    pub(crate) day: Day,
    pub(crate) shelf: Shelf,
    pub(crate) settings: Settings,
    pub(crate) answers: Answers,
    /// Only an entry with no settings has any.
    pub(crate) refusals: Vec<Refusal>,
    store: Store,
    name: String,
}

impl Store {
    /// The year's folder in `inputs`.
    pub(crate) fn at(inputs: &Path, year: &Year) -> Self {
        let option = format!(" --inputs {}", quoted(inputs.display()));
        Self { folder: YearFolder::new(inputs, year.number), program: year.program(), option }
    }

    /// The year's folder in the nearest `inputs/`, here or above. One in the year's own crate does
    /// not count if the workspace has one too: that is only a folder which a solver reads.
    pub(crate) fn nearest(year: &Year) -> Result<Option<Self>, Failure> {
        let at = |up: usize| Self::at(Path::new(&("../".repeat(up) + INPUTS)), year);
        for (up, folder) in env::current_dir().unwrap_or_default().ancestors().enumerate() {
            let is_crate = folder.ends_with(year.package()) && at(up + 1).path().is_dir();
            if at(up).path().is_dir() && !is_crate {
                return Ok(Some(Self { option: String::new(), ..at(up) }));
            }
            disk::no_broken_link(at(up).path())?;
        }
        Ok(None)
    }

    /// Each year's folder beside this one, and this one if it exists.
    pub(crate) fn all_years(&self) -> Result<Vec<Self>, Failure> {
        let inputs = self.path().with_file_name("");
        let years = match layout::years(&inputs) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            years => years.map_err(|error| Failure::at(inputs.display(), error))?,
        };
        Ok(years.into_iter().map(|folder| Self { folder, ..self.clone() }).collect())
    }

    /// The program with these `arguments` on this store, for the user to paste.
    pub(crate) fn command(&self, arguments: &str) -> String {
        format!("{} {arguments}{}", self.program, self.option)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.folder.0
    }

    /// Whether `input` is the user's own for the day, or what else it is.
    pub(crate) fn kind(&self, day: Day, input: &Input) -> Kind {
        Kind::of(&input.lossy(), &self.folder, day.number())
    }

    /// Whether `input` has the text of the day's working input.
    pub(crate) fn is_working_input(&self, day: Day, input: &Input) -> Result<bool, Failure> {
        Ok(input.has_text_of(&self.folder.working_input(day))?)
    }

    /// The day's file at `path`, unless it is missing or no input of the user's own.
    pub(crate) fn own_input(&self, day: Day, path: &Path) -> Result<Option<Input>, Failure> {
        Ok(Input::stored(path)?.filter(|input| self.kind(day, input) == Kind::Own))
    }

    /// The text of that [`own_input`](Self::own_input), without white space.
    pub(crate) fn own_text(&self, day: Day, path: &Path) -> Result<Option<String>, Failure> {
        Ok(self.own_input(day, path)?.map(|input| without_space(&input.lossy())))
    }

    /// Each `.txt` on that `shelf`, whether or not an entry names it.
    pub(crate) fn texts_on(&self, day: Day, shelf: Shelf) -> Result<Vec<PathBuf>, Failure> {
        let folder = self.folder.shelf(day, shelf);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let list = || -> io::Result<Vec<PathBuf>> {
            fs::read_dir(&folder)?.map(|entry| Ok(entry?.path())).collect()
        };
        let mut paths = list().map_err(|error| Failure::at(folder.display(), error))?;
        paths.retain(|path| path.extension() == Some("txt".as_ref()) && path.is_file());
        Ok(paths)
    }

    /// What to tell someone whose `part` has no example.
    pub(crate) fn cure_for_lack(&self, day: impl Display, part: impl Display) -> String {
        format!("`{}` stores one", self.command(&format!("example ANSWER -p {part} -d {day}")))
    }

    /// The two files that an entry of this `name` needs.
    pub(crate) fn files(&self, day: Day, shelf: Shelf, name: &str) -> [PathBuf; 2] {
        [name, ANSWERS].map(|name| self.folder.shelf(day, shelf).join(name))
    }

    /// Fails if nothing could be stored on that `shelf` now. It leaves nothing there.
    pub(crate) fn can_write(&self, day: Day, shelf: Shelf) -> Result<(), Failure> {
        Ok(disk::try_writing(&self.folder.shelf(day, shelf).join(ANSWERS))?)
    }

    /// The day's entries, the shared ones first.
    pub(crate) fn known(&self, day: Day) -> Result<Vec<Known>, Failure> {
        let mut known = Vec::new();
        for shelf in [Shelf::Shared, Shelf::Personal] {
            for entry in AnswersFile::read(&self.folder.shelf(day, shelf))?.entries {
                let Entry { name, settings, answers, refusals } = entry;
                known.push(Known {
                    day,
                    shelf,
                    settings,
                    answers,
                    refusals,
                    store: self.clone(),
                    name,
                });
            }
        }
        Ok(known)
    }

    /// The day's entries that have the text of `input`, whatever their settings.
    pub(crate) fn with_text(&self, day: Day, input: &Input) -> Result<Vec<Known>, Failure> {
        matching::same_text(&self.known(day)?, input)
    }
}

impl Known {
    fn folder(&self) -> PathBuf {
        self.store.folder.shelf(self.day, self.shelf)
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
            let cure = format!("put it back, or use `{}`", self.forget_input_command());
            Failure::at(self.path().display(), format!("no such file: {cure}"))
        })
    }

    /// The options that give a command this input and its settings.
    pub(crate) fn options(&self) -> String {
        let (input, settings) = (quoted(self.path().display()), self.settings.options());
        format!("-d {} -i {input}{settings}", self.day)
    }

    /// The command that removes its answer to `part`, or with `None` and no settings, the input.
    pub(crate) fn forget_command(&self, part: Option<u8>) -> String {
        let part = part.map(|part| format!(" -p {part}")).unwrap_or_default();
        let (path, settings) = (quoted(self.path().display()), self.settings.options());
        self.store.command(&format!("forget -d {}{part} {path}{settings}", self.day))
    }

    /// The command that removes its input, with the answers for all settings.
    pub(crate) fn forget_input_command(&self) -> String {
        Self { settings: Settings::default(), ..self.clone() }.forget_command(None)
    }

    /// What to do if a solver's `answer` to `part` is right and the stored one is not, on a line of
    /// its own. A shared answer is the puzzle's, so no solver's is offered in its place.
    pub(crate) fn cure(&self, part: u8, answer: &Answer) -> String {
        let command = if self.shelf == Shelf::Personal && answer.can_be_typed() {
            let (options, answer) = (self.options(), quoted(answer));
            self.store.command(&format!("record {options} -p {part} -x {answer} --force"))
        } else {
            self.forget_command(Some(part))
        };
        format!("\n  If the stored answer is the wrong one: {command}")
    }

    /// Whether a clone has it. An entry's name may lead out of the shared folder.
    pub(crate) fn is_shared(&self) -> bool {
        let mut steps = Path::new(&self.name).iter();
        self.shelf == Shelf::Shared && steps.all(|step| step != ".." && step != PERSONAL)
    }

    /// Whether it is stored as examples are: shared, or named `example…`. A working input that was
    /// shared on purpose has the day's name.
    pub(crate) fn is_example(&self) -> bool {
        let has_days_name = self.store.folder.working_input(self.day).ends_with(&self.name);
        self.is_shared() && !has_days_name || self.name.starts_with("example")
    }

    /// Whether `path` leads to its file.
    fn is_at(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|real| self.path().canonicalize().is_ok_and(|own| own == real))
    }
}

/// The first of these `entries` that has an answer to `part`.
pub(crate) fn with_answer(entries: &[Known], part: u8) -> Option<&Known> {
    entries.iter().find(|known| known.answers.contains_key(&part))
}
