//! `submit`, with a stand-in for aoc-cli.
#![cfg(unix)]

use super::*;

const RIGHT: &str = "That's the right answer! You are one gold star closer. [Continue to Part Two]";
const WRONG: &str = "That's not the right answer. Please wait one minute. [Return to Day 2]";

/// Day 2, whose answers are 7 and 12, at a site that gives this `reply`.
fn playing(reply: &str) -> Sandbox {
    let sandbox = day2();
    sandbox.write("inputs/1999/day2.txt", "3 4");
    sandbox.write("reply", reply);
    sandbox
}

/// Day 1, whose part 1 gives this `answer`.
fn answering(answer: &str) -> Sandbox {
    with(&[("inputs/1999/day1.txt", answer), ("reply", RIGHT)])
}

fn sent(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.path("sent")).unwrap_or_default()
}

#[track_caller]
fn assert_withheld(sandbox: &Sandbox, options: &str, cause: &str) -> String {
    let before = sent(sandbox);
    let outcome = sandbox.run(&format!("submit {options}"));
    assert!(outcome.stderr.ends_with("\nNothing was sent.\n"), "{outcome:?}");
    assert_eq!(sent(sandbox), before);
    let said = outcome.stderr.clone();
    outcome.failure(1, cause);
    said
}

#[test]
fn each_right_answer_is_sent_once_and_recorded() {
    let sandbox = playing(RIGHT);
    let said = sandbox.run("submit -d 2").success();
    assert!(said.starts_with("1999 day 2: inputs/1999/day2/example.txt\npart 1: 5 "), "{said}");
    let end = format!(
        "1999 day 2 part 1: sending 7\nThe site says: {RIGHT}\n\
         1999 day 2: recorded as inputs/1999/day2/personal/day2.txt\npart 1: 7\n"
    );
    assert!(said.ends_with(&end) && !said.contains("part 2"), "{said}");
    sandbox.run("submit -d 2").success();
    assert_eq!(sent(&sandbox), "submit -y 1999 -d 2 -- 1 7\nsubmit -y 1999 -d 2 -- 2 12\n");
    assert_eq!(sandbox.read(PERSONAL), "[\"day2.txt\"]\npart1 = 7\npart2 = 12\n");

    assert_withheld(
        &sandbox,
        "-d 2",
        "part 2 already has the answer 12, and the solver matches it",
    );
    sandbox.run("record -d 2 -p 1 -x 8 --force").success();
    let said =
        assert_withheld(&sandbox, "-d 2 -p 1 --force", "has the answer 8, but the solver gives 7");
    sandbox.paste(&said, "take it back: ").success();
    assert!(sandbox.run("submit -d 2").success().contains("part 1: sending 7"));
}

#[test]
fn a_wrong_answer_is_remembered_however_the_reply_is_wrapped() {
    let high = "That's not the right answer; your answer is too high. Please wait one minute.";
    let low = "That's not the right answer; your answer is too low. Curiously, it's the right \
               answer for someone else.";
    let quoting = "That's not the right answer. (You guessed That's the right answer.)";
    for (reply, hint) in [(WRONG, ""), (quoting, ""), (high, "too high"), (low, "too low")] {
        for width in ["80", "23", "4"] {
            let sandbox = playing(reply);
            let submit = sandbox.command("submit -d 2").env("WIDTH", width).output().unwrap();
            Outcome::from(submit).failure(1, "the site refused 7");
            let hint = if hint.is_empty() { String::new() } else { format!("hint = \"{hint}\"\n") };
            let stored = format!("[\"day2.txt\"]\n\n[[\"day2.txt\".refused]]\npart1 = 7\n{hint}");
            assert_eq!(sandbox.read(PERSONAL), stored);
            assert_eq!(sandbox.read("inputs/1999/day2/personal/day2.txt"), "3 4");
        }
    }
}

