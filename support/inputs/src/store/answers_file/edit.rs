//! Changing the facts in an answers file, so that its comments and all else stay.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value};

use super::comments::with_comments_of;
use super::{AnswersFile, HINT, REFUSED, SETTINGS, WITH};
use crate::store::{Answer, Error, Fact, Refusal, Settings};

const CHECKED: &str = "`parse` has checked the shape of the file";

impl AnswersFile {
    /// Gives the input `name` this `fact`. An answer takes the place of any other to its part.
    pub fn add(&mut self, name: &str, fact: &Fact) -> Result<(), Error> {
        let mut document = self.with_table(name);
        match fact {
            Fact::Answer { settings, part, answer } => {
                set_answer(self.table_for(&mut document, name, settings), *part, answer);
            }
            Fact::Refusal(Refusal { part, answer, hint }) => {
                let mut table = InlineTable::new();
                table.insert(format!("part{part}"), value(&answer.to_string()));
                table.extend(hint.map(|hint| (HINT, hint.words())));
                add_table(table, &mut document, name, REFUSED);
            }
        }
        self.rewrite(&document.to_string())
    }

    /// Takes a `fact` from the input `name`, if it has that. Its table goes with the last one.
    pub fn remove(&mut self, name: &str, fact: &Fact) -> Result<(), Error> {
        let facts = self.facts_of(name);
        if !facts.contains(fact) {
            return Ok(());
        } else if facts.len() == 1 {
            return self.remove_input(name);
        }
        let mut document = self.document.clone().into_mut();
        let (input, key) = (&mut document[name], format!("part{}", fact.part()));
        match fact {
            Fact::Answer { settings, .. } => {
                match self.tables_of(name).position(|it| it == settings) {
                    None => remove(input, &key),
                    Some(index) => {
                        remove(&mut input[WITH][index], &key);
                        if input[WITH][index].as_table_like().expect(CHECKED).len() == 1 {
                            remove_table(input, WITH, index);
                        }
                    }
                }
            }
            Fact::Refusal(refusal) => {
                let mut refusals = self.entries_of(name).flat_map(|entry| &entry.refusals);
                remove_table(
                    input,
                    REFUSED,
                    refusals.position(|it| it == refusal).expect("it has it"),
                );
            }
        }
        self.rewrite(&with_comments_of(self.text(), &document.to_string()))
    }

    /// Removes the input `name`, with all its facts.
    pub fn remove_input(&mut self, name: &str) -> Result<(), Error> {
        let mut document = self.document.clone().into_mut();
        document.remove(name);
        self.rewrite(&with_comments_of(self.text(), &document.to_string()))
    }

    /// The table in `document` for the answers that the input `name` has with these `settings`.
    fn table_for<'a>(
        &self,
        document: &'a mut DocumentMut,
        name: &str,
        settings: &Settings,
    ) -> &'a mut Item {
        if settings.is_empty() {
            return &mut document[name];
        }
        let index = self.tables_of(name).position(|old| old == settings).unwrap_or_else(|| {
            let values = settings.0.iter().map(|(name, text)| (name, value(text)));
            let table = InlineTable::from_iter([(SETTINGS, InlineTable::from_iter(values))]);
            add_table(table, document, name, WITH);
            self.tables_of(name).count()
        });
        &mut document[name][WITH][index]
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
        self.entries_of(name).map(|entry| &entry.settings).filter(|settings| !settings.is_empty())
    }
}

fn set_answer(table: &mut Item, part: u8, answer: &Answer) {
    let (item, mut value) = (&mut table[format!("part{part}")], value(&answer.to_string()));
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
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
