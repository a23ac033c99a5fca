//! `--examples`: the day's known inputs, before the one that is still to be solved.

use super::Run;
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::lineup::Lineup;
use crate::progress;
use crate::store::{Shelf, Store};
use crate::worker::ChildOptions;

/// Of what a solver printed for a failing example: enough for a grid or two.
const QUOTED_LINES: usize = 60;

impl Run<'_> {
    /// Checks the `lineup` on the day's examples, and fails unless all match.
    pub(super) fn examples(&mut self, day: Day, lineup: &Lineup) -> Result<(), Failure> {
        let store = self.arguments.source.folder.store(self.year)?;
        let working = Input::stored(&store.working_input(day)).ok().flatten();
        let mut has_example = false;
        for known in &store.known(day)? {
            let Some(check) = Check::new(known, lineup.clone(), self.year) else { continue };
            // The run itself is held to an entry of the working input.
            let is_working_input = match &working {
                Some(input) if known.settings.is_empty() => input.has_text_of(&known.path())?,
                _ => false,
            };
            has_example |= !is_working_input || known.shelf == Shelf::Shared;
            if !is_working_input {
                self.example(&check, &store);
            }
        }
        if !has_example {
            let cure =
                format!("save one as example.txt, and use `cargo example ANSWER -p PART -d {day}`");
            return Err(Failure::Wrong(format!("day {day} has no example to run: {cure}")));
        }
        if self.report.problems == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn example(&mut self, check: &Check, store: &Store) {
        let known = &check.known;
        self.show_title(known.day, &known.place());
        let options =
            ChildOptions { quoted_lines: QUOTED_LINES, ..self.arguments.timeout.options() };
        for outcome in &progress::showing(check, || check.outcomes(options)) {
            self.show_answer(outcome);
            if let Some(problem) = outcome.problem() {
                let (again, forget) =
                    (store.command(&self.plain_run(check)), known.forget_command());
                self.report.problem(format!(
                    "{problem}\n  To run it alone: {again}\n  If it was stored wrongly: {forget}"
                ));
            }
        }
    }

    /// The arguments that make the same run as `check`, so that all of its prints appear.
    fn plain_run(&self, Check { known, lineup, .. }: &Check) -> String {
        let mut arguments = known.options();
        if let ([only], None) = (&lineup.solvers[..], lineup.before) {
            arguments += &format!(" -p {}", only.part);
        }
        arguments.extend(self.arguments.solver.iter().map(|name| format!(" --solver {name}")));
        arguments
    }
}
