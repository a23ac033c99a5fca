//! Starting from an example: `--expect`, `--set` and `--examples`.

use super::*;

const SHARE: &str = "record -d 2 --share -i example.txt";

fn example() -> Sandbox {
    with(&[("example.txt", "2 3 4"), ("inputs/1999/day2.txt", "5 6")])
}

#[test]
fn the_puzzles_answer_is_stored_without_the_solver_and_replaced_only_by_force() {
    let sandbox = with(&[("a.txt", "unwritten"), ("inputs/1999/.gitkeep", "")]);
    let record = |options| sandbox.run(&format!("record -d 3 --share -i a.txt {options}"));
    record("-p 2 --expect -12").failure(0, SHARING);
    assert_eq!(sandbox.read("inputs/1999/day3/answers.toml"), "[\"a.txt\"]\npart2 = -12\n");
    sandbox.run("check").failure(1, "the solver panicked");

    record("-p 2 --expect 12")
        .refusal(1, "stored as -12, but is now 12\n  To replace it, add `--force`");
    record("-p 2 --expect 12 --force").failure(0, SHARING);
    record("--expect 12").refusal(2, "--part");
    record("-p 2 --expect --force").refusal(2, "the puzzle's answer");
    record("-p 2 --expect=").refusal(2, "the puzzle's answer");
    assert_eq!(sandbox.read("inputs/1999/day3/answers.toml"), "[\"a.txt\"]\npart2 = 12\n");
}

#[test]
fn a_setting_reaches_the_generator_and_any_thread() {
    let run = |options| example().run(&format!("-d 2 -i example.txt {options}")).success();
    assert_eq!(run("-q"), "9\n24\n");
    assert_eq!(run("-q --set count=2 --set scale=10"), "5\n60\n");
    let plain = run("--set scale=10");
    assert!(plain.contains("example.txt with scale=10\n") && plain.contains(" 240 "), "{plain}");
}

