//! A made-up workspace with the real templates and ignore rules, and made-up crates beside it.
//!
//! Its support crates are stand-ins, so that a build takes a moment. A year's program prints what
//! its `day1::answer` returns.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

pub const COMMIT: &str =
    "git add --all; git -c user.name=a -c user.email= -c commit.gpgsign=false commit -qm a";

const ROOT: &str = r#"[workspace]
resolver = "3"
members = [MEMBERS, "support/*"]
exclude = ["target"]

[workspace.package]
version = "0.1.0"
edition = "2024"
rust-version = "1.89"
license = "MIT"

[workspace.dependencies]
"#;

/// It runs the shell line in `MEANWHILE`, which plays the user who is at work during a build.
const DISCOVER: &str = r#"pub type Result = std::io::Result<()>;
pub fn year() -> Result {
    let Ok(line) = std::env::var("MEANWHILE") else { return Ok(()) };
    std::process::Command::new("sh").args(["-c", &line]).status().map(drop)
}"#;

const RUNNER: &str = r#"pub use main as tests;
#[macro_export] macro_rules! year { () => { aoc2000::day1::answer() } }
pub fn main(answer: u32) -> std::process::ExitCode { print!("{answer}"); 0.into() }"#;

pub struct Sandbox {
    folder: TempDir,
}

/// What the program said, on both of its streams.
#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub said: String,
}

impl Outcome {
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.said.contains(text), "expected `{text}` in:\n{}", self.said);
        self
    }
}

impl Sandbox {
    /// The workspace is the repository `ours`. The crate `theirs/year` has day 1, which answers 1.
    pub fn new() -> Self {
        let sandbox = Self { folder: tempfile::tempdir().unwrap() };
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let real_root = fs::read_to_string(real.join("Cargo.toml")).unwrap();
        let years = real_root.lines().find(|line| line.trim().starts_with("\"aoc20*")).unwrap();
        let mut root = ROOT.replace("MEMBERS,", years.trim());
        for (name, code) in [
            ("aoc-runner", ""),
            ("aoc-runner-derive", "#[macro_export] macro_rules! aoc_lib { ($($t:tt)*) => {} }"),
            ("common", "pub const OURS: u32 = 7;"),
            ("discover", DISCOVER),
            ("puzzle", ""),
            ("runner", RUNNER),
        ] {
            sandbox.library(&format!("ours/support/{name}"), "[features]\ntests = []", code);
            root += &format!("{name} = {{ path = \"support/{name}\" }}\n");
        }
        // A glob in `members` must match something.
        sandbox.library("ours/aoc2099", "", "");
        sandbox.write("ours/Cargo.toml", &root);
        sandbox.write("ours/.cargo/config.toml", "[build]\ntarget-dir = \"target\"\n");
        let real = real.display();
        sandbox.shell(&format!(
            "cd ours; mkdir scripts; cp -R '{real}/scripts/year' scripts; cp '{real}/.gitignore' .
             cargo update --quiet; git init -q; {COMMIT}"
        ));
        sandbox.library("theirs/year", "", "pub mod day1;\naoc_lib! { year = 2000 }\n");
        sandbox.day(1, "1");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn append(&self, name: &str, text: &str) {
        self.write(name, &format!("{}\n{text}\n", self.read(name)));
    }

    /// A crate that is named after its `folder`, with these `tables` in its manifest.
    pub fn library(&self, folder: &str, tables: &str, code: &str) {
        let name = folder.rsplit('/').next().unwrap();
        let package = format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'");
        self.write(&format!("{folder}/Cargo.toml"), &format!("{package}\n{tables}\n"));
        self.write(&format!("{folder}/src/lib.rs"), code);
    }

    /// Gives `theirs/year` a day whose answer is this `expression`. The attribute is on for
    /// `new-year`, which sets no option such as `unix`, and off for the compiler, which has no macro.
    pub fn day(&self, day: u8, expression: &str) {
        let attribute = format!("#[cfg_attr(not(unix), aoc(day{day}, part1))]");
        let code = format!("{attribute}\npub fn answer() -> u32 {{ {expression} }}\n");
        self.write(&format!("theirs/year/src/day{day}.rs"), &code);
    }

    /// Gives `theirs/year` these `tables` in its manifest.
    pub fn manifest(&self, tables: &str) {
        self.append("theirs/year/Cargo.toml", tables);
    }

    /// A command whose builds and downloads stay in the sandbox, in a process group of its own.
    pub fn command(&self, program: &str, folder: &str) -> Command {
        let mut command = Command::new(program);
        for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR", "RUSTFLAGS", "RUSTC_BOOTSTRAP"] {
            command.env_remove(name);
        }
        command.env("CARGO_PROFILE_DEV_DEBUG", "false").env("GIT_CONFIG_GLOBAL", "/dev/null");
        command.env("CARGO_HOME", self.path("cargo-home"));
        command.current_dir(self.path(folder)).process_group(0);
        command
    }

    #[track_caller]
    pub fn shell(&self, line: &str) -> String {
        let output = self.command("sh", "").args(["-ec", line]).output().unwrap();
        assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs the program, with the shell line `meanwhile` in the middle of its build.
    pub fn run(&self, arguments: &[&str], meanwhile: &str) -> Outcome {
        let mut program = self.command(env!("CARGO_BIN_EXE_new-year"), "ours");
        let meanwhile = format!("cd '{}'; {meanwhile}", self.path("ours").display());
        let output = program.args(arguments).env("MEANWHILE", meanwhile).output().unwrap();
        let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        Outcome { status: output.status.code(), said }
    }

    #[track_caller]
    pub fn succeeds(&self, arguments: &[&str]) -> Outcome {
        let outcome = self.run(arguments, "");
        assert_eq!(outcome.status, Some(0), "{}", outcome.said);
        outcome
    }

    /// Moves `theirs/year` in as 2000, and checks that this changes nothing of theirs.
    #[track_caller]
    pub fn moves_in(&self) -> Outcome {
        let before = self.files("theirs");
        let outcome = self.succeeds(&["2000", "../theirs/year"]);
        assert_eq!(self.files("theirs"), before);
        outcome
    }

    /// Checks that `theirs/year` does not move in as 2000, and that the workspace is as it was.
    #[track_caller]
    pub fn is_refused(&self) -> Outcome {
        let before = self.files("ours");
        let outcome = self.run(&["2000", "../theirs/year"], "");
        assert_eq!(outcome.status, Some(1), "{}", outcome.said);
        assert_eq!(self.files("ours"), before);
        outcome.says("Nothing was changed.")
    }

    /// All that is under `folder`, apart from builds and git's own files.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Option<String>> {
        let walk = WalkDir::new(self.path(folder)).into_iter();
        let walk =
            walk.filter_entry(|entry| entry.file_name() != "target" && entry.file_name() != ".git");
        let paths = walk.map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read_to_string(path).ok())).collect()
    }

    /// The files with this `text` that `git add --all` would take.
    pub fn seen_with(&self, text: &str) -> String {
        self.shell(&format!("cd ours; git add --all; git grep --cached -l '{text}' || [ $? = 1 ]"))
    }

    /// Day 1's answer in the workspace.
    #[track_caller]
    pub fn answer(&self) -> String {
        self.shell("cd ours; cargo run --quiet --locked --package aoc2000")
    }

    /// Day 1's answer in a clone, with their crates gone.
    #[track_caller]
    pub fn answer_in_a_clone(&self) -> String {
        self.shell(&format!(
            "rm -rf theirs; mv ours old; cd old; {COMMIT}; git clone -q . ../ours"
        ));
        self.answer()
    }
}
