//! Finds the days whose part 1 may leave something for part 2, in a `static`.
//!
//! It goes by the words in the source. To suspect a day wrongly only costs a run of its part 1, so
//! any module that the day names counts too.

use std::collections::BTreeSet;

use proc_macro2::TokenTree::{self, Group, Ident, Punct};

/// What lets a `static` change, besides `mut` and the types whose names start with `Atomic`.
const CHANGING: [&str; 7] =
    ["DashMap", "Mutex", "OnceCell", "OnceLock", "RwLock", "UnsafeCell", "thread_local"];

/// The identifiers and keywords of a module, without those of its submodules.
#[derive(Default)]
pub(crate) struct Words {
    all: BTreeSet<String>,
    has_static_mut: bool,
}

impl Words {
    pub(crate) fn add(&mut self, tokens: &[TokenTree]) {
        for (index, token) in tokens.iter().enumerate() {
            match (tokens[..index].last(), token) {
                // A lifetime, such as `'static`.
                (Some(Punct(mark)), Ident(_)) if mark.as_char() == '\'' => {}
                (_, Ident(word)) => {
                    let is_mut =
                        matches!(tokens.get(index + 1), Some(Ident(next)) if next == "mut");
                    self.has_static_mut |= is_mut && word == "static";
                    self.all.insert(word.to_string());
                }
                (_, Group(group)) => self.add(&Vec::from_iter(group.stream())),
                _ => {}
            }
        }
    }

    /// Whether they name the module at `path`.
    fn name(&self, path: &[String]) -> bool {
        match path.last() {
            Some(name) => self.all.contains(name),
            None => self.all.contains("crate") || self.all.contains("super"),
        }
    }

    fn have_changing_type(&self) -> bool {
        self.all.iter().any(|word| word.starts_with("Atomic") || CHANGING.contains(&word.as_str()))
    }
}

/// Whether the module at index `start`, or any that it leads to, has a `static` that can change.
/// Each of the `modules` is given by its path and its words.
pub(crate) fn has_state(modules: &[(&[String], &Words)], start: usize) -> bool {
    let (mut reached, mut rest): (Vec<_>, Vec<_>) = (vec![], modules.to_vec());
    let mut next = vec![rest.remove(start)];
    while let Some((path, words)) = next.pop() {
        let is_parent = |other: &[String]| words.all.contains("super") && path.starts_with(other);
        next.extend(rest.extract_if(.., |(other, _)| words.name(other) || is_parent(other)));
        reached.push(words);
    }
    let has = |test: fn(&Words) -> bool| reached.iter().any(|words| test(words));
    has(|words| words.has_static_mut)
        || has(|words| words.all.contains("static")) && has(Words::have_changing_type)
}
