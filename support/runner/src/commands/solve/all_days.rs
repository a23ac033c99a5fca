//! `--all`: every day's answers, in one table.

use std::fmt::Display;
use std::time::Duration;

use super::{Run, choose, split};
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::outcome::Verdict;
use crate::settings::Settings;
use crate::source::used_input;
use crate::terminal::{escaped, tell, time};

impl Run<'_> {
    pub(super) fn all_days(&mut self) -> Result<(), Failure> {
        let (days, store) = (self.year.days()?, self.arguments.source.store(self.year)?);
        self.show(row("day", "part", "time", "verdict", "answer"));
        for day in days {
            let path = used_input(&store, day);
            let solved = Input::stored(&path).and_then(|input| match input {
                Some(input) => self.rows(day, &input),
                None => {
                    let (day, path) = (day.to_string(), escaped(path.display()));
                    if self.arguments.quiet {
                        tell("note", format!("day {day} has no input: save it as {path}"));
                    }
                    self.show(row(&day, "-", "-", "no input", &format!("(save it as {path})")));
                    Ok(())
                }
            });
            if let Err(failure) = solved {
                self.report.problem(&failure);
                self.failed = true;
                self.show(row(&day.to_string(), "-", "-", Verdict::Failed, ""));
            }
        }
        let total: Duration = self.solved.iter().map(|solution| solution.time).sum();
        self.show(format!("total      {:>8}", time(total)));
        Ok(())
    }

    /// One day's part of the table of all days.
    fn rows(&mut self, day: Day, input: &Input) -> Result<(), Failure> {
        let settings = &Settings::default();
        let twins = self.arguments.source.twins(self.year, day, input, settings);
        input.text()?;
        let mut worker = self.worker(input, settings);
        for solver in choose(None, &self.year.solvers_of(day, self.arguments.part))? {
            let (day, part) = (day.to_string(), solver.part.to_string());
            let Some((solution, verdict)) = self.solve(&mut worker, solver, &twins) else {
                self.show(row(&day, &part, "-", Verdict::Failed, ""));
                continue;
            };
            let (beside, below) = split(&solution.answer, ANSWER_COLUMN);
            self.show(row(&day, &part, &time(solution.time), verdict, &beside) + &below);
            self.solved.push(solution);
        }
        Ok(())
    }
}

/// Where [`row`] puts the answer. That comes last, so that no column depends on its width.
const ANSWER_COLUMN: usize = 33;

fn row(day: &str, part: &str, time: &str, verdict: impl Display, answer: &str) -> String {
    format!("{day:>3}  {part:>4}  {time:>8}  {verdict:10}  {answer}").trim_end().to_owned()
}
