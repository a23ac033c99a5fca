//! Lines as people save them.

use memchr::memchr2;

const LONGEST_QUOTE: usize = 60;

/// A line of an input, without its line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Counted from 1, as in an editor.
    pub number: usize,
    /// What the line says.
    pub text: &'a str,
}

/// Every line of `text`, after any byte order mark. CRLF, LF and CR each end a line.
///
/// ```
/// let lines = puzzle::lines("\u{feff} #.\r\n\r.#\n").map(|line| (line.number, line.text));
/// assert!(lines.eq([(1, " #."), (2, ""), (3, ".#")]));
/// ```
#[inline]
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = strip_mark(text);
    (1..).map_while(move |number| {
        let text;
        (text, rest) = split_line(rest)?;
        Some(Line { number, text })
    })
}

/// The [`lines`] that are not blank, without the spaces around them.
///
/// ```
/// let lines = puzzle::trimmed_lines("\t\n 939 \n").map(|line| (line.number, line.text));
/// assert!(lines.eq([(2, "939")]));
/// ```
#[inline]
pub fn trimmed_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = lines(text).map(|line| Line { text: line.text.trim(), ..line });
    trimmed.filter(|line| !line.text.is_empty())
}

/// The first line of `text` and what follows its line end, or `None` if `text` is empty. This and
/// [`strip_mark`] are the steps of [`lines`], for a parser that finds most line ends by itself.
///
/// ```
/// assert_eq!(puzzle::split_line("a\r\n\nb"), Some(("a", "\nb")));
/// assert_eq!(puzzle::split_line(""), None);
/// ```
#[inline]
pub fn split_line(text: &str) -> Option<(&str, &str)> {
    let (line, end) = text.split_at(memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
    let rest = end.strip_prefix("\r\n").or(end.get(1..)).unwrap_or("");
    (!text.is_empty()).then_some((line, rest))
}

/// `text` without the byte order mark that some editors put at its start.
#[inline]
pub fn strip_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// `text` made fit for an error message: without its indentation, cut to 60 characters, and with
/// invisible ones spelled out.
///
/// ```
/// assert_eq!(puzzle::quote("  \"7\"\u{200b}\x1b"), r#""7"\u{200b}\u{1b}"#);
/// assert_eq!(puzzle::quote(&"é".repeat(61)), "é".repeat(60) + "…");
/// ```
#[cold]
pub fn quote(text: &str) -> String {
    let mut characters = text.trim_start_matches([' ', '\t']).chars();
    let mut quote = String::new();
    for c in characters.by_ref().take(LONGEST_QUOTE) {
        match c {
            '"' | '\'' | '\\' => quote.push(c),
            _ => quote.extend(c.escape_debug()),
        }
    }
    quote.extend(characters.next().map(|_| '…'));
    quote
}
