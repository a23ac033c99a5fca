//! Where a bug can be.

use std::fmt;

/// The few stages of a solution that its answers can tell apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Reading,
    NewStack,
    Cut,
    /// With the modular inverse that undoes it.
    Increment,
    Order,
    /// Which question is answered: a position for a card, or one about another number.
    Direction,
    /// The number of cards, and the last remainder by it.
    Deck,
    Repeating,
    LargeNumbers,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reading => "reading",
            Self::NewStack => "new stack",
            Self::Cut => "cut",
            Self::Increment => "increment",
            Self::Order => "order",
            Self::Direction => "direction",
            Self::Deck => "deck",
            Self::Repeating => "repeating",
            Self::LargeNumbers => "large numbers",
        })
    }
}
