//! `check`: every solver on every known input.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;

use super::report::Report;
use crate::day::Day;
use crate::failure::Failure;
use crate::store::{Known, Shelf, Store, is_guarded};
use crate::terminal::time;
use crate::year::{Puzzle, Solver, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to check [default: all]
    #[arg(short, long)]
    day: Option<Day>,
    /// Fail too if a solver has no shared known answer, which is all that CI can see
    #[arg(long)]
    strict: bool,
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let store = Store::open(arguments.inputs.as_deref(), year.number)?;
    let names = year.solvers.iter().map(|solver| solver.label().chars().count());
    let width = names.fold("solver".len(), usize::max);
    let mut check = Check { report: Report::new(out), width, passed: 0 };

    let mut days = Vec::new();
    for day in Day::all().filter(|&day| arguments.day.is_none_or(|only| only == day)) {
        match store.known(day) {
            Ok(known) => days.push((day, known)),
            Err(problem) => check.report.problem(&problem),
        }
    }
    let mut all_known = days.iter().flat_map(|(_, known)| known);
    if all_known.all(|known| known.answers.is_empty()) && check.report.problems() == 0 {
        // A strict check goes on to name the unguarded solvers. A year with none has nothing to guard.
        let has_solvers = days.iter().any(|&(day, _)| !year.solvers_of(day, None).is_empty());
        if !(arguments.strict && (has_solvers || year.solvers.is_empty())) {
            return Err(checked_nothing(&store, arguments.day));
        }
    }

    check.row("day", "solver", ["part 1", "part 2"].map(String::from), "input");
    for (day, known) in &days {
        let solvers = year.solvers_of(*day, None);
        if known.is_empty() && !solvers.is_empty() {
            check.row(&day.to_string(), "-", ["-", "-"].map(String::from), "(nothing recorded)");
        }
        known.iter().for_each(|known| check.input(*day, known, &solvers));
        let parts = solvers.iter().map(|solver| solver.part).dedup();
        for part in parts.filter(|&part| arguments.strict && !is_guarded(known, part)) {
            let cause = format!(
                "part {part} has no known answer that git tracks: share an example's with \
                 `record --share -d {day} -p {part} -i FILE`, or remove its #[aoc] line until it works"
            );
            check.report.problem(&Failure::at(store.shelf(*day, Shelf::Shared).display(), cause));
        }
    }
    let Check { mut report, passed, .. } = check;
    report.line(format!("{passed} passed, {} failed", report.problems()));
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

struct Check<'a> {
    report: Report<'a>,
    /// Of the column of solvers' names.
    width: usize,
    passed: usize,
}

impl Check<'_> {
    /// Checks one input, with a row for each name of a solver that has an answer to give.
    fn input(&mut self, day: Day, known: &Known, solvers: &[&Solver]) {
        let (day, label) = (day.to_string(), known.label());
        for part in known.answers.keys().filter(|&&part| solvers.iter().all(|s| s.part != part)) {
            let cause = format!("part {part} has a known answer but no solver");
            self.report.problem(&Failure::at(known.path().display(), cause));
        }
        let solvers = solvers.iter().filter(|s| known.answers.contains_key(&s.part)).collect_vec();
        if solvers.is_empty() {
            let label = format!("{label} (nothing to check)");
            return self.row(&day, "-", ["-", "-"].map(String::from), &label);
        }
        let puzzle = known.read().and_then(|input| Puzzle::new(&input));
        let puzzle = puzzle.inspect_err(|problem| self.report.problem(problem)).ok();
        for name in solvers.iter().map(|solver| solver.label()).unique() {
            let cells = [1, 2].map(|part| {
                match (solvers.iter().find(|s| (s.label(), s.part) == (name, part)), &puzzle) {
                    (Some(solver), Some(puzzle)) => self.cell(solver, puzzle, known),
                    (Some(_), None) => "ERROR".into(),
                    (None, _) => "-".into(),
                }
            });
            self.row(&day, name, cells, &label);
        }
    }

    /// The solver's time if it gives the known answer, or else what went wrong.
    fn cell(&mut self, solver: &Solver, puzzle: &Puzzle, known: &Known) -> String {
        let expected = &known.answers[&solver.part];
        let (cell, problem) = match solver.solve(puzzle) {
            Ok(solution) if solution.answer == *expected => {
                self.passed += 1;
                return time(solution.time());
            }
            Ok(wrong) => ("WRONG", known.mismatch(solver, expected, &wrong.answer)),
            Err(problem) => ("ERROR", problem),
        };
        self.report.problem(&problem);
        cell.into()
    }

    /// The input comes last, so that no column depends on how wide its name is.
    fn row(&mut self, day: &str, solver: &str, [one, two]: [String; 2], input: &str) {
        self.report.line(format!("{day:>3}  {solver:0$}  {one:>8}  {two:>8}  {input}", self.width));
    }
}
