//! The worked examples that the puzzle lacks: tiny inputs on each part's own deck, with its own
//! passes, for a solution's unit tests.
//!
//! Each rung adds as little as it can to those before it, so the first that a solution fails says
//! where to look. None has the multiplier 1, where the series' formula divides by zero.

use super::stage::Stage::{self, *};
use crate::day22::{CARD, POSITION, Part, Shuffle};

/// A tiny input with its answer, to run through one's own solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The input.
    pub text: &'static str,
    /// Its answer to the part.
    pub answer: u64,
    /// What the answer would be with a single pass.
    pub after_one_pass: u64,
    /// Where the fault is, if this is the first example that a solution gets wrong.
    pub tests: &'static [Stage],
}

/// Each input, and what it tests in part 1 and in part 2. Any input at all needs most stages, so the
/// first rung tests many. It is the one whose wrong answers are easiest to read.
const LADDER: &[(&str, &[Stage], &[Stage])] = &[
    (
        "deal into new stack",
        &[NewStack, Reading, Deck, Card, Passes, LastStep],
        &[NewStack, Reading, Deck, Card, Passes, Power, Series, Inverse, Arithmetic, LastStep],
    ),
    (
        "deal with increment 7",
        &[Increment, Direction, LastStep],
        &[Increment, Direction, Passes, Power, Inverse, Arithmetic, LastStep],
    ),
    (
        "deal into new stack\ndeal with increment 7\ndeal into new stack",
        &[Increment, NewStack],
        &[Series, Increment, NewStack, Arithmetic, LastStep],
    ),
    ("deal with increment 7\ncut 3\ndeal with increment 7", &[Cut], &[Cut, Series, Arithmetic]),
    ("cut 3\ndeal with increment 7", &[Order], &[Order]),
    ("cut -3\ndeal with increment 7", &[Cut, Reading], &[Cut, Reading]),
    ("cut -1234\ndeal with increment 56", &[Reading, Arithmetic], &[Reading, Arithmetic]),
    (LARGE_NUMBERS, &[Arithmetic], &[]),
];

const LARGE_NUMBERS: &str = "deal with increment 9973\ndeal with increment 9973\n\
    deal with increment 9973\ndeal with increment 9973\ndeal with increment 9973";

/// The ladder for `part`, from the lowest rung.
///
/// ```
/// use aoc2019::day22::{Part, examples};
///
/// let first = &examples(Part::One)[0];
/// assert_eq!((first.text, first.answer), ("deal into new stack", 10006 - 2019));
/// ```
pub fn examples(part: Part) -> Vec<Example> {
    let example = |&(text, one, two): &(&'static str, &'static [Stage], _)| -> Example {
        let pass = Shuffle::parse(text, part.deck()).expect("every rung is valid");
        let ask = |shuffle: Shuffle| -> u64 {
            if part == Part::One { shuffle.position_of(CARD) } else { shuffle.card_at(POSITION) }
                .expect("both are in the deck")
        };
        let tests = if part == Part::One { one } else { two };
        Example { text, answer: ask(pass.repeat(part.passes())), after_one_pass: ask(pass), tests }
    };
    LADDER.iter().map(example).filter(|example| !example.tests.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::slips::faults;
    use super::super::solution::{Question, Solution};
    use super::*;
    use crate::day22::steps;

    #[test]
    fn every_fault_fails_a_rung_and_the_first_points_to_it() {
        for part in [Part::One, Part::Two] {
            let ladder = examples(part);
            for fault in faults(part) {
                // For each method, whether it gets the example right.
                let results = |example: &Example| -> Vec<bool> {
                    let steps = steps(example.text).unwrap();
                    let techniques: Vec<_> = steps.iter().map(|step| step.technique).collect();
                    let (faults, powers) = ([fault], Default::default());
                    let solution = Solution::new(Question::of(part, &techniques), &faults, &powers);
                    let is_right = |result| solution.prints(result, example.answer.into());
                    solution.results(&mut Default::default()).into_iter().map(is_right).collect()
                };
                let results: Vec<_> = ladder.iter().map(results).collect();
                let mut first_failures = (0..results[0].len())
                    .filter_map(|method| {
                        results.iter().position(|rung| rung.get(method) != Some(&true))
                    })
                    .peekable();
                assert!(first_failures.peek().is_some(), "{part:?}: {fault:?}");
                for rung in first_failures {
                    assert!(ladder[rung].tests.contains(&fault.stage()), "{fault:?}: {rung}");
                }
            }
        }
    }
}
