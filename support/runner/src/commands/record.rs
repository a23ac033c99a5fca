//! `record`: makes an input's current answers known ones.

use std::io::Write;

use clap::{Args, value_parser};
use itertools::Itertools;

use super::Timeout;
use super::report::Report;
use crate::answer::Answers;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::job::Job;
use crate::progress;
use crate::solution::Solution;
use crate::source::Source;
use crate::store::{Known, Record, Shelf, Store, is_guarded};
use crate::terminal::{escaped, tell};
use crate::year::{Solver, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to record
    #[arg(short, long, required_unless_present = "all")]
    day: Option<Day>,
    /// Record every day that has a file in inputs/
    #[arg(long, conflicts_with_all = ["day", "input", "share"])]
    all: bool,
    /// The part to record [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    /// Store it where git and CI see it. For examples: personal inputs stay out of git
    #[arg(long)]
    share: bool,
    /// Replace stored answers that differ
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let day = arguments.day.map(|day| year.day(Some(day), arguments.part)).transpose()?;
    let store = arguments.source.store(year)?;
    let is_new = !store.folder.exists();
    let mut recorder =
        Recorder { arguments, year, store, report: Report::new(out), unseen: vec![] };
    match day {
        Some(day) => recorder.record(day, &arguments.source.read_to_record(year, day)?)?,
        None => recorder.all_days()?,
    }

    let Recorder { store, report, unseen, .. } = recorder;
    if is_new && store.folder.exists() {
        tell("note", format!("made the folder {}", escaped(store.folder.display())));
    }
    if !unseen.is_empty() && !arguments.share && arguments.source.is_in_checkout(year) {
        let cure = "share an example with `--share -i FILE`, or record into a private repository";
        tell("note", format!("CI cannot see an answer to {}: {cure}", unseen.join(", ")));
    }
    report.finish()
}

struct Recorder<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    store: Store,
    report: Report<'a>,
    /// The parts that were recorded, but have no answer that git tracks.
    unseen: Vec<String>,
}

impl Recorder<'_> {
    /// A day that fails is named, and does not stop the rest.
    fn all_days(&mut self) -> Result<(), Failure> {
        let (Arguments { part, source, .. }, year) = (self.arguments, self.year);
        let mut tried = 0;
        for day in year.days()?.into_iter().filter(|&day| !year.solvers_of(day, *part).is_empty()) {
            let Some(input) = source.working_input(year, day).transpose() else {
                tell("note", format!("day {day} has no input"));
                continue;
            };
            tried += 1;
            if let Err(failure) = input.and_then(|input| self.record(day, &input)) {
                self.report.problem(&Failure::at(format!("day {day} is not recorded"), failure));
            }
        }
        let nothing = || Failure::at(self.store.folder.display(), "no day has an input to record");
        if tried > 0 { Ok(()) } else { Err(nothing()) }
    }

    fn record(&mut self, day: Day, input: &Input) -> Result<(), Failure> {
        let &Arguments { part, share, force, timeout, .. } = self.arguments;
        let answers = &agreed_answers(&self.year.solvers_of(day, part), input, timeout)?;
        let shelf = if share { Shelf::Shared } else { Shelf::Personal };
        let (entry, changed) = self.store.record(day, &Record { input, answers, shelf, force })?;

        let verb = if changed { "Recorded" } else { "Already recorded" };
        self.report.line(format!("{verb} as {}", escaped(entry.path().display())));
        for (part, answer) in answers {
            self.report.line(format!("part {part}:{}", answer.after_word()));
        }
        if share {
            self.caution(day, input, &entry);
        }
        let known = self.store.known(day)?;
        let parts = answers.keys().filter(|&&part| !is_guarded(&known, part)).join(" or ");
        self.unseen.extend((!parts.is_empty()).then(|| format!("day {day} part {parts}")));
        Ok(())
    }

    /// Says what it means that `input` is now shared as `entry`.
    fn caution(&self, day: Day, input: &Input, entry: &Known) {
        match self.arguments.source.working_input(self.year, day) {
            Ok(Some(working)) if working.is_same_text(input) => {
                let danger = "that is your working input, and git tracks that folder";
                tell("warning", format!("{danger}: if it is personal, {}", entry.how_to_remove()));
            }
            _ => {
                tell("note", "git tracks that folder: share examples only, never a personal input")
            }
        }
    }
}

/// Each part's answer, if all of its solvers give the same one.
fn agreed_answers(
    solvers: &[&Solver],
    input: &Input,
    timeout: Timeout,
) -> Result<Answers, Failure> {
    let solve = |solver: &Solver| -> Result<Solution, Failure> {
        let job = Job { solver, input };
        progress::showing(job, || job.run_apart(timeout.timeout))
    };
    let mut answers = Answers::new();
    for solvers in solvers.chunk_by(|a, b| a.part == b.part) {
        let (first, others) = (solvers[0], &solvers[1..]);
        let answer = solve(first).inspect_err(|_| suggest_one_part(&answers))?.answer;
        for other in others {
            let second = solve(other)?.answer;
            if second != answer {
                let (one, two) = (answer.between_words(), second.after_word());
                let cause = format!("the solvers disagree: {first} gives{one}{other} gives{two}");
                return Err(Failure::at(input, cause));
            }
        }
        answers.insert(first.part, answer);
    }
    Ok(answers)
}

fn suggest_one_part(so_far: &Answers) {
    if !so_far.is_empty() {
        tell("note", "nothing is recorded: `-p 1` records part 1 alone");
    }
}
