//! The things that a merge keeps or drops.

use inputs::store::journal::Mark;
use inputs::store::{Fact, Fingerprint};

/// What a fact is about.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Text {
    Stored(Fingerprint),
    /// An entry's name, which leads to no file in the folder. `../../day1.txt` is one.
    Named(String),
}

/// What is kept or dropped as one.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Fact(Text, Fact),
    /// A file whose text no side has a fact about, such as a note, by its name and its text.
    Loose(String, Fingerprint),
}

impl Item {
    /// Whether `other` stands where this one would, so that it may be a correction.
    pub(super) fn has_place_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fact(text, fact), Self::Fact(its_text, its_fact)) => {
                text == its_text && fact.subject() == its_fact.subject()
            }
            (Self::Loose(name, _), Self::Loose(its_name, _)) => name == its_name,
            _ => false,
        }
    }

    pub(super) fn text(&self) -> Text {
        match self {
            Self::Fact(text, _) => text.clone(),
            Self::Loose(_, text) => Text::Stored(*text),
        }
    }

    pub(super) fn contradicts(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Fact(a, x), Self::Fact(b, y)) if a == b && x.contradicts(y))
    }

    /// What says that it was taken away on purpose.
    pub(super) fn mark(&self) -> Mark {
        match self {
            Self::Fact(Text::Stored(text), fact) => Mark::forgot(*text, fact),
            Self::Fact(Text::Named(name), fact) => Mark::forgot_by_name(name, fact),
            Self::Loose(_, text) => Mark::removed(*text),
        }
    }
}
