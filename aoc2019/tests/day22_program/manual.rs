//! Runs the `console` blocks of the README and of `docs/`. A command must succeed, unless the line
//! above its block is `<!-- exit status N -->`, which is then the status of the block's last command.
#![cfg(unix)]

use std::process::Command;

use itertools::Itertools;

use super::*;

/// Makes `aoc2019` the program under test, and lets no pipe hide its status.
const PRELUDE: &str = r#"set -o pipefail; exec 2>&1; aoc2019() { (exec -a aoc2019 "$0" "$@"); }"#;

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
        for (above, block) in text.split("```").tuple_windows() {
            let Some(block) = block.strip_prefix("console") else { continue };
            let marked =
                above.trim_end().strip_suffix(" -->").and_then(|a| a.rsplit_once("status "));
            let transcripts = block.split("\n$ ").skip(1).collect_vec();
            for (index, transcript) in transcripts.iter().enumerate() {
                let (command, expected) = transcript.split_once('\n').unwrap_or((transcript, ""));
                let marked = marked.filter(|_| index + 1 == transcripts.len());
                let status = marked.map_or(0, |(_, status)| status.parse().unwrap());
                let mut bash = Command::new("bash");
                bash.args(["-c", &format!("{PRELUDE}; {command}"), PROGRAM]);
                let outcome = Outcome::from(bash.current_dir(sandbox.path("")).output().unwrap());
                let said = (timeless(&outcome.stdout), outcome.status);
                assert_eq!(said, (timeless(expected), Some(status)), "{page:?}: {command}");
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}
