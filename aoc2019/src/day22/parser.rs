//! From text to techniques: what is valid, and what to say when a line is not.

use super::{Error, Step, Technique, shortcut};

/// The techniques in `text`, with their line numbers. There must be at least one.
///
/// It takes files as people save them: a byte order mark, any line ends, blank lines, any tabs or
/// spaces around the words, any letter case and a typographic minus.
///
/// ```
/// use aoc2019::day22::{Step, Technique, steps};
///
/// assert_eq!(steps("\r\n  Cut −3\r\n")?, [Step { line: 2, technique: Technique::Cut(-3) }]);
/// assert!(steps("cut 3\ncutt 4").unwrap_err().to_string().starts_with("line 2: expected"));
/// # Ok::<(), aoc2019::day22::Error>(())
/// ```
pub fn steps(text: &str) -> Result<Vec<Step>, Error> {
    let mut steps = Vec::new();
    for_each_step(text, |step| steps.push(step))?;
    Ok(steps)
}

/// Hands each of the [`steps`] to `visit`, and stores none.
#[inline]
pub(super) fn for_each_step(text: &str, mut visit: impl FnMut(Step)) -> Result<(), Error> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    let (mut line, mut blank_lines) = (0, 0);
    while !rest.is_empty() {
        let read = shortcut::lines(
            rest,
            #[inline(always)]
            |technique| {
                line += 1;
                visit(Step { line, technique });
            },
        );
        rest = &rest[read..];
        if read == 0 {
            line += 1;
            let content = take_line(&mut rest);
            match technique(content).map_err(|expected| Error::syntax(line, content, expected))? {
                Some(technique) => visit(Step { line, technique }),
                None => blank_lines += 1,
            }
        }
    }
    if line == blank_lines { Err(Error::Empty) } else { Ok(()) }
}

/// Removes the first line from `text`. As in an editor, CRLF, LF and CR each end a line.
fn take_line<'a>(text: &mut &'a str) -> &'a str {
    let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    let rest = rest.strip_prefix('\r').unwrap_or(rest);
    *text = rest.strip_prefix('\n').unwrap_or(rest);
    line
}

/// The technique on a line, `None` if the line is blank, or else what was expected.
#[cold]
fn technique(line: &str) -> Result<Option<Technique>, &'static str> {
    let mut words = line.split(is_space).filter(|word| !word.is_empty());
    let mut skip = |phrase: &[&str]| -> bool {
        let mut ahead = words.clone();
        let found = phrase.iter().all(|w| ahead.next().is_some_and(|a| a.eq_ignore_ascii_case(w)));
        if found {
            words = ahead;
        }
        found
    };
    let technique = if skip(&["cut"]) {
        let n = words.next().and_then(number);
        Technique::Cut(n.ok_or("a whole number from -2^63 to 2^63-1 after `cut`")?)
    } else if skip(&["deal", "with", "increment"]) {
        let n = words.next().and_then(number).filter(|&n| n > 0).map(i64::cast_unsigned);
        Technique::DealWithIncrement(n.ok_or("a whole number from 1 to 2^63-1 after `increment`")?)
    } else if skip(&["deal", "into", "new", "stack"]) {
        Technique::DealIntoNewStack
    } else if words.next().is_none() {
        return Ok(None);
    } else {
        return Err("`cut N`, `deal with increment N` or `deal into new stack`");
    };
    words.next().map_or(Ok(Some(technique)), |_| Err("nothing after the technique"))
}

/// A tab or any width of space, but nothing that some editors show as a line break.
fn is_space(c: char) -> bool {
    c == '\t' || c.is_whitespace() && !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}')
}

/// Word processors turn a hyphen into a minus sign or an en dash.
fn number(word: &str) -> Option<i64> {
    match word.strip_prefix(['\u{2212}', '\u{2013}']) {
        Some(digits) => format!("-{digits}").parse().ok(),
        None => word.parse().ok(),
    }
}
