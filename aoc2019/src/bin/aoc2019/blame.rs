//! Questions a program that has got a case wrong, to find the stage that is at fault.

use aoc2019::day22::{self, Part, Stage};
use itertools::{Itertools, iproduct};
use runner::Failure;

use crate::ladder::{Advice, Area, Case, MIXED, Rung};
use crate::program::{Program, Reply};
use advice::*;

/// The most lines of a user's input that are compared with the known slips.
const LONGEST: usize = 1000;

#[rustfmt::skip]
mod advice {
    use crate::ladder::{Advice, Area::*};

    pub const NO_REMAINDER: Advice = (Deck, "That is right but for a last remainder, which must be from 0 to N - 1. `%` may keep the sign.");
    pub const SIGN_DROPPED: Advice = (Deck, "That is the negative of the answer. Add the deck to a remainder below 0, in place of `abs`.");
    pub const OUTSIDE_DECK: Advice = (Deck, "That is outside the deck. See that every remainder is by the number of cards.");
    pub const SMALL_DECK_KEPT: Advice = (Deck, "It is right with 10007 cards, so look for a 10007, 10006 or 10005 left in the code.");
    pub const DECK_KEPT: Advice = (Deck, "It is right with the puzzle's own numbers, so see that it uses {deck} everywhere.");
    pub const PASSES_KEPT: Advice = (Repeating, "It is right with the puzzle's own count, so see that it uses {passes} everywhere.");
    pub const COUNTS_LINES: Advice = (Repeating, "One pass is the whole input. The number of its lines plays no part in the count.");
    pub const TOO_SLOW: Advice = (Repeating, "No loop or cycle gets through so many passes. Take them by squaring.");
    pub const LIKELY_OVERFLOW: Advice = (LargeNumbers, "The likeliest cause is a product that needs 94 bits, in the inverse or the power.");
    pub const LONG_INPUT: Advice = (LargeNumbers, "Only a long input fails. Take the remainder after every line, and check any limit on lines.");
    pub const UNTIDY: Advice = (Reading, "It is right once the file is tidied. Look at blank lines, spaces and the last newline.");
}

/// A program, and all that it has replied.
pub struct Exam {
    pub program: Program,
    replies: Vec<(Case, Reply)>,
}

impl Exam {
    pub fn new(program: Program) -> Self {
        Self { program, replies: Vec::new() }
    }

    /// The program's reply, for which it runs only once.
    pub fn reply(&mut self, case: &Case) -> Result<Reply, Failure> {
        if let Some((_, reply)) = self.replies.iter().find(|(asked, _)| asked == case) {
            return Ok(reply.clone());
        }
        let reply = self.program.ask(case)?;
        self.replies.push((case.clone(), reply.clone()));
        Ok(reply)
    }

    pub fn is_right(&mut self, case: &Case) -> Result<bool, Failure> {
        Ok(self.reply(case)?.answer() == Some(case.answer()))
    }

    /// Where the fault is, if `case` is the first that the program gets wrong. With no `rung`, it is
    /// the user's own input. The surest evidence goes first.
    pub fn blame(&mut self, case: &Case, rung: Option<&Rung>) -> Result<(Area, String), Failure> {
        let (expected, deck) = (case.answer(), i128::from(case.deck));
        let has_all_passes = case.passes == Part::Two.passes();
        let (area, hint) = match (self.reply(case)?, rung) {
            (Reply::NotWhole(_, cause), Some(rung)) if case.deck < Part::Two.deck() => {
                return Ok((rung.advice.0, sentence(cause)));
            }
            (Reply::NotWhole(_, cause), _) => return Ok((Area::LargeNumbers, sentence(cause))),
            (Reply::TimedOut(_), _) if has_all_passes => TOO_SLOW,
            (Reply::Answer(answer, _), _) if answer.rem_euclid(deck) == expected => NO_REMAINDER,
            (Reply::Answer(..), _)
                if self.is_right_with(case, Part::One.deck(), case.passes)? =>
            {
                SMALL_DECK_KEPT
            }
            (Reply::TimedOut(_), Some(rung)) => rung.advice,
            (reply, _) => match (self.known_slip(case, rung)?, rung, reply.answer()) {
                (Some((area, slip)), ..) => return Ok((area, sentence(&slip))),
                (None, Some(rung), Some(answer)) => self.blame_rung(case, rung, answer)?,
                (None, Some(rung), None) => rung.advice,
                (None, None, _) => self.blame_file(case)?,
            },
        };
        Ok((area, hint.into()))
    }

    /// The rung's own advice, unless the `answer` or some more cases show a fault elsewhere.
    fn blame_rung(&mut self, case: &Case, rung: &Rung, answer: i128) -> Result<Advice, Failure> {
        let (own_deck, own_passes, deck) =
            (case.part.deck(), case.part.passes(), i128::from(case.deck));
        if self.is_right_with(case, case.deck, own_passes)? {
            return Ok(PASSES_KEPT);
        } else if self.is_right_with(case, own_deck, case.passes)?
            || self.is_right_with(case, own_deck, own_passes)?
        {
            return Ok(DECK_KEPT);
        } else if answer >= deck && rung.advice.0 != Area::LargeNumbers {
            return Ok(OUTSIDE_DECK);
        } else if answer == deck - case.answer() {
            return Ok(SIGN_DROPPED);
        } else if self.counts_lines(case, answer)? {
            return Ok(COUNTS_LINES);
        }
        let advice = match rung.control {
            Some((text, shared)) if !self.is_right(&case.with(text))? => {
                shared[usize::from(case.part == Part::Two)]
            }
            _ => rung.advice,
        };
        // Without {deck}, an increment is the first thing to make large products.
        let may_overflow = case.deck == Part::Two.deck() && rung.advice.0 == Area::Increment;
        Ok(if may_overflow && advice.0 != Area::Reading { LIKELY_OVERFLOW } else { advice })
    }

