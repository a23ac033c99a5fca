//! Changing the answers in an answers file, so that its comments and all else stay.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Key, Table, Value};

use super::file::{AnswersFile, SETTINGS, WITH};
use crate::answer::{Answer, Answers};
use crate::settings::Settings;

const CHECKED: &str = "`read` has checked the shape of the file";

impl AnswersFile {
    /// The file's text with these `answers` for the input `name` and its `settings`.
    pub(super) fn text_with(&self, name: &str, settings: &Settings, answers: &Answers) -> String {
        let mut document = self.document.clone().into_mut();
        if !document.contains_key(name) {
            let table = last_table(&mut document);
            document.insert(name, table.into());
        }
        let table = if settings.is_empty() {
            &mut document[name]
        } else {
            let mut tables = self.entries.iter().filter(|(n, old, _)| n == name && !old.is_empty());
            let count = tables.clone().count();
            let index = tables.position(|(_, old, _)| old == settings).unwrap_or_else(|| {
                add_table(settings, &mut document, name);
                count
            });
            &mut document[name][WITH][index]
        };
        for (part, Answer(answer)) in answers {
            let mut value = value(answer);
            let item = &mut table[format!("part{part}")];
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = value.into();
        }
        document.to_string()
    }

    /// The file's text without the answer to `part` that the input `name` has with no settings.
    pub(super) fn text_without_part(&self, name: &str, part: u8) -> String {
        let mut document = self.document.clone().into_mut();
        document[name].as_table_like_mut().expect(CHECKED).remove(&format!("part{part}"));
        document.to_string()
    }

    /// The file's text without the input `name`. Comments above its table may be about anything, so
    /// they go to the top.
    pub(super) fn text_without(&self, name: &str) -> String {
        let mut document = self.document.clone().into_mut();
        let removed = document.remove_entry(name);
        let comments = removed.as_ref().and_then(|(key, item)| comments_above(key, item));
        let text = format!(
            "{}\n\n{}",
            comments.unwrap_or_default().trim(),
            document.to_string().trim_start()
        );
        text.trim_start().into()
    }
}

/// What stands above the first line of an input's entry, in each way that it can be written.
fn comments_above<'a>(key: &'a Key, entry: &'a Item) -> Option<&'a str> {
    let decor = match entry.as_table() {
        Some(table) if table.is_dotted() => table.get_values().first()?.0.last()?.leaf_decor(),
        Some(table) if table.is_implicit() => table.get(WITH)?.get(0)?.as_table()?.decor(),
        Some(table) => table.decor(),
        None => key.leaf_decor(),
    };
    decor.prefix()?.as_str()
}

/// Adds a last `with` table to the input `name`, for the `wanted` settings.
fn add_table(wanted: &Settings, document: &mut DocumentMut, name: &str) {
    let values = InlineTable::from_iter(wanted.0.iter().map(|(name, text)| (name, value(text))));
    // What was written inline has to go on inline.
    if document[name].is_inline_table() || document[name].get(WITH).is_some_and(Item::is_array) {
        let with = document[name][WITH].or_insert(Array::new().into());
        with.as_array_mut().expect(CHECKED).push(InlineTable::from_iter([(SETTINGS, values)]));
    } else {
        let mut table = last_table(document);
        table[SETTINGS] = values.into();
        let with = document[name][WITH].or_insert(ArrayOfTables::new().into());
        with.as_array_of_tables_mut().expect(CHECKED).push(table);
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
