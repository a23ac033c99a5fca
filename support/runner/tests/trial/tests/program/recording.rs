//! `record`.

use super::*;

const RECORD: &str = "record -d 2 -i my.txt";
const MY_TABLE: &str = "[\"my.txt\"]\npart1 = 7\npart2 = 12\n";
const MY_COPY: &str = "inputs/1999/day2/personal/my.txt";

fn personal_files(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("inputs/1999/day2/personal")).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != ".journal");
    names.sort();
    names
}

#[test]
fn a_text_is_stored_once_however_it_was_saved() {
    let sandbox = day2();
    assert!(
        sandbox.run(RECORD).success().starts_with(&format!("1999 day 2: recorded as {MY_COPY}"))
    );
    for saved in ["3\n4\n", "3\r\n4\r\n", "\u{feff}3\n4\n", "3\n4"] {
        sandbox.write("copy.txt", saved);
        assert_eq!(sandbox.run("-d 2 -i copy.txt").success().matches("matches").count(), 2);
        assert!(sandbox.run("record -d 2 -i copy.txt").success().contains("already"));
    }
    assert_eq!(sandbox.read(PERSONAL), MY_TABLE);

    // Another text under the same name leaves the first one known.
    sandbox.write("my.txt", "3\n\n4\n");
    sandbox.run(RECORD).success();
    assert_eq!(personal_files(&sandbox), ["answers.toml", "my-2.txt", "my.txt"]);
}

#[test]
fn it_replaces_only_by_force_and_keeps_the_rest() {
    let sandbox = day2();
    let before = "# top\n['example.txt'] # title\n# above\npart1 = 4 # beside\n\n# end\n";
    sandbox.write(SHARED, before);
    let record = "record -d 2 -i inputs/1999/day2/example.txt";
    for options in ["", "--force", "--share"] {
        sandbox.run(&format!("{record} {options}")).refusal(1, "stored as 4, but is now 5");
    }
    assert_eq!(sandbox.read(SHARED), before);

    sandbox.run(&format!("{record} --force --share")).failure(0, SHARING);
    sandbox.write("inputs/1999/day2/my.txt", "3 4");
    sandbox.run("record -d 2 --share -i inputs/1999/day2/my.txt").failure(0, SHARING);
    let after = before.replace("4 # beside", "5 # beside\npart2 = 6") + "\n" + MY_TABLE;
    assert_eq!(sandbox.read(SHARED), after);
}

#[test]
fn it_takes_one_part_at_a_time() {
    let sandbox = day2();
    sandbox.run(&format!("{RECORD} -p 1")).success();
    assert_eq!(sandbox.read(PERSONAL), "[\"my.txt\"]\npart1 = 7\n");
    sandbox.run(&format!("{RECORD} -p 2")).success();
    assert_eq!(sandbox.read(PERSONAL), MY_TABLE);
}

#[test]
fn sharing_a_personal_input_keeps_both_entries() {
    let sandbox = day2();
    sandbox.run(RECORD).success();
    for verb in ["recorded", "already recorded"] {
        let said = sandbox.run(&format!("record -d 2 --share -i {MY_COPY}"));
        let said = said.failure(0, SHARING);
        assert!(said.contains(&format!(": {verb} as inputs/1999/day2/my.txt")), "{said}");
    }
    assert!(sandbox.read(SHARED).ends_with(MY_TABLE) && sandbox.read(PERSONAL) == MY_TABLE);
}

#[test]
#[cfg(unix)]
fn sharing_needs_a_named_input_and_can_be_undone() {
    let sandbox = with(&[("inputs/1999/day2.txt", "3 4")]);
    sandbox.run("record -d 2 --share").refusal(2, "--input");
    let said = sandbox.run("record -d 2 --share -i inputs/1999/day2.txt").stderr;
    sandbox.paste(&said, "To undo it before you commit: ").success();
    assert_eq!(fs::read_dir(sandbox.path("inputs/1999/day2")).unwrap().count(), 0);
}

