//! The error of days 13 and 25.
#![warn(missing_docs)]

use std::fmt;

use common::{CrtError, LogError};
use puzzle::{Line, quote};

/// Why there is no answer. `Debug` gives the same sentence as `Display`, because `cargo aoc` prints
/// errors with `Debug`.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input has nothing but blank lines.
    #[error("the input is empty")]
    Empty,

    /// A line is not what the puzzle describes, or is missing.
    #[error("line {line}: expected {expected}, found {found}")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// What would have been valid.
        expected: &'static str,
        /// What is there, cut short and with invisible characters escaped.
        found: String,
    },

    /// Day 13's list came alone, as in the examples of part 2.
    #[error("there is no time to wait from: expected one on the line above the buses")]
    NoTime,

    /// Day 13's buses do not line up.
    #[error("cannot line up the buses: {0}")]
    NoDeparture(#[from] CrtError),

    /// A key of day 25 has no secret. That takes another base or modulus than the puzzle's.
    #[error("cannot find the secret: {0}")]
    NoSecret(#[from] LogError),
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error {
    #![allow(dead_code, reason = "a user may remove both days, to make room for their own")]

    /// The error for finding `found` on `line`.
    #[cold]
    pub(crate) fn syntax(line: Line<'_>, expected: &'static str, found: &str) -> Self {
        let found = if found.is_empty() { "nothing".into() } else { format!("`{}`", quote(found)) };
        Self::Syntax { line: line.number, expected, found }
    }

    /// The error for a whole `line` that is not what was `expected`.
    pub(crate) fn at(line: Line<'_>, expected: &'static str) -> Self {
        Self::syntax(line, expected, line.text)
    }

    /// The error for the input ending after `line`.
    pub(crate) fn after(line: Line<'_>, expected: &'static str) -> Self {
        Self::at(Line { number: line.number + 1, text: "" }, expected)
    }
}