#[test]
fn only_forget_lets_it_be_sent_again() {
    let sandbox = playing("That's not the right answer; your answer is too low.");
    sandbox.run("submit -d 2").failure(1, "the site refused 7");
    let mut said = String::new();
    for input in ["3 4", "3  4 ", " 3\n4"] {
        sandbox.write("inputs/1999/day2.txt", input);
        sandbox.run("-d 2").failure(1, "part 1: the site refused 7");
        sandbox.run("record -d 2").refusal(1, "part 1: the site refused 7");
        for options in ["-d 2", "-d 2 --force"] {
            said = assert_withheld(&sandbox, options, "part 1: the site refused 7");
            assert!(!said.contains("--force"), "{said}");
        }
    }
    sandbox.paste(&said, "To forget what it refused: ").success();
    sandbox.write("reply", RIGHT);
    sandbox.run("submit -d 2").success();
    assert_eq!(sent(&sandbox).lines().count(), 2);
}

#[test]
fn a_bound_holds_for_numbers_of_any_length() {
    let (bound, beyond) = ("9".repeat(50), "1".repeat(51));
    for (sign, hint) in [("", "too high"), ("-", "too low")] {
        let sandbox = answering(&format!("{sign}{beyond}"));
        sandbox.write("inputs/1999/day1/personal/a.txt", format!("{sign}{beyond}"));
        let refused = format!("'a.txt'.refused = [{{ part1 = '{sign}{bound}', hint = '{hint}' }}]");
        sandbox.write("inputs/1999/day1/personal/answers.toml", refused);
        assert_withheld(&sandbox, "-d 1 --force", &format!("{beyond} is {hint}"));
    }
}

#[test]
fn what_looks_like_a_slip_is_sent_only_by_force() {
    let other_day = "another day has this text too, as inputs/";
    for (input, copy, options, doubt) in [
        (" \n", "", "-p 2", "day2.txt: there is no input in it"),
        ("3 4", "1999/day1.txt", "", other_day),
        ("3 4", "1999/day3/example.txt", "", other_day),
        ("3 4", "2015/day2/personal/day2.txt", "", other_day),
        ("0 0", "", "", "part 1 gives 0"),
        ("2 2", "", "-p 2", "part 2 gives part 1's answer"),
    ] {
        let sandbox = playing(RIGHT);
        sandbox.write("inputs/1999/day2.txt", input);
        if !copy.is_empty() {
            sandbox.write(&format!("inputs/{copy}"), "3\r\n4\r\n");
        }
        if !options.is_empty() {
            sandbox.run("record -d 2 -p 1").failure(0, "");
        }
        let said = assert_withheld(&sandbox, &format!("-d 2 {options}"), doubt);
        assert!(said.contains("add `--force`"), "{said}");
        sandbox.run(&format!("submit -d 2 {options} --force")).failure(0, doubt);
        assert_eq!(sent(&sandbox).lines().count(), 1);
    }
}

#[test]
fn spaces_around_a_one_line_answer_never_count() {
    const ANSWERS: &str = "inputs/1999/day1/personal/answers.toml";
    let sandbox = answering(" 42");
    sandbox.run("submit -d 1").failure(0, "");
    assert_eq!(sent(&sandbox), "submit -y 1999 -d 1 -- 1 42\n");
    assert_eq!(sandbox.read(ANSWERS), "[\"day1.txt\"]\npart1 = 42\n");
    sandbox.run("check").success();

    sandbox.write("inputs/1999/day1/personal/day1.txt", "42");
    sandbox.write(ANSWERS, "'day1.txt'.part1 = ' 42'");
    sandbox.run("check").success();
    sandbox.write("inputs/1999/day1/personal/day1.txt", "#\n##");
    sandbox.write(ANSWERS, "'day1.txt'.part1 = \" #\\n##\"");
    sandbox.run("check").failure(1, "expected");
}

