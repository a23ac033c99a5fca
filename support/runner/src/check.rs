//! One solver held to one known answer, which is what `check` and a year's tests are made of.

use std::fmt;
use std::time::Duration;

use crate::failure::Failure;
use crate::job::Job;
use crate::outcome::Outcome;
use crate::solution::{Solution, all_read};
use crate::store::Known;
use crate::year::Solver;

pub(crate) struct Check {
    pub(crate) known: Known,
    pub(crate) solver: &'static Solver,
    /// The other solvers that are held to this entry.
    others: Vec<&'static Solver>,
}

impl Check {
    /// One for each of a day's `solvers` whose part `known` has an answer to.
    pub(crate) fn all(known: &Known, solvers: &[&'static Solver]) -> Vec<Self> {
        let mut solvers = solvers.to_vec();
        solvers.retain(|solver| known.answers.contains_key(&solver.part));
        let check = |index: usize| -> Self {
            let mut others = solvers.clone();
            Self { known: known.clone(), solver: others.remove(index), others }
        };
        (0..solvers.len()).map(check).collect()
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

    pub(crate) fn run(&self, timeout: Option<Duration>) -> Outcome {
        Outcome::of(self.solver, self.solve(timeout), &[&self.known])
    }

    fn solve(&self, timeout: Option<Duration>) -> Result<Solution, Failure> {
        let (input, settings) = (&self.known.read()?, &self.known.settings);
        let solve = |solver: &Solver| Job { solver, input, settings }.run_apart(timeout);
        let solution = solve(self.solver)?;
        if !solution.unread.is_empty() {
            // The setting may be there for the entry's other part, or for another solver.
            let others: Vec<Solution> = self.others.iter().flat_map(|other| solve(other)).collect();
            all_read(others.iter().chain([&solution])).map_err(|cause| {
                Failure::at(self.known.place(), self.known.in_answers_file(&cause))
            })?;
        }
        Ok(solution)
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day {} {} on {}", self.solver.day, self.solver, self.known.title())
    }
}
