//! # Slam Shuffle
//!
//! Follow one card, not the deck. Each technique moves the card at position x to k·x + b, [modulo]
//! the number of cards. That is an [affine map]:
//!
//! | Technique               | New position | Card 3 of 10 |
//! |-------------------------|--------------|--------------|
//! | `deal into new stack`   | −x − 1       | goes to 6    |
//! | `cut 4`                 | x − 4        | goes to 9    |
//! | `deal with increment 7` | 7·x          | goes to 1    |
//!
//! One such map after another, their [composition], is again such a map: `cut 4` and then
//! `deal with increment 7` is 7·(x − 4) = 7·x + 2. So a whole input is two numbers, and part 1 puts a
//! card in for x.
//!
//! The same rule gives two passes from one, and four from two, so 10¹⁴ passes take 46 doublings. That
//! is [exponentiation by squaring].
//!
//! Part 2 asks the opposite question: not where a card goes, but which card arrives. That is where
//! the position goes when the passes are undone. Undoing would take a [modular inverse], but by
//! [Fermat's little theorem] N − 1 passes restore a deck of prime size N (or N passes, if k is 1). So
//! to undo m passes, do the rest of them.
//!
//! [`Shuffle`] does these sums for any deck. The solvers below give it the puzzle's five numbers,
//! and `day22/classic.rs` spells out the three plain methods.
//!
//! ```
//! use aoc2019::day22::*;
//!
//! assert_eq!((SMALL_DECK.get(), CARD), (10_007, 2019));
//! assert_eq!((LARGE_DECK.get(), POSITION), (119_315_717_514_047, 2020));
//! assert_eq!(PASSES, 101_741_582_076_661);
//!
//! let shuffles = parse("cut 6\ndeal with increment 7\ndeal into new stack")?;
//! assert_eq!(part1(&shuffles)?, 5922);
//! assert_eq!(part2(&shuffles)?, 118_925_585_929_508);
//! # Ok::<(), Error>(())
//! ```
//!
//! [modulo]: https://en.wikipedia.org/wiki/Modular_arithmetic
//! [affine map]: https://en.wikipedia.org/wiki/Affine_transformation
//! [composition]: https://en.wikipedia.org/wiki/Function_composition
//! [exponentiation by squaring]: https://en.wikipedia.org/wiki/Exponentiation_by_squaring
//! [modular inverse]: https://en.wikipedia.org/wiki/Modular_multiplicative_inverse
//! [Fermat's little theorem]: https://en.wikipedia.org/wiki/Fermat%27s_little_theorem
#![warn(missing_docs)]

mod classic;

use aoc_runner_derive::{aoc, aoc_generator};

pub use shuffle::{CARD, LARGE_DECK, PASSES, POSITION, SMALL_DECK};
pub use shuffle::{Error, Part, Shuffle, Step, Technique, for_each_step, generate, steps};

/// One pass of the input on each part's deck. An increment can suit one deck and not the other.
#[derive(Clone, Debug)]
pub struct Shuffles {
    small: Result<Shuffle, Error>,
    large: Result<Shuffle, Error>,
}

/// Reads a puzzle input, in linear time and constant space. It accepts what [`steps`] accepts.
#[aoc_generator(day22)]
pub fn parse(text: &str) -> Result<Shuffles, Error> {
    let [small, large] = Shuffle::parse_on_both_decks(text)?;
    Ok(Shuffles { small, large })
}

/// The position of card 2019 after one pass on the small deck.
#[aoc(day22, part1)]
pub fn part1(shuffles: &Shuffles) -> Result<u64, Error> {
    shuffles.small.clone()?.position_of(CARD)
}

/// The card at position 2020 after all the passes on the large deck.
#[aoc(day22, part2)]
pub fn part2(shuffles: &Shuffles) -> Result<u64, Error> {
    // Undoing the passes takes the card at that position back to where it began, and in a new deck
    // each card's position is its number. `repeat(PASSES).card_at(…)` would cost a second power.
    shuffles.large.clone()?.repeat(-PASSES).position_of(POSITION)
}
