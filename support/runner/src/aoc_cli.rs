//! All our talk with aoc-cli, the program `aoc`. It has the user's login, which we never handle.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use inputs::store::Input;
use itertools::Itertools;

use crate::day::Day;
use crate::failure::Failure;
use crate::process::{self, Ended, TempFolder, excerpt};

/// Well past the 30 seconds after which aoc-cli itself gives up.
const TIMEOUT: Duration = Duration::from_secs(90);

const INSTALL: &str = "install aoc-cli with `cargo install aoc-cli`";
const LOG_IN: &str = "save the site's `session` cookie as ~/.adventofcode.session";

pub(crate) struct AocCli(PathBuf);

/// What there is to download.
#[derive(Clone, Copy)]
pub(crate) enum Page {
    Input,
    Puzzle,
}

impl AocCli {
    /// The first `aoc` on the PATH, if it is aoc-cli. Other tools have a program of that name too.
    pub(crate) fn find() -> Result<Self, Failure> {
        let name = format!("aoc{}", env::consts::EXE_SUFFIX);
        let folders = env::var_os("PATH").unwrap_or_default();
        let found = env::split_paths(&folders).map(|it| it.join(&name)).find(|it| it.is_file());
        let missing = || Failure::at("cannot find `aoc`", format!("{INSTALL}, and {LOG_IN}"));
        let aoc = Self(found.ok_or_else(missing)?);

        let cure = format!("{INSTALL}, and put that first on your PATH");
        match aoc.run(&["--version"]) {
            Ok(ended) if ended.stdout.starts_with("aoc-cli") => Ok(aoc),
            Ok(ended) => Err(aoc.failure(&format!("this is not aoc-cli: {cure}"), &ended)),
            Err(failure) => Err(Failure::Wrong(format!("{failure}: mend that, or {cure}"))),
        }
    }

    /// A character of `text` that would not arrive. aoc-cli puts the answer in a form as it is, where
    /// these three have a meaning.
    pub(crate) fn would_alter(text: &str) -> Option<char> {
        text.chars().find(|&c| "+&%".contains(c) || c.is_control())
    }

    /// Sends `text` once, and returns the site's words on one line. aoc-cli succeeds whatever those are.
    pub(crate) fn submit(
        &self,
        year: u32,
        day: Day,
        part: u8,
        text: &str,
    ) -> Result<String, Failure> {
        let [year, day, part] = [year.to_string(), day.to_string(), part.to_string()];
        let ended = self.run(&["submit", "-y", &year, "-d", &day, "--", &part, text])?;
        match Trouble::of(&ended) {
            None => Ok(ended.stdout.split_whitespace().join(" ")),
            Some(Trouble::BeforeRequest(cause)) => {
                Err(Failure::Wrong(format!("{}\nNothing was sent.", self.failure(&cause, &ended))))
            }
            Some(Trouble::InRequest(cause)) => {
                let doubt = "The answer may or may not have arrived, and nothing is stored";
                Err(self.failure(&format!("{cause}. {doubt}"), &ended))
            }
        }
    }

    /// The `page` of a day. aoc-cli may leave half a file, so it writes only into a scratch folder.
    pub(crate) fn download(&self, year: u32, day: Day, page: Page) -> Result<Input, Failure> {
        let scratch = TempFolder::new()
            .map_err(|error| Failure::at("cannot make a scratch folder", error))?;
        let file = scratch.path().join("download");
        let [only, into] = match page {
            Page::Input => ["--input-only", "--input-file"],
            Page::Puzzle => ["--puzzle-only", "--puzzle-file"],
        };
        let [year, day, path] = [year.to_string(), day.to_string(), file.display().to_string()];
        let ended = self.run(&["download", "-y", &year, "-d", &day, only, into, &path])?;
        if let Some(Trouble::BeforeRequest(cause) | Trouble::InRequest(cause)) = Trouble::of(&ended)
        {
            return Err(self.failure(&cause, &ended));
        }
        Input::stored(&file)?.ok_or_else(|| self.failure("it saved nothing", &ended))
    }

    fn run(&self, arguments: &[&str]) -> Result<Ended, Failure> {
        let mut aoc = Command::new(&self.0);
        aoc.args(arguments).stdin(Stdio::null());
        process::run(aoc, TIMEOUT, |_| None)
            .map_err(|error| Failure::at(self.0.display(), format!("cannot run it: {error}")))
    }

    fn failure(&self, cause: &str, ended: &Ended) -> Failure {
        let said = excerpt(&format!("{}{}", ended.stdout, ended.stderr), 10);
        Failure::at(self.0.display(), format!("{cause}.{said}"))
    }
}

/// Why aoc-cli failed, and what to do.
enum Trouble {
    /// The site has heard nothing.
    BeforeRequest(String),
    InRequest(String),
}

impl Trouble {
    /// The exit statuses are those of aoc-cli 0.12.
    fn of(ended: &Ended) -> Option<Self> {
        let Some(status) = ended.status else {
            let seconds = TIMEOUT.as_secs();
            return Some(Self::InRequest(format!("it had no reply after {seconds} seconds")));
        };
        Some(match status.code() {
            Some(0) => return None,
            Some(1) => Self::InRequest(format!(
                "the request failed: if you are online, your cookie may have expired, so {LOG_IN} again"
            )),
            Some(64) => Self::BeforeRequest(
                "the day is locked, or has no puzzle: run this again once it is open".into(),
            ),
            Some(65) => Self::BeforeRequest(format!("your cookie is malformed: {LOG_IN} again")),
            Some(66) => Self::BeforeRequest(format!("it has no cookie: {LOG_IN}")),
            Some(73) => {
                Self::BeforeRequest("it cannot write a file: see if the disk is full".into())
            }
            Some(74) => Self::BeforeRequest(format!("it cannot read your cookie: {LOG_IN} again")),
            _ => Self::InRequest(format!("it failed with {status}")),
        })
    }
}
