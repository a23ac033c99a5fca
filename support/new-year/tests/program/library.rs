//! Years, their days, and the files that those need.

use crate::sandbox::{COMMIT, Sandbox};

#[test]
fn an_empty_year_is_added_once_and_again_after_an_older_commit() {
    let sandbox = Sandbox::new();
    sandbox.succeeds(&["2000"]).says("Added aoc2000");
    let added = sandbox.files("ours");
    assert!(sandbox.read("ours/Cargo.toml").contains("exclude = [\"target\", \"aoc2000/target\"]"));
    assert!(sandbox.read("ours/aoc2000/src/lib.rs").contains("year = 2000"));
    assert_eq!(sandbox.shell("readlink ours/aoc2000/input"), "../inputs\n");
    assert_eq!(sandbox.run(&["2000"], "").says("aoc2000 already exists").status, Some(1));

    sandbox.write("ours/aoc2000/target/aoc/completed.json", "left over");
    sandbox.shell(&format!("cd ours; {COMMIT}; git checkout -q HEAD~; cargo update --locked"));
    sandbox.succeeds(&["2000"]);
    assert_eq!(sandbox.files("ours"), added);
}

#[test]
fn a_year_may_depend_on_a_crate_beside_the_checkout() {
    let sandbox = Sandbox::new();
    sandbox.library("beside", "", "");
    sandbox.shell("cd ours; cargo add --quiet --package aoc2099 --path ../beside");
    sandbox.moves_in();
    assert!(sandbox.read("ours/aoc2099/Cargo.toml").contains("path = \"../../beside\""));
    assert!(sandbox.path("beside/Cargo.toml").exists());
}

#[test]
fn a_crate_further_away_is_refused_with_its_cure() {
    let sandbox = Sandbox::new();
    sandbox.library("far/away", "", "");
    sandbox.shell("cd ours; cargo add --quiet --package aoc2099 --path ../far/away");
    sandbox.is_refused().says("dependency `away`").says("make that path absolute");
    sandbox.shell(r#"perl -pi -e "s|\.\./\.\./far|$PWD/far|" ours/aoc2099/Cargo.toml"#);
    sandbox.moves_in();
}

#[test]
fn a_module_that_would_land_outside_the_workspace_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("far.rs", "");
    sandbox.append("theirs/year/src/lib.rs", "#[path = \"../../../far.rs\"] mod far;");
    sandbox.is_refused().says("far.rs: move it into your crate");
}

#[test]
fn a_program_with_no_library_moves_in_past_a_broken_link() {
    let sandbox = Sandbox::new();
    let main = "use aoc_runner_derive::aoc_main;\npub mod day1;\naoc_main! { year = 2000 }";
    sandbox.write("theirs/year/src/main.rs", main);
    sandbox.shell("cd theirs/year/src; rm lib.rs; ln -s me@host.1 '.#day1.rs'; ln -s . \"$(printf 'a\\033')\"");
    sandbox.moves_in().says(".#day1.rs is left behind").says("a\\u{1b} is left behind");
    assert_eq!(sandbox.answer_in_a_clone(), "1");
}

#[test]
fn what_the_code_names_reaches_a_clone_whatever_our_rules_say() {
    let sandbox = Sandbox::new();
    for (file, text) in [
        ("year/example [1].txt", "1"),
        ("year/input/2000/day1_example.txt", "22"),
        ("year/samples/a.txt", "333"),
        ("year/input/2000/examples/deep/b.txt", "55555"),
        ("beside.txt", "4444"),
        ("year/inputs/example.txt", "666666"),
        ("year/unnamed.txt", "unnamed"),
    ] {
        sandbox.write(&format!("theirs/{file}"), text);
    }
    sandbox.shell("cd theirs; git init -q");
    let texts = r#"include_str!("../example [1].txt"), include_str!("../input/2000/day1_example.txt"),
        include_str!(concat!("../samples/", "a", ".txt")), include_str!("../../beside.txt"),
        include_str!("../input/2000/examples/deep/b.txt"), include_str!("../inputs/example.txt")"#;
    sandbox.day(1, &format!("concat!({texts}).len() as u32"));
    sandbox.moves_in().says("aoc2000/samples/a.txt");
    assert!(!sandbox.path("ours/aoc2000/unnamed.txt").exists());
    sandbox.write("ours/inputs/2000/examples/later.txt", "secret");
    sandbox.write("ours/aoc2000/inputs/day1.txt", "secret");
    assert_eq!(sandbox.seen_with("secret"), "");
    assert_eq!(sandbox.answer_in_a_clone(), "21");
}

