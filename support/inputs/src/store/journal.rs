//! What the commands have done in a `personal/` folder since the last sync.
//!
//! An answers file cannot show whether an answer was forgotten or only went missing, nor whether one
//! was corrected or found anew after a loss. So the commands leave a mark, which is a line of text
//! in the journal. Marks are only ever compared. They are a stored format, so their words must stay.

use std::path::Path;

use super::disk;
use super::error::Error;
use super::fact::Fact;
use super::input::{Fingerprint, Input};
use crate::layout::JOURNAL;

#[derive(Clone, Debug, PartialEq)]
pub struct Mark(String);

impl Mark {
    /// The `text` had no fact on this one's subject, and got one.
    pub fn began(text: Fingerprint, fact: &Fact) -> Self {
        Self::new(&format!("{text} began {}", fact.subject()))
    }

    /// What the `text` had on the subject of this fact was taken back.
    pub fn forgot(text: Fingerprint, fact: &Fact) -> Self {
        Self::new(&format!("{text} forgot {}", fact.subject()))
    }

    /// The same, for an entry with no file of its own. Another text may have had its `name`, so this
    /// mark is for that very `fact`.
    pub fn forgot_by_name(name: &str, fact: &Fact) -> Self {
        Self::new(&format!("{name} forgot {fact}"))
    }

    /// The file with this `text` was removed.
    pub fn removed(text: Fingerprint) -> Self {
        Self::new(&format!("{text} removed"))
    }

    /// The working input with this `text` was removed.
    pub fn removed_working_input(text: Fingerprint) -> Self {
        Self::new(&format!("{text} removed as the working input"))
    }

    fn new(line: &str) -> Self {
        Self(line.replace(['\r', '\n'], " "))
    }

    /// The marks in a file's `text`.
    pub fn all_in(text: &str) -> Vec<Self> {
        text.lines().map(Self::new).collect()
    }

    /// The text of a file with these `marks`.
    pub fn text_of(marks: &[Self]) -> String {
        marks.iter().map(|Self(line)| format!("{line}\n")).collect()
    }
}

/// The marks of this `personal/` folder, oldest first.
pub fn read(folder: &Path) -> Result<Vec<Mark>, Error> {
    let file = Input::stored(&folder.join(JOURNAL))?;
    Ok(Mark::all_in(file.as_ref().map_or(Ok(""), Input::text)?))
}

/// This needs the day's lock.
pub fn append(folder: &Path, marks: &[Mark]) -> Result<(), Error> {
    write(folder, &[&read(folder)?, marks].concat())
}

/// So does this.
pub fn write(folder: &Path, marks: &[Mark]) -> Result<(), Error> {
    disk::write_or_remove(&folder.join(JOURNAL), Mark::text_of(marks).as_bytes())
}
