//! The command line.

use std::env;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use crate::commands::{check, example, forget, record, solve, start, submit, time};
use crate::failure::Failure;
use crate::launch::launch;
use crate::process::BY_SOLVE;
use crate::terminal::Escaping;
use crate::year::Year;

/// A subcommand that one year adds to the program.
#[derive(Clone, Copy)]
pub struct Extra {
    /// Gives its name and its arguments.
    pub declare: fn() -> Command,
    /// Runs it. The last argument is its standard output.
    pub run: fn(&ArgMatches, &Year, &mut dyn Write) -> Result<(), Failure>,
}

// Deferred, so that a plain run does not wait for their options to be built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Commands {
    /// Write a day's stub, and fetch its input and its puzzle through aoc-cli
    Start(start::Arguments),
    /// Run every solver on every input with known answers
    Check(check::Arguments),
    /// Store one of the puzzle's examples with its answer, where git and CI see it
    Example(example::Arguments),
    /// Send the next answer to the site through aoc-cli, and remember what it says
    Submit(submit::Arguments),
    /// Keep your solvers' answers to your input, where git does not see them
    Record(record::Arguments),
    /// Remove one known answer, or an input with all of them
    Forget(forget::Arguments),
    /// Repeat each day's run, and print the median times as a Markdown table
    Time(time::Arguments),
}

/// Runs the program of a year.
pub fn main(year: Year) -> ExitCode {
    launch(&year, || run(&year, None))
}

/// Runs the program of a year that has an `extra` subcommand.
pub fn main_with(year: Year, extra: Extra) -> ExitCode {
    launch(&year, || run(&year, Some(extra)))
}

fn run(year: &Year, extra: Option<Extra>) -> Result<ExitCode, Failure> {
    // Both builds are `target/release/aocYYYY`, and Cargo lets go of that before it runs it.
    if env::var_os(BY_SOLVE).is_some() && !year.is_built_by_solve {
        let cause =
            "another command has just replaced this program with a build that lets integers wrap";
        return Err(Failure::at(cause, "run this again"));
    }
    let interface = interface(year).subcommands(extra.map(|extra| (extra.declare)()));
    let matches = &interface.try_get_matches()?;
    // The top level's options are read only when there is no subcommand, because clap hands up a
    // subcommand's global options, which may have the same names and other types.
    match (matches.subcommand(), extra) {
        (None, _) => solve::run(&solve::Arguments::from_arg_matches(matches)?, year)?,
        (Some((name, matches)), Some(extra)) if !Commands::has_subcommand(name) => {
            let mut out = BufWriter::new(Escaping(io::stdout()));
            (extra.run)(matches, year, &mut out)?;
            out.flush()?;
        }
        _ => match Commands::from_arg_matches(matches)? {
            Commands::Start(arguments) => start::run(&arguments, year)?,
            Commands::Check(arguments) => check::run(&arguments, year)?,
            Commands::Example(arguments) => example::run(&arguments, year)?,
            Commands::Submit(arguments) => submit::run(&arguments, year)?,
            Commands::Record(arguments) => record::run(&arguments, year)?,
            Commands::Forget(arguments) => forget::run(&arguments, year)?,
            Commands::Time(arguments) => time::run(&arguments, year)?,
        },
    }
    Ok(ExitCode::SUCCESS)
}

fn interface(year: &Year) -> Command {
    let name = year.package();
    Commands::augment_subcommands(solve::Arguments::augment_args(Command::new(&name)))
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
