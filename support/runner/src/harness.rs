//! A year's known answers as tests, for `cargo test`.

use std::process::ExitCode;

use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};

use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::start::start;
use crate::store::Store;
use crate::terminal::escaped_lines;
use crate::year::{Solver, Year};

/// Runs a test for each solver and known input, such as `day5::part1::example.txt`. A part with no
/// known answer is an ignored test.
///
/// It is the `main` of a test target that has `harness = false`, and needs the feature `tests`.
pub fn tests(year: Year) -> ExitCode {
    start(&year, || match Store::find(None, year.number) {
        Ok(store) => {
            let of_day = |day: Day| tests_of(day, &year.solvers_of(day, None), store.as_ref());
            let tests = Day::all().flat_map(of_day).collect();
            libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
        }
        Err(failure) => failure.report(),
    })
}

fn tests_of(day: Day, solvers: &[&'static Solver], store: Option<&Store>) -> Vec<Trial> {
    let known = match store.map_or(Ok(Vec::new()), |store| store.known(day)) {
        Ok(known) => known,
        Err(failure) => return vec![test(format!("day{day}::answers"), || Some(failure))],
    };
    let mut tests = Vec::new();
    for known in &known {
        let input = known.label() + &known.settings.after("::");
        for check in Check::all(known, solvers) {
            let Solver { part, name, .. } = check.solver;
            let solver = name.map(|name| format!("{name}::")).unwrap_or_default();
            let name = format!("day{day}::part{part}::{solver}{input}");
            tests.push(test(name, move || check.run(None).problem));
        }
        for (part, failure) in Check::unsolved(known, solvers) {
            tests.push(test(format!("day{day}::part{part}::{input}"), || Some(failure)));
        }
    }
    let parts = solvers.iter().map(|solver| solver.part).dedup();
    for part in parts.filter(|part| !known.iter().any(|known| known.answers.contains_key(part))) {
        let cure = format!("there is no known answer: `record -d {day} -p {part}` stores one");
        let name = format!("day{day}::part{part}::no_known_answer");
        tests.push(test(name, || Some(Failure::Wrong(cure))).with_ignored_flag(true));
    }
    tests.sort_by(|a, b| a.name().cmp(b.name()));
    tests
}

/// A test that passes if `run` finds no problem.
fn test(name: String, run: impl FnOnce() -> Option<Failure> + Send + 'static) -> Trial {
    Trial::test(name, || run().map_or(Ok(()), |problem| Err(escaped_lines(problem).into())))
}
