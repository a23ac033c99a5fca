//! What every year's program does, tried on the days of `src/lib.rs`.

mod checking;
mod children;
mod examples;
mod forgetting;
mod format1;
mod leftovers;
mod privacy;
mod reading;
mod recording;
mod refusals;
mod runs;
mod sandbox;
mod sharing;
mod solving;
mod starting;
mod submitting;
mod summary;
mod testing;
mod timing;

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use sandbox::{Outcome, Sandbox};

const SHARED: &str = "inputs/1999/day2/answers.toml";
const PERSONAL: &str = "inputs/1999/day2/personal/answers.toml";

/// What `example` and `record --share` note.
const SHARING: &str = "git sees this";

/// A sandbox with these files.
fn with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::empty();
    files.iter().for_each(|(name, content)| sandbox.write(name, content));
    sandbox
}

/// Day 2 with a shared example, and with `my.txt`, whose answers are 7 and 12, not yet recorded.
fn day2() -> Sandbox {
    with(&[
        ("inputs/1999/day2/example.txt", "2\n3\n"),
        (SHARED, "['example.txt']\npart1 = 5\npart2 = 6\n"),
        ("my.txt", "3\n4\n"),
    ])
}

/// Day 3 with these shared inputs and `answers`.
fn day3(inputs: &[(&str, &str)], answers: &str) -> Sandbox {
    let sandbox = with(&[("inputs/1999/day3/answers.toml", answers)]);
    inputs.iter().for_each(|(name, text)| sandbox.write(&format!("inputs/1999/day3/{name}"), text));
    sandbox
}

/// Part 2 gets `orders` as the working input and as `a.txt`. After that comes the harmless `b.txt`.
fn ordered(orders: &str) -> Sandbox {
    let answers = "['a.txt']\npart2 = 32\n['b.txt']\npart2 = 32";
    let sandbox = day3(&[("a.txt", orders), ("b.txt", "read")], answers);
    sandbox.write("inputs/1999/day3.txt", orders);
    sandbox
}

impl Sandbox {
    /// The year's tests, as Cargo starts them if this is the workspace.
    fn cargo_test(&self, arguments: &[&str]) -> Outcome {
        self.tests().args(arguments).output().unwrap().into()
    }

    fn tests(&self) -> Command {
        fs::create_dir_all(self.path("aoc1999")).unwrap();
        let mut tests = Command::new(env!("CARGO_BIN_EXE_tests1999"));
        tests.env("CARGO_PKG_NAME", "aoc1999").env("CARGO_MANIFEST_DIR", self.path("aoc1999"));
        tests.env_remove("RUST_TEST_NOCAPTURE");
        tests
    }

    /// Runs the rest of the line of `said` that has `label`, as a user who pastes it would.
    #[cfg(unix)]
    fn paste(&self, said: &str, label: &str) -> Outcome {
        self.shell(said.lines().find_map(|line| line.split_once(label)).expect(said).1)
    }

    fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// The process id of a solver that was told to wait, once it does.
    fn waiting(&self) -> String {
        eventually(|| {
            Some(fs::read_to_string(self.path("waiting")).ok()?.strip_suffix('\n')?.into())
        })
    }

    fn let_go(&self) {
        self.waiting();
        fs::remove_file(self.path("waiting")).unwrap();
    }
}

/// Asks until there is a result. The limit only keeps a failure from being a hang.
fn eventually<T>(ask: impl Fn() -> Option<T>) -> T {
    let mut answers = (0..6000).map(|_| {
        thread::sleep(Duration::from_millis(10));
        ask()
    });
    answers.find_map(|answer| answer).expect("it never happened")
}

/// Reads until `text` has come, which the program must write while it is still waiting.
fn wait_for(text: &str, mut from: impl Read) {
    let mut seen = Vec::new();
    while !seen.ends_with(text.as_bytes()) {
        let mut byte = [0];
        from.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
}

/// `text` with each time turned into as many `t`s as a column of times is wide.
fn timeless(text: &str) -> String {
    let mut text = text.to_owned();
    for word in text.clone().split([' ', ',', ')', '\n']) {
        if word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with('s') {
            text = text.replace(&format!(" {word:>8}"), " tttttttt");
        }
    }
    text
}
