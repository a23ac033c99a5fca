//! `forget`: removes one known answer, or an input with all of them.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::Set;
use super::report::Report;
use crate::day::Day;
use crate::failure::Failure;
use crate::source::Folder;
use crate::year::Year;

/// Remove one known answer, or an input with all of them
#[derive(Args)]
#[command(mut_arg("set", |set| set.help("Remove only the answers that have just these settings")))]
pub(crate) struct Arguments {
    /// The day that has the input
    #[arg(short, long)]
    day: Day,
    /// The input's name as `check` shows it, or the path of any personal file of the day
    name: PathBuf,
    /// Remove only the answer to this part, or if it has none, what the site refused
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    set: Set,
    #[command(flatten)]
    folder: Folder,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let Arguments { day, name, part, set, folder } = arguments;
    let (store, mut report) = (folder.store(year)?, Report::default());
    // A bare name is a known input's, so that no second `forget` takes the working input.
    let is_path = name.iter().count() > 1;
    if is_path && part.is_none() && set.set.is_empty() && store.forget_file(*day, name)? {
        report.line(format!("Removed {}", name.display()));
        return report.finish();
    }
    let (input, facts) = store.forget(*day, name, *part, &set.settings())?;
    // A file stays if it is outside the entry's folder, or if another answer needs it.
    let path = input.path();
    let is_left = path.exists() || store.known(*day)?.iter().any(|known| known.path() == path);
    let verb = if is_left { "Removed these answers to" } else { "Removed" };
    report.line(format!("{verb} {}", path.display()));
    facts.iter().for_each(|fact| report.line(fact));
    report.finish()
}
