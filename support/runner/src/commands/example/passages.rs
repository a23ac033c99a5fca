//! Whether two texts have a long passage in common, in time that grows only with their lengths.

use std::cell::OnceCell;
use std::collections::HashSet;

/// In characters. Of 296 real examples, none has this many in a row in common with a real input.
pub(super) const PASSAGE: usize = 100;

/// Cut a text into blocks of this many bytes, and each of its passages holds a whole block.
const BLOCK: usize = PASSAGE / 2;

/// One text, ready to be compared with many.
pub(super) struct Passages<'a> {
    text: &'a str,
    /// From every starting point.
    blocks: OnceCell<HashSet<&'a [u8]>>,
    passages: OnceCell<HashSet<&'a str>>,
}

impl<'a> Passages<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        Self { text, blocks: OnceCell::new(), passages: OnceCell::new() }
    }

    /// The blocks clear nearly every `other` text, with one look-up for each block of it.
    pub(super) fn any_is_in(&self, other: &str) -> bool {
        let blocks = || self.blocks.get_or_init(|| self.text.as_bytes().windows(BLOCK).collect());
        let own = || self.passages.get_or_init(|| passages(self.text).collect());
        other.as_bytes().chunks_exact(BLOCK).any(|block| blocks().contains(block))
            && passages(other).any(|passage| own().contains(passage))
    }
}

fn passages(text: &str) -> impl Iterator<Item = &str> {
    let bounds = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    bounds.clone().zip(bounds.skip(PASSAGE)).map(|(start, end)| &text[start..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_run_counts_from_100_characters_wherever_it_lies() {
        for letters in [['a', 'b', 'c'], ['é', '█', 'c']] {
            for (length, before) in (99..=100).flat_map(|n| (0..110).map(move |at| (n, at))) {
                let run: String = (0..length).map(|n: usize| letters[n * n / 7 % 3]).collect();
                let (one, other) = (format!("12{run}3"), format!("{}{run}", "-".repeat(before)));
                assert_eq!(Passages::of(&one).any_is_in(&other), length == 100, "{other}");
                assert_eq!(Passages::of(&other).any_is_in(&one), length == 100, "{other}");
            }
        }
    }
}
