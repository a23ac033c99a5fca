//! The user's own program, as `shuffle test` runs it.

use std::fs;
use std::process::Command;
use std::time::Duration;

use runner::Failure;
use runner::process::{self, TempFolder};

use crate::case::{Case, Setting};
use crate::exam::{Ending, Output};
use crate::ladder::Varies;

/// Stands for the path of a file that holds the case.
pub const INPUT: &str = "{input}";

pub struct Program {
    /// The program and its arguments, with their placeholders. There is at least one.
    pub words: Vec<String>,
    /// For each case.
    pub timeout: Duration,
}

impl Program {
    pub fn takes_file(&self) -> bool {
        self.takes(INPUT)
    }

    pub fn varies(&self) -> Varies {
        Varies { deck: self.takes("{deck}"), passes: self.takes("{passes}") }
    }

    fn takes(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    /// The command for a `setting`, in which only [`INPUT`] is still to be filled in.
    pub fn words_for(&self, setting: Setting) -> impl Iterator<Item = String> {
        let (deck, passes) = (setting.deck.to_string(), setting.passes.to_string());
        self.words
            .iter()
            .map(move |word| word.replace("{deck}", &deck).replace("{passes}", &passes))
    }

    /// Runs it on `case`. That fails only if it cannot start.
    pub fn run(&self, case: &Case) -> Result<Output, Failure> {
        if !self.takes_file() {
            return self.start(case.setting, "", case.text.clone());
        }
        // Even the user's own input goes in a copy, so their program cannot write to the original.
        let folder = TempFolder::new().map_err(|error| Failure::at("a temporary folder", error))?;
        let path = folder.path().join("input.txt");
        fs::write(&path, &case.text).map_err(|error| Failure::at(path.display(), error))?;
        self.start(case.setting, &path.to_string_lossy(), String::new())
    }

    fn start(&self, setting: Setting, path: &str, stdin: String) -> Result<Output, Failure> {
        let words: Vec<_> = self.words_for(setting).map(|word| word.replace(INPUT, path)).collect();
        let mut command = Command::new(&words[0]);
        // Or Python would keep its answer to part 1 to itself, while it is stuck in part 2.
        command.args(&words[1..]).env("PYTHONUNBUFFERED", "1");

        let label = format!("one case, for up to {:?}", self.timeout);
        let ended = runner::showing(label, || process::run(command, stdin, self.timeout));
        let ended = ended.map_err(|error| {
            let hint = match words[0].contains(' ') {
                true => "; there is no shell, so do not quote the whole command",
                false => "",
            };
            Failure::at(&words[0], format!("cannot start it: {error}{hint}"))
        })?;
        let ending = match ended.status {
            None => Ending::TimedOut(self.timeout),
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status.to_string()),
        };
        Ok(Output { ending, stdout: ended.stdout, stderr: ended.stderr })
    }
}
