//! `forget`: removes a known input and its answers.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::day::Day;
use crate::failure::Failure;
use crate::store::Store;
use crate::terminal::escaped;
use crate::year::Year;

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day that has the input
    #[arg(short, long)]
    day: Day,
    /// The input's name as `check` shows it, or its path
    name: PathBuf,
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let store = Store::open(arguments.inputs.as_deref(), year.number)?;
    let forgotten = store.forget(arguments.day, &arguments.name)?;
    let verb = if forgotten.is_deleted { "Removed" } else { "Removed the answers to" };
    writeln!(out, "{verb} {}", escaped(forgotten.path.display()))?;
    for known in &forgotten.entries {
        for (part, answer) in &known.answers {
            writeln!(out, "part {part}{}:{}", known.settings.after(" with "), answer.after_word())?;
        }
    }
    Ok(())
}
