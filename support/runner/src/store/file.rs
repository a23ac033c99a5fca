//! The format of `answers.toml`: a table for each input beside it, with `part1`, `part2` or both.
//! Answers that need settings are in an array under that table:
//!
//! ```toml
//! [["example.txt".with]]
//! settings = { height = 7, width = 11 }
//! part1 = 12
//! ```

use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::{Document, Item, TableLike};

use crate::answer::{Answer, Answers};
use crate::failure::Failure;
use crate::input::{Input, line_after};
use crate::settings::{Settings, is_name};

pub(super) const NAME: &str = "answers.toml";

pub(super) const WITH: &str = "with";
pub(super) const SETTINGS: &str = "settings";

pub(super) struct AnswersFile {
    pub(super) path: PathBuf,
    pub(super) document: Document<String>,
}

impl AnswersFile {
    /// The answers file of `folder`, which is empty if there is none.
    pub(super) fn read(folder: &Path) -> Result<Self, Failure> {
        let path = folder.join(NAME);
        let file = Input::stored(&path)?;
        let text = file.as_ref().map_or(Ok(""), Input::text)?;
        match Document::parse(text.to_string()) {
            Ok(document) => Ok(Self { path, document }),
            Err(error) => Err(damaged(&path, text, error.span(), error.message())),
        }
    }

    /// Each input's name and its answers, once for each of its settings.
    pub(super) fn entries(&self) -> Result<Vec<(String, Settings, Answers)>, Failure> {
        let mut entries = Vec::new();
        for (name, item) in self.document.iter() {
            let table = item.as_table_like().ok_or_else(|| self.not_an_answer(name, item))?;
            let answers = self.answers(name, table, WITH)?;
            let with = table.get(WITH).map_or(Ok(Vec::new()), |with| self.with(name, with))?;
            if !answers.is_empty() || with.is_empty() {
                entries.push((name.into(), Settings::default(), answers));
            }
            entries.extend(with.into_iter().map(|(set, answers)| (name.into(), set, answers)));
        }
        Ok(entries)
    }

    /// The answers in a `table` of the input `name`, whose only other key is `besides`.
    fn answers(
        &self,
        name: &str,
        table: &dyn TableLike,
        besides: &str,
    ) -> Result<Answers, Failure> {
        let items = table.iter().filter(|&(key, _)| key != besides);
        items
            .map(|(key, item)| answer(key, item).ok_or_else(|| self.not_an_answer(name, item)))
            .filter_ok(|(_, answer)| !answer.is_blank())
            .collect()
    }

    /// The entries in the `array` of the input `name` that have settings.
    fn with(&self, name: &str, array: &Item) -> Result<Vec<(Settings, Answers)>, Failure> {
        let damaged = |item: &Item| -> Failure {
            let cause = format!(
                "expected [[{name:?}.{WITH}]] tables, each with its own {SETTINGS}, \
                 as in `{SETTINGS} = {{ width = 11 }}`"
            );
            damaged(&self.path, self.document.raw(), item.span(), &cause)
        };
        let mut entries: Vec<(Settings, Answers)> = Vec::new();
        if !array.is_array() && !array.is_array_of_tables() {
            return Err(damaged(array));
        }
        for item in elements(array) {
            let settings =
                self.settings(item).filter(|new| entries.iter().all(|(old, _)| old != new));
            let Some((settings, table)) = settings.zip(item.as_table_like()) else {
                return Err(damaged(item.get(SETTINGS).unwrap_or(item)));
            };
            entries.push((settings, self.answers(name, table, SETTINGS)?));
        }
        Ok(entries)
    }

    /// The settings of `table`, if it has at least one and all are valid.
    fn settings(&self, table: &Item) -> Option<Settings> {
        let setting = |(name, item): (&str, &Item)| -> Option<(String, String)> {
            // People write `true` and `1.0` without quotes. Only TOML reads the `_` of `1_000.5`.
            let is_bare = item.is_bool() || item.is_float() || item.is_datetime();
            let written = item.span().filter(|_| is_bare).map(|span| &self.document.raw()[span]);
            let value = text(item).or(written.map(|written| written.replace('_', "")))?;
            is_name(name).then_some((name.into(), value))
        };
        let all =
            table.get(SETTINGS)?.as_table_like()?.iter().map(setting).collect::<Option<_>>()?;
        Some(Settings(all)).filter(|settings| !settings.is_empty())
    }

    /// Those of each `with` table of the input `name`, in order.
    pub(super) fn settings_of(&self, name: &str) -> Vec<Settings> {
        let with = self.document.get(name).and_then(|table| table.get(WITH));
        with.into_iter().flat_map(elements).filter_map(|table| self.settings(table)).collect()
    }

    fn not_an_answer(&self, name: &str, item: &Item) -> Failure {
        let cause = format!(
            "at {name:?}, expected a file name in quotes, as in [\"my.txt\"], and under it \
             `part1` or `part2`, each a whole number or a string"
        );
        damaged(&self.path, self.document.raw(), item.span(), &cause)
    }
}

/// The tables of an array, whether it is written `[[name]]` or inline.
fn elements(array: &Item) -> impl Iterator<Item = &Item> {
    (0..).map_while(|index: usize| array.get(index))
}

/// A whole number or a string, as text.
fn text(item: &Item) -> Option<String> {
    item.as_integer().map(|number| number.to_string()).or_else(|| item.as_str().map(String::from))
}

fn answer(key: &str, item: &Item) -> Option<(u8, Answer)> {
    let part = match key {
        "part1" => 1,
        "part2" => 2,
        _ => return None,
    };
    Some((part, Answer(text(item)?)))
}

fn damaged(path: &Path, text: &str, span: Option<Range<usize>>, cause: &str) -> Failure {
    let before = span.and_then(|span| text.get(..span.start));
    let line = before.map_or(String::new(), |before| format!("line {}: ", line_after(before)));
    Failure::at(path.display(), format!("{line}damaged answers file: {cause}"))
}
