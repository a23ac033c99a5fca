//! The user's own program, as `shuffle test` runs it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use console::strip_ansi_codes;
use runner::Failure;
use runner::process::{self, TempFolder};
use shuffle::Part;

use crate::case::{Case, Setting};
use crate::exam::{Ending, Output};
use crate::ladder::Varies;

/// The default time for a case, and for the first, on which `cargo run` and its like compile.
const TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_TIMEOUT: Duration = Duration::from_secs(120);

/// These compile nothing.
const INTERPRETERS: [&str; 5] = ["python", "pypy", "node", "ruby", "perl"];

/// How long a case may take before the user is told why it might.
const PATIENCE: Duration = Duration::from_secs(4);

pub struct Program {
    /// The program and its arguments, with their placeholders.
    pub words: Vec<String>,
    timeout: Option<Duration>,
    /// Whether the next run may have to compile it.
    may_compile: bool,
    /// The setting in which the user was last told why they are waiting.
    explained: Option<Setting>,
}

impl Program {
    /// There must be at least one word.
    pub fn new(words: Vec<String>, timeout: Option<Duration>) -> Self {
        let name = Path::new(&words[0]).file_name().unwrap_or_default().to_string_lossy();
        let may_compile = !INTERPRETERS.iter().any(|interpreter| name.starts_with(interpreter));
        Self { words, timeout, may_compile, explained: None }
    }

    pub fn takes_file(&self) -> bool {
        self.takes("{input}")
    }

    pub fn varies(&self) -> Varies {
        Varies { deck: self.takes("{deck}"), passes: self.takes("{passes}") }
    }

    fn takes(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    /// The command for a case that is in the file at `path`.
    pub fn filled(&self, setting: Setting, path: &str) -> Vec<String> {
        let (deck, passes) = (setting.deck.to_string(), setting.passes.to_string());
        let fill = |word: &String| {
            word.replace("{deck}", &deck).replace("{passes}", &passes).replace("{input}", path)
        };
        self.words.iter().map(fill).collect()
    }

    /// Runs it on `case`. That fails only if it cannot start.
    pub fn run(&mut self, case: &Case) -> Result<Output, Failure> {
        if !self.takes_file() {
            return self.start(case.setting, "", case.text.clone());
        }
        // Even the user's own input goes in a copy, so their program cannot write to the original.
        let folder = TempFolder::new().map_err(|error| Failure::at("a temporary folder", error))?;
        let path = folder.path().join("input.txt");
        fs::write(&path, &case.text).map_err(|error| Failure::at(path.display(), error))?;
        self.start(case.setting, &path.to_string_lossy(), String::new())
    }

    fn start(&mut self, setting: Setting, path: &str, stdin: String) -> Result<Output, Failure> {
        let words = self.filled(setting, path);
        let timeout =
            self.timeout.unwrap_or(if self.may_compile { FIRST_TIMEOUT } else { TIMEOUT });
        let mut command = Command::new(&words[0]);
        // Or Python would keep its answer to part 1 to itself, while it is stuck in part 2.
        command.args(&words[1..]).env("PYTHONUNBUFFERED", "1");

        let ended =
            self.explaining_the_wait(setting, timeout, || process::run(command, stdin, timeout));
        let ended = ended.map_err(|error| {
            let is_quoted = words[0].contains(' ');
            let hint = if is_quoted {
                "; there is no shell, so do not quote the whole command"
            } else {
                ""
            };
            Failure::at(&words[0], format!("cannot start it: {error}{hint}"))
        })?;
        self.may_compile = false;
        let ending = match ended.status {
            None => Ending::TimedOut(timeout),
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status.to_string()),
        };
        let [stdout, stderr] =
            [ended.stdout, ended.stderr].map(|text| strip_ansi_codes(&text).to_string());
        Ok(Output { ending, stdout, stderr })
    }

    /// Does `work`, and if that is slow, says once for each setting what may be happening.
    fn explaining_the_wait<T>(
        &mut self,
        setting: Setting,
        timeout: Duration,
        work: impl FnOnce() -> T,
    ) -> T {
        let (working, done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                let is_slow =
                    done.recv_timeout(PATIENCE.min(timeout / 2)) == Err(RecvTimeoutError::Timeout);
                if is_slow && self.explained.replace(setting) != Some(setting) {
                    // The note is a courtesy, so a closed standard error is no reason to stop.
                    let _ = writeln!(io::stderr(), "note: {}", self.why_slow(setting, timeout));
                }
            });
            let _working = working;
            work()
        })
    }

    fn why_slow(&self, setting: Setting, timeout: Duration) -> String {
        let compiling = if self.may_compile { "compiling, or " } else { "" };
        let cause = match setting.part {
            Part::One => "going on to part 2",
            _ if setting.has_many_passes() => "looping over the passes, which would take years",
            _ if setting.has_large_deck() => "dealing the whole deck, which would take days",
            _ => "using the puzzle's numbers in place of these",
        };
        format!(
            "waiting up to {timeout:?} for a case with {setting}.\n  Your program may be {compiling}{cause}."
        )
    }
}
