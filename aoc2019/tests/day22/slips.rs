//! `investigate` against programs that were written to be wrong.

use aoc2019::day22::Part::{One, Two};
use aoc2019::day22::investigate;

use super::*;

/// Each row of `slips.tsv` is what a faulty Python program printed for the first `lines` of the
/// sample, with a few words of each slip that it makes. Some use fewer than all 100 lines, on which
/// two slips give the same number.
#[test]
fn every_slip_is_named() {
    for row in include_str!("slips.tsv").lines().skip(1) {
        let (part, lines, answer, words, _) = row.split('\t').collect_tuple().unwrap();
        let text = SAMPLE.lines().take(lines.parse().unwrap()).join("\n");
        let part = if part == "1" { One } else { Two };
        let verdict = investigate(&text, part, answer.parse().unwrap()).unwrap();
        let words = words.split(" + ").collect_vec();
        let named = verdict.explanations.iter().any(|slips| {
            slips.len() == words.len() && slips.iter().zip(&words).all(|(s, w)| s.name.contains(w))
        });
        assert!(named && !verdict.right && verdict.thorough, "{row}: {verdict:#?}");
    }
}

#[test]
fn only_a_small_deck_leaves_room_for_chance() {
    for (part, answer, chance) in [(One, 684, true), (Two, 2240, true), (Two, 1243238192973, false)]
    {
        assert_eq!(investigate(SAMPLE, part, answer).unwrap().may_be_chance, chance, "{answer}");
    }
}

/// It takes four slips: the direction, 2019, a cut's minus sign and 777 passes.
#[test]
fn no_explanation_has_more_than_three_slips() {
    assert!(investigate(SAMPLE, Two, 100409752899250).unwrap().explanations.is_empty());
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
