//! The format of `answers.toml`: a table for each input beside it, with `part1`, `part2` or both.
//! Answers that need settings, and those that the site refused, are in arrays under that table:
//!
//! ```toml
//! [["example.txt".with]]
//! settings = { height = 7, width = 11 }
//! part1 = 12
//!
//! [["day1.txt".refused]]
//! part2 = 100
//! hint = "too high"
//! ```

mod comments;
mod edit;

use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::{Document, Item};

use super::answer::{Answer, Answers};
use super::disk;
use super::error::Error;
use super::fact::Fact;
use super::input::{Input, line_after};
use super::refusal::{Hint, Refusal};
use super::settings::Settings;
use crate::layout::ANSWERS;
pub use comments::Comment;

const WITH: &str = "with";
const SETTINGS: &str = "settings";
const REFUSED: &str = "refused";
const HINT: &str = "hint";

const EXPECTED_ANSWERS: &str = "expected a file name in quotes, as in [\"my.txt\"], and under it \
    `part1` or `part2`, each a whole number or a string";
const EXPECTED_SETTINGS: &str = "expected tables such as [[\"my.txt\".with]], each with settings \
    of its own, as in `settings = { width = 11 }`";
const EXPECTED_REFUSALS: &str = "expected tables such as [[\"my.txt\".refused]], each with one \
    answer, and perhaps `hint = \"too high\"` or `hint = \"too low\"`";

/// Where a file is damaged, and how.
type Damage = (Option<Range<usize>>, &'static str);

#[derive(Clone)]
pub struct AnswersFile {
    path: PathBuf,
    document: Document<String>,
    pub entries: Vec<Entry>,
}

/// An input has one for each of its settings.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub settings: Settings,
    pub answers: Answers,
    pub refusals: Vec<Refusal>,
}

impl Entry {
    fn facts(&self) -> impl Iterator<Item = Fact> {
        let answers = Fact::of_answers(self.answers.clone(), &self.settings);
        answers.into_iter().chain(self.refusals.iter().cloned().map(Fact::Refusal))
    }
}

impl AnswersFile {
    /// The answers file of `folder`, which is empty if there is none.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(ANSWERS);
        Self::from_bytes(&path, disk::read_stored(&path)?.unwrap_or_default())
    }

    /// One with this `content`, which an error calls `path`.
    pub fn from_bytes(path: &Path, content: Vec<u8>) -> Result<Self, Error> {
        Self::parse(path.into(), Input::new(Some(path), content).text()?)
    }

    pub fn text(&self) -> &str {
        self.document.raw()
    }

    /// Writes it back. This needs the day's lock.
    pub fn save(&self) -> Result<(), Error> {
        disk::write_or_remove(&self.path, self.text().as_bytes())
    }

    /// All that it says, each with the name of its input.
    pub fn facts(&self) -> impl Iterator<Item = (&str, Fact)> {
        self.entries.iter().flat_map(|entry| entry.facts().map(|fact| (entry.name.as_str(), fact)))
    }

    /// All that it says of the input `name`.
    pub fn facts_of(&self, name: &str) -> Vec<Fact> {
        self.entries_of(name).flat_map(Entry::facts).collect()
    }

    pub fn has_input(&self, name: &str) -> bool {
        self.document.contains_key(name)
    }

    fn entries_of(&self, name: &str) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.name == name)
    }

    /// Gives it a new `text`.
    fn rewrite(&mut self, text: &str) -> Result<(), Error> {
        *self = Self::parse(self.path.clone(), text)?;
        Ok(())
    }

    fn parse(path: PathBuf, text: &str) -> Result<Self, Error> {
        let damaged = |span: Option<Range<usize>>, cause: &str| -> Error {
            let before = span.and_then(|span| text.get(..span.start));
            let line = before.map(|before| format!("line {}: ", line_after(before)));
            let cause = format!("{}damaged answers file: {cause}", line.unwrap_or_default());
            Error::at(path.display(), cause)
        };
        let document = Document::parse(text.into()).map_err(|e| damaged(e.span(), e.message()))?;
        let entries = entries(&document).map_err(|(span, cause)| damaged(span, cause))?;
        Ok(Self { path, document, entries })
    }
}

