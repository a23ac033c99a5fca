//! Build scripts that make a day's `#[aoc(…)]` attributes its only registration.
//!
//! `cargo aoc` reads the list of solvers from `target/aoc/completed.json` in the folder where it
//! starts, but in a workspace `aoc_lib!` writes every year's list to that one path under the root.
//! These functions put the right list in each folder.
#![warn(missing_docs)]

mod scan;

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;
use std::{env, error};

use aoc_runner_internal::{DayPart, DayParts, DayPartsBuilder};

/// The outcome of a build script.
pub type Result<T = ()> = std::result::Result<T, Box<dyn error::Error>>;

/// The build script of a year's crate, which is named `aocYYYY`.
///
/// Besides the list for `cargo aoc`, it writes the expression that `runner::year!` includes.
pub fn year() -> Result {
    let package = env::var("CARGO_PKG_NAME")?;
    let solvers = register(&package, Path::new("src"))?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("year.rs"), table(&package, &solvers))?;

    // The list must come back if its folder is deleted. Watching the list itself would rebuild the
    // year for ever, since `aoc_lib!` rewrites it in each build of `cargo aoc`. So watch a marker
    // beside it, too old to count as a change.
    let marker = Path::new("target/aoc/discovered");
    File::create(marker)?.set_modified(SystemTime::UNIX_EPOCH)?;
    watch(marker);
    Ok(())
}

/// The build script of the root package, which stands in for its dependency named `year`.
pub fn root() -> Result {
    let manifest = fs::read_to_string("Cargo.toml")?;
    let package = manifest
        .lines()
        .find_map(|line| line.strip_prefix("year = ")?.split('"').find(|s| s.starts_with("aoc")))
        .ok_or(r#"Cargo.toml needs a line `year = { package = "aocYYYY", … }`"#)?;
    register(package, &Path::new(package).join("src"))?;
    watch(Path::new("Cargo.toml"));
    // Building any other year overwrites this file, and so makes this script repair it.
    watch(Path::new("target/aoc/completed.json"));
    Ok(())
}

/// Finds the solvers under `src`, and lists them in the current folder for `cargo aoc`.
fn register(package: &str, src: &Path) -> Result<DayParts> {
    let year = package.strip_prefix("aoc").and_then(|digits| digits.parse().ok());
    let year = year.ok_or_else(|| format!("the package `{package}` must be named aocYYYY"))?;
    let solvers = DayPartsBuilder::from_iter(scan::solvers(src)).with_year(year);
    if !DayParts::load().is_ok_and(|saved| saved.year == year && *saved == *solvers) {
        solvers.save()?;
    }
    watch(src);
    Ok(solvers)
}

/// A `runner::Year` that calls the functions which the macros generate for these solvers.
fn table(package: &str, solvers: &DayParts) -> String {
    let row = |DayPart { day, part, name }: &DayPart| -> String {
        let (day, part) = (day.0, part.0);
        let suffix = name.as_ref().map_or(String::new(), |n| format!("_{}", n.to_lowercase()));
        let generate = format!("Factory::day{day}_part{part}{suffix}");
        let name = name.as_deref().unwrap_or("default");
        format!(
            "runner::Solver {{ day: {day}, part: {part}, name: {name:?}, generate: {generate} }},\n"
        )
    };
    let rows: String = solvers.iter().map(row).collect();
    format!("{{ use {package}::*; runner::Year {{ number: YEAR, solvers: &[\n{rows}] }} }}\n")
}

#[expect(clippy::print_stdout, reason = "a build script talks to Cargo on stdout")]
fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