#[test]
fn nothing_enters_the_shared_folder_unasked() {
    let sandbox = day2();
    sandbox.run(&format!("{RECORD} --share -p 1")).failure(0, SHARING);
    let shared = sandbox.read(SHARED);
    sandbox.run(RECORD).success();
    assert_eq!(sandbox.read(PERSONAL), MY_TABLE);

    fs::remove_file(sandbox.path("inputs/1999/day2/my.txt")).unwrap();
    fs::remove_dir_all(sandbox.path("inputs/1999/day2/personal")).unwrap();
    sandbox.run(RECORD).success();
    assert!(!sandbox.path("inputs/1999/day2/my.txt").exists() && sandbox.read(SHARED) == shared);
    sandbox.run("check").failure(1, "my.txt: no such file: put it back");
}

#[test]
fn the_folder_that_is_named_is_the_only_store() {
    let sandbox = with(&[("inputs/1999/day2.txt", "3 4")]);
    sandbox.run("record -d 2 -p 2 -x 13").success();
    sandbox.run("record -d 2 --inputs other").refusal(1, "other/1999/day2.txt: no such file");
    sandbox.run("record --all --inputs other").refusal(1, "no day has an input to record");
    assert!(!sandbox.path("other").exists());

    sandbox.write("other/1999/day2.txt", "3 4");
    assert!(sandbox.run("record -d 2 --inputs other").success().ends_with("part 2: 12\n"));
    assert!(sandbox.read(PERSONAL).contains("part2 = 13"));
}

#[test]
fn what_could_not_be_read_back_is_refused() {
    // Each of these characters takes two bytes here, and three in UTF-8.
    let sandbox = day2();
    sandbox.write("my.txt", [&b"\xff\xfe"[..], &vec![0x65; (256 << 20) / 3 * 2 + 2]].concat());
    sandbox.run("record -d 1 -p 2 -x 1 -i my.txt").refusal(1, "it could not be read back");
    assert!(!sandbox.path("inputs/1999/day1/personal").exists());
}

#[test]
fn any_answer_reads_back_as_it_was() {
    for (answer, stored) in [
        ("-42", "part1 = -42\n"),
        ("0042", "part1 = \"0042\"\n"),
        ("9223372036854775808", "part1 = \"9223372036854775808\"\n"),
        ("1,2", "part1 = \"1,2\"\n"),
        ("#.\n.#", "part1 = \"\"\"\n#.\n.#\"\"\"\n"),
    ] {
        let sandbox = with(&[("inputs/1999/day1.txt", answer)]);
        sandbox.run("record -d 1 -p 1").success();
        assert!(sandbox.read("inputs/1999/day1/personal/answers.toml").ends_with(stored));
        sandbox.run("check").success();
        sandbox.write("inputs/1999/day1/personal/day1.txt", "42");
        sandbox.run("check").failure(1, "got 42");
    }
}

#[test]
fn an_entry_that_lost_its_file_gets_no_other_text() {
    let sandbox = day2();
    sandbox.run(RECORD).success();
    fs::remove_file(sandbox.path(MY_COPY)).unwrap();
    sandbox.write("my.txt", "5 5");
    sandbox.run(RECORD).success();
    assert_eq!(personal_files(&sandbox), ["answers.toml", "my-2.txt"]);
    assert!(sandbox.read(PERSONAL).starts_with(MY_TABLE));
}

