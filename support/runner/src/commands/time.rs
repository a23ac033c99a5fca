//! `time`: each solver's median time, as a Markdown table.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use itertools::Itertools;

use super::report::Report;
use super::{Timeout, seconds};
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::job::Job;
use crate::outcome::Outcome;
use crate::progress;
use crate::settings::Settings;
use crate::solution::Solution;
use crate::source::{Source, used_input};
use crate::store::{Known, expected};
use crate::terminal::{tell, time};
use crate::timing;
use crate::year::{Solver, Year};

/// Of a column of times.
const CELL: usize = 8;

/// Repeat each solver, and print the median times as a Markdown table
#[derive(Args)]
#[command(mut_arg("input", |input| input.requires("day")))]
pub(crate) struct Arguments {
    /// The day to time [default: every day that has a file in inputs/]
    #[arg(short, long)]
    day: Option<Day>,
    /// The part to time [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    /// How long to repeat each solver for. A slower one runs once
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    budget: Duration,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let source = &arguments.source;
    let days = match arguments.day {
        Some(day) => vec![year.day(Some(day), arguments.part)?],
        None => year.days()?,
    };
    let solvers = days.iter().flat_map(|&day| year.solvers_of(day, None));
    let width = solvers.map(|solver| solver.label().chars().count()).fold(6, usize::max);
    let mut table = Table { arguments, year, report: Report::new(out), width, totals: None };

    for day in days {
        let input = match arguments.day {
            Some(_) => source.read_day(year, day).map(Some),
            None => Input::stored(&used_input(&source.store(year)?, day)),
        };
        match input {
            Ok(Some(input)) => table.day(day, &input),
            Ok(None) => tell("note", format!("day {day} has no input")),
            Err(problem) => table.report.problem(&problem),
        }
    }
    match table.totals {
        Some([one, two]) => table.row("Total", "", [one, two, one + two].map(time)),
        None if table.report.problems() > 0 => {}
        None => return Err(Failure::Wrong("no day has an input to time".into())),
    }
    table.report.finish()
}

struct Table<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    report: Report<'a>,
    /// Of the column of solvers' names.
    width: usize,
    /// For each part, of the solvers that `--all` runs. `None` until the table has begun.
    totals: Option<[Duration; 2]>,
}

impl Table<'_> {
    /// Prints a row for each name of a solver. One runs at a time, so that none slows another.
    fn day(&mut self, day: Day, input: &Input) {
        let Arguments { part, source, .. } = self.arguments;
        let mut totals = self.totals.unwrap_or_else(|| self.begin());
        let (solvers, settings) = (self.year.solvers_of(day, *part), &Settings::default());
        let twins = source.twins(self.year, day, input, settings);

        for label in solvers.iter().map(|solver| solver.label()).unique() {
            let (mut cells, mut times) = (["-"; 3].map(String::from), Vec::new());
            for &solver in solvers.iter().filter(|solver| solver.label() == label) {
                let entries = expected(&twins, input, solver.part);
                let timed =
                    progress::showing(solver.on(input), || self.measure(solver, input, &entries));
                let outcome = Outcome::of(solver, timed, &entries);
                let column = usize::from(solver.part - 1);
                cells[column] = outcome.cell(CELL);
                outcome.problem.iter().for_each(|problem| self.report.problem(problem));
                times.push(outcome.time());
                if solvers.iter().find(|first| first.part == solver.part) == Some(&solver) {
                    totals[column] += outcome.time().unwrap_or_default();
                }
            }
            if let Some(sum) = times.into_iter().sum() {
                cells[2] = time(sum);
            }
            self.row(&day.to_string(), label, cells);
        }
        self.totals = Some(totals);
    }

    /// The solution with its median time, unless the known `entries` say that it is wrong.
    fn measure(
        &self,
        solver: &Solver,
        input: &Input,
        entries: &[&Known],
    ) -> Result<Solution, Failure> {
        let (after, apart) = (self.year.needed_by(solver), self.arguments.timeout.apart());
        let job = Job { solver, after, input, settings: &Settings::default(), apart };
        let is_right = |solution: &Solution| -> bool {
            entries.iter().all(|known| known.answers[&solver.part] == solution.answer)
        };
        let began = Instant::now();
        let part1 = self
            .year
            .part1_of(solver)
            .filter(|_| entries.iter().any(|known| known.answers.contains_key(&1)));
        match job.run_or_follow(part1.or(after), is_right) {
            (job, Ok(first)) if is_right(&first) => {
                timing::measure(job, first, began, self.arguments.budget)
            }
            (_, other) => other,
        }
    }

    /// Prints the head of the table, and returns the totals so far.
    fn begin(&mut self) -> [Duration; 2] {
        self.row("Day", "Solver", ["Part 1", "Part 2", "Sum"].map(String::from));
        let right = "-".repeat(CELL - 1) + ":";
        self.row("----:", &"-".repeat(self.width), [right.clone(), right.clone(), right]);
        [Duration::ZERO; 2]
    }

    fn row(&mut self, day: &str, solver: &str, times: [String; 3]) {
        let times = times.map(|time| format!("{time:>CELL$}")).join(" | ");
        self.report.line(format!("| {day:>5} | {solver:0$} | {times} |", self.width));
    }
}
