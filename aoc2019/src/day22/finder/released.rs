//! What exists only for callers of earlier releases. No command uses it.
//!
//! It is a view of the slips and of the ladder, with no search or advice of its own.

use std::fmt;

use super::case::{Case, Setting};
use super::slips::form::{Card, Deck, Form, LastStep, Passes, Reading};
use super::slips::{Slip, plain};
use super::{ladder, stage};
use crate::day22::{Error, Part};

/// What [`diagnose`] says of an answer. It never holds the right one.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The answer is right.
    Right,
    /// The answer is wrong, and each of these mistakes gives it. There may be none.
    Wrong(Vec<Mistake>),
}

/// A known way to get a wrong answer. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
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
/// [`investigate`](crate::day22::investigate) knows many more, and mixes them.
///
/// ```
/// use aoc2019::day22::{Diagnosis, Mistake, Part, diagnose};
///
/// let text = "cut 19\ndeal with increment 3";
/// assert_eq!(diagnose(text, Part::One, 6000)?, Diagnosis::Right);
/// assert_eq!(diagnose(text, Part::One, 6038)?, Diagnosis::Wrong(vec![Mistake::LinesReversed]));
/// # Ok::<(), aoc2019::day22::Error>(())
/// ```
#[doc(hidden)]
pub fn diagnose(text: &str, part: Part, answer: i128) -> Result<Diagnosis, Error> {
    use Mistake::*;
    let summary = plain::Summary::of(text, part)?;
    if summary.gives(answer, &[]) {
        return Ok(Diagnosis::Right);
    }
    let all = [
        WrongDirection,
        OnePassOnly,
        OnePassTooMany,
        OnePassTooFew,
        LinesReversed,
        LastLineDropped,
        OtherPartsCard,
        OtherPartsDeck,
        NegativeRemainder,
        MissingRemainder,
    ];
    let gives_it = |mistake: &Mistake| summary.gives(answer, &[mistake.form(part)]);
    Ok(Diagnosis::Wrong(all.into_iter().filter(gives_it).collect()))
}

impl Mistake {
    fn form(self, part: Part) -> Form {
        match self {
            Self::WrongDirection => Form::Direction,
            Self::OnePassOnly => Form::Passes(Passes::Exactly(1)),
            Self::OnePassTooMany => Form::Passes(Passes::OffBy(1)),
            Self::OnePassTooFew => Form::Passes(Passes::OffBy(-1)),
            Self::LinesReversed => Form::Order,
            Self::NegativeRemainder => Form::LastStep(LastStep::Negative),
            Self::MissingRemainder => Form::LastStep(LastStep::NoRemainder),
            Self::LastLineDropped => Form::Reading(Reading::NoLastLine),
            Self::OtherPartsCard => Form::Card(Card::Is(part.other().number())),
            Self::OtherPartsDeck => Form::Deck(Deck::Has(part.other().deck())),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match [Part::One, Part::Two].map(|part| Slip::of(self.form(part), part)) {
            [Some(one), Some(two)] if one != two => write!(f, "{one} (part 1), or {two} (part 2)"),
            [one, two] => one.or(two).expect("part 2 has them all").fmt(f),
        }
    }
}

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
    /// Where to look first, if this is the first example that a solution gets wrong. In part 2, a
    /// bug in the series or an overflow can fail any example.
    pub tests: &'static [Stage],
}

/// Tiny inputs for `part` on its own deck and with its own passes, from the simplest.
///
/// ```
/// use aoc2019::day22::{Part, examples};
///
/// let first = &examples(Part::One)[0];
/// assert_eq!((first.text, first.answer), ("deal with increment 7", 7 * 2019 % 10007));
/// ```
pub fn examples(part: Part) -> Vec<Example> {
    let example = |rung: ladder::Rung| Example {
        text: rung.text,
        answer: Case::new(rung.setting, rung.text).answer(),
        after_one_pass: Case::new(Setting { passes: 1, ..rung.setting }, rung.text).answer(),
        tests: if rung.number == 1 { NEEDED_BY_ANY_INPUT } else { finer(rung.stage) },
    };
    ladder::rungs(part, ladder::Varies::default()).into_iter().map(example).collect()
}

const NEEDED_BY_ANY_INPUT: &[Stage] = {
    use Stage::*;
    &[
        Increment, Reading, Deck, Direction, Card, Passes, Power, Series, Inverse, Arithmetic,
        LastStep,
    ]
};

fn finer(stage: stage::Stage) -> &'static [Stage] {
    match stage {
        stage::Stage::Reading => &[Stage::Reading],
        stage::Stage::NewStack => &[Stage::NewStack],
        stage::Stage::Cut => &[Stage::Cut],
        stage::Stage::Increment => &[Stage::Increment, Stage::Inverse],
        stage::Stage::Order => &[Stage::Order],
        stage::Stage::Direction => &[Stage::Direction, Stage::Card, Stage::LastStep],
        stage::Stage::Deck => &[Stage::Deck],
        stage::Stage::Repeating => &[Stage::Passes, Stage::Power, Stage::Series],
        stage::Stage::LargeNumbers => &[Stage::Arithmetic],
    }
}

/// A step on the way from the input to the answer. It displays as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// From text to techniques.
    Reading,
    /// `deal into new stack`.
    NewStack,
    /// `cut`.
    Cut,
    /// `deal with increment`.
    Increment,
    /// The order of the lines.
    Order,
    /// The number of cards.
    Deck,
    /// Whether a card is followed, or a position traced back.
    Direction,
    /// The card or position that is asked about.
    Card,
    /// How many passes there are.
    Passes,
    /// The loop that raises to a power.
    Power,
    /// From one pass to all of them.
    Series,
    /// Dividing modulo the deck.
    Inverse,
    /// The size of the numbers.
    Arithmetic,
    /// From the result to what is printed.
    LastStep,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reading => "reading",
            Self::NewStack => "new stack",
            Self::Cut => "cut",
            Self::Increment => "increment",
            Self::Order => "the order of lines",
            Self::Deck => "the deck",
            Self::Direction => "the direction",
            Self::Card => "the card",
            Self::Passes => "the passes",
            Self::Power => "the power",
            Self::Series => "the series",
            Self::Inverse => "the inverse",
            Self::Arithmetic => "overflow",
            Self::LastStep => "the last step",
        })
    }
}
