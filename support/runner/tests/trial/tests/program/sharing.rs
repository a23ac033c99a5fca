//! `example`, which shares one of the puzzle's examples.

use std::time::SystemTime;

use super::*;

/// The latest day is 3, and it has a working input.
fn playing() -> Sandbox {
    with(&[("example.txt", "read\r\nnone\r\n"), ("inputs/1999/day3.txt", "my\nown\ninput\n")])
}

fn assert_nothing_is_stored(sandbox: &Sandbox) {
    assert!(!sandbox.path("inputs/1999/day3/answers.toml").exists());
    assert!(!sandbox.path("inputs/1999/day3/example.txt").exists());
}

#[test]
fn it_shares_the_text_with_the_answer_and_says_what_it_took() {
    for (arguments, answer) in [("4 -p 1", 4), ("-p 1 4", 4), ("-4 -p 1", -4), ("-d3 -p1 -4", -4)] {
        let sandbox = playing();
        let outcome = sandbox.run(&format!("example {arguments}"));
        assert_eq!(outcome.stderr.lines().count(), 1);
        let said = format!(
            "example.txt: 2 lines, 10 bytes, starting with `read`\n\
             1999 day 3: recorded as inputs/1999/day3/example.txt\npart 1: {answer}\n"
        );
        assert_eq!(outcome.failure(0, SHARING), said);
        let answers = sandbox.read("inputs/1999/day3/answers.toml");
        assert_eq!(answers, format!("[\"example.txt\"]\npart1 = {answer}\n"));
    }
    playing().run("example -d2 -p 1").refusal(2, "<ANSWER>");
    playing().run("example 4").refusal(2, "--part");
    playing().run("example -p 1 -- -1,2").failure(0, SHARING);
}

#[test]
fn a_personal_text_of_any_day_or_year_is_refused_whatever_the_options() {
    for own in [
        "1999/day3.txt",
        "1999/day9.txt",
        "1999/day1/personal/day1.txt",
        "1999/day3/personal/my.txt",
        "1999/day3/personal/unlisted.txt",
        "2015/day7.txt",
        "2015/day7/personal/my.txt",
    ] {
        for text in ["read\nnone", "\n read\t\r\n\r\nnone \u{a0}"] {
            let sandbox = playing();
            sandbox.write(&format!("inputs/{own}"), text);
            let answers = format!("inputs/{}", own.replace("my.txt", "answers.toml"));
            if own.ends_with("my.txt") {
                sandbox.write(&answers, "'my.txt'.part1 = 31");
            }
            let before = sandbox.read(&answers);
            for options in ["", "--force", "--inputs other", "--force --inputs other"] {
                let example = sandbox.run(&format!("example 4 -p 1 -d 3 {options}"));
                assert!(
                    example.stderr.contains(" record -d 3 -i example.txt -p 1 -x 4 --share"),
                    "{example:?}"
                );
                example.refusal(1, &format!("this is the text of your input inputs/{own}"));
            }
            assert_nothing_is_stored(&sandbox);
            assert!(!sandbox.path("other").exists() && sandbox.read(&answers) == before);
        }
    }
}

/// Lines of four digits, no two alike.
fn lines(numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|n| format!("{}\n", 1000 + n * 37)).collect()
}

#[test]
#[cfg(unix)]
fn a_hundred_characters_of_a_personal_text_are_published_only_on_purpose() {
    for own in ["1999/day3.txt", "2015/day7/personal/day7.txt"] {
        let sandbox = playing();
        sandbox.write("inputs/1999/day3.txt", "long ".repeat(999));
        sandbox.write(&format!("inputs/{own}"), lines(0..100));
        let mut said = String::new();
        for pasted in [
            lines((0..100).filter(|&n| n != 50)),
            lines(0..85),
            format!("read\n{}", lines(0..100)),
            lines(40..65).replace('\n', " \r\n"),
        ] {
            sandbox.write("example.txt", pasted);
            let example = sandbox.run("example 4 -p 1 --set n=1 --force");
            said = example.stderr.clone();
            example
                .refusal(1, &format!("has 100 characters in a row from your input inputs/{own}"));
        }
        assert_nothing_is_stored(&sandbox);
        sandbox.paste(&said, "To publish it on purpose: ").failure(0, SHARING);
        let answers = sandbox.read("inputs/1999/day3/answers.toml");
        assert!(answers.ends_with("settings = { n = 1 }\npart1 = 4\n"), "{answers}");

        sandbox.write("example.txt", &lines(40..65)[1..]);
        sandbox.run("example 4 -p 1 -d 3").failure(0, SHARING);
    }
}

#[test]
fn an_example_that_is_longer_than_the_input_needs_force() {
    let sandbox = with(&[("example.txt", &lines(0..100)), ("inputs/1999/day3.txt", "1 2\n3\n")]);
    sandbox.run("example 4 -p 1").refusal(1, "this is longer than your input inputs/1999/day3.txt");
    sandbox.write("example.txt", "4567");
    sandbox.run("example 4 -p 1").refusal(1, "this is longer");
    assert_nothing_is_stored(&sandbox);
    sandbox.run("example 4 -p 1 --force").failure(0, SHARING);
    sandbox.write("example.txt", "4 5 6 \n\n");
    sandbox.run("example 4 -p 1").failure(0, SHARING);
}

#[test]
fn a_missing_example_does_not_ask_for_the_input() {
    let example = with(&[("inputs/1999/day3.txt", "mine")]).run("example 4 -p 1");
    assert!(!example.stderr.contains("input"), "{example:?}");
    example.refusal(1, "example.txt: no such file: paste the puzzle's example there");
}

