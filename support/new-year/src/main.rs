//! `new-year YEAR [DIR]` adds the crate `aocYEAR` to the workspace in the current folder. With `DIR`
//! it moves that cargo-aoc crate in, and the year may exist. `scripts/new-year` calls it.
//!
//! All the work is done on a [`Draft`], so a failure or Ctrl-C leaves nothing to undo.

mod disk;
mod draft;
mod manifest;
#[cfg(feature = "move-in")]
mod move_in;
mod terminal;
mod year;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use draft::Draft;
use year::Year;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    terminal::tell("error", format!("{error:#}"));
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let mut arguments = env::args_os().skip(1);
    let year = arguments.next().and_then(|year| year.to_str()?.parse().ok());
    let year = Year(year.context("usage: scripts/new-year YEAR [--from DIR]")?);
    let from = arguments.next().map(PathBuf::from);

    let prepared = prepare(year, from.as_deref());
    let (draft, summary) = prepared.map_err(|error| anyhow!("{error:#}\nNothing was changed."))?;
    draft.put_in_place().context("the year is not all in place, so mend this and run again")?;
    // The work is done, whether or not anyone still reads the output.
    let _ = writeln!(io::stdout(), "{summary}");
    Ok(())
}

/// A draft that has been tried, and what to tell the user once it is in place.
fn prepare(year: Year, from: Option<&Path>) -> Result<(Draft, String)> {
    let mut draft = Draft::of(Path::new("."))?;
    if draft.read(&year.manifest())?.is_none() {
        year.create(&mut draft)?;
    } else {
        ensure!(from.is_some(), "{} already exists", year.name());
    }
    draft.update_lock()?;
    let summary = match from {
        None => year.first_steps(),
        #[cfg(feature = "move-in")]
        Some(folder) => move_in::move_in(&mut draft, year, folder)?,
        #[cfg(not(feature = "move-in"))]
        Some(_) => anyhow::bail!("this program was built without its feature `move-in`"),
    };
    draft.check_for_conflicts()?;
    Ok((draft, summary))
}
