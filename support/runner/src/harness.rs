//! A year's known answers as tests, for `cargo test`.

use std::io::{self, Write};
use std::num::NonZero;
use std::process::ExitCode;
use std::sync::{Arc, LazyLock, Mutex};
use std::{env, thread};

use clap::Parser;
use inputs::layout::INPUTS;
use itertools::Itertools;
use libtest_mimic::{Arguments, Completion, Trial};
use puzzle::host::escaped;

use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::launch::launch;
use crate::store::Store;
use crate::terminal::Escaping;
use crate::worker::ChildOptions;
use crate::year::{Solver, Year};

/// What the solvers of the tests that passed have printed, for `--show-output`.
static PRINTS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// The options of any Rust test. `libtest_mimic` lacks some: more than one filter, today's spelling
/// of `--nocapture`, and the variables that stand for options.
#[derive(Parser)]
#[command(about = "Test the year's known answers", long_about = None)]
#[command(mut_arg("nocapture", |option| option.alias("no-capture").help("Show what solvers print")))]
#[command(mut_arg("test_threads", |option| option.env("RUST_TEST_THREADS")))]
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
    launch(&year, || run(&year, Options::try_parse()?))
}

fn run(year: &Year, options: Options) -> Result<ExitCode, Failure> {
    // Cargo starts a test there too, but a debugger or a script may not.
    let folder = year.folder();
    env::set_current_dir(&folder).map_err(|error| Failure::at(folder.display(), error))?;
    let inputs = folder.with_file_name(INPUTS);
    if !inputs.is_dir() {
        let cause = "no such folder, so the tests have no known answers";
        return Err(Failure::at(inputs.display(), cause));
    }
    // The user may be in any folder of the workspace.
    let store =
        Store { program: year.cargo_run(), option: String::new(), ..Store::at(&inputs, year) };

    let Arguments { nocapture, show_output, .. } = options.arguments;
    let shows_prints = nocapture || env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|v| v != "0");
    let child = ChildOptions { shows_prints, keeps_prints: show_output, ..ChildOptions::default() };
    let tests = Day::all().flat_map(|day| tests_of(year, day, &store, child)).collect_vec();
    let conclusion = libtest_mimic::run(&options.for_mimic(&tests), tests);
    if let Ok(prints) = PRINTS.lock() {
        write!(Escaping(io::stdout()), "{}", prints.iter().sorted().format(""))?;
    }
    Ok(conclusion.exit_code())
}

impl Options {
    /// Arguments that choose the same among these `tests`, by naming each one to skip.
    fn for_mimic(self, tests: &[Trial]) -> Arguments {
        let Self { arguments, filters } = self;
        let with = |filter: String| Arguments { filter: Some(filter), ..arguments.clone() };
        let choices = filters.into_iter().map(with).chain([arguments.clone()]).collect_vec();
        let skipped = tests.iter().filter(|test| choices.iter().all(|c| c.is_filtered_out(test)));
        let skip = skipped.map(|test| test.name().into()).collect();
        // The tests of two parts wait for one run, so it takes two threads to keep a core busy.
        let threads = 2 * thread::available_parallelism().map_or(1, NonZero::get);
        let test_threads = Some(arguments.test_threads.unwrap_or(threads).max(1));
        Arguments { filter: None, exact: true, skip, test_threads, ..arguments }
    }
}

fn tests_of(year: &Year, day: Day, store: &Store, child: ChildOptions) -> Vec<Trial> {
    let known = match store.known(day) {
        Ok(known) => known,
        Err(failure) => return vec![failing(&format!("day{day}::answers"), failure)],
    };
    let mut tests = Vec::new();
    for known in &known {
        let input = known.label() + &known.settings.after("::");
        tests.extend(Check::all(known, year).into_iter().flat_map(|c| tests_in(c, &input, child)));
        for (part, failure) in Check::unsolved(known, year) {
            tests.push(failing(&format!("day{day}::part{part}::{input}"), failure));
        }
    }
    let parts = year.solvers_of(day, None).into_iter().map(|solver| solver.part).dedup();
    for part in parts.filter(|part| !known.iter().any(|known| known.answers.contains_key(part))) {
        let cure = store.cure_for_lack(day, part);
        let name = format!("day{day}::part{part}::no_known_answer");
        let ignored = Trial::ignorable_test(name, || Ok(Completion::ignored_with(cure)));
        tests.push(ignored.with_ignored_flag(true));
    }
    tests.sort_by(|a, b| a.name().cmp(b.name()));
    tests
}

/// A test for each solver of `check`. Whichever starts first makes the run for both.
fn tests_in(check: Check, input: &str, child: ChildOptions) -> Vec<Trial> {
    let solvers = check.lineup.solvers.clone();
    let outcomes = Arc::new(LazyLock::new(move || check.outcomes(child)));
    let test = |(index, Solver { day, part, name, .. }): (usize, &Solver)| -> Trial {
        let solver = name.map(|name| format!("{name}::")).unwrap_or_default();
        let (name, outcomes) = (format!("day{day}::part{part}::{solver}{input}"), outcomes.clone());
        Trial::test(escaped(&name), move || {
            let outcome = &outcomes[index];
            outcome.error().map_or(Ok(()), |error| Err(escaped(&error)))?;
            if let Some(solution) = outcome.solved.as_ref().ok().filter(|s| !s.printed.is_empty()) {
                PRINTS.lock()?.push(format!("---- {name} stdout ----\n{}\n", solution.printed));
            }
            Ok(())
        })
    };
    solvers.into_iter().enumerate().map(test).collect()
}

fn failing(name: &str, failure: Failure) -> Trial {
    Trial::test(escaped(name), move || Err(escaped(&failure.to_string()).into()))
}
