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
    problems: HashSet<String>,
}

impl<'a> Report<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, printed: Ok(()), problems: HashSet::new() }
    }

    pub(super) fn line(&mut self, line: impl Display) {
        if self.printed.is_ok() {
            self.printed = writeln!(self.out, "{line}").and_then(|()| self.out.flush());
        }
    }

    /// Tells a problem, but only once: solvers that share a generator have the same one.
    pub(super) fn problem(&mut self, problem: &Failure) {
        if self.problems.insert(problem.to_string()) {
            tell("error", problem);
        }
    }

    pub(super) fn problems(&self) -> usize {
        self.problems.len()
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        if self.problems.is_empty() { Ok(self.printed?) } else { Err(Failure::Reported) }
    }
}
