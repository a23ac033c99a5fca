//! What the known answers say of a solver's result.

use std::time::Duration;

use console::Style;

use crate::failure::Failure;
use crate::solution::Solution;
use crate::store::Known;
use crate::terminal::Cell;
use crate::year::Solver;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Matches,
    Unrecorded,
    Wrong,
    Failed,
}

pub(crate) struct Outcome {
    pub(crate) solver: &'static Solver,
    pub(crate) verdict: Verdict,
    /// There is one unless the solver failed.
    pub(crate) solution: Option<Solution>,
    /// There is one if the solver failed, or its answer is wrong.
    pub(crate) problem: Option<Failure>,
    /// For a wrong answer, a further line that says how to store it in place of the known one.
    correction: String,
}

impl Outcome {
    /// Holds what `solver` gave to those of the `entries` that have an answer to its part.
    pub(crate) fn of(
        solver: &'static Solver,
        solved: Result<Solution, Failure>,
        entries: &[Known],
    ) -> Self {
        let (verdict, problem, correction) = (Verdict::Failed, None, String::new());
        let mut outcome = Self { solver, verdict, solution: None, problem, correction };
        let solution = match solved {
            Ok(solution) => solution,
            Err(problem) => return Self { problem: Some(problem), ..outcome },
        };
        outcome.verdict = Verdict::Unrecorded;
        for known in entries {
            let Some(expected) = known.answers.get(&solver.part) else { continue };
            if *expected != solution.answer {
                let (expected, got) = (expected.between_words(), solution.answer.after_word());
                let cause = format!("{solver}: expected{expected}got{got}{}", solution.excerpt);
                outcome.problem = Some(Failure::at(known.place(), cause));
                outcome.verdict = Verdict::Wrong;
                if !solution.answer.is_blank() {
                    let command = known.force_command(solver.part, &solution.answer);
                    outcome.correction = format!("\n  If the new answer is right: {command}");
                }
                break;
            }
            outcome.verdict = Verdict::Matches;
        }
        Self { solution: Some(solution), ..outcome }
    }

    /// The problem, followed by its correction.
    pub(crate) fn error(&self) -> Option<String> {
        self.problem.as_ref().map(|problem| format!("{problem}{}", self.correction))
    }

    /// The solver's time, unless there is a problem.
    pub(crate) fn time(&self) -> Option<Duration> {
        self.solution.as_ref().filter(|_| self.problem.is_none()).map(Solution::time)
    }
}

impl Verdict {
    /// Its word, in its colour.
    pub(crate) fn cell(self) -> Cell {
        let (word, style) = match self {
            Self::Matches => ("matches", Style::new().green()),
            Self::Unrecorded => ("unrecorded", Style::new().yellow()),
            Self::Wrong => ("WRONG", Style::new().red()),
            Self::Failed => ("FAILED", Style::new().red()),
        };
        Cell(word.into(), style)
    }
}
