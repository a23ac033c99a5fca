//! Giving a year a new day's file, and the `mod` line for it.

use std::env;
use std::path::Path;

use inputs::store::{Input, disk};

use crate::commands::report::Report;
use crate::day::Day;
use crate::failure::Failure;
use crate::year::Year;

/// From the workspace's root. `@DAY@` and `@YEAR@` in it become the numbers.
const TEMPLATE: &str = "scripts/day.rs.in";

/// Adds whichever of the two the `year` lacks.
pub(super) fn add(year: &Year, day: Day, report: &mut Report) -> Result<(), Failure> {
    if !year.solvers_of(day, None).is_empty() {
        report.line("Your code stays as it is");
        return Ok(());
    }
    let found = year.module_of(day);
    let module = found.clone().unwrap_or(format!("day{day}"));
    let library = year.folder().join("src/lib.rs");
    let source = read(&library)?;
    let new_source =
        with_module(source.text()?, &module).map_err(|cause| Failure::at(&source, cause))?;

    if found.is_none() {
        let template = read(&year.folder().with_file_name(TEMPLATE))?;
        let stub = template.text()?.replace("@DAY@", &day.to_string());
        let file = library.with_file_name(format!("{module}.rs"));
        disk::write(&file, stub.replace("@YEAR@", &year.number.to_string()).as_bytes())?;
        report.line(format!("Wrote {}", shown(&file)));
    }
    if let Some(new_source) = new_source {
        disk::write(&library, new_source.as_bytes())?;
        report.line(format!("Added `mod {module};` to {}", shown(&library)));
    }
    Ok(())
}

fn read(path: &Path) -> Result<Input, Failure> {
    Input::stored(path)?.ok_or_else(|| Failure::at(path.display(), "no such file"))
}

fn shown(path: &Path) -> String {
    path.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(path).display().to_string()
}

/// The library's `source` with a line for the `module`, or `None` if it has one. The line goes after
/// the last code above `aoc_lib!`, since that macro sees only the days before it.
fn with_module(source: &str, module: &str) -> Result<Option<String>, String> {
    let mut lines: Vec<&str> = source.split_inclusive('\n').collect();
    let code = |line: &&str| line.split("//").next().unwrap_or_default().trim().to_owned();
    let declaration = format!("mod {module};");
    if lines.iter().any(|line| code(line).contains(&declaration)) {
        return Ok(None);
    }
    let year_macro = lines.iter().rposition(|line| code(line).contains("aoc_lib!"));
    let year_macro =
        year_macro.ok_or(format!("expected `aoc_lib!`, to put `{declaration}` above"))?;
    // A comment or an attribute belongs to what is below it, but `//!` must stay at the top.
    let ends_item = |line: &&str| {
        line.contains("//!") || !(code(line).is_empty() || code(line).starts_with("#["))
    };
    let place = lines[..year_macro].iter().rposition(ends_item).map_or(0, |last| last + 1);

    let gap = if lines[place].trim().is_empty() { "" } else { "\n" };
    let line = format!("{declaration}\n{gap}");
    lines.insert(place, &line);
    Ok(Some(lines.concat()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_goes_between_the_other_code_and_the_macro() {
        for (above, added, below) in [
            ("", "mod day7;\n\n", "// Days go above `aoc_lib!`.\naoc_lib! { year = 1 }\n"),
            ("mod day17;\n", "mod day7;\n", "\n// mod day7;\naoc_lib! { year = 1 }"),
            ("//! Mine\n", "mod day7;\n\n", "#[rustfmt::skip]\naoc_lib! {\n}"),
            ("mod a {\n}\n", "mod day7;\n", "\nx::aoc_lib!(year = 1);\nmod late;\n"),
        ] {
            let new = [above, added, below].concat();
            assert_eq!(with_module(&[above, below].concat(), "day7"), Ok(Some(new.clone())));
            assert_eq!(with_module(&new, "day7"), Ok(None));
        }
        assert!(with_module("mod day1;", "day7").is_err());
    }
}
