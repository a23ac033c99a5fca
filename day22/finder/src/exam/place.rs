//! Finds the answer among all that a program prints.
//!
//! Each number has a [`Place`], which is the same from one case to the next. The answer's place is the
//! one with this part's label, such as `Part 1:`, or else the one that is right most often, whatever
//! words are around it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use console::strip_ansi_codes;
use itertools::Itertools;
use shuffle::Part;

use crate::case::Case;
use crate::number::{self, NotWhole};

/// More numbers than this on a line, or more lines that read alike, are a dump of the deck or a log.
const MOST_ALIKE: usize = 6;

/// A program may print megabytes, so only this much of a line is read, and this many lines.
const MOST_CHARACTERS: usize = 1000;
const MOST_LINES: usize = 2000;

/// These make a label with a number: `Solution 1`, `p2`, `second star`.
const LABELS: &[&str] =
    &["part", "p", "pt", "solution", "answer", "result", "star", "puzzle", "task", "problem"];
/// The number after one of these looks like a date or a time, and so does one before a unit.
const BEFORE_TIMES: &[&str] = &["day", "aoc", "code", "year", "time", "took", "elapsed"];
const UNITS: &[&str] =
    &["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds", "millis", "milliseconds"];

/// Where a number is printed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// What comes before it on its line, with `#` for each number.
    lead: String,
    /// How many later numbers have the same lead.
    later: usize,
    /// The part that a label gives it to.
    pub label: Option<Part>,
    /// Whether it looks like a date or a time.
    is_time: bool,
}

/// A number as it was printed.
#[derive(Clone, Debug)]
pub struct Printed {
    pub place: Place,
    pub text: String,
    pub value: Result<i128, NotWhole>,
}

/// The numbers in `stdout` that could be an answer, from the last to the first.
pub fn numbers(stdout: &str) -> Vec<Printed> {
    let (mut numbers, mut heading) = (Vec::new(), None);
    for line in without_repeats(stdout).into_iter().rev() {
        let line: String = line.chars().take(MOST_CHARACTERS).collect();
        let line = strip_ansi_codes(&line);
        let words = words(&line);
        // A label on a line of its own belongs to a number on a line of its own.
        let (mut on_line, label) = numbers_on(&words, heading.filter(|_| words.len() == 1));
        heading = label.filter(|_| on_line.iter().all(|number| number.place.is_time));
        if on_line.iter().filter(|number| !number.place.is_time).count() > MOST_ALIKE {
            on_line.retain(|number| number.place.label.is_some() && !number.place.is_time);
            on_line.truncate(1);
        }
        numbers.extend(on_line);
    }
    numbers.reverse();
    let mut alike: HashMap<Place, usize> = HashMap::new();
    numbers.retain_mut(|Printed { place, .. }| {
        let count = alike.entry(place.clone()).or_default();
        (place.later, *count) = (*count, *count + 1);
        place.later < MOST_ALIKE
    });
    numbers
}

/// The lines from the last to the first, less most of any log. Two lines count as repeats if they
/// have the same letters, and so have the lines above them: a number under a label is no repeat.
fn without_repeats(stdout: &str) -> Vec<&str> {
    // A checksum, so that a million lines need no allocation each.
    let add = |sum: u64, letter: u8| sum.wrapping_mul(131).wrapping_add(letter.into());
    let letters = |line: &str| line.bytes().filter(u8::is_ascii_alphabetic).fold(0, add);
    let lines = stdout.lines().rev().filter(|line| !line.trim().is_empty()).chain([""]);
    let mut seen: BTreeMap<_, usize> = BTreeMap::new();
    let pairs = lines.map(|line| (line, letters(line))).tuple_windows();
    let rare = pairs.filter_map(|((line, own), (_, above))| {
        let count = seen.entry((own, above)).or_default();
        *count += 1;
        (*count <= MOST_ALIKE).then_some(line)
    });
    rare.take(MOST_LINES).collect()
}

/// A word of a line, and whether a colon or the like parts it from the next.
struct Word<'a> {
    text: &'a str,
    lower: String,
    ends_phrase: bool,
}

fn words(line: &str) -> Vec<Word<'_>> {
    let parts_words = |c: char| c.is_whitespace() || ":;=()[]{}<>\"'`*|#".contains(c);
    let mut words: Vec<Word> = Vec::new();
    for piece in line.split_inclusive(parts_words) {
        let text = piece.trim_end_matches(parts_words).trim_end_matches(['.', ',', '!']);
        // `4,096` is one number, and `4096,512000` is two.
        let is_list = number::whole(text) == Err(NotWhole::NoNumber);
        for text in text.split(|c| is_list && c == ',').filter(|text| !text.is_empty()) {
            words.push(Word { text, lower: text.to_lowercase(), ends_phrase: false });
        }
        if let Some(last) = words.last_mut() {
            last.ends_phrase |= piece.ends_with([':', '=']);
        }
    }
    words
}

