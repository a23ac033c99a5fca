//! Dependencies from a registry or from git, and features.

use crate::sandbox::{COMMIT, Sandbox};

/// Puts a folder in the registry's place. Each release of `dial` has `N` if its feature `wide` is on.
fn publish(sandbox: &Sandbox, releases: &[(&str, &str)]) {
    let source = "[source]\ncrates-io.replace-with = 'here'\nhere.directory = 'registry'";
    sandbox.write(".cargo/config.toml", source);
    for (version, number) in releases {
        let package = format!("[package]\nname = 'dial'\nversion = '{version}'");
        let folder = format!("registry/dial-{version}");
        sandbox
            .write(&format!("{folder}/Cargo.toml"), &format!("{package}\n[features]\nwide = []"));
        sandbox.write(
            &format!("{folder}/src/lib.rs"),
            &format!("#[cfg(feature = \"wide\")] {number}"),
        );
        sandbox.write(&format!("{folder}/.cargo-checksum.json"), "{\"files\": {}}");
    }
}

#[test]
fn a_dependency_keeps_its_name_version_features_platform_and_branch() {
    let sandbox = Sandbox::new();
    publish(&sandbox, &[("1.0.0", "pub const N: u32 = 10;"), ("2.0.0", "pub const N: u32 = 20;")]);
    sandbox.library("remote", "", "");
    let branch = "git checkout -qb a/b; echo 'pub const N: u32 = 3;' >src/lib.rs";
    sandbox
        .shell(&format!("cd remote; git init -q; {COMMIT}; {branch}; {COMMIT}; git checkout -q -"));
    sandbox.manifest(&format!(
        "[target.'cfg(unix)'.dependencies]
         knob = {{ package = 'dial', version = '1', features = ['wide'] }}
         [dependencies]\nremote = {{ git = 'file://{}', branch = 'a/b' }}",
        sandbox.path("remote").display()
    ));
    sandbox.day(1, "knob::N + remote::N");
    sandbox.moves_in();
    assert_eq!(sandbox.answer_in_a_clone(), "13");
}

#[test]
fn days_that_a_newer_version_breaks_move_in_once_the_old_one_is_pinned() {
    let sandbox = Sandbox::new();
    publish(&sandbox, &[("1.0.0", "pub const N: u32 = 10;")]);
    sandbox.manifest("[dependencies]\ndial = { version = '1', features = ['wide'] }");
    sandbox.day(1, "dial::N");
    publish(&sandbox, &[("1.1.0", "pub const RENAMED: u32 = 11;")]);
    sandbox.is_refused().says("pin the old one");
    let manifest = sandbox.read("theirs/year/Cargo.toml");
    sandbox.write("theirs/year/Cargo.toml", &manifest.replace("'1'", "'=1.0.0'"));
    sandbox.moves_in();
    assert_eq!(sandbox.answer_in_a_clone(), "10");
}

/// The root takes a year without default features, and `discover` turns on only the plain ones.
#[test]
fn a_day_behind_a_default_feature_counts_and_that_feature_needs_no_dependency() {
    let sandbox = Sandbox::new();
    publish(&sandbox, &[("1.0.0", "pub const N: u32 = 10;")]);
    sandbox.manifest(
        "[dependencies]\ndial = { version = '1', optional = true }
         [features]\ndefault = ['all']\nall = ['first', 'dial?/wide']\nfirst = ['dial']
         dial = ['dep:dial', 'dial/wide']
         other = ['dep:dial', 'dial?/wide']",
    );
    sandbox.write("theirs/year/src/lib.rs", "#[cfg(feature = \"first\")] pub mod day1;");
    sandbox.day(1, "dial::N");
    sandbox.moves_in().says("Added to aoc2000: day 1");
    let manifest = sandbox.read("ours/aoc2000/Cargo.toml");
    assert!(
        manifest.contains("\nall = [\"first\"]\ndial = []\nfirst = [\"dial\"]\n"),
        "{manifest}"
    );
    assert_eq!(sandbox.answer(), "10");
}

#[test]
fn a_year_keeps_its_own_version_and_gains_their_features() {
    let sandbox = Sandbox::new();
    publish(&sandbox, &[("1.0.0", "pub const N: u32 = 10;"), ("2.0.0", "pub const N: u32 = 20;")]);
    sandbox.succeeds(&["2000"]);
    let manifest = sandbox.read("ours/aoc2000/Cargo.toml");
    let optional = "[dependencies]\ndial = { version = '2', optional = true }";
    let manifest =
        manifest.replace("[dependencies]", optional).replace("cli = [", "cli = ['dep:dial', ");
    sandbox.write("ours/aoc2000/Cargo.toml", &manifest);
    sandbox.manifest("[dependencies]\ndial = { version = '1', features = ['wide'] }");
    sandbox.day(1, "dial::N");
    sandbox.moves_in().says("the year keeps its own dial 2, where you had 1");
    sandbox.shell("cd ours; cargo check --quiet --package aoc2000 --no-default-features");
    assert_eq!(sandbox.answer(), "20");
}