#[test]
fn a_part_1_that_is_no_longer_right_gets_a_warning() {
    for (orders, known, problem) in
        [("read", 30, "expected 30, got 31"), ("part 2 only", 31, "ended")]
    {
        let sandbox = with(&[("inputs/1999/day3.txt", orders), ("reply", RIGHT)]);
        sandbox.run(&format!("record -p 1 -x {known}")).success();
        let submit = sandbox.run("submit");
        assert!(submit.stderr.contains(problem), "{submit:?}");
        assert!(submit.failure(0, "warning: part 1 is no longer right").contains("sending 32"));
    }
}

#[test]
fn a_failure_of_aoc_cli_says_whether_the_answer_may_have_arrived() {
    for (status, cause, end) in [
        ("64", "the day is locked", "Nothing was sent."),
        ("65", "your cookie is malformed", "Nothing was sent."),
        ("66", "no cookie: save the site's `session` cookie", "Nothing was sent."),
        ("74", "cannot read your cookie", "Nothing was sent."),
        ("1", "your cookie may have expired", "may or may not have arrived"),
        ("101", "exit status: 101", "may or may not have arrived"),
    ] {
        let sandbox = playing(RIGHT);
        sandbox.write("status", status);
        let submit = sandbox.run("submit -d 2");
        let ends = ["Nothing was sent.", "may or may not have arrived"];
        assert_eq!(
            ends.map(|it| submit.stderr.contains(it)),
            ends.map(|it| it == end),
            "{submit:?}"
        );
        submit.failure(1, cause);
        assert!(!sandbox.path(PERSONAL).exists());
    }
}

#[test]
fn another_program_named_aoc_is_named_and_gets_no_answer() {
    let sandbox = playing(RIGHT);
    sandbox.write("bin/aoc", "#!/bin/sh\necho \"$*\" >>asked; echo aocd v2.1.0\n");
    let submit = r#"PATH=$PWD/bin:$PATH "$0" submit -d 2"#;
    sandbox.shell(submit).refusal(1, "bin/aoc: cannot run it");
    sandbox
        .shell(&format!("chmod +x bin/aoc; {submit}"))
        .refusal(1, "bin/aoc: this is not aoc-cli");
    assert_eq!([sandbox.read("asked"), sent(&sandbox)], ["--version\n", ""]);
}

#[test]
fn any_other_reply_is_quoted_and_nothing_is_stored() {
    for (reply, advice) in [
        ("You gave an answer too recently. You have 3m 30s left to wait.", "wants you to wait"),
        (
            "You don't seem to be solving the right level. Did you complete it?",
            " record -d 2 -p 1 -x 7`",
        ),
        ("Is this the right answer? Please log in.", "none that we know"),
        ("", "none that we know"),
    ] {
        let sandbox = playing(reply);
        let said = sandbox.run("submit -d 2").failure(1, advice);
        assert!(
            said.ends_with(&format!("{}\n", format!("The site says: {reply}").trim())),
            "{said}"
        );
        assert!(
            sent(&sandbox).lines().count() == 1
                && !sandbox.path("inputs/1999/day2/personal").exists()
        );
    }
}

