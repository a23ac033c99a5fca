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

    // The checkout's `common` breaks after it was copied. A build there must not reuse the copy's.
    sandbox.day(1, "1");
    let outcome = sandbox
        .run(&MOVE, "cd support/common/src; echo broken >lib.rs; touch -t 200001010000 lib.rs");
    assert_eq!(outcome.status, Some(0));
    sandbox.shell("cd ours; if cargo check --quiet --package common; then exit 1; fi");
}

#[test]
fn what_is_put_in_place_is_newer_than_any_build_made_meanwhile() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&MOVE, "touch ../built").status, Some(0));
    let time = |name| sandbox.path(name).metadata().unwrap().modified().unwrap();
    assert!(time("ours/aoc2000/src/lib.rs") >= time("built"));
}
