//! One solver on one input, in this process or in a child.
//!
//! The child is this same program, with [`FLAG`] as its first argument. It gets the input on
//! standard input, and ends its standard output with a reply. However else it ends, the job failed.

mod reply;

use std::path::PathBuf;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fmt, io};

use aoc_runner::ArcStr;

use crate::child::{self, Ended};
use crate::failure::Failure;
use crate::input::Input;
use crate::settings::Settings;
use crate::solution::{Solution, Trouble};
use crate::terminal::time;
use crate::year::{Solver, Year};
use reply::{duration, nanos};

const FLAG: &str = "--as-child-of";

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) input: &'a Input,
    pub(crate) settings: &'a Settings,
}

impl Job<'_> {
    /// Runs it in this process, where its prints appear at once and a debugger can follow it.
    pub(crate) fn run_here(self) -> Result<Solution, Failure> {
        let text = ArcStr::from(&self.input.text()?);
        Solution::of(self.solver, &text, self.settings, Duration::ZERO)
            .map_err(|trouble| self.failure(trouble, ""))
    }

    /// Runs it in a child process, which is killed after any `timeout`.
    pub(crate) fn run_apart(self, timeout: Option<Duration>) -> Result<Solution, Failure> {
        self.repeat_apart(Duration::ZERO, timeout)
    }

    /// [`Self::run_apart`], again and again within the `budget`. The `timeout` comes on top of that.
    pub(crate) fn repeat_apart(
        self,
        budget: Duration,
        timeout: Option<Duration>,
    ) -> Result<Solution, Failure> {
        let (text, Solver { day, .. }) = (self.input.shared_text()?, self.solver);
        let failure = |cause: String| -> Failure {
            Failure::at(self.place(), format!("day {day} {}: {cause}", self.solver))
        };
        let arguments =
            [FLAG.into(), process::id().to_string(), identity(self.solver), nanos(budget)];
        let arguments = arguments.into_iter().chain(self.settings.pairs());
        let limit = timeout.map(|timeout| timeout + budget);
        let run = |program: PathBuf| -> io::Result<Ended> {
            // A backtrace would be all that is shown of the solver's output.
            child::run(
                Command::new(program).args(arguments).env("RUST_BACKTRACE", "0"),
                text,
                limit,
            )
        };
        let ended = env::current_exe()
            .and_then(run)
            .map_err(|error| failure(format!("cannot start a process for the solver: {error}")))?;

        let last_words = ended.last_words();
        match (reply::read(&ended.reply), ended.status) {
            (Some(Ok(solution)), _) => Ok(Solution { last_words, ..solution }),
            (Some(Err(trouble)), _) => Err(self.failure(trouble, &last_words)),
            (None, Some(status)) => Err(failure(format!(
                "the solver's process ended before it gave an answer, with {status}{last_words}"
            ))),
            (None, None) => {
                let timeout = time(timeout.unwrap_or_default());
                Err(failure(format!("the solver ran past the timeout of {timeout}{last_words}")))
            }
        }
    }

    fn failure(self, trouble: Trouble, last_words: &str) -> Failure {
        let cause = match trouble {
            Trouble::Input(cause) => cause,
            Trouble::Solver(cause) => format!("{}: {cause}", self.solver),
        };
        Failure::at(self.place(), cause + last_words)
    }

    fn place(self) -> String {
        self.input.to_string() + &self.settings.after(" with ")
    }
}

impl fmt::Display for Job<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day {} {} on {}", self.solver.day, self.solver, self.input)
    }
}

/// What tells a solver from the others of its year.
fn identity(solver: &Solver) -> String {
    format!("day {} {solver}", solver.day)
}

/// If this process was started by [`Job::run_apart`], does the job and exits.
pub(crate) fn serve_if_child(year: &Year) -> Result<(), Failure> {
    let arguments: Vec<String> = env::args_os().map(|a| a.display().to_string()).collect();
    let [_, flag, parent, wanted, budget, pairs @ ..] = &arguments[..] else { return Ok(()) };
    let solver = year.solvers.iter().find(|solver| identity(solver) == *wanted);
    let (FLAG, Ok(parent), Some(solver)) = (flag.as_str(), parent.parse(), solver) else {
        return Ok(());
    };
    exit_with(parent);
    let text = io::read_to_string(io::stdin()).map(|text| ArcStr::from(&text));
    let text = text.map_err(|error| Failure::at("standard input", error))?;
    let settings = Settings(pairs.iter().flat_map(|pair| Settings::pair(pair)).collect());
    let solved = Solution::of(solver, &text, &settings, duration(budget).unwrap_or_default());
    // Under this lock, no thread that the solver left behind prints into the reply.
    reply::write(solved, &mut io::stdout().lock())?;
    process::exit(0)
}

/// Ends this process soon after its `parent`, which may be killed with no chance to clean up.
#[cfg(unix)]
fn exit_with(parent: u32) {
    std::thread::spawn(move || {
        while std::os::unix::process::parent_id() == parent {
            std::thread::sleep(Duration::from_millis(100));
        }
        process::exit(1)
    });
}

#[cfg(not(unix))]
fn exit_with(_parent: u32) {}
