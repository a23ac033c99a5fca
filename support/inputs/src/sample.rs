//! A sample is the shared input that stands in for a day's missing working input. Git tracks no
//! working input, and this lets `cargo aoc` run in a fresh clone all the same.

use std::fs;
use std::path::{Path, PathBuf};

use crate::layout::{LINK, Shelf, YearFolder};
use crate::text::is_same;

/// The day's sample, if it has one.
pub fn of(folder: &YearFolder, day: u8) -> Option<PathBuf> {
    Some(folder.shelf(day, Shelf::Shared).join("sample.txt")).filter(|sample| sample.is_file())
}

/// Whether `text` is the day's sample, whichever file it came from.
pub(crate) fn has_text(folder: &YearFolder, day: u8, text: &[u8]) -> bool {
    of(folder, day).is_some_and(|path| fs::read(path).is_ok_and(|sample| is_same(&sample, text)))
}

/// What to tell someone whose input for the day is its sample.
pub fn notice(folder: &YearFolder, day: u8) -> String {
    let path = folder.working_input(day);
    format!("this input is a sample. Save your own as {}, which git ignores.", path.display())
}

/// The build script of the crates that `cargo aoc` generates. It writes their code anew each time,
/// so Cargo runs this each time, and no file's time can hide a change from it.
#[expect(clippy::print_stdout, reason = "a build script talks to Cargo on stdout")]
pub fn tell_cargo_aoc() {
    let bench = Path::new("benches/aoc_benchmark.rs");
    let program = if bench.exists() { bench } else { Path::new("src/main.rs") };
    println!("cargo::rerun-if-changed={}", program.display());
    notice_for(program).inspect(|notice| println!("cargo::warning={notice}"));
}

/// The notice, if the `program` has a sample in its `let input_day22 = …include_str!("…")`.
fn notice_for(program: &Path) -> Option<String> {
    let code = fs::read_to_string(program).ok()?;
    let between = |start: &str, end: &str| Some(code.split_once(start)?.1.split_once(end)?.0);
    let day = between("let input_day", " ")?.parse().ok()?;
    let input =
        fs::read(program.with_file_name("").join(between("include_str!(\"", "\")")?)).ok()?;
    // The crate is in `target/aoc/`, under the folder where `cargo aoc` started.
    let mut years = fs::read_dir(Path::new("../../..").join(LINK)).ok()?.flatten();
    let year = years.find(|year| has_text(&YearFolder(year.path()), day, &input))?;
    Some(notice(&YearFolder::new(LINK, year.file_name().display()), day))
}
