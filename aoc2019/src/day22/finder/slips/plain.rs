//! The plain slips, which one reading of an input of any length can test.

use common::{Affine, Modulus};

use super::form::{Card, Deck, Form, LastStep, Passes, Reading};
use super::search::Trial;
use super::table::Slip;
use crate::day22::Technique::{Cut, DealWithIncrement};
use crate::day22::finder::case::Setting;
use crate::day22::{BOTH_DECKS, Error, Part, Shuffle, for_each_step};

/// All that the plain slips need of an input: its map on both decks, read in three ways.
pub struct Summary {
    part: Part,
    pass: Affine,
    reversed: Affine,
    all_but_last: Affine,
}

impl Summary {
    /// It takes linear time and constant space, and fails if `text` is not valid for the part.
    pub fn of(text: &str, part: Part) -> Result<Self, Error> {
        let [mut pass, mut reversed, mut all_but_last] = [Affine::IDENTITY; 3];
        for_each_step(text, |step| {
            let line = step.technique.map(&BOTH_DECKS);
            (all_but_last, pass) = (pass, pass.then(line, &BOTH_DECKS));
            reversed = line.then(reversed, &BOTH_DECKS);
        })?;
        Shuffle::checked(pass, Modulus::new(part.deck()).ok_or(Error::NoCards)?, text)?;
        Ok(Self { part, pass, reversed, all_but_last })
    }

    /// Whether `answer` comes from a `set` of one plain slip, or of none.
    pub fn gives(&self, answer: i128, set: &[Form]) -> bool {
        let (map, set) = match set {
            [Form::Order] => (self.reversed, &[][..]),
            [Form::Reading(Reading::NoLastLine)] => (self.all_but_last, &[][..]),
            _ => (self.pass, set),
        };
        // Two lines stand in for the whole input.
        let lines = vec![DealWithIncrement(map.multiplier), Cut(-map.offset.cast_signed())];
        Trial::new(Setting::of(self.part), lines, answer).is_given_by(set)
    }

    /// The plain slips that each give `answer`.
    pub(super) fn slips_that_give(&self, answer: i128) -> impl Iterator<Item = Slip> + '_ {
        let other = self.part.other();
        let forms = [
            Form::Direction,
            Form::Passes(Passes::Exactly(0)),
            Form::Passes(Passes::Exactly(1)),
            Form::Passes(Passes::OffBy(1)),
            Form::Passes(Passes::OffBy(-1)),
            Form::Order,
            Form::Reading(Reading::NoLastLine),
            Form::Card(Card::Is(other.number())),
            Form::Deck(Deck::Has(other.deck())),
            Form::LastStep(LastStep::Negative),
            Form::LastStep(LastStep::NoRemainder),
        ];
        let found = forms.into_iter().filter(move |&form| self.gives(answer, &[form]));
        found.filter_map(|form| Slip::of(form, self.part))
    }
}
