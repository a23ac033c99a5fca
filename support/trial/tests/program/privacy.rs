//! Git never sees a personal input unawares.
#![cfg(unix)]

use super::*;

/// A checkout with our own rules, whose day 2 comes with a sample.
fn checkout() -> Sandbox {
    let sandbox = with(&[
        (".gitignore", include_str!("../../../../.gitignore")),
        ("aoc1999/Cargo.toml", ""),
        ("inputs/1999/day2.txt", "2 3"),
        ("inputs/1999/day2/sample.txt", "2 3"),
    ]);
    let commit = "git -c user.name=a -c user.email= -c commit.gpgsign=false commit -qm a";
    sandbox.shell(&format!("git init -q -b main && git add -f . && {commit}")).success();
    sandbox.write("inputs/1999/day1.txt", "secret");
    sandbox
}

fn seen_by_git(sandbox: &Sandbox) -> String {
    sandbox.shell("git status --porcelain --untracked-files=all").success()
}

#[test]
fn an_input_saved_over_a_sample_is_named_until_it_is_cured() {
    let sandbox = checkout();
    sandbox.run("-d 2").success();
    sandbox.write("inputs/1999/day2.txt", "3 4");
    for command in ["-d 2", "--all", "time --budget 0.01", "record --all"] {
        sandbox.run(command).failure(0, "warning: git sees your own input in inputs/1999/day2.txt");
    }
    sandbox.shell(sandbox.run("-d 2").stderr.split_once("run: ").unwrap().1).success();
    sandbox.run("-d 2").success();
    assert_eq!(seen_by_git(&sandbox), "");
}

#[test]
fn record_refuses_a_folder_that_the_workspaces_git_sees() {
    let sandbox = checkout();
    let record = |inputs: &str| {
        sandbox.shell(&format!(r#"cd aoc1999 && "$0" record -d 1 --inputs {inputs}"#))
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
fn a_folder_of_inputs_in_the_years_crate_is_not_the_store() {
    let sandbox = checkout();
    sandbox.write("aoc1999/inputs/1999/table.txt", "");
    let said = sandbox.shell(r#"cd aoc1999 && "$0" record -d 1"#).failure(0, "CI cannot see");
    assert!(said.starts_with("Recorded as ../inputs/1999/day1/personal/day1.txt"), "{said}");
    assert_eq!(seen_by_git(&sandbox), "?? aoc1999/inputs/1999/table.txt\n");
}

#[test]
fn scratch_files_are_ignored() {
    let sandbox = checkout();
    for scratch in ["inputs/1999/day2/.answers.toml.a1B2c3", "aoc2021/example.txt", "example2.txt"]
    {
        sandbox.write(scratch, "");
    }
    assert_eq!(seen_by_git(&sandbox), "");
}
