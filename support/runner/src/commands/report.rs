//! What a command that goes on after a failure has said so far.

use std::collections::HashSet;
use std::fmt::Display;
use std::io;

use crate::failure::Failure;
use crate::terminal::{Cell, Column, print_row, tell};

/// Prints each line at once. An error in printing is kept for the end, so that a closed pipe cannot
/// hide a failure that comes later.
#[derive(Default)]
pub(super) struct Report {
    /// Whether problems are only counted. They may quote an input or an answer.
    pub(super) hides_problems: bool,
    pub(super) problems: usize,
    told: HashSet<String>,
    output_error: Option<io::Error>,
}

impl Report {
    pub(super) fn line(&mut self, line: impl Into<Cell>) {
        self.row(&[], &[line.into()]);
    }

    pub(super) fn row(&mut self, columns: &[Column], cells: &[Cell]) {
        if self.output_error.is_none() {
            self.output_error = print_row(columns, cells).err();
        }
    }

    /// Counts a problem, but tells it only once: solvers that share a generator have the same one.
    pub(super) fn problem(&mut self, problem: impl Display) {
        self.problems += 1;
        if !self.hides_problems && self.told.insert(problem.to_string()) {
            tell("error", problem);
        }
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        if self.problems > 0 {
            return Err(Failure::Reported);
        }
        self.output_error.map_or(Ok(()), |error| Err(error.into()))
    }
}
