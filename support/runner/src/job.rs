//! One solver on one input, in a new process. That is how checks run side by side, and how a solver
//! is timed with nothing in its caches.

use std::time::Duration;

use crate::failure::Failure;
use crate::input::Input;
use crate::settings::Settings;
use crate::solution::Solution;
use crate::worker::{Apart, Worker};
use crate::year::Solver;

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) solver: &'a Solver,
    /// A solver of part 1 that runs first in the same process.
    pub(crate) after: Option<&'a Solver>,
    pub(crate) input: &'a Input,
    pub(crate) settings: &'a Settings,
    pub(crate) apart: Apart,
}

impl<'a> Job<'a> {
    pub(crate) fn run(self) -> Result<Solution, Failure> {
        self.repeat(Duration::ZERO)
    }

    /// Runs the solver again and again in the one process, within the `budget`.
    pub(crate) fn repeat(self, budget: Duration) -> Result<Solution, Failure> {
        self.worker().repeat(self.solver, self.after, budget)
    }

    /// Runs it, and unless its solution `is_right`, runs it again after `part1`. That may leave it
    /// something where the build cannot see, as in another crate. Returns the job that counts.
    pub(crate) fn run_or_follow(
        self,
        part1: Option<&'a Solver>,
        is_right: impl Fn(&Solution) -> bool,
    ) -> (Self, Result<Solution, Failure>) {
        let mut worker = self.worker();
        let solved = worker.solve(self.solver, self.after);
        // A hang or a crash is not worth waiting for twice.
        let is_final = solved.as_ref().is_ok_and(is_right) || !worker.is_used();
        drop(worker);
        let second = Self { after: part1, ..self };
        if !is_final
            && second.after != self.after
            && let Ok(solution) = second.run()
        {
            return (second, Ok(solution));
        }
        (self, solved)
    }

    fn worker(self) -> Worker<'a> {
        Worker::new(self.input, self.settings, Some(self.apart))
    }
}
