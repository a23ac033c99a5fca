//! The command line.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Args, FromArgMatches, Subcommand};

use crate::commands::{check, forget, record, solve, time};
use crate::failure::Failure;
use crate::start::start;
use crate::terminal::Escaping;
use crate::year::Year;

/// Subcommands that one year adds to the program.
pub trait Command: Subcommand {
    /// Runs the subcommand, with `out` as its standard output.
    fn run(self, year: &Year, out: &mut dyn Write) -> Result<(), Failure>;
}

// Deferred, so that a plain run does not wait for their options to be built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Commands {
    /// Run every solver on every input with known answers
    Check(check::Arguments),
    /// Store an input's current answers as known ones
    Record(record::Arguments),
    /// Remove a known input and its answers
    Forget(forget::Arguments),
    /// Repeat each day's run, and print the median times as a Markdown table
    Time(time::Arguments),
}

#[derive(Subcommand)]
enum NoCommand {}

impl Command for NoCommand {
    fn run(self, _: &Year, _: &mut dyn Write) -> Result<(), Failure> {
        match self {}
    }
}

/// Runs the program of a year.
pub fn main(year: Year) -> ExitCode {
    main_with::<NoCommand>(year)
}

/// Runs the program of a year that adds the subcommands `C`.
pub fn main_with<C: Command>(year: Year) -> ExitCode {
    let run = |matches: &ArgMatches, year: &Year, out: &mut dyn Write| -> Result<(), Failure> {
        read::<C>(matches).run(year, out)
    };
    main_adding(&year, Added { declare: C::augment_subcommands, run })
}

/// A [`Command`] with no type. Generic code would be compiled again after each edit of a year.
#[derive(Clone, Copy)]
struct Added {
    declare: fn(clap::Command) -> clap::Command,
    run: fn(&ArgMatches, &Year, &mut dyn Write) -> Result<(), Failure>,
}

fn main_adding(year: &Year, added: Added) -> ExitCode {
    start(year, || run(year, added))
}

fn run(year: &Year, added: Added) -> ExitCode {
    let matches = match interface(year, added).try_get_matches() {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            // It quotes the arguments, which may be file names.
            let _ = write!(Escaping(io::stderr()), "{error}");
            return ExitCode::from(2);
        }
    };
    // Not locked, or a solver that prints from another thread would wait for ever.
    let out = &mut BufWriter::new(Escaping(io::stdout()));
    // The top level's options are read only when there is no subcommand, because clap hands up a
    // subcommand's global options, which may have the same names and other types.
    let outcome = match matches.subcommand_name() {
        None => solve::run(&read(&matches), year),
        Some(name) if !Commands::has_subcommand(name) => (added.run)(&matches, year, out),
        Some(_) => match read(&matches) {
            Commands::Check(arguments) => check::run(&arguments, year),
            Commands::Record(arguments) => record::run(&arguments, year),
            Commands::Forget(arguments) => forget::run(&arguments, year),
            Commands::Time(arguments) => time::run(&arguments, year),
        },
    };
    let flushed = out.flush().map_err(Failure::from);
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn interface(year: &Year, added: Added) -> clap::Command {
    let name = year.package();
    let options = solve::Arguments::augment_args(clap::Command::new(&name));
    (added.declare)(Commands::augment_subcommands(options))
        .args_conflicts_with_subcommands(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!("Solve Advent of Code {}", year.number))
        .after_help(format!(
            "Examples:
  {name}                    Solve the latest day, with times
  {name} -p 2 -q -i my.txt  Print only the answer to part 2 of my.txt
  {name} -d 5 --examples    Solve day 5, if its examples pass
  {name} --all              Solve every day
  {name} check              Test that no known answer has changed

The exit status is 1 for bad input or a wrong answer, and 2 for bad usage."
        ))
}

fn read<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}
