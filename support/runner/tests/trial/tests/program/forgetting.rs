//! `forget`.

use super::*;

const MY_COPY: &str = "inputs/1999/day2/personal/my.txt";

#[test]
fn it_removes_an_input_with_all_its_answers_and_says_so() {
    for name in ["my.txt", "personal/my.txt", MY_COPY, &format!("./{MY_COPY}")] {
        let sandbox = day2();
        let kept = "['other.txt'] # kept\npart1 = 1\n";
        sandbox.write(PERSONAL, kept);
        sandbox.run("record -d 2 -i my.txt").success();
        sandbox.run("record -d 2 -i my.txt -p 1 --set count=1").success();
        let said = sandbox.run(&format!("forget -d 2 {name}")).success();
        assert_eq!(
            said,
            format!("Removed {MY_COPY}\npart 1: 7\npart 2: 12\npart 1 with count=1: 3\n")
        );
        assert!(!sandbox.path(MY_COPY).exists() && sandbox.path("my.txt").exists());
        assert_eq!(sandbox.read(PERSONAL), kept);
    }
}

#[test]
fn comments_above_the_entry_stay() {
    for entry in
        ["['a']\npart1 = 1", "a.part1 = 1", "a = { part1 = 1 }", "[[a.with]]\nsettings.n = 1"]
    {
        let sandbox = day2();
        sandbox.write(SHARED, format!("# Day 2\n{entry}\n\n['b']\npart1 = 2\n"));
        sandbox.run("forget -d 2 a").success();
        assert_eq!(sandbox.read(SHARED), "# Day 2\n\n['b']\npart1 = 2\n", "{entry}");
    }
}

#[test]
fn it_removes_nothing_unless_the_name_is_clear() {
    let sandbox = day2();
    sandbox.write("example.txt", "4 5");
    sandbox.write("inputs/1999/day2/notes.md", "mine");
    sandbox.run("record -d 2 -i example.txt").success();
    let before = [SHARED, PERSONAL].map(|file| sandbox.read(file));
    for (arguments, cause) in [
        (
            "-d 2 example.txt",
            "say inputs/1999/day2/example.txt or inputs/1999/day2/personal/example.txt",
        ),
        ("-d 2 exmaple.txt", "no such known input: try example.txt, personal/example.txt"),
        ("-d 2 answers.toml", "no such known input"),
        ("-d 2 notes.md", "no such known input"),
        ("-d 2 personal", "no such known input"),
        ("-d 2 ../../../my.txt", "no such known input"),
        ("-d 9 example.txt", "day 9 has no known input"),
    ] {
        sandbox.run(&format!("forget {arguments}")).refusal(1, cause);
    }
    assert_eq!([SHARED, PERSONAL].map(|file| sandbox.read(file)), before);
    assert_eq!(sandbox.read("inputs/1999/day2/notes.md"), "mine");
    assert!(!sandbox.path("inputs/1999/day9").exists());
    sandbox.run("check").success();
}

