//! `time`: each solver's median time, as a Markdown table.

use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use inputs::store::{Input, Settings};
use itertools::Itertools;

use super::report::Report;
use super::{Timeout, seconds};
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::outcome::Outcome;
use crate::progress;
use crate::solution::Solution;
use crate::source::{Source, working_input};
use crate::store::Known;
use crate::terminal::{tell, time};
use crate::worker::{ChildOptions, Worker};
use crate::year::Year;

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
    let mut report = Report::default();
    let inputs = inputs(arguments, year, &mut report)?;
    if inputs.is_empty() {
        return Err(Failure::Wrong("no day has an input to time".into()));
    }
    let solvers = inputs.iter().flat_map(|&(day, _)| year.solvers_of(day, None));
    let width = solvers.map(|solver| solver.label().chars().count()).fold(6, usize::max);
    let row = |day: &str, solver: &str, [one, two, sum]: [String; 3]| -> String {
        format!("| {day:>5} | {solver:width$} | {one:>8} | {two:>8} | {sum:>8} |")
    };
    report.line(row("Day", "Solver", ["Part 1", "Part 2", "Sum"].map(String::from)));
    report.line(row("----:", &"-".repeat(width), ["-------:"; 3].map(String::from)));

    // For each part, of the solvers that `--all` runs.
    let mut totals = [Duration::ZERO; 2];
    for &(day, ref input) in &inputs {
        let solvers = year.solvers_of(day, arguments.part);
        let entries = arguments.source.entries_for(year, day, input, &Settings::default());
        // One runs at a time, so that none slows another.
        for lineup in Lineup::each(&solvers) {
            let work = || measure(arguments, &lineup, input, &entries);
            let timed = progress::showing(format!("day {day} on {input}"), work);
            let mut cells = ["-"; 3].map(String::from);
            for timing in &timed {
                let (outcome, median) = (&timing.outcome, timing.median());
                let column = usize::from(outcome.solver.part - 1);
                cells[column] = median.map_or(outcome.verdict().cell().0, time);
                outcome.error().inspect(|error| report.problem(error));
                if Lineup::first(&solvers).solvers.contains(&outcome.solver) {
                    totals[column] += median.unwrap_or_default();
                }
            }
            if let Some(sum) = timed.iter().map(Timing::median).sum() {
                cells[2] = time(sum);
            }
            report.line(row(&day.to_string(), lineup.label(), cells));
        }
    }
    report.line(row("Total", "", [totals[0], totals[1], totals[0] + totals[1]].map(time)));
    report.finish()
}

/// The days to time, each with its input.
fn inputs(
    Arguments { day, part, source, .. }: &Arguments,
    year: &Year,
    report: &mut Report,
) -> Result<Vec<(Day, Input)>, Failure> {
    if let Some(day) = *day {
        return Ok(vec![(year.day(Some(day), *part)?, source.read(year, day)?)]);
    }
    let (store, mut inputs) = (source.folder.store(year)?, Vec::new());
    for day in year.days()? {
        match working_input(&store, day) {
            Ok(Some(input)) => inputs.push((day, input)),
            Ok(None) => tell("note", format!("day {day} has no input")),
            Err(problem) => report.problem(problem),
        }
    }
    Ok(inputs)
}

/// One solver's runs.
struct Timing {
    /// That of its first run, unless a later one failed or gave another answer.
    outcome: Outcome,
    times: Vec<Duration>,
}

impl Timing {
    fn starting_with(outcome: Outcome) -> Self {
        Self { times: Vec::from_iter(outcome.time()), outcome }
    }

    fn is_sound(&self) -> bool {
        self.outcome.time().is_some()
    }

    fn add(&mut self, next: Result<Solution, Failure>, input: &Input) {
        match (&self.outcome.solved, next) {
            (_, Err(failure)) => self.outcome.solved = Err(failure),
            (Ok(first), Ok(next)) if first.answer == next.answer => self.times.push(next.time()),
            _ => {
                let solver = self.outcome.solver;
                let cause = format!("{solver}: the answer changed when the solver ran again");
                self.outcome.solved = Err(Failure::at(input, cause));
            }
        }
    }

    /// A solver with a problem has none.
    fn median(&self) -> Option<Duration> {
        let middle = self.times.len().saturating_sub(1) / 2;
        self.times.iter().copied().sorted().nth(middle).filter(|_| self.is_sound())
    }
}

/// Repeats the run of `lineup` for as long as another one fits in the budget.
fn measure(
    arguments: &Arguments,
    lineup: &Lineup,
    input: &Input,
    entries: &[Known],
) -> Vec<Timing> {
    let settings = Settings::default();
    let repeat_for = if arguments.warm { WARMING_UP } else { Duration::ZERO };
    let options = ChildOptions { repeat_for, ..arguments.timeout.options() };
    let new_worker = || Worker::new(lineup, input, &settings, Some(options));

    let began = Instant::now();
    let mut worker = new_worker();
    let mut timings = Vec::new();
    for &solver in &lineup.solvers {
        let outcome = Outcome::of(lineup, solver, worker.solve(solver), entries);
        timings.push(Timing::starting_with(outcome));
    }
    let one_run = began.elapsed();

    while began.elapsed() + one_run < arguments.budget && timings[0].is_sound() {
        if !arguments.warm {
            worker = new_worker();
        }
        // Part 2 may need part 1, so it is repeated only if that is.
        for timing in timings.iter_mut().take_while(|timing| timing.is_sound()) {
            timing.add(worker.solve(timing.outcome.solver), input);
        }
    }
    timings
}
