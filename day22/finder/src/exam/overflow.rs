//! Overflow and rounding show even when all of a program's answers are wrong: they are large, and
//! they do not agree with each other.

use super::replies::Replies;
use crate::case::Setting;

pub fn is_likely(setting: Setting, replies: &mut Replies) -> bool {
    let is_large = |(_, answer): &(_, i128)| answer.unsigned_abs() > u32::MAX.into();
    setting.has_large_deck()
        && replies.answers().iter().any(is_large)
        && (answers_jump(setting, replies) || one_shuffle_has_two_answers(setting, replies))
}

/// With exact products both inputs give one map, and so one answer, whatever is done to it afterwards.
fn one_shuffle_has_two_answers(setting: Setting, replies: &mut Replies) -> bool {
    let inputs = ["deal with increment 2\ndeal with increment 3", "deal with increment 6"];
    match inputs.map(|lines| replies.probe(setting, lines)) {
        [Some(one), Some(other)] => {
            let deck = setting.deck.into();
            one.rem_euclid(deck) != other.rem_euclid(deck)
        }
        _ => false,
    }
}

/// Whether the program's answers jump about as a cut grows.
///
/// The size of a cut goes into b, and b is only ever multiplied by numbers that do not depend on it.
/// So with exact products, equal steps in the cut move the answer by equal steps, even if the count or
/// the series is wrong. Overflow and rounding break that, but so does any k that depends on b.
fn answers_jump(setting: Setting, replies: &mut Replies) -> bool {
    // A multiple of k and of k - 1, so that a `/` in place of an inverse rounds alike at each step.
    const STEP: i128 = 35 * 34 * 29;
    // The longest cut fits 32 bits, and overflows 64 when it meets a number of the deck.
    const STEPS: [i128; 4] = [0, 1, 17_389, 56_003];
    let deck = i128::from(setting.deck);
    let answers = STEPS.map(|steps| {
        let cut = (steps + 1) * STEP;
        let lines = format!("deal with increment 5\ncut {cut}\ndeal with increment 7");
        replies.probe(setting, &lines).map(|answer| answer.rem_euclid(deck))
    });
    let [Some(first), Some(second), ..] = answers else { return false };
    STEPS.into_iter().zip(answers).any(|(steps, answer)| {
        let error =
            answer.map_or(0, |answer| (answer - first - steps * (second - first)).rem_euclid(deck));
        // Whole-number division in place of an inverse is off by less than 1 for each step.
        error.min(deck - error) > steps
    })
}
