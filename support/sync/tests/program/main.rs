//! `scripts/sync`, between clones of a small workspace.
#![cfg(unix)]

mod carrying;
mod conflicts;
mod facts;
mod machine;
mod mishaps;
mod repositories;

use machine::{Machine, SAMPLE, World};

const INPUT: &str = "inputs/2021/day1.txt";
const FOLDER: &str = "inputs/2021/day1/personal";
const KNOWN: &str = "inputs/2021/day1/personal/day1.txt";
const ANSWERS: &str = "inputs/2021/day1/personal/answers.toml";

const PART_1: &str = "['day1.txt']\npart1 = 7\n";
const BOTH_PARTS: &str = "['day1.txt']\npart1 = 7\npart2 = 12\n";

/// Day 1, with part 1 recorded.
const DAY_1: [(&str, &str); 3] = [(INPUT, "3 4\n"), (KNOWN, "3 4\n"), (ANSWERS, PART_1)];

const NOTHING: &str = "In sync: 0 sent, 0 received.\n";

/// The answers file with part 1, and this guess at part 2 refused.
fn refused(guess: u8) -> String {
    format!("{PART_1}[['day1.txt'.refused]]\npart2 = {guess}\nhint = 'too high'\n")
}

/// Syncs the first, the second, and the first again. They must then have the same files.
fn settle([one, other]: [&Machine; 2]) {
    [one, other, one].iter().for_each(|machine| _ = machine.sync());
    one.ok(&format!("diff -r -x '.*' {FOLDER} '{}'", other.path(FOLDER).display()));
    assert_eq!([one.sync(), other.sync()], [NOTHING; 2]);
}
