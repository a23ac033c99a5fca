//! `start`: does whatever is still to do before a day can be played. It is always safe to run again.

mod stub;

use std::path::Path;

use clap::Args;
use inputs::layout::DAYS;
use inputs::own::Kind;
use inputs::store::{disk, git};

use super::example::EXAMPLE;
use super::report::Report;
use crate::aoc_cli::{AocCli, Page};
use crate::day::Day;
use crate::failure::Failure;
use crate::source::Folder;
use crate::store::{Store, with_answer};
use crate::terminal::tell;
use crate::year::Year;

/// Write a day's stub, and fetch its input and its puzzle through aoc-cli
#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to start
    day: Day,
    #[command(flatten)]
    folder: Folder,
}

pub(crate) fn run(&Arguments { day, ref folder }: &Arguments, year: &Year) -> Result<(), Failure> {
    let store = folder.store(year)?;
    let mut start = Start { year, day, store, report: Report::default() };
    start.report.line(format!("{} day {day}", year.number));
    stub::add(year, day, &mut start.report)?;
    match AocCli::find() {
        Ok(aoc) => {
            start.fetch_input(&aoc)?;
            start.fetch_puzzle(&aoc)?;
        }
        Err(lack) => {
            tell("note", format!("nothing is fetched: {lack}"));
            if start.lacks_input()? {
                let path = start.store.folder.working_input(day);
                start.report.line(format!("Save your input as {}", path.display()));
            }
        }
    }
    start.report.line(start.next_step()?);
    start.report.finish()
}

struct Start<'a> {
    year: &'a Year,
    day: Day,
    store: Store,
    report: Report,
}

impl Start<'_> {
    fn lacks_input(&self) -> Result<bool, Failure> {
        Ok(self.store.own_input(self.day, &self.store.folder.working_input(self.day))?.is_none())
    }

    fn fetch_input(&mut self, aoc: &AocCli) -> Result<(), Failure> {
        let path = self.store.folder.working_input(self.day);
        if self.lacks_input()? {
            refuse_if_git_sees(&path)?;
            let input = aoc.download(self.year.number, self.day, Page::Input)?;
            if self.store.kind(self.day, &input) != Kind::Own {
                let cause = format!(
                    "the site sent `{}`, which is no input",
                    puzzle::quote(input.lossy().trim())
                );
                return Err(Failure::at(path.display(), cause + ": run this again"));
            }
            // The user may have saved it meanwhile.
            if self.lacks_input()? {
                disk::write(&path, input.bytes())?;
                self.report.line(format!("Saved your input as {}", path.display()));
                return Ok(());
            }
        }
        self.report.line(format!("Your input is in {} already", path.display()));
        Ok(())
    }

    /// It is fetched each time, since it grows when part 1 is solved.
    fn fetch_puzzle(&mut self, aoc: &AocCli) -> Result<(), Failure> {
        let path = self.store.folder.puzzle(self.day);
        refuse_if_git_sees(&path)?;
        disk::write(&path, aoc.download(self.year.number, self.day, Page::Puzzle)?.bytes())?;
        self.report.line(format!("Saved the puzzle as {}", path.display()));
        Ok(())
    }

    fn next_step(&self) -> Result<String, Failure> {
        let &Self { year, day, ref store, .. } = self;
        let input = store.own_input(day, &store.folder.working_input(day))?;
        let entries = input.map_or(Ok(Vec::new()), |input| store.with_text(day, &input))?;
        // The last day's second star has no puzzle.
        let parts = if day.number() == *DAYS.end() { 1..=1 } else { 1..=2 };
        let Some(part) = parts.into_iter().find(|&part| with_answer(&entries, part).is_none())
        else {
            return Ok("The day has all its answers.".into());
        };
        let example = if part == 1 { "the puzzle's example" } else { "any new example" };
        let is_latest = year.solvers.iter().all(|solver| solver.day <= day);
        let option = if is_latest { String::new() } else { format!(" -d {day}") };
        Ok(format!(
            "Next: paste {example} into {EXAMPLE}, and run `cargo example ANSWER -p {part}{option}`.\n\
             Then write part {part}, and run `cargo submit{option}`."
        ))
    }
}

fn refuse_if_git_sees(file: &Path) -> Result<(), Failure> {
    match git::would_see(file, file)? {
        Some(true) => {
            Err(Failure::at(file.display(), "git would see this: have it ignore the file"))
        }
        _ => Ok(()),
    }
}
