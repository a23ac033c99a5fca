//! The format of `answers.toml`: a table for each input beside it, with `part1`, `part2` or both.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item, Table, Value};

use crate::input::line_after;
use crate::{Failure, Input};

pub(crate) const FILE_NAME: &str = "answers.toml";

/// One table of an answers file.
#[derive(Clone)]
pub(crate) struct Known {
    pub(crate) folder: PathBuf,
    pub(crate) name: String,
    /// By part.
    pub(crate) answers: BTreeMap<u8, String>,
}

impl Known {
    /// The input that has these answers.
    pub(crate) fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }
}

/// The known inputs of `folder`. It has none if it has no answers file.
pub(crate) fn load(folder: &Path) -> Result<Vec<Known>, Failure> {
    let document = read(folder)?;
    let entry = |(name, item): (&str, &Item)| -> Result<Known, Failure> {
        let damaged = |item: &Item| -> Failure {
            let cause = format!(
                "at {name:?}, expected a file name in quotes, as in [\"my.txt\"], and under it \
                 `part1` or `part2`, each a whole number or a string"
            );
            damaged(folder, document.raw(), item.span(), &cause)
        };
        let table = item.as_table_like().filter(|t| !t.is_empty()).ok_or_else(|| damaged(item))?;
        let answers =
            table.iter().map(|(key, item)| answer(key, item).ok_or_else(|| damaged(item)));
        Ok(Known {
            folder: folder.into(),
            name: name.into(),
            answers: answers.collect::<Result<_, _>>()?,
        })
    };
    document.iter().map(entry).collect()
}

/// The text of the answers file with `known` added or brought up to date. Comments and other
/// entries stay.
pub(crate) fn text_with(known: &Known) -> Result<String, Failure> {
    let mut document = read(&known.folder)?.into_mut();
    if !document.contains_key(&known.name) {
        append_table(&mut document, &known.name);
    }
    for (part, answer) in &known.answers {
        // TOML's integers are `i64`. Any other answer is stored as a string.
        let number = answer.parse().ok().filter(|number: &i64| number.to_string() == *answer);
        let mut value = number.map_or_else(|| Value::from(answer), Value::from);
        let item = &mut document[&known.name][format!("part{part}")];
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
    }
    Ok(document.to_string())
}

/// Adds an empty table after everything else, closing comments included.
fn append_table(document: &mut DocumentMut, name: &str) {
    let comments = document.trailing().as_str().unwrap_or_default().trim_end();
    let gap = match (comments.is_empty(), document.is_empty()) {
        (true, true) => "",
        (true, false) => "\n",
        (false, _) => "\n\n",
    };
    let mut table = Table::new();
    table.decor_mut().set_prefix(format!("{comments}{gap}"));
    document.set_trailing("");
    document.insert(name, table.into());
}

fn read(folder: &Path) -> Result<Document<String>, Failure> {
    let path = folder.join(FILE_NAME);
    let exists = path.try_exists().map_err(|error| Failure::at(path.display(), error))?;
    let text = if exists { Input::read(&path)?.text()?.into_owned() } else { String::new() };
    Document::parse(text.clone()).map_err(|e| damaged(folder, &text, e.span(), e.message()))
}

fn answer(key: &str, item: &Item) -> Option<(u8, String)> {
    let part = match key {
        "part1" => 1,
        "part2" => 2,
        _ => return None,
    };
    let number = item.as_integer().map(|number| number.to_string());
    Some((part, number.or_else(|| item.as_str().map(String::from))?))
}

fn damaged(folder: &Path, text: &str, span: Option<Range<usize>>, cause: &str) -> Failure {
    let before = span.and_then(|span| text.as_bytes().get(..span.start));
    let line = before.map_or(String::new(), |before| format!("line {}: ", line_after(before)));
    Failure::at(folder.join(FILE_NAME).display(), format!("{line}damaged answers file: {cause}"))
}
