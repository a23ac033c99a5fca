//! `record`: makes an input's current answers known ones.

use std::env;
use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};
use itertools::Itertools;

use super::report::Report;
use super::{Set, Timeout};
use crate::answer::{Answer, Answers};
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::progress;
use crate::settings::Settings;
use crate::solution::{Solution, all_read};
use crate::source::Source;
use crate::store::{Known, Record, Shelf, Store, is_guarded};
use crate::terminal::{escaped, tell};
use crate::worker::Worker;
use crate::year::{Solver, Year};

/// Store an input's current answers as known ones
#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to record [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    /// Record every day that has a file in inputs/
    #[arg(long, conflicts_with_all = ["day", "input", "share", "expect"])]
    all: bool,
    /// The part to record [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    /// Store this answer to --part, which the puzzle gives, without running the solver
    #[arg(short = 'x', long, value_name = "ANSWER", requires = "part", allow_hyphen_values = true)]
    #[arg(value_parser = expected)]
    expect: Option<Answer>,
    #[command(flatten)]
    set: Set,
    /// Store it where git and CI see it. For examples: personal inputs stay out of git
    #[arg(long)]
    share: bool,
    /// Replace stored answers that differ
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    timeout: Timeout,
}

fn expected(text: &str) -> Result<Answer, &'static str> {
    // `--expect --share` has lost its answer, as `--expect $UNSET --share` does.
    let is_missing = text.trim().is_empty() || text.starts_with("--");
    if is_missing { Err("expected the puzzle's answer") } else { Ok(Answer(text.into())) }
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let day = (!arguments.all).then(|| year.day(arguments.day, arguments.part)).transpose()?;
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
    let is_own_answer = !arguments.share && arguments.expect.is_none();
    if !unseen.is_empty() && is_own_answer && arguments.source.is_in_checkout(year) {
        let unseen = match &unseen[..] {
            [day] => day.clone(),
            days => format!("{} of these days", days.len()),
        };
        let cure = "record into a private repository, or `--share` an example of your own";
        tell("note", format!("CI cannot see an answer to {unseen}: {cure}"));
    }
    report.finish()
}

struct Recorder<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    store: Store,
    report: Report<'a>,
    /// For each day, the parts that were recorded but have no answer that git tracks.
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
        let &Arguments { part, ref expect, ref set, share, force, timeout, .. } = self.arguments;
        let settings = &set.settings();
        input.text()?;
        if !share {
            self.store.keep_private(day, &workspaces(self.year))?;
        }
        let answers = &match part.zip(expect.clone()) {
            Some(expected) => Answers::from([expected]),
            None => agreed_answers(
                self.year,
                &self.year.solvers_of(day, part),
                input,
                settings,
                timeout,
            )?,
        };
        let shelf = if share { Shelf::Shared } else { Shelf::Personal };
        let record = Record { input, settings, answers, shelf, force };
        let (entry, changed) = self.store.record(day, &record)?;

        let verb = if changed { "Recorded" } else { "Already recorded" };
        self.report.line(format!("{verb} as {}", entry.place()));
        for (part, answer) in answers {
            self.report.line(format!("part {part}:{}", answer.after_word()));
        }
        if share {
            self.caution(day, input, &entry)?;
        }
        let known = self.store.known(day)?;
        if let Some(other) =
            known.iter().find(|k| k.path() == entry.path() && !k.settings.is_empty())
            && settings.is_empty()
        {
            tell("note", format!("no `--set` was given, though {} is known too", other.title()));
        }
        let parts = answers.keys().filter(|&&part| !is_guarded(&known, part)).join(" or ");
        self.unseen.extend((!parts.is_empty()).then(|| format!("day {day} part {parts}")));
        Ok(())
    }

    /// Says what it means that `input` is now shared as `entry`.
    fn caution(&self, day: Day, input: &Input, entry: &Known) -> Result<(), Failure> {
        let working = self.arguments.source.working_input(self.year, day).ok().flatten();
        let whose = if working.is_some_and(|working| working.is_same_text(input)) {
            "your working input"
        } else if self.store.recognise(day, input)?.iter().any(|k| k.shelf == Shelf::Personal) {
            "one of your personal inputs"
        } else {
            tell("note", "git tracks that folder: share examples only, never a personal input");
            return Ok(());
        };
        let cure = format!("unless it is an example, use `{}`", entry.forget_command());
        tell("warning", format!("that is {whose}, and git tracks that folder: {cure}"));
        Ok(())
    }
}

/// Folders of the workspace that this program is from, and of the one that it runs in.
fn workspaces(year: &Year) -> Vec<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let nearest = here.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    nearest.map(PathBuf::from).into_iter().chain([year.folder()]).dedup().collect()
}

/// Each part's answer, if all of its `solvers` give the same one.
fn agreed_answers(
    year: &Year,
    solvers: &[&Solver],
    input: &Input,
    settings: &Settings,
    timeout: Timeout,
) -> Result<Answers, Failure> {
    let mut solved: Vec<(&Solver, Solution)> = Vec::new();
    // The parts that have one name share a process, as they do in a run.
    for name in solvers.iter().map(|solver| solver.name).unique() {
        let mut worker = Worker::new(input, settings, Some(timeout.apart()));
        for &solver in solvers.iter().filter(|solver| solver.name == name) {
            let solution = progress::showing(solver.on(input), || {
                worker.solve(solver, year.needed_by(solver))
            });
            if solution.is_err() && solver.part > solvers[0].part {
                tell("note", format!("`-d {} -p 1` records part 1 alone", solver.day));
            }
            solved.push((solver, solution?));
        }
    }
    let mut answers = Answers::new();
    for (solver, Solution { answer, .. }) in &solved {
        let (first, agreed) =
            solved.iter().find(|(first, _)| first.part == solver.part).expect("it is among them");
        if agreed.answer != *answer {
            let (one, two) = (agreed.answer.between_words(), answer.after_word());
            let cause = format!("the solvers disagree: {first} gives{one}{solver} gives{two}");
            return Err(Failure::at(input, cause));
        }
        answers.insert(solver.part, agreed.answer.clone());
    }
    all_read(solved.iter().map(|(_, solution)| solution)).map_err(|e| Failure::at(input, e))?;
    Ok(answers)
}
