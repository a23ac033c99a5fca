//! Ten plain mistakes, which one reading of an input of any length can test.

use std::fmt;

use common::{Affine, Modulus};

use super::fault::{Card, Deck, Fault, LastStep, Passes};
use super::solution::{Question, Solution};
use crate::day22::Technique::{Cut, DealWithIncrement};
use crate::day22::{BOTH_DECKS, CARD, Error, POSITION, Part, Shuffle, for_each_step};

/// What [`diagnose`] says of an answer. It never holds the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The answer is right.
    Right,
    /// The answer is wrong, and each of these mistakes gives it. There may be none.
    Wrong(Vec<Mistake>),
}

/// A known way to get a wrong answer. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// A position in place of a card, or a card in place of a position.
    WrongDirection,
    /// Part 2 without its repetition.
    OnePassOnly,
    /// One pass more than the part asks for.
    OnePassTooMany,
    /// One pass fewer than the part asks for.
    OnePassTooFew,
    /// The techniques from last to first.
    LinesReversed,
    /// The right residue, but below 0.
    NegativeRemainder,
    /// The right residue, but past the end of the deck.
    MissingRemainder,
    /// All techniques but the last.
    LastLineDropped,
    /// 2020 in place of 2019, or 2019 in place of 2020.
    OtherPartsCard,
    /// The deck of the other part.
    OtherPartsDeck,
}

/// Judges `answer` to a part for the input `text`. It fails if the input is not valid for the part.
///
/// It tries each [`Mistake`] alone, in linear time and constant space.
/// [`investigate`](super::investigate) knows many more, and mixes them.
///
/// ```
/// use aoc2019::day22::{Diagnosis, Mistake, Part, diagnose};
///
/// let text = "cut 19\ndeal with increment 3";
/// assert_eq!(diagnose(text, Part::One, 6000)?, Diagnosis::Right);
/// assert_eq!(diagnose(text, Part::One, 6038)?, Diagnosis::Wrong(vec![Mistake::LinesReversed]));
/// # Ok::<(), aoc2019::day22::Error>(())
/// ```
pub fn diagnose(text: &str, part: Part, answer: i128) -> Result<Diagnosis, Error> {
    let [mut pass, mut reversed, mut all_but_last] = [Affine::IDENTITY; 3];
    for_each_step(text, |step| {
        let line = step.technique.map(&BOTH_DECKS);
        (all_but_last, pass) = (pass, pass.then(line, &BOTH_DECKS));
        reversed = line.then(reversed, &BOTH_DECKS);
    })?;
    Shuffle::checked(pass, Modulus::new(part.deck()).ok_or(Error::NoCards)?, text)?;
    let (other_number, other_deck) = match part {
        Part::One => (POSITION, Part::Two.deck()),
        Part::Two => (CARD, Part::One.deck()),
    };
    // Two lines stand in for an input of any length.
    let gives_it = |map: Affine, faults: &[Fault]| -> bool {
        let lines = [DealWithIncrement(map.multiplier), Cut(-map.offset.cast_signed())];
        let powers = Default::default();
        let solution = Solution::new(Question::of(part, &lines), faults, &powers);
        solution.results(&mut Default::default()).iter().any(|&x| solution.prints(x, answer))
    };
    if gives_it(pass, &[]) {
        return Ok(Diagnosis::Right);
    }
    let mistakes: [(Mistake, Affine, &[Fault]); 10] = [
        (Mistake::WrongDirection, pass, &[Fault::Direction]),
        (Mistake::OnePassOnly, pass, &[Fault::Passes(Passes::Exactly(1))]),
        (Mistake::OnePassTooMany, pass, &[Fault::Passes(Passes::OffBy(1))]),
        (Mistake::OnePassTooFew, pass, &[Fault::Passes(Passes::OffBy(-1))]),
        (Mistake::LinesReversed, reversed, &[]),
        (Mistake::LastLineDropped, all_but_last, &[]),
        (Mistake::OtherPartsCard, pass, &[Fault::Card(Card::Is(other_number))]),
        (Mistake::OtherPartsDeck, pass, &[Fault::Deck(Deck::Has(other_deck))]),
        (Mistake::NegativeRemainder, pass, &[Fault::LastStep(LastStep::Negative)]),
        (Mistake::MissingRemainder, pass, &[Fault::LastStep(LastStep::NoRemainder)]),
    ];
    let matches = mistakes.into_iter().filter(|&(_, map, faults)| gives_it(map, faults));
    Ok(Diagnosis::Wrong(matches.map(|(mistake, ..)| mistake).collect()))
}

impl Mistake {
    /// Its name, and what to do about it.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::WrongDirection => {
                ("the wrong direction", "part 1 follows a card, but part 2 asks which card arrives")
            }
            Self::OnePassOnly => ("one pass only", "part 2 repeats the whole input many times"),
            Self::OnePassTooMany => ("one pass too many", "start a power from the identity"),
            Self::OnePassTooFew => ("one pass too few", "check the loop's bounds or the exponent"),
            Self::LinesReversed => (
                "the lines in reverse order",
                "shuffle from the first line, but undo from the last",
            ),
            Self::NegativeRemainder => ("a negative remainder", "`%` may keep the sign"),
            Self::MissingRemainder => ("a missing remainder", "reduce after the last step too"),
            Self::LastLineDropped => ("the last line dropped", "it may lack a newline"),
            Self::OtherPartsCard => ("the other part's card", "part 1 has 2019, part 2 has 2020"),
            Self::OtherPartsDeck => ("the other part's deck", "the two parts differ in size"),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, advice) = self.words();
        write!(f, "{name}: {advice}")
    }
}