#[test]
fn one_text_keeps_answers_for_several_settings() {
    let sandbox = example();
    for options in ["-p 1 --set count=2", "-p 2 --set scale=5 --set count=1", "-p 2 --set count=2"]
    {
        sandbox.run(&format!("{SHARE} {options}")).failure(0, SHARING);
    }
    let with = "\
[[\"example.txt\".with]]
settings = { count = 2 }
part1 = 5
part2 = 6

[[\"example.txt\".with]]
settings = { count = 1, scale = 5 }
part2 = 10
";
    assert_eq!(sandbox.read(SHARED), format!("[\"example.txt\"]\n\n{with}"));
    let table = sandbox.run("check -d 2 --strict").success();
    assert!(table.ends_with("example.txt with count=1,scale=5\n4 passed, 0 failed\n"), "{table}");
    let run = |options| sandbox.run(&format!("-d 2 -i example.txt {options}"));
    assert_eq!(run("--set count=2").success().matches("matches").count(), 2);
    let forgotten = run("").failure(0, "has a known answer only with `--set count=2`");
    assert_eq!(forgotten.matches("unrecorded").count(), 2);

    sandbox.run(SHARE).failure(0, "no `--set` was given");
    assert_eq!(sandbox.read(SHARED), format!("[\"example.txt\"]\npart1 = 9\npart2 = 24\n\n{with}"));
    sandbox.run(&format!("{SHARE} -p 1 --set count=2 --expect 7")).refusal(1, "stored as 5");
    assert!(sandbox.run("check").success().ends_with("7 passed, 0 failed\n"));
}

#[test]
fn a_setting_that_is_not_read_or_not_valid_is_named() {
    for (setting, cause) in [
        ("cuont=2", "nothing read the setting `cuont`"),
        ("count=-1", "the setting `count`: expected a value of `usize`, found `-1`"),
        ("scale=x", "the setting `scale`: expected a value of `u64`, found `x`"),
    ] {
        let sandbox = example();
        let run = |command: &str| sandbox.run(&format!("{command} --set {setting}"));
        run("-d 2").failure(1, cause);
        run("-d 2 -q").refusal(1, cause);
        run(SHARE).refusal(1, cause);
        run(&format!("{SHARE} -p 2 --expect 24")).failure(0, SHARING);
        sandbox.run("check").failure(1, cause);
        sandbox.run("-d 2 --examples").failure(1, cause);
    }
    example().run("-d 2 --set count").refusal(2, "NAME=VALUE");
    example().run("--all --set count=1").refusal(2, "--all");
}

#[test]
fn a_setting_need_only_be_read_by_one_part_of_its_entry() {
    let sandbox = example();
    sandbox.run(&format!("{SHARE} --set scale=2")).failure(0, SHARING);
    sandbox.run("check").success();
    sandbox.run("-d 2 -p 1 --examples").success();
}

#[test]
fn a_setting_without_quotes_is_read_as_written() {
    for written in ["1.0", "1e3", "0.10", "true", "2024-12-01"] {
        let sandbox = day2();
        sandbox.write(
            SHARED,
            format!("[['example.txt'.with]]\nsettings.count = {written}\npart1 = 2"),
        );
        sandbox.run("check").failure(1, &format!("found `{written}`"));
        let again = format!(
            "record -d 2 -p 2 -i inputs/1999/day2/example.txt --share --set count={written}"
        );
        sandbox.run(&format!("{again} --expect 2")).failure(0, SHARING);
        assert_eq!(sandbox.read(SHARED).matches("with").count(), 1);
    }
}

#[test]
fn damaged_settings_get_their_line() {
    let table = "[['example.txt'.with]]\nsettings = { count = 1 }\npart1 = 2\n";
    for (answers, line) in [
        (table.replace("= 1 }", "= [1] }"), 2),
        (table.replace("count = 1", ""), 2),
        (table.replace("settings", "setings"), 1),
        (table.replace("part1", "part3"), 3),
        (table.replace("[[", "[").replace("]]", "]"), 1),
        (table.repeat(2), 5),
    ] {
        let sandbox = day2();
        sandbox.write(SHARED, &answers);
        sandbox.run("check").failure(1, &format!("line {line}: damaged"));
    }
}

#[test]
fn the_working_input_waits_for_the_examples() {
    let sandbox = example();
    sandbox.run("-d 2 --examples").refusal(1, "day 2 has no example for part 1");
    sandbox.run(&format!("{SHARE} -p 1 --expect 5")).failure(0, SHARING);
    let said = sandbox.run("-d 2 --examples").failure(1, "expected 5, got 9");
    assert!(said.contains("WRONG") && !said.contains("day2.txt"), "{said}");
    sandbox.run("-d 2 --examples -q").refusal(1, "expected 5, got 9");

    sandbox.write(SHARED, "[['example.txt'.with]]\nsettings.count = 1\npart1 = 2");
    let said = sandbox.run("-d 2 --examples").failure(0, "no example for part 2");
    assert!(said.contains("matches") && said.contains("day2.txt\npart 1: 11 "), "{said}");
    assert_eq!(sandbox.run("-d 2 --examples -q").failure(0, "note"), "11\n30\n");
}

#[test]
fn every_known_input_is_an_example_but_the_working_one() {
    let sandbox = example();
    sandbox.run("record -d 2").success();
    sandbox.run("-d 2 -e").refusal(1, "day 2 has no example for part 1");
    sandbox.run("record -d 2 -p 1 -i example.txt -x 9").success();
    let said = sandbox.run("-d 2 -e -p 1").success();
    let titles: Vec<&str> =
        said.lines().filter_map(|line| line.strip_prefix("1999 day 2: ")).collect();
    let working = "inputs/1999/day2.txt (known as personal/day2.txt)";
    assert_eq!(titles, ["inputs/1999/day2/personal/example.txt", working]);
}

#[test]
#[cfg(unix)]
fn a_failing_example_shows_a_grid_and_commands_that_work() {
    let grid = day3(&[("a.txt", "flood")], "['a.txt']\npart2 = 23").run("-e");
    grid.failure(1, "\n  | \\u{1b}[2J99950\n");

    let sandbox = example();
    sandbox.write("it's mine.txt", "2 3 4");
    sandbox.shell(r#""$0" record -d 2 -p 1 -i "it's mine.txt" -x 6 --set count=2"#).success();
    let said = sandbox.run("-d 2 -e --solver narrow").stderr;
    let run = |label| sandbox.paste(&said, label);
    run("  To run it alone: ").failure(1, "with count=2: part 1 narrow: expected 6, got 5");
    run("  If it was stored wrongly: ").success();
    assert!(!sandbox.path(PERSONAL).exists());
}

#[test]
fn an_example_recorded_again_with_settings_replaces_the_answer_that_had_none() {
    let sandbox = example();
    let record = |options| sandbox.run(&format!("record -d 2 -i example.txt {options}"));
    record("-p 1 -x 5").success();
    record("-p 2 -x 24").success();
    sandbox.run("-d 2 -e").failure(1, "expected 5, got 9");
    assert!(!record("-p 1 -x 2 --set count=1").success().contains("replaces"));
    assert!(record("-p 1 -x 5 --set count=2").success().contains("It replaces that answer"));
    assert_eq!(sandbox.run("-d 2 -e").success().matches("matches").count(), 3);
    assert!(sandbox.read(PERSONAL).starts_with("[\"example.txt\"]\npart2 = 24\n"));

    record("-p 1 -x 5 --share").failure(0, SHARING);
    record("-p 1 -x 5 --set count=2").refusal(1, "add `--share` to replace it");
}

#[test]
fn an_empty_example_is_refused_and_an_empty_input_is_run() {
    let sandbox = with(&[("example.txt", "\r\n"), ("inputs/1999/day2.txt", "")]);
    for options in ["-p 1 -x 4", ""] {
        let record = sandbox.run(&format!("record -d 2 -i example.txt {options}"));
        record.refusal(1, "example.txt: this is empty");
    }
    let note = "note: inputs/1999/day2.txt is empty";
    assert_eq!(sandbox.run("-d 2 -q").failure(0, note), "0\n1\n");
    assert!(sandbox.run("record -d 2").failure(0, note).ends_with("part 2: 1\n"));
}

#[test]
fn an_answer_to_the_working_input_never_gives_way_to_one_with_settings() {
    for input in ["", "-i inputs/1999/day2.txt"] {
        let sandbox = example();
        sandbox.run("record -d 2").success();
        sandbox.run(&format!("record -d 2 -p 1 -x 11 --set count=2 {input}")).success();
        assert!(sandbox.read(PERSONAL).starts_with("[\"day2.txt\"]\npart1 = 11\n"));
    }
}
