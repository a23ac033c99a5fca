//! `--examples`: the day's known inputs, before the one that is still to be solved.

use inputs::store::Input;

use super::Run;
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::progress;
use crate::store::{Shelf, Store};
use crate::terminal::tell;
use crate::worker::ChildOptions;

/// Of what a solver printed for a failing example: enough for a grid or two.
const QUOTED_LINES: usize = 60;

impl Run<'_> {
    /// Checks the `lineup` on the day's examples, and reports each that does not match.
    pub(super) fn examples(&mut self, day: Day, lineup: &Lineup) -> Result<(), Failure> {
        let store = self.arguments.source.folder.store(self.year)?;
        let working = Input::stored(&store.folder.working_input(day)).ok().flatten();
        let mut untried = lineup.solvers.clone();
        for known in &store.known(day)? {
            let Some(check) = Check::new(known, lineup.clone(), self.year) else { continue };
            // The run itself is held to an entry of the working input.
            let is_working_input = match &working {
                Some(input) if known.settings.is_empty() => input.has_text_of(&known.path())?,
                _ => false,
            };
            if !is_working_input || known.shelf == Shelf::Shared {
                untried.retain(|solver| !known.answers.contains_key(&solver.part));
            }
            if !is_working_input {
                self.example(&check, &store);
            }
        }
        if let Some(part) = untried.first().map(|solver| solver.part) {
            let lack = format!(
                "day {day} has no example for part {part}: {}",
                store.cure_for_lack(day, part)
            );
            if untried == lineup.solvers && self.arguments.examples {
                return Err(Failure::Wrong(lack));
            }
            tell("note", lack);
        }
        Ok(())
    }

    fn example(&mut self, check: &Check, store: &Store) {
        let known = &check.known;
        self.show_title(known.day, &known.place());
        let options =
            ChildOptions { quoted_lines: QUOTED_LINES, ..self.arguments.timeout.options() };
        for outcome in &progress::showing(check, || check.outcomes(options)) {
            self.show_answer(outcome);
            if let Err(to_do @ Failure::ToDo { .. }) = &outcome.solved {
                self.report.problem(to_do);
            } else if let Some(problem) = outcome.problem() {
                let again = format!("To run it alone: {}", store.command(&self.plain_run(check)));
                let forget = known.forget_command(Some(outcome.solver.part));
                self.report
                    .problem(format!("{problem}\n  {again}\n  If it was stored wrongly: {forget}"));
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
