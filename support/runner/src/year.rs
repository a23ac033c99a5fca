//! A year's solvers, and how to run one.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{fmt, panic};

use aoc_runner::{ArcStr, Runner};
use itertools::Itertools;

use crate::Failure;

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

type Generated = Result<Box<dyn Runner>, Box<dyn Error>>;

/// One function with an `#[aoc]` attribute. It is public only for the code that [`year!`] includes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// From 1 to 25.
    pub day: u8,
    /// 1 or 2.
    pub part: u8,
    /// The name in the attribute, or `default`.
    pub name: &'static str,
    /// Runs the generator, and returns what runs the solver.
    pub generate: fn(ArcStr) -> Generated,
}

pub(crate) struct Solution {
    pub(crate) answer: String,
    pub(crate) parse_time: Duration,
    pub(crate) solve_time: Duration,
}

impl Year {
    pub(crate) fn solvers_of(&self, day: u8) -> Vec<&'static Solver> {
        self.solvers.iter().filter(|solver| solver.day == day).collect()
    }

    /// The solvers of a day's `part`, which must have one, or of both parts.
    pub(crate) fn solvers_for(
        &self,
        day: u8,
        part: Option<u8>,
    ) -> Result<Vec<&'static Solver>, Failure> {
        let mut solvers = self.solvers_of(day);
        if let Some(part) = part {
            solvers.retain(|solver| solver.part == part);
            if solvers.is_empty() {
                return Err(Failure::Usage(format!("day {day} has no solver for part {part}")));
            }
        }
        Ok(solvers)
    }

    /// The day that was asked for, or else the latest. It has a solver.
    pub(crate) fn day(&self, asked: Option<u8>) -> Result<u8, Failure> {
        let days: Vec<u8> = self.solvers.iter().map(|solver| solver.day).dedup().collect();
        let message = match (asked, days.last()) {
            (_, None) => format!("{} has no solver yet", self.number),
            (None, Some(&latest)) => return Ok(latest),
            (Some(day), _) if days.contains(&day) => return Ok(day),
            (Some(day), _) => format!("day {day} has no solver: try {}", days.iter().join(", ")),
        };
        Err(Failure::Usage(message))
    }
}

impl Solver {
    /// A panic is an error like any other, so that one unfinished day does not end a `check`.
    pub(crate) fn solve(&self, text: &ArcStr) -> Result<Solution, Box<dyn Error>> {
        panic::catch_unwind(|| self.time(text)).map_err(|_| "the solver panicked")?
    }

    fn time(&self, text: &ArcStr) -> Result<Solution, Box<dyn Error>> {
        let start = Instant::now();
        let runner = (self.generate)(text.clone())?;
        let parsed = Instant::now();
        let answer = runner.try_run()?;
        let solve_time = parsed.elapsed();
        Ok(Solution { answer: answer.to_string(), parse_time: parsed - start, solve_time })
    }
}

/// A time to show. One unit for all makes times easy to compare down a column.
pub(crate) fn micros(time: Duration) -> String {
    format!("{:.1}µs", time.as_secs_f64() * 1e6)
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            "default" => write!(f, "part {}", self.part),
            name => write!(f, "part {} {name}", self.part),
        }
    }
}
