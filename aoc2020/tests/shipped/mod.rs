//! What the tests of days 13 and 25 share.

use proptest::test_runner::{Config, RngSeed};

/// Ways in which people save a file.
pub const WAYS: [fn(&str) -> String; 8] = [
    |text| format!("\u{feff}{text}"),
    |text| text.trim_end().into(),
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\r\n").trim_end_matches('\n').into(),
    |text| text.replace('\n', "\r"),
    |text| format!("\n{text}").replace('\n', " \n\n\t"),
    |text| text.replace(',', "\u{a0}, "),
    str::to_uppercase,
];

pub fn seeded() -> Config {
    let rng_seed = RngSeed::Fixed(2020);
    Config { cases: 500, rng_seed, failure_persistence: None, ..Config::default() }
}
