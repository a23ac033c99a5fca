//! Which input a command reads.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::settings::Settings;
use crate::store::{Known, Store};
use crate::terminal::{escaped, quoted, tell};
use crate::year::Year;

/// The options that say where a command finds its input.
#[derive(Args, Debug)]
pub struct Source {
    /// The input, or - for standard input [default: the day's file in inputs/]
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
}

impl Source {
    /// Reads what `-i` names, or else the day's file in the inputs folder.
    pub fn read(&self, year: &Year, day: u8) -> Result<Input, Failure> {
        let no_day = || Failure::Usage(format!("there is no day {day}"));
        self.read_day(year, Day::new(day).ok_or_else(no_day)?)
    }

    pub(crate) fn read_day(&self, year: &Year, day: Day) -> Result<Input, Failure> {
        let path = &match &self.input {
            Some(path) if path == Path::new("-") => return Input::from_stdin(),
            Some(path) => path.clone(),
            None => {
                let store = Store::find(self.inputs.as_deref(), year.number)?;
                let missing = || Store::missing(year.number, "name an input with `-i FILE`");
                used_input(&store.ok_or_else(missing)?, day)
            }
        };
        if self.is_working_input() && stdin_is_redirected() {
            let path = escaped(path.display());
            tell("note", format!("reading {path}, not standard input: `-i -` reads that"));
        }
        let missing = "no such file: save the input there, or name another";
        Input::if_present(path)?.ok_or_else(|| Failure::at(path.display(), missing))
    }

    /// Whether `input` has the text of the file `name` among the day's shared known inputs.
    pub fn is_shared_as(&self, year: &Year, day: u8, input: &Input, name: &str) -> bool {
        let twins = Day::new(day).map(|day| self.recognise(year, day, input)).unwrap_or_default();
        twins.iter().any(|known| known.label() == name)
    }

    /// The day's working input, for `record`. A private inputs folder holds only known inputs, so
    /// the nearest `inputs/` is tried after it.
    pub(crate) fn working_input(&self, year: &Year, day: Day) -> Result<Option<Input>, Failure> {
        for inputs in [self.inputs.as_deref(), None].into_iter().dedup() {
            if let Some(store) = Store::find(inputs, year.number)?
                && let Some(input) = Input::stored(&used_input(&store, day))?
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// [`Self::read`], but with [`Self::working_input`] as the default.
    pub(crate) fn read_to_record(&self, year: &Year, day: Day) -> Result<Input, Failure> {
        if self.is_working_input()
            && self.inputs.is_some()
            && let Some(input) = self.working_input(year, day)?
        {
            return Ok(input);
        }
        self.read_day(year, day)
    }

    /// Whether the store is the one of the checkout that we are in, and not a private one.
    pub(crate) fn is_in_checkout(&self, year: &Year) -> bool {
        let [named, nearest] = [self.inputs.as_deref(), None]
            .map(|inputs| Store::find(inputs, year.number).ok()??.folder.canonicalize().ok());
        named == nearest
    }

    /// The `--inputs` option, to be given again.
    pub(crate) fn inputs_option(&self) -> String {
        self.inputs.iter().map(|inputs| format!(" --inputs {}", quoted(inputs.display()))).collect()
    }

    /// Whether `-i` was left out.
    #[doc(hidden)]
    pub fn is_working_input(&self) -> bool {
        self.input.is_none()
    }

    pub(crate) fn store(&self, year: &Year) -> Result<Store, Failure> {
        Store::open(self.inputs.as_deref(), year.number)
    }

    /// The entries that have the text of `input`. Neither a missing `inputs/` nor a damaged store
    /// is a reason to withhold an answer, so trouble is only a warning.
    fn recognise(&self, year: &Year, day: Day, input: &Input) -> Vec<Known> {
        let found = Store::find(self.inputs.as_deref(), year.number)
            .and_then(|store| store.map_or(Ok(vec![]), |store| store.recognise(day, input)));
        found.inspect_err(|trouble| tell("warning", trouble)).unwrap_or_default()
    }

    /// The entries that have the text of `input` and these `settings`. If only other settings are
    /// known for it, a note says so: it is easy to forget `--set`.
    pub(crate) fn twins(
        &self,
        year: &Year,
        day: Day,
        input: &Input,
        settings: &Settings,
    ) -> Vec<Known> {
        let (twins, others): (Vec<Known>, Vec<Known>) =
            self.recognise(year, day, input).into_iter().partition(|k| k.settings == *settings);
        if let Some(other) = others.first().filter(|_| twins.is_empty() && settings.is_empty()) {
            let options = other.settings.options();
            tell(
                "note",
                format!("{input} has a known answer only with `{}`", options.trim_start()),
            );
        }
        twins
    }
}

/// The path of a working input that is about to be read. If git sees the user's own input there, in
/// place of a sample, this tells them.
pub(crate) fn used_input(store: &Store, day: Day) -> PathBuf {
    let path = store.working_input(day);
    match privacy::exposure(&path) {
        Ok(None) => {}
        Ok(Some(exposure)) => tell("warning", exposure.warning),
        Err(error) => tell("warning", Failure::at(path.display(), error)),
    }
    path
}

/// Whether standard input is a file or a pipe. A terminal and `/dev/null` are both devices.
#[cfg(unix)]
fn stdin_is_redirected() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    let stdin = io::stdin().as_fd().try_clone_to_owned().map(std::fs::File::from);
    stdin.and_then(|file| file.metadata()).is_ok_and(|file| !file.file_type().is_char_device())
}

#[cfg(not(unix))]
fn stdin_is_redirected() -> bool {
    !io::IsTerminal::is_terminal(&io::stdin())
}
