//! Runs a day's solvers on one input, one after another in one process, as `cargo aoc` does. So part
//! 2 finds whatever part 1 left in a `static`.

mod child;
mod message;

use std::time::Duration;

use aoc_runner::ArcStr;

use crate::failure::Failure;
use crate::input::Input;
use crate::settings::Settings;
use crate::solution::{Solution, Trouble};
use crate::year::Solver;
use child::Child;
pub(crate) use child::{Apart, Prints, serve};

pub(crate) struct Worker<'a> {
    pub(crate) input: &'a Input,
    settings: &'a Settings,
    /// Without it, solvers run in this process. There their prints appear at once, and a debugger
    /// can follow them.
    apart: Option<Apart>,
    /// It starts when it is needed, and again after a solver has ended it.
    child: Option<Child>,
    /// Whether a solver has run in the present process.
    is_used: bool,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(input: &'a Input, settings: &'a Settings, apart: Option<Apart>) -> Self {
        Self { input, settings, apart, child: None, is_used: false }
    }

    /// Whether the last solver left its process running, with or without an answer.
    pub(crate) fn is_used(&self) -> bool {
        self.is_used
    }

    /// Runs `solver`, but in an unused process first the one that it comes `after`. As in a plain
    /// run, an error or a panic of that one does not stop it.
    pub(crate) fn solve(
        &mut self,
        solver: &Solver,
        after: Option<&Solver>,
    ) -> Result<Solution, Failure> {
        self.repeat(solver, after, Duration::ZERO)
    }

    /// [`Self::solve`], with `solver` running again and again within the `budget`.
    pub(crate) fn repeat(
        &mut self,
        solver: &Solver,
        after: Option<&Solver>,
        budget: Duration,
    ) -> Result<Solution, Failure> {
        if let Some(first) = after.filter(|_| !self.is_used)
            && let Err(failure) = self.run(first, Duration::ZERO)
            && !self.is_used
        {
            return Err(failure);
        }
        self.run(solver, budget)
    }

    fn run(&mut self, solver: &Solver, budget: Duration) -> Result<Solution, Failure> {
        let (text, place) = (self.input.text()?, self.input.with(self.settings));
        let lost = |cause: String| Failure::at(&place, format!("{}: {cause}", solver.title()));
        self.is_used = false;

        let (solved, last_words) = match self.apart {
            None => {
                (Solution::of(solver, &ArcStr::from(&text), self.settings, budget), String::new())
            }
            Some(apart) => {
                let child =
                    self.child.take().map_or_else(|| Child::start(&text, self.settings, apart), Ok);
                let mut child = child
                    .map_err(|e| lost(format!("cannot start a process for the solver: {e}")))?;
                let (solved, last_words) = (child.solve(solver, budget), child.last_words());
                let solved = solved.map_err(|cause| lost(cause + &last_words))?;
                self.child = Some(child);
                (solved, last_words)
            }
        };
        self.is_used = true;
        let cause = match solved {
            Ok(solution) => return Ok(Solution { last_words, ..solution }),
            Err(Trouble::Input(cause)) => cause,
            Err(Trouble::Solver(cause)) => format!("{solver}: {cause}"),
        };
        Err(Failure::at(place, cause + &last_words))
    }
}
