//! The reader's shortcut, for notes spelled exactly as the puzzle spells them.
//!
//! A plain reader spends its time on two branches that the processor guesses wrong: whether the gaps
//! go on, and whether the digits do. Here both are counted a word at a time. Whatever is declined
//! goes to the plain reader, so the shortcut words no errors and may decline anything.

use std::hint::select_unpredictable;
use std::num::NonZeroU64;

use super::{Bus, Notes};

/// The most that it takes. A puzzle's list has about 200 bytes, and nine buses.
const MOST_BYTES: usize = 400;
const MOST_BUSES: usize = 12;

/// How many bytes ahead it looks for the next bus.
const WINDOW: usize = 48;

/// Four gaps, as they lie in memory.
const GAPS: u64 = u64::from_le_bytes(*b"x,x,x,x,");

/// Two of a puzzle's ids are this large. They go first, since `crt` joins its first bus for free and
/// has a table for small ones. That also makes its branches easy to guess.
const LARGE: u64 = 64;

#[inline]
pub(super) fn notes(text: &str) -> Option<Notes> {
    let (now, rest) = text.split_at(text.bytes().position(|byte| byte == b'\n')?);
    let list = rest.as_bytes()[1..].trim_ascii_end();

    let mut buses = vec![Bus { id: NonZeroU64::MIN, index: 0 }; MOST_BUSES];
    let (mut count, mut large) = (0, 0);
    for_each_bus(list, |bus| {
        // A large one takes the place of the first small one, which moves to the end.
        let is_large = bus.id.get() >= LARGE;
        *buses.get_mut(count)? = *buses.get(large)?;
        buses[select_unpredictable(is_large, large, count)] = bus;
        (count, large) = (count + 1, large + usize::from(is_large));
        Some(())
    })?;
    buses.truncate(count);
    (count > 0).then_some(Notes { now: Some(now.parse().ok()?), buses })
}

/// Hands `visit` each bus of a `list` whose ids have up to three digits.
#[inline]
fn for_each_bus(list: &[u8], mut visit: impl FnMut(Bus) -> Option<()>) -> Option<()> {
    // In this copy every entry ends with a comma, and no load needs a bounds check.
    let mut bytes = [0; MOST_BYTES + WINDOW + 8];
    bytes[..MOST_BYTES].get_mut(..list.len())?.copy_from_slice(list);
    bytes[list.len()] = b',';

    let (mut at, mut index) = (0, 0);
    while at <= list.len() {
        let gaps = gaps(bytes[at..].first_chunk()?);
        (at, index) = (at + 2 * gaps, index + gaps);
        match id(*bytes[at..].first_chunk()?) {
            Some((id, length)) => {
                visit(Bus { id, index })?;
                (at, index) = (at + length, index + 1);
            }
            // The gaps go on past the window, or the list ends with them.
            None if gaps > 0 => {}
            None => return None,
        }
    }
    Some(())
}

/// How many `x,` the window starts with, or one fewer if it has nothing else.
#[inline]
fn gaps(window: &[u8; WINDOW]) -> usize {
    // The first word that differs from four gaps, and how many gaps come before it.
    let (mut difference, mut before) = (1 << 63, WINDOW / 2 - 4);
    for (index, &word) in window.as_chunks().0.iter().enumerate().rev() {
        let other = u64::from_le_bytes(word) ^ GAPS;
        difference = select_unpredictable(other == 0, difference, other);
        before = select_unpredictable(other == 0, before, 4 * index);
    }
    before + difference.trailing_zeros() as usize / 16
}

/// The id that the bytes start with, and its length with the comma.
#[inline]
fn id(bytes: [u8; 4]) -> Option<(NonZeroU64, usize)> {
    // Now each digit is its value. Any other byte is above 9, so adding 0x76 sets its top bit.
    let word = u32::from_le_bytes(bytes) ^ 0x3030_3030;
    let others = (word.wrapping_add(0x7676_7676) | word) & 0x8080_8080;
    let bits = others.trailing_zeros() & !7;
    if matches!(bits, 0 | 32) || (word >> bits) as u8 != b',' ^ 0x30 {
        return None;
    }
    // Shifted so, the bytes are 0, hundreds, tens and ones. Join each two, and then the two pairs.
    let digits = word << (32 - bits);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    let id = pairs.wrapping_mul(100 << 16 | 1) >> 16;
    Some((NonZeroU64::new(id.into())?, bits as usize / 8 + 1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// The time, and the buses in the order of the list.
    fn content(notes: Option<Notes>) -> Option<(Option<u64>, Vec<Bus>)> {
        let Notes { now, mut buses } = notes?;
        buses.sort_by_key(|bus| bus.index);
        Some((now, buses))
    }

    fn plain(text: &str) -> Option<Notes> {
        crate::day13::notes(text).ok()
    }

    proptest! {
        #![proptest_config(Config {
            cases: 1000,
            rng_seed: RngSeed::Fixed(13),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn it_takes_all_notes_like_the_puzzles(
            start in "[0-9]{1,9}\n(x,){0,60}",
            middle in "([1-9][0-9]{0,2},(x,){0,9}){0,9}",
            end in "[1-9][0-9]{0,2}(,x){0,30}\n?",
        ) {
            let text = start + &middle + &end;
            prop_assert!(notes(&text).is_some());
            prop_assert_eq!(content(notes(&text)), content(plain(&text)));
        }

        #[test]
        fn it_agrees_with_the_plain_reader_or_declines(
            start in "[ +\n]?[0-9]{0,3}\n((x,){0,30}[1-9][0-9]{0,2},){0,14}",
            odd in "[0-9]{0,5}|[0-9x,X+ /:\0\r\né°]{0,4}",
            end in "(,x){0,3}(,[0-9]{1,3})?[ ,\n]?",
        ) {
            let text = start + &odd + &end;
            let taken = content(notes(&text));
            prop_assert!(taken.is_none() || taken == content(plain(&text)));
        }
    }
}
