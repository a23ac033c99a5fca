//! Runs a solver in this process, and times it.

use std::error::Error;
use std::panic;
use std::time::{Duration, Instant};

use aoc_runner::ArcStr;

use crate::answer::Answer;
use crate::year::Solver;

/// What a solver gave.
pub(crate) struct Solution {
    pub(crate) answer: Answer,
    pub(crate) parse_time: Duration,
    pub(crate) solve_time: Duration,
    /// The end of what it printed in a child process, to follow a message.
    pub(crate) last_words: String,
}

/// Why a solver gave nothing.
pub(crate) enum Trouble {
    /// The input was refused. A day's solvers mostly share a generator, so this names no solver.
    Input(String),
    Solver(String),
}

impl Solution {
    /// A panic is trouble like any other, so that one unfinished part does not stop the rest.
    pub(crate) fn of(solver: &Solver, text: &ArcStr) -> Result<Self, Trouble> {
        panic::catch_unwind(|| Self::timed(solver, text))
            .unwrap_or_else(|_| Err(Trouble::Solver("the solver panicked".into())))
    }

    fn timed(solver: &Solver, text: &ArcStr) -> Result<Self, Trouble> {
        let start = Instant::now();
        let runner = (solver.generate)(text.clone()).map_err(|e| Trouble::Input(reworded(&*e)))?;
        let parsed = Instant::now();
        let answer = runner.try_run().map_err(|e| Trouble::Solver(reworded(&*e)))?;
        let (parse_time, solve_time) = (parsed - start, parsed.elapsed());
        let answer = Answer(answer.to_string());
        Ok(Self { answer, parse_time, solve_time, last_words: String::new() })
    }

    pub(crate) fn time(&self) -> Duration {
        self.parse_time + self.solve_time
    }
}

/// The macros hand over a `None` as an error in their own words, and leave no other sign of it.
fn reworded(error: &dyn Error) -> String {
    match error.to_string().as_str() {
        "runner produce no value" => "the solver found no answer: it returned `None`",
        "generator produce no value" => "the generator refused the input: it returned `None`",
        message => message,
    }
    .into()
}
