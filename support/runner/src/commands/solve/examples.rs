//! `--examples`: the day's known inputs, before the one that is still to be solved.

use std::env;

use super::Run;
use super::one_day::line;
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::progress;
use crate::store::{Known, Shelf};
use crate::terminal::quoted;
use crate::worker::{Apart, Prints};
use crate::year::Solver;

/// Of what a solver printed for a failing example: enough for a grid or two.
const QUOTED_LINES: usize = 60;

impl Run<'_> {
    /// Checks the `chosen` solvers on the day's examples, and fails unless all match.
    pub(super) fn examples(&mut self, day: Day, chosen: &[&Solver]) -> Result<(), Failure> {
        let store = self.arguments.source.store(self.year)?;
        let working = Input::stored(&store.working_input(day)).ok().flatten();
        let apart =
            Apart { prints: Prints::Quoted(QUOTED_LINES), ..self.arguments.timeout.apart() };
        let mut has_example = false;
        for known in &store.known(day)? {
            let mut checks = Check::all(known, self.year, day);
            checks.retain(|check| chosen.contains(&check.solver));
            let is_example = !is_working_input(known, working.as_ref())?;
            has_example |= !checks.is_empty() && (is_example || known.shelf == Shelf::Shared);
            if is_example && !checks.is_empty() {
                self.show(self.title(day, &known.place()));
                checks.iter().for_each(|check| self.example(check, apart));
            }
        }
        if !has_example {
            let record = format!("record -d {day} -p PART -i FILE --expect ANSWER");
            let cause = format!("there is no example to run: store one with `{record}`");
            return Err(Failure::at(store.shelf(day, Shelf::Shared).display(), cause));
        }
        if self.report.problems() == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn example(&mut self, check: &Check, apart: Apart) {
        let outcome = progress::showing(check, || check.run(apart));
        if let Some(solution) = &outcome.solution {
            self.show(line(check.solver, solution, outcome.verdict));
        }
        if let Some(problem) = outcome.problem {
            let alone = self.command(&plain_run(check));
            let forget = self.command(&check.known.forget_command());
            let advice =
                format!("  To run it alone: {alone}\n  If it was stored wrongly: {forget}");
            self.report.problem(&Failure::Wrong(format!("{problem}\n{advice}")));
        }
    }

    /// This program with these `arguments`, for the user to paste.
    fn command(&self, arguments: &str) -> String {
        let here = env::current_dir().and_then(|here| here.canonicalize()).ok();
        let program = match here == self.year.folder().canonicalize().ok() {
            true => "cargo solve".into(),
            false => quoted(env::args_os().next().unwrap_or_default().display()),
        };
        format!("{program} {arguments}{}", self.arguments.source.inputs_option())
    }
}

/// The arguments that run the same solver on the same input, so that all of its prints appear.
fn plain_run(Check { known, solver, .. }: &Check) -> String {
    let Solver { day, part, name, .. } = solver;
    let name = name.map(|name| format!(" --solver {name}")).unwrap_or_default();
    let (input, settings) = (quoted(known.path().display()), known.settings.options());
    format!("-d {day} -p {part}{name} -i {input}{settings}")
}

/// Whether `known` is what a run of the `working` input is held to anyway.
fn is_working_input(known: &Known, working: Option<&Input>) -> Result<bool, Failure> {
    working
        .filter(|_| known.settings.is_empty())
        .map_or(Ok(false), |input| known.has_text_of(input))
}
