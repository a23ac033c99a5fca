//! Build scripts that make a day's `#[aoc(…)]` attributes its only registration.
//!
//! `cargo aoc` reads the list of solvers from `target/aoc/completed.json` in the folder where it
//! starts, but in a workspace `aoc_lib!` writes every year's list to that one path under the root.
//! These functions put the right list in each folder.
#![warn(missing_docs)]

mod attribute;
mod cargo;
mod checkout;
mod features;
mod generated;
mod samples;
mod scan;

use std::path::Path;
use std::{env, error, fs};

use aoc_runner_internal::{DayPart, DayParts, DayPartsBuilder};

use cargo::{at, tell_cargo, watch};
use scan::Scan;

/// A library's modules. It is public only for `scripts/new-year --from`.
#[doc(hidden)]
pub mod library {
    pub use crate::scan::{Module, modules};
}

/// The outcome of a build script.
pub type Result<T = ()> = std::result::Result<T, Box<dyn error::Error>>;

const LIST: &str = "target/aoc/completed.json";

/// The build script of a year's crate, which is named `aocYYYY`.
///
/// Besides the list for `cargo aoc`, it writes the expression that `runner::year!` includes, and
/// puts a day's sample in place of a missing working input.
pub fn year() -> Result {
    reported(|| {
        let package = env::var("CARGO_PKG_NAME")?;
        let is_for_root = env::var_os("CARGO_FEATURE_CLI").is_none();
        let kept = if is_for_root { kept_features(Path::new("Cargo.toml"))? } else { Vec::new() };
        kept.iter().for_each(|feature| tell_cargo("rustc-cfg", format!("feature={feature:?}")));
        let (year, scan) = register(&package, Path::new("src"), &kept)?;
        generated::furnish(Path::new(".."))?;
        samples::provide(year)?;
        let table_file = Path::new(&env::var("OUT_DIR")?).join("year.rs");
        fs::write(&table_file, table(&package, &scan)).map_err(|e| at(&table_file, e))
    })
}

/// The build script of the root package, which stands in for its dependency named `year`.
pub fn root() -> Result {
    reported(|| {
        let read = |path: &Path| -> Result<String> {
            watch(path);
            fs::read_to_string(path).map_err(|error| at(path, error))
        };
        let manifest = Path::new("Cargo.toml");
        let root = checkout::Root::new(&read(manifest)?).map_err(|e| at(manifest, e))?;
        root.has_no_day(&read(Path::new(checkout::LIBRARY))?)?;
        let kept = kept_features(&root.year_src.with_file_name("Cargo.toml"))?;
        register(&root.year, &root.year_src, &kept)?;
        generated::furnish(Path::new("."))?;
        // Building any other year overwrites this file, and so makes this script repair it.
        watch(Path::new(LIST));
        Ok(())
    })
}

/// Runs a `script`, and has Cargo show its error as it shows the compiler's.
fn reported(script: impl FnOnce() -> Result) -> Result {
    script().inspect_err(|error| tell_cargo("error", error))
}

/// The default features that the year with this `manifest` keeps at the root.
fn kept_features(manifest: &Path) -> Result<Vec<String>> {
    watch(manifest);
    let text = fs::read_to_string(manifest).map_err(|error| at(manifest, error))?;
    features::kept_at_root(&text).map_err(|error| at(manifest, error))
}

/// Finds the solvers under `src`, with the `kept` features on besides Cargo's, and lists them in the
/// current folder for `cargo aoc`.
fn register(package: &str, src: &Path, kept: &[String]) -> Result<(u32, Scan)> {
    let year = package.strip_prefix("aoc").and_then(|digits| digits.parse().ok());
    let misnamed = || at("Cargo.toml", format!("the package `{package}` must be named aocYYYY"));
    let year = year.ok_or_else(misnamed)?;

    tell_cargo("rerun-if-env-changed", "AOC_CHECKOUT");
    let link = Path::new(inputs::layout::LINK);
    if let Some(warning) = checkout::flattened_link(link) {
        tell_cargo("warning", at(link, warning));
        watch(link);
    }
    let scan = Scan::of(&src.join("lib.rs"), cargo::options(), kept);
    scan.warnings.iter().for_each(|warning| tell_cargo("warning", warning));
    scan.modules.iter().for_each(|module| watch(&module.file));

    let solvers = DayPartsBuilder::from_iter(scan.solvers()).with_year(year);
    if !DayParts::load().is_ok_and(|saved| saved.year == year && *saved == *solvers) {
        solvers.save().map_err(|error| at(LIST, error))?;
    }
    Ok((year, scan))
}

/// A `runner::Year` that calls the functions which the macros generate for these solvers. It imports
/// nothing, since the year's own modules may have any name.
fn table(package: &str, scan: &Scan) -> String {
    let row = |solver: &DayPart| -> String {
        let (day, part, name) = (solver.day.0, solver.part.0, &solver.name);
        let upper = name.as_ref().map_or(String::new(), |name| name.to_uppercase());
        let lower = name.as_ref().map_or(String::new(), |name| format!("_{}", name.to_lowercase()));
        let factory = format!("<{package}::Factory as {package}::Day{day}Part{part}{upper}>");
        let generate = format!("{factory}::day{day}_part{part}{lower}");
        format!("runner::Solver::new({package}::YEAR, {day}, {part}, {name:?}, {generate}),\n")
    };
    let rows: String = scan.solvers().iter().map(row).collect();
    format!(
        r#"runner::Year {{
            number: {package}::YEAR,
            built_in: env!("CARGO_MANIFEST_DIR"),
            is_built_by_solve: option_env!("AOC_SOLVE").is_some(),
            solvers: const {{ &[{rows}] }},
        }}"#
    )
}
