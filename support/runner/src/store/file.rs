//! The format of `answers.toml`: a table for each input beside it, with `part1`, `part2` or both.

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item, Table, Value};

use crate::answer::{Answer, Answers};
use crate::failure::Failure;
use crate::input::{Input, line_after};

pub(super) const NAME: &str = "answers.toml";

pub(super) struct AnswersFile {
    pub(super) path: PathBuf,
    document: Document<String>,
}

impl AnswersFile {
    /// The answers file of `folder`, which is empty if there is none.
    pub(super) fn read(folder: &Path) -> Result<Self, Failure> {
        let path = folder.join(NAME);
        let file = Input::stored(&path)?;
        let text = file.as_ref().map_or(Ok("".into()), Input::text)?;
        match Document::parse(text.to_string()) {
            Ok(document) => Ok(Self { path, document }),
            Err(error) => Err(damaged(&path, &text, error.span(), error.message())),
        }
    }

    /// Each input's name, and its answers.
    pub(super) fn entries(&self) -> Result<Vec<(String, Answers)>, Failure> {
        let entry = |(name, item): (&str, &Item)| -> Result<(String, Answers), Failure> {
            let damaged = |item: &Item| -> Failure {
                let cause = format!(
                    "at {name:?}, expected a file name in quotes, as in [\"my.txt\"], and under it \
                     `part1` or `part2`, each a whole number or a string"
                );
                damaged(&self.path, self.document.raw(), item.span(), &cause)
            };
            let table = item.as_table_like().ok_or_else(|| damaged(item))?;
            let answers =
                table.iter().map(|(key, item)| answer(key, item).ok_or_else(|| damaged(item)));
            Ok((name.into(), answers.collect::<Result<_, _>>()?))
        };
        self.document.iter().map(entry).collect()
    }

    /// The file's text with these `answers` for the input `name`. Comments and all else stay.
    pub(super) fn text_with(&self, name: &str, answers: &Answers) -> String {
        let mut document = self.document.clone().into_mut();
        if !document.contains_key(name) {
            append_table(&mut document, name);
        }
        for (part, Answer(answer)) in answers {
            // TOML's integers are `i64`. Any other answer is stored as a string.
            let number = answer.parse().ok().filter(|number: &i64| number.to_string() == *answer);
            let mut value = number.map_or_else(|| Value::from(answer), Value::from);
            let item = &mut document[name][format!("part{part}")];
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = value.into();
        }
        document.to_string()
    }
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

fn answer(key: &str, item: &Item) -> Option<(u8, Answer)> {
    let part = match key {
        "part1" => 1,
        "part2" => 2,
        _ => return None,
    };
    let number = item.as_integer().map(|number| number.to_string());
    Some((part, Answer(number.or_else(|| item.as_str().map(String::from))?)))
}

fn damaged(path: &Path, text: &str, span: Option<Range<usize>>, cause: &str) -> Failure {
    let before = span.and_then(|span| text.get(..span.start));
    let line = before.map_or(String::new(), |before| format!("line {}: ", line_after(before)));
    Failure::at(path.display(), format!("{line}damaged answers file: {cause}"))
}
