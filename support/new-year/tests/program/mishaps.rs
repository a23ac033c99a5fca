//! A move that fails or is stopped leaves the checkout as the user has it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::SIGINT;
use signal_hook::flag::register_conditional_default;

use crate::sandbox::Sandbox;

const MOVE: [&str; 2] = ["2000", "../theirs/year"];

#[test]
fn ctrl_c_leaves_no_year_and_nothing_that_git_sees() {
    let sandbox = Sandbox::new();
    sandbox.write("ours/.gitignore", "/target/*\n!/target/new-year\n");
    sandbox.write("theirs/year/input/2000/day1.txt", "secret");
    let before = sandbox.files("ours");
    // Tests in the background would pass on an order to ignore SIGINT. A handler is not passed on.
    register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true))).unwrap();
    // The program has a process group of its own, which 0 stands for.
    assert_eq!(sandbox.run(&MOVE, "trap '' INT; kill -INT 0; kill -INT 0").status, None);
    assert_eq!(sandbox.files("ours"), before);
    assert_ne!(sandbox.shell("grep -rl secret ours/target/new-year"), "");
    assert_eq!(sandbox.seen_with("secret"), "");
    sandbox.moves_in();
}

#[test]
fn it_refuses_only_if_a_file_that_it_must_change_has_changed_meanwhile() {
    let sandbox = Sandbox::new();
    sandbox.write("theirs/year/input/2000/day1.txt", "secret");
    let manifest = sandbox.read("ours/Cargo.toml");
    let outcome = sandbox.run(&MOVE, "echo '# mine' >>Cargo.toml");
    assert_eq!(outcome.says("Cargo.toml: it changed while").status, Some(1));
    assert_eq!(sandbox.read("ours/Cargo.toml"), manifest + "# mine\n");

    let outcome = sandbox.run(&MOVE, "mkdir -p inputs/2000; echo mine >inputs/2000/day1.txt");
    assert_eq!(outcome.says("day1.txt: it changed while").status, Some(1));
    assert!(!sandbox.path("ours/aoc2000").exists());

    assert_eq!(sandbox.run(&MOVE, "echo mine >inputs/2000/day2.txt").status, Some(0));
    assert_eq!(sandbox.shell("cat ours/inputs/2000/*"), "mine\nmine\n");
}

#[test]
fn of_two_runs_at_once_the_later_to_finish_is_refused() {
    let sandbox = Sandbox::new();
    let second = format!("'{}' 2001", env!("CARGO_BIN_EXE_new-year"));
    assert_eq!(sandbox.run(&MOVE, &second).says("it changed while").status, Some(1));
    assert!(!sandbox.path("ours/aoc2000").exists());
    sandbox.moves_in();
    assert!(sandbox.read("ours/Cargo.toml").contains("\"aoc2001/target\", \"aoc2000/target\""));
}

#[test]
fn days_that_do_not_compile_are_refused_and_leave_no_trace_in_the_build() {
    let sandbox = Sandbox::new();
    sandbox.day(1, "\"one\"");
    sandbox.is_refused().says("aoc2000/src/day1.rs:2:26: error[E0308]");

    // The year breaks once it is in place. A build there must not reuse the draft's.
    sandbox.day(1, "1");
    sandbox.moves_in();
    sandbox.shell(
        "cd ours; echo broken >aoc2000/src/day1.rs; find aoc2000 -exec touch -t 200001010000 {} +
         if cargo check --quiet --package aoc2000; then exit 1; fi",
    );
}

#[test]
fn only_what_the_build_needs_is_read() {
    let sandbox = Sandbox::new();
    sandbox.write("store/large", "bulk");
    sandbox.moves_in();
    // A day that is there already needs a file that git ignores.
    sandbox.write("ours/words.txt", "words");
    sandbox
        .append("ours/aoc2000/src/day1.rs", r#"const _: &str = include_str!("../../words.txt");"#);
    sandbox.day(2, "2");
    sandbox.append("theirs/year/src/lib.rs", "pub mod day2;");
    // On Linux, not even root can read the last of these.
    sandbox.shell(
        "cd ours; mkdir .direnv; ln -s ../../store .direnv; cp ../store/large aoc2000/dump
         ln -s /proc/self/mem .direnv/unreadable",
    );
    let outcome = sandbox.run(&MOVE, "find target/new-year -type f >../copied");
    assert_eq!(outcome.says("Added to aoc2000: day 2").status, Some(0));
    let copied = sandbox.read("copied");
    assert!(copied.contains("day2.rs"), "{copied}");
    assert!(!copied.contains("large") && !copied.contains("dump"), "{copied}");
}

#[test]
fn what_is_put_in_place_is_newer_than_any_build_made_meanwhile() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&MOVE, "touch ../built").status, Some(0));
    let time = |name| sandbox.path(name).metadata().unwrap().modified().unwrap();
    assert!(time("ours/aoc2000/src/lib.rs") >= time("built"));
}