#[test]
fn without_aoc_cli_no_solver_runs() {
    let sandbox = ordered("start : >ran");
    let submit = sandbox.command("submit -p 2").env("PATH", sandbox.path("")).output().unwrap();
    Outcome::from(submit).refusal(1, "cargo install aoc-cli");
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn only_that_parts_examples_must_pass_unless_it_is_forced() {
    let sandbox = playing(RIGHT);
    sandbox.write(SHARED, "['example.txt']\npart1 = 4\npart2 = 6\n");
    assert!(assert_withheld(&sandbox, "-d 2", "expected 4, got 5").contains("add `--force`"));
    sandbox.run("submit -d 2 -p 2").success();
    sandbox.run("submit -d 2 --force").success();
    assert_eq!(sent(&sandbox), "submit -y 1999 -d 2 -- 2 12\nsubmit -y 1999 -d 2 -- 1 7\n");
}

#[test]
fn no_answer_to_a_sample_or_an_example_is_sent() {
    let sandbox = playing(RIGHT);
    sandbox.write("inputs/1999/day2/sample.txt", "1 1");
    sandbox.write("day2_small.txt", "5 5");
    sandbox.run("example 10 -p 1 -d 2 -i day2_small.txt").failure(0, SHARING);
    sandbox.write("example.txt", "8 9");
    sandbox.run("record -d 2 -i example.txt -p 1 -x 17").success();
    for (text, cause) in [
        ("1 1\r\n", "the sample"),
        ("\n2\n3 ", "the example"),
        ("8 9", "the example"),
        ("5 5", "the example"),
    ] {
        sandbox.write("inputs/1999/day2.txt", text);
        assert_withheld(&sandbox, "-d 2 --force", &format!("day2.txt: this is {cause}"));
    }
    sandbox.write("inputs/1999/day2.txt", "3 4");
    sandbox.run("record -d 2 -p 1 -i inputs/1999/day2.txt --share").failure(0, SHARING);
    assert!(sandbox.run("submit -d 2").failure(0, "git sees this input").contains("sending 12"));
}

#[test]
fn nothing_is_sent_for_a_solver_that_fails_or_an_answer_that_would_not_arrive() {
    for order in ["fail", "exit", "later"] {
        assert_withheld(&with(&[("inputs/1999/day3.txt", order)]), "-p 2 --force", "part 2: ");
    }
    for (answer, cause) in [
        (" ", "the answer is empty"),
        ("1+1", "cannot send the '+'"),
        ("a&b", "cannot send the '&'"),
        ("5%", "cannot send the '%'"),
        ("\x1b[1m5", "cannot send the '\\u{1b}'"),
    ] {
        assert_withheld(&answering(answer), "-d 1 --force", cause);
    }
    for answer in ["-5", "--help", "2=-1", "1,2"] {
        let sandbox = answering(answer);
        sandbox.run("submit -d 1").failure(0, "day 1 has no example for part 1");
        assert_eq!(sent(&sandbox), format!("submit -y 1999 -d 1 -- 1 {answer}\n"));
    }
}

#[test]
fn nothing_is_sent_if_the_result_could_not_be_stored() {
    for (mishap, cause) in [
        ("echo '[half' >>inputs/1999/day2/answers.toml", "damaged answers file"),
        ("ln -s away inputs/1999/day2/personal", "this link's target is missing"),
        ("touch inputs/1999/day2/personal", "personal/answers.toml"),
        ("git init -q -b main", "git would see a personal input there"),
    ] {
        let sandbox = playing(RIGHT);
        sandbox.shell(mishap).success();
        assert_withheld(&sandbox, "-d 2 --force", cause);
    }
    let full = playing(RIGHT).shell(r#"trap '' XFSZ; ulimit -f 0; "$0" submit -d 2"#);
    assert!(full.stderr.ends_with("Nothing was sent.\n"), "{full:?}");
    full.refusal(1, "cannot write");
}

#[test]
fn a_picture_is_sent_as_it_is_read_and_recorded_as_it_is() {
    let sandbox = answering("#.\n##");
    assert_withheld(
        &sandbox,
        "-d 1 --force",
        "with the letters that you read in it:\n  #.\n  ##\n",
    );
    assert_withheld(&answering("5"), "-d 1 --as 6", "`--as` is for a picture");

    sandbox.write("reply", WRONG);
    sandbox.run("submit -d 1 --as I").failure(1, "the site refused I");
    assert_withheld(&sandbox, "-d 1 --as I", "the site refused I");
    assert!(sandbox.run("-d 1 -p 1").success().contains("unrecorded"));
    sandbox.write("reply", RIGHT);
    sandbox.run("submit -d 1 --as L").failure(0, "");
    assert!(
        sent(&sandbox).ends_with("-- 1 L\n")
            && sandbox.run("-d 1 -p 1").success().contains("matches")
    );
}

#[test]
fn the_day_must_be_named_if_another_has_a_newer_input() {
    let sandbox = playing(RIGHT);
    sandbox.write("inputs/1999/day3.txt", "read");
    sandbox.shell("touch -t 200101010000 inputs/1999/day3.txt").success();
    assert_withheld(&sandbox, "", "with `-d 3` or `-d 2`");
}

#[test]
fn part_2_runs_once_and_after_part_1_if_that_is_known() {
    for (is_known, options, answer) in [(true, "", 71), (true, "-p 2", 71), (false, "-p 2", 0)] {
        let orders = "start echo ran >>runs\nrecall";
        let sandbox = with(&[("inputs/1999/day3.txt", orders), ("reply", RIGHT)]);
        if is_known {
            sandbox.run("record -p 1").success();
        }
        sandbox.run(&format!("submit --force {options}")).failure(0, "");
        assert_eq!(sent(&sandbox), format!("submit -y 1999 -d 3 -- 2 {answer}\n"));
        assert_eq!(sandbox.read("runs"), "ran\n");
    }
}

#[test]
fn an_input_that_sync_brought_was_not_saved_last() {
    let bring = |day: u8| {
        format!("f=inputs/1999/day{day}.txt; echo read >$f; TZ=UTC touch -t 197001010000 $f")
    };
    let sandbox = playing(RIGHT);
    sandbox.shell(&bring(3)).success();
    assert_withheld(&sandbox, "", "with `-d 3` or `-d 2`");
    sandbox.run("record -d 2").success();
    assert!(sandbox.run("submit").failure(0, "").contains("day 3 part 1: sending"));

    let sandbox = with(&[("inputs/1999/day3.txt", "differ"), ("reply", RIGHT)]);
    sandbox.shell(&format!("{}; {}", bring(2), bring(4))).success();
    assert!(sandbox.run("submit").failure(0, "").contains("day 3 part 1: sending"));
}

#[test]
fn in_a_terminal_a_wait_is_counted_down_and_the_answer_is_sent_once_more() {
    let wait =
        |time: &str| format!("You gave an answer too recently. You have {time} left to wait.");
    for (time, next, status, sends) in
        [("1s", RIGHT, Some(0), 2), ("1s", &wait("1s"), Some(1), 2), ("9m", RIGHT, None, 1)]
    {
        let sandbox = playing(&wait(time));
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = sandbox.command("submit -d 2");
        command.env("TERM", "xterm").stdout(terminal.slave.try_clone().unwrap());
        let mut submit = command.stderr(terminal.slave).spawn().unwrap();
        let screen = fs::File::from(terminal.master);
        wait_for("s, unless you press Ctrl-C", &screen);
        sandbox.write("reply", next);
        if status.is_none() {
            sandbox.shell(&format!("kill -TERM {}", submit.id())).success();
        }
        assert_eq!(
            (submit.wait().unwrap().code(), sent(&sandbox).lines().count()),
            (status, sends)
        );
        assert_eq!(sandbox.path(PERSONAL).exists(), status == Some(0));
    }
}

#[test]
fn a_refusal_whose_text_is_missing_is_not_passed_over() {
    let sandbox = playing(WRONG);
    sandbox.run("submit -d 2").failure(1, "the site refused 7");
    fs::remove_file(sandbox.path("inputs/1999/day2/personal/day2.txt")).unwrap();
    let lost = "personal/day2.txt: no such file: put it back";
    assert_withheld(&sandbox, "-d 2 --force", lost);
    sandbox.run("-d 2").failure(0, lost);
}

#[test]
fn an_input_that_may_have_changed_places_with_the_example_is_held_back() {
    let sandbox = playing(RIGHT);
    sandbox.write("example.txt", "1 2 3");
    assert_withheld(&sandbox, "-d 2", "shorter than example.txt");
    sandbox.run("example 6 -p 1 -d 1 --force").failure(0, SHARING);
    sandbox.run("submit -d 2").success();
}
