//! What a command that goes on after a failure has said so far.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};

use crate::failure::Failure;
use crate::terminal::tell;

/// Prints each line at once. An error in printing is kept for the end, so that a closed pipe cannot
/// hide a failure that comes later.
pub(super) struct Report<'a> {
    out: &'a mut dyn Write,
    printed: io::Result<()>,
    told: HashSet<String>,
    problems: usize,
}

impl<'a> Report<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, printed: Ok(()), told: HashSet::new(), problems: 0 }
    }

    pub(super) fn line(&mut self, line: impl Display) {
        if self.printed.is_ok() {
            self.printed = writeln!(self.out, "{line}").and_then(|()| self.out.flush());
        }
    }

    /// Counts a problem, but tells it only once: solvers that share a generator have the same one.
    pub(super) fn problem(&mut self, problem: &Failure) {
        self.problems += 1;
        if self.told.insert(problem.to_string()) {
            tell("error", problem);
        }
    }

    pub(super) fn problems(&self) -> usize {
        self.problems
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        if self.problems == 0 { Ok(self.printed?) } else { Err(Failure::Reported) }
    }
}
