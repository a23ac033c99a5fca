//! Day 13 through its public functions.

mod shipped;

use aoc2020::{Error, day13};
use common::CrtError;
use proptest::prelude::*;
use shipped::{WAYS, seeded};

fn buses(text: &str) -> Result<[Result<u128, Error>; 2], Error> {
    day13::parse(text).map(|notes| [day13::part1(&notes), day13::part2(&notes)])
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    for save in WAYS {
        assert_eq!(buses(&save("939\n7,13,x,x,59,x,31,19,x\n")), Ok([Ok(295), Ok(1068781)]));
    }
}

#[test]
fn anything_else_is_refused_with_its_line() {
    for (text, message) in [
        ("\u{feff} \r\n", "the input is empty"),
        ("939", "line 2: expected the list of buses, found nothing"),
        ("Day 13\n939\n7", "line 1: expected a time from 0 to 2^64-1, found `Day 13`"),
        ("18446744073709551616\n7", "line 1: expected a time"),
        ("9\r\n\r7,0", "line 3: expected `x` or a bus from 1 to 2^64-1, found `0`"),
        ("9\n7,,3", "line 2: expected `x` or a bus from 1 to 2^64-1, found nothing"),
        ("9\n7,x,", "line 2: expected `x` or a bus"),
        ("9\n7,xx,3", "line 2: expected `x` or a bus"),
        ("9\n7,-3", "line 2: expected `x` or a bus"),
        ("9\n7 3", "line 2: expected `x` or a bus"),
        ("9\nx,x", "line 2: expected at least one bus"),
        ("9\n7\n\x1b[2J", r"line 3: expected no more lines, found `\u{1b}[2J`"),
    ] {
        let error = buses(text).unwrap_err();
        assert!(format!("{error:#?}").starts_with(message), "{error}");
    }
}

#[test]
fn a_part_with_no_answer_says_why_and_spares_the_other() {
    assert_eq!(buses("3,x,7"), Ok([Err(Error::NoTime), Ok(12)]));
    assert_eq!(buses("9\n4,10"), Ok([Ok(10), Err(CrtError::NoSolution.into())]));
    let huge = "0\n18446744073709551557,18446744073709551533,18446744073709551521";
    assert_eq!(buses(huge), Ok([Ok(0), Err(CrtError::TooLarge.into())]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn buses_match_waiting_at_the_stop(now in 0..99u128, list in "(x,){0,9}[1-9](,x|,x|,[1-9]){0,9}") {
        let ids = (0..).zip(list.split(',')).filter_map(|(i, id)| Some((i, id.parse().ok()?)));
        let ids: Vec<(u128, u128)> = ids.collect();
        let leaving = |time: u128| ids.iter().find(|bus| time.is_multiple_of(bus.1));
        let next = (0..).find_map(|wait| Some(leaving(now + wait)?.1 * wait)).unwrap();
        let in_line = (0..2520).find(|t| ids.iter().all(|(index, id)| (t + index) % id == 0));
        let in_line = in_line.ok_or(CrtError::NoSolution.into());
        prop_assert_eq!(buses(&format!("{now}\n{list}")), Ok([Ok(next), in_line]));
    }
}
