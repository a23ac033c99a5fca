//! The program without a subcommand: the answers to one day's input, or to every day's.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use clap::{Args, value_parser};
use itertools::Itertools;

use super::report::Report;
use super::{Set, Timeout};
use crate::answer::Answer;
use crate::check::Check;
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::job::Job;
use crate::outcome::{Outcome, Verdict};
use crate::progress;
use crate::settings::Settings;
use crate::solution::{Solution, all_read};
use crate::source::Source;
use crate::store::{Known, Shelf, expected};
use crate::terminal::{escaped, tell, time};
use crate::year::{Solver, UNNAMED, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to solve [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    /// Solve every day, each on its file in inputs/
    #[arg(long, conflicts_with_all = ["day", "input", "solver"])]
    all: bool,
    /// The part to solve [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    set: Set,
    /// Run the day's shared inputs first, and go on only if they all match
    #[arg(long, conflicts_with = "all")]
    examples: bool,
    /// Run the solver of this name in place of the default ones
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// Print bare answers, one a line, or none if a solver fails
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let mut run = Run { arguments, year, report: Report::new(out), solved: vec![], failed: false };
    if arguments.all { run.all_days() } else { run.one_day() }?;
    if arguments.quiet && !run.failed {
        run.solved.iter().for_each(|solution| run.report.line(solution.answer.bare()));
    }
    run.report.finish()
}

struct Run<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    report: Report<'a>,
    solved: Vec<Solution>,
    /// Whether an answer is missing. A wrong one is not.
    failed: bool,
}

impl Run<'_> {
    fn one_day(&mut self) -> Result<(), Failure> {
        let Arguments { day, part, source, set, examples, solver, .. } = self.arguments;
        let day = self.year.day(*day, *part)?;
        let solvers = choose(solver.as_deref(), &self.year.solvers_of(day, *part))?;
        if *examples {
            self.examples(day, &solvers)?;
        }
        let (input, settings) = (&source.read(self.year, day.0)?, &set.settings());
        let twins = source.twins(self.year, day, input, settings);

        // The title waits for an answer, so that a refused input leaves stdout empty.
        let known = twins.first().map(|known| format!(" (known as {})", known.label()));
        let place = format!("{input}{}{}", settings.after(" with "), known.unwrap_or_default());
        let mut title = Some(self.title(day, &place));
        for solver in solvers {
            if let Some((solution, verdict)) = self.solve(Job { solver, input, settings }, &twins) {
                title.take().into_iter().for_each(|title| self.show(title));
                self.show(line(solver, &solution, verdict));
                self.solved.push(solution);
            }
        }
        all_read(&self.solved).map_err(|cause| Failure::at(input, cause))
    }

    /// Checks the `chosen` solvers on the day's shared inputs, and fails unless all match.
    fn examples(&mut self, day: Day, chosen: &[&Solver]) -> Result<(), Failure> {
        let store = self.arguments.source.store(self.year)?;
        let (solvers, mut count) = (self.year.solvers_of(day, None), 0);
        for known in store.known(day)?.iter().filter(|known| known.shelf == Shelf::Shared) {
            let mut title = Some(self.title(day, &known.place()));
            for check in Check::all(known, &solvers).iter().filter(|c| chosen.contains(&c.solver)) {
                title.take().into_iter().for_each(|title| self.show(title));
                let outcome =
                    progress::showing(check, || check.run(self.arguments.timeout.timeout));
                if let Some(solution) = &outcome.solution {
                    self.show(line(check.solver, solution, outcome.verdict));
                }
                outcome.problem.iter().for_each(|problem| self.report.problem(problem));
                count += 1;
            }
        }
        if count == 0 {
            let record = format!("record -d {day} -p PART --share -i FILE --expect ANSWER");
            let cause = format!("there is no example to run: store one with `{record}`");
            return Err(Failure::at(store.shelf(day, Shelf::Shared).display(), cause));
        }
        if self.report.problems() == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn title(&self, day: Day, place: &str) -> String {
        format!("{} day {day}: {place}", self.year.number)
    }

    fn all_days(&mut self) -> Result<(), Failure> {
        let (days, store) = (self.year.days()?, self.arguments.source.store(self.year)?);
        self.show(row("day", "part", "time", "verdict", "answer"));
        for day in days {
            let path = store.working_input(day);
            let solved = Input::stored(&path).and_then(|input| match input {
                Some(input) => self.rows(day, &input),
                None => {
                    let (day, path) = (day.to_string(), escaped(path.display()));
                    if self.arguments.quiet {
                        tell("note", format!("day {day} has no input: save it as {path}"));
                    }
                    self.show(row(&day, "-", "-", "no input", &format!("(save it as {path})")));
                    Ok(())
                }
            });
            if let Err(failure) = solved {
                self.fail(&failure);
                self.show(row(&day.to_string(), "-", "-", Verdict::Failed, ""));
            }
        }
        let total: Duration = self.solved.iter().map(|solution| solution.time).sum();
        self.show(format!("total      {:>8}", time(total)));
        Ok(())
    }

    /// One day's part of the table of all days.
    fn rows(&mut self, day: Day, input: &Input) -> Result<(), Failure> {
        let settings = &Settings::default();
        let twins = self.arguments.source.twins(self.year, day, input, settings);
        input.text()?;
        for solver in choose(None, &self.year.solvers_of(day, self.arguments.part))? {
            let (day, part) = (day.to_string(), solver.part.to_string());
            let Some((solution, verdict)) = self.solve(Job { solver, input, settings }, &twins)
            else {
                self.show(row(&day, &part, "-", Verdict::Failed, ""));
                continue;
            };
            let (beside, below) = split(&solution.answer, ANSWER_COLUMN);
            self.show(row(&day, &part, &time(solution.time), verdict, &beside) + &below);
            self.solved.push(solution);
        }
        Ok(())
    }

    /// The solution and what the known answers say of it. Any trouble goes in the report.
    fn solve(&mut self, job: Job<'_>, twins: &[Known]) -> Option<(Solution, Verdict)> {
        let &Arguments { all, quiet, timeout: Timeout { timeout }, .. } = self.arguments;
        let is_plain = !all && !quiet && timeout.is_none();
        let solved =
            progress::showing(
                job,
                || if is_plain { job.run_here() } else { job.run_apart(timeout) },
            );
        let outcome = Outcome::of(job.solver, solved, &expected(twins, job.input, job.solver.part));
        outcome.problem.iter().for_each(|problem| self.report.problem(problem));
        self.failed |= outcome.verdict == Verdict::Failed;
        Some((outcome.solution?, outcome.verdict))
    }

    fn fail(&mut self, failure: &Failure) {
        self.report.problem(failure);
        self.failed = true;
    }

    fn show(&mut self, line: String) {
        if !self.arguments.quiet {
            self.report.line(line);
        }
    }
}

