//! The questions that a solution is asked.

use std::fmt;

use shuffle::{Part, Shuffle};

/// All of a question but its input. It displays as `10007 cards, 1 pass`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    pub part: Part,
    pub deck: u64,
    pub passes: u64,
}

impl Setting {
    /// The puzzle's own.
    pub const fn of(part: Part) -> Self {
        Self { part, deck: part.deck(), passes: part.passes() as u64 }
    }

    /// The right answer for an input, given one `pass` of it on this deck.
    pub fn answer(self, pass: Shuffle) -> u64 {
        let all = pass.repeat(self.passes.into());
        let all = if self.part == Part::One { all } else { all.inverse() };
        all.position_of(self.part.number()).expect("every deck is larger than that")
    }

    pub fn has_large_deck(self) -> bool {
        self.deck == Part::Two.deck()
    }

    pub fn has_many_passes(self) -> bool {
        self.passes == Self::of(Part::Two).passes
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.passes == 1 { "pass" } else { "passes" };
        write!(f, "{} cards, {} {noun}", self.deck, self.passes)
    }
}

/// One question. Its text is a valid input for its deck.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub setting: Setting,
    pub text: String,
    /// For the user's own input, the bytes that it was saved as.
    pub saved: Option<Vec<u8>>,
}

impl Case {
    pub fn new(setting: Setting, text: impl Into<String>) -> Self {
        Self { setting, text: text.into(), saved: None }
    }

    /// What a program is given.
    pub fn bytes(&self) -> &[u8] {
        self.saved.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// The right one.
    pub fn answer(&self) -> u64 {
        self.setting.answer(self.pass())
    }

    pub fn pass(&self) -> Shuffle {
        Shuffle::parse(&self.text, self.setting.deck).expect("every case is valid")
    }
}
