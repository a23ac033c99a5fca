//! What can be wrong with an input or a question.

use std::fmt;

/// Why there is no answer. `Debug` gives the same sentence as `Display`, because `cargo aoc` prints
/// errors with `Debug`.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input has no technique.
    #[error("the input is empty: expected one technique on each line")]
    Empty,

    /// A line is not a technique.
    #[error("line {line}: expected {expected}, found `{text}`")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// The line, without indentation, cut short and with invisible characters escaped.
        text: String,
        /// What would have been valid.
        expected: &'static str,
    },

    /// An increment would deal two cards to one place.
    #[error(
        "line {line}: `deal with increment {increment}` shares the factor {factor} with a deck of \
         {deck} cards: expected an increment that is coprime with the deck"
    )]
    SharedFactor {
        /// Counted from 1.
        line: usize,
        /// The first such increment.
        increment: u64,
        /// Its greatest common divisor with the size of the deck.
        factor: u64,
        /// The size of the deck.
        deck: u64,
    },

    /// The deck has no cards.
    #[error("a deck needs at least one card")]
    NoCards,

    /// A card or position is too large for the deck.
    #[error("{number} is outside the deck, whose cards and positions run from 0 to {last}")]
    OutsideDeck {
        /// The card or position.
        number: u64,
        /// The greatest one in the deck.
        last: u64,
    },
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
