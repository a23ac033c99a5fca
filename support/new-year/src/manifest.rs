//! Edits to a `Cargo.toml` that keep its comments and layout.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Table, TableLike};

/// Parses the `content` of this TOML `file`.
pub fn parse(file: &Path, content: &[u8]) -> Result<DocumentMut> {
    let document = String::from_utf8_lossy(content).parse();
    document.with_context(|| format!("{}: cannot parse", file.display()))
}

/// The table that these `keys` lead to. It is made if it is missing.
pub fn table<'a>(manifest: &'a mut DocumentMut, keys: &[&str]) -> Result<&'a mut dyn TableLike> {
    let mut table: &mut dyn TableLike = manifest.as_table_mut();
    for key in keys {
        let mut empty = Table::new();
        empty.set_implicit(true);
        let inner = table.entry(key).or_insert(empty.into()).as_table_like_mut();
        table = inner.with_context(|| format!("expected `{key}` to be a table"))?;
    }
    Ok(table)
}

/// Adds to the list at `key` those `entries` that it lacks. It is made if it is missing.
pub fn extend(table: &mut dyn TableLike, key: &str, entries: &[String]) -> Result<()> {
    let list = table.entry(key).or_insert(Array::new().into()).as_array_mut();
    let list = list.with_context(|| format!("expected `{key}` to be a list"))?;
    for entry in entries {
        if list.iter().all(|old| old.as_str() != Some(entry)) {
            list.push(entry);
        }
    }
    Ok(())
}
