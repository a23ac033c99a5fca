//! Explains one wrong answer.

use std::collections::HashSet;

use super::plain::Summary;
use super::search::{Trial, smallest};
use super::table::{Slip, words_for};
use crate::day22::finder::case::Setting;
use crate::day22::{Error, Part, Technique, for_each_step};

/// The most techniques on which every slip is tried. A puzzle input has 100.
pub const LONGEST: usize = 1000;

/// How many numbers of the small deck may have an explanation, in either part: 1.5% of them. Each
/// one is another chance to name a slip that was never made.
const MOST_SMALL_ANSWERS: usize = 150;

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
    /// False past 1,000 techniques, when only about ten plain slips are tried, each alone.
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
    let summary = Summary::of(text, part)?;
    let right = summary.gives(answer, &[]);
    let (explanations, may_be_chance) = if right {
        (vec![], false)
    } else if thorough {
        explain(techniques, part, answer)
    } else {
        let slips: Vec<_> = summary.slips_that_give(answer).map(|slip| vec![slip]).collect();
        let may_be_chance = !slips.is_empty() && (part == Part::One || is_small(answer));
        (slips, may_be_chance)
    };
    Ok(Verdict { right, explanations, may_be_chance, thorough })
}

/// The smallest sets of slips that give `answer`, and whether any has a small deck.
fn explain(techniques: Vec<Technique>, part: Part, answer: i128) -> (Vec<Vec<Slip>>, bool) {
    let mut trial = Trial::new(Setting::of(part), techniques, answer);
    let (mut explained, mut may_be_chance) = (HashSet::new(), false);
    // With so few answers to part 1, three slips would give nearly any.
    let most = if part == Part::One { 2 } else { 3 };
    let mut found = smallest(part, most, |set| {
        let set = trial.settle(set)?;
        let mut gives_it = false;
        for outcome in trial.outcomes(&set) {
            let is_rationed = is_small(outcome.number.into());
            if is_rationed && explained.len() < MOST_SMALL_ANSWERS {
                explained.insert(outcome.number);
            }
            // Any answer has some remainder by the small deck, but a large one to part 2 is not from it.
            let counts = !is_rationed
                || explained.contains(&outcome.number) && (part == Part::One || is_small(answer));
            if counts && outcome.gives_answer {
                gives_it = true;
                may_be_chance |= part == Part::One || is_small(outcome.deck.into());
            }
        }
        gives_it.then(|| words_for(&set, part))
    });
    // Two forms of one slip have the same words.
    let mut seen = HashSet::new();
    found.retain(|slips| seen.insert(slips.clone()));
    (found, may_be_chance)
}

fn is_small(number: i128) -> bool {
    number.unsigned_abs() <= Part::One.deck().into()
}
