//! A year's solvers.

use std::error::Error;
use std::fmt;

use aoc_runner::{ArcStr, Runner};
use itertools::Itertools;

use crate::day::Day;
use crate::failure::Failure;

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

impl Solver {
    /// Its name in a table.
    pub(crate) fn label(&self) -> &'static str {
        match self.name {
            None => UNNAMED,
            Some(UNNAMED) => "default (named)",
            Some(name) => name,
        }
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        (self.day, self.part, self.name) == (other.day, other.part, other.name)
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
