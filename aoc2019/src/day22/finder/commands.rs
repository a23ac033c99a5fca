//! `diagnose`, `test` and `examples`: their arguments, and all that touches the outside.

mod diagnose;
mod edits;
mod examples;
mod program;
mod report;
mod shell;

use std::io::Write;
use std::time::Duration;

use aoc2019::day22::{Part, Shuffle, investigate};
use clap::Subcommand;
use runner::{Failure, Input, Source, Year};

use super::exam::examine;
use program::Program;
use report::Report;

const PLACEHOLDERS: &str = "These are filled in wherever COMMAND has them:
  {input}   A file that holds the case. Without it, the case comes on standard input
  {deck}    The number of cards
  {passes}  How many times to apply the input

The file that -i names is tried last. For example:
  aoc2019 shuffle test --part 2 -i my.txt -- python3 day22.py {input} {deck} {passes}";

/// The finder's share of `aoc2019 shuffle`.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum FinderQuery {
    /// Whether an answer to --part is right, or which slips give it
    Diagnose {
        /// What your program printed
        #[arg(value_parser = diagnose::answer, allow_hyphen_values = true)]
        answer: diagnose::Answer,
    },
    /// Run your own program for --part on tiny cases, and say where its bug is
    #[command(after_help = PLACEHOLDERS)]
    Test {
        /// The time for each case [default: 10, but 120 for the first if it may compile]
        #[arg(long, value_name = "SECONDS", value_parser = runner::seconds)]
        timeout: Option<Duration>,
        /// The program and its arguments. It prints its answer on standard output
        #[arg(last = true, required = true)]
        command: Vec<String>,
    },
    /// The cases of `test` for --part with their answers, to try by hand
    Examples,
}

impl FinderQuery {
    /// Answers the query for `part`, with the input of `source` if it needs one.
    pub fn run(
        self,
        part: Part,
        source: &Source,
        year: &Year,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        match self {
            Self::Diagnose { answer } => {
                let input = source.read(year, 22)?;
                let verdict = investigate(&input.text()?, part, answer.value);
                let verdict = verdict.map_err(|error| Failure::at(&input, error))?;
                let is_sample = source.is_shared_as(year, 22, &input, "sample.txt");
                let printed = diagnose::report(&verdict, answer, part, &input, is_sample, out);
                if verdict.right { Ok(printed?) } else { Err(Failure::Reported) }
            }
            Self::Test { timeout, command } => {
                let own =
                    (!source.is_working_input()).then(|| source.read(year, 22)).transpose()?;
                test(Program::new(command, timeout), part, own.as_ref(), out)
            }
            Self::Examples => Ok(examples::print(part, out)?),
        }
    }
}

fn test(
    mut program: Program,
    part: Part,
    own: Option<&Input>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let text = own.map(Input::text).transpose()?;
    if let (Some(input), Some(text)) = (own, &text) {
        Shuffle::parse(text, part.deck()).map_err(|error| Failure::at(input, error))?;
    }
    let (varies, mut failure) = (program.varies(), None);
    // Once the program cannot be started, the exam hears nothing more, and its findings are void.
    let mut run = |case: &_| match failure {
        Some(_) => Default::default(),
        None => program.run(case).unwrap_or_else(|cause| {
            failure = Some(cause);
            Default::default()
        }),
    };
    let findings = examine(&mut run, part, varies, text.as_deref());
    failure.map_or(Ok(()), Err)?;
    Report { findings: &findings, program: &program, part, own }.print(out)
}