    /// Whether the program is right with other numbers, and so has them somewhere in its code. A
    /// smaller deck is not tried, because that would mend an overflow too.
    fn is_right_with(&mut self, case: &Case, deck: u64, passes: i128) -> Result<bool, Failure> {
        let other = Case { deck, passes, ..case.clone() };
        Ok(deck >= case.deck && self.is_right(&other)? && self.is_right(&other.with(MIXED[0]))?)
    }

    /// A slip that `diagnose` knows, if it gives every answer so far and those to a few more cases. It
    /// fails if the answers show that the program does not read its cases.
    fn known_slip(
        &mut self,
        case: &Case,
        rung: Option<&Rung>,
    ) -> Result<Option<(Area, String)>, Failure> {
        let more_passes = if case.passes == 1 && case.part == Part::Two { 6 } else { case.passes };
        for (passes, text) in iproduct!([case.passes, more_passes], MIXED) {
            self.reply(&Case { passes, ..case.with(text) })?;
        }
        let (mut answers, mut any_is_wrong) = (Vec::new(), false);
        for (case, reply) in &self.replies {
            if let (Some(answer), ..=LONGEST) = (reply.answer(), case.text.lines().count()) {
                let steps = day22::steps(&case.text).expect("every case is valid");
                let techniques = steps.iter().map(|step| step.technique).collect();
                answers.push((techniques, case.deck, case.passes as u64, answer));
                any_is_wrong |= answer != case.answer();
            }
        }
        if answers.len() < 2 || !any_is_wrong {
            return Ok(None);
        }
        let slips = day22::slips_that_give(case.part, &answers);

        let never_varies = iproduct!(&answers, &answers).all(
            |((.., passes, answer), (.., other_passes, other))| {
                passes != other_passes || answer == other
            },
        );
        let (.., first) = answers[0];
        if never_varies && (slips.is_empty() || first == case.number().into()) {
            return Err(self.ignores_input(case, first));
        }
        // Of slips that no answer tells apart, one in the stage that the rung tests is the likeliest.
        let slips = slips.into_iter().map(|(stage, slip)| (area(stage), slip)).dedup();
        let (likely, others): (Vec<_>, Vec<_>) =
            slips.partition(|(area, _)| rung.is_some_and(|rung| rung.advice.0 == *area));
        let mut slips = likely.into_iter().chain(others);
        Ok(slips.next().map(|(area, slip)| match slips.next() {
            Some((_, other)) => (area, format!("{slip}. Or it may be this: {}", other.name)),
            None => (area, slip.to_string()),
        }))
    }

    fn ignores_input(&self, case: &Case, answer: i128) -> Failure {
        let cause = match answer {
            0 => {
                "Ordinary division gives that, in place of a modular inverse. Or does it read a file of its own?"
            }
            _ if answer == case.number().into() => {
                "That is what an unshuffled deck gives, so see that it reads the case, and keeps the result."
            }
            _ => "Does it read a file of its own?",
        };
        let place = match self.program.takes("{input}") {
            true => "The case is in the file that {input} names.",
            false => "The case comes on standard input, or in a file if the command has {input}.",
        };
        Failure::Wrong(format!(
            "the command seems to ignore its input: it printed {answer} whatever the case was.\n{cause}\n{place}"
        ))
    }

    /// Whether the program takes each line for a pass, or makes a pass for each line.
    fn counts_lines(&mut self, case: &Case, answer: i128) -> Result<bool, Failure> {
        let more = Case { passes: case.passes * case.text.lines().count() as i128, ..case.clone() };
        let may_ask = case.part == Part::Two && case.passes == 1;
        Ok(case.part == Part::Two && answer == more.answer()
            || may_ask && self.reply(&more)?.answer() == Some(case.answer()))
    }

    /// Tells a fault in reading the user's input from one in the sums, by tidying the text.
    fn blame_file(&mut self, case: &Case) -> Result<Advice, Failure> {
        let mut tidy = String::new();
        let read =
            day22::for_each_step(&case.text, |step| tidy += &format!("{}\n", step.technique));
        read.expect("the input has been checked");
        Ok(if self.is_right(&case.with(&tidy))? { UNTIDY } else { LONG_INPUT })
    }
}

fn area(stage: Stage) -> Area {
    match stage {
        Stage::Reading => Area::Reading,
        Stage::NewStack => Area::NewStack,
        Stage::Cut => Area::Cut,
        Stage::Increment | Stage::Inverse => Area::Increment,
        Stage::Order => Area::Order,
        Stage::Deck => Area::Deck,
        Stage::Passes | Stage::Power | Stage::Series => Area::Repeating,
        Stage::Arithmetic => Area::LargeNumbers,
        // Which number goes in, which way, and what is printed.
        _ => Area::Direction,
    }
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
