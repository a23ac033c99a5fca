//! The stages of a solution.

use std::fmt;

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
