//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

const LAST: u8 = 25;

/// From 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub struct Day(u8);

impl Day {
    /// `None` unless the calendar has it.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=LAST) { Some(Self(number)) } else { None }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=LAST).filter_map(Self::new)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("expected 1 to 25")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
