//! When part 2 reads what part 1 left behind, every command gives the answer of a plain run.

use super::*;

/// Each day, an input on which its part 2 needs part 1, and the answers of a plain run.
const DAYS: [(u8, &str, &str); 2] = [(3, "recall", "31\n71\n"), (1, "tally", "tally\n1\n")];

#[test]
fn both_parts_share_a_process() {
    for (day, input, answers) in DAYS {
        let sandbox = with(&[(&format!("inputs/1999/day{day}.txt"), input)]);
        let run = |command: &str| sandbox.run(&format!("{command} -d {day}"));
        assert_eq!(run("-q").success(), answers);
        assert_eq!(sandbox.run("--all -q").failure(0, "no input"), answers);
        run("record").failure(0, "CI cannot see");
        assert_eq!(run("").success().matches("matches").count(), 2);
        run("--timeout 60").success();
        run("check").success();
        run("time --budget 0.3").success();
        sandbox.cargo_test(&["part2"]).success();
    }
}

#[test]
fn a_day_with_a_static_runs_part_1_even_for_part_2_alone() {
    let sandbox = with(&[("inputs/1999/day3.txt", "recall")]);
    assert_eq!(sandbox.run("-p 2 -q").success(), "71\n");
    assert!(sandbox.run("record -d 3 -p 2").failure(0, "CI").ends_with("part 2: 71\n"));
    assert!(sandbox.run("-p 2").success().contains("matches"));
    sandbox.run("check").success();
}

#[test]
fn the_answer_of_part_2_alone_is_wrong_there() {
    let sandbox = day3(&[("a.txt", "recall")], "['a.txt']\npart1 = 31\npart2 = 0");
    sandbox.run("check").failure(1, "expected 0, got 71");
}

#[test]
fn part_1_does_not_run_without_need() {
    let sandbox = with(&[("inputs/1999/day1.txt", "tally")]);
    assert_eq!(sandbox.run("-d 1 -p 2 -q").success(), "0\n");
    ordered("part 2 only").run("check").success();
}
