//! `time`.

use super::*;

#[test]
fn a_year_makes_a_markdown_table() {
    let sandbox = with(&[("inputs/1999/day1.txt", "abc"), ("inputs/1999/day2.txt", "2 3")]);
    let table = "\
|   Day | Solver  |   Part 1 |   Part 2 |      Sum |
| ----: | ------- | -------: | -------: | -------: |
|     1 | default | tttttttt | tttttttt | tttttttt |
|     2 | default | tttttttt | tttttttt | tttttttt |
|     2 | narrow  | tttttttt |        - | tttttttt |
| Total |         | tttttttt | tttttttt | tttttttt |
";
    assert_eq!(
        timeless(&sandbox.run("time --budget 0.01").failure(0, "day 3 has no input")),
        table
    );
}

#[test]
fn the_total_leaves_out_named_solvers() {
    let table = day2().run("time -d 2 -i my.txt --budget 0.01").success();
    let times = |row| table.lines().nth(row).unwrap().split('|').skip(3).collect::<Vec<_>>();
    assert_eq!(times(2), times(4), "{table}");
}

#[test]
fn what_is_wrong_or_unsteady_gets_no_time() {
    let sandbox = day3(&[("a.txt", "differ")], "['a.txt']\npart2 = 23");
    let time = |options| sandbox.run(&format!("time -d 3 --budget 0.2 {options}"));
    assert!(
        time("-i inputs/1999/day3/a.txt").failure(1, "expected 23").contains("WRONG |        - |")
    );
    sandbox.write("inputs/1999/day3.txt", "unsteady");
    let unsteady = sandbox.run("time -d 3 -p 2 --budget 60");
    assert!(unsteady.failure(1, "part 2: the answer changed").contains("FAILED"));
    assert!(!time("-p 1").success().contains("FAILED"));
    assert!(sandbox.run("time --budget 1e-9").failure(0, "day 1 has no input").contains("Total"));

    day2().run("time").refusal(1, "no day has an input");
    day2().run("time -i my.txt").refusal(2, "--day");
}

/// Part 2's cell.
fn time_of(orders: &str) -> String {
    let table = ordered(orders).run("time -d 3 -p 2 --budget 0.5").success();
    table.lines().nth(2).unwrap().split('|').nth(4).unwrap().trim().into()
}

#[test]
fn a_cache_does_not_hide_the_work() {
    // No machine can make the solver quicker than its 13 µs.
    let time = time_of("cache");
    let micros = time.strip_suffix("µs").map(|number| number.parse::<f64>().unwrap());
    assert!(!time.ends_with("ns") && micros.is_none_or(|micros| micros >= 13.0), "{time}");
}

#[test]
fn only_warm_runs_share_a_process() {
    let sandbox = with(&[("inputs/1999/day1.txt", "tally"), ("inputs/1999/day3.txt", "unsteady")]);
    sandbox.run("time -d 3 --budget 0.2 --warm").success();
    sandbox.run("time -d 1 --budget 0.2").success();
    sandbox.run("time -d 1 --budget 60 --warm -p 2").failure(1, "the answer changed");
}

#[test]
fn a_solver_that_can_run_only_once_is_timed() {
    assert!(time_of("once").ends_with('s'));
}