fn entries(document: &Document<String>) -> Result<Vec<Entry>, Damage> {
    let mut entries: Vec<Entry> = Vec::new();
    for (name, input) in document.iter() {
        let entry =
            |settings, answers, refusals| Entry { name: name.into(), settings, answers, refusals };
        let plain = answers(input, &[WITH, REFUSED])?;
        let refused = tables(input, REFUSED, EXPECTED_REFUSALS)?;
        if !plain.is_empty() || !refused.is_empty() || input.get(WITH).is_none() {
            let refusals =
                refused.iter().map(|it| refusal(it).ok_or((it.span(), EXPECTED_REFUSALS)));
            entries.push(entry(Settings::default(), plain, refusals.try_collect()?));
        }
        for table in tables(input, WITH, EXPECTED_SETTINGS)? {
            let is_new =
                |new: &Settings| entries.iter().all(|old| old.name != name || old.settings != *new);
            let settings = settings(table, document.raw()).filter(is_new);
            let damage = (table.get(SETTINGS).unwrap_or(table).span(), EXPECTED_SETTINGS);
            entries.push(entry(settings.ok_or(damage)?, answers(table, &[SETTINGS])?, Vec::new()));
        }
    }
    Ok(entries)
}

/// The array that an `input` has under `key`, which is empty if there is none.
fn tables<'a>(input: &'a Item, key: &str, expected: &'static str) -> Result<Vec<&'a Item>, Damage> {
    match input.get(key) {
        Some(other) if !other.is_array() && !other.is_array_of_tables() => {
            Err((other.span(), expected))
        }
        array => Ok((0..).map_while(|index: usize| array?.get(index)).collect()),
    }
}

/// What a `refused` table says, if it is valid.
fn refusal(table: &Item) -> Option<Refusal> {
    let (part, answer) = answers(table, &[HINT]).ok()?.into_iter().exactly_one().ok()?;
    let hint = match table.get(HINT) {
        Some(words) => {
            Some(Hint::ALL.into_iter().find(|hint| words.as_str() == Some(hint.words()))?)
        }
        None => None,
    };
    Some(Refusal { part, answer, hint })
}

/// The answers in a `table` whose only other keys are those `besides`.
fn answers(table: &Item, besides: &[&str]) -> Result<Answers, Damage> {
    let mut answers = Answers::new();
    for (key, item) in table.as_table_like().ok_or((table.span(), EXPECTED_ANSWERS))?.iter() {
        match (key, text(item)) {
            ("part1", Some(text)) => _ = answers.insert(1, Answer(text)),
            ("part2", Some(text)) => _ = answers.insert(2, Answer(text)),
            _ if besides.contains(&key) => {}
            _ => return Err((item.span(), EXPECTED_ANSWERS)),
        }
    }
    answers.retain(|_, answer| !answer.is_blank());
    Ok(answers)
}

/// The settings of a `table` in this `file`, if it has at least one and all are valid.
fn settings(table: &Item, file: &str) -> Option<Settings> {
    let setting = |(name, item): (&str, &Item)| -> Option<(String, String)> {
        // People write `true` and `1.0` without quotes. Only TOML reads the `_` of `1_000.5`.
        let is_bare = item.is_bool() || item.is_float() || item.is_datetime();
        let written = item.span().filter(|_| is_bare).map(|span| file[span].replace('_', ""));
        Some((name.into(), text(item).or(written)?))
    };
    let all = table.get(SETTINGS)?.as_table_like()?.iter().map(setting).collect::<Option<_>>()?;
    Some(Settings(all)).filter(|settings| !settings.is_empty())
}

/// A whole number or a string, as text.
fn text(item: &Item) -> Option<String> {
    item.as_integer().map(|number| number.to_string()).or_else(|| item.as_str().map(String::from))
}
