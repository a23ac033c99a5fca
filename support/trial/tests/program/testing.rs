//! Known answers under `cargo test`.

use std::process::Command;

use super::*;

fn cargo_test(sandbox: &Sandbox, arguments: &[&str]) -> Outcome {
    let mut tests = Command::new(env!("CARGO_BIN_EXE_tests1999"));
    tests.args(arguments).current_dir(sandbox.path("")).output().unwrap().into()
}

#[test]
fn each_solver_and_input_is_a_test_and_a_part_without_any_is_ignored() {
    let sandbox = day2();
    let list = "\
day2::part1::example.txt: test
day2::part1::narrow::example.txt: test
day2::part2::example.txt: test
";
    assert_eq!(cargo_test(&sandbox, &["--list", "day2"]).success(), list);
    let said = cargo_test(&sandbox, &[]).success();
    assert!(said.contains("day3::part2::no_known_answer"), "{said}");
    assert!(said.contains("3 passed; 0 failed; 4 ignored"), "{said}");
    assert!(cargo_test(&sandbox, &["--ignored"]).failure(101, "").contains("`record -d 3 -p 2`"));
    assert!(cargo_test(&Sandbox::empty(), &[]).success().contains("0 passed; 0 failed; 6 ignored"));
}

#[test]
fn whatever_fails_check_is_red() {
    for (file, content, cause) in [
        (SHARED, "['example.txt']\npart2 = 7", "example.txt: part 2: expected 7, got 6"),
        (PERSONAL, "['gone.txt']\npart2 = 7", "gone.txt: no such file"),
        (PERSONAL, "[half", "line 1: damaged"),
        ("inputs/1999/day9/answers.toml", "'a.txt'.part1 = 1", "a known answer but no solver"),
        ("inputs/1999/day3/answers.toml", "'exit.txt'.part2 = 32", "with exit"),
    ] {
        let sandbox = day2();
        sandbox.write("inputs/1999/day3/exit.txt", "exit");
        sandbox.write(file, content);
        let said = cargo_test(&sandbox, &[]).failure(101, "");
        assert!(said.contains(cause) && said.contains("; 1 failed;"), "{said}");
    }
}
