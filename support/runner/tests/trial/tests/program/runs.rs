//! A run is one process, with part 1 before part 2, and every other command repeats such a run.

use super::*;

/// Day 1 with an example whose part 2 is the number of solvers that ran before it.
fn tally(answers: &str) -> Sandbox {
    with(&[
        ("inputs/1999/day1.txt", "another"),
        ("inputs/1999/day1/a.txt", "tally"),
        ("inputs/1999/day1/answers.toml", &format!("['a.txt']\n{answers}")),
    ])
}

const COMMANDS: [&str; 5] = [
    "-d 1 -i inputs/1999/day1/a.txt",
    "-d 1 -i inputs/1999/day1/a.txt -q",
    "time -d 1 -i inputs/1999/day1/a.txt --budget 0.1",
    "-d 1 -e",
    "check",
];

#[test]
fn part_2_follows_part_1_once() {
    let sandbox = tally("part1 = 'tally'\npart2 = 1");
    COMMANDS.iter().for_each(|command| _ = sandbox.run(command).success());
    sandbox.cargo_test(&[]).success();
    sandbox.cargo_test(&["part2"]).success();
    let record = sandbox.run("record -d 1 -i inputs/1999/day1/a.txt").success();
    assert!(record.contains("already recorded"), "{record}");
}

#[test]
fn a_part_2_that_is_right_only_alone_is_wrong_everywhere() {
    let sandbox = tally("part1 = 'tally'\npart2 = 0");
    COMMANDS.iter().for_each(|command| _ = sandbox.run(command).failure(1, "expected 0, got 1"));
    assert!(sandbox.cargo_test(&["part2"]).failure(101, "").contains("expected 0, got 1"));
    sandbox.run("-d 1 -e -p 2").success();
}

#[test]
fn part_2_runs_alone_if_only_it_is_asked_for_or_answered() {
    assert_eq!(with(&[("inputs/1999/day3.txt", "recall")]).run("-p 2 -q").success(), "0\n");
    tally("part2 = 0").run("check").success();
    tally("part2 = 1").run("check").failure(1, "expected 1, got 0");
    ordered("part 2 only").run("check").success();
}

#[test]
fn a_wrong_part_2_says_that_it_ran_alone() {
    const NOTE: &str = "Part 2 ran alone";
    let both = tally("part1 = 'tally'\npart2 = 2");
    both.run("-d 1 -p 2 -i inputs/1999/day1/a.txt").failure(1, NOTE);
    both.run("time -d 1 -p 2 -i inputs/1999/day1/a.txt").failure(1, NOTE);
    assert!(!both.cargo_test(&[]).failure(101, "").contains(NOTE));

    let alone = tally("part2 = 1");
    alone.run("check").failure(1, NOTE);
    assert!(alone.cargo_test(&[]).failure(101, "").contains(NOTE));
}
