//! Finds out why an answer is wrong, by making slips on purpose until one gives it.
//!
//! A [`Slip`] is what the user is told, and a [`Fault`] is one exact way to make it. A
//! [`Solution`](solution::Solution) solves the puzzle with some faults, by one of the sound [methods](method::Method).
//! The [`Search`] is for the fewest faults that give the answer.

mod arithmetic;
mod examples;
mod fault;
mod method;
mod mistake;
mod search;
mod slips;
mod solution;
mod stage;

pub use examples::{Example, examples};
pub use mistake::{Diagnosis, Mistake, diagnose};
pub use slips::Slip;
pub use stage::Stage;

use super::{Error, Part, Technique, for_each_step};
use fault::Fault;
use search::Search;
use solution::Question;

/// The most techniques on which every slip is tried. A puzzle input has 100.
const LONGEST: usize = 1000;

/// What [`investigate`] says of an answer. It never holds the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the answer is right.
    pub right: bool,
    /// If not, the smallest sets of slips that give it exactly. There may be none. A set of
    /// several is only a possibility, since one slip that is not known may have the same effect.
    pub explanations: Vec<Vec<Slip>>,
    /// Whether the deck is so small that an explanation can be a coincidence.
    pub may_be_chance: bool,
    /// False past 1,000 techniques, when only ten plain slips are tried, each alone.
    pub thorough: bool,
}

/// Judges `answer` to a part for the input `text`, and looks for up to two slips that explain it in
/// part 1, or three in part 2. It fails if the input is not valid for the part.
///
/// ```
/// use aoc2019::day22::{Part, investigate};
///
/// let verdict = investigate("cut 19\ndeal with increment 3", Part::One, 692)?;
/// assert_eq!(verdict.explanations[0][0].name, "the wrong direction");
/// # Ok::<(), aoc2019::day22::Error>(())
/// ```
pub fn investigate(text: &str, part: Part, answer: i128) -> Result<Verdict, Error> {
    let (mut techniques, mut thorough) = (Vec::new(), true);
    for_each_step(text, |step| match techniques.len() {
        LONGEST => thorough = false,
        _ => techniques.push(step.technique),
    })?;
    let diagnosis = diagnose(text, part, answer)?;
    let (explanations, may_be_chance) = match &diagnosis {
        Diagnosis::Right => (vec![], false),
        Diagnosis::Wrong(_) if thorough => {
            let search = Search::run(Question::of(part, &techniques), answer);
            (search.found, search.may_be_chance)
        }
        Diagnosis::Wrong(mistakes) => {
            let words = mistakes.iter().map(|mistake| mistake.words());
            let slips = words.map(|(name, advice)| vec![Slip { name: name.into(), advice }]);
            let is_small = part == Part::One || answer.unsigned_abs() <= Part::One.deck().into();
            (slips.collect(), is_small && !mistakes.is_empty())
        }
    };
    Ok(Verdict { right: diagnosis == Diagnosis::Right, explanations, may_be_chance, thorough })
}

/// For `shuffle test`: each slip that alone gives all the `answers` to a part. Each comes after the
/// techniques, the deck and the passes of its case, which has at least one line, three cards and a pass.
pub fn slips_that_give(
    part: Part,
    answers: &[(Vec<Technique>, u64, u64, i128)],
) -> Vec<(Stage, Slip)> {
    let slip = |fault: Fault| -> Option<(Stage, Slip)> {
        let mut slip = None;
        // The later cases are the harder ones, which rule a fault out soonest.
        for &(ref techniques, deck, passes, answer) in answers.iter().rev() {
            let mut search = Search::new(Question { techniques, part, deck, passes }, answer);
            search.try_set(&[fault]);
            slip = search.found.pop()?.pop();
        }
        Some((fault.stage(), slip?))
    };
    slips::faults(part).filter_map(slip).collect()
}
