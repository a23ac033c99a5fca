//! No solver fools, stops or garbles the command that judges it.

use super::*;

#[test]
#[cfg(unix)]
fn however_a_solver_ends_it_is_named_and_the_rest_go_on() {
    let ended = "day 3 part 2: the solver's process ended before it gave an answer, with";
    for (order, options, cause) in [
        ("exit", "", format!("{ended} exit status: 0")),
        ("abort", "", format!("{ended} signal: 6")),
        ("wait", "--timeout 2", "day 3 part 2: the solver ran past the timeout of 2.0s".into()),
    ] {
        let sandbox = ordered(order);
        let run = |command| sandbox.run(&format!("{command} {options}"));
        let table = run("check").failure(1, &format!("a.txt: {cause}"));
        assert!(table.ends_with("b.txt\n1 passed, 1 failed\n"), "{table}");
        assert!(run("--all").failure(1, &format!("day3.txt: {cause}")).contains("\ntotal"));
        run("-q").refusal(1, &cause);
        run("record -d 3").refusal(1, &cause);
    }
    ordered("overflow").run("check").failure(1, "has overflowed its stack");
    ordered("wait").run("-p 2 --timeout 0.1").refusal(1, "past the timeout");
    for seconds in ["0", "-1", "nan", "inf", "1e30", "soon"] {
        ordered("wait").run(&format!("check --timeout={seconds}")).refusal(2, "expected seconds");
    }
}

#[test]
fn a_million_calls_fit_the_stack() {
    for command in ["-p 2", "-p 2 -q", "check"] {
        ordered("recurse").run(command).success();
    }
}

#[test]
fn prints_appear_only_in_a_plain_run() {
    let sandbox = ordered("flood\nprint");
    // `record` would warn of a working input that is shared.
    sandbox.write("inputs/1999/day3.txt", "print\nflood");
    assert_eq!(sandbox.run("-q").success(), "31\n32\n");
    for command in ["--all", "check", "record -d 3 -p 2"] {
        assert!(sandbox.run(command).success().lines().count() < 9);
    }
    let plain = ordered("print\nwait");
    let mut child = plain.spawn("-p 2");
    wait_for("from a thread\n", child.stdout.as_mut().unwrap());
    plain.let_go();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_failure_shows_the_end_of_the_prints_escaped() {
    for last in ["fail", "exit", "later", "differ"] {
        let sandbox = day3(&[("a.txt", &format!("flood\n{last}"))], "['a.txt']\npart2 = 23");
        let outcome = sandbox.run("check");
        assert!(outcome.stderr.lines().count() < 25, "{outcome:?}");
        outcome.failure(1, "\n  | \\u{1b}[2J99997\n  | \\u{1b}[2J99998\n");
    }
}

#[test]
fn a_long_answer_comes_back_whole() {
    let long = "0123456789".repeat(99_999);
    assert_eq!(with(&[("my.txt", &long)]).run("-d 1 -p 1 -q -i my.txt").success(), long + "\n");
}

#[test]
fn a_hang_hides_no_error_and_leaves_the_rows_in_order() {
    let mut orders = vec![[("a.txt", "fail"), ("b.txt", "wait")]];
    if thread::available_parallelism().unwrap().get() > 1 {
        orders.push([("a.txt", "wait"), ("b.txt", "fail")]);
    }
    for inputs in orders {
        let sandbox = day3(&inputs, "['a.txt']\npart2 = 32\n['b.txt']\npart2 = 32");
        let mut child = sandbox.spawn("check -d 3");
        wait_for("no way out", child.stderr.as_mut().unwrap());
        sandbox.let_go();
        let table = Outcome::from(child.wait_with_output().unwrap()).failure(1, "");
        assert!(table.find("a.txt").unwrap() < table.find("b.txt").unwrap(), "{table}");
    }
}

#[test]
#[cfg(unix)]
fn the_answer_comes_whatever_is_still_printing() {
    // The first is a race, so it gets many runs.
    for (orders, runs) in [("start yes & yes >&2 &", 30), ("chatter", 2)] {
        let answers: String = (0..runs).map(|n| format!("'{n}'.part2 = 32\n")).collect();
        let sandbox = day3(&[], &answers);
        (0..runs).for_each(|n| sandbox.write(&format!("inputs/1999/day3/{n}"), orders));
        let table = sandbox.run("check --timeout 60").success();
        assert!(table.ends_with(&format!("\n{runs} passed, 0 failed\n")), "{table}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_finishes_after_a_build_replaced_the_program() {
    // The example replaces it, and then the input needs a process.
    let sandbox = ordered("start rm program && echo other >program");
    sandbox.write("inputs/1999/day3/answers.toml", "'a.txt' = { part1 = 31, part2 = 32 }");
    let line = r#"cp "$0" program && ./program -d 3 --examples -q -i inputs/1999/day3/b.txt"#;
    sandbox.write("inputs/1999/day3.txt", "another");
    assert_eq!(sandbox.shell(line).success(), "31\n32\n");
    assert_eq!(sandbox.read("program"), "other\n");
}

#[test]
#[cfg(unix)]
fn prints_need_no_disk() {
    let sandbox = ordered("flood\nflood");
    for limit in ["ulimit -f 1", "export TMPDIR=missing"] {
        assert_eq!(sandbox.shell(&format!(r#"{limit}; "$0" -q"#)).success(), "31\n32\n");
    }
}

#[test]
#[cfg(unix)]
fn the_last_print_is_quoted_after_any_amount_of_any_bytes() {
    let orders = r"start head -c 3000000 /dev/zero; printf '\377\nthe last\n'";
    let sandbox = ordered(&format!("{orders}\nfail"));
    sandbox.run("-q").refusal(1, "\\u{0}\u{fffd}\n  | the last\n");
}
