//! Git sees nothing personal. Each file that is personal here says `secret`.

use crate::sandbox::{COMMIT, Sandbox};

#[test]
fn what_their_git_does_not_see_ours_does_not_either() {
    let sandbox = Sandbox::new();
    sandbox.write("theirs/.gitignore", "mine.rs\n*.swp\n");
    sandbox.write("theirs/year/src/mine.rs", "// secret");
    sandbox.write("theirs/year/src/day1.swp", "secret 1");
    sandbox.write("theirs/year/vault/1.txt", "secret 2");
    sandbox.write("elsewhere/1.txt", "secret 3");
    sandbox.write("theirs/year/src/.gitignore", "!*.txt");
    sandbox.write("theirs/shared.rs", "// tracked");
    sandbox.shell(&format!(
        "cd theirs; git init -q; cd year; ln -s ../../elsewhere linked; ln -s ../../shared.rs src/shared.rs
         ln -s ../../../elsewhere/1.txt 'src/a*b.txt'; cd vault; git init -q; {COMMIT}"
    ));
    sandbox.append("theirs/year/src/lib.rs", "mod mine; mod shared;");
    let texts = r#"include_str!("../vault/1.txt"), include_str!("../linked/1.txt"), include_str!("a*b.txt")"#;
    sandbox.day(1, &format!("concat!({texts}).len() as u32"));

    let outcome = sandbox.moves_in().says("day1.swp is left behind").says("  aoc2000/src/mine.rs");
    outcome
        .says("  aoc2000/vault/1.txt")
        .says("  aoc2000/linked/1.txt")
        .says("  aoc2000/src/a*b.txt");
    assert_eq!(sandbox.seen_with("secret"), "");
    assert_eq!(sandbox.seen_with("// tracked"), "aoc2000/src/shared.rs\n");
    assert_eq!(sandbox.answer(), "24");
}

#[test]
fn ignore_rules_count_where_neither_side_has_a_repository() {
    let sandbox = Sandbox::new();
    sandbox.write(".gitignore", "*");
    sandbox.write("theirs/.gitignore", "outer.txt");
    sandbox.write("theirs/year/.gitignore", "inner.txt");
    sandbox.write("theirs/year/outer.txt", "secret 1");
    sandbox.write("theirs/year/inner.txt", "secret 2");
    sandbox.day(1, r#"let _ = ["outer.txt", "inner.txt"]; 1"#);
    sandbox.shell("rm -rf ours/.git");
    sandbox.moves_in().says("  aoc2000/outer.txt").says("  aoc2000/inner.txt");
    sandbox.shell("cd ours; git init -q");
    assert_eq!(sandbox.seen_with("secret"), "");
    assert_eq!(sandbox.seen_with("fn answer"), "aoc2000/src/day1.rs\n");
}

#[test]
fn an_input_that_their_git_tracks_is_hidden_wherever_it_lies() {
    let sandbox = Sandbox::new();
    sandbox.write("theirs/year/input/2000/day1.txt", "secret 1\n");
    sandbox.write("theirs/year/src/example.txt", "secret 1\r\n");
    sandbox.write("theirs/year/inputs/2000/day1.txt", "secret 22");
    let texts =
        r#"include_str!("../inputs/2000/day1.txt"), include_str!("../input/2000/day1.txt")"#;
    sandbox.day(1, &format!("concat!({texts}).len() as u32"));
    sandbox.shell(&format!("cd theirs/year; git init -q; {COMMIT}"));
    let outcome = sandbox.moves_in().says("  inputs/2000/day1.txt");
    outcome.says("  aoc2000/inputs/2000/day1.txt").says("  aoc2000/src/example.txt");
    assert_eq!(sandbox.read("ours/inputs/2000/day1.txt"), "secret 1\n");
    assert_eq!(sandbox.seen_with("secret"), "");
    assert_eq!(sandbox.answer(), "18");
}

#[test]
fn an_input_never_takes_the_place_of_a_sample_that_git_tracks() {
    let sandbox = Sandbox::new();
    sandbox.write("ours/inputs/2000/day1.txt", "sample");
    sandbox.append("ours/.gitignore", "!/inputs/2000/day1.txt");
    sandbox.shell(&format!("cd ours; {COMMIT}"));
    sandbox.write("theirs/year/input/2000/day1.txt", "secret");
    sandbox.moves_in().says("inputs/2000/day1.txt is kept, and differs");
    assert_eq!(sandbox.read("ours/inputs/2000/day1.txt"), "sample");

    sandbox.shell("rm ours/inputs/2000/day1.txt");
    sandbox.is_refused().says("remove it with `git rm`");
    sandbox.shell("cd ours; git rm -q inputs/2000/day1.txt");
    sandbox.moves_in();
    assert_eq!(sandbox.read("ours/inputs/2000/day1.txt"), "secret");
    assert_eq!(sandbox.seen_with("secret"), "");
}

#[test]
fn an_input_that_no_rule_at_the_root_can_hide_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("ours/inputs/.gitignore", "!*.txt");
    sandbox.write("theirs/year/input/2000/day1.txt", "secret");
    sandbox.is_refused().says("inputs/2000/day1.txt: it may be personal");
}
