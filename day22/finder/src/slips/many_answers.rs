//! Explains several answers of one program at once. So many numbers leave no room for chance.

use shuffle::{Part, steps};

use super::form::{Deck, Form, LastStep, Passes};
use super::search::{Trial, smallest};
use crate::case::Case;
use crate::stage::Stage;

/// The smallest sets of forms that give all the `answers` to a part, from the likeliest.
pub fn sets_that_give(part: Part, answers: &[(&Case, i128)]) -> Vec<Vec<Form>> {
    let mut answers = answers.to_vec();

    // The first case does most of the work. Only a large deck can show a count of passes, and a few
    // lines rule out as many sets as a hundred do.
    answers.sort_by_key(|(case, _)| {
        (!case.setting.has_large_deck(), case.text.lines().count().abs_diff(5))
    });
    let trial = |(case, answer): (&Case, i128)| {
        let steps = steps(&case.text).expect("every case is valid");
        Trial::new(case.setting, steps.iter().map(|step| step.technique).collect(), answer)
    };
    let mut trials: Vec<Trial> = answers.into_iter().map(trial).collect();
    smallest(part, 3, |set| {
        // Of the many sets of three, only those with one of the two commonest slips are worth the wait.
        let is_common =
            |form: &Form| matches!(form, Form::Direction | Form::LastStep(LastStep::Negative));
        if set.len() == 3 && !set.iter().any(is_common) {
            return None;
        }
        let set = trials.first_mut()?.with_count_of_passes(set)?;
        trials.iter_mut().all(|trial| explains(&set, trial)).then(|| set.into_owned())
    })
}

/// A slip in the last remainder spoils some answers, and leaves others as they are.
fn explains(set: &[Form], trial: &mut Trial) -> bool {
    use LastStep::{Negative, NoRemainder, SignDropped};
    trial.is_given_by(set)
        || matches!(set, [rest @ .., Form::LastStep(Negative | NoRemainder | SignDropped)] if trial.is_given_by(rest))
}

impl Form {
    /// Where its bug is. The answer to the other part shows none, and nor does an unshuffled deck.
    pub fn stage(self) -> Option<Stage> {
        Some(match self {
            Self::Deck(Deck::OtherPart) | Self::Passes(Passes::Exactly(0)) => return None,
            Self::Reading(_) => Stage::Reading,
            Self::NewStack(_) => Stage::NewStack,
            Self::Cut(_) => Stage::Cut,
            Self::Increment(_) | Self::Inverse(_) => Stage::Increment,
            Self::Order => Stage::Order,
            Self::Direction | Self::Card(_) | Self::Formula(_) => Stage::Direction,
            Self::LastStep(LastStep::Plus(_)) => Stage::Direction,
            Self::Deck(_) | Self::LastStep(_) => Stage::Deck,
            Self::Passes(_) | Self::Power(_) | Self::Series(_) => Stage::Repeating,
            Self::Numbers(_) | Self::Unreduced(_) => Stage::LargeNumbers,
        })
    }
}
