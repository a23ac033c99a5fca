//! `forget`: removes a known input and its answers.

use std::path::PathBuf;

use clap::Args;

use super::report::Report;
use crate::day::Day;
use crate::failure::Failure;
use crate::source::Folder;
use crate::year::Year;

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day that has the input
    #[arg(short, long)]
    day: Day,
    /// The input's name as `check` shows it, or its path
    name: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let forgotten = arguments.folder.store(year)?.forget(arguments.day, &arguments.name)?;
    // A file stays if it is outside the entry's folder, or if another entry needs it.
    let path = forgotten[0].path();
    let verb = if path.exists() { "Removed the answers to" } else { "Removed" };
    let mut report = Report::default();
    report.line(format!("{verb} {}", path.display()));
    for known in &forgotten {
        let settings = known.settings.after(" with ");
        for (part, answer) in &known.answers {
            report.line(format!("part {part}{settings}:{}", answer.after_word()));
        }
    }
    report.finish()
}
