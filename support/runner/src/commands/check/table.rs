//! Running the checks side by side, and printing them in order.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use console::Alignment::{Left, Right};
use inputs::store::disk::LIMIT;

use super::summary::Summary;
use crate::check::Check;
use crate::commands::report::Report;
use crate::day::Day;
use crate::outcome::{Outcome, Verdict};
use crate::progress;
use crate::terminal::{Cell, time};
use crate::worker::ChildOptions;

/// A row of the table: a check, or a note that stands in place of any.
pub(super) struct Row {
    pub(super) day: Day,
    pub(super) check: Option<Check>,
    pub(super) note: String,
}

/// Runs the checks of the `rows` on every core, while `watch` gets each outcome with the index of its row.
pub(super) fn run_side_by_side<T>(
    rows: &[Row],
    options: ChildOptions,
    watch: impl FnOnce(&Receiver<(usize, Outcome)>) -> T,
) -> T {
    let checks = rows.iter().enumerate().filter_map(|(at, row)| Some((at, row.check.as_ref()?)));
    // Large inputs get fewer cores, so that together they stay within the limit for one.
    let sizes = checks.clone().filter_map(|(_, check)| check.known.path().metadata().ok());
    let largest = sizes.map(|file| file.len()).fold(1, u64::max);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let cores = cores.min((LIMIT / largest).max(1) as usize);

    let waiting = Mutex::new(checks);
    let next = || waiting.lock().ok()?.next();
    let (finish, finished) = mpsc::channel();
    thread::scope(|scope| {
        for finish in vec![finish; cores] {
            scope.spawn(move || {
                while let Some((index, check)) = next() {
                    check.run(options, |outcome| _ = finish.send((index, outcome)));
                }
            });
        }
        watch(&finished)
    })
}

/// Tells each problem as soon as its solver has `finished`, but prints the rows in order. Returns
/// how many solvers passed.
pub(super) fn print(
    rows: &[Row],
    finished: &Receiver<(usize, Outcome)>,
    report: &mut Report,
    summary: &mut Summary,
) -> usize {
    let label = |row: &Row| row.check.as_ref().map_or("-", |check| check.lineup.label());
    let width = rows.iter().map(|row| label(row).chars().count()).fold(6, usize::max);
    // The input comes last, so that no column depends on how wide its name is.
    let columns = [(Right, 3), (Left, width), (Right, 8), (Right, 8)];
    let input = if report.hides_problems { "" } else { "input" };
    report.row(&columns, &["day", "solver", "part 1", "part 2", input].map(Cell::from));

    let (mut results, mut passed) = (vec![[None, None]; rows.len()], 0);
    for (index, row) in rows.iter().enumerate() {
        while let Some(check) = &row.check
            && results[index].iter().flatten().count() < check.lineup.solvers.len()
        {
            let finished = progress::showing(check, || finished.recv());
            let (index, outcome) = finished.expect("the threads finish every check");
            outcome.error().inspect(|error| report.problem(error));
            if outcome.verdict() == Verdict::Matches {
                passed += 1;
            } else {
                summary.failed.insert((outcome.solver.day, outcome.solver.part));
            }
            let taken = outcome.time().filter(|_| !report.hides_problems);
            let cell = taken.map_or(outcome.verdict().cell(), |taken| time(taken).into());
            results[index][usize::from(outcome.solver.part - 1)] = Some(cell);
        }
        let [one, two] = results[index].clone().map(|cell| cell.unwrap_or("-".into()));
        report.row(&columns, &[row.day.into(), label(row).into(), one, two, (&row.note).into()]);
    }
    passed
}
