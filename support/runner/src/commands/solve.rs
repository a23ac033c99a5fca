//! The program without a subcommand: the answers to one day's input, or to every day's.

mod all_days;
mod examples;
mod one_day;

use std::io::Write;

use clap::{Args, value_parser};
use itertools::Itertools;

use super::report::Report;
use super::{Set, Timeout};
use crate::answer::Answer;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::{Outcome, Verdict};
use crate::progress;
use crate::settings::Settings;
use crate::solution::Solution;
use crate::source::Source;
use crate::store::{Known, expected};
use crate::worker::Worker;
use crate::year::{Solver, UNNAMED, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to solve [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    /// Solve every day, each on its file in inputs/
    #[arg(long, conflicts_with_all = ["day", "input", "solver"])]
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

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let mut run = Run { arguments, year, report: Report::new(out), solved: vec![], failed: false };
    if arguments.all { run.all_days() } else { run.one_day() }?;
    if arguments.quiet && !run.failed {
        run.solved.iter().for_each(|solution| run.report.line(solution.answer.bare()));
    }
    run.report.finish()
}

struct Run<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    report: Report<'a>,
    solved: Vec<Solution>,
    /// Whether an answer is missing. A wrong one is not.
    failed: bool,
}

impl Run<'_> {
    /// What runs the parts on `input`. Only a plain run keeps them in this process.
    fn worker<'a>(&self, input: &'a Input, settings: &'a Settings) -> Worker<'a> {
        let &Arguments { all, quiet, timeout, .. } = self.arguments;
        let is_plain = !all && !quiet && timeout.timeout.is_none();
        Worker::new(input, settings, (!is_plain).then_some(timeout.apart()))
    }

    /// The solution and what the known answers say of it. Any trouble goes in the report.
    fn solve(
        &mut self,
        worker: &mut Worker<'_>,
        solver: &Solver,
        twins: &[Known],
    ) -> Option<(Solution, Verdict)> {
        let (input, after) = (worker.input, self.year.needed_by(solver));
        let solved = progress::showing(solver.on(input), || worker.solve(solver, after));
        let outcome = Outcome::of(solver, solved, &expected(twins, input, solver.part));
        outcome.problem.iter().for_each(|problem| self.report.problem(problem));
        self.failed |= outcome.verdict == Verdict::Failed;
        Some((outcome.solution?, outcome.verdict))
    }

    fn show(&mut self, line: String) {
        if !self.arguments.quiet {
            self.report.line(line);
        }
    }
}

/// For each part, the solver of that `name`, or without one the first.
fn choose<'a>(name: Option<&str>, all: &[&'a Solver]) -> Result<Vec<&'a Solver>, Failure> {
    let of_part = |solvers: &[&'a Solver]| -> Option<&'a Solver> {
        let Some(name) = name else { return Some(solvers[0]) };
        // From the end, so that a solver named `default` wins over the unnamed one.
        solvers.iter().rfind(|s| name.eq_ignore_ascii_case(s.name.unwrap_or(UNNAMED))).copied()
    };
    let chosen = all.chunk_by(|a, b| a.part == b.part).filter_map(of_part).collect_vec();
    if name.is_some() && chosen.is_empty() {
        let choices = all.iter().map(|s| format!("{} (part {})", s.label(), s.part)).join(", ");
        return Err(Failure::Usage(format!("no such solver: try {choices}")));
    }
    Ok(chosen)
}

/// What to put beside an answer's label, and what below it: a picture has lines of its own.
fn split(answer: &Answer, indent: usize) -> (String, String) {
    if answer.is_picture() {
        (String::new(), format!("\n{answer:indent$}"))
    } else {
        (answer.to_string(), String::new())
    }
}
