//! Lines of shell that run a program on a case again.

use std::path::Path;

use itertools::Itertools;
use runner::{Year, quoted};

use super::program::{INPUT, Program};
use crate::case::{Case, Setting};

/// For the user's own input, which is never copied or spelled out.
pub fn on_file(program: &Program, setting: Setting, path: &Path) -> String {
    let path = quoted(path.display());
    let command = command(program, setting, &path);
    if program.takes_file() { command } else { format!("{command} < {path}") }
}

/// For a case of ours. It is spelled out unless it has the `seed` of a generated input.
pub fn on_case(program: &Program, case: &Case, seed: Option<u64>, year: &Year) -> String {
    let us = year.program();
    let source = match seed.map(|seed| format!("{us} shuffle generate --seed {seed}")) {
        Some(generate) if case.text.ends_with('\n') => generate,
        Some(generate) => format!("printf %s \"$({generate})\""),
        None => format!("printf '{}'", case.text.replace('\n', r"\n")),
    };
    let command = command(program, case.setting, "\"$f\"");
    match program.takes_file() {
        true => format!("f=$(mktemp) && {source} > \"$f\" && {command}"),
        false => format!("{source} | {command}"),
    }
}

/// The program's command, with a `file` that is already written for a shell.
fn command(program: &Program, setting: Setting, file: &str) -> String {
    let fill = |word: String| match word.as_str() {
        INPUT => file.into(),
        _ => word.split(INPUT).map(quoted).join(file),
    };
    program.words_for(setting).map(fill).join(" ")
}
