//! One solver held to one known answer, which is what `check` and a year's tests are made of.

use std::fmt;
use std::time::Duration;

use crate::failure::Failure;
use crate::job::Job;
use crate::outcome::Outcome;
use crate::store::Known;
use crate::year::Solver;

pub(crate) struct Check {
    pub(crate) known: Known,
    pub(crate) solver: &'static Solver,
}

impl Check {
    /// One for each of a day's `solvers` whose part `known` has an answer to.
    pub(crate) fn all(known: &Known, solvers: &[&'static Solver]) -> Vec<Self> {
        let solvers = solvers.iter().filter(|solver| known.answers.contains_key(&solver.part));
        solvers.map(|&solver| Self { known: known.clone(), solver }).collect()
    }

    /// Each part that `known` has an answer to but none of the `solvers` does, as a failure.
    pub(crate) fn unsolved(known: &Known, solvers: &[&Solver]) -> Vec<(u8, Failure)> {
        let failure = |&part: &u8| -> (u8, Failure) {
            let cause = format!("part {part} has a known answer but no solver");
            (part, Failure::at(known.path().display(), cause))
        };
        let parts = known.answers.keys();
        parts.filter(|&&part| solvers.iter().all(|s| s.part != part)).map(failure).collect()
    }

    pub(crate) fn run(&self, timeout: Option<Duration>) -> Outcome {
        let Self { known, solver } = self;
        let solved =
            known.read().and_then(|input| Job { solver, input: &input }.run_apart(timeout));
        Outcome::of(solver, solved, &[known])
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day {} {} on {}", self.solver.day, self.solver, self.known.label())
    }
}
