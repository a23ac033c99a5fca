//! `move-in YEAR DIR` copies the cargo-aoc crate in `DIR` into the crate `aocYEAR`.
//!
//! `scripts/new-year` calls it at the root of the workspace, and undoes its work if it fails. That
//! relies on every file being written by Cargo or through [`disk::write`].

mod disk;
mod edition;
mod files;
mod manifest;
mod modules;
mod package;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fmt};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use modules::Merge;
use package::Crate;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    let outcome = match &arguments[..] {
        [_, year, folder] => move_in(&year.display().to_string(), Path::new(folder)),
        _ => Err(anyhow::anyhow!("usage: scripts/new-year YEAR --from DIR")),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    tell("error", format!("{error:#}"));
    ExitCode::FAILURE
}

fn move_in(year: &str, folder: &Path) -> Result<()> {
    let name = format!("aoc{year}");
    let (theirs, ours) = (Crate::open(folder)?, Crate::open(Path::new(&name))?);
    let folder = folder.display();
    ensure!(
        !ours.folder.starts_with(&theirs.folder),
        "{folder}: name a crate outside the workspace"
    );
    let (taken, offered) = (ours.days_under(&[]), theirs.days_under(&[]));
    if offered.is_empty() {
        bail!("{folder}: its library has no #[aoc] solver");
    }

    let merge = Merge::plan(&theirs, &ours, year)?;
    if !merge.added.is_empty() {
        let sources = files::copy_sources(&theirs, &ours, &merge, year)?;
        manifest::take_over(&theirs, &ours, &sources)?;
        edition::choose(&theirs, &ours)?;
    }
    files::copy_inputs(&theirs, year)?;

    let left = &offered - &merge.added;
    let mut out = io::stdout();
    for (days, fate) in [
        (merge.added, format!("Added to {name}")),
        (&left & &taken, format!("Left, since {name} already has a solver")),
        (&left - &taken, "Left, since its module also holds a day that was left".into()),
    ] {
        if !days.is_empty() {
            let _ = writeln!(out, "{fate}: day {}", days.iter().join(", "));
        }
    }
    if !left.is_empty() {
        let _ = writeln!(out, "To use your own in place of one of ours, see docs/your-own.md.");
    }
    Ok(())
}

/// Writes to standard error, with control characters spelled out: a message may quote a file's name.
fn tell(label: &str, message: impl fmt::Display) {
    let safe = |c: char| -> String {
        if c.is_control() && c != '\n' { c.escape_default().collect() } else { c.into() }
    };
    let _ = writeln!(io::stderr(), "{label}: {}", message.to_string().chars().map(safe).join(""));
}
