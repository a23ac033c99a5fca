//! `check`: every solver on every known input.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use clap::Args;
use console::Alignment::{Left, Right};
use console::Style;
use itertools::Itertools;

use super::Timeout;
use super::report::Report;
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::LIMIT;
use crate::outcome::{Outcome, Verdict};
use crate::progress;
use crate::source::Folder;
use crate::store::{Known, Store};
use crate::terminal::{Cell, time};
use crate::year::Year;

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to check [default: all]
    #[arg(short, long)]
    day: Option<Day>,
    /// Fail too if a part has no shared answer
    #[arg(long)]
    strict: bool,
    /// Print only days, solvers and verdicts, as a public log needs
    #[arg(long)]
    verdicts: bool,
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    timeout: Timeout,
}

/// A row of the table.
enum Row {
    Check(Box<Check>),
    /// What stands in place of a day's or an input's checks.
    Note(Day, String),
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let store = arguments.folder.store(year)?;
    let mut report = Report::default();
    report.hides_problems = arguments.verdicts;
    let (mut rows, mut unshared) = (Vec::new(), Vec::new());
    for day in Day::all().filter(|&day| arguments.day.is_none_or(|only| only == day)) {
        let Ok(known) = store.known(day).inspect_err(|problem| report.problem(problem)) else {
            rows.push(Row::Note(day, "(the answers cannot be read)".into()));
            continue;
        };
        let parts = year.solvers_of(day, None).iter().map(|s| s.part).dedup().collect_vec();
        if known.is_empty() && !parts.is_empty() {
            rows.push(Row::Note(day, "(nothing recorded)".into()));
        }
        known.iter().for_each(|known| add_rows(known, year, &mut rows, &mut report));
        let is_shared = |part| known.iter().any(|k| k.answers.contains_key(part) && k.is_shared());
        let parts = parts.iter().filter(|part| arguments.strict && !is_shared(part));
        unshared.extend(parts.map(|part| format!("day {day} part {part}")));
    }

    if checks(&rows).is_empty() && report.problems == 0 && unshared.is_empty() {
        return Err(checked_nothing(&store, arguments.day));
    }
    let passed = run_side_by_side(&checks(&rows), arguments.timeout, |finished| {
        print_table(&rows, finished, &mut report)
    });
    if !unshared.is_empty() {
        let cause = format!(
            "there is no shared answer to {}\n\
             Share an example's answer with `record --share -d DAY -p PART -i FILE`.",
            unshared.join(", ")
        );
        report.problem(Failure::at(store.folder.display(), cause));
    }
    let failed = report.problems;
    let style = if failed == 0 { Style::new().green() } else { Style::new().red() };
    report.line(Cell(format!("{passed} passed, {failed} failed"), style));
    report.finish()
}

fn add_rows(known: &Known, year: &Year, rows: &mut Vec<Row>, report: &mut Report) {
    rows.extend(Check::all(known, year).into_iter().map(|check| Row::Check(check.into())));
    for (part, problem) in Check::unsolved(known, year) {
        report.problem(problem);
        rows.push(Row::Note(known.day, format!("(part {part} has no solver)")));
    }
    if known.answers.is_empty() && !report.hides_problems {
        rows.push(Row::Note(known.day, format!("{} (nothing to check)", known.title())));
    }
}

/// Each check, with the index of its row.
fn checks(rows: &[Row]) -> Vec<(usize, &Check)> {
    let checks = rows.iter().enumerate().filter_map(|(index, row)| match row {
        Row::Check(check) => Some((index, &**check)),
        Row::Note(..) => None,
    });
    checks.collect()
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

/// Runs the `checks` on every core, while `watch` gets each outcome with the index of its row.
fn run_side_by_side<T>(
    checks: &[(usize, &Check)],
    timeout: Timeout,
    watch: impl FnOnce(&Receiver<(usize, Outcome)>) -> T,
) -> T {
    // Large inputs get fewer cores, so that together they stay within the limit for one.
    let sizes = checks.iter().filter_map(|(_, check)| check.known.path().metadata().ok());
    let largest = sizes.map(|file| file.len()).fold(1, u64::max);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let cores = cores.min((LIMIT / largest).max(1) as usize);

    let waiting = Mutex::new(checks.iter());
    let next = || waiting.lock().ok()?.next();
    let (finish, finished) = mpsc::channel();
    thread::scope(|scope| {
        for finish in vec![finish; cores] {
            scope.spawn(move || {
                while let Some(&(index, check)) = next() {
                    check.run(timeout.options(), |outcome| _ = finish.send((index, outcome)));
                }
            });
        }
        watch(&finished)
    })
}

/// Tells each problem as soon as its solver has `finished`, but prints the rows in order. Returns
/// how many solvers passed.
fn print_table(rows: &[Row], finished: &Receiver<(usize, Outcome)>, report: &mut Report) -> usize {
    let labels = checks(rows).into_iter().map(|(_, check)| check.lineup.label().chars().count());
    // The input comes last, so that no column depends on how wide its name is.
    let columns = [(Right, 3), (Left, labels.fold(6, usize::max)), (Right, 8), (Right, 8)];
    let is_public = report.hides_problems;
    let input = |title: &str| Cell::from(if is_public { "" } else { title });
    let [day, solver, one, two] = ["day", "solver", "part 1", "part 2"].map(Cell::from);
    report.row(&columns, &[day, solver, one, two, input("input")]);

    let (mut results, mut passed) = (vec![[None, None]; rows.len()], 0);
    for (index, row) in rows.iter().enumerate() {
        let (day, solver, last) = match row {
            Row::Note(day, note) => (*day, "-", note.into()),
            Row::Check(check) => {
                while results[index].iter().flatten().count() < check.lineup.solvers.len() {
                    let (row, outcome) = progress::showing(check, || finished.recv())
                        .expect("the threads finish every check");
                    outcome.error().inspect(|error| report.problem(error));
                    passed += usize::from(outcome.verdict == Verdict::Matches);
                    let taken = outcome.time().filter(|_| !is_public);
                    let cell = taken.map_or(outcome.verdict.cell(), |taken| time(taken).into());
                    results[row][usize::from(outcome.solver.part - 1)] = Some(cell);
                }
                (check.known.day, check.lineup.label(), input(&check.known.title()))
            }
        };
        let [one, two] = results[index].clone().map(|cell| cell.unwrap_or("-".into()));
        report.row(&columns, &[day.into(), solver.into(), one, two, last]);
    }
    passed
}
