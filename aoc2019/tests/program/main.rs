//! The `aoc2019` program, run as a user runs it.

mod known_answers;
mod manual;
mod shuffle;
mod solving;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_aoc2019");

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A temporary folder to run the program in.
struct Sandbox(TempDir);

impl Sandbox {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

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

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        self.command(arguments).output().unwrap().into()
    }
}

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Outcome {
    /// Asserts a quiet success, and returns stdout.
    #[track_caller]
    fn success(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// Asserts the status and a part of stderr, and returns stdout.
    #[track_caller]
    fn failure(self, status: i32, message: &str) -> String {
        assert!(self.status == Some(status) && self.stderr.contains(message), "{self:#?}");
        self.stdout
    }

    /// A [`Self::failure`] with nothing on stdout.
    #[track_caller]
    fn refusal(self, status: i32, message: &str) {
        assert_eq!(self.failure(status, message), "");
    }
}

/// An input that no answers file has, and its answers: it moves every card up by 2 each pass.
const NEW_INPUT: &str = "cut 3\ncut -1\n";
const NEW_ANSWERS: [u64; 2] = [2019 - 2, (2020 + 2 * 101741582076661) % 119315717514047];

fn new_answers() -> String {
    format!("{}\n{}\n", NEW_ANSWERS[0], NEW_ANSWERS[1])
}
