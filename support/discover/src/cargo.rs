//! Talking to Cargo.

use std::fmt::Display;
use std::path::Path;
use std::{env, error};

use cargo_platform::Cfg;

/// An error that names its whole path, since each package's script runs in another folder.
pub(crate) fn at(path: impl AsRef<Path>, cause: impl Display) -> Box<dyn error::Error> {
    let path = env::current_dir().unwrap_or_default().join(path);
    format!("{}: {cause}", path.display()).into()
}

pub(crate) fn watch(path: &Path) {
    tell_cargo("rerun-if-changed", path.display());
}

#[expect(clippy::print_stdout, reason = "a build script talks to Cargo on stdout")]
pub(crate) fn tell_cargo(key: &str, value: impl Display) {
    value.to_string().lines().for_each(|line| println!("cargo::{key}={line}"));
}

/// The `cfg` options of the build that this script is a part of.
pub(crate) fn options() -> Vec<Cfg> {
    let mut options = Vec::new();
    for (name, values) in env::vars_os() {
        let Some(name) = name.to_str().and_then(|name| name.strip_prefix("CARGO_CFG_")) else {
            continue;
        };
        let (name, values) = (name.to_lowercase(), values.to_string_lossy());
        options.extend(
            values.split(',').map(|value| format!("{name}={value:?}")).chain([name.clone()]),
        );
    }
    options.iter().flat_map(|option| option.parse()).collect()
}
