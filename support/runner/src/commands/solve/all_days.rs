//! `--all`: every day's answers, in one table.

use std::time::Duration;

use console::Alignment::{Left, Right};
use inputs::store::Settings;

use super::Run;
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::outcome::Verdict;
use crate::solution::Solution;
use crate::source::working_input;
use crate::store::Store;
use crate::terminal::{Column, tell, time};

/// The answer comes after these, so that no column depends on its width.
const COLUMNS: [Column; 4] = [(Right, 3), (Right, 4), (Right, 8), (Left, 10)];

/// Where that leaves the answer, and so each line of a picture.
const ANSWER_INDENT: usize = 33;

impl Run<'_> {
    pub(super) fn all_days(&mut self) -> Result<(), Failure> {
        let (days, store) = (self.year.days()?, self.arguments.source.folder.store(self.year)?);
        self.show(&COLUMNS, &["day", "part", "time", "verdict", "answer"].map(Into::into));
        for day in days {
            if let Err(failure) = self.rows(day, &store) {
                self.report.problem(failure);
                self.failed = true;
                self.show(&COLUMNS, &[day.into(), "-".into(), "-".into(), Verdict::Failed.cell()]);
            }
        }
        let total: Duration = self.solved.iter().map(Solution::time).sum();
        self.show(&[], &[format!("total      {:>8}", time(total)).into()]);
        Ok(())
    }

    /// One day's part of the table.
    fn rows(&mut self, day: Day, store: &Store) -> Result<(), Failure> {
        let Some(input) = &working_input(store, day)? else {
            let cure = format!("save it as {}", store.folder.working_input(day).display());
            if self.arguments.quiet {
                tell("note", format!("day {day} has no input: {cure}"));
            }
            let cells = [&day.to_string(), "-", "-", "no input", &format!("({cure})")];
            self.show(&COLUMNS, &cells.map(Into::into));
            return Ok(());
        };
        input.text()?;
        let entries =
            self.arguments.source.entries_for(self.year, day, input, &Settings::default());
        let lineup = Lineup::first(&self.year.solvers_of(day, self.arguments.part));
        self.solve(&lineup, input, &entries, |run, outcome| {
            let solution = outcome.solved.as_ref().ok();
            let taken = solution.map_or("-".into(), |solution| time(solution.time()));
            let (beside, below) =
                solution.map(|s| s.answer.split(ANSWER_INDENT)).unwrap_or_default();
            let (part, verdict) = (outcome.solver.part, outcome.verdict().cell());
            run.show(&COLUMNS, &[day.into(), part.into(), taken.into(), verdict, beside.into()]);
            below.inspect(|picture| run.show(&[], &[picture.into()]));
        });
        Ok(())
    }
}
