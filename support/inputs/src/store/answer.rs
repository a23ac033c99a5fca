//! What a solver gives, and when two answers are the same.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

/// A number, a word or a picture. Two are equal if they look alike, so line ends, spaces at the end
/// of a line and blank lines around the whole do not count. Nor do spaces before a single line.
#[derive(Clone, Debug)]
pub struct Answer(pub String);

/// By part.
pub type Answers = BTreeMap<u8, Answer>;

impl Answer {
    /// Reads one from the command line.
    pub fn typed(text: &str) -> Result<Self, &'static str> {
        Some(Self(text.into())).filter(Self::can_be_typed).ok_or("expected the puzzle's answer")
    }

    /// The lines that can be seen.
    fn rows(&self) -> impl Iterator<Item = &str> {
        let seen = if self.is_picture() { self.0.trim_end() } else { self.0.trim() };
        seen.lines().map(str::trim_end).skip_while(|row| row.is_empty())
    }

    /// A stub's empty string is no answer.
    pub fn is_blank(&self) -> bool {
        self.rows().next().is_none()
    }

    /// Whether a command can take it. No argument holds a zero byte, and one that starts with `--`
    /// is an option that has lost its answer, as in `--expect $UNSET --share`.
    pub fn can_be_typed(&self) -> bool {
        !self.is_blank() && !self.0.contains('\0') && !self.to_string().starts_with("--")
    }

    pub fn is_picture(&self) -> bool {
        self.0.trim().contains('\n')
    }

    /// As the solver gave it, for `-q`.
    pub fn bare(&self) -> String {
        self.0.lines().join("\n")
    }

    /// What to put beside its label, and what below: a picture has lines of its own, indented.
    pub fn split(&self, indent: usize) -> (String, Option<String>) {
        if self.is_picture() {
            (String::new(), Some(format!("{self:indent$}")))
        } else {
            (self.to_string(), None)
        }
    }

    /// To follow a word: after a space, or for a picture on lines of its own.
    pub fn after_word(&self) -> String {
        if self.is_picture() { format!("\n{self:2}") } else { format!(" {self}") }
    }

    /// To be followed by a word: [`Self::after_word`], then a comma, or for a picture a new line.
    pub fn between_words(&self) -> String {
        self.after_word() + if self.is_picture() { "\n" } else { ", " }
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.rows().eq(other.rows())
    }
}

/// The rows. A width indents each by that much.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indent = " ".repeat(f.width().unwrap_or(0));
        f.write_str(&self.rows().map(|row| indent.clone() + row).join("\n"))
    }
}
