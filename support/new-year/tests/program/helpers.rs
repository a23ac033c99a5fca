//! Dependencies by path.

use crate::sandbox::{COMMIT, Sandbox};

#[test]
fn a_helper_comes_with_its_own_and_is_shared_while_its_code_is_the_same() {
    let sandbox = Sandbox::new();
    let workspace = "[workspace]\nmembers = ['year', 'grid']\npackage.edition = '2018'
        [workspace.dependencies]\ndeep.path = 'far/deep'\ngrid.path = 'grid'";
    sandbox.write("theirs/Cargo.toml", workspace);
    sandbox.library(
        "theirs/far/deep",
        "build = 'make.rs'\n[dev-dependencies]\ngrid.workspace = true",
        "#[cfg(made)] pub const N: u32 = 20;",
    );
    sandbox.write("theirs/far/deep/make.rs", "fn main() { println!(\"cargo::rustc-cfg=made\") }");
    let grid =
        "[package]\nname = 'grid'\nedition.workspace = true\n[dependencies]\ndeep.workspace = true";
    sandbox.write("theirs/grid/Cargo.toml", grid);
    sandbox.write("theirs/grid/src/lib.rs", "pub const N: u32 = deep::N + 1;");
    sandbox.manifest("[dependencies]\ngrid.workspace = true");
    sandbox.day(1, "grid::N * 2");
    sandbox.write("theirs/year/src/lib.rs", "pub mod day1;");
    sandbox.moves_in();

    // The stand-in for `runner` knows only 2000, so these years get no program.
    sandbox.write("ours/scripts/year/src/main.rs.in", "fn main() {}");
    sandbox.write("ours/scripts/year/tests/known_answers.rs.in", "fn main() {}");
    sandbox.succeeds(&["2001", "../theirs/year"]).says("already in helpers/grid");
    assert_eq!(sandbox.shell("ls ours/helpers"), "deep\ngrid\n");
    sandbox.write("theirs/grid/src/lib.rs", "pub const N: u32 = 0;");
    sandbox.succeeds(&["2002", "../theirs/year"]).says("helpers/grid is not shared");
    assert_eq!(sandbox.shell("ls ours/helpers"), "deep\ngrid\nmy-grid\n");
    assert_eq!(sandbox.answer_in_a_clone(), "42");
}

#[test]
fn in_a_new_year_their_names_win() {
    let sandbox = Sandbox::new();
    sandbox.manifest("[dependencies]");
    for (name, number) in [("common", 100), ("puzzle", 20), ("runner", 3)] {
        sandbox.library(&format!("theirs/{name}"), "", &format!("pub const N: u32 = {number};"));
        sandbox.manifest(&format!("{name} = {{ path = '../{name}', version = '0.1' }}"));
    }
    sandbox.day(1, "common::N + puzzle::N + runner::N");
    sandbox.moves_in();
    sandbox.day(2, "runner::N");
    sandbox.append("theirs/year/src/lib.rs", "pub mod day2;");
    sandbox.moves_in().says("Added to aoc2000: day 2");
    assert_eq!(sandbox.answer_in_a_clone(), "123");
}

#[test]
fn in_a_year_with_days_the_error_says_what_to_rename() {
    let sandbox = Sandbox::new();
    sandbox.day(1, "common::OURS");
    sandbox.moves_in();
    sandbox.library("theirs/common", "", "pub const N: u32 = 2;");
    sandbox.manifest("[dependencies]\ncommon.path = '../common'");
    sandbox.day(2, "common::N");
    sandbox.append("theirs/year/src/lib.rs", "pub mod day2;");
    sandbox.is_refused().says("`my_common = { package = \"common\", … }`");

    let manifest = sandbox.read("theirs/year/Cargo.toml");
    let renamed = "my_common.package = 'common'\nmy_common.path";
    sandbox.write("theirs/year/Cargo.toml", &manifest.replace("common.path", renamed));
    sandbox.day(2, "my_common::N");
    sandbox.moves_in();
    assert_eq!(sandbox.answer_in_a_clone(), "7");
}

#[test]
fn a_helper_that_their_git_ignores_is_refused_and_one_in_a_submodule_hides_its_data() {
    let sandbox = Sandbox::new();
    sandbox.library("theirs/vault", "", "pub const TEXT: &str = include_str!(\"1.txt\"); // code");
    sandbox.write("theirs/vault/src/1.txt", "secret");
    sandbox.manifest("[dependencies]\nvault.path = '../vault'");
    sandbox.shell("cd theirs; git init -q; echo vault >.gitignore");
    sandbox.is_refused().says("vault/Cargo.toml: your git ignores it");

    sandbox.shell(&format!("cd theirs; rm .gitignore; cd vault; git init -q; {COMMIT}"));
    sandbox.moves_in().says("helpers/vault/src/1.txt");
    assert_eq!(sandbox.seen_with("secret"), "");
    assert_eq!(sandbox.seen_with("// code"), "helpers/vault/src/lib.rs\n");
}