#[test]
fn with_no_input_of_ones_own_it_needs_force() {
    for working in [None, Some(" \n"), Some("read"), Some("404 Not Found")] {
        let sandbox = day3(&[("sample.txt", "read")], "");
        working.inspect(|text| sandbox.write("inputs/1999/day3.txt", text));
        sandbox.write("example.txt", "read\nnone");
        sandbox.run("example 4 -p 1").refusal(1, "until that is saved as inputs/1999/day3.txt");
        assert!(!sandbox.path("inputs/1999/day3/example.txt").exists());
        sandbox.run("example 4 -p 1 --force").failure(0, SHARING);
    }
}

#[test]
#[cfg(unix)]
fn an_example_that_was_kept_personal_can_be_shared_as_the_error_says() {
    for file in ["example.txt", "inputs/1999/day3.txt"] {
        let sandbox = playing();
        sandbox.write(file, sandbox.read("example.txt"));
        sandbox.run(&format!("record -i {file} -p 1 -x 31")).success();
        sandbox.write("inputs/1999/day3.txt", "my real input");
        let said = sandbox.run("example 31 -p 1").stderr;
        sandbox.shell(said.split('`').nth(1).expect(&said)).success();
        sandbox.run("example 31 -p 1").failure(0, SHARING);
    }
}

#[test]
#[cfg(unix)]
fn it_changes_no_personal_answer_even_to_the_sample() {
    for change in ["4 -p 1", "31 -p 1 --set n=1"] {
        let sandbox = playing();
        sandbox.write("inputs/1999/day3/sample.txt", sandbox.read("example.txt"));
        sandbox.run("record -i example.txt -p 1 -x 31").failure(0, "is a sample");
        let example = || sandbox.run(&format!("example {change} --force"));
        let said = example().stderr;
        assert!(sandbox.read("inputs/1999/day3/personal/answers.toml").ends_with("part1 = 31\n"));
        sandbox.shell(said.split('`').nth(1).expect(&said)).success();
        example().failure(0, SHARING);
    }
}

#[test]
fn an_example_that_turns_out_to_hold_the_input_is_named_by_record() {
    for pasted in ["2 3 4", "1\n\n2 3 4 "] {
        let sandbox = with(&[("example.txt", pasted), ("inputs/1999/.gitkeep", "")]);
        sandbox.run("example 9 -p 1 -d 2 --force").failure(0, SHARING);
        sandbox.write("inputs/1999/day2.txt", "2 3 4\n");
        let said = sandbox.run("record -d 2").stderr;
        assert!(said.contains("git sees this input, as inputs/1999/day2/example.txt"), "{said}");
        assert!(said.contains("git's history keeps it"), "{said}");
        let forget = said.rsplit_once(" forget ").unwrap().1;
        sandbox.run(&format!("forget {forget}")).success();
        assert!(!sandbox.path("inputs/1999/day2/example.txt").exists());
        sandbox.run("record -d 2").success();
    }
}

#[test]
fn the_example_of_another_day_needs_force_once() {
    let sandbox = playing();
    sandbox.run("example 4 -p 1 -d 2 --force").failure(0, SHARING);
    sandbox.run("example 31 -p 1").refusal(1, "this is an example of day 2");
    assert_nothing_is_stored(&sandbox);
    sandbox.run("example 31 -p 1 --force").failure(0, SHARING);
    sandbox.run("example 32 -p 2").failure(0, SHARING);
}

#[test]
fn the_day_must_be_named_unless_the_newest_input_is_the_latest_days() {
    for other in [2, 4] {
        let sandbox = playing();
        let input = format!("inputs/1999/day{other}.txt");
        sandbox.write(&input, "another");
        let saved =
            |time| fs::File::options().write(true).open(sandbox.path(&input))?.set_modified(time);
        saved(SystemTime::now() + Duration::from_secs(60)).unwrap();
        sandbox.run("example 4 -p 1").refusal(1, &format!("with `-d 3` or `-d {other}`"));
        assert_nothing_is_stored(&sandbox);
        sandbox.run("example 4 -p 1 -d 3").failure(0, SHARING);

        saved(SystemTime::UNIX_EPOCH).unwrap();
        sandbox.run("example 5 -p 2").failure(0, SHARING);
    }
}

#[test]
fn a_failing_example_offers_to_take_back_that_answer_and_never_the_solvers() {
    for slip in ["25 -p 2", "24 -p 2 --set sclae=1"] {
        for run in ["-d 2 -e", "check", "record -d 2 -i example.txt"] {
            let sandbox = with(&[("example.txt", "2 3 4"), ("inputs/1999/day2.txt", "5 6 7")]);
            for example in ["9 -p 1", slip] {
                sandbox.run(&format!("example -d 2 {example}")).failure(0, SHARING);
            }
            let said = sandbox.run(run).stderr;
            assert!(!said.contains("--force"), "{said}");
            // `record` gives no settings, so it meets only the first slip.
            let Some((_, rest)) = said.rsplit_once(" forget ") else {
                assert!(run.starts_with("record") && slip.contains("--set"), "{said}");
                continue;
            };
            sandbox.run(&format!("forget {}", rest.split(['`', '\n']).next().unwrap())).success();
            assert_eq!(sandbox.read(SHARED), "[\"example.txt\"]\npart1 = 9\n");
            sandbox.run("-d 2 -e -p 1").success();
        }
    }
}
