//! Runs a solver in this process, and times it.

use std::any::Any;
use std::error::Error;
use std::iter;
use std::panic::{self, PanicHookInfo};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use aoc_runner::ArcStr;
use inputs::store::{Answer, Settings};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::terminal::shortened;
use crate::year::Solver;

/// In characters. A parser's error may hold the whole input.
const LONGEST_CAUSE: usize = 400;

/// A longer chain of causes loses its middle.
const LONGEST_CHAIN: usize = 1000;

/// What a solver gave.
#[derive(Deserialize, Serialize)]
pub(crate) struct Solution {
    #[serde(with = "AnswerText")]
    pub(crate) answer: Answer,
    pub(crate) parse_time: Duration,
    pub(crate) solve_time: Duration,
    /// The names of the settings that nothing in its process has asked for.
    pub(crate) unread: Vec<String>,
    /// What it printed in a child process, if that was asked for.
    pub(crate) printed: String,
    /// The last lines that it printed there, to follow a message.
    pub(crate) excerpt: String,
}

/// Why a solver gave nothing.
#[derive(Deserialize, Serialize)]
pub(crate) struct Unsolved {
    pub(crate) cause: String,
    /// Whether it only reached a bare `todo!()`, as a stub does.
    pub(crate) is_to_do: bool,
}

impl From<String> for Unsolved {
    fn from(cause: String) -> Self {
        Self { cause, is_to_do: false }
    }
}

/// Where the last bare `todo!()` was reached.
static TODO: Mutex<Option<String>> = Mutex::new(None);

/// Whether a `panic` is a bare `todo!()`. That is no crash, and [`Solution::of`] reports it.
pub(crate) fn note_if_todo(panic: &PanicHookInfo<'_>) -> bool {
    // These words are all that tells it from any other panic.
    let is_todo = panic.payload().downcast_ref() == Some(&"not yet implemented");
    if is_todo && let Ok(mut place) = TODO.lock() {
        *place = panic.location().map(ToString::to_string);
    }
    is_todo
}

/// How an [`Answer`] travels.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Answer")]
struct AnswerText(String);

impl Solution {
    /// Runs `solver`, or says why it gave nothing. A panic is one more such cause, so that an
    /// unfinished part does not stop the rest.
    pub(crate) fn of(
        solver: &Solver,
        text: &ArcStr,
        settings: &Settings,
    ) -> Result<Self, Unsolved> {
        puzzle::host::install(settings.0.clone());
        let solved = panic::catch_unwind(|| Self::timed(solver, text));
        let todo = TODO.lock().ok().and_then(|mut place| place.take());
        match (puzzle::host::take_refusal(), solved, todo) {
            (Some(refusal), ..) => Err(refusal.into()),
            (_, Ok(solved), _) => Ok(solved?),
            (_, Err(_), Some(place)) => Err(Unsolved {
                cause: format!("{solver}: still to do, at {place}"),
                is_to_do: true,
            }),
            (_, Err(panic), None) => {
                Err(format!("{solver}: {}", panicked(&*panic, solver.year)).into())
            }
        }
    }

    fn timed(solver: &Solver, text: &ArcStr) -> Result<Self, String> {
        // The macros hand over a `None` as an error in their own words, and leave no other sign.
        let start = Instant::now();
        let runner = (solver.generate)(text.clone()).map_err(|error| {
            // A day's solvers mostly share a generator, so this names no solver.
            let none = "the generator refused the input: it returned `None`";
            causes(&*error).replace("generator produce no value", none)
        })?;
        let parsed = Instant::now();
        let answer = runner.try_run().map_err(|error| {
            let none = "the solver found no answer: it returned `None`";
            format!("{solver}: {}", causes(&*error).replace("runner produce no value", none))
        })?;
        let solve_time = parsed.elapsed();
        Ok(Self {
            answer: Answer(answer.to_string()),
            parse_time: parsed - start,
            solve_time,
            unread: puzzle::host::unread(),
            printed: String::new(),
            excerpt: String::new(),
        })
    }

    pub(crate) fn time(&self) -> Duration {
        self.parse_time + self.solve_time
    }
}

/// The message of `error`, and then that of each of its causes which it does not repeat.
fn causes(error: &(dyn Error + 'static)) -> String {
    let messages = iter::successors(Some(error), |&error| error.source()).map(ToString::to_string);
    let messages = messages.take(LONGEST_CHAIN).dedup_by(|outer, inner| outer.ends_with(inner));
    shortened(&messages.map(|message| shortened(&message, LONGEST_CAUSE)).join(": "), LONGEST_CHAIN)
}

/// An overflow is explained, since the same day may well give an answer under `cargo aoc`.
fn panicked(payload: &dyn Any, year: u32) -> String {
    match payload.downcast_ref::<&str>() {
        Some(message) if message.ends_with("with overflow") => format!(
            "the solver panicked at an integer overflow, which `cargo aoc` lets wrap.\n  If it is \
             meant to wrap, use `wrapping_add` and its like. To let the whole year wrap in \
             optimised builds, add `aoc{year}.overflow-checks = false` under \
             [profile.release.package] in .cargo/config.toml."
        ),
        _ => "the solver panicked".into(),
    }
}

/// Fails if a setting was read for none of the `solutions`. Its name may be misspelled, and then
/// their answers are for the default value.
pub(crate) fn all_read(solutions: &[&Solution]) -> Result<(), String> {
    let is_unread = |name: &&String| solutions.iter().all(|other| other.unread.contains(name));
    let unread = solutions.iter().take(1).flat_map(|first| &first.unread).filter(is_unread);
    match unread.format("` or `").to_string().as_str() {
        "" => Ok(()),
        names => Err(format!("nothing read the setting `{names}`")),
    }
}
