//! A year's known answers as tests, for `cargo test`.

use std::env;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use itertools::Itertools;
use libtest_mimic::{Arguments, Completion, Trial};

use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::start::start;
use crate::store::Store;
use crate::terminal::escaped_lines;
use crate::worker::{Apart, Prints};
use crate::year::{Solver, Year};

/// The options of any Rust test. `libtest_mimic` lacks two: more than one filter, and today's
/// spelling of `--nocapture`.
#[derive(Parser)]
#[command(about = "Test the year's known answers", long_about = None)]
#[command(mut_arg("nocapture", |option| option.alias("no-capture").help("Show what solvers print")))]
struct Options {
    #[command(flatten)]
    arguments: Arguments,
    /// Further filters. A test runs if it matches any
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
}

/// Runs a test for each solver and known input, such as `day5::part1::example.txt`. A part with no
/// known answer is an ignored test.
///
/// It is the `main` of a test target that has `harness = false`, and needs the feature `tests`.
pub fn tests(year: Year) -> ExitCode {
    start(&year, || run(&year, Options::parse()).unwrap_or_else(Failure::report))
}

fn run(year: &Year, options: Options) -> Result<ExitCode, Failure> {
    // Cargo starts a test there too, but a debugger or a script may not.
    let folder = year.folder();
    env::set_current_dir(&folder).map_err(|error| Failure::at(folder.display(), error))?;
    let inputs = Path::new("../inputs");
    if !inputs.is_dir() {
        let cause = "no such folder, so the tests have no known answers";
        return Err(Failure::at(folder.with_file_name("inputs").display(), cause));
    }
    let store = Store::open(Some(inputs), year.number)?;

    let mut apart = Apart::within(None);
    if options.arguments.nocapture {
        apart.prints = Prints::Shown;
    }
    let tests = Day::all().flat_map(|day| tests_of(year, day, &store, apart)).collect_vec();
    Ok(libtest_mimic::run(&options.for_mimic(&tests), tests).exit_code())
}

impl Options {
    /// Arguments that choose the same among these `tests`, by naming each one to skip.
    fn for_mimic(self, tests: &[Trial]) -> Arguments {
        let Self { arguments, filters } = self;
        let with = |filter: String| Arguments { filter: Some(filter), ..arguments.clone() };
        let choices = filters.into_iter().map(with).chain([arguments.clone()]).collect_vec();
        let skipped = tests.iter().filter(|test| choices.iter().all(|c| c.is_filtered_out(test)));
        let skip = skipped.map(|test| test.name().into()).collect();
        Arguments { filter: None, exact: true, skip, ..arguments }
    }
}

fn tests_of(year: &Year, day: Day, store: &Store, apart: Apart) -> Vec<Trial> {
    let known = match store.known(day) {
        Ok(known) => known,
        Err(failure) => return vec![test(format!("day{day}::answers"), || Some(failure))],
    };
    let (solvers, mut tests) = (year.solvers_of(day, None), Vec::new());
    for known in &known {
        let input = known.label() + &known.settings.after("::");
        for check in Check::all(known, year, day) {
            let Solver { part, name, .. } = check.solver;
            let solver = name.map(|name| format!("{name}::")).unwrap_or_default();
            let name = format!("day{day}::part{part}::{solver}{input}");
            tests.push(test(name, move || check.run(apart).problem));
        }
        for (part, failure) in Check::unsolved(known, &solvers) {
            tests.push(test(format!("day{day}::part{part}::{input}"), || Some(failure)));
        }
    }
    let parts = solvers.iter().map(|solver| solver.part).dedup();
    for part in parts.filter(|part| !known.iter().any(|known| known.answers.contains_key(part))) {
        let cure = format!("`cargo record -d {day} -p {part}` stores an answer");
        let name = format!("day{day}::part{part}::no_known_answer");
        let ignored = Trial::ignorable_test(name, || Ok(Completion::ignored_with(cure)));
        tests.push(ignored.with_ignored_flag(true));
    }
    tests.sort_by(|a, b| a.name().cmp(b.name()));
    tests
}

/// A test that passes if `run` finds no problem.
fn test(name: String, run: impl FnOnce() -> Option<Failure> + Send + 'static) -> Trial {
    Trial::test(name, || run().map_or(Ok(()), |problem| Err(escaped_lines(problem).into())))
}
