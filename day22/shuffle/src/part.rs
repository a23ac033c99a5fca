//! The puzzle's numbers, and which of them each part takes.

use common::Modulus;

/// Part 1's number of cards.
pub const SMALL_DECK: Modulus = Modulus::prime(10_007).unwrap();
/// The card that part 1 follows.
pub const CARD: u64 = 2019;

/// Part 2's number of cards.
pub const LARGE_DECK: Modulus = Modulus::prime(119_315_717_514_047).unwrap();
/// How many times part 2 applies the input.
pub const PASSES: i128 = 101_741_582_076_661;
/// The position that part 2 asks about.
pub const POSITION: u64 = 2020;

/// What holds modulo this product holds modulo each deck, so one reading serves both parts.
pub const BOTH_DECKS: Modulus = Modulus::new(SMALL_DECK.get() * LARGE_DECK.get()).unwrap();

/// A part of the puzzle.
///
/// ```
/// use shuffle::{Part, Shuffle};
///
/// let shuffle = Shuffle::parse("cut 1", Part::Two.deck())?.repeat(Part::Two.passes());
/// assert_eq!(shuffle.card_at(2020)?, 101_741_582_078_681);
/// # Ok::<(), shuffle::Error>(())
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
    pub const fn number(self) -> u64 {
        match self {
            Self::One => CARD,
            Self::Two => POSITION,
        }
    }
}
