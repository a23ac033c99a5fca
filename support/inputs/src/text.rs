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
    fn as_solved(text: &str) -> Cow<'_, str> {
        with_lf(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']))
    }
    match [one, other].map(str::from_utf8) {
        [Ok(one), Ok(other)] => as_solved(one) == as_solved(other),
        _ => one == other,
    }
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
        assert!(is_same(b"\xff", b"\xff") && !is_same(b"\xff", b"\xfe"));
    }
}
