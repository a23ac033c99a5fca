//! `check`, `record`, and the verdict of an ordinary run.

use super::*;

const SHARED: &str = "inputs/2019/day22/answers.toml";
const PERSONAL: &str = "inputs/2019/day22/personal/answers.toml";

#[test]
fn every_solver_gives_every_known_answer() {
    let output = Command::new(PROGRAM).arg("check").current_dir(repository()).output().unwrap();
    assert!(Outcome::from(output).success().ends_with(" passed, 0 failed\n"));
}

#[test]
fn a_wrong_answer_fails() {
    let sandbox = Sandbox::checkout();
    sandbox.write(SHARED, "['example4.txt']\npart1 = 1218\npart2 = '117607927195067'");
    let table = sandbox.run("check -d 22").failure(1, "part 1 simulate: expected 1218, got 1219");
    assert!(table.contains("WRONG") && table.ends_with("3 passed, 2 failed\n"), "{table}");

    let run = sandbox.run("-d 22 -i inputs/2019/day22/example4.txt");
    assert!(run.failure(1, "part 1: expected 1218, got 1219").contains("WRONG"));
}

#[test]
fn whatever_else_is_amiss_fails_and_is_named() {
    for (answers, message) in [
        ("['large-deck-only.txt']\npart1 = 1", "large-deck-only.txt: part 1: line 2"),
        ("['gone.txt']\npart1 = 1", "gone.txt: no such file"),
        ("['sample.txt']\npart1 = ", "answers.toml: line 2: damaged"),
        ("['sample.txt']\n\npart3 = 1", "answers.toml: line 3: damaged"),
        ("['sample.txt']\npart1 = 1.5", "answers.toml: line 2: damaged"),
        ("\n['sample.txt']", "answers.toml: line 2: damaged"),
        ("part1 = 683", "answers.toml: line 1: damaged"),
        ("[sample.txt]\npart1 = 683", "a file name in quotes"),
        ("# nothing", "checked nothing"),
    ] {
        let sandbox = Sandbox::checkout();
        sandbox.write(SHARED, answers);
        sandbox.run("check").failure(1, message);
    }
    let sandbox = Sandbox::checkout();
    sandbox.run("check -d 21").refusal(1, "checked nothing");
    sandbox.run("check --inputs elsewhere").refusal(1, "no such folder");
}

#[test]
fn a_users_own_input_is_no_regression() {
    let sandbox = Sandbox::checkout();
    let shared = sandbox.read(SHARED);
    assert_eq!(sandbox.run("-d 22").success().matches("matches").count(), 2);

    sandbox.write("inputs/2019/day22.txt", NEW_INPUT);
    assert_eq!(sandbox.run("-d 22").success().matches("unrecorded").count(), 2);
    assert!(!sandbox.run("check").success().contains("personal"));

    assert!(sandbox.run("record -d 22").success().starts_with("Recorded"));
    assert!(sandbox.run("record -d 22").success().starts_with("Already recorded"));
    assert_eq!(sandbox.run("-d 22").success().matches("matches").count(), 2);

    // A second input under the same name leaves the first one known.
    sandbox.write("inputs/2019/day22.txt", "cut 0");
    sandbox.run("record -d 22").success();
    assert!(sandbox.run("check").success().contains("personal/day22-2.txt"));
    let [part1, part2] = NEW_ANSWERS;
    let first = format!("[\"day22.txt\"]\npart1 = {part1}\npart2 = {part2}\n");
    let second = "[\"day22-2.txt\"]\npart1 = 2019\npart2 = 2020\n";
    assert_eq!(sandbox.read(PERSONAL), format!("{first}\n{second}"));
    assert_eq!(sandbox.read(SHARED), shared);
}

#[test]
fn record_replaces_only_by_force_and_keeps_the_rest() {
    let sandbox = Sandbox::checkout();
    let before = "# top\n['example4.txt'] # title\n# above\npart1 = 5 # beside\n\n# end\n";
    sandbox.write(SHARED, before);
    let record = "record -d 22 -i inputs/2019/day22/example4.txt";
    sandbox.run(record).refusal(1, "part 1 is stored as 5, but is now 1219: `--force`");
    assert_eq!(sandbox.read(SHARED), before);

    sandbox.run(&format!("{record} --force")).success();
    sandbox.run("record -d 22 -i inputs/2019/day22/example1.txt").success();
    let after = before.replace("5 # beside", "1219 # beside\npart2 = 117607927195067")
        + "\n[\"example1.txt\"]\npart1 = 4126\npart2 = 104465755608520\n";
    assert_eq!(sandbox.read(SHARED), after);
}

#[test]
fn record_takes_one_part_at_a_time() {
    let sandbox = Sandbox::checkout();
    sandbox.write("my.txt", NEW_INPUT);
    let mut expected = String::from("[\"my.txt\"]\n");
    for (part, answer) in (1..).zip(NEW_ANSWERS) {
        sandbox.run(&format!("record -d 22 -p {part} -i my.txt")).success();
        expected += &format!("part{part} = {answer}\n");
        assert_eq!(sandbox.read(PERSONAL), expected);
    }
}

#[test]
fn trouble_changes_nothing_stored() {
    let sandbox = Sandbox::checkout();
    sandbox.write("bad.txt", "deal with increment 10007");
    sandbox.run("record -d 22 -i bad.txt").refusal(1, "bad.txt: line 1");

    sandbox.write("my.txt", NEW_INPUT);
    sandbox.write(SHARED, "[half");
    sandbox.run("record -d 22 -i my.txt --force").refusal(1, "answers.toml: line 1: damaged");
    assert_eq!(sandbox.run("-d 22 -q -i my.txt").failure(0, "warning: "), new_answers());
    assert_eq!(sandbox.read(SHARED), "[half");
    assert!(!sandbox.path("inputs/2019/day22/personal").exists());
}

#[test]
#[cfg(unix)]
fn records_at_the_same_time_lose_nothing() {
    let sandbox = Sandbox::checkout();
    std::thread::scope(|scope| {
        for cut in 0..8 {
            sandbox.write(&format!("{cut}.txt"), format!("cut {cut}"));
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&format!("record -d 22 -i {cut}.txt")).success());
        }
    });
    assert_eq!(sandbox.read(PERSONAL).matches("part2").count(), 8);
}
