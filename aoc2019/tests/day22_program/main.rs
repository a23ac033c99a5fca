//! The `aoc2019` program, run as a user runs it.

mod examine;
mod known_answers;
mod manual;
#[path = "../../../support/runner/tests/trial/tests/program/sandbox.rs"]
mod sandbox;
mod shuffle;
mod solving;

use std::fs;
use std::path::Path;

use sandbox::{Outcome, PROGRAM, Sandbox};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

impl Sandbox {
    /// With `inputs/` as a fresh clone has it, whatever the user has saved in the real one.
    fn checkout() -> Self {
        let sandbox = Self::empty();
        for entry in fs::read_dir(repository().join("inputs/2019/day22")).unwrap() {
            let entry = entry.unwrap();
            if entry.path().is_file() {
                let name = format!("inputs/2019/day22/{}", entry.file_name().display());
                sandbox.write(&name, fs::read(entry.path()).unwrap());
            }
        }
        sandbox.write("inputs/2019/day22.txt", sandbox.read("inputs/2019/day22/sample.txt"));
        sandbox
    }
}

/// An input that no answers file has, and its answers: it moves every card up by 2 each pass.
const NEW_INPUT: &str = "cut 3\ncut -1\n";
const NEW_ANSWERS: [u64; 2] = [2019 - 2, (2020 + 2 * 101741582076661) % 119315717514047];

fn new_answers() -> String {
    format!("{}\n{}\n", NEW_ANSWERS[0], NEW_ANSWERS[1])
}
