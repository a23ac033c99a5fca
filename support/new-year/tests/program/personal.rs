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

    let outcome = sandbox.moves_in().says("  aoc2000/src/mine.rs");
    outcome
        .says("  aoc2000/vault/1.txt")
        .says("  aoc2000/linked/1.txt")
        .says("  aoc2000/src/a*b.txt");
    assert_eq!(sandbox.seen_with("secret"), "");
    assert!(!sandbox.path("ours/aoc2000/src/day1.swp").exists());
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
fn an_input_takes_the_place_of_an_untouched_sample_and_of_nothing_else() {
    let sandbox = Sandbox::new();
    for day in 1..=3 {
        sandbox.write(&format!("ours/inputs/2000/day{day}/sample.txt"), "sample\n");
        sandbox.write(&format!("theirs/year/input/2000/day{day}.txt"), "secret\n");
    }
    sandbox.write("ours/inputs/2000/day1.txt", "sample\n");
    sandbox.write("ours/inputs/2000/day2.txt", "sample, edited\n");
    sandbox.day(1, r#"include_str!("../input/2000/day1.txt").trim().len() as u32"#);

    let outcome = sandbox.moves_in().says("inputs/2000/day2.txt is kept, and differs");
    assert_eq!(outcome.said.matches("is kept").count(), 1, "{}", outcome.said);
    let inputs = sandbox.shell("cat ours/inputs/2000/day?.txt");
    assert_eq!(inputs, "secret\nsample, edited\nsecret\n");
    assert_eq!(sandbox.seen_with("secret"), "");
}

#[test]
fn an_input_never_takes_the_place_of_a_file_that_git_tracks() {
    let sandbox = Sandbox::new();
    sandbox.write("ours/inputs/2000/day1/sample.txt", "sample");
    sandbox.write("ours/inputs/2000/day1.txt", "sample");
    sandbox.shell(&format!("cd ours; git add --force inputs; {COMMIT}"));
    sandbox.write("theirs/year/input/2000/day1.txt", "secret");
    let before = sandbox.files("ours");
    let outcome = sandbox.run(&["2000", "../theirs/year"], "");
    assert_eq!(outcome.says("If git tracks it, `git rm` it").status, Some(1));
    assert_eq!(sandbox.files("ours"), before);

    sandbox.shell("cd ours; git rm -q inputs/2000/day1.txt");
    sandbox.moves_in();
    assert_eq!(sandbox.read("ours/inputs/2000/day1.txt"), "secret");
    assert_eq!(sandbox.seen_with("secret"), "");
}

#[test]
fn code_that_holds_an_input_is_listed_and_any_other_such_file_is_hidden() {
    let sandbox = Sandbox::new();
    sandbox.write("theirs/year/input/2000/day1.txt", "\u{feff}secret 1\r\n\r\n  secret 2\r\n");
    sandbox.write("theirs/year/input/2000/day2.txt", "\n");
    sandbox.day(1, "\"secret 1\n\n  secret 2\n\".len() as u32");
    sandbox.write("theirs/year/src/indented.rs", "//    secret 1\r\n//\r\n//    secret 2");
    sandbox.append("theirs/year/src/lib.rs", r#"const A: [&str; 2] = ["secret 1", "secret 2"];"#);
    sandbox.write("theirs/year/src/innocent.rs", "// secret 1");
    sandbox.write("theirs/year/src/notes.md", "# Notes\n\n    secret 1\n\n    secret 2\n");
    sandbox.library("theirs/grid", "", "/* secret 3 */");
    sandbox.write("theirs/grid/src/input.txt", "secret 3\n");
    sandbox.manifest("[dependencies]\ngrid.path = '../grid'");

    let said = sandbox.moves_in().says("  aoc2000/src/notes.md").said;
    let (_, to_check) = said.split_once("check that none is personal:").unwrap();
    let listed = to_check.lines().filter_map(|line| line.trim().split_once(" holds one of your"));
    let listed: String = listed.map(|(file, _)| format!("{file}\n")).collect();
    let code = "aoc2000/src/day1.rs\naoc2000/src/indented.rs\naoc2000/src/lib.rs\nhelpers/grid/src/lib.rs\n";
    assert_eq!(listed, code);
    assert_eq!(sandbox.seen_with("secret [23]"), code);
}

#[test]
fn an_input_that_no_rule_at_the_root_can_hide_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("ours/inputs/.gitignore", "!*.txt");
    sandbox.write("theirs/year/input/2000/day1.txt", "secret");
    sandbox.is_refused().says("inputs/2000/day1.txt: it may be personal");
}

#[test]
fn gits_own_variables_change_nothing() {
    for (name, value) in [("GIT_WORK_TREE", "../dotfiles"), ("GIT_LITERAL_PATHSPECS", "1")] {
        let sandbox = Sandbox::new();
        sandbox.write("dotfiles/.gitignore", "*");
        sandbox.write("theirs/year/inputs/day1.txt", "secret");
        sandbox.day(1, r#"include_str!("../inputs/day1.txt").len() as u32"#);
        let program = env!("CARGO_BIN_EXE_new-year");
        sandbox.shell(&format!(
            "(cd theirs; git init -q); cd ours; {name}={value} '{program}' 2000 ../theirs/year"
        ));
        assert_eq!(sandbox.seen_with("secret"), "", "{name}");
        assert_eq!(sandbox.seen_with("fn answer"), "aoc2000/src/day1.rs\n", "{name}");
    }
}
