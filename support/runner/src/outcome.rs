//! What the known answers say of a solver's result.

use std::time::Duration;

use console::Style;

use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::solution::Solution;
use crate::store::{Known, ruled_out};
use crate::terminal::Cell;
use crate::year::Solver;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Matches,
    Unrecorded,
    ToDo,
    Wrong,
    Failed,
}

pub(crate) struct Outcome {
    pub(crate) solver: &'static Solver,
    pub(crate) solved: Result<Solution, Failure>,
    /// An entry that has another answer, or else one that has the same.
    entry: Option<Known>,
    /// Why the answer cannot be right, by what the site has refused.
    ruled_out: Option<String>,
    /// Whether it is a part 2 with no part 1 before it.
    ran_alone: bool,
}

impl Outcome {
    /// Holds what a `solver` of the `lineup` gave to those `entries` that have an answer to its part.
    pub(crate) fn of(
        lineup: &Lineup,
        solver: &'static Solver,
        solved: Result<Solution, Failure>,
        entries: &[Known],
    ) -> Self {
        let answer = solved.as_ref().ok().map(|solution| &solution.answer);
        let answered = entries.iter().filter(|known| known.answers.contains_key(&solver.part));
        let entry = answered.min_by_key(|known| known.answers.get(&solver.part) == answer).cloned();
        let ruled_out = answer.and_then(|answer| ruled_out(entries, solver.part, answer));
        let ran_alone = lineup.before.unwrap_or(lineup.solvers[0]).part == 2;
        Self { solver, solved, entry, ruled_out, ran_alone }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match (&self.solved, &self.entry) {
            _ if self.to_do().is_some() => Verdict::ToDo,
            (Err(_), _) => Verdict::Failed,
            _ if self.problem().is_some() => Verdict::Wrong,
            (_, None) => Verdict::Unrecorded,
            _ => Verdict::Matches,
        }
    }

    /// What to say of a part that is not written yet. Once it has a known answer, that is a failure.
    pub(crate) fn to_do(&self) -> Option<&str> {
        match (&self.solved, &self.entry) {
            (Err(Failure::ToDo { cause, .. }), None) => Some(cause),
            _ => None,
        }
    }

    /// There is one if the solver failed, or its answer is wrong.
    pub(crate) fn problem(&self) -> Option<String> {
        let Ok(Solution { answer, excerpt, .. }) = &self.solved else {
            return self
                .solved
                .as_ref()
                .err()
                .filter(|_| self.to_do().is_none())
                .map(Failure::to_string);
        };
        let (solver, Some(known)) = (self.solver, &self.entry) else {
            return self.ruled_out.clone();
        };
        let expected = Some(&known.answers[&solver.part]).filter(|&expected| expected != answer)?;
        let (place, expected, got) = (known.place(), expected.between_words(), answer.after_word());
        Some(format!("{place}: {solver}: expected{expected}got{got}{excerpt}"))
    }

    /// The problem, and for a wrong answer what to do if the known one is at fault.
    pub(crate) fn error(&self) -> Option<String> {
        let mut error = self.problem()?;
        if let (Ok(Solution { answer, .. }), Some(known)) = (&self.solved, &self.entry) {
            if self.ran_alone {
                error += "\n  Part 2 ran alone. If it needs part 1, solve or record both parts.";
            }
            if !answer.is_blank() {
                error += &known.cure(self.solver.part, answer);
            }
        }
        Some(error)
    }

    /// The solver's time, unless there is a problem.
    pub(crate) fn time(&self) -> Option<Duration> {
        self.solved.as_ref().ok().filter(|_| self.problem().is_none()).map(Solution::time)
    }
}

impl Verdict {
    /// Its word, in its colour.
    pub(crate) fn cell(self) -> Cell {
        let (word, style) = match self {
            Self::Matches => ("matches", Style::new().green()),
            Self::Unrecorded => ("unrecorded", Style::new().yellow()),
            Self::ToDo => ("to do", Style::new()),
            Self::Wrong => ("WRONG", Style::new().red()),
            Self::Failed => ("FAILED", Style::new().red()),
        };
        Cell(word.into(), style)
    }
}
