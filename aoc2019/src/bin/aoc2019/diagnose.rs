//! The verdict that `aoc2019 shuffle diagnose` prints.

use std::io::Write;

use aoc2019::day22::{Diagnosis, Part, generate};
use itertools::Itertools;
use runner::{Failure, Input};

use crate::shuffle::{SAMPLE_LINES, SAMPLE_SEED};

/// Prints the `diagnosis` of `answer`, and fails if that is wrong.
pub fn report(
    diagnosis: &Diagnosis,
    answer: i128,
    part: Part,
    input: &Input,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Diagnosis::Wrong(mistakes) = diagnosis else {
        return Ok(writeln!(out, "{answer} is right for {input}.")?);
    };
    writeln!(out, "{answer} is wrong for {input}.")?;
    if !mistakes.is_empty() {
        let mistakes = mistakes.iter().format("\nor from\n  ");
        writeln!(out, "It is exactly what you get from\n  {mistakes}")?;
        return Err(Failure::Reported);
    }

    writeln!(out, "No known mistake gives it.")?;
    if is_sample(&input.text()?) {
        writeln!(out, "- That input is the shipped sample. Name your own with `-i FILE`.")?;
    }
    let residue = answer.rem_euclid(part.deck().into());
    if residue != answer {
        writeln!(out, "- It is outside the deck. Ask again with its remainder, {residue}.")?;
    }
    writeln!(out, "- Put `explain` in place of `diagnose {answer}`, and compare the maps.")?;
    if part == Part::Two {
        writeln!(out, "- If only large numbers differ, yours overflow: products need 94 bits.")?;
    }
    Err(Failure::Reported)
}

fn is_sample(text: &str) -> bool {
    generate(SAMPLE_SEED, Part::One.deck()).is_ok_and(|sample| {
        text.lines().eq(sample.take(SAMPLE_LINES as usize).map(|line| line.to_string()))
    })
}
