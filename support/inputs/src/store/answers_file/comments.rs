//! The comments of an answers file. They may be about anything, so no edit loses one.

use itertools::Itertools;

use super::AnswersFile;
use crate::store::Error;

#[derive(Clone)]
pub struct Comment {
    /// From its `#` on.
    pub text: String,
    /// The TOML on its line, or else on the next line that has any. It is empty at the file's end.
    about: String,
    /// Whether it shares its line with that.
    is_beside: bool,
}

impl Comment {
    /// Whether `other` stands where this one would.
    pub fn has_place_of(&self, other: &Self) -> bool {
        (&self.about, self.is_beside) == (&other.about, other.is_beside)
    }
}

/// A line of TOML. A string of several lines counts as one.
struct Line {
    code: String,
    /// Empty if it has none.
    comment: String,
}

impl AnswersFile {
    pub fn comments(&self) -> Vec<Comment> {
        let lines = lines(self.text());
        let comment = |index: usize| -> Comment {
            let mut codes = lines[index..].iter().map(|line| line.code.trim());
            let about = codes.find(|code| !code.is_empty()).unwrap_or_default().into();
            let Line { code, comment } = &lines[index];
            Comment { text: comment.trim_end().into(), about, is_beside: !code.trim().is_empty() }
        };
        lines.iter().positions(|line| !line.comment.is_empty()).map(comment).collect()
    }

    /// Puts another file's `comment` by the line that it is about, or with no such line at the end.
    pub fn add_comment(&mut self, comment: &Comment) -> Result<(), Error> {
        let mut lines = lines(self.text());
        let is_meant = |line: &Line| !comment.about.is_empty() && line.code.trim() == comment.about;
        let own_line = Line { code: String::new(), comment: comment.text.clone() };
        match lines.iter().position(is_meant) {
            Some(index) if comment.is_beside && lines[index].comment.is_empty() => {
                lines[index] = Line { code: format!("{} ", lines[index].code), ..own_line };
            }
            index => lines.insert(index.unwrap_or(lines.len()), own_line),
        }
        self.rewrite(&text_of(&lines))
    }

    /// Removes the first comment with this `text`.
    pub fn remove_comment(&mut self, text: &str) -> Result<(), Error> {
        let mut lines = lines(self.text());
        if let Some(index) = lines.iter().position(|line| line.comment.trim_end() == text) {
            match lines[index].code.trim_end() {
                "" => _ = lines.remove(index),
                code => lines[index] = Line { code: code.into(), comment: String::new() },
            }
        }
        self.rewrite(&text_of(&lines))
    }
}

/// The `new` text, with the comments that went with what was removed from the `old` one. They stay on
/// the line where the two texts first differ.
pub(super) fn with_comments_of(old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(tokens);
    let mut lost = old.iter().filter(|token| token.starts_with('#')).collect_vec();
    for token in &new {
        lost.iter().position(|comment| *comment == token).map(|index| lost.remove(index));
    }
    let alike = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let line = new[..alike].iter().rposition(|&token| token == "\n").map_or(0, |end| end + 1);
    let lost: String = lost.iter().map(|comment| format!("{comment}\n")).collect();
    [new[..line].concat(), lost, new[line..].concat()].concat().trim_start().into()
}

fn tokens(text: &str) -> Vec<&str> {
    let spans = toml_parser::Source::new(text).lex().map(|token| token.span());
    spans.map(|span| &text[span.start()..span.end()]).filter(|token| !token.is_empty()).collect()
}

fn lines(text: &str) -> Vec<Line> {
    let line = |tokens: &[&str]| -> Line {
        let tokens = tokens.strip_suffix(&["\n"]).unwrap_or(tokens);
        let code = tokens.iter().take_while(|token| !token.starts_with('#')).count();
        Line { code: tokens[..code].concat(), comment: tokens[code..].concat() }
    };
    tokens(text).split_inclusive(|&token| token == "\n").map(line).collect()
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|Line { code, comment }| format!("{code}{comment}\n")).collect()
}