#[test]
#[cfg(target_os = "linux")]
fn a_record_that_could_not_finish_leaves_no_second_copy() {
    let sandbox = day2();
    let before = format!("# {}\n", "long ".repeat(999));
    sandbox.write(PERSONAL, &before);
    // The limit lets the input through, but not the answers file.
    let limited = format!(r#"trap '' XFSZ; ulimit -f 1; "$0" {RECORD}"#);
    for _ in 0..2 {
        sandbox.shell(&limited).refusal(1, "answers.toml: cannot write");
        assert_eq!(sandbox.read(PERSONAL), before);
    }
    sandbox.run(RECORD).success();
    assert_eq!(personal_files(&sandbox), ["answers.toml", "my.txt"]);
    assert!(sandbox.read(PERSONAL).ends_with(MY_TABLE));
}

#[test]
fn trouble_changes_nothing_stored() {
    let sandbox = day2();
    for (day, input, cause) in [
        (2, "x", "bad.txt: invalid digit"),
        (2, "200 100", "disagree: part 1 gives 300, part 1 narrow gives 44"),
        (1, " ", "bad.txt: this is empty"),
        (3, "later", "`-d 3 -p 1` records part 1 alone"),
    ] {
        sandbox.write("bad.txt", input);
        sandbox.run(&format!("record -d {day} -i bad.txt --inputs new")).refusal(1, cause);
        assert!(!sandbox.path("new").exists());
    }
    sandbox.write(SHARED, "[half");
    sandbox.run(&format!("{RECORD} --force")).refusal(1, "answers.toml: line 1: damaged");
    assert_eq!(sandbox.run("-d 2 -q -i my.txt").failure(0, "warning: "), "7\n12\n");
    assert_eq!(sandbox.read(SHARED), "[half");
    assert!(!sandbox.path("inputs/1999/day2/personal").exists());

    sandbox.write("inputs/1999/day1", "a file, which cannot be made a folder");
    sandbox.run("record -d 1 -i my.txt").refusal(1, "inputs/1999/day1: cannot make and lock");
}

#[test]
fn all_records_every_day_that_works_and_names_the_others() {
    let sandbox = with(&[("inputs/1999/.gitkeep", "")]);
    sandbox.run("record --all").refusal(1, "no day has an input");
    sandbox.write("inputs/1999/day1.txt", b"\xff");
    sandbox.write("inputs/1999/day2.txt", "3 4");
    let outcome = sandbox.run("record --all");
    assert!(outcome.stderr.contains("note: day 3 has no input"), "{outcome:?}");
    outcome.failure(1, "day 1 is not recorded: inputs/1999/day1.txt: line 1");
    assert_eq!(sandbox.read(PERSONAL), MY_TABLE.replace("my", "day2"));

    sandbox.write("inputs/1999/day1.txt", "abc");
    sandbox.run("record --all").failure(0, "day 3 has no input");
    assert!(sandbox.run("check").success().ends_with("5 passed, 0 failed\n"));
    sandbox.run("record --all --share").failure(0, SHARING);
    assert_eq!(sandbox.read("inputs/1999/day2/day2.txt"), "3 4");
}

#[test]
fn without_a_day_it_takes_the_latest() {
    let sandbox = with(&[("inputs/1999/day2.txt", "3 4"), ("inputs/1999/day3.txt", "differ")]);
    let said = sandbox.run("record -p 2").success();
    assert_eq!(said, "1999 day 3: recorded as inputs/1999/day3/personal/day3.txt\npart 2: 32\n");
}

#[test]
fn it_says_when_it_makes_a_new_tree() {
    let sandbox = day2();
    let record = || sandbox.run(&format!("{RECORD} --inputs inptus"));
    record().failure(0, "made the folder inptus");
    assert!(!record().stderr.contains("made the folder"));
}

#[test]
#[cfg(unix)]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = day2();
    sandbox.write("private.toml", "");
    fs::set_permissions(sandbox.path("private.toml"), fs::Permissions::from_mode(0o600)).unwrap();
    fs::create_dir(sandbox.path("inputs/1999/day2/personal")).unwrap();
    symlink("../../../../private.toml", sandbox.path(PERSONAL)).unwrap();
    sandbox.run(RECORD).success();
    assert!(sandbox.path(PERSONAL).is_symlink());
    assert_eq!(sandbox.read("private.toml"), MY_TABLE);
    assert_eq!(sandbox.path(PERSONAL).metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn records_at_the_same_time_lose_nothing() {
    let sandbox = day2();
    std::thread::scope(|scope| {
        for n in 0..8 {
            sandbox.write(&format!("{n}.txt"), n.to_string());
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&format!("record -d 2 -i {n}.txt")).success());
        }
    });
    assert_eq!(sandbox.read(PERSONAL).matches("part2").count(), 8);
}

#[test]
fn an_empty_answer_is_not_recorded() {
    let sandbox = with(&[("inputs/1999/day1.txt", " ")]);
    sandbox.run("record -d 1").refusal(1, "day1.txt: part 1: the answer is empty");
    assert!(!sandbox.path("inputs/1999/day1").exists());
}
