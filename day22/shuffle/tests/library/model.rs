//! `Shuffle` against real cards on small decks, and against wide integers on large ones.

use shuffle::{Error, Shuffle, generate, steps};

use super::*;

#[test]
fn every_small_shuffle_matches_real_cards() {
    for (deck, techniques) in small_shuffles() {
        let shuffle = Shuffle::parse(&text(&techniques), deck).unwrap();
        let mut cards = (0..deck).collect_vec();
        for passes in 0..=i128::from(deck) + 1 {
            let repeated = shuffle.repeat(passes);
            assert_eq!(repeated.cards().collect_vec(), cards, "{passes} × {techniques:?}");
            for (position, &card) in (0..).zip(&cards) {
                assert_eq!(repeated.position_of(card), Ok(position));
                assert_eq!(repeated.card_at(position), Ok(card));
                assert_eq!(shuffle.repeat(-passes).position_of(position), Ok(card));
            }
            cards = deal(cards, &techniques);
        }
    }
}

#[test]
fn every_small_shuffle_simplifies_to_the_same_cards() {
    for (deck, techniques) in small_shuffles() {
        let short = Shuffle::parse(&text(&techniques), deck).unwrap().simplify();
        assert!(matches!(short.len(), 1 | 2), "{short:?}");
        assert_eq!(deal((0..deck).collect(), &short), deal((0..deck).collect(), &techniques));
    }
}

#[test]
fn every_small_period_matches_real_cards() {
    for (deck, techniques) in small_shuffles() {
        let mut cards = (0..deck).collect_vec();
        let period = (1..).find(|_| {
            cards = deal(cards.clone(), &techniques);
            cards.is_sorted()
        });
        assert_eq!(Some(Shuffle::parse(&text(&techniques), deck).unwrap().period()), period);
    }
}

#[test]
fn large_periods_that_theory_gives() {
    for (text, deck, period) in [
        ("deal with increment 5\ncut 1", SMALL_DECK, 10006),
        ("deal into new stack\ncut 1", LARGE_DECK, 2),
        ("cut 1", u64::MAX, u64::MAX),
        ("cut 641", u64::MAX, u64::MAX / 641),
        ("deal with increment 2", u64::MAX, 64),
        ("deal with increment 5", 1 << 63, 1 << 61),
        ("deal with increment 5\ncut 1", 1 << 63, 1 << 63),
        ("deal with increment 2", 3u64.pow(40), 2 * 3u64.pow(39)),
        ("deal with increment 4294967292", 4294967291 * 4294967291, 4294967291),
    ] {
        assert_eq!(Shuffle::parse(text, deck).unwrap().period(), period, "{text} on {deck}");
    }
}

#[test]
fn questions_outside_the_deck_are_errors() {
    let shuffle = Shuffle::parse("cut 1", 10).unwrap();
    assert_eq!(shuffle.position_of(10), Err(Error::OutsideDeck { number: 10, last: 9 }));
    assert_eq!(shuffle.card_at(11), Err(Error::OutsideDeck { number: 11, last: 9 }));
    assert_eq!(Shuffle::parse("cut 1", 0).err(), Some(Error::NoCards));
    assert_eq!(Shuffle::from_steps(&[], 0).err(), Some(Error::NoCards));
    assert_eq!(generate(0, 0).err(), Some(Error::NoCards));
}

#[test]
fn the_first_shared_factor_is_named() {
    let text = "deal with increment 5\n\ndeal with increment 18\ndeal with increment 2";
    let error = Error::SharedFactor { line: 3, increment: 18, factor: 6, deck: 12 };
    assert_eq!(Shuffle::parse(text, 12).err(), Some(error));
}

#[test]
fn generated_inputs_are_valid_and_shaped_like_the_puzzle() {
    for deck in [1, 2, 10, SMALL_DECK, 614889782588491410, u64::MAX] {
        let techniques = generate(deck, deck).unwrap().take(10_000).collect_vec();
        let kinds = techniques.iter().map(|&technique| match technique {
            Cut(n) if n.unsigned_abs() < deck.min(10_000) => "cut",
            DealWithIncrement(2..=75) if suits(technique, deck) => "increment",
            DealIntoNewStack => "reversal",
            _ => panic!("{technique} on {deck} cards"),
        });
        assert!(kinds.clone().tuple_windows().all(|(a, b)| a != b));
        for (kind, expected) in [("cut", 4167), ("increment", 4167), ("reversal", 1667)] {
            assert!(kinds.clone().counts()[kind].abs_diff(expected) < 150, "{kind}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn runs_match_single_steps(deck in prop_oneof![1..30u64, large_deck()], t in techniques()) {
        let plain = Shuffle::from_steps(&steps(&text(&t)).unwrap(), deck).map(|s| s.map());
        prop_assert_eq!(plain.is_ok(), t.iter().all(|&technique| suits(technique, deck)));
        prop_assert_eq!(Shuffle::parse(&text(&t), deck).map(|s| s.map()), plain);
    }

    #[test]
    fn a_card_goes_where_wide_integers_say((deck, techniques) in large_shuffle(), card: u64) {
        let card = card % deck;
        let position = techniques.iter().fold(i128::from(card), |x, &technique| {
            let x = match technique {
                DealIntoNewStack => -x - 1,
                Cut(n) => x - i128::from(n),
                DealWithIncrement(n) => x * i128::from(n),
            };
            x.rem_euclid(deck.into())
        }) as u64;
        let shuffle = Shuffle::parse(&text(&techniques), deck).unwrap();
        prop_assert_eq!(shuffle.position_of(card), Ok(position));
        prop_assert_eq!(shuffle.card_at(position), Ok(card));
    }

    #[test]
    fn a_simplified_shuffle_reads_back((deck, techniques) in large_shuffle(), passes: i64) {
        let shuffle = Shuffle::parse(&text(&techniques), deck).unwrap().repeat(passes.into());
        let short = shuffle.simplify();
        prop_assert_eq!(Shuffle::parse(&text(&short), deck).unwrap().map(), shuffle.map());
        prop_assert!(short.len() <= 2 + usize::from(i64::try_from(shuffle.map().multiplier).is_err()));
    }

    #[test]
    fn the_period_restores_the_deck((deck, techniques) in large_shuffle()) {
        let shuffle = Shuffle::parse(&text(&techniques), deck).unwrap();
        let restores = |passes: u64| shuffle.repeat(passes.into()).cards().take(2).eq([0, 1]);
        let period = shuffle.period();
        prop_assert!(restores(period));
        for divisor in (2..1000).filter(|&divisor| period.is_multiple_of(divisor)) {
            prop_assert!(!restores(period / divisor) && (divisor == period || !restores(divisor)));
        }
    }

    #[test]
    fn passes_add_up((deck, techniques) in large_shuffle(), a: i128, b: i128, card: u64) {
        let shuffle = Shuffle::parse(&text(&techniques), deck).unwrap();
        let after = |passes, card| shuffle.repeat(passes).position_of(card).unwrap();
        let (a, b, card) = (a / 2, b / 2, card % deck);
        prop_assert_eq!(after(b, after(a, card)), after(a + b, card));
        prop_assert_eq!(after(i128::MAX, after(i128::MIN, after(1, card))), card);
    }
}
