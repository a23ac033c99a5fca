//! Showing text and times to a person.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// `text` as one line, with whatever a terminal would obey spelled out: control characters, and the
/// marks that reorder text or break lines. Accents, tabs and other scripts stay as they are.
pub fn escaped(text: impl Display) -> String {
    escaped_str(&text.to_string())
}

/// Not generic, so that a year's build does not optimise a copy of it for each type.
fn escaped_str(text: &str) -> String {
    let mut line = String::new();
    for c in text.chars() {
        let is_mark = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        if is_mark || c.is_control() && c != '\t' {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}

/// [`escaped`] for text that may have several lines.
pub(crate) fn escaped_lines(text: impl Display) -> String {
    text.to_string().lines().map(escaped_str).collect::<Vec<_>>().join("\n")
}

/// [`escaped`], and as one word of a command for the user to paste.
pub(crate) fn quoted(word: impl Display) -> String {
    let word = escaped(word);
    shlex::try_quote(&word).expect("a zero byte has been escaped").into()
}

/// With its ANSI code.
#[derive(Clone, Copy)]
pub(crate) enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

/// `text` for standard output, in `colour` if that is a terminal and its user has not said no. The
/// spaces around it stay outside the colour.
pub(crate) fn coloured(text: &str, colour: Colour) -> String {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    if is_refused || !io::stdout().is_terminal() {
        return text.into();
    }
    text.replacen(text.trim(), &format!("\x1b[{}m{}\x1b[0m", colour as u8, text.trim()), 1)
}

/// A time in the unit that fits it.
pub(crate) fn time(time: Duration) -> String {
    format!("{time:.0$?}", usize::from(time.as_micros() > 0))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {}", escaped_lines(message));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_fitting_units() {
        let shown = [740, 3_840, 52_100_000, 7_223_645_900].map(Duration::from_nanos).map(time);
        assert_eq!(shown, ["740ns", "3.8µs", "52.1ms", "7.2s"]);
    }

    #[test]
    fn only_what_a_terminal_obeys_is_escaped() {
        assert_eq!(escaped("\x1b[2J\x07\u{9b}\u{202e}\n"), r"\u{1b}[2J\u{7}\u{9b}\u{202e}\n");
        let text = "cafe\u{301} 日本 █ \"a\\b\"\t";
        assert_eq!(escaped(text), text);
    }
}
