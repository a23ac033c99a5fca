//! One day's answers, each on a line, after those to its examples if they were asked for.

use itertools::Itertools;

use super::{Arguments, Run};
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::outcome::{Outcome, Verdict};
use crate::solution::all_read;
use crate::terminal::time;

impl Run<'_> {
    pub(super) fn one_day(&mut self) -> Result<(), Failure> {
        let Arguments { day, part, source, set, examples, solver, .. } = self.arguments;
        let day = self.year.day(*day, *part)?;
        let solvers = self.year.solvers_of(day, *part);
        let lineup = match solver {
            Some(name) => Lineup::named(name, &solvers)?,
            None => Lineup::first(&solvers),
        };
        if *examples {
            self.examples(day, &lineup)?;
            if self.report.problems > 0 {
                return Err(Failure::Reported);
            }
        }
        let (input, settings) = (&source.read(self.year, day)?, &set.settings());
        let entries = source.entries_for(self.year, day, input, settings);

        // The title waits for an answer, so that a refused input leaves stdout empty.
        let known = entries.first().map(|known| format!(" (known as {})", known.label()));
        let mut place = Some(input.with(settings) + &known.unwrap_or_default());
        self.solve(&lineup, input, &entries, |run, outcome| {
            if let Some(place) = place.take_if(|_| outcome.verdict() != Verdict::Failed) {
                run.show_title(day, &place);
            }
            run.show_answer(outcome);
        });
        all_read(&self.solved.iter().collect_vec()).map_err(|cause| Failure::at(input, cause))
    }

    pub(super) fn show_title(&mut self, day: Day, place: &str) {
        self.show(&[], &[format!("{} day {day}: {place}", self.year.number).into()]);
    }

    /// The width is fixed, because the next answer is not known yet.
    pub(super) fn show_answer(&mut self, outcome: &Outcome) {
        outcome.to_do().inspect(|to_do| self.show(&[], &[to_do.into()]));
        let Outcome { solver, solved: Ok(solution), .. } = outcome else { return };
        let (beside, below) = solution.answer.split(2);
        let (parse, solve) = (time(solution.parse_time), time(solution.solve_time));
        let (verdict, times) = (outcome.verdict(), format!("(parse {parse}, solve {solve})"));
        self.show(&[], &[format!("{solver}: {beside:15}").into(), verdict.cell(), times.into()]);
        below.inspect(|picture| self.show(&[], &[picture.into()]));
    }
}
