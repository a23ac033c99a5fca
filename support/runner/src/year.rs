//! A year's solvers, and how to run one.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{fmt, panic};

use aoc_runner::{ArcStr, Runner};
use itertools::Itertools;

use crate::answer::Answer;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::progress;

/// The [`Year`] of the calling crate, whose build script must call `discover::year`.
#[macro_export]
macro_rules! year {
    () => {
        include!(concat!(env!("OUT_DIR"), "/year.rs"))
    };
}

/// Everything that a year's crate registered. [`year!`] builds it.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    /// Such as 2019.
    pub number: u32,
    /// Sorted by day and then part, with a part's unnamed solver first.
    #[doc(hidden)]
    pub solvers: &'static [Solver],
}

/// What tables and `--solver` call a solver that has no name.
pub(crate) const UNNAMED: &str = "default";

type Generated = Result<Box<dyn Runner>, Box<dyn Error>>;

/// One function with an `#[aoc]` attribute. It is public only for the code that [`year!`] includes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// From 1 to 25.
    pub day: u8,
    /// 1 or 2.
    pub part: u8,
    /// The name in the attribute, if it has one.
    pub name: Option<&'static str>,
    /// Runs the generator, and returns what runs the solver.
    pub generate: fn(ArcStr) -> Generated,
}

pub(crate) struct Solution {
    pub(crate) answer: Answer,
    pub(crate) parse_time: Duration,
    pub(crate) solve_time: Duration,
}

impl Solution {
    pub(crate) fn time(&self) -> Duration {
        self.parse_time + self.solve_time
    }
}

impl Year {
    /// The solvers of a day, for one `part` or for both.
    pub(crate) fn solvers_of(&self, day: Day, part: Option<u8>) -> Vec<&'static Solver> {
        let wanted = |s: &&Solver| Day(s.day) == day && part.is_none_or(|part| s.part == part);
        self.solvers.iter().filter(wanted).collect()
    }

    /// The days that have a solver. There is at least one.
    pub(crate) fn days(&self) -> Result<Vec<Day>, Failure> {
        if self.solvers.is_empty() {
            return Err(Failure::Usage(format!("{} has no solver yet", self.number)));
        }
        Ok(self.solvers.iter().map(|solver| Day(solver.day)).dedup().collect())
    }

    /// The day that was `asked` for, or else the latest. It has a solver for `part`.
    pub(crate) fn day(&self, asked: Option<Day>, part: Option<u8>) -> Result<Day, Failure> {
        let days = self.days()?;
        let day = asked.unwrap_or(days[days.len() - 1]);
        let message = match part {
            _ if !days.contains(&day) => format!("no solver: try {}", days.iter().join(", ")),
            Some(n) if self.solvers_of(day, part).is_empty() => format!("no solver for part {n}"),
            _ => return Ok(day),
        };
        Err(Failure::Usage(format!("day {day} has {message}")))
    }
}

/// An input in the form that solvers take, and the name to give it in a message.
pub(crate) struct Puzzle {
    name: String,
    text: ArcStr,
}

impl Puzzle {
    pub(crate) fn new(input: &Input) -> Result<Self, Failure> {
        Ok(Self { name: input.to_string(), text: ArcStr::from(&input.text()?) })
    }
}

impl Solver {
    /// Its name in a table.
    pub(crate) fn label(&self) -> &'static str {
        match self.name {
            None => UNNAMED,
            Some(UNNAMED) => "default (named)",
            Some(name) => name,
        }
    }

    /// A panic is an error like any other, so that one unfinished part does not stop the rest.
    pub(crate) fn solve(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        let label = format!("day {} {self} on {}", self.day, puzzle.name);
        progress::showing(label, || panic::catch_unwind(|| self.time(puzzle)))
            .map_err(|_| self.failure(puzzle, "the solver panicked"))?
    }

    fn time(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        let start = Instant::now();
        // A day's solvers mostly share a generator, so its error does not name one.
        let runner =
            (self.generate)(puzzle.text.clone()).map_err(|e| Failure::at(&puzzle.name, e))?;
        let parsed = Instant::now();
        let answer = runner.try_run().map_err(|error| self.failure(puzzle, error))?;
        let solve_time = parsed.elapsed();
        Ok(Solution { answer: Answer(answer.to_string()), parse_time: parsed - start, solve_time })
    }

    fn failure(&self, puzzle: &Puzzle, cause: impl fmt::Display) -> Failure {
        Failure::at(&puzzle.name, format!("{self}: {cause}"))
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            None => write!(f, "part {}", self.part),
            Some(name) => write!(f, "part {} {name}", self.part),
        }
    }
}
