//! Questions that test one stage of a program, even when all its answers are wrong. They compare its
//! answers with each other, and not with the right ones.

use super::replies::Replies;
use crate::case::Setting;
use crate::stage::Stage;

/// Two ways to write one shuffle. A program that composes its lines soundly gets one map from both, and
/// so one answer, whatever it does wrong with the map afterwards.
pub struct Twins {
    pub stage: Stage,
    pub texts: [&'static str; 2],
}

/// Each pair relies only on the stages above it. All end in an increment, after which any program takes
/// the remainder, so that k is not -6 in one and N - 6 in the other.
#[rustfmt::skip]
const TWINS: &[Twins] = &[
    Twins { stage: Stage::Increment, texts: [
        "deal with increment 2\ndeal with increment 3", "deal with increment 6"] },
    Twins { stage: Stage::Cut, texts: [
        "cut 5\ncut -2\ndeal with increment 7", "cut 3\ndeal with increment 7"] },
    Twins { stage: Stage::Reading, texts: [
        "cut -995\ncut -6\ndeal with increment 7", "cut -1001\ndeal with increment 7"] },
    Twins { stage: Stage::Order, texts: [
        "cut 1\ndeal with increment 6", "deal with increment 2\ncut 2\ndeal with increment 3"] },
    Twins { stage: Stage::NewStack, texts: [
        "deal into new stack\ndeal with increment 6",
        "deal with increment 2\ndeal into new stack\ncut 1\ndeal with increment 3"] },
];

/// The first twins that get different answers.
pub fn parted_twins(setting: Setting, replies: &mut Replies) -> Option<&'static Twins> {
    TWINS.iter().find(|twins| {
        let answers = twins.texts.map(|text| remainder(setting, text, replies));
        matches!(answers, [Some(one), Some(other)] if one != other)
    })
}

/// Whether the program's products on the large deck are inexact.
///
/// The size of a cut goes into b, and b is only ever multiplied by numbers that do not depend on it.
/// So with exact products, equal steps in the cut move the answer by equal steps, even if the count or
/// the series is wrong. Overflow and rounding break that.
pub fn is_inexact(setting: Setting, replies: &mut Replies) -> bool {
    // A multiple of k and of k - 1, so that a `/` in place of an inverse rounds alike at each step.
    const STEP: i128 = 35 * 34 * 29;
    // The longest cut fits 32 bits, and overflows 64 when it meets a number of the deck.
    const STEPS: [i128; 4] = [0, 1, 17_389, 56_003];
    let deck = i128::from(setting.deck);
    let answers = STEPS.map(|steps| {
        let cut = (steps + 1) * STEP;
        let lines = format!("deal with increment 5\ncut {cut}\ndeal with increment 7");
        remainder(setting, &lines, replies)
    });
    let [Some(first), Some(second), ..] = answers else { return false };
    STEPS.into_iter().zip(answers).any(|(steps, answer)| {
        let error =
            answer.map_or(0, |answer| (answer - first - steps * (second - first)).rem_euclid(deck));
        // Whole-number division in place of an inverse is off by less than 1 for each step.
        error.min(deck - error) > steps
    })
}

fn remainder(setting: Setting, lines: &str, replies: &mut Replies) -> Option<i128> {
    replies.probe(setting, lines).map(|answer| answer.rem_euclid(setting.deck.into()))
}

#[test]
fn twins_are_the_same_shuffle() {
    use shuffle::Shuffle;
    for Twins { texts, .. } in TWINS {
        let [one, other] = texts.map(|text| Shuffle::parse(text, 4007).unwrap().map());
        assert_eq!(one, other, "{texts:?}");
    }
}