/// For each part, the solver of that `name`, or without one the first.
fn choose<'a>(name: Option<&str>, all: &[&'a Solver]) -> Result<Vec<&'a Solver>, Failure> {
    let of_part = |solvers: &[&'a Solver]| -> Option<&'a Solver> {
        let Some(name) = name else { return Some(solvers[0]) };
        // From the end, so that a solver named `default` wins over the unnamed one.
        solvers.iter().rfind(|s| name.eq_ignore_ascii_case(s.name.unwrap_or(UNNAMED))).copied()
    };
    let chosen = all.chunk_by(|a, b| a.part == b.part).filter_map(of_part).collect_vec();
    if name.is_some() && chosen.is_empty() {
        let choices = all.iter().map(|s| format!("{} (part {})", s.label(), s.part)).join(", ");
        return Err(Failure::Usage(format!("no such solver: try {choices}")));
    }
    Ok(chosen)
}

/// One answer of one day. The width is fixed, because the next answer is not known yet.
fn line(solver: &Solver, solution: &Solution, verdict: Verdict) -> String {
    let (beside, below) = split(&solution.answer, 2);
    let (parse, solve) = (time(solution.parse_time), time(solution.solve_time));
    format!("{solver}: {beside:15}  {verdict}  (parse {parse}, solve {solve}){below}")
}

/// Where [`row`] puts the answer. That comes last, so that no column depends on its width.
const ANSWER_COLUMN: usize = 33;

fn row(day: &str, part: &str, time: &str, verdict: impl Display, answer: &str) -> String {
    format!("{day:>3}  {part:>4}  {time:>8}  {verdict:10}  {answer}").trim_end().to_owned()
}

/// What to put beside an answer's label, and what below it: a picture has lines of its own.
fn split(answer: &Answer, indent: usize) -> (String, String) {
    if answer.is_picture() {
        (String::new(), format!("\n{answer:indent$}"))
    } else {
        (answer.to_string(), String::new())
    }
}
