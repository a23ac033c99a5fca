//! Puts a day's sample in place of a missing working input, and has `cargo aoc` say when it runs one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use inputs::layout::{DAYS, INPUTS, YearFolder};
use inputs::{NOTICE_SCRIPT, sample};

use crate::cargo::{at, watch};

/// Cargo takes each as the build script of the crate that `cargo aoc` generates around it.
pub(crate) const SCRIPTS: [&str; 2] =
    ["target/aoc/aoc-autobuild/build.rs", "target/aoc/aoc-autobench/build.rs"];

pub(crate) fn provide(year: u32) -> crate::Result {
    let folder = YearFolder::new(Path::new("..").join(INPUTS), year);
    for day in DAYS {
        let Some(sample) = sample::of(&folder, day) else { continue };
        let input = folder.working_input(day);
        let copied = fs::read(sample).and_then(|sample| create(&input, &sample));
        copied.map_err(|error| at(&input, error))?;
        watch(&input);
    }
    Ok(())
}

/// Writes one of the [`SCRIPTS`], unless it is up to date.
pub(crate) fn write_script(script: &Path) -> io::Result<()> {
    fs::create_dir_all(script.with_file_name(""))?;
    match fs::read_to_string(script) {
        Ok(older) if older != NOTICE_SCRIPT => fs::write(script, NOTICE_SCRIPT),
        _ => create(script, NOTICE_SCRIPT.as_bytes()),
    }
}

/// It never replaces a file. The new one is too old to count as a change, which would start a build.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(error) => Err(error),
        Ok(mut file) => file.write_all(content).and_then(|()| file.set_modified(UNIX_EPOCH)),
    }
}
