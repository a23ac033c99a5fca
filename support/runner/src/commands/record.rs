//! `record`: makes the solvers' answers to a person's own input known ones.

use clap::{ArgGroup, Args, value_parser};
use inputs::store::{Answer, Answers, Input};
use itertools::Itertools;

use super::report::Report;
use super::{Set, Timeout, storing};
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::progress;
use crate::solution::{Solution, all_read};
use crate::source::{Source, working_input};
use crate::store::{Record, Shelf, Store};
use crate::terminal::tell;
use crate::worker::Worker;
use crate::year::{Solver, Year};

/// Keep your solvers' answers to your input, where git does not see them
#[derive(Args)]
#[command(group = ArgGroup::new("chosen").args(["input", "all"]))]
pub(crate) struct Arguments {
    /// The day to record [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    /// Record every day that has a file in inputs/
    #[arg(long, conflicts_with_all = ["day", "expect", "set"])]
    all: bool,
    /// The part to record [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    /// Store this answer to --part, which the puzzle gives, without running the solver
    #[arg(short = 'x', long, value_name = "ANSWER", requires = "part", allow_hyphen_values = true)]
    #[arg(value_parser = Answer::typed)]
    expect: Option<Answer>,
    #[command(flatten)]
    set: Set,
    /// Store it where git sees it, and so publish it with the repository
    #[arg(long, requires = "chosen")]
    share: bool,
    /// Replace stored answers that differ, or take one that the site has refused
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let day = (!arguments.all).then(|| year.day(arguments.day, arguments.part)).transpose()?;
    let store = arguments.source.folder.store(year)?;
    let is_new = !store.path().exists();
    let mut recorder = Recorder { arguments, year, store, report: Report::default() };
    match day {
        Some(day) => recorder.record(day, &arguments.source.read_to_store(year, day)?)?,
        None => recorder.all_days()?,
    }
    if is_new && recorder.store.path().exists() {
        tell("note", format!("made the folder {}", recorder.store.path().display()));
    }
    recorder.report.finish()
}

struct Recorder<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    store: Store,
    report: Report,
}

impl Recorder<'_> {
    /// A day that fails is named, and does not stop the rest.
    fn all_days(&mut self) -> Result<(), Failure> {
        let (part, year) = (self.arguments.part, self.year);
        let mut tried = 0;
        for day in year.days()?.into_iter().filter(|&day| !year.solvers_of(day, part).is_empty()) {
            let Some(input) = working_input(&self.store, day).transpose() else {
                tell("note", format!("day {day} has no input"));
                continue;
            };
            tried += 1;
            if let Err(failure) = input.and_then(|input| self.record(day, &input)) {
                self.report.problem(format!("day {day} is not recorded: {failure}"));
            }
        }
        let nothing = || Failure::at(self.store.path().display(), "no day has an input to record");
        if tried > 0 { Ok(()) } else { Err(nothing()) }
    }

    fn record(&mut self, day: Day, input: &Input) -> Result<(), Failure> {
        let &Arguments { part, ref expect, ref set, share, force, .. } = self.arguments;
        input.text()?;
        if !share {
            storing::keep_from_git(&self.store, self.year, day, &self.arguments.source.folder)?;
        }
        let answers = &match part.zip(expect.clone()) {
            Some(expected) => Answers::from([expected]),
            None => self.agreed_answers(day, input)?,
        };
        let shelf = if share { Shelf::Shared } else { Shelf::Personal };
        let (settings, is_expected) = (&set.settings(), expect.is_some());
        let is_working_input = self.store.is_working_input(day, input)?;
        let record =
            Record { input, settings, answers, is_expected, is_working_input, shelf, force };
        storing::store(&self.store, self.year, day, &record, &mut self.report)
    }

    /// Each part's answer, if all of its solvers give the same one.
    fn agreed_answers(&self, day: Day, input: &Input) -> Result<Answers, Failure> {
        let Arguments { part, set, timeout, .. } = self.arguments;
        let (solvers, settings) = (self.year.solvers_of(day, *part), set.settings());
        let mut solved: Vec<(&Solver, Solution)> = Vec::new();
        for lineup in Lineup::each(&solvers) {
            let mut worker = Worker::new(&lineup, input, &settings, Some(timeout.options()));
            for &solver in &lineup.solvers {
                let solution = progress::showing(solver.on(input), || worker.solve(solver));
                let solution = solution.and_then(|solution| match solution.answer.is_blank() {
                    true => Err(Failure::at(input, format!("{solver}: the answer is empty"))),
                    false => Ok(solution),
                });
                if solution.is_err() && solver.part > solvers[0].part {
                    tell("note", format!("`-d {day} -p 1` records part 1 alone"));
                }
                solved.push((solver, solution?));
            }
        }
        for [(first, one), (second, other)] in solved.iter().array_combinations() {
            if first.part == second.part && one.answer != other.answer {
                let (one, other) = (one.answer.between_words(), other.answer.after_word());
                let cause =
                    format!("the solvers disagree: {first} gives{one}{second} gives{other}");
                return Err(Failure::at(input, cause));
            }
        }
        let solutions = solved.iter().map(|(_, solution)| solution).collect_vec();
        all_read(&solutions).map_err(|cause| Failure::at(input, cause))?;
        Ok(solved.into_iter().map(|(solver, solution)| (solver.part, solution.answer)).collect())
    }
}
