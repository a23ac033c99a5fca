//! The smallest thing that an answers file says of an input.

use std::fmt;

use super::answer::{Answer, Answers};
use super::refusal::Refusal;
use super::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Answer { settings: Settings, part: u8, answer: Answer },
    Refusal(Refusal),
}

impl Fact {
    /// One for each of these `answers`.
    pub fn of_answers(answers: Answers, settings: &Settings) -> Vec<Self> {
        let fact = |(part, answer)| Self::Answer { settings: settings.clone(), part, answer };
        answers.into_iter().map(fact).collect()
    }

    pub fn part(&self) -> u8 {
        match *self {
            Self::Answer { part, .. } | Self::Refusal(Refusal { part, .. }) => part,
        }
    }

    /// What it is about. A fact is corrected by putting another with the same subject in its place.
    pub fn subject(&self) -> String {
        match self {
            Self::Answer { settings, part, .. } => {
                format!("part {part}{}", settings.after(" with "))
            }
            Self::Refusal(Refusal { part, answer, .. }) => format!("part {part} guess {answer}"),
        }
    }

    /// Whether the two cannot both be true of one text.
    pub fn contradicts(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Answer { .. }, Self::Answer { .. }) => {
                self.subject() == other.subject() && self != other
            }
            (Self::Answer { settings, part, answer }, Self::Refusal(refusal))
            | (Self::Refusal(refusal), Self::Answer { settings, part, answer }) => {
                settings.is_empty() && refusal.rules_out(*part, answer).is_some()
            }
            (Self::Refusal(_), Self::Refusal(_)) => false,
        }
    }
}

/// Such as `part 1 with width=11: 12`, or `part 2: refused 100 as too high`.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer { answer, .. } => write!(f, "{}:{}", self.subject(), answer.after_word()),
            Self::Refusal(refusal) => write!(f, "part {}: refused {refusal}", refusal.part),
        }
    }
}
