//! `record`: makes an input's current answers known ones.

use std::io::Write;

use clap::{Args, value_parser};
use itertools::Itertools;

use super::Timeout;
use crate::answer::Answers;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::job::Job;
use crate::progress;
use crate::solution::Solution;
use crate::source::Source;
use crate::store::{Record, Shelf, is_guarded};
use crate::terminal::{escaped, tell};
use crate::year::{Solver, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to record
    #[arg(short, long)]
    day: Day,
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
    let &Arguments { day, part, ref source, share, force, timeout } = arguments;
    let day = year.day(Some(day), part)?;
    let store = source.store(year)?;
    let input = source.read_to_record(year, day)?;
    let answers = agreed_answers(&year.solvers_of(day, part), &input, timeout)?;

    let is_new = !store.folder.exists();
    let shelf = if share { Shelf::Shared } else { Shelf::Personal };
    let (entry, changed) =
        store.record(day, &Record { input: &input, answers: &answers, shelf, force })?;

    let verb = if changed { "Recorded" } else { "Already recorded" };
    writeln!(out, "{verb} as {}", escaped(entry.path().display()))?;
    for (part, answer) in &answers {
        writeln!(out, "part {part}:{}", answer.after_word())?;
    }
    out.flush()?;

    if is_new {
        tell("note", format!("made the folder {}", escaped(store.folder.display())));
    }
    let known = store.known(day)?;
    let unguarded = answers.keys().filter(|&&part| !is_guarded(&known, part)).join(" or ");
    let is_working = |working: Option<Input>| working.is_some_and(|w| w.is_same_text(&input));
    if share && source.working_input(year, day).is_ok_and(is_working) {
        let cure = format!("if it is personal, {}", entry.how_to_remove());
        tell("warning", format!("that is your working input, and git tracks that folder: {cure}"));
    } else if share {
        tell("note", "git tracks that folder, so share examples only, never a personal input");
    } else if !unguarded.is_empty() && source.is_in_checkout(year) {
        let cure = format!("share an example with `record --share -d {day} -i FILE`");
        tell("note", format!("CI cannot see an answer to day {day} part {unguarded}: {cure}"));
    }
    Ok(())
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
