//! What a run prints, and when.

use std::io;

use super::*;

#[test]
fn options_choose_the_solvers() {
    let sandbox = with(&[("my.txt", "200 100")]);
    let run = |options| sandbox.run(&format!("-d 2 -q -i my.txt {options}"));
    assert_eq!(run("").success(), "300\n20000\n");
    assert_eq!(run("-p 2").success(), "20000\n");
    assert_eq!(run("--solver default -p 1").success(), "300\n");
    assert_eq!(run("--solver NARROW").success(), "44\n");
    run("--solver narrow -p 2").refusal(2, "try default (part 2)");
    run("--all").refusal(2, "--all");
    sandbox.run("-d 4").refusal(2, "day 4 has no solver: try 1, 2, 3");
    sandbox.run("-d 26").refusal(2, "--day");
}

#[test]
fn a_days_file_with_no_solver_gets_its_cure() {
    let sandbox = with(&[("src/day04.rs", ""), ("a", "none")]);
    let run = |arguments| -> Outcome {
        let mut command = sandbox.command(arguments);
        command.env("CARGO_PKG_NAME", "aoc1999").env("CARGO_MANIFEST_DIR", sandbox.path(""));
        command.output().unwrap().into()
    };
    let cure = "src/day04.rs needs `#[aoc]`, and `mod day04;` in src/lib.rs";
    run("-d 4").refusal(2, cure);
    run("-p 2 -i a").failure(0, cure);
    run("-d 5").refusal(2, "try 1, 2, 3");
}

#[test]
fn a_failed_part_2_hides_part_1_only_with_q() {
    for (order, cause) in [("fail", "no way out"), ("later", "the solver panicked")] {
        let sandbox = with(&[("my.txt", order)]);
        let cause = format!("my.txt: part 2: {cause}");
        assert!(sandbox.run("-i my.txt").failure(1, &cause).contains("part 1: 31 "));
        sandbox.run("-i my.txt -q").refusal(1, &cause);
    }
}

