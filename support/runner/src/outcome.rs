//! What the known answers say of a job.

use std::fmt;
use std::time::Duration;

use crate::failure::Failure;
use crate::solution::Solution;
use crate::store::Known;
use crate::terminal::{Colour, coloured, time};
use crate::year::Solver;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Matches,
    Unrecorded,
    Wrong,
    Failed,
}

pub(crate) struct Outcome {
    pub(crate) verdict: Verdict,
    /// There is one unless the job failed.
    pub(crate) solution: Option<Solution>,
    /// There is one if the job failed, or its answer is wrong.
    pub(crate) problem: Option<Failure>,
}

impl Outcome {
    /// Holds what `solver` gave to the `entries`, each of which has an answer to its part.
    pub(crate) fn of(
        solver: &Solver,
        solved: Result<Solution, Failure>,
        entries: &[&Known],
    ) -> Self {
        let solution = match solved {
            Ok(solution) => solution,
            Err(problem) => {
                return Self { verdict: Verdict::Failed, solution: None, problem: Some(problem) };
            }
        };
        let other = entries.iter().find(|known| known.answers[&solver.part] != solution.answer);
        let problem = other.map(|known| {
            let expected = known.answers[&solver.part].between_words();
            let (got, last_words) = (solution.answer.after_word(), &solution.last_words);
            let cause = format!("{solver}: expected{expected}got{got}{last_words}");
            Failure::at(known.place(), cause)
        });
        let verdict = match problem {
            Some(_) => Verdict::Wrong,
            None if entries.is_empty() => Verdict::Unrecorded,
            None => Verdict::Matches,
        };
        Self { verdict, solution: Some(solution), problem }
    }

    /// The solver's time, unless there is a problem.
    pub(crate) fn time(&self) -> Option<Duration> {
        self.solution.as_ref().filter(|_| self.problem.is_none()).map(|solution| solution.time)
    }

    /// For a table of times, `width` wide: the time, or else a word for what went wrong.
    pub(crate) fn cell(&self, width: usize) -> String {
        match (self.time(), self.verdict) {
            (Some(taken), _) => format!("{:>width$}", time(taken)),
            (None, Verdict::Wrong) => coloured(&format!("{:>width$}", "WRONG"), Colour::Red),
            (None, _) => coloured(&format!("{:>width$}", "ERROR"), Colour::Red),
        }
    }
}

/// A word for standard output, in its colour. A width pads it on the right.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, colour) = match self {
            Self::Matches => ("matches", Colour::Green),
            Self::Unrecorded => ("unrecorded", Colour::Yellow),
            Self::Wrong => ("WRONG", Colour::Red),
            Self::Failed => ("FAILED", Colour::Red),
        };
        f.write_str(&coloured(&format!("{word:0$}", f.width().unwrap_or(0)), colour))
    }
}
