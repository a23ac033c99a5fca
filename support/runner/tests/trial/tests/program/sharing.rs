//! `example`, which shares one of the puzzle's examples.

use std::time::SystemTime;

use super::*;

/// The latest day is 3, and it has a working input.
fn playing() -> Sandbox {
    with(&[("example.txt", "read\r\nnone\r\n"), ("inputs/1999/day3.txt", "my\ninput\n")])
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
fn a_working_input_is_refused_whatever_the_options() {
    for own in ["day3.txt", "day9.txt", "day1/personal/day1.txt"] {
        let sandbox = playing();
        sandbox.write(&format!("inputs/1999/{own}"), "read\nnone");
        for options in ["", "--force", "--inputs other"] {
            let example = sandbox.run(&format!("example 4 -p 1 -d 3 {options}"));
            example.refusal(1, &format!("this is the text of your input inputs/1999/{own}"));
        }
        assert_nothing_is_stored(&sandbox);
        assert!(!sandbox.path("other").exists());
    }
}

#[test]
fn an_example_that_turns_out_to_be_the_input_is_named_by_record() {
    let sandbox = with(&[("example.txt", "2 3 4"), ("inputs/1999/.gitkeep", "")]);
    sandbox.run("example 9 -p 1 -d 2").failure(0, SHARING);
    sandbox.write("inputs/1999/day2.txt", "2 3 4\n");
    let said = sandbox.run("record -d 2").stderr;
    assert!(said.contains("git sees this input, as inputs/1999/day2/example.txt"), "{said}");
    sandbox.run(&format!("forget {}", said.rsplit_once(" forget ").unwrap().1.trim())).success();
    assert!(!sandbox.path("inputs/1999/day2/example.txt").exists());
    sandbox.run("record -d 2").success();
}

#[test]
fn the_example_of_another_day_needs_force_once() {
    let sandbox = playing();
    sandbox.run("example 4 -p 1 -d 2").failure(0, SHARING);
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
            let sandbox = with(&[("example.txt", "2 3 4"), ("inputs/1999/day2.txt", "5 6")]);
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
