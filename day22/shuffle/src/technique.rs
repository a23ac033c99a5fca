//! The three ways to shuffle.

use std::fmt;

use common::{Affine, Modulus};

use crate::Error;

/// What one line of the input does to the deck. It displays as that line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Technique {
    /// Reverses the deck.
    DealIntoNewStack,
    /// Moves this many cards from the top to the bottom, or the other way if negative.
    Cut(i64),
    /// Lays the cards out this far apart, round and round. If the increment shares a factor with
    /// the size of the deck, two cards would land on one place.
    DealWithIncrement(u64),
}

/// A technique, and where it stands in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Counted from 1, blank lines included.
    pub line: usize,
    /// What the line says.
    pub technique: Technique,
}

impl Technique {
    /// The map from a card's position before this technique to its position after.
    pub(crate) fn map(self, deck: &Modulus) -> Affine {
        match self {
            Self::DealIntoNewStack => Affine::new(-1, -1, deck),
            Self::Cut(n) => Affine::new(1, -i128::from(n), deck),
            Self::DealWithIncrement(n) => Affine::new(n.into(), 0, deck),
        }
    }
}

impl Step {
    /// Fails if this step would deal two cards of `deck` to one place.
    pub fn check(&self, deck: &Modulus) -> Result<(), Error> {
        let Technique::DealWithIncrement(increment) = self.technique else { return Ok(()) };
        match deck.gcd(increment) {
            1 => Ok(()),
            factor => {
                Err(Error::SharedFactor { line: self.line, increment, factor, deck: deck.get() })
            }
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DealIntoNewStack => write!(f, "deal into new stack"),
            Self::Cut(n) => write!(f, "cut {n}"),
            Self::DealWithIncrement(n) => write!(f, "deal with increment {n}"),
        }
    }
}
