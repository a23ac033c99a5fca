//! Runs a solver in this process, and times it.

use std::any::Any;
use std::error::Error;
use std::fmt::Display;
use std::panic;
use std::time::{Duration, Instant};

use aoc_runner::ArcStr;

use crate::answer::Answer;
use crate::settings::Settings;
use crate::year::Solver;

/// A quick solver is timed over several runs at once, so that reading the clock does not count.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(100);

/// What a solver gave.
pub(crate) struct Solution {
    pub(crate) answer: Answer,
    pub(crate) parse_time: Duration,
    pub(crate) solve_time: Duration,
    /// Both together. If the solver was repeated, it is the median.
    pub(crate) time: Duration,
    /// The names of the settings that nothing asked for.
    pub(crate) unread: Vec<String>,
    /// The end of what it printed in a child process, to follow a message.
    pub(crate) last_words: String,
}

/// Why a solver gave nothing.
pub(crate) enum Trouble {
    /// The input or a setting was refused. A day's solvers mostly share a generator, so this names
    /// no solver.
    Input(String),
    Solver(String),
}

impl Trouble {
    /// The macros hand over a `None` as an error in their own words, and leave no other sign of it.
    fn of_generator(error: Box<dyn Error>) -> Self {
        let none = "the generator refused the input: it returned `None`";
        Self::Input(error.to_string().replace("generator produce no value", none))
    }

    fn of_solver(error: Box<dyn Error>) -> Self {
        let none = "the solver found no answer: it returned `None`";
        Self::Solver(error.to_string().replace("runner produce no value", none))
    }

    /// An overflow is explained, since the same day may well give an answer under `cargo aoc`.
    fn of_panic(payload: &dyn Any) -> Self {
        let cause = match payload.downcast_ref::<&str>() {
            Some(message) if message.ends_with("with overflow") => {
                "the solver panicked at an integer overflow, which `cargo aoc` and `--release` let \
                 wrap. If it is meant to wrap, use `wrapping_add` and its like"
            }
            _ => "the solver panicked",
        };
        Self::Solver(cause.into())
    }
}

impl Solution {
    /// Runs `solver` once, and then again for as long as the `budget` allows.
    ///
    /// A panic is trouble like any other, so that one unfinished part does not stop the rest.
    pub(crate) fn of(
        solver: &Solver,
        text: &ArcStr,
        settings: &Settings,
        budget: Duration,
    ) -> Result<Self, Trouble> {
        puzzle::host::install(settings.0.clone());
        let solved =
            panic::catch_unwind(|| Self::once(solver, text)?.repeated(solver, text, budget));
        match puzzle::host::take_refusal() {
            Some(refusal) => Err(Trouble::Input(refusal)),
            None => solved.unwrap_or_else(|panic| Err(Trouble::of_panic(&*panic))),
        }
    }

    fn once(solver: &Solver, text: &ArcStr) -> Result<Self, Trouble> {
        let start = Instant::now();
        let runner = (solver.generate)(text.clone()).map_err(Trouble::of_generator)?;
        let parsed = Instant::now();
        let answer = runner.try_run().map_err(Trouble::of_solver)?;
        let (parse_time, solve_time) = (parsed - start, parsed.elapsed());
        Ok(Self {
            answer: Answer(answer.to_string()),
            parse_time,
            solve_time,
            time: parse_time + solve_time,
            unread: puzzle::host::unread(),
            last_words: String::new(),
        })
    }

    /// The same solution, with the median of as many runs as fit in the `budget`.
    fn repeated(self, solver: &Solver, text: &ArcStr, budget: Duration) -> Result<Self, Trouble> {
        let run = || -> Result<Box<dyn Display>, Trouble> {
            let runner = (solver.generate)(text.clone()).map_err(Trouble::of_generator)?;
            runner.try_run().map_err(Trouble::of_solver)
        };
        let (mut samples, mut runs) = (vec![self.time], 1);
        let (began, mut last) = (Instant::now(), self.time);
        while self.time + began.elapsed() + last < budget {
            let start = Instant::now();
            for _ in 1..runs {
                run()?;
            }
            let answer = run()?;
            last = start.elapsed();
            samples.push(last / runs);
            if last < SHORTEST_SAMPLE {
                runs *= 2;
            }
            if Answer(answer.to_string()) != self.answer {
                return Err(Trouble::Solver("the answer changed when the solver ran again".into()));
            }
        }
        Ok(Self { time: median(&mut samples), ..self })
    }
}

/// Of at least one time.
pub(crate) fn median(times: &mut [Duration]) -> Duration {
    *times.select_nth_unstable((times.len() - 1) / 2).1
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
        names => Err(format!("nothing read the setting `{names}`")),
    }
}
