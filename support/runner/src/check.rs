//! A run held to a known input's answers, which is what `check`, `--examples` and the tests make.

use std::{fmt, slice};

use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::outcome::Outcome;
use crate::solution::{Solution, all_read};
use crate::store::Known;
use crate::worker::{ChildOptions, Worker};
use crate::year::{Solver, Year};

pub(crate) struct Check {
    pub(crate) known: Known,
    pub(crate) lineup: Lineup,
    /// The solver after which every setting must have been read. Only the day's usual run of all
    /// the answered parts has one, since any other solver may have no use for a setting.
    reads_settings: Option<&'static Solver>,
}

impl Check {
    /// The run of `lineup` for the parts that `known` has answers to, if there are any.
    pub(crate) fn new(known: &Known, lineup: Lineup, year: &Year) -> Option<Self> {
        let is_answered = |part: u8| known.answers.contains_key(&part);
        let lineup = lineup.only(is_answered)?;
        let usual = Lineup::first(&year.solvers_of(known.day, None)).only(is_answered)?.solvers;
        let is_usual = lineup.before.iter().chain(&lineup.solvers).eq(&usual);
        let reads_settings = usual.last().copied().filter(|_| is_usual);
        Some(Self { known: known.clone(), lineup, reads_settings })
    }

    /// As many as it takes to hold each of the day's solvers to `known`.
    pub(crate) fn all(known: &Known, year: &Year) -> Vec<Self> {
        let lineups = Lineup::each(&year.solvers_of(known.day, None)).into_iter();
        lineups.filter_map(|lineup| Self::new(known, lineup, year)).collect()
    }

    /// Each part that `known` has an answer to but the `year` has no solver for, as a failure.
    pub(crate) fn unsolved(known: &Known, year: &Year) -> Vec<(u8, Failure)> {
        let failure = |part: u8| -> (u8, Failure) {
            let cause = format!("part {part} has a known answer but no solver");
            (part, Failure::at(known.place(), cause))
        };
        let has_no_solver = |&part: &u8| year.solvers_of(known.day, Some(part)).is_empty();
        known.answers.keys().copied().filter(has_no_solver).map(failure).collect()
    }

    /// Makes the run, and hands each solver's outcome to `finished` as it comes.
    pub(crate) fn run(&self, options: ChildOptions, mut finished: impl FnMut(Outcome)) {
        let Self { known, lineup, .. } = self;
        let input = known.read().map_err(|failure| failure.to_string());
        let mut worker =
            input.as_ref().map(|input| Worker::new(lineup, input, &known.settings, Some(options)));
        for &solver in &lineup.solvers {
            let solved = match &mut worker {
                Ok(worker) => worker.solve(solver).and_then(|s| self.with_settings_read(solver, s)),
                Err(unreadable) => Err(Failure::Wrong(unreadable.clone())),
            };
            finished(Outcome::of(lineup, solver, solved, slice::from_ref(known)));
        }
    }

    /// [`Self::run`], for a caller that waits for its end.
    pub(crate) fn outcomes(&self, options: ChildOptions) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        self.run(options, |outcome| outcomes.push(outcome));
        outcomes
    }

    fn with_settings_read(&self, solver: &Solver, solution: Solution) -> Result<Solution, Failure> {
        match all_read(&[&solution]) {
            Err(cause) if self.reads_settings == Some(solver) => {
                let cure = format!("use `{}`, and store it again", self.known.forget_command(None));
                Err(Failure::at(self.known.place(), format!("{cause}: {cure}")))
            }
            _ => Ok(solution),
        }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day {} on {}", self.known.day, self.known.title())
    }
}
