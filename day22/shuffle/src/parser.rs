//! From text to techniques: what is valid, and what to say when a line is not.

use puzzle::{quote, split_line, strip_mark};

use crate::{Error, Step, Technique, shortcut};

/// The techniques in `text`, with their line numbers. There must be at least one.
///
/// It takes files as people save them: a byte order mark, any line ends, blank lines, any tabs or
/// spaces around the words, any letter case and a typographic minus. The last line may be the
/// `Result: 0 3 6 …` that ends each of the puzzle's examples.
///
/// ```
/// use shuffle::{Step, Technique, steps};
///
/// assert_eq!(steps("\r\n  Cut −3\r\n")?, [Step { line: 2, technique: Technique::Cut(-3) }]);
/// assert!(steps("cut 3\ncutt 4").unwrap_err().to_string().starts_with("line 2: expected"));
/// # Ok::<(), shuffle::Error>(())
/// ```
pub fn steps(text: &str) -> Result<Vec<Step>, Error> {
    let mut steps = Vec::new();
    for_each_step(text, |step| steps.push(step))?;
    Ok(steps)
}

/// Hands each of the [`steps`] to `visit`, and stores none. It stops at the first bad line.
///
/// ```
/// let mut last = 0;
/// shuffle::for_each_step("cut 1\n\ncut 2", |step| last = step.line)?;
/// assert_eq!(last, 3);
/// # Ok::<(), shuffle::Error>(())
/// ```
#[inline]
pub fn for_each_step(text: &str, mut visit: impl FnMut(Step)) -> Result<(), Error> {
    let mut rest = strip_mark(text);
    let (mut line, mut idle_lines) = (0, 0);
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
            let content;
            (content, rest) = split_line(rest).unwrap_or_default();
            match technique(content) {
                Ok(Some(technique)) => visit(Step { line, technique }),
                Ok(None) => idle_lines += 1,
                Err(_) if is_result(content) && rest.trim().is_empty() => idle_lines += 1,
                Err(expected) => return Err(refusal(line, content, expected)),
            }
        }
    }
    if line == idle_lines { Err(Error::Empty) } else { Ok(()) }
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

fn is_result(line: &str) -> bool {
    line.trim().split_once(':').is_some_and(|(word, cards)| {
        word.eq_ignore_ascii_case("result")
            && cards.chars().all(|c| c.is_ascii_digit() || is_space(c))
    })
}

/// The error for a bad line, which has a likelier cause than `expected` if it is one of these.
#[cold]
fn refusal(line: usize, content: &str, expected: &'static str) -> Error {
    let words = content.split(|c: char| !c.is_alphabetic());
    let mut verbs =
        words.filter(|w| w.eq_ignore_ascii_case("cut") || w.eq_ignore_ascii_case("deal"));
    let expected = if verbs.nth(1).is_some() {
        "nothing after the first technique, as each needs a line of its own"
    } else if is_result(content) {
        "`cut N` or another technique, as only the last line may be a `Result:`"
    } else {
        expected
    };
    Error::Syntax { line, text: quote(content), expected }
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
