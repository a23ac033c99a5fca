//! `check`: every solver on every known input.

use std::io::Write;
use std::path::PathBuf;

use aoc_runner::ArcStr;
use clap::{Args, value_parser};
use itertools::{Itertools, chain};

use crate::answers::{FILE_NAME, Known};
use crate::failure::tell;
use crate::folders::{Day, year_folder};
use crate::year::micros;
use crate::{Failure, Input, Solver, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to check [default: all]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    problems: Vec<Failure>,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let folder = year_folder(arguments.inputs.as_deref(), year, "name one with `--inputs DIR`")?;
    let (mut tally, mut report) = (Tally::default(), String::new());
    for number in arguments.day.map_or(1..=25, |day| day..=day) {
        let (day, solvers) = (Day::new(&folder, number), year.solvers_of(number));
        let title = format!("{} day {number}", year.number);
        match day.known() {
            Err(problem) => tally.problems.push(problem),
            Ok(known) if known.is_empty() && solvers.is_empty() => {}
            Ok(known) if known.is_empty() => report += &format!("{title}: nothing recorded\n"),
            Ok(known) => {
                let mut rows =
                    vec![chain([title], solvers.iter().map(|s| s.to_string())).collect()];
                for known in &known {
                    let name = if known.folder == day.personal { "personal/" } else { "" };
                    let cells = tally.check_input(known, &solvers);
                    rows.push(chain([format!("{name}{}", known.name)], cells).collect());
                }
                report += &table(&rows);
            }
        }
    }

    let Tally { passed, problems } = tally;
    if passed == 0 && problems.is_empty() {
        let cause = if folder.is_dir() {
            "checked nothing, as there are no known answers: `record` stores some"
        } else {
            "checked nothing, as there is no such folder"
        };
        return Err(Failure::at(folder.display(), cause));
    }
    let printed = writeln!(out, "{report}{passed} passed, {} failed", problems.len());
    let printed = printed.and_then(|()| out.flush());
    problems.iter().for_each(|problem| tell("error", problem));
    if problems.is_empty() { Ok(printed?) } else { Err(Failure::Reported) }
}

impl Tally {
    /// Checks one input, and returns a cell of the table for each solver.
    fn check_input(&mut self, known: &Known, solvers: &[&Solver]) -> Vec<String> {
        let path = known.path();
        for part in known.answers.keys() {
            if solvers.iter().all(|solver| solver.part != *part) {
                let cause = format!("part {part} has a known answer but no solver");
                self.problems.push(Failure::at(path.display(), cause));
            }
        }
        let text = match read(known) {
            Ok(text) => text,
            Err(problem) => {
                self.problems.push(problem);
                return vec!["ERROR".into(); solvers.len()];
            }
        };
        let check = |solver: &&Solver| -> String {
            let Some(expected) = known.answers.get(&solver.part) else { return "-".into() };
            let (cell, cause) = match solver.solve(&text) {
                Ok(solution) if solution.answer == *expected => {
                    self.passed += 1;
                    return micros(solution.parse_time + solution.solve_time);
                }
                Ok(wrong) => ("WRONG", format!("expected {expected}, got {}", wrong.answer)),
                Err(error) => ("ERROR", error.to_string()),
            };
            self.problems.push(Failure::at(path.display(), format!("{solver}: {cause}")));
            cell.into()
        };
        solvers.iter().map(check).collect()
    }
}

fn read(known: &Known) -> Result<ArcStr, Failure> {
    let path = known.path();
    if !path.exists() {
        let cause = format!("no such file: restore it, or remove its table from {FILE_NAME}");
        return Err(Failure::at(path.display(), cause));
    }
    Ok(ArcStr::from(&Input::read(&path)?.text()?))
}

/// Rows of equal length, with the first column aligned left and the others right.
fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| -> usize {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(80)
    };
    let widths = (0..rows[0].len()).map(width).collect_vec();
    let line = |row: &Vec<String>| -> String {
        let cells =
            row.iter().zip(&widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}"));
        format!("{:1$}{2}\n", row[0], widths[0], cells.format(""))
    };
    rows.iter().map(line).collect()
}
