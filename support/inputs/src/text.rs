//! Two files are the same input if a solver gets the same text from both.

use std::borrow::Cow;

/// `text` with an LF in place of each CRLF or CR.
pub fn with_lf(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Whether two files differ at most in a byte order mark, the kind of their line ends, and the line
/// ends at their very end.
pub fn is_same(one: &[u8], other: &[u8]) -> bool {
    let [a, b] = [one, other].map(trimmed);
    // CRLF at most doubles a text, so a large input is told from a small one without reading it.
    if a.len() > 2 * b.len() || b.len() > 2 * a.len() {
        return false;
    }
    match [a, b].map(str::from_utf8) {
        [Ok(a), Ok(b)] => with_lf(a) == with_lf(b),
        _ => one == other,
    }
}

/// Whether `c` is white space or a byte order mark, which pasting may add or drop anywhere.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

/// What is left of `text` however it was pasted.
pub fn without_space(text: &str) -> String {
    text.split(is_space).collect()
}

/// Whether two texts differ only in white space. It reads no further than their first difference.
pub fn is_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| text.chars().filter(|&c| !is_space(c)));
    one.eq(other)
}

/// `file` without a byte order mark, and without the line ends at its very end.
pub(crate) fn trimmed(mut file: &[u8]) -> &[u8] {
    while let [0xef, 0xbb, 0xbf, rest @ ..] | [rest @ .., b'\r' | b'\n'] = file {
        file = rest;
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_solver_gets_counts() {
        for saved in ["a\nb", "a\nb\n\n", "a\r\nb\r\n", "a\rb\r", "\u{feff}a\nb\n"] {
            assert!(is_same(saved.as_bytes(), b"a\nb\n"), "{saved:?}");
        }
        for other in ["ab", "a\n\nb", "\na\nb", "a\nb ", "A\nb"] {
            assert!(!is_same(other.as_bytes(), b"a\nb\n"), "{other:?}");
        }
        assert!(is_same(b"\r\n\r\n\r\na", b"\n\n\na") && is_same(b"\xef\xbb\xbf\r\n", b""));
        assert!(is_same(b"\xff", b"\xff") && !is_same(b"\xff", b"\xfe"));
    }
}
