//! An answer that the site has refused, and what follows from that.

use std::cmp::Ordering;
use std::fmt;

use super::answer::Answer;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub part: u8,
    pub answer: Answer,
    pub hint: Option<Hint>,
}

/// What the site may add about a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    TooHigh,
    TooLow,
}

impl Hint {
    pub const ALL: [Self; 2] = [Self::TooHigh, Self::TooLow];

    /// As the site says it, and as the answers file has it.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
        }
    }
}

impl Refusal {
    /// Why `answer` to `part` is wrong, if it is this one or lies beyond it.
    pub fn rules_out(&self, part: u8, answer: &Answer) -> Option<String> {
        let is_beyond = match (self.hint, compare(answer, &self.answer)) {
            (Some(Hint::TooHigh), Some(order)) => order.is_ge(),
            (Some(Hint::TooLow), Some(order)) => order.is_le(),
            _ => false,
        };
        match self.hint {
            _ if part != self.part => None,
            _ if *answer == self.answer => Some(format!("the site refused {self}")),
            Some(hint) if is_beyond => {
                Some(format!("{answer} is {}, since the site refused {self}", hint.words()))
            }
            _ => None,
        }
    }
}

/// The order of two answers, if both are whole numbers. They may have any number of digits.
fn compare(one: &Answer, other: &Answer) -> Option<Ordering> {
    let read = |answer: &Answer| -> Option<(bool, (usize, String))> {
        let text = answer.to_string();
        let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let digits = digits.trim_start_matches('0');
        let is_negative = text.starts_with('-') && !digits.is_empty();
        is_number.then(|| (is_negative, (digits.len(), digits.into())))
    };
    Some(match (read(one)?, read(other)?) {
        ((false, one), (false, other)) => one.cmp(&other),
        ((true, one), (true, other)) => other.cmp(&one),
        ((true, _), (false, _)) => Ordering::Less,
        ((false, _), (true, _)) => Ordering::Greater,
    })
}

/// Such as `100 as too high`.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hint = self.hint.map(|hint| format!(" as {}", hint.words()));
        write!(f, "{}{}", self.answer, hint.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_ordered_as_integers_are() {
        let texts = ["-100", "-19", "-9", "-0", "0", "007", "+7", "9", "10", "1.5", "-", "x1"];
        for (one, other) in texts.iter().flat_map(|one| texts.map(|other| (one, other))) {
            let numbers = one.parse::<i8>().ok().zip(other.parse::<i8>().ok());
            let order = compare(&Answer(one.to_string()), &Answer(other.into()));
            assert_eq!(order, numbers.map(|(one, other)| one.cmp(&other)), "{one} {other}");
        }
    }
}
