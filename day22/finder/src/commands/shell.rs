//! A line of shell that runs a program on a case again. It is safe to show, and works when pasted.

use std::path::Path;
use std::{env, fs};

use itertools::Itertools;
use runner::Input;

use super::program::Program;
use crate::exam::{Miss, Origin};

/// Where the line puts the case. The name needs no quotes, even inside `sh -c '… {input}'`.
const SAVED_CASE: &str = "day22-case.txt";

/// The most bytes of the user's own input that are spelled out. A real one has 2,000.
const LONGEST: usize = 4000;

/// The line for `miss`, or `None` if that is a long input which is in no file.
pub fn again(program: &Program, miss: &Miss, own: Option<&Input>) -> Option<String> {
    let text = &miss.case.text;
    let command =
        |path| program.filled(miss.case.setting, path).iter().map(|word| quoted(word)).join(" ");
    let file = own
        .map(Input::to_string)
        .filter(|name| matches!(miss.origin, Origin::Own) && holds(name, text));
    let source = match (file, miss.origin) {
        (Some(file), _) if !program.takes_file() => {
            return Some(format!("{} < {}", command(""), quoted(&file)));
        }
        (Some(file), _) if quoted(&file) == file && !file.starts_with('-') => {
            return Some(command(&file));
        }
        (Some(file), _) => format!("cat < {}", quoted(&file)),
        (None, Origin::Generated(seed)) => generated(seed, text),
        (None, _) if text.len() > LONGEST => return None,
        (None, _) => printf(text),
    };
    Some(match program.takes_file() {
        true => format!("{source} > {SAVED_CASE} && {}", command(SAVED_CASE)),
        false => format!("{source} | {}", command("")),
    })
}

/// Whether a program that reads the file `name` gets just this `text`. Standard input has no such file,
/// and one with CRLF would show the program something else.
fn holds(name: &str, text: &str) -> bool {
    let path = Path::new(name);
    path.is_file()
        && !path.starts_with("/dev")
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

fn generated(seed: u64, text: &str) -> String {
    let us = env::args_os().next().map_or("aoc2019".into(), |us| quoted(&us.to_string_lossy()));
    let generate = format!("{us} shuffle generate --seed {seed}");
    if text.ends_with('\n') { generate } else { format!("printf %s \"$({generate})\"") }
}

fn printf(text: &str) -> String {
    let spelled = |byte: u8| match byte {
        b'\n' => r"\n".into(),
        _ if byte.is_ascii_alphanumeric() || b" -".contains(&byte) => char::from(byte).to_string(),
        _ => format!(r"\{byte:03o}"),
    };
    format!("printf '{}'", String::from_iter(text.bytes().map(spelled)))
}

/// `word` as a shell reads it. A line break stands inside the quotes, and `printf` makes any other
/// character that a terminal would obey.
fn quoted(word: &str) -> String {
    let is_shown = |c: char| c == '\n' || !c.is_control();
    let runs = word.chars().chunk_by(|&c| is_shown(c));
    let quote = |(is_shown, run): (bool, String)| match is_shown {
        true => runner::quoted(&run),
        false => format!("\"$({})\"", printf(&run)),
    };
    let quoted: String =
        runs.into_iter().map(|(is_shown, run)| quote((is_shown, run.collect()))).collect();
    if quoted.is_empty() { "''".into() } else { quoted }
}
