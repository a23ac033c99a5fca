//! An index is `lib.rs`, or a module such as `days/mod.rs` that holds days but no solver of its own.

use std::path::Path;

use anyhow::{Context, Result};
use syn::Item;
use syn::spanned::Spanned;

/// The text of an index, in pieces that keep their comments.
pub struct Index {
    /// Any `//!` and `#![…]`.
    pub head: String,
    /// Each with the comments and blank lines above it.
    pub items: Vec<(Item, String)>,
    tail: String,
}

impl Index {
    /// Parses the `content` of this `file`.
    pub fn parse(file: &Path, content: &[u8]) -> Result<Self> {
        let text = String::from_utf8_lossy(content);
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let syntax = syn::parse_file(&text);
        let syntax = syntax.with_context(|| format!("{}: cannot parse", file.display()))?;
        let mut end = syntax.attrs.last().map_or(0, |last| last.span().byte_range().end);
        let head = text[..end].to_owned();
        let mut items = Vec::new();
        for item in syntax.items {
            let start = end;
            end = item.span().byte_range().end;
            let piece = &text[start..end];
            items.push((item, if start == 0 { format!("\n{piece}") } else { piece.into() }));
        }
        Ok(Self { head, items, tail: text[end..].into() })
    }

    /// This index with another's `head` and these `items`, which go above any `aoc_lib!`.
    pub fn with(&self, head: &str, items: &str) -> String {
        let place = self.items.iter().take_while(|(item, _)| year_macro(item).is_none()).count();
        let text = |items: &[(Item, String)]| -> String { items.iter().map(|i| &*i.1).collect() };
        let (above, below) = (text(&self.items[..place]), text(&self.items[place..]));
        let head = if self.head.contains(head) { "" } else { head };
        let heads = [head, &self.head].join("\n");
        let gap = if items.is_empty() || items.starts_with("\n\n") { "" } else { "\n" };
        let all = format!("{}{above}{gap}{items}{below}{}", heads.trim(), self.tail);
        format!("{}\n", all.trim())
    }
}

/// The arguments of `item`, if it calls `aoc_lib!` or `aoc_main!`.
pub fn year_macro(item: &Item) -> Option<String> {
    let Item::Macro(call) = item else { return None };
    let name = &call.mac.path.segments.last()?.ident;
    (name == "aoc_lib" || name == "aoc_main").then(|| call.mac.tokens.to_string())
}
