//! The few lines with which a player's program takes its case from its arguments.

use std::path::Path;

struct Language {
    name: &'static str,
    /// The programs and the file extensions that show it.
    signs: &'static [&'static str],
    /// What comes between the command and its program's own arguments.
    separator: &'static str,
    input: &'static str,
    deck: &'static str,
    passes: &'static str,
}

/// The first is the example for all other languages.
const LANGUAGES: &[Language] = &[
    Language {
        name: "Python",
        signs: &["python", "python3", "py"],
        separator: "",
        input: "import sys; text = open(sys.argv[1]).read()",
        deck: "deck = int(sys.argv[2])",
        passes: "passes = int(sys.argv[3])",
    },
    Language {
        name: "JavaScript",
        signs: &["node", "js"],
        separator: "",
        input: "const text = require('fs').readFileSync(process.argv[2], 'utf8');",
        deck: "const deck = BigInt(process.argv[3]);",
        passes: "const passes = BigInt(process.argv[4]);",
    },
    Language {
        name: "Rust",
        signs: &["cargo"],
        separator: "-- ",
        input: "let text = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();",
        deck: "let deck: i128 = std::env::args().nth(2).unwrap().parse().unwrap();",
        passes: "let passes: i128 = std::env::args().nth(3).unwrap().parse().unwrap();",
    },
];

/// How the program that `command` runs can read the file of its case.
pub fn to_take_file(command: &[String]) -> String {
    if command.starts_with(&["cargo".into(), "aoc".into()]) {
        return "For cargo-aoc, end the command with `-i {input}`.".into();
    }
    let Language { name, separator, input, .. } = language(command);
    format!(
        "With `{separator}{{input}}` at the end of the command, this line reads the case in {name}:\n  {input}"
    )
}

/// How it can take the deck and the passes too.
pub fn to_take_all(command: &[String]) -> String {
    let Language { name, separator, input, deck, passes, .. } = language(command);
    format!(
        "With `{separator}{{input}} {{deck}} {{passes}}` at the end of the command, these lines \
        replace your constants in {name}:\n  {input}\n  {deck}\n  {passes}"
    )
}

fn language(command: &[String]) -> &'static Language {
    let paths = command.iter().map(Path::new);
    let mut signs = paths.filter_map(|path| path.extension().or(path.file_name())?.to_str());
    let shown = |sign| LANGUAGES.iter().find(|language| language.signs.contains(&sign));
    signs.find_map(shown).unwrap_or(&LANGUAGES[0])
}
