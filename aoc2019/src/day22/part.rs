//! The puzzle's two settings, for programs that ask their own questions.

use super::{CARD, LARGE_DECK, PASSES, POSITION, SMALL_DECK};

/// A part of the puzzle.
///
/// ```
/// use aoc2019::day22::{Part, Shuffle};
///
/// let shuffle = Shuffle::parse("cut 1", Part::Two.deck())?.repeat(Part::Two.passes());
/// assert_eq!(shuffle.card_at(2020)?, 101_741_582_078_681);
/// # Ok::<(), aoc2019::day22::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Where does card 2019 end up?
    One,
    /// Which card ends up at position 2020?
    Two,
}

impl Part {
    /// The number of cards.
    pub const fn deck(self) -> u64 {
        match self {
            Self::One => SMALL_DECK.get(),
            Self::Two => LARGE_DECK.get(),
        }
    }

    /// How many times the input is applied.
    pub const fn passes(self) -> i128 {
        match self {
            Self::One => 1,
            Self::Two => PASSES,
        }
    }

    /// The card that part 1 follows, or the position that part 2 asks about.
    pub(super) const fn number(self) -> u64 {
        match self {
            Self::One => CARD,
            Self::Two => POSITION,
        }
    }

    pub(super) const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}
