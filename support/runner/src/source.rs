//! Which input a command reads, and which inputs folder.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use inputs::layout::INPUTS;
use inputs::own::Kind;
use inputs::store::{Input, Settings};
use inputs::text::is_blank;

use crate::day::Day;
use crate::failure::Failure;
use crate::store::{Known, Store, matching};
use crate::terminal::tell;
use crate::year::Year;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Folder {
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
}

impl Folder {
    pub(crate) fn is_named(&self) -> bool {
        self.inputs.is_some()
    }

    fn find(&self, year: &Year) -> Result<Option<Store>, Failure> {
        self.inputs.as_ref().map_or_else(|| Store::nearest(year), |d| Ok(Some(Store::at(d, year))))
    }

    pub(crate) fn store(&self, year: &Year) -> Result<Store, Failure> {
        self.find(year)?.ok_or_else(|| no_store(year, "name one with `--inputs DIR`"))
    }
}

fn no_store(year: &Year, alternative: &str) -> Failure {
    let place = format!("there is no inputs/{} in this folder or above", year.number);
    Failure::at(place, format!("run inside a checkout, or {alternative}"))
}

/// The options that say where a command finds its input.
#[derive(Args, Debug, Default)]
pub struct Source {
    /// The input, or - for standard input [default: the day's file in inputs/]
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) folder: Folder,
}

impl Source {
    /// Reads what `-i` names, or else the day's file in the inputs folder. If that is the sample, a
    /// note says so. One of the site's error pages is an error.
    pub fn read(&self, year: &Year, day: Day) -> Result<Input, Failure> {
        let store = self.folder.find(year);
        if let Some(path) = &self.input {
            let input = match path == Path::new("-") {
                true => Input::from_stdin()?,
                false => Input::if_present(path)?
                    .ok_or_else(|| Failure::at(path.display(), "no such file"))?,
            };
            // It needs no store, so a fault of that is left to whoever does.
            let store = store.ok().flatten().unwrap_or_else(|| Store::at(Path::new(INPUTS), year));
            return admitted(&store, day, input);
        }
        let store = store?.ok_or_else(|| no_store(year, "name an input with `-i FILE`"))?;
        if stdin_is_redirected() {
            let path = store.folder.working_input(day).display().to_string();
            tell("note", format!("reading {path}, not standard input: `-i -` reads that"));
        }
        working_input(&store, day)?.ok_or_else(|| no_working_input(&store, day))
    }

    /// [`Self::read`] for a command that stores the input. There, `-i` mostly names an example, and
    /// a missing or blank one is a slip.
    pub(crate) fn read_to_store(&self, year: &Year, day: Day) -> Result<Input, Failure> {
        let Some(path) = &self.input else { return self.read(year, day) };
        let cure = "paste the puzzle's example there first";
        if path != Path::new("-") && path.symlink_metadata().is_err() {
            return Err(Failure::at(path.display(), format!("no such file: {cure}")));
        }
        let input = self.read(year, day)?;
        if is_blank(&input.lossy()) {
            return Err(Failure::at(input, format!("this is empty: {cure}")));
        }
        Ok(input)
    }

    /// Whether `-i` was left out.
    pub fn is_working_input(&self) -> bool {
        self.input.is_none()
    }

    /// The entries that a run of `input` with these `settings` is held to. Neither a missing
    /// `inputs/` nor a damaged store is a reason to withhold an answer.
    pub(crate) fn entries_for(
        &self,
        year: &Year,
        day: Day,
        input: &Input,
        settings: &Settings,
    ) -> Vec<Known> {
        let find = || -> Result<Vec<Known>, Failure> {
            let Some(store) = self.folder.find(year)? else { return Ok(Vec::new()) };
            let all = store.known(day)?;
            let found = matching::bearing_on(&all, &matching::same_text(&all, input)?, input)?;
            if found.is_empty() {
                matching::require_texts(&all)?;
            }
            Ok(found)
        };
        let found = find().inspect_err(|failure| tell("warning", failure)).unwrap_or_default();
        let (entries, others): (Vec<Known>, Vec<Known>) =
            found.into_iter().partition(|known| known.settings == *settings);
        // It is easy to forget `--set`.
        if let Some(other) = others.first().filter(|_| entries.is_empty() && settings.is_empty()) {
            let options = other.settings.options();
            tell("note", format!("{input} has a known answer only with `{}`", options.trim()));
        }
        entries
    }
}

/// Reads the day's working input, if it has one, as [`Source::read`] does.
pub(crate) fn working_input(store: &Store, day: Day) -> Result<Option<Input>, Failure> {
    let input = Input::stored(&store.folder.working_input(day))?;
    input.map(|input| admitted(store, day, input)).transpose()
}

pub(crate) fn no_working_input(store: &Store, day: Day) -> Failure {
    let cause =
        format!("no such file: save your input there, or fetch it with `cargo start {day}`");
    Failure::at(store.folder.working_input(day).display(), cause)
}

/// The `input`, unless there is nothing in it to solve. A note says if it is not the user's own.
fn admitted(store: &Store, day: Day, input: Input) -> Result<Input, Failure> {
    match store.kind(day, &input) {
        Kind::Own => {}
        // Some days have their one number in the code.
        Kind::Blank => tell("note", format!("{input} is empty")),
        Kind::Sample => tell("note", inputs::sample::notice(&store.folder, day.number())),
        Kind::ErrorPage => {
            let text = input.lossy();
            let first = puzzle::trimmed_lines(&text).next().expect("it is not blank");
            let cause = format!(
                "line {}: this is an error page of the site, `{}`: download your input again",
                first.number,
                puzzle::quote(first.text)
            );
            return Err(Failure::at(&input, cause));
        }
    }
    Ok(input)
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
