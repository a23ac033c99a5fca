//! Changing the answers in an answers file, so that its comments and all else stay.

use itertools::Itertools;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value};

use super::file::{AnswersFile, HINT, REFUSED, SETTINGS, WITH};
use crate::answer::Answers;
use crate::refusal::Refusal;
use crate::settings::Settings;

const CHECKED: &str = "`read` has checked the shape of the file";

impl AnswersFile {
    /// The file's text with these `answers` for the input `name` and its `settings`.
    pub(super) fn text_with(&self, name: &str, settings: &Settings, answers: &Answers) -> String {
        let mut document = self.with_table(name);
        let table = if settings.is_empty() {
            &mut document[name]
        } else {
            let count = self.tables_of(name).count();
            let index = self.tables_of(name).position(|old| old == settings).unwrap_or_else(|| {
                let values = settings.0.iter().map(|(name, text)| (name, value(text)));
                let table = InlineTable::from_iter([(SETTINGS, InlineTable::from_iter(values))]);
                add_table(table, &mut document, name, WITH);
                count
            });
            &mut document[name][WITH][index]
        };
        for (part, answer) in answers {
            let mut value = value(&answer.to_string());
            let item = &mut table[format!("part{part}")];
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = value.into();
        }
        document.to_string()
    }

    /// The file's text with one more `refusal` for the input `name`.
    pub(super) fn text_with_refusal(&self, name: &str, refusal: &Refusal) -> String {
        let mut table = InlineTable::new();
        table.insert(format!("part{}", refusal.part), value(&refusal.answer.0));
        table.extend(refusal.hint.map(|hint| (HINT, hint.words())));
        let mut document = self.with_table(name);
        add_table(table, &mut document, name, REFUSED);
        document.to_string()
    }

    /// The file's text without the refusals of `part` that the input `name` has.
    pub(super) fn text_without_refusals(&self, name: &str, part: u8) -> String {
        let mut document = self.document.clone().into_mut();
        let entries = self.entries.iter().filter(|entry| entry.name == name);
        let refusals = entries.flat_map(|entry| &entry.refusals).collect_vec();
        for index in refusals.iter().positions(|refusal| refusal.part == part).rev() {
            remove_table(&mut document[name], REFUSED, index);
        }
        with_comments_of(self.document.raw(), &document.to_string())
    }

    /// The file's text without the answer to `part` that the input `name` has with these `settings`.
    pub(super) fn text_without_part(&self, name: &str, settings: &Settings, part: u8) -> String {
        let mut document = self.document.clone().into_mut();
        let (input, key) = (&mut document[name], format!("part{part}"));
        match self.tables_of(name).position(|old| old == settings) {
            None => remove(input, &key),
            Some(index) => {
                remove(&mut input[WITH][index], &key);
                if input[WITH][index].as_table_like().expect(CHECKED).len() == 1 {
                    remove_table(input, WITH, index);
                }
            }
        }
        with_comments_of(self.document.raw(), &document.to_string())
    }

    /// The file's text without the input `name`.
    pub(super) fn text_without(&self, name: &str) -> String {
        let mut document = self.document.clone().into_mut();
        document.remove(name);
        with_comments_of(self.document.raw(), &document.to_string())
    }

    /// A copy of the document that has a table for the input `name`.
    fn with_table(&self, name: &str) -> DocumentMut {
        let mut document = self.document.clone().into_mut();
        if !document.contains_key(name) {
            let table = last_table(&mut document);
            document.insert(name, table.into());
        }
        document
    }

    /// The settings of each `with` table of the input `name`.
    fn tables_of(&self, name: &str) -> impl Iterator<Item = &Settings> {
        let entries = self.entries.iter().filter(move |entry| entry.name == name);
        entries.map(|entry| &entry.settings).filter(|settings| !settings.is_empty())
    }
}

fn remove(table: &mut Item, key: &str) {
    table.as_table_like_mut().expect(CHECKED).remove(key);
}

/// Removes one of the tables that an `input` has under `key`, however they are written.
fn remove_table(input: &mut Item, key: &str, index: usize) {
    match &mut input[key] {
        tables if tables.get(1).is_none() => remove(input, key),
        Item::ArrayOfTables(tables) => _ = tables.remove(index),
        inline => _ = inline.as_array_mut().expect(CHECKED).remove(index),
    }
}

/// The `new` text, with the comments that went with what was removed from the `old` one. They may be
/// about anything, so they stay, on the line where the two texts first differ.
fn with_comments_of(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| {
        let tokens = toml_parser::Source::new(text).lex().map(|token| token.span());
        tokens.map(|span| &text[span.start()..span.end()]).collect_vec()
    });
    let mut lost = old.iter().filter(|token| token.starts_with('#')).collect_vec();
    for token in &new {
        lost.iter().position(|comment| *comment == token).map(|index| lost.remove(index));
    }
    let alike = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let line = new[..alike].iter().rposition(|&token| token == "\n").map_or(0, |end| end + 1);
    let lost: String = lost.iter().map(|comment| format!("{comment}\n")).collect();
    [new[..line].concat(), lost, new[line..].concat()].concat().trim_start().into()
}

/// Adds `values` as the last of the tables that the input `name` has under `key`.
fn add_table(values: InlineTable, document: &mut DocumentMut, name: &str, key: &str) {
    // What was written inline has to go on inline.
    if document[name].is_inline_table() || document[name].get(key).is_some_and(Item::is_array) {
        let tables = document[name][key].or_insert(Array::new().into());
        tables.as_array_mut().expect(CHECKED).push(values);
    } else {
        let mut table = last_table(document);
        table.extend(values);
        let tables = document[name][key].or_insert(ArrayOfTables::new().into());
        tables.as_array_of_tables_mut().expect(CHECKED).push(table);
    }
}

/// An empty table that will stand after everything else, closing comments included.
fn last_table(document: &mut DocumentMut) -> Table {
    let comments = document.trailing().as_str().unwrap_or_default().trim_end();
    let gap = match (comments.is_empty(), document.is_empty()) {
        (true, true) => "",
        (true, false) => "\n",
        (false, _) => "\n\n",
    };
    let mut table = Table::new();
    table.decor_mut().set_prefix(format!("{comments}{gap}"));
    table.set_position(Some(isize::MAX));
    document.set_trailing("");
    table
}

/// TOML's integers are `i64`. Any other text is stored as a string.
fn value(text: &str) -> Value {
    let number = text.parse().ok().filter(|number: &i64| number.to_string() == text);
    number.map_or_else(|| text.into(), Value::from)
}
