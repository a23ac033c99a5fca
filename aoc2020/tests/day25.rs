//! Day 25 through its public functions.

mod shipped;

use aoc2020::{Error, day25};
use proptest::prelude::*;
use shipped::{WAYS, seeded};

fn handshake(text: &str) -> Result<u64, Error> {
    day25::part1(&day25::parse(text)?)
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    for save in WAYS {
        assert_eq!(handshake(&save("5764801\n17807724\n")), Ok(14897079));
    }
}

#[test]
fn anything_else_is_refused_with_its_line() {
    for (text, message) in [
        ("", "the input is empty"),
        ("5", "line 2: expected a public key from 1 to 20201226, found nothing"),
        ("0\n5", "line 1: expected a public key"),
        ("5\n\n20201227", "line 3: expected a public key"),
        ("5 6", "line 1: expected a public key"),
        ("5\n6\n7", "line 3: expected no more than two keys"),
    ] {
        let error = handshake(text).unwrap_err();
        assert!(format!("{error:#?}").starts_with(message), "{error}");
    }
    assert!(handshake(&"é".repeat(999)).unwrap_err().to_string().len() < 200);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_handshake_matches_its_secrets(card in 0..20201226u64, door in 0..20201226u64) {
        let seven_to = |e: u64| (0..64).rev().fold(1, |x, bit| x * x * 7u64.pow((e >> bit) as u32 & 1) % 20201227);
        let text = format!("{}\n{}", seven_to(card), seven_to(door));
        prop_assert_eq!(handshake(&text), Ok(seven_to(card * door)));
    }
}
