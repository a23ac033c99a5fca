//! Text that is safe to show in a terminal, or to paste into one.

use std::fmt::Display;

/// `text` with whatever a terminal would obey spelled out: control characters, and the marks that
/// reorder text or break lines. Newlines, tabs, accents and other scripts stay as they are.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let is_mark = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        if is_mark || c.is_control() && !matches!(c, '\n' | '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `word` as one word of a command for the user to paste into a POSIX shell.
pub fn quoted(word: impl Display) -> String {
    let word = word.to_string();
    if escaped(&word) == word && !word.contains('\t') {
        return shlex::try_quote(&word).expect("a zero byte is escaped").into();
    }
    // A terminal would not show it as it is, so the shell has to make it.
    let spelled = word.bytes().map(|byte| match byte {
        b' '..=b'~' if !br"%'-\".contains(&byte) => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"$(printf '{}')\"", spelled.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_terminal_obeys_is_escaped() {
        assert_eq!(escaped("\x1b[2J\x07\u{9b}\u{202e}\r"), r"\u{1b}[2J\u{7}\u{9b}\u{202e}\r");
        let text = "cafe\u{301} 日本 █ \"a\\b\"\t\n";
        assert_eq!(escaped(text), text);
    }
}
