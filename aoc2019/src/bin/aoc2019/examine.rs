//! `aoc2019 shuffle test`: takes a program up the ladder, and says how far it got.

use std::io::Write;

use aoc2019::day22::{Part, Shuffle};
use itertools::Itertools;
use runner::{Failure, Input};

use crate::blame::Exam;
use crate::ladder::{self, Case, MIXED};
use crate::program::{Program, Reply};

/// Tries every rung and then `file`, and stops at the first that `program` gets wrong.
pub fn examine(
    program: Program,
    part: Part,
    file: Option<&Input>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let own = file.map(|input| -> Result<(Case, String), Failure> {
        let text = input.text()?;
        Shuffle::parse(&text, part.deck()).map_err(|error| Failure::at(input, error))?;
        Ok((Case::of(part, &text), input.to_string()))
    });
    let own = own.transpose()?;
    let rungs = ladder::rungs(part, program.takes("{deck}"), program.takes("{passes}"));
    let note = lacking(&program, part);
    let mut exam = Exam::new(program);

    for (number, (case, rung)) in (1..).zip(&rungs) {
        if exam.is_right(case)? {
            continue;
        }
        let lines = case.text.lines().map(|line| format!("\n  {line}")).join("");
        let (reply, expected) = (exam.reply(case)?, case.answer());
        let facts = format!(
            "Case {number} of {}, with {}:{lines}\nExpected {expected}, {}",
            rungs.len(),
            case.setting(),
            told(&reply, expected)
        );
        let again = format!("Run it again: {}\n{note}", exam.program.shell_line(case, None));
        // Until a command is seen to answer, a failure says nothing about its shuffle.
        let gives_no_answer = number == 1
            && match &reply {
                Reply::Answer(_, earlier) => earlier.contains(&expected),
                Reply::NotWhole(..) => false,
                Reply::Failed(_) => exam.reply(&case.with(MIXED[0]))?.answer().is_none(),
                Reply::TimedOut(_) => true,
            };
        if gives_no_answer {
            return Err(Failure::Wrong(format!(
                "the command did not end with an answer.\n{facts}\n{again}"
            )));
        }
        let (area, hint) = exam.blame(case, Some(rung))?;
        write!(out, "Look at: {area}\n{facts}\nHint: {hint}\n{again}")?;
        return Err(Failure::Reported);
    }

    let Some((case, name)) = own else {
        writeln!(
            out,
            "All {} cases are right. To try your own input too, add `-i FILE`.",
            rungs.len()
        )?;
        return Ok(write!(out, "{note}")?);
    };
    if exam.is_right(&case)? {
        return Ok(write!(out, "All {} cases are right, and so is {name}.\n{note}", rungs.len())?);
    }
    let facts = told(&exam.reply(&case)?, case.answer());
    let (area, hint) = exam.blame(&case, None)?;
    writeln!(out, "Look at: {area}\nAll {} cases are right, but not {name}.", rungs.len())?;
    writeln!(out, "Expected another answer, {facts}\nHint: {hint}")?;
    write!(out, "Run it again: {}\n{note}", exam.program.shell_line(&case, Some(&name)))?;
    Err(Failure::Reported)
}

/// The end of a sentence that begins with what was expected.
fn told(reply: &Reply, expected: i128) -> String {
    match reply {
        Reply::Answer(answer, earlier) if earlier.contains(&expected) => {
            format!(
                "got {answer}. It printed the right number earlier, but only the last one counts."
            )
        }
        Reply::Answer(answer, _) => format!("got {answer}."),
        Reply::NotWhole(number, _) => format!("got {number:.60}."),
        Reply::Failed(what) | Reply::TimedOut(what) => format!("but it {what}"),
    }
}

/// A line on what each placeholder that the command lacks would add.
fn lacking(program: &Program, part: Part) -> String {
    let notes: &[(&str, &str)] = match part {
        Part::One => &[("{deck}", "one more case would try a deck of another size")],
        Part::Two => &[
            ("{deck}", "small decks would tell `large numbers` from the other stages"),
            ("{passes}", "single passes would tell `repeating` from the other stages"),
        ],
    };
    let lacking = notes.iter().filter(|(placeholder, _)| !program.takes(placeholder));
    lacking
        .map(|(placeholder, gain)| format!("With {placeholder} in the command, {gain}.\n"))
        .collect()
}
