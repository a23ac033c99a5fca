//! The process of one run, which calls a day's solvers on one input. So part 2 finds whatever part 1
//! left in a `static` or a cache.

mod child;
mod message;
mod serve;

use aoc_runner::ArcStr;
use inputs::store::{Input, Settings};

use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::progress;
use crate::solution::{Solution, Unsolved};
use crate::year::Solver;
use child::Child;
pub(crate) use child::ChildOptions;
pub(crate) use serve::{is_child, serve};

pub(crate) struct Worker<'a> {
    input: &'a Input,
    settings: &'a Settings,
    /// The lineup's unshown solver, until it has run.
    before: Option<&'a Solver>,
    /// Without them, solvers run in this process. There their prints appear at once, and a debugger
    /// can follow them.
    options: Option<ChildOptions>,
    /// It starts when it is needed, and again after a solver has ended it.
    child: Option<Child>,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(
        lineup: &Lineup,
        input: &'a Input,
        settings: &'a Settings,
        options: Option<ChildOptions>,
    ) -> Self {
        Self { input, settings, before: lineup.before, options, child: None }
    }

    /// Runs the next solver of the lineup.
    pub(crate) fn solve(&mut self, solver: &Solver) -> Result<Solution, Failure> {
        if let Some(before) = self.before.take() {
            // As in any run, part 2 goes on after a part 1 that failed.
            let _ = self.solve(before);
        }
        let text = self.input.text()?;
        let hides_input = self.options.is_some_and(|options| options.hides_input);
        let label = if hides_input { solver.title() } else { solver.on(self.input) };
        let solved = progress::naming_if_slow(label, || match self.options {
            None => Solution::of(solver, &ArcStr::from(text), self.settings),
            Some(options) => self.solve_in_child(solver, text, options),
        });
        solved.map_err(|Unsolved { cause, is_to_do }| match self.input.with(self.settings) {
            input if is_to_do => Failure::ToDo { input, cause },
            input => Failure::at(input, cause),
        })
    }

    fn solve_in_child(
        &mut self,
        solver: &Solver,
        text: &str,
        options: ChildOptions,
    ) -> Result<Solution, Unsolved> {
        let failed = |error| format!("{}: cannot run it in a process: {error}", solver.title());
        let child =
            self.child.take().map_or_else(|| Child::start(text, self.settings, options), Ok);
        let mut child = child.map_err(failed)?;
        let solved = child.solve(solver).map_err(failed)?;
        self.child = child.is_usable.then_some(child);
        solved
    }
}
