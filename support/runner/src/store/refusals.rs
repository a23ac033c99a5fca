//! Remembering what the site has refused, and holding an answer to that.

use inputs::store::{Answer, Fact, Input, Refusal, Settings, disk};

use super::{Known, Shelf, Store, with_answer};
use crate::day::Day;
use crate::failure::Failure;

impl Store {
    /// Adds a `refusal` to the personal entry that has the text of `input`.
    pub(crate) fn remember(
        &self,
        day: Day,
        input: &Input,
        refusal: &Refusal,
    ) -> Result<(), Failure> {
        let _lock = disk::lock(&self.folder.shelf(day, Shelf::Shared))?;
        let same_text = self.with_text(day, input)?;
        if same_text.iter().any(|known| known.refusals.contains(refusal)) {
            return Ok(());
        }
        let twin = same_text.iter().find(|known| known.shelf == Shelf::Personal);
        let entry = self.new_entry(day, Shelf::Personal, input, &Settings::default(), twin)?;
        entry.add(input, &[Fact::Refusal(refusal.clone())])
    }
}

/// Why `answer` to `part` cannot be right, by what the site refused for these `entries` of one text.
/// A known answer to the part outranks all that.
pub(crate) fn ruled_out(entries: &[Known], part: u8, answer: &Answer) -> Option<String> {
    if with_answer(entries, part).is_some() {
        return None;
    }
    entries.iter().find_map(|known| {
        let reason = known.refusals.iter().find_map(|refusal| refusal.rules_out(part, answer))?;
        let cure = format!("To forget what it refused: {}", known.forget_command(Some(part)));
        Some(format!("{}: part {part}: {reason}\n  {cure}", known.place()))
    })
}
