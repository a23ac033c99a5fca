//! One day's answers, each on a line, after those to its examples if they were asked for.

use super::{Arguments, Run, choose, split};
use crate::day::Day;
use crate::failure::Failure;
use crate::outcome::Verdict;
use crate::solution::{Solution, all_read};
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
        let (input, settings) = (&source.read_day(self.year, day)?, &set.settings());
        let twins = source.twins(self.year, day, input, settings);

        // The title waits for an answer, so that a refused input leaves stdout empty.
        let known = twins.first().map(|known| format!(" (known as {})", known.label()));
        let place = input.with(settings) + &known.unwrap_or_default();
        let mut title = Some(self.title(day, &place));
        let mut worker = self.worker(input, settings);
        for solver in solvers {
            if let Some((solution, verdict)) = self.solve(&mut worker, solver, &twins) {
                title.take().into_iter().for_each(|title| self.show(title));
                self.show(line(solver, &solution, verdict));
                self.solved.push(solution);
            }
        }
        all_read(&self.solved).map_err(|cause| Failure::at(input, cause))
    }

    pub(super) fn title(&self, day: Day, place: &str) -> String {
        format!("{} day {day}: {place}", self.year.number)
    }
}

/// One answer of one day. The width is fixed, because the next answer is not known yet.
pub(super) fn line(solver: &Solver, solution: &Solution, verdict: Verdict) -> String {
    let (beside, below) = split(&solution.answer, 2);
    let (parse, solve) = (time(solution.parse_time), time(solution.solve_time));
    format!("{solver}: {beside:15}  {verdict}  (parse {parse}, solve {solve}){below}")
}
