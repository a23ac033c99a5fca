//! The program without a subcommand: one day's answers for one input.

use std::io::{self, Write};

use aoc_runner::ArcStr;
use clap::{Args, value_parser};
use itertools::Itertools;

use crate::answers::Known;
use crate::failure::tell;
use crate::folders::{Day, recognise, year_folder};
use crate::year::{Solution, micros};
use crate::{Failure, Solver, Source, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to solve [default: the latest]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
    /// The part to solve [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    /// Run the solver of this name in place of the default ones
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// Print bare answers, one a line
    #[arg(short, long)]
    quiet: bool,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let day = year.day(arguments.day)?;
    let solvers = choose(arguments.solver.as_deref(), &year.solvers_for(day, arguments.part)?)?;
    let input = arguments.source.read(year, day)?;

    // Neither a missing `inputs/` nor a damaged answers file is a reason to withhold an answer.
    let stored = year_folder(arguments.source.inputs.as_deref(), year, "")
        .ok()
        .and_then(|folder| Day::new(&folder, day).known().inspect_err(|e| tell("warning", e)).ok())
        .unwrap_or_default();
    let known = recognise(&stored, &input);

    // Solve every part before printing any, so that a refused input leaves stdout empty.
    let text = ArcStr::from(&input.text()?);
    let solutions = solvers.iter().map(|solver| solver.solve(&text));
    let solutions: Vec<Solution> = solutions.try_collect().map_err(|e| Failure::at(&input, e))?;
    let rows = solvers.into_iter().zip(solutions).collect_vec();

    let printed = if arguments.quiet {
        rows.iter().try_for_each(|(_, solution)| writeln!(out, "{}", solution.answer))
    } else {
        let title = format!("{} day {day}: {input}", year.number);
        print(&title, &rows, known, out)
    };
    if let Some(known) = known {
        for (solver, Solution { answer, .. }) in &rows {
            if let Some(expected) = known.answers.get(&solver.part).filter(|&e| e != answer) {
                let cause = format!("{solver}: expected {expected}, got {answer}");
                return Err(Failure::at(known.path().display(), cause));
            }
        }
    }
    Ok(printed?)
}

/// For each part, the solver of that `name`, or without one the first.
fn choose<'a>(name: Option<&str>, all: &[&'a Solver]) -> Result<Vec<&'a Solver>, Failure> {
    let chosen = all
        .iter()
        .filter(|solver| name.is_none_or(|name| name.eq_ignore_ascii_case(solver.name)))
        .dedup_by(|first, other| first.part == other.part)
        .copied()
        .collect_vec();
    if chosen.is_empty() {
        let choices = all.iter().map(|s| format!("{} (part {})", s.name, s.part)).join(", ");
        return Err(Failure::Usage(format!("no such solver: try {choices}")));
    }
    Ok(chosen)
}

fn print(
    title: &str,
    rows: &[(&Solver, Solution)],
    known: Option<&Known>,
    out: &mut dyn Write,
) -> io::Result<()> {
    match known {
        Some(known) => writeln!(out, "{title} (known as {})", known.name)?,
        None => writeln!(out, "{title}")?,
    }
    let width = rows.iter().map(|(_, solution)| solution.answer.len()).max().unwrap_or(0).min(20);
    for (solver, Solution { answer, parse_time, solve_time }) in rows {
        let verdict = match known.and_then(|known| known.answers.get(&solver.part)) {
            Some(expected) if expected == answer => "matches",
            Some(_) => "WRONG",
            None => "unrecorded",
        };
        let (parse, solve) = (micros(*parse_time), micros(*solve_time));
        writeln!(out, "{solver}: {answer:width$}  {verdict}  (parse {parse}, solve {solve})")?;
    }
    Ok(())
}
