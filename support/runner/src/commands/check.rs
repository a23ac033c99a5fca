//! `check`: every solver on every known input.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use clap::Args;
use itertools::Itertools;

use super::Timeout;
use super::report::Report;
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::LIMIT;
use crate::outcome::{Outcome, Verdict};
use crate::progress;
use crate::store::{Known, Store, is_guarded};
use crate::terminal::{Colour, coloured};
use crate::year::Year;

/// Of a column of times.
const CELL: usize = 8;

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to check [default: all]
    #[arg(short, long)]
    day: Option<Day>,
    /// Fail too if a part has no known answer that git tracks
    #[arg(long)]
    strict: bool,
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let store = Store::open(arguments.inputs.as_deref(), year.number)?;
    let mut report = Report::new(out);
    let (mut table, mut unguarded) = (Table::default(), Vec::new());
    for day in Day::all().filter(|&day| arguments.day.is_none_or(|only| only == day)) {
        let Ok(known) = store.known(day).inspect_err(|problem| report.problem(problem)) else {
            continue;
        };
        let solvers = year.solvers_of(day, None);
        table.add(year, day, &known);
        for (_, problem) in known.iter().flat_map(|known| Check::unsolved(known, &solvers)) {
            report.problem(&problem);
        }
        let parts = solvers.iter().map(|solver| solver.part).dedup();
        let parts = parts.filter(|&part| arguments.strict && !is_guarded(&known, part));
        unguarded.extend(parts.map(|part| format!("day {day} part {part}")));
    }

    // A strict check names the unguarded parts instead, and a year with no solver has none.
    let may_be_empty = !unguarded.is_empty() || arguments.strict && year.solvers.is_empty();
    if table.checks.is_empty() && report.problems() == 0 && !may_be_empty {
        return Err(checked_nothing(&store, arguments.day));
    }
    let passed = table.run(arguments.timeout, &mut report);
    if !unguarded.is_empty() {
        let cause = format!(
            "there is no known answer that git tracks for {}\n\
             Share an example's answer with `record --share -d DAY -p PART -i FILE`.",
            unguarded.join(", ")
        );
        report.problem(&Failure::at(store.folder.display(), cause));
    }
    let failed = report.problems();
    let colour = if failed == 0 { Colour::Green } else { Colour::Red };
    report.line(coloured(&format!("{passed} passed, {failed} failed"), colour));
    report.finish()
}

fn checked_nothing(store: &Store, day: Option<Day>) -> Failure {
    let scope = day.map(|day| format!(" to day {day}")).unwrap_or_default();
    let reason = if store.folder.is_dir() {
        &format!("there are no known answers{scope}: `record` stores some")
    } else {
        "there is no such folder"
    };
    Failure::at(store.folder.display(), format!("checked nothing, as {reason}"))
}

/// The rows to print, and the checks that fill them.
#[derive(Default)]
struct Table {
    rows: Vec<Row>,
    checks: Vec<Check>,
}

struct Row {
    day: Day,
    solver: &'static str,
    /// For each part, the index of its check.
    cells: [Option<usize>; 2],
    input: String,
}

impl Table {
    /// Adds a row for each input of a day and each name of a solver that has an answer to give.
    fn add(&mut self, year: &Year, day: Day, known: &[Known]) {
        let blank = |input: String| Row { day, solver: "-", cells: [None; 2], input };
        if known.is_empty() && !year.solvers_of(day, None).is_empty() {
            self.rows.push(blank("(nothing recorded)".into()));
        }
        for known in known {
            let mut checks = Check::all(known, year, day);
            if checks.is_empty() {
                self.rows.push(blank(format!("{} (nothing to check)", known.title())));
            }
            while let Some(solver) = checks.first().map(|check| check.solver.label()) {
                let mut row = Row { solver, ..blank(known.title()) };
                for check in checks.extract_if(.., |check| check.solver.label() == solver) {
                    row.cells[usize::from(check.solver.part - 1)] = Some(self.checks.len());
                    self.checks.push(check);
                }
                self.rows.push(row);
            }
        }
    }

    /// Runs the checks side by side, prints the table, and returns how many passed.
    fn run(&self, timeout: Timeout, report: &mut Report<'_>) -> usize {
        let next = AtomicUsize::new(0);
        let (finish, finished) = mpsc::channel();
        thread::scope(|scope| {
            for finish in vec![finish; self.workers()] {
                let indices = || Some(next.fetch_add(1, Ordering::Relaxed));
                scope.spawn(move || {
                    while let Some(index) = indices().filter(|&index| index < self.checks.len()) {
                        let _ = finish.send((index, self.checks[index].run(timeout.apart())));
                    }
                });
            }
            self.print(&finished, report)
        })
    }

    /// One for each core, but so few that their inputs together stay within the limit for one.
    fn workers(&self) -> usize {
        let sizes = self.checks.iter().filter_map(|check| check.known.path().metadata().ok());
        let largest = sizes.map(|file| file.len()).fold(1, u64::max);
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        cores.min((LIMIT / largest).max(1) as usize)
    }

    /// Tells each problem as soon as its check has `finished`, but prints the rows in order.
    fn print(&self, finished: &Receiver<(usize, Outcome)>, report: &mut Report<'_>) -> usize {
        let width = self.rows.iter().map(|row| row.solver.chars().count()).fold(6, usize::max);
        // The input comes last, so that no column depends on how wide its name is.
        let line = |day: &str, solver: &str, [one, two]: [String; 2], input: &str| -> String {
            format!("{day:>3}  {solver:width$}  {one:>CELL$}  {two:>CELL$}  {input}")
        };
        report.line(line("day", "solver", ["part 1", "part 2"].map(String::from), "input"));

        let (mut cells, mut passed) = (vec![None; self.checks.len()], 0);
        for row in &self.rows {
            while let Some(&awaited) = row.cells.iter().flatten().find(|&&i| cells[i].is_none()) {
                let (index, outcome) = progress::showing(&self.checks[awaited], || finished.recv())
                    .expect("the workers finish every check");
                outcome.problem.iter().for_each(|problem| report.problem(problem));
                passed += usize::from(outcome.verdict == Verdict::Matches);
                cells[index] = Some(outcome.cell(CELL));
            }
            let shown = row.cells.map(|cell| cells[cell?].take());
            let shown = shown.map(|cell| cell.unwrap_or("-".into()));
            report.line(line(&row.day.to_string(), row.solver, shown, &row.input));
        }
        passed
    }
}
