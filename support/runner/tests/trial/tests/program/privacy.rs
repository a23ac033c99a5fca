//! Only `--share` writes where git sees.
#![cfg(unix)]

use super::*;

/// A checkout with our own rules, whose day 2 comes with a sample.
fn checkout() -> Sandbox {
    let sandbox = with(&[
        (".gitignore", include_str!("../../../../../../.gitignore")),
        ("aoc1999/Cargo.toml", ""),
        ("inputs/1999/day2.txt", "2 3"),
        ("inputs/1999/day2/sample.txt", "2 3"),
    ]);
    let commit = "git -c user.name=a -c user.email= -c commit.gpgsign=false commit -qm a";
    sandbox.shell(&format!("git init -q -b main && git add . && {commit}")).success();
    sandbox.write("inputs/1999/day1.txt", "secret");
    sandbox
}

fn seen_by_git(sandbox: &Sandbox) -> String {
    sandbox.shell("git status --porcelain --untracked-files=all").success()
}

#[test]
fn the_sample_is_named_exactly_when_the_text_is_its_own() {
    let sandbox = checkout();
    fs::remove_file(sandbox.path("inputs/1999/day1.txt")).unwrap();
    for (input, is_sample) in [("2 3", true), ("\u{feff}2 3\r\n", true), ("3 4", false)] {
        sandbox.write("inputs/1999/day2.txt", input);
        let named = ["-d 2 -q -i inputs/1999/day2.txt", "-d 2 -q -i - <inputs/1999/day2.txt"];
        let plain = ["-d 2", "-d 2 -q", "--all", "time --budget 0.01", "record --all"];
        for command in named.iter().chain(&plain) {
            let said = sandbox.shell(&format!(r#""$0" {command}"#)).stderr;
            let notices =
                said.matches("is a sample. Save your own as inputs/1999/day2.txt").count();
            assert_eq!(notices, usize::from(is_sample), "{command} on {input:?}");
        }
    }
    assert_eq!(seen_by_git(&sandbox), "");
}

#[test]
fn a_file_in_the_shared_folder_gets_a_personal_copy() {
    let sandbox = checkout();
    sandbox.write("inputs/1999/day2/mine.txt", "3 4");
    sandbox.run("record -d 2 -i inputs/1999/day2/mine.txt").success();
    assert_eq!(sandbox.read("inputs/1999/day2/personal/mine.txt"), "3 4");
    assert_eq!(seen_by_git(&sandbox), "?? inputs/1999/day2/mine.txt\n");
}

#[test]
fn gits_variables_make_no_difference() {
    for variable in ["GIT_WORK_TREE=$PWD/inputs", "GIT_DIR=/nowhere", "GIT_LITERAL_PATHSPECS=1"] {
        let sandbox = checkout();
        sandbox.write("inputs/.gitignore", "private/");
        let record = |options: &str| {
            sandbox.shell(&format!(r#"export {variable}; cd aoc1999; "$0" record -d 1 -i ../inputs/1999/day1.txt {options}"#))
        };
        record("").success();
        record("--inputs ../private").refusal(1, "git would see a personal input there");
    }
}

#[test]
fn sharing_says_if_git_ignores_the_file() {
    let sandbox = checkout();
    sandbox.write(".git/info/exclude", "*.txt");
    sandbox.write("my.txt", "3 4");
    let said = sandbox.run("record -d 2 -i my.txt --share").stderr;
    assert!(said.starts_with("warning: git ignores inputs/1999/day2/my.txt"), "{said}");
    sandbox.shell(said.split('`').nth(1).unwrap()).success();
    assert_eq!(seen_by_git(&sandbox), format!("A  inputs/1999/day2/my.txt\n?? {SHARED}\n"));
}

#[test]
fn record_refuses_a_folder_that_the_workspaces_git_sees() {
    let sandbox = checkout();
    let record = |inputs: &str| {
        sandbox.shell(&format!(
            r#"cd aoc1999 && "$0" record -d 1 -i ../inputs/1999/day1.txt --inputs {inputs}"#
        ))
    };
    record("../private").refusal(1, "git would see a personal input there");
    assert!(!sandbox.path("private").exists());

    let outside = Sandbox::empty();
    record(outside.path("").to_str().unwrap()).failure(0, "made the folder");
    sandbox.shell("git init -q -b main private").success();
    record("../private").failure(0, "made the folder");
    assert_eq!(seen_by_git(&sandbox), "?? private/\n");
}

#[test]
fn without_the_option_no_repository_may_see_the_store() {
    let sandbox = with(&[("inputs/1999/day2.txt", "3 4")]);
    sandbox.shell("git init -q -b main").success();
    sandbox.run("record -d 2").refusal(1, "git would see a personal input there");
    assert!(!sandbox.path("inputs/1999/day2").exists());
    sandbox.run("record -d 2 --inputs inputs").success();

    sandbox.write(".gitignore", "personal/");
    sandbox.run("record -d 2").success();
}

#[test]
fn the_folder_of_the_build_need_not_be_readable() {
    let sandbox = day2();
    let unreadable =
        r#"ln -sf loop loop; export CARGO_PKG_NAME=aoc1999 CARGO_MANIFEST_DIR=$PWD/loop/a"#;
    for options in ["", "--inputs inputs"] {
        sandbox.shell(&format!(r#"{unreadable}; "$0" record -d 2 -i my.txt {options}"#)).success();
        fs::remove_file(sandbox.path("loop")).unwrap();
    }
}

#[test]
fn a_folder_of_inputs_in_the_years_crate_is_not_the_store() {
    let sandbox = checkout();
    sandbox.write("aoc1999/inputs/1999/table.txt", "");
    let said = sandbox.shell(r#"cd aoc1999 && "$0" record -d 1"#).success();
    assert!(
        said.starts_with("1999 day 1: recorded as ../inputs/1999/day1/personal/day1.txt"),
        "{said}"
    );
    assert_eq!(seen_by_git(&sandbox), "?? aoc1999/inputs/1999/table.txt\n");
}

#[test]
fn working_inputs_and_scratch_files_are_ignored() {
    let sandbox = checkout();
    let copies = ["day2.txt", "day1.txt~", ".day1.txt.swp", "#day1.txt#", "day2/.draft.a1B2c3"];
    copies.iter().for_each(|name| sandbox.write(&format!("inputs/1999/{name}"), "secret"));
    for scratch in
        ["aoc2021/example.txt", "aoc2021/.example.txt.swp", "example2.txt", "aoc2021/input.txt"]
    {
        sandbox.write(scratch, "");
    }
    assert_eq!(seen_by_git(&sandbox), "");
}

#[test]
fn an_input_that_is_saved_in_the_wrong_place_is_ignored() {
    let sandbox = checkout();
    let in_inputs = ["1999/day3", "1999/day13", "day3.txt", "2021", "21/day3/input.txt"];
    in_inputs.iter().for_each(|name| sandbox.write(&format!("inputs/{name}"), "secret"));
    for name in ["day3.txt", "my.txt", "puzzle_input.txt", "input.txt~", "#a.txt#", ".a.txt.swp"] {
        sandbox.write(name, "secret");
        sandbox.write(&format!("aoc2021/{name}"), "secret");
        sandbox.write(&format!("aoc2021/src/day1/{name}"), "secret");
    }
    for folder in ["", "aoc2021/", "aoc2021/src/", "inputs/1999/day4/"] {
        sandbox.write(&format!("{folder}puzzle.md"), "the puzzle's text");
    }
    sandbox.write("aoc2021/inputs/day1.txt", "secret");
    sandbox.write("inputs/1999/day4/shared.txt", "");
    assert_eq!(seen_by_git(&sandbox), "?? inputs/1999/day4/shared.txt\n");
}

#[test]
fn a_login_and_a_linked_target_are_ignored() {
    let sandbox = checkout();
    for folder in ["", "aoc2021/", "aoc2021/src/", "inputs/1999/day4/"] {
        sandbox.write(&format!("{folder}.adventofcode.session"), "made up");
        sandbox.write(&format!("{folder}adventofcode.session"), "made up");
    }
    sandbox.shell("ln -s inputs target; ln -s ../inputs aoc2021/target").success();
    assert_eq!(seen_by_git(&sandbox), "");
}
