//! `investigate` against programs that were written to be wrong.

use aoc2019::day22::Part::{self, One, Two};
use aoc2019::day22::investigate;

use super::*;

/// What faulty Python programs print for the sample, with a word of each slip that they make. Part
/// 1's deal real cards, and part 2's use big integers unless the slip is in the arithmetic.
const PRINTED: &[(Part, i128, &[&str])] = &[
    (One, 3419, &["direction"]),
    (One, 6536, &["direction", "2020"]),
    (One, 684, &["answer that is off by one"]),
    (One, 682, &["answer that is off by one"]),
    (One, 533, &["cut the wrong way"]),
    (One, 2142, &["minus"]),
    (One, 9543, &["does nothing"]),
    (One, 4233, &["increment the wrong way"]),
    (One, 259, &["first line"]),
    (One, -9324, &["negative remainder"]),
    (One, 8821, &["overflow"]),
    (One, 73210346874657, &["part 2"]),
    (Two, 1243238192973, &["direction"]),
    (Two, 75436177697746, &["9999991 passes"]),
    (Two, 107648376590337, &["direction", "10000000 passes"]),
    (Two, 89827351676995, &["passes used as the deck"]),
    (Two, 56757524216327, &["top bit"]),
    (Two, 49420891221993, &["never squares"]),
    (Two, 46896237698621, &["new k"]),
    (Two, 113455266467214, &["multiplying"]),
    (Two, 76880064733991, &["multiplying"]),
    (Two, 42235355155109, &["series divided"]),
    (Two, 11260363435561, &["wrong divisor"]),
    (Two, 106205766725670, &["inverse that is not one"]),
    (Two, 105028052292476, &["not scaled"]),
    (Two, 77108506319391, &["overflow"]),
    (Two, 71181189897325, &["floating"]),
    (Two, 36188110493947, &["overflow"]),
    (Two, 114325061215339, &["direction", "minus", "new stack` off by one"]),
    (Two, 42751109011166, &["2019", "last line", "4242 passes"]),
    (One, 7064, &["negative cut"]),
    (Two, 60755007468595, &["left in a negative cut"]),
    (Two, 68765635734401, &["series divided"]),
];

#[test]
fn every_slip_is_named() {
    for &(part, answer, words) in PRINTED {
        let verdict = investigate(SAMPLE, part, answer).unwrap();
        let named = verdict.explanations.iter().any(|slips| {
            slips.len() == words.len() && slips.iter().zip(words).all(|(s, w)| s.name.contains(w))
        });
        assert!(named && !verdict.right && verdict.thorough, "{words:?}: {verdict:#?}");
        assert_eq!(verdict.may_be_chance, part == One);
    }
}

#[test]
fn a_number_from_nowhere_gets_no_explanation() {
    // Its remainder by the small deck is part 1's answer.
    let verdict = investigate(SAMPLE, Two, 683 + 10007 * 5555555555).unwrap();
    assert!(!verdict.right && verdict.explanations.is_empty(), "{verdict:#?}");
}

#[test]
fn a_long_input_gets_the_plain_mistakes() {
    for (lines, thorough) in [(1000, true), (1001, false)] {
        let text = "cut 1\n".repeat(lines);
        let verdict = investigate(&text, One, 2019 + lines as i128).unwrap();
        assert_eq!(verdict.thorough, thorough);
        assert_eq!(verdict.explanations[0][0].name, "the wrong direction");
        assert!(investigate(&text, One, 2019 - lines as i128).unwrap().right);
    }
}

/// Debug builds check every sum, and a miss tries every slip.
#[test]
fn extreme_inputs_and_answers_overflow_nothing() {
    let extreme = include_str!("../../../inputs/2019/day22/extreme-numbers.txt");
    for (text, answer) in [(extreme, i128::MIN), ("cut 0", i128::MAX - 1)] {
        for part in [One, Two] {
            assert!(!investigate(text, part, answer).unwrap().right);
        }
    }
}
