//! Puts a day's sample in place of a missing working input, and says so under `cargo aoc`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, error};

use crate::cargo::{at, tell_cargo, watch};

/// Only the crates that `cargo aoc` generates lie below this folder, so only their builds get the
/// variable that it sets. In any other build the notice would be noise: the program gives its own.
const CONFIG_FOLDER: &str = "target/aoc/.cargo";
const VARIABLE: &str = "BUILT_BY_CARGO_AOC";

pub(crate) fn provide(year: u32) -> Result<(), Box<dyn error::Error>> {
    let folder = PathBuf::from(format!("../inputs/{year}"));
    for input in (1..=25).map(|day| folder.join(format!("day{day}.txt"))) {
        let Some(sample) = privacy::sample_of(&input) else { continue };
        match copy_new(&sample, &input) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(at(input, error)),
            _ => watch(&input),
        }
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
pub(crate) fn mark_cargo_aoc() -> Result<(), Box<dyn error::Error>> {
    let config = Path::new(CONFIG_FOLDER).join("config.toml");
    let written = fs::create_dir_all(CONFIG_FOLDER)
        .and_then(|()| fs::write(&config, format!("env.{VARIABLE} = \"1\"\n")));
    written.map_err(|error| at(config, error))
}

/// It never replaces a file. The copy is too old to count as a change, which would start a build.
fn copy_new(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = File::create_new(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.set_modified(SystemTime::UNIX_EPOCH)
}
