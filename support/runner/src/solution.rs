//! Runs a solver in this process, and times it.

use std::error::Error;
use std::panic;
use std::time::{Duration, Instant};

use aoc_runner::ArcStr;

use crate::answer::Answer;
use crate::settings::Settings;
use crate::year::Solver;

/// What a solver gave.
pub(crate) struct Solution {
    pub(crate) answer: Answer,
    pub(crate) parse_time: Duration,
    pub(crate) solve_time: Duration,
    /// The names of the settings that nothing asked for.
    pub(crate) unread: Vec<String>,
    /// The end of what it printed in a child process, to follow a message.
    pub(crate) last_words: String,
}

/// Why a solver gave nothing.
pub(crate) enum Trouble {
    /// The input or a setting was refused. A day's solvers mostly share a generator, so this names no solver.
    Input(String),
    Solver(String),
}

impl Solution {
    /// A panic is trouble like any other, so that one unfinished part does not stop the rest.
    pub(crate) fn of(solver: &Solver, text: &ArcStr, settings: &Settings) -> Result<Self, Trouble> {
        puzzle::host::install(settings.0.clone());
        let solved = panic::catch_unwind(|| Self::timed(solver, text));
        match puzzle::host::take_refusal() {
            Some(refusal) => Err(Trouble::Input(refusal)),
            None => solved.unwrap_or_else(|_| Err(Trouble::Solver("the solver panicked".into()))),
        }
    }

    fn timed(solver: &Solver, text: &ArcStr) -> Result<Self, Trouble> {
        let start = Instant::now();
        let runner = (solver.generate)(text.clone()).map_err(|e| Trouble::Input(reworded(&*e)))?;
        let parsed = Instant::now();
        let answer = runner.try_run().map_err(|e| Trouble::Solver(reworded(&*e)))?;
        let (parse_time, solve_time) = (parsed - start, parsed.elapsed());
        let (answer, unread) = (Answer(answer.to_string()), puzzle::host::unread());
        Ok(Self { answer, parse_time, solve_time, unread, last_words: String::new() })
    }

    pub(crate) fn time(&self) -> Duration {
        self.parse_time + self.solve_time
    }
}

/// Fails if a setting was read for none of the `solutions`. Its name may be misspelled, and then
/// their answers are for the default value.
pub(crate) fn all_read<'a>(
    solutions: impl IntoIterator<Item = &'a Solution>,
) -> Result<(), String> {
    let unread = solutions.into_iter().map(|solution| solution.unread.clone());
    let unread =
        unread.reduce(|so_far, next| so_far.into_iter().filter(|n| next.contains(n)).collect());
    match unread.unwrap_or_default().join("` or `").as_str() {
        "" => Ok(()),
        names => Err(format!("nothing read the setting `{names}`: check the spelling")),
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
