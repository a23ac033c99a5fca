//! Runs the `console` blocks of the README and of `docs/`.
#![cfg(unix)]

use itertools::Itertools;

use super::*;

/// Makes both ways to call the program run the one under test.
const PRELUDE: &str = r#"exec 2>&1; aoc2019() { "$0" "$@"; }; cargo() { shift 3; "$0" "$@"; }"#;

/// The lines of `text`, less the times and the spacing that they affect.
fn timeless(text: &str) -> Vec<String> {
    let is_time = |word: &&str| {
        let word = word.trim_end_matches([',', ')']);
        word.strip_suffix('s')
            .is_some_and(|n| n.trim_end_matches(['n', 'µ', 'm']).parse::<f64>().is_ok())
    };
    let lines = text.lines().map(|line| match line.split(' ').find(is_time) {
        Some(_) => line.split_whitespace().filter(|word| !is_time(word)).join(" "),
        None => line.to_owned(),
    });
    lines.collect()
}

#[test]
fn every_transcript_is_true() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in docs.chain([repository().join("README.md")]) {
        let (sandbox, text) = (Sandbox::checkout(), fs::read_to_string(&page).unwrap());
        let blocks = text.split("```").filter_map(|block| block.strip_prefix("console"));
        for transcript in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = transcript.split_once('\n').unwrap_or((transcript, ""));
            let outcome = sandbox.shell(&format!("{PRELUDE}; {command}"));
            assert_eq!(timeless(&outcome.stdout), timeless(expected), "{page:?}: {command}");
            commands += 1;
        }
    }
    assert!(commands > 0);
}
