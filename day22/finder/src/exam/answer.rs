//! Finds the answer in what one run printed: the first number after this part's last label, such as
//! `Part 1:`, or with no label, the last number. A label with no number of its own, as in
//! `Part 1 done`, replaces no earlier answer.

use std::iter;

use runner::shortened;
use shuffle::Part;

use crate::case::Case;
use crate::number::{self, NotWhole};

/// These make a label with a number: `Solution 1`, `p2`, `second star`.
const LABELS: &[&str] =
    &["part", "p", "pt", "solution", "answer", "result", "star", "puzzle", "task", "problem"];

/// How much of a line is kept, to be quoted.
const QUOTED_CHARACTERS: usize = 120;

/// A number as it was printed.
#[derive(Clone, Debug)]
pub struct Printed {
    pub text: String,
    pub value: Result<i128, NotWhole>,
    pub line: String,
    pub is_labelled: bool,
}

/// What counts in a line. All other words are skipped.
#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Label(Part),
    Number(&'a str),
}

pub fn read(stdout: &str, part: Part) -> Option<Printed> {
    let (mut answer, mut is_labelled, mut follows_label) = (None, false, false);
    for line in stdout.lines() {
        for token in tokens(line) {
            match token {
                Token::Label(named) => {
                    follows_label = named == part;
                    if follows_label && !is_labelled {
                        (answer, is_labelled) = (None, true);
                    }
                }
                Token::Number(text) if follows_label || !is_labelled => {
                    (answer, follows_label) = (Some((text, line)), false);
                }
                Token::Number(_) => {}
            }
        }
    }
    answer.map(|(text, line)| Printed {
        text: quote(text),
        value: number::whole(text),
        line: quote(line),
        is_labelled,
    })
}

/// The last line that has the right answer to `case`. A dump of the deck has every number, so it
/// shows nothing if the card half a deck away is there too.
pub fn line_with_right_one(stdout: &str, case: &Case) -> Option<String> {
    let line_with = |wanted: u64| -> Option<&str> {
        let is_wanted = |token| matches!(token, Token::Number(text) if number::whole(text) == Ok(wanted.into()));
        let digits = wanted.to_string();
        stdout.lines().rfind(|line| line.contains(&digits) && tokens(line).any(is_wanted))
    };
    let (right, deck) = (case.answer(), case.setting.deck);
    line_with(right).filter(|_| line_with((right + deck / 2) % deck).is_none()).map(quote)
}

fn quote(text: &str) -> String {
    shortened(text.trim(), QUOTED_CHARACTERS)
}

fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut words = words(line).peekable();
    iter::from_fn(move || {
        while let Some(word) = words.next() {
            if is_number(word) {
                return Some(Token::Number(word));
            } else if let Some(part) = part_named(word) {
                return Some(Token::Label(part));
            } else if let Some(part) = part_named(&[word, words.peek()?].concat()) {
                words.next();
                return Some(Token::Label(part));
            }
        }
        None
    })
}

/// A colon or an equals sign gives a word of its own, so that `Answer: 2` makes no label.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts_words = |c: char| c.is_whitespace() || ":;=()[]{}<>\"'`*|#".contains(c);
    let words = line.split_inclusive(parts_words).flat_map(move |piece| {
        let text = piece.trim_end_matches(parts_words).trim_end_matches(['.', ',', '!']);
        // `4,096` is one number, and `4096,512000` is two.
        let is_list = text.contains(',') && !is_number(text);
        let colon = piece.ends_with([':', '=']).then_some(":");
        text.split(move |c| is_list && c == ',').chain(colon)
    });
    words.filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    number::whole(word) != Err(NotWhole::NoNumber)
}

/// The part that a label names, once its spaces are gone.
fn part_named(label: &str) -> Option<Part> {
    let label = label.to_lowercase().replace(['_', '-'], "");
    let names = [(Part::One, "first", ["1", "one", "a"]), (Part::Two, "second", ["2", "two", "b"])];
    names.into_iter().find_map(|(part, ordinal, numbers)| {
        let is_numbered = |noun| label.strip_prefix(noun).is_some_and(|n| numbers.contains(&n));
        let is_ordered = label.strip_prefix(ordinal).is_some_and(|noun| LABELS.contains(&noun));
        (is_ordered || LABELS.iter().copied().any(is_numbered)).then_some(part)
    })
}