#[test]
fn a_year_with_days_takes_only_those_it_lacks_in_an_edition_that_suits_all() {
    let sandbox = Sandbox::new();
    sandbox.shell(
        "cd theirs/year; sed s/2021/2024/ Cargo.toml >new; mv Cargo.toml old; mv new Cargo.toml",
    );
    sandbox.moves_in();
    sandbox.shell("cd theirs/year; mv old Cargo.toml");
    sandbox.day(1, "100");
    sandbox.day(2, "let gen = 2; gen");
    sandbox.append("theirs/year/src/lib.rs", "pub mod day2;\n#[test] fn broken() { missing() }");
    let outcome =
        sandbox.moves_in().says("Added to aoc2000: day 2\n").says("has a solver: day 1\n");
    outcome.says("in edition 2021").says("their tests do not").says("error[E0425]");
    assert_eq!(sandbox.read("ours/aoc2000/src/day2.rs"), sandbox.read("theirs/year/src/day2.rs"));

    sandbox.shell("cd theirs/year; sed s/2021/2018/ Cargo.toml >new; mv new Cargo.toml");
    sandbox.append("ours/aoc2000/src/day1.rs", "const NEEDS_2021: &std::ffi::CStr = c\"\";");
    sandbox.day(3, "let needs_2018 = \"\"; panic!(needs_2018)");
    sandbox.append("theirs/year/src/lib.rs", "pub mod day3;");
    sandbox.is_refused().says("In edition 2018").says("In edition 2021").says("days are removed");
    assert_eq!(sandbox.answer(), "1");
}

#[test]
fn what_is_left_behind_is_named_with_its_cure_also_when_the_build_fails() {
    let sandbox = Sandbox::new();
    sandbox.write("theirs/rust-toolchain.toml", "[toolchain]\nchannel = 'nightly'");
    sandbox.write("theirs/year/build.rs", "fn main() {}");
    sandbox.manifest(
        "[patch.crates-io]\nfork.path = '../fork'\n[profile.release]\noverflow-checks = true",
    );
    let code = sandbox.read("theirs/year/src/lib.rs");
    sandbox.write("theirs/year/src/lib.rs", &format!("#![feature(test)]\n{code}"));
    let refused =
        sandbox.is_refused().says("needs nightly Rust").says("rustup override set nightly");
    sandbox.write("theirs/year/src/lib.rs", &code);
    for outcome in [refused, sandbox.moves_in()] {
        let outcome =
            outcome.says("rust-toolchain.toml is left behind").says("build.rs is left behind");
        outcome
            .says("[patch] in")
            .says(".cargo/config.toml")
            .says("`cargo solve` has those checks");
    }
}

#[test]
fn a_fork_of_the_macros_is_named_and_the_benchmarks_share_one_warning() {
    let sandbox = Sandbox::new();
    sandbox.manifest("[dependencies]\naoc-runner = '0.3'\naoc-runner-derive.path = '../fork'");
    sandbox.write("theirs/year/benches/a.rs", "");
    sandbox.write("theirs/year/benches/b.rs", "");
    let outcome = sandbox.moves_in().says("your own copy of aoc-runner-derive is left behind");
    let outcome = outcome.says("benches/a.rs").says("benches/b.rs");
    assert_eq!(outcome.said.matches("left behind").count(), 2, "{}", outcome.said);
}

#[test]
fn an_unfinished_day_is_refused_until_its_line_is_commented_out() {
    let sandbox = Sandbox::new();
    let code = sandbox.read("theirs/year/src/lib.rs");
    sandbox.day(2, "unfinished");
    sandbox.write("theirs/year/src/lib.rs", &format!("mod day2;\n{code}"));
    sandbox.is_refused().says("day2.rs").says("comment out its `mod` line");
    sandbox.write("theirs/year/src/lib.rs", &format!("// mod day2;\n{code}"));
    sandbox.moves_in();
    assert_eq!(sandbox.answer(), "1");
}

#[test]
fn a_folder_that_is_not_this_year_is_refused() {
    let sandbox = Sandbox::new();
    for (code, cause) in [
        ("pub mod day1; aoc_lib! { year = 2015 }", "year = 2015, not 2000"),
        ("pub mod day1; fn f() -> {}", "src/lib.rs: cannot parse"),
        ("", "it has no #[aoc] solver"),
    ] {
        sandbox.write("theirs/year/src/lib.rs", code);
        sandbox.is_refused().says(cause);
    }
    sandbox.manifest("[workspace]\nmembers = ['target/aoc/aoc-autobuild']");
    sandbox.is_refused().says("mend it first").says("aoc-autobuild");
    sandbox.write("theirs/year/Cargo.toml", "[workspace]");
    sandbox.is_refused().says("this is a workspace");
    sandbox.shell("rm theirs/year/Cargo.toml");
    sandbox.is_refused().says("expected a folder with a Cargo.toml");
}

#[test]
fn a_module_of_days_is_merged_with_the_years_own() {
    let sandbox = Sandbox::new();
    sandbox.moves_in();
    sandbox.append("theirs/year/src/lib.rs", "pub mod days;");
    for day in [2, 3] {
        sandbox.day(day, "0");
        sandbox.shell(&format!(
            "cd theirs/year/src; mkdir -p days; mv day{day}.rs days; echo 'pub mod day{day};' >days/mod.rs"
        ));
        sandbox.moves_in().says(&format!("Added to aoc2000: day {day}\n"));
    }
    assert_eq!(sandbox.read("ours/aoc2000/src/days/mod.rs"), "pub mod day2;\n\npub mod day3;\n");
}