#[test]
fn part_1_appears_while_part_2_runs() {
    let sandbox = with(&[("inputs/1999/day3.txt", "wait")]);
    for (arguments, part1) in [("-d 3", "part 1: 31 "), ("--all", " 31\n")] {
        let mut child = sandbox.spawn(arguments);
        wait_for(part1, child.stdout.as_mut().unwrap());
        sandbox.let_go();
        assert!(Outcome::from(child.wait_with_output().unwrap()).success().contains(" 32"));
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_what_is_running() {
    let answers = ("inputs/1999/day3/answers.toml", "['a.txt']\npart2 = 32");
    let sandbox = with(&[("a.txt", "wait"), ("inputs/1999/day3/a.txt", "wait"), answers]);
    for arguments in ["-d 3 -i a.txt -q", "check", "record -d 3 -i a.txt"] {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = sandbox.command(arguments);
        let mut child = command
            .env("TERM", "xterm")
            .stdout(Stdio::null())
            .stderr(terminal.slave)
            .spawn()
            .unwrap();
        let screen = fs::File::from(terminal.master);
        wait_for("s: running day 3 ", &screen);
        sandbox.let_go();
        assert!(child.wait().unwrap().success());
    }
}

#[test]
#[cfg(unix)]
fn a_solver_in_a_plain_run_has_the_terminal_to_itself() {
    let sandbox = with(&[("a.txt", "start printf 'one ' >&2; sleep 2.5; printf two. >&2")]);
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut command = sandbox.command("-p 2 -i a.txt");
    command.env("TERM", "xterm").stderr(terminal.slave).output().unwrap();
    let mut screen = [0; 8];
    fs::File::from(terminal.master).read_exact(&mut screen).unwrap();
    assert_eq!(String::from_utf8_lossy(&screen), "one two.");
}

#[test]
#[cfg(unix)]
fn verdicts_have_colour_on_a_terminal_unless_it_is_refused() {
    let sandbox = day2();
    sandbox.write("inputs/1999/day2.txt", "2\n3\n");
    sandbox.write(SHARED, "['example.txt']\npart1 = 5\npart2 = 0");
    for (arguments, no_color, expected) in [
        ("-d 2", None, "  \x1b[32mmatches\x1b[0m  ("),
        ("--all", None, "  \x1b[31mWRONG\x1b[0m       6"),
        ("check", None, "     \x1b[31mWRONG\x1b[0m  example"),
        ("--all", Some(("NO_COLOR", "1")), "  WRONG       6"),
    ] {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = sandbox.command(arguments);
        command.env_clear().envs(no_color).env("TERM", "xterm").stdout(terminal.slave);
        command.output().unwrap();
        drop(command);
        wait_for(expected, fs::File::from(terminal.master));
    }
}

#[test]
fn a_solver_named_default_is_not_the_unnamed_one() {
    let sandbox = day3(&[("a.txt", "differ")], "['a.txt']\npart1 = 31");
    let table = sandbox.run("check").failure(1, "part 1 default: expected 31, got 13");
    assert!(table.contains("default (named)     WRONG") && table.contains("1 passed"), "{table}");
    let run = |options| sandbox.run(&format!("-q -p 1 -i inputs/1999/day3/a.txt {options}"));
    assert_eq!(run("").success(), "31\n");
    assert_eq!(run("--solver default").failure(1, "got 13"), "13\n");
}

#[test]
fn none_gets_a_sentence_of_ours() {
    let cause = "my.txt: part 1: the solver found no answer: it returned `None`";
    with(&[("my.txt", "none")]).run("-p 1 -i my.txt").refusal(1, cause);
}

#[test]
fn a_picture_has_lines_of_its_own() {
    let printed = with(&[("my.txt", "\n .#\n#. \n")]).run("-d 1 -i my.txt").success();
    let lines: Vec<&str> = printed.lines().collect();
    assert!(lines[1].starts_with("part 1:                  unrecorded"), "{printed}");
    assert_eq!(lines[2..4], ["   .#", "  #."]);
    assert!(lines[4].starts_with("part 2: 8                unrecorded"), "{printed}");
}

#[test]
fn all_days_make_one_table_whatever_fails() {
    let sandbox = day2();
    sandbox.write("inputs/1999/day1.txt", ".#\n#.\n");
    sandbox.write("inputs/1999/day2.txt", "2\n3\n");
    let table = "\
day  part      time  verdict     answer
  1     1  tttttttt  unrecorded
                                 .#
                                 #.
  1     2  tttttttt  unrecorded  5
  2     1  tttttttt  matches     5
  2     2  tttttttt  matches     6
  3     -         -  no input    (save it as inputs/1999/day3.txt)
total      tttttttt
";
    assert_eq!(timeless(&sandbox.run("--all").success()), table);
    assert_eq!(sandbox.run("--all -q -p 2").failure(0, "day 3 has no input"), "5\n6\n");

    sandbox.write("inputs/1999/day1.txt", b"\xff");
    sandbox.write("inputs/1999/day2.txt", "x");
    sandbox.write("inputs/1999/day3.txt", "later");
    let table = "\
day  part      time  verdict     answer
  1     -         -  FAILED
  2     1         -  FAILED
  2     2         -  FAILED
  3     1  tttttttt  unrecorded  31
  3     2         -  FAILED
total      tttttttt
";
    assert_eq!(timeless(&sandbox.run("--all").failure(1, "day2.txt: invalid digit")), table);
    sandbox.run("--all -q").refusal(1, "day1.txt: line 1");
}

#[test]
#[cfg(unix)]
fn nothing_that_a_terminal_obeys_is_printed() {
    let (evil, tame) = ("\x1b[2J\x07\u{202e}", r"\u{1b}[2J\u{7}\u{202e}");
    let sandbox = with(&[(evil, evil), ("inputs/1999/day1.txt", evil)]);
    let tamed = |arguments: &str| {
        let Outcome { stdout, stderr, .. } = sandbox.run(&arguments.replace("EVIL", evil));
        let printed = stdout + &stderr;
        let raw = printed.contains(['\x1b', '\x07', '\u{202e}']);
        assert!(!raw && printed.contains(r"\u{202e}"), "{arguments}: {printed:?}");
    };
    assert_eq!(sandbox.run("-d 1 -p 1 -q").success(), format!("{tame}\n"));
    for arguments in ["record -d 1 -i EVIL", "-d 1", "--all", "check", "-d 3 -i EVIL", "EVIL"] {
        tamed(arguments);
    }
    sandbox.write(&format!("inputs/1999/day1/personal/{evil}.txt"), "changed");
    for arguments in ["check", "check --inputs EVIL", "record -d 1 --inputs xEVIL -i EVIL"] {
        tamed(arguments);
    }
}

#[test]
fn a_closed_pipe_is_no_panic_and_hides_no_failure() {
    let sandbox = day2();
    sandbox.write("inputs/1999/day2.txt", "2\n3\n");
    let status = |arguments| {
        let (_, closed) = io::pipe().unwrap();
        let mut command = sandbox.command(arguments);
        command.stderr(closed.try_clone().unwrap()).stdout(closed).status().unwrap().code()
    };
    assert_eq!(["-d 2", "--all", "check", "--help"].map(status), [Some(0); 4]);
    sandbox.write(SHARED, "['example.txt']\npart2 = 0");
    assert_eq!(["-d 2", "--all", "check"].map(status), [Some(1); 3]);
}

#[test]
fn an_error_comes_with_its_causes_cut_to_a_readable_length() {
    let run = |orders: &str| with(&[("my.txt", orders)]).run("-p 2 -i my.txt");
    run("explain").refusal(1, "my.txt: part 2: cannot obey: explain\n");
    let said = run(&format!("explain\n{}the end", "a long line\n".repeat(999))).stderr;
    assert!(said.contains("obey: explain") && said.ends_with("the end\n"), "{said}");
    assert!(said.len() < 500, "{said}");
}
