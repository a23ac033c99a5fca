//! The user's own program, as `shuffle test` runs it.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use aoc2019::day22::Part;
use itertools::Itertools;
use runner::{Failure, child, escaped};

use crate::ladder::Case;
use crate::number;

/// The default time for a case, and for the first, on which `cargo run` and its like compile.
const TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_TIMEOUT: Duration = Duration::from_secs(120);

/// What the user may call the file of a case that they run again.
const SAVED_CASE: &str = "day22-case.txt";

const SKIPPED: &str = " A line that names the other part does not count.";

/// What a program made of one case.
#[derive(Clone)]
pub enum Reply {
    /// Its answer, and the whole numbers that it printed before that.
    Answer(i128, Vec<i128>),
    /// A number that cannot be an answer, and why.
    NotWhole(String, &'static str),
    /// What it did in place of answering, to follow "it".
    Failed(String),
    /// The same, if what it did was to run out of time.
    TimedOut(String),
}

impl Reply {
    pub fn answer(&self) -> Option<i128> {
        if let Self::Answer(answer, _) = self { Some(*answer) } else { None }
    }
}

pub struct Program {
    /// The program and its arguments, with their placeholders.
    words: Vec<String>,
    timeout: Option<Duration>,
    has_run: bool,
    /// A temporary folder for `{input}`, once that is needed.
    folder: Option<PathBuf>,
}

impl Program {
    pub fn new(words: Vec<String>, timeout: Option<Duration>) -> Self {
        Self { words, timeout, has_run: false, folder: None }
    }

    pub fn takes(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    /// Runs it on `case`. That fails only if it cannot start.
    pub fn ask(&mut self, case: &Case) -> Result<Reply, Failure> {
        let (path, stdin) = match self.takes("{input}") {
            true => (self.save(&case.text)?.display().to_string(), String::new()),
            false => (String::new(), case.text.clone()),
        };
        let words = self.filled(case, &path);
        let timeout = self.timeout.unwrap_or(if self.has_run { TIMEOUT } else { FIRST_TIMEOUT });
        self.has_run = true;
        let ended =
            child::run(Command::new(&words[0]).args(&words[1..]), Arc::new(stdin), Some(timeout));
        let ended = ended.map_err(|error| {
            let hint = if words[0].contains(' ') {
                "; there is no shell, so do not quote the whole command"
            } else {
                ""
            };
            Failure::at(&words[0], format!("cannot start it: {error}{hint}"))
        })?;

        let other_part = if case.part == Part::One { ["2", "two"] } else { ["1", "one"] };
        let mut numbers = number::candidates(&ended.stdout, other_part);
        let words = ended.last_words();
        Ok(match (ended.status, numbers.pop()) {
            (None, _) => Reply::TimedOut(format!("ran past the --timeout of {timeout:?}.{words}")),
            (Some(status), _) if !status.success() => {
                Reply::Failed(format!("crashed ({status}).{words}"))
            }
            (_, None) => Reply::Failed(format!(
                "printed no number for this part on standard output.{SKIPPED}{words}"
            )),
            (_, Some(last)) => {
                let earlier: Vec<i128> = numbers.iter().flat_map(|n| number::whole(n)).collect();
                match number::whole(&last) {
                    Ok(answer) => Reply::Answer(answer, earlier),
                    Err(_) if earlier.contains(&case.answer()) => Reply::Failed(format!(
                        "printed {last:.60} after the right number. Only the last one counts."
                    )),
                    Err(cause) => Reply::NotWhole(last, cause),
                }
            }
        })
    }

    /// A line of shell that runs it on `case`, whose text may be in a `file` already.
    pub fn shell_line(&self, case: &Case, file: Option<&str>) -> String {
        let words = self.filled(case, file.unwrap_or(SAVED_CASE));
        let command = words.iter().map(|word| quoted(word)).join(" ");
        let printf = format!("printf '{}'", case.text.escape_default());
        match (file, self.takes("{input}")) {
            (None, true) => format!("{printf} > {SAVED_CASE} && {command}"),
            (None, false) => format!("{printf} | {command}"),
            (Some(_), true) => command,
            (Some(file), false) => format!("{command} < {}", quoted(file)),
        }
    }

    fn filled(&self, case: &Case, path: &str) -> Vec<String> {
        let (deck, passes) = (case.deck.to_string(), case.passes.to_string());
        let fill = |word: &String| {
            word.replace("{deck}", &deck).replace("{passes}", &passes).replace("{input}", path)
        };
        self.words.iter().map(fill).collect()
    }

    /// Even the user's own input goes in a copy, so their program cannot write to the original.
    fn save(&mut self, text: &str) -> Result<PathBuf, Failure> {
        if self.folder.is_none() {
            let name = format!("aoc2019-{:x}", RandomState::new().hash_one(0));
            let folder = env::temp_dir().join(name);
            fs::create_dir(&folder).map_err(|error| Failure::at(folder.display(), error))?;
            self.folder = Some(folder);
        }
        let path = self.folder.as_ref().expect("it has just been made").join("input.txt");
        fs::write(&path, text).map_err(|error| Failure::at(path.display(), error))?;
        Ok(path)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // The verdict stands even if the system has to clear this away.
        let _ = self.folder.take().map(fs::remove_dir_all);
    }
}

/// `word` as a shell reads it, and safe to show.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+=/.,:@%".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", escaped(word).replace('\'', r"'\''"))
}
