//! `aoc2019 shuffle test`: runs the exam on the user's program.

use std::io::Write;

use runner::{Failure, Input, Year};
use shuffle::{Part, Shuffle};

use super::program::Program;
use super::report::Report;
use crate::case::{Case, Setting};
use crate::exam::examine;

pub fn run(
    program: &Program,
    part: Part,
    own: Option<&Input>,
    year: &Year,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let own_case = own.map(|input| case_of(input, part)).transpose()?;
    let (varies, mut failure) = (program.varies(), None);
    // Once the program cannot be started, the exam hears nothing more, and its findings are void.
    let mut run = |case: &_| match failure {
        Some(_) => Default::default(),
        None => program.run(case).unwrap_or_else(|cause| {
            failure = Some(cause);
            Default::default()
        }),
    };
    let findings = examine(&mut run, part, varies, own_case);
    failure.map_or(Ok(()), Err)?;
    Report { findings: &findings, program, part, own, year }.print(out)
}

fn case_of(input: &Input, part: Part) -> Result<Case, Failure> {
    let text = input.text()?;
    Shuffle::parse(text, part.deck()).map_err(|error| Failure::at(input, error))?;
    Ok(Case { saved: Some(input.bytes().into()), ..Case::new(Setting::of(part), text) })
}
