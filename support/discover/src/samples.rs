//! Puts a day's sample in place of a missing working input, and says so under `cargo aoc`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, error};

use crate::cargo::{at, tell_cargo, watch};

/// Only the crates that `cargo aoc` generates read this file, so only their builds get the variable
/// that it sets. In any other build the notice would be noise: the program gives its own.
pub(crate) const CONFIG: &str = "target/aoc/.cargo/config.toml";
const VARIABLE: &str = "BUILT_BY_CARGO_AOC";

pub(crate) fn provide(year: u32) -> Result<(), Box<dyn error::Error>> {
    let folder = PathBuf::from(format!("../inputs/{year}"));
    for input in (1..=25).map(|day| folder.join(format!("day{day}.txt"))) {
        let Some(sample) = privacy::sample_of(&input) else { continue };
        let copied = fs::read(sample).and_then(|sample| create(&input, &sample));
        copied.map_err(|error| at(&input, error))?;
        watch(&input);
        if env::var_os(VARIABLE).is_some() && privacy::is_sample(&input) {
            tell_cargo("warning", privacy::sample_notice(input.strip_prefix("..")?));
            // Cargo repeats a warning until it sees a change. A file that is moved here may be
            // older than this build, and then only its folder shows that.
            watch(&folder);
        }
    }
    Ok(())
}

/// Has `cargo aoc` in the current folder make itself known to [`provide`].
pub(crate) fn write_config() -> io::Result<()> {
    fs::create_dir_all(Path::new(CONFIG).with_file_name(""))?;
    create(Path::new(CONFIG), format!("env.{VARIABLE} = \"1\"\n").as_bytes())
}

/// It never replaces a file. The new one is too old to count as a change, which would start a build.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(error) => Err(error),
        Ok(mut file) => file.write_all(content).and_then(|()| file.set_modified(UNIX_EPOCH)),
    }
}
