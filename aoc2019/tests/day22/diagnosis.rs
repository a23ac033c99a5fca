//! `diagnose` against answers that were really got the wrong way.

use aoc2019::day22::Mistake::*;
use aoc2019::day22::{Diagnosis, Part, diagnose, steps};

use super::*;

#[test]
fn part_1_mistakes_made_with_real_cards() {
    let techniques = steps(SAMPLE).unwrap().iter().map(|step| step.technique).collect_vec();
    let cards = |techniques: &[Technique]| deal((0..SMALL_DECK).collect(), techniques);
    let find = |card, techniques: &[Technique]| {
        cards(techniques).iter().position(|&c| c == card).unwrap() as i128
    };
    let right = find(2019, &techniques);
    assert_eq!(diagnose(SAMPLE, Part::One, right), Ok(Diagnosis::Right));
    assert_eq!(diagnose(SAMPLE, Part::One, right + 1), Ok(Diagnosis::Wrong(vec![])));

    for (answer, mistake) in [
        (cards(&techniques)[2019].into(), WrongDirection),
        (find(2019, &techniques.repeat(2)), OnePassTooMany),
        (find(2019, &[]), OnePassTooFew),
        (find(2019, &techniques.iter().rev().copied().collect_vec()), LinesReversed),
        (right - 10007, NegativeRemainder),
        (right + 3 * 10007, MissingRemainder),
        (find(2019, &techniques[..99]), LastLineDropped),
        (find(2020, &techniques), OtherPartsCard),
    ] {
        assert_eq!(diagnose(SAMPLE, Part::One, answer), Ok(Diagnosis::Wrong(vec![mistake])));
    }
}

/// The answers are from big-integer matrix powers, like those in `answers.toml`.
#[test]
fn mistakes_on_the_large_deck() {
    for (part, answer, mistake) in [
        (Part::One, 4079174925922, OtherPartsDeck),
        (Part::Two, 1243238192973, WrongDirection),
        (Part::Two, 83340325024483, OnePassOnly),
        (Part::Two, 116245338567650, OnePassTooMany),
        (Part::Two, 92278102504689, OnePassTooFew),
        (Part::Two, 18915429943670, LinesReversed),
        (Part::Two, -46105370639390, NegativeRemainder),
        (Part::Two, 108357172263702, LastLineDropped),
        (Part::Two, 66514846164636, OtherPartsCard),
        (Part::Two, 2240, OtherPartsDeck),
    ] {
        assert_eq!(diagnose(SAMPLE, part, answer), Ok(Diagnosis::Wrong(vec![mistake])));
    }
    assert_eq!(diagnose(SAMPLE, Part::Two, 73210346874657), Ok(Diagnosis::Right));
}

#[test]
fn every_matching_mistake_is_listed() {
    let mistakes = vec![OnePassTooFew, LastLineDropped];
    assert_eq!(diagnose("cut 5", Part::One, 2019), Ok(Diagnosis::Wrong(mistakes)));
}

#[test]
fn the_input_need_only_suit_the_part() {
    let text = "deal with increment 10007";
    assert!(diagnose(text, Part::One, 0).is_err());
    assert_eq!(diagnose(text, Part::Two, i128::MIN), Ok(Diagnosis::Wrong(vec![])));
}
