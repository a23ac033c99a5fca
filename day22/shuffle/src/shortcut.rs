//! The parser's shortcut, for lines spelled exactly as the puzzle spells them.
//!
//! Matching the words also finds the end of the line, so there is no search for it. Whatever is
//! declined here goes to the full parser, so the shortcut words no errors and may decline anything.

use std::hint::select_unpredictable;

use crate::Technique;

/// The start of a line. With its size fixed, no index into it needs a bounds check.
type Window = [u8; WINDOW];
const WINDOW: usize = 32;

/// Hands `visit` the techniques of as many lines at the start of `text` as it can read, and returns
/// their length in bytes.
#[inline]
pub(crate) fn lines(text: &str, mut visit: impl FnMut(Technique)) -> usize {
    let mut bytes = text.as_bytes();
    let mut padded = [0; 2 * WINDOW];
    if bytes.len() < WINDOW {
        // The last lines get a window too, and the last of them its newline.
        padded[..bytes.len()].copy_from_slice(bytes);
        padded[bytes.len()] = b'\n';
        bytes = &padded;
    }
    let mut rest = bytes;
    while let Some(length) = rest.first_chunk().and_then(|window| line(window, &mut visit)) {
        rest = &rest[length..];
    }
    text.len().min(bytes.len() - rest.len())
}

/// Hands `visit` the technique of one line, and returns the line's length.
///
/// Most of the time goes to branches that the processor guesses wrong. So each arm has its own call
/// to `visit`, which then need not branch on the technique again.
#[inline(always)]
fn line(window: &Window, visit: &mut impl FnMut(Technique)) -> Option<usize> {
    if window.starts_with(b"cut ") {
        let negative = window[4] == b'-';
        let (n, length) = number(window, 4 + usize::from(negative))?;
        visit(Technique::Cut(select_unpredictable(negative, -n, n)));
        Some(length)
    } else if window[5] == b'w' {
        // One byte tells the two deals apart sooner than a whole phrase would.
        window.strip_prefix(b"deal with increment ")?;
        let (n, length) = number(window, 20).filter(|&(n, _)| n > 0)?;
        visit(Technique::DealWithIncrement(n.cast_unsigned()));
        Some(length)
    } else {
        window.strip_prefix(b"deal into new stack")?;
        let length = line_end(window, 19)?;
        visit(Technique::DealIntoNewStack);
        Some(length)
    }
}

/// The number of up to nine digits that runs from `start` to the end of the line, and the line's
/// length.
#[inline(always)]
fn number(window: &Window, start: usize) -> Option<(i64, usize)> {
    let mut n = 0;
    for count in 0..10 {
        match i64::from(window[start + count]) - i64::from(b'0') {
            digit @ 0..=9 => n = n * 10 + digit,
            _ if count == 0 => break,
            _ => return Some((n, line_end(window, start + count)?)),
        }
    }
    None
}

/// The length of the line, if it ends at `at`.
#[inline(always)]
fn line_end(window: &Window, at: usize) -> Option<usize> {
    match window[at..] {
        [b'\n', ..] => Some(at + 1),
        [b'\r', b'\n', ..] => Some(at + 2),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// The other tests would pass if it declined everything.
    #[test]
    fn it_takes_the_whole_of_a_puzzle_input() {
        let sample = crate::generate(0, 10_007).unwrap().take(100).join("\n") + "\n";
        for text in [&sample, sample.trim_end(), &sample.replace('\n', "\r\n")] {
            let mut taken = Vec::new();
            let most = lines(text, |technique| taken.push(technique.to_string()));
            let last = lines(&text[most..], |technique| taken.push(technique.to_string()));
            assert!(most + last == text.len() && taken.iter().eq(sample.lines()));
        }
    }
}
