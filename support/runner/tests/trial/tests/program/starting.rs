//! `start`, with a stand-in for aoc-cli.
#![cfg(unix)]

use super::*;

const INPUT: &str = "inputs/1999/day7.txt";
const PUZZLE: &str = "inputs/1999/day7.md";
const STUB: &str = "aoc1999/src/day7.rs";
const LIBRARY: &str = "aoc1999/src/lib.rs";

/// A checkout with a template of the user's, at a site that has day 7.
fn checkout() -> Sandbox {
    with(&[
        ("inputs/1999/day7/sample.txt", "a sample"),
        (LIBRARY, "mod day1;\n\naoc_lib! { year = 1999 }\n"),
        ("scripts/day.rs.in", "// @YEAR@ day @DAY@, and day@DAY@ again\n"),
        ("input", "3 4\n"),
        ("puzzle", "Part one"),
    ])
}

/// As Cargo runs it in the year's folder, after the `setup` of the shell.
fn start_after(setup: &str, sandbox: &Sandbox, day: u8) -> Outcome {
    let cargo = "cd aoc1999; export CARGO_PKG_NAME=aoc1999 CARGO_MANIFEST_DIR=$(pwd -P)";
    sandbox.shell(&format!(r#"{cargo}; {setup} "$0" start {day}"#))
}

fn start(sandbox: &Sandbox) -> Outcome {
    start_after("", sandbox, 7)
}

fn requests(sandbox: &Sandbox, page: &str) -> usize {
    sandbox.read("sent").matches(&format!("download -y 1999 -d 7 --{page}-only")).count()
}

#[test]
fn it_does_whatever_is_still_to_do() {
    let sandbox = checkout();
    let said = "1999 day 7\nWrote src/day7.rs\nAdded `mod day7;` to src/lib.rs\n\
                Saved your input as ../inputs/1999/day7.txt\nSaved the puzzle as ../inputs/1999/day7.md\nNext: ";
    assert!(start(&sandbox).success().starts_with(said));
    let library = "mod day1;\nmod day7;\n\naoc_lib! { year = 1999 }\n";
    let files = || [STUB, LIBRARY, INPUT, PUZZLE].map(|file| sandbox.read(file));
    assert_eq!(files(), ["// 1999 day 7, and day7 again\n", library, "3 4\n", "Part one"]);

    for (file, text) in [(STUB, "my code"), (INPUT, "mine"), ("puzzle", "Both parts")] {
        sandbox.write(file, text);
    }
    sandbox.write("inputs/1999/day7/personal/a.txt", "mine");
    sandbox.write("inputs/1999/day7/personal/answers.toml", "'a.txt'.part1 = 1");
    assert!(start(&sandbox).success().contains("`cargo example ANSWER -p 2`"));
    assert_eq!(files(), ["my code", library, "mine", "Both parts"]);
    assert_eq!([requests(&sandbox, "input"), requests(&sandbox, "puzzle")], [1, 2]);
}

#[test]
fn a_day_that_the_year_has_gets_no_stub() {
    let sandbox = checkout();
    assert!(start_after("", &sandbox, 2).success().contains("`cargo submit -d 2`"));
    assert!(
        !sandbox.path("aoc1999/src/day2.rs").exists() && !sandbox.read(LIBRARY).contains("day2")
    );

    sandbox.write("aoc1999/src/day07/mod.rs", "my code");
    start(&sandbox).success();
    assert!(!sandbox.path(STUB).exists() && sandbox.read(LIBRARY).contains("\nmod day07;\n"));
}

#[test]
fn what_is_no_input_gives_way_and_never_takes_the_place() {
    for junk in ["a sample\r\n", " \n", "404 Not Found"] {
        let sandbox = checkout();
        sandbox.write(INPUT, junk);
        start(&sandbox).success();
        assert_eq!(sandbox.read(INPUT), "3 4\n");

        let sandbox = checkout();
        sandbox.write("input", junk);
        start(&sandbox).failure(1, "which is no input");
        assert!(!sandbox.path(INPUT).exists());
    }
}

#[test]
fn if_aoc_cli_fails_the_stub_is_there_and_the_cause_is_named() {
    for (status, cause) in
        [("64", "the day is locked"), ("66", "no cookie"), ("1", "cookie may have expired")]
    {
        let sandbox = checkout();
        sandbox.write("status", status);
        sandbox.write("tmp/.keep", "");
        start_after("TMPDIR=../tmp", &sandbox, 7).failure(1, cause);
        assert!(sandbox.path(STUB).exists() && !sandbox.path(INPUT).exists());
        assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 1);
    }
}

#[test]
fn with_no_aoc_cli_it_says_where_to_save_the_input() {
    let sandbox = checkout();
    let said = start_after("PATH=/nowhere", &sandbox, 7).failure(0, "cargo install aoc-cli");
    assert!(said.contains("Save your input as ../inputs/1999/day7.txt\n"), "{said}");
    assert!(sandbox.path(STUB).exists());
}

#[test]
fn nothing_is_saved_where_git_would_see_it() {
    let sandbox = checkout();
    sandbox.shell("git init -q -b main").success();
    start(&sandbox).failure(1, "day7.txt: git would see this");
    sandbox.write(".gitignore", "*.txt");
    start(&sandbox).failure(1, "day7.md: git would see this");
    assert!(!sandbox.path(PUZZLE).exists());
    sandbox.write(".gitignore", include_str!("../../../../../../.gitignore"));
    start(&sandbox).success();
}

#[test]
fn a_part_that_is_still_to_do_is_a_normal_state_until_its_answer_is_known() {
    let sandbox = with(&[("inputs/1999/day3.txt", "stub")]);
    for run in ["", "--timeout 30"] {
        let said = sandbox.run(run).success();
        assert!(
            said.contains("\npart 1: 31 ") && said.contains("\npart 2: still to do, at "),
            "{said}"
        );
        assert!(said.contains("src/runner.rs:"), "{said}");
    }
    for table in ["--all", "time -d 3 --budget 0.01"] {
        assert!(sandbox.run(table).success().contains(" to do"));
    }
    for command in ["-q", "record", "submit -p 2"] {
        sandbox.run(command).refusal(1, "day3.txt: part 2: still to do");
    }
    sandbox.run("record -p 2 -x 32").success();
    for command in ["", "check"] {
        sandbox.run(command).failure(1, "part 2: still to do");
    }
}
