//! One solver held to one known answer, which is what `check` and a year's tests are made of.

use std::fmt;

use crate::day::Day;
use crate::failure::Failure;
use crate::job::Job;
use crate::outcome::Outcome;
use crate::solution::{Solution, all_read};
use crate::store::Known;
use crate::worker::Apart;
use crate::year::{Solver, Year};

pub(crate) struct Check {
    pub(crate) known: Known,
    pub(crate) solver: &'static Solver,
    year: Year,
}

impl Check {
    /// One for each solver of the `day` whose part `known` has an answer to.
    pub(crate) fn all(known: &Known, &year: &Year, day: Day) -> Vec<Self> {
        let solvers = year.solvers_of(day, None).into_iter();
        let answered = solvers.filter(|solver| known.answers.contains_key(&solver.part));
        answered.map(|solver| Self { known: known.clone(), solver, year }).collect()
    }

    /// Each part that `known` has an answer to but none of the `solvers` does, as a failure.
    pub(crate) fn unsolved(known: &Known, solvers: &[&Solver]) -> Vec<(u8, Failure)> {
        let failure = |&part: &u8| -> (u8, Failure) {
            let cause = format!("part {part} has a known answer but no solver");
            (part, Failure::at(known.place(), cause))
        };
        let parts = known.answers.keys();
        parts.filter(|&&part| solvers.iter().all(|s| s.part != part)).map(failure).collect()
    }

    pub(crate) fn run(&self, apart: Apart) -> Outcome {
        let solved =
            self.solve(apart).and_then(|solution| self.with_settings_read(solution, apart));
        Outcome::of(self.solver, solved, &[&self.known])
    }

    fn solve(&self, apart: Apart) -> Result<Solution, Failure> {
        let Self { known, solver, year } = self;
        // An example for part 2 alone may make part 1 hang, so there part 1 is a last resort.
        let (after, second_try) = match known.answers.contains_key(&1) {
            true => (year.needed_by(solver), year.part1_of(solver)),
            false => (None, year.needed_by(solver)),
        };
        let job = Job { solver, after, input: &known.read()?, settings: &known.settings, apart };
        job.run_or_follow(second_try, |solution| solution.answer == known.answers[&solver.part]).1
    }

    /// Fails if neither this `solution` nor any other that is held to the entry read a setting.
    fn with_settings_read(&self, solution: Solution, apart: Apart) -> Result<Solution, Failure> {
        let Self { known, solver, year } = self;
        if !solution.unread.is_empty() {
            let others =
                Self::all(known, year, solver.day).into_iter().filter(|c| c.solver != *solver);
            let others: Vec<Solution> = others.flat_map(|other| other.solve(apart)).collect();
            all_read(others.iter().chain([&solution])).map_err(|cause| {
                Failure::at(
                    known.place(),
                    format!("{cause}: use `{}`, and record it again", known.forget_command()),
                )
            })?;
        }
        Ok(solution)
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.solver.on(self.known.title()))
    }
}
