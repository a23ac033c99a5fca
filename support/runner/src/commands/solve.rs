//! The program without a subcommand: the answers to one day's input, or to every day's.

mod all_days;
mod examples;
mod one_day;

use clap::{Args, value_parser};
use inputs::store::Input;

use super::report::Report;
use super::{Set, Timeout};
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::outcome::Outcome;
use crate::progress;
use crate::solution::Solution;
use crate::source::{Folder, Source};
use crate::store::Known;
use crate::terminal::{Cell, Column};
use crate::worker::Worker;
use crate::year::Year;

#[derive(Args, Default)]
pub(crate) struct Arguments {
    /// The day to solve [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    /// Solve every day, each on its file in inputs/
    #[arg(long, conflicts_with_all = ["day", "input", "set", "solver"])]
    all: bool,
    /// The part to solve [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    set: Set,
    /// Run the day's other known inputs first, and go on only if they all match
    #[arg(short, long, conflicts_with = "all")]
    examples: bool,
    /// Run the solver of this name in place of the default ones
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// Print bare answers, one a line, or none if a solver fails
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let mut run = Run::new(arguments, year);
    if arguments.all { run.all_days() } else { run.one_day() }?;
    if arguments.quiet && !run.failed {
        run.solved.iter().for_each(|solution| run.report.line(solution.answer.bare()));
    }
    run.report.finish()
}

/// What `--examples` does before the run itself, for another command. Having none is no failure.
pub(super) fn examples_pass(
    year: &Year,
    day: Day,
    lineup: &Lineup,
    folder: &Folder,
    timeout: Timeout,
) -> Result<bool, Failure> {
    let mut arguments = Arguments { timeout, ..Arguments::default() };
    arguments.source.folder = folder.clone();
    let mut run = Run::new(&arguments, year);
    run.examples(day, lineup)?;
    Ok(run.report.problems == 0)
}

struct Run<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    report: Report,
    solved: Vec<Solution>,
    /// Whether an answer is missing. A wrong one is not.
    failed: bool,
}

impl<'a> Run<'a> {
    fn new(arguments: &'a Arguments, year: &'a Year) -> Self {
        Self { arguments, year, report: Report::default(), solved: Vec::new(), failed: false }
    }

    /// Runs `lineup` on `input`, holds it to the `entries`, and has `show` print each outcome.
    fn solve(
        &mut self,
        lineup: &Lineup,
        input: &Input,
        entries: &[Known],
        mut show: impl FnMut(&mut Self, &Outcome),
    ) {
        let &Arguments { all, quiet, timeout, ref set, .. } = self.arguments;
        // Only a plain run keeps its solvers in this process.
        let options = (all || quiet || timeout.timeout.is_some()).then_some(timeout.options());
        let settings = set.settings();
        let mut worker = Worker::new(lineup, input, &settings, options);
        for &solver in &lineup.solvers {
            let solved = match options {
                // It has the terminal to itself: a progress line would wipe what it prints.
                None => worker.solve(solver),
                Some(_) => progress::showing(solver.on(input), || worker.solve(solver)),
            };
            let outcome = Outcome::of(lineup, solver, solved, entries);
            show(self, &outcome);
            outcome.error().inspect(|error| self.report.problem(error));
            // A script must not take the lack of answers for success.
            if let (true, Some(cause)) = (quiet, outcome.to_do()) {
                self.report.problem(Failure::at(input, cause));
            }
            self.failed |= outcome.solved.is_err();
            self.solved.extend(outcome.solved);
        }
    }

    fn show(&mut self, columns: &[Column], cells: &[Cell]) {
        if !self.arguments.quiet {
            self.report.row(columns, cells);
        }
    }
}
