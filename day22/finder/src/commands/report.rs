//! What `aoc2019 shuffle test` prints.

use std::io::Write;

use itertools::Itertools;
use runner::{Failure, Input, process};
use shuffle::Part;

use super::program::Program;
use super::{edits, shell};
use crate::exam::{Blame, Ending, Findings, LIKE_THE_PUZZLES, Miss, Origin, Output};

/// How many lines about an error are quoted. Later ones mostly follow from the first.
const MOST_ERRORS: usize = 4;

pub struct Report<'a> {
    pub findings: &'a Findings,
    pub program: &'a Program,
    pub part: Part,
    pub own: Option<&'a Input>,
}

impl Report<'_> {
    /// Prints the findings, and fails unless the program is sound.
    pub fn print(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let Some((miss, blame)) = &self.findings.bug else {
            return Ok(writeln!(out, "{}", self.with_notes(self.sound()))?);
        };
        let (heading, hint) = match blame {
            Blame::On(stage, hint) => (format!("Look at: {stage}"), hint),
            Blame::Unsure(hint) => {
                ("There is a bug, but these cases cannot tell where.".into(), hint)
            }
            Blame::NoAnswer => return Err(Failure::Wrong(self.no_answer(miss))),
            Blame::IgnoresInput(answer) => return Err(Failure::Wrong(self.ignores_input(*answer))),
        };
        let mut lines = vec![heading, self.facts(miss), format!("Hint: {hint}")];
        lines.extend(self.again(miss));
        let varies = self.program.varies();
        let is_rung = matches!(miss.origin, Origin::Rung(_));
        if self.part == Part::Two && is_rung && !(varies.deck && varies.passes) {
            lines.push("Small decks and single passes would test each stage by itself.".into());
            lines.push(edits::to_take_all(&self.program.words));
        }
        writeln!(out, "{}", self.with_notes(lines))?;
        Err(Failure::Reported)
    }

    fn sound(&self) -> Vec<String> {
        let own = match self.own {
            Some(input) => format!(", and so is {input}."),
            None => ". To try your own input too, add `-i FILE`.".into(),
        };
        let mut lines = vec![format!("{}{own}", self.all_right())];
        if let Some(oddity) = &self.findings.oddity {
            lines.push(
                "It fails a case that is unlike any real input, which you need not mend.".into(),
            );
            lines.push(self.facts(oddity));
            lines.extend(self.again(oddity));
        }
        lines
    }

    /// What the program got right before the user's own input.
    fn all_right(&self) -> String {
        let generated = format!("{LIKE_THE_PUZZLES} inputs like the puzzle's are right");
        match self.findings.oddity {
            Some(_) => format!("All {generated}"),
            None => format!("All {} cases and {generated}", self.findings.rungs),
        }
    }

    fn no_answer(&self, miss: &Miss) -> String {
        let mut lines = vec!["the command gave no answer.".into(), self.facts(miss)];
        lines.extend(self.again(miss));
        if miss.reply.output.missed_a_file() || !self.program.takes_file() {
            lines.push(edits::to_take_file(&self.program.words));
        }
        lines.join("\n")
    }

    fn ignores_input(&self, answer: i128) -> String {
        let cause = match answer {
            0 => {
                "Ordinary division gives that, in place of a modular inverse. Or does it read a file of its own?"
            }
            _ if answer == self.part.number().into() => {
                "That is what an unshuffled deck gives, so see that it reads the case, and keeps the result."
            }
            _ => "Does it read a file of its own?",
        };
        let edit = edits::to_take_file(&self.program.words);
        format!(
            "the command seems to ignore its input: it printed {answer} whatever the case was.\n{cause}\n{edit}"
        )
    }

    /// The case, and what the program made of it.
    fn facts(&self, Miss { origin, case, reply }: &Miss) -> String {
        let rungs = self.findings.rungs;
        let asked = match (origin, self.own) {
            (Origin::Rung(rung), _) => {
                let lines: String = case.text.lines().map(|line| format!("\n  {line}")).collect();
                format!("Case {} of {rungs}, with {}:{lines}", rung.number, case.setting)
            }
            (Origin::Own, Some(input)) => {
                // Even a wrong number may be one step from the answer.
                let got = match reply.printed {
                    Some(_) => "gave a wrong answer.".into(),
                    None => without_answer(&without_digits(&reply.output)),
                };
                return format!(
                    "{}, but not {input}.\nOn that, your program {got}",
                    self.all_right()
                );
            }
            _ => format!("An input like the puzzle's, with {}.", case.setting),
        };
        let got = match &reply.printed {
            Some(number) => format!("got {:.60}.", number.text),
            None => format!("but it {}", without_answer(&reply.output)),
        };
        format!("{asked}\nExpected {}, {got}", case.answer())
    }

    fn again(&self, miss: &Miss) -> Option<String> {
        shell::again(self.program, miss, self.own).map(|line| format!("Run it again: {line}"))
    }

    fn with_notes(&self, mut lines: Vec<String>) -> String {
        if self.findings.needs_no_newline {
            lines.push("Your program cannot take a final newline, so the cases had none. A downloaded input has one.".into());
        }
        lines.join("\n")
    }
}

/// What a program did in place of answering, to follow "it".
fn without_answer(output: &Output) -> String {
    let what = match &output.ending {
        Ending::Finished => "printed no answer to this part on standard output".into(),
        Ending::Crashed(status) => format!("crashed ({status})"),
        Ending::TimedOut(timeout) => format!("ran past the --timeout of {timeout:?}"),
    };
    let errors = output.errors();
    if errors.is_empty() {
        let printed = [&output.stdout, &output.stderr].map(|text| text.trim_end()).join("\n");
        return format!("{what}.{}", process::excerpt(&printed));
    }
    let quoted = errors.iter().take(MOST_ERRORS).map(|line| format!("\n  | {line:.200}"));
    format!("{what}.{}", quoted.format(""))
}

/// For a run on the user's own input, in which any number may be the answer.
fn without_digits(output: &Output) -> Output {
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|text| {
        text.chars()
            .map(|c| if c.is_numeric() { '#' } else { c })
            .dedup_by(|&a, &b| a == '#' && b == '#')
            .collect()
    });
    Output { ending: output.ending.clone(), stdout, stderr }
}
