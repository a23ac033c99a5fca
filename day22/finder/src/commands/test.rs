//! `aoc2019 shuffle test`: runs the exam on the user's program.

use std::io::Write;

use runner::{Failure, Input, Year};
use shuffle::{Part, Shuffle};

use super::program::Program;
use super::report::Report;
use crate::exam::examine;

pub fn run(
    program: &Program,
    part: Part,
    own: Option<&Input>,
    year: &Year,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let text = own.map(Input::text).transpose()?;
    if let (Some(input), Some(text)) = (own, text) {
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
    let findings = examine(&mut run, part, varies, text);
    failure.map_or(Ok(()), Err)?;
    Report { findings: &findings, program, part, own, year }.print(out)
}
