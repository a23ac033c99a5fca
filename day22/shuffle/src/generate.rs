//! Inputs in the shape of the puzzle's.

use std::iter;

use common::Modulus;
use oorandom::Rand32;

use crate::Error;
use crate::Technique::{self, Cut, DealIntoNewStack, DealWithIncrement};

/// An endless run of techniques that are valid for `deck`, and the same for a seed on every
/// platform. It fails if the deck is 0.
///
/// As in a puzzle input, a sixth are reversals, the rest are cuts and increments in equal shares,
/// and no technique comes twice in a row. Increments are 2 to 75, and cuts are shorter than both
/// the deck and 10,000.
///
/// ```
/// use shuffle::{Shuffle, generate};
///
/// let text: String = generate(7, 10)?.take(100).map(|line| format!("{line}\n")).collect();
/// assert!(Shuffle::parse(&text, 10).is_ok());
/// # Ok::<(), shuffle::Error>(())
/// ```
pub fn generate(seed: u64, deck: u64) -> Result<impl Iterator<Item = Technique>, Error> {
    let deck = Modulus::new(deck).ok_or(Error::NoCards)?;
    // Never empty: the product of the primes up to 75 is larger than any deck.
    let increments: Vec<u64> = (2..=75).filter(|&n| deck.gcd(n) == 1).collect();
    let longest_cut = (deck.get() - 1).min(9999) as u32;

    let mut random = Rand32::new(seed);
    let mut last = DealIntoNewStack;
    Ok(iter::repeat_with(move || {
        let mut below = |limit: u32| -> u32 { random.rand_range(0..limit) };
        last = match (last, below(10)) {
            (Cut(_) | DealWithIncrement(_), 0..2) => DealIntoNewStack,
            (Cut(_), _) | (DealIntoNewStack, 0..5) => {
                DealWithIncrement(increments[below(increments.len() as u32) as usize])
            }
            _ => Cut(i64::from(below(2 * longest_cut + 1)) - i64::from(longest_cut)),
        };
        last
    }))
}
