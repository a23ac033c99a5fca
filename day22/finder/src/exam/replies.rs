//! Asks a program, and remembers all that it has replied.

use std::mem;

use itertools::Itertools;
use shuffle::{Part, generate};

use super::output::{Ending, Output};
use super::place::{self, Place, Printed};
use crate::case::{Case, Setting};
use crate::ladder::{MIXED, Rung};

/// What a program made of one case.
#[derive(Clone, Debug)]
pub struct Reply {
    pub output: Output,
    /// The number that it meant as its answer.
    pub printed: Option<Printed>,
}

/// How far a program got with a case, from the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Progress {
    /// It ended with no answer, although it had time and memory left.
    GaveUp,
    /// It used up its time or memory, for which it must at least have read the case.
    Stuck,
    Answered,
}

impl Reply {
    pub fn answer(&self) -> Option<i128> {
        self.printed.as_ref()?.value.ok()
    }

    pub fn is_right(&self, case: &Case) -> bool {
        self.answer() == Some(case.answer().into())
    }

    /// The last line that shows its answer, if others come after that.
    pub fn buried_line(&self) -> Option<String> {
        let (number, stdout) = (&self.printed.as_ref()?.text, self.output.stdout.trim_end());
        let (later, line) = stdout.lines().rev().find_position(|line| line.contains(number))?;
        (later > 0).then(|| line.into())
    }

    pub fn progress(&self) -> Progress {
        match self.printed {
            Some(_) => Progress::Answered,
            None if self.output.is_exhausted() => Progress::Stuck,
            None => Progress::GaveUp,
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.progress() == Progress::Stuck
    }

    /// Whether it is wrong, but only by a multiple of the deck.
    pub fn lacks_only_remainder(&self, case: &Case) -> bool {
        let remainder = self.answer().map(|answer| answer.rem_euclid(case.setting.deck.into()));
        remainder == Some(case.answer().into()) && !self.is_right(case)
    }
}

struct Run {
    case: Case,
    right_answer: u64,
    output: Output,
    numbers: Vec<Printed>,
}

pub struct Replies<'a> {
    program: &'a mut dyn FnMut(&Case) -> Output,
    runs: Vec<Run>,
    /// Where its answers are, as far as the runs show.
    place: Option<Place>,
    pub final_newline: bool,
}

impl<'a> Replies<'a> {
    /// Learns from a few cases where `program` prints its answer, and whether it does better with no
    /// final newline.
    pub fn starting_with(first: &Rung, program: &'a mut dyn FnMut(&Case) -> Output) -> Self {
        let mut replies = Self { program, runs: Vec::new(), place: None, final_newline: true };
        let texts = [first.text, MIXED[0], MIXED[1]];
        let with_newline @ (right, _, is_stuck) = replies.score(first.setting, &texts);
        if right == 0 && !is_stuck {
            let before = (mem::take(&mut replies.runs), replies.place.take());
            replies.final_newline = false;
            if replies.score(first.setting, &texts) <= with_newline {
                (replies.runs, replies.place) = before;
                replies.final_newline = true;
            }
        }
        replies
    }

    /// How well it does on these `texts`: how many are right, then how many it answers, and then
    /// whether it at least reads one and gets stuck.
    fn score(&mut self, setting: Setting, texts: &[&str]) -> (usize, usize, bool) {
        texts.iter().for_each(|text| _ = self.probe(setting, text));
        let answers = self.answers();
        let right = answers.iter().filter(|(case, answer)| *answer == case.answer().into());
        (right.count(), answers.len(), self.is_stuck_in(setting))
    }

    /// The case of these `lines`, ended as the program likes it.
    pub fn case(&self, setting: Setting, lines: &str) -> Case {
        Case::new(setting, format!("{lines}{}", if self.final_newline { "\n" } else { "" }))
    }

    /// An input like the puzzle's.
    pub fn generated(&self, part: Part, seed: u64) -> Case {
        let techniques = generate(seed, part.deck()).expect("the deck has cards");
        self.case(Setting::of(part), &techniques.take(100).join("\n"))
    }

    /// The program's reply, for which it runs only once.
    pub fn to(&mut self, case: &Case) -> Reply {
        if let Some(run) = self.runs.iter().find(|run| run.case == *case) {
            return self.reply(run);
        }
        let output = (self.program)(case);
        let numbers = place::numbers(&output.stdout);
        let output = output.shortened();
        self.runs.push(Run { case: case.clone(), right_answer: case.answer(), output, numbers });
        // What a program prints while it is stuck is no guide, unless there is no other.
        let any_finished = self.runs.iter().any(|run| run.output.ending == Ending::Finished);
        let runs =
            self.runs.iter().filter(|run| !any_finished || run.output.ending == Ending::Finished);
        self.place = place::learn(runs.map(|run| (&run.case, run.right_answer, &run.numbers[..])));
        self.to(case)
    }

    /// Its answer for these `lines`, unless it has no answer or the setting is too much for it.
    pub fn probe(&mut self, setting: Setting, lines: &str) -> Option<i128> {
        if self.is_stuck_in(setting) {
            return None;
        }
        self.to(&self.case(setting, lines)).answer()
    }

    pub fn is_right_on(&mut self, setting: Setting, lines: &str) -> bool {
        self.probe(setting, lines) == Some(self.case(setting, lines).answer().into())
    }

    /// Every whole number that it has given as an answer.
    pub fn answers(&self) -> Vec<(&Case, i128)> {
        self.runs.iter().filter_map(|run| Some((&run.case, self.reply(run).answer()?))).collect()
    }

    /// Whether the latest case in this setting used up its time or memory. To ask more like it would
    /// only keep the user waiting.
    fn is_stuck_in(&self, setting: Setting) -> bool {
        let latest = self.runs.iter().rfind(|run| run.case.setting == setting);
        latest.is_some_and(|run| self.reply(run).is_stuck())
    }

    fn reply(&self, run: &Run) -> Reply {
        // A program may well print its answer, and then crash, or get stuck in part 2.
        let counts = |number: &&Printed| match run.output.ending {
            Ending::Finished => true,
            _ if number.value == Ok(run.right_answer.into()) => true,
            Ending::Crashed(_) => number.place.label.is_some(),
            Ending::TimedOut(_) => number.place.label == Some(Part::One),
        };
        let printed = run.numbers.iter().find(|number| Some(&number.place) == self.place.as_ref());
        Reply { output: run.output.clone(), printed: printed.filter(counts).cloned() }
    }
}
