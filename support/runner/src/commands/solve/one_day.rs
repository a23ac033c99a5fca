//! One day's answers, each on a line, after those to its examples if they were asked for.

use super::{Arguments, Run, choose, split};
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::job::Job;
use crate::outcome::Verdict;
use crate::progress;
use crate::solution::{Solution, all_read};
use crate::store::Shelf;
use crate::terminal::time;
use crate::year::Solver;

impl Run<'_> {
    pub(super) fn one_day(&mut self) -> Result<(), Failure> {
        let Arguments { day, part, source, set, examples, solver, .. } = self.arguments;
        let day = self.year.day(*day, *part)?;
        let solvers = choose(solver.as_deref(), &self.year.solvers_of(day, *part))?;
        if *examples {
            self.examples(day, &solvers)?;
        }
        let (input, settings) = (&source.read(self.year, day.0)?, &set.settings());
        let twins = source.twins(self.year, day, input, settings);

        // The title waits for an answer, so that a refused input leaves stdout empty.
        let known = twins.first().map(|known| format!(" (known as {})", known.label()));
        let place = format!("{input}{}{}", settings.after(" with "), known.unwrap_or_default());
        let mut title = Some(self.title(day, &place));
        for solver in solvers {
            if let Some((solution, verdict)) = self.solve(Job { solver, input, settings }, &twins) {
                title.take().into_iter().for_each(|title| self.show(title));
                self.show(line(solver, &solution, verdict));
                self.solved.push(solution);
            }
        }
        all_read(&self.solved).map_err(|cause| Failure::at(input, cause))
    }

    /// Checks the `chosen` solvers on the day's shared inputs, and fails unless all match.
    fn examples(&mut self, day: Day, chosen: &[&Solver]) -> Result<(), Failure> {
        let store = self.arguments.source.store(self.year)?;
        let (solvers, mut count) = (self.year.solvers_of(day, None), 0);
        for known in store.known(day)?.iter().filter(|known| known.shelf == Shelf::Shared) {
            let mut title = Some(self.title(day, &known.place()));
            for check in Check::all(known, &solvers).iter().filter(|c| chosen.contains(&c.solver)) {
                title.take().into_iter().for_each(|title| self.show(title));
                let outcome =
                    progress::showing(check, || check.run(self.arguments.timeout.timeout));
                if let Some(solution) = &outcome.solution {
                    self.show(line(check.solver, solution, outcome.verdict));
                }
                outcome.problem.iter().for_each(|problem| self.report.problem(problem));
                count += 1;
            }
        }
        if count == 0 {
            let record = format!("record -d {day} -p PART --share -i FILE --expect ANSWER");
            let cause = format!("there is no example to run: store one with `{record}`");
            return Err(Failure::at(store.shelf(day, Shelf::Shared).display(), cause));
        }
        if self.report.problems() == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn title(&self, day: Day, place: &str) -> String {
        format!("{} day {day}: {place}", self.year.number)
    }
}

/// One answer of one day. The width is fixed, because the next answer is not known yet.
fn line(solver: &Solver, solution: &Solution, verdict: Verdict) -> String {
    let (beside, below) = split(&solution.answer, 2);
    let (parse, solve) = (time(solution.parse_time), time(solution.solve_time));
    format!("{solver}: {beside:15}  {verdict}  (parse {parse}, solve {solve}){below}")
}