/// The numbers among the `words` of a line that starts with this `label`, and the label at its end.
fn numbers_on(mut words: &[Word], mut label: Option<Part>) -> (Vec<Printed>, Option<Part>) {
    let (mut numbers, mut lead, mut before) = (Vec::new(), String::new(), "");
    while let [word, rest @ ..] = words {
        let next = rest.first().filter(|_| !word.ends_phrase).map_or("", |next| &next.lower);
        let value = number::whole(word.text);
        words = rest;
        if let Some(part) = part_named(&word.lower) {
            label = Some(part);
        } else if let Some(part) = part_named(&format!("{}{next}", word.lower)) {
            (label, words) = (Some(part), &rest[1..]);
        } else if value == Err(NotWhole::NoNumber) {
            // A word such as `1.5ms` changes from run to run, and so may a unit.
            if !word.text.contains(char::is_numeric) && !UNITS.contains(&word.lower.as_str()) {
                lead += &word.lower;
            }
        } else {
            let is_time = UNITS.contains(&next) || BEFORE_TIMES.contains(&before);
            let place = Place { lead: lead.clone(), later: 0, label, is_time };
            numbers.push(Printed { place, text: word.text.into(), value });
            lead.extend((!is_time).then_some('#'));
        }
        before = &word.lower;
    }
    (numbers, label)
}

/// The part that a label names, once its spaces are gone.
fn part_named(label: &str) -> Option<Part> {
    let label = label.replace(['_', '-'], "");
    let names = [(Part::One, "first", ["1", "one", "a"]), (Part::Two, "second", ["2", "two", "b"])];
    names.into_iter().find_map(|(part, ordinal, numbers)| {
        let is_numbered = |noun| label.strip_prefix(noun).is_some_and(|n| numbers.contains(&n));
        let is_ordered = label.strip_prefix(ordinal).is_some_and(|noun| LABELS.contains(&noun));
        (is_ordered || LABELS.iter().copied().any(is_numbered)).then_some(part)
    })
}

/// The place of the answer, from what a program has printed for some cases.
pub fn learn<'a>(runs: impl Iterator<Item = (&'a Case, u64, &'a [Printed])>) -> Option<Place> {
    let mut seen: HashMap<&Place, Evidence> = HashMap::new();
    for (case, answer, numbers) in runs {
        for (from_end, printed) in numbers.iter().enumerate() {
            let evidence =
                seen.entry(&printed.place).or_insert(Evidence { from_end, ..Evidence::default() });
            evidence.add(printed, case, answer);
        }
    }
    // Once may be chance.
    seen.retain(|_, evidence| evidence.right > 1 || evidence.is_plausible);
    let most_runs = seen.values().map(|evidence| evidence.runs).max()?;
    let rank = |(place, evidence): &(&'a Place, Evidence)| {
        let (is_labelled, varies) =
            (place.label.is_some() && evidence.is_plausible, evidence.texts.len() > 1);
        (
            is_labelled && varies,
            if evidence.right > 1 { evidence.right } else { 0 },
            is_labelled,
            2 * evidence.runs > most_runs,
            varies,
            2 * evidence.fitting > evidence.runs,
            // Most cases have an answer of their own, but many take the same time.
            2 * evidence.texts.len() > evidence.runs,
            Reverse(evidence.from_end),
            // Only so that ties always go the same way.
            &place.lead,
        )
    };
    seen.into_iter().max_by_key(rank).map(|(place, _)| place.clone())
}

/// What has been printed at one place.
#[derive(Default)]
struct Evidence<'a> {
    texts: HashSet<&'a str>,
    /// Whether the words around it allow it to be this part's answer.
    is_plausible: bool,
    from_end: usize,
    runs: usize,
    right: usize,
    /// The runs in which its size suited the deck, as the other part's answer does not.
    fitting: usize,
}

impl<'a> Evidence<'a> {
    fn add(&mut self, printed: &'a Printed, case: &Case, answer: u64) {
        let is_large = |value: i128| value.unsigned_abs() > Part::One.deck().into();
        let fits =
            printed.value.is_ok_and(|value| is_large(value) == case.setting.has_large_deck());
        let Place { label, is_time, .. } = printed.place;
        self.is_plausible = !is_time && label.is_none_or(|part| part == case.setting.part);
        self.texts.insert(&printed.text);
        self.runs += 1;
        self.right += usize::from(printed.value == Ok(answer.into()));
        self.fitting += usize::from(fits);
    }
}
