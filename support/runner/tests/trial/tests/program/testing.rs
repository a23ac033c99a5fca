//! Known answers under `cargo test`.

use super::*;

#[test]
fn each_solver_and_input_is_a_test_and_a_part_without_any_is_ignored() {
    let sandbox = day2();
    let list = "\
day2::part1::example.txt: test
day2::part1::narrow::example.txt: test
day2::part2::example.txt: test
";
    assert_eq!(sandbox.cargo_test(&["--list", "day2"]).success(), list);
    let said = sandbox.cargo_test(&[]).success();
    assert!(said.contains("day3::part2::no_known_answer"), "{said}");
    assert!(said.contains("3 passed; 0 failed; 4 ignored"), "{said}");
}

#[test]
fn the_options_of_any_rust_test_work() {
    let sandbox = day2();
    for (arguments, result) in [
        ("--ignored", "0 passed; 0 failed; 4 ignored; 0 measured; 3 filtered out"),
        ("--include-ignored", "3 passed; 0 failed; 4 ignored; 0 measured; 0 filtered out"),
        ("narrow day3 day2::part2", "2 passed; 0 failed; 2 ignored; 0 measured; 3 filtered out"),
        ("day1 day2 --skip part1", "1 passed; 0 failed; 1 ignored; 0 measured; 5 filtered out"),
        ("--exact day1 day2::part2::example.txt", "1 passed; 0 failed; 0 ignored"),
    ] {
        let said = sandbox.cargo_test(&Vec::from_iter(arguments.split(' '))).success();
        assert!(said.contains(result), "{arguments}: {said}");
    }
    for (option, is_shown) in
        [("--no-capture", true), ("--nocapture", true), ("--show-output", true), ("day3", false)]
    {
        let said = ordered("print").cargo_test(&[option]).success();
        assert_eq!(said.contains("from a thread"), is_shown, "{said}");
    }
}

#[test]
fn the_tests_use_their_own_workspace_or_fail() {
    let sandbox = day2();
    sandbox.write("aoc1999/inputs/1999/day2.txt", "a stray folder");
    assert!(sandbox.cargo_test(&[]).success().contains("3 passed"));
    Sandbox::empty().cargo_test(&[]).refusal(1, "inputs: no such folder");

    // Without Cargo, they go by where they were built. The made-up year has no inputs there.
    let mut tests = Command::new(env!("CARGO_BIN_EXE_tests1999"));
    let output = tests.env_clear().current_dir(sandbox.path("")).output().unwrap();
    Outcome::from(output).refusal(1, "inputs: no such folder");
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
        let said = sandbox.cargo_test(&[]).failure(101, "");
        assert!(said.contains(cause) && said.contains("; 1 failed;"), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn the_variables_of_any_rust_test_work() {
    let with = |sandbox: Sandbox, name, value| -> String {
        Outcome::from(sandbox.tests().env(name, value).output().unwrap()).success()
    };
    assert!(with(ordered("print"), "RUST_TEST_NOCAPTURE", "1").contains("from a thread"));
    assert!(!with(ordered("print"), "RUST_TEST_NOCAPTURE", "0").contains("from a thread"));

    // Two of these at once would leave the folder `clash`.
    let alone = "start mkdir busy || mkdir clash; sleep 0.3; rmdir busy";
    let sandbox = day3(&[("a", alone), ("b", alone)], "a.part2 = 32\nb.part2 = 32");
    Outcome::from(sandbox.tests().env("RUST_TEST_THREADS", "1").output().unwrap()).success();
    assert!(!sandbox.path("aoc1999/clash").exists());
}
