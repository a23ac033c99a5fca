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
use crate::store::Store;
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

/// A row of the table: a check, or a note that stands in place of any.
struct Row {
    day: Day,
    check: Option<Check>,
    note: String,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let store = arguments.folder.store(year)?;
    let mut report = Report::default();
    report.hides_problems = arguments.verdicts;
    let (mut rows, mut unshared) = (Vec::new(), Vec::new());
    for day in Day::all().filter(|&day| arguments.day.is_none_or(|only| only == day)) {
        let note = |note: &str| Row { day, check: None, note: note.into() };
        let Ok(known) = store.known(day).inspect_err(|problem| report.problem(problem)) else {
            rows.push(note("(the answers cannot be read)"));
            continue;
        };
        let parts = year.solvers_of(day, None).iter().map(|s| s.part).dedup().collect_vec();
        if known.is_empty() && !parts.is_empty() {
            rows.push(note("(nothing recorded)"));
        }
        for known in &known {
            let title = if arguments.verdicts { String::new() } else { known.title() };
            let checks = Check::all(known, year).into_iter();
            rows.extend(checks.map(|check| Row { check: Some(check), ..note(&title) }));
            if known.answers.is_empty() {
                rows.push(note(&format!("{title} (nothing to check)")));
            }
            for (part, problem) in Check::unsolved(known, year) {
                report.problem(problem);
                rows.push(note(&format!("(part {part} has no solver)")));
            }
        }
        let shared = known.iter().filter(|known| known.is_shared());
        let is_shared = |part| shared.clone().any(|known| known.answers.contains_key(part));
        let parts = parts.iter().filter(|part| arguments.strict && !is_shared(part));
        unshared.extend(parts.map(|part| format!("day {day} part {part}")));
    }

    if rows.iter().all(|row| row.check.is_none()) && report.problems == 0 && unshared.is_empty() {
        return Err(checked_nothing(&store, arguments.day));
    }
    let passed = run_side_by_side(&rows, arguments.timeout, |finished| {
        print_table(&rows, finished, &mut report)
    });
    if !unshared.is_empty() {
        let cure = store.cure_for_lack("DAY", "PART");
        let cause = format!("there is no shared answer to {}\n{cure}.", unshared.join(", "));
        report.problem(Failure::at(store.path().display(), cause));
    }
    let failed = report.problems;
    let style = if failed == 0 { Style::new().green() } else { Style::new().red() };
    report.line(Cell(format!("{passed} passed, {failed} failed"), style));
    report.finish()
}

fn checked_nothing(store: &Store, day: Option<Day>) -> Failure {
    let scope = day.map(|day| format!(" to day {day}")).unwrap_or_default();
    let reason = if store.path().is_dir() {
        &format!("there are no known answers{scope}: `record` stores some")
    } else {
        "there is no such folder"
    };
    Failure::at(store.path().display(), format!("checked nothing, as {reason}"))
}

/// Runs the checks of the `rows` on every core, while `watch` gets each outcome with the index of its row.
fn run_side_by_side<T>(
    rows: &[Row],
    timeout: Timeout,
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
            passed += usize::from(outcome.verdict() == Verdict::Matches);
            let taken = outcome.time().filter(|_| !report.hides_problems);
            let cell = taken.map_or(outcome.verdict().cell(), |taken| time(taken).into());
            results[index][usize::from(outcome.solver.part - 1)] = Some(cell);
        }
        let [one, two] = results[index].clone().map(|cell| cell.unwrap_or("-".into()));
        report.row(&columns, &[row.day.into(), label(row).into(), one, two, (&row.note).into()]);
    }
    passed
}
