//! `time`: each solver's median time, as a Markdown table.

use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use itertools::Itertools;

use super::report::Report;
use super::{Timeout, seconds};
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::lineup::Lineup;
use crate::outcome::Outcome;
use crate::progress;
use crate::settings::Settings;
use crate::source::{Source, note_if_empty, working_input};
use crate::store::Known;
use crate::terminal::{tell, time};
use crate::worker::{ChildOptions, Worker};
use crate::year::Year;

/// Of a column of times.
const CELL: usize = 8;

/// A process that has waited for a message takes some calls to get up to speed again.
const WARMING_UP: Duration = Duration::from_millis(1);

/// Repeat each day's run, and print the median times as a Markdown table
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
    /// How long to repeat each row's run for. A slower one is made once
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    budget: Duration,
    /// Repeat in one process, where a cache counts [default: each run has a new process]
    #[arg(long)]
    warm: bool,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let source = &arguments.source;
    let days = match arguments.day {
        Some(day) => vec![year.day(Some(day), arguments.part)?],
        None => year.days()?,
    };
    let solvers = days.iter().flat_map(|&day| year.solvers_of(day, None));
    let width = solvers.map(|solver| solver.label().chars().count()).fold(6, usize::max);
    let mut table = Table { arguments, year, report: Report::default(), width, totals: None };

    for day in days {
        let input = match arguments.day {
            Some(_) => source.read_day(year, day).map(Some),
            None => working_input(&source.folder.store(year)?, day),
        };
        match input {
            Ok(Some(input)) => table.day(day, &input),
            Ok(None) => tell("note", format!("day {day} has no input")),
            Err(problem) => table.report.problem(problem),
        }
    }
    match table.totals {
        Some([one, two]) => table.row("Total", "", [one, two, one + two].map(time)),
        None if table.report.problems > 0 => {}
        None => return Err(Failure::Wrong("no day has an input to time".into())),
    }
    table.report.finish()
}

struct Table<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    report: Report,
    /// Of the column of solvers' names.
    width: usize,
    /// For each part, of the solvers that `--all` runs. `None` until the table has begun.
    totals: Option<[Duration; 2]>,
}

impl Table<'_> {
    /// Prints a row for each name of a solver. One runs at a time, so that none slows another.
    fn day(&mut self, day: Day, input: &Input) {
        let Arguments { part, source, .. } = self.arguments;
        note_if_empty(input);
        let mut totals = self.totals.unwrap_or_else(|| self.begin());
        let solvers = self.year.solvers_of(day, *part);
        let entries = source.entries_for(self.year, day, input, &Settings::default());

        for lineup in Lineup::each(&solvers) {
            let label = format!("day {day} on {input}");
            let timed =
                progress::showing(label, || measure(self.arguments, &lineup, input, &entries));
            let mut cells = ["-"; 3].map(String::from);
            for (outcome, median) in &timed {
                let column = usize::from(outcome.solver.part - 1);
                cells[column] = median.map_or(outcome.verdict.cell().0, time);
                outcome.error().inspect(|error| self.report.problem(error));
                if Lineup::first(&solvers).solvers.contains(&outcome.solver) {
                    totals[column] += median.unwrap_or_default();
                }
            }
            if let Some(sum) = timed.iter().map(|&(_, median)| median).sum() {
                cells[2] = time(sum);
            }
            self.row(&day.to_string(), lineup.label(), cells);
        }
        self.totals = Some(totals);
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

/// Repeats the run of `lineup` within the budget. Returns each solver's outcome, and unless that has
/// a problem, its median time.
fn measure(
    arguments: &Arguments,
    lineup: &Lineup,
    input: &Input,
    entries: &[Known],
) -> Vec<(Outcome, Option<Duration>)> {
    let (settings, began) = (Settings::default(), Instant::now());
    let repeat_for = if arguments.warm { WARMING_UP } else { Duration::ZERO };
    let options = ChildOptions { repeat_for, ..arguments.timeout.options() };
    let new_worker = || Worker::new(lineup, input, &settings, Some(options));
    let mut worker = new_worker();
    let first = lineup.solvers.iter().map(|&s| Outcome::of(s, worker.solve(s), entries));
    let mut runs = first.map(|outcome| (Vec::from_iter(outcome.time()), outcome)).collect_vec();

    let lap = began.elapsed();
    while began.elapsed() + lap < arguments.budget && runs[0].1.problem.is_none() {
        if !arguments.warm {
            worker = new_worker();
        }
        for (times, outcome) in runs.iter_mut().take_while(|(_, first)| first.problem.is_none()) {
            let (solver, first) = (outcome.solver, outcome.solution.as_ref());
            match worker.solve(solver) {
                Ok(next) if first.is_some_and(|s| s.answer == next.answer) => {
                    times.push(next.time())
                }
                other => {
                    let cause = format!("{solver}: the answer changed when the solver ran again");
                    *outcome = Outcome::of(solver, other.and(Err(Failure::at(input, cause))), &[]);
                }
            }
        }
    }
    let with_median = |(mut times, outcome): (Vec<Duration>, Outcome)| {
        times.sort();
        let median = outcome.problem.is_none().then(|| times[(times.len() - 1) / 2]);
        (outcome, median)
    };
    runs.into_iter().map(with_median).collect()
}
