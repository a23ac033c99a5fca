//! `aoc2019 shuffle diagnose`: what it reads, and what it prints.

use std::io::{self, Write};

use itertools::Itertools;
use runner::{Failure, Input, Year};
use shuffle::Part;

use crate::number::{self, NotWhole};
use crate::slips::{LONGEST, Verdict, investigate};

/// A plain number can have many explanations, and the first few are the likeliest.
const MOST_EXPLANATIONS: usize = 4;

/// The number to diagnose.
#[derive(Clone, Copy)]
pub struct Answer {
    pub value: i128,
    /// Whether it was typed as a floating-point number.
    has_point: bool,
}

pub fn answer(text: &str) -> Result<Answer, NotWhole> {
    Ok(Answer { value: number::whole(text)?, has_point: text.contains('.') })
}

/// Says whether `answer` is right for `input`, and fails if it is not.
pub fn run(
    answer: Answer,
    part: Part,
    input: &Input,
    year: &Year,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let verdict = investigate(input.text()?, part, answer.value);
    let verdict = verdict.map_err(|error| Failure::at(input, error))?;
    if verdict == Verdict::Right {
        return Ok(writeln!(out, "{} is right for {input}.", answer.value)?);
    }
    // The exit status is the same if nobody reads the reasons.
    let _ = writeln!(out, "{} is wrong for {input}.", answer.value)
        .and_then(|()| print_reasons(&verdict, answer, part, year, out));
    Err(Failure::Reported)
}

/// Prints what explains a wrong answer, and unless one slip does, where to look next.
fn print_reasons(
    verdict: &Verdict,
    Answer { value, has_point }: Answer,
    part: Part,
    year: &Year,
    out: &mut dyn Write,
) -> io::Result<()> {
    let last = i128::from(part.deck()) - 1;
    if !(0..=last).contains(&value) {
        writeln!(out, "It is outside the deck, whose cards and positions run from 0 to {last}.")?;
    }
    let Verdict::Wrong { explanations, may_be_chance } = verdict else {
        return writeln!(out, "No slips were tried, as the input has over {LONGEST} techniques.");
    };
    let slips = explanations.first().map_or(0, Vec::len);
    let shown = explanations.iter().take(MOST_EXPLANATIONS);
    let shown = shown.map(|slips| slips.iter().format("\n  and ")).join("\nor from\n  ");
    match slips {
        0 => writeln!(out, "No known mistake gives it.")?,
        1 => writeln!(out, "It is exactly what you get from\n  {shown}")?,
        _ => writeln!(out, "No one slip gives it. It may come from\n  {shown}")?,
    }
    if let more @ 1.. = explanations.len().saturating_sub(MOST_EXPLANATIONS) {
        writeln!(out, "or in {more} more {}.", if more == 1 { "way" } else { "ways" })?;
    }
    if *may_be_chance {
        writeln!(out, "With so few possible answers, a match can be chance.")?;
    }
    if slips == 1 {
        return Ok(());
    }

    let is_small = (0..Part::One.deck().into()).contains(&value);
    let clues = [
        (slips > 1, "A single slip that is not on our list may give the same number."),
        (has_point, "The decimal point means floating point, which loses digits: use integers."),
        (value == -1, "A search gives -1 for no such card: does a technique overwrite cards?"),
        (
            part == Part::Two && is_small && slips == 0,
            "A number this small suggests part 1's deck. Few mixes are tried on that, as they would \
             match by chance.",
        ),
    ];
    for (_, clue) in clues.iter().filter(|(applies, _)| *applies) {
        writeln!(out, "- {clue}")?;
    }
    let part = if part == Part::One { 1 } else { 2 };
    let command = format!("{} shuffle test --part {part} -- COMMAND", year.program());
    writeln!(out, "- Find the bug by running your program: `{command}`.")
}
