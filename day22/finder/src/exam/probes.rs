//! Questions that test one stage of a program, even when all its answers are wrong. They compare its
//! answers with each other, and not with the right ones.

use super::replies::Replies;
use crate::case::{Case, Setting};
use crate::stage::Stage;

/// Two ways to write one shuffle. A program that composes its lines soundly gets one map from both, and
/// so one answer, whatever it does wrong with the map afterwards.
pub struct SameShuffle {
    pub stage: Stage,
    pub texts: [&'static str; 2],
    pub hint: &'static str,
}

/// Each pair relies only on the stages above it. All end in an increment, after which any program takes
/// the remainder, so that k is not -6 in one and N - 6 in the other.
#[rustfmt::skip]
pub const PAIRS: &[SameShuffle] = &[
    SameShuffle { stage: Stage::Increment, hint: "Two increments in a row multiply.", texts: [
        "deal with increment 2\ndeal with increment 3", "deal with increment 6"] },
    SameShuffle { stage: Stage::Cut, hint: "Two cuts in a row add up, with their signs.", texts: [
        "cut 5\ncut -2\ndeal with increment 7", "cut 3\ndeal with increment 7"] },
    SameShuffle { stage: Stage::Reading, hint: "A cut can have a sign and four digits.", texts: [
        "cut -995\ncut -6\ndeal with increment 7", "cut -1001\ndeal with increment 7"] },
    SameShuffle { stage: Stage::Order, hint: "Make one pass of all the lines, and repeat that.", texts: [
        "cut 1\ndeal with increment 6", "deal with increment 2\ncut 2\ndeal with increment 3"] },
    SameShuffle { stage: Stage::NewStack, hint: "A new stack turns k·x + b into -k·x - b - 1.", texts: [
        "deal into new stack\ndeal with increment 6",
        "deal with increment 2\ndeal into new stack\ncut 1\ndeal with increment 3"] },
];

/// A pair that has got two different answers, and those answers.
pub type Disagreement = (&'static SameShuffle, [(Case, i128); 2]);

pub fn disagreement(setting: Setting, replies: &mut Replies) -> Option<Disagreement> {
    PAIRS.iter().find_map(|pair| {
        let mut ask = |text| Some((replies.case(setting, text), replies.probe(setting, text)?));
        let answers = [ask(pair.texts[0])?, ask(pair.texts[1])?];
        let [one, other] = answers.each_ref().map(|(_, n)| n.rem_euclid(setting.deck.into()));
        (one != other).then_some((pair, answers))
    })
}

/// Whether the program's answers on the large deck jump about as a cut grows.
///
/// The size of a cut goes into b, and b is only ever multiplied by numbers that do not depend on it.
/// So with exact products, equal steps in the cut move the answer by equal steps, even if the count or
/// the series is wrong. Overflow and rounding break that, but so does any k that depends on b.
pub fn answers_jump(setting: Setting, replies: &mut Replies) -> bool {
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