#[test]
fn a_file_stays_if_it_is_not_the_entrys_alone() {
    let sandbox = day2();
    sandbox.write("inputs/1999/day2.txt", "3 4");
    sandbox.write(PERSONAL, "'../../day2.txt'.part1 = 7\n'../example.txt'.part1 = 5\n");
    assert!(sandbox.run("forget -d 2 ../../day2.txt").success().starts_with("Removed these"));
    assert!(sandbox.run("forget -d 2 example.txt").success().starts_with("Removed these"));
    assert_eq!(sandbox.read("inputs/1999/day2.txt"), "3 4");
    assert!(sandbox.run("check").success().ends_with("2 passed, 0 failed\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn one_that_could_not_finish_can_be_run_again() {
    let sandbox = day2();
    sandbox.write(SHARED, format!("'example.txt'.part1 = 5\n# {}\n", "long ".repeat(999)));
    let limited = r#"trap '' XFSZ; ulimit -f 1; "$0" forget -d 2 example.txt"#;
    sandbox.shell(limited).refusal(1, "answers.toml: cannot write");
    sandbox.run("forget -d 2 example.txt").success();
    assert!(sandbox.read(SHARED).starts_with("# long"));
}

#[test]
fn the_last_entry_takes_the_answers_file_with_it() {
    let sandbox = day2();
    sandbox.run("forget -d 2 example.txt").success();
    assert_eq!(fs::read_dir(sandbox.path("inputs/1999/day2")).unwrap().count(), 0);

    sandbox.run("record -d 2 -i my.txt").success();
    sandbox.run("forget -d 2 my.txt").success();
    assert!(!sandbox.path(PERSONAL).exists() && !sandbox.path(MY_COPY).exists());
}

#[test]
fn forgetting_and_recording_at_the_same_time_lose_nothing() {
    let sandbox = &day2();
    let record = |n: u8| {
        sandbox.write(&format!("{n}.txt"), n.to_string());
        sandbox.run(&format!("record -d 2 -p 2 -i {n}.txt --expect {n}")).success()
    };
    (0..8).for_each(|n| _ = record(n));
    thread::scope(|scope| {
        for n in 0..8 {
            scope.spawn(move || record(n + 10));
            scope.spawn(move || sandbox.run(&format!("forget -d 2 {n}.txt")).success());
        }
    });
    let answers = sandbox.read(PERSONAL);
    let mut kept: Vec<u8> =
        answers.lines().flat_map(|l| l.replace("part2 = ", "").parse()).collect();
    kept.sort();
    assert_eq!(kept, Vec::from_iter(10..18));
}

#[test]
fn one_answer_goes_alone_in_every_form_and_the_text_goes_with_the_last() {
    let tables = "['a']\npart1 = 9\npart2 = 24\n[['a'.with]]\nsettings.count = 1\npart1 = 2\n\
                  [['a'.with]]\nsettings.count = 2\npart1 = 5\npart2 = 6\n";
    let with = "[{ settings.count = 1, part1 = 2 }, { settings.count = 2, part1 = 5, part2 = 6 }]";
    let dotted = format!("a.part1 = 9\na.part2 = 24\na.with = {with}\n");
    let inline = format!("a = {{ part1 = 9, part2 = 24, with = {with} }}\n");
    for answers in [tables, &dotted, &inline] {
        let sandbox = super::with(&[("inputs/1999/day2/a", "2 3 4"), (SHARED, answers)]);
        let forget = |options| sandbox.run(&format!("forget -d 2 a {options}"));
        forget("-p 2 --set count=1")
            .refusal(1, "only these:\n  -p 1\n  -p 2\n  -p 1 --set count=1\n");
        forget("--set cuont=1").refusal(1, "no such answer");
        for (options, removed, checks_left) in [
            ("-p 1 --set count=1", "part 1 with count=1: 2\n", 6),
            ("-p 1", "part 1: 9\n", 4),
            ("--set count=2", "part 1 with count=2: 5\npart 2 with count=2: 6\n", 1),
        ] {
            assert_eq!(forget(options).success().split_once('\n').unwrap().1, removed);
            let table = sandbox.run("check -d 2").success();
            assert!(table.ends_with(&format!("\n{checks_left} passed, 0 failed\n")), "{table}");
            assert!(!table.contains("nothing to check"), "{table}");
        }
        assert_eq!(forget("-p 2").success(), "Removed inputs/1999/day2/a\npart 2: 24\n");
        assert_eq!(fs::read_dir(sandbox.path("inputs/1999/day2")).unwrap().count(), 0);
    }
}

#[test]
fn the_comments_of_an_answer_stay_where_it_was() {
    let before = "# top\n['example.txt'] # title\n# above\npart1 = 5 # beside\npart2 = '#6'\n";
    let after = "# top\n['example.txt'] # title\n# above\n# beside\npart2 = '#6'\n";
    for command in
        ["forget example.txt -p 1", "example 5 -p 1 -i inputs/1999/day2/example.txt --set count=2"]
    {
        let sandbox = day2();
        sandbox.write("inputs/1999/day2.txt", "5 6");
        sandbox.write(SHARED, before);
        sandbox.run(&format!("{command} -d 2")).failure(0, "");
        assert!(sandbox.read(SHARED).starts_with(after), "{}", sandbox.read(SHARED));
    }
}

/// The fingerprint is FNV-1a's published one for `foobar`.
#[test]
fn the_journal_tells_sync_what_was_begun_and_forgotten() {
    let sandbox = with(&[("inputs/1999/day1.txt", "foobar\n")]);
    for command in ["record -p 2 -x 5", "record --force", "forget day1.txt -p 1", "forget day1.txt"]
    {
        sandbox.run(&format!("{command} -d 1")).success();
    }
    sandbox.write("inputs/1999/day1/personal/answers.toml", "'lost.txt'.part1 = 7");
    sandbox.run("forget -d 1 lost.txt").success();
    let marks = ["began part 2", "began part 1", "forgot part 1", "forgot part 2", "removed"];
    let marks = marks.map(|mark| format!("85944171f73967e8 {mark}\n")).concat();
    assert_eq!(
        sandbox.read("inputs/1999/day1/personal/.journal"),
        marks + "lost.txt forgot part 1: 7\n"
    );
}

#[test]
fn a_personal_file_with_no_entry_goes_if_its_path_is_given() {
    let (working, stray) = ("inputs/1999/day1.txt", "inputs/1999/day1/personal/notes.md");
    let sandbox = with(&[(working, "foobar"), (stray, "foobar")]);
    sandbox.run("forget -d 1 day1.txt").refusal(1, "day 1 has no known input");
    sandbox.run(&format!("forget -d 1 {working} -p 1")).refusal(1, "day 1 has no known input");
    sandbox.run(&format!("forget -d 2 {working}")).refusal(1, "day 2 has no known input");
    for file in [working, stray] {
        assert_eq!(
            sandbox.run(&format!("forget -d 1 {file}")).success(),
            format!("Removed {file}\n")
        );
        assert!(!sandbox.path(file).exists());
    }
    let marks = "85944171f73967e8 removed as the working input\n85944171f73967e8 removed\n";
    assert_eq!(sandbox.read("inputs/1999/day1/personal/.journal"), marks);
}
