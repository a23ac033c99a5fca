//! One solver on one input, in this process or in a child.
//!
//! The child is this same program, with [`FLAG`] as its first argument. It gets the input on
//! standard input, and ends its standard output with a reply. However else it ends, the job failed.

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fmt};

use aoc_runner::ArcStr;

use crate::answer::Answer;
use crate::child::{self, REPLY};
use crate::failure::Failure;
use crate::input::Input;
use crate::settings::Settings;
use crate::solution::{Solution, Trouble};
use crate::terminal::time;
use crate::year::{Solver, Year};

const FLAG: &str = "--as-child-of";

/// Ends each field of a reply. No text has this byte.
const END: u8 = 0xff;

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
        let ended = env::current_exe()
            .and_then(|program| child::run(Command::new(program).args(arguments), text, limit))
            .map_err(|error| failure(format!("cannot start a process for the solver: {error}")))?;

        let last_words = ended.last_words();
        match (read_reply(&ended.reply), ended.status) {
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
    let fields =
        reply(Solution::of(solver, &text, &settings, duration(budget).unwrap_or_default()));

    // With the lock held to the end, no thread that the solver left behind prints into the reply.
    let mut out = io::stdout().lock();
    out.write_all(REPLY)?;
    for field in fields {
        out.write_all(field.as_bytes())?;
        out.write_all(&[END])?;
    }
    out.flush()?;
    process::exit(0)
}

fn reply(solved: Result<Solution, Trouble>) -> Vec<String> {
    match solved {
        Ok(Solution { answer, parse_time, solve_time, time, unread, .. }) => {
            let [parse, solve, time] = [parse_time, solve_time, time].map(nanos);
            vec!["answer".into(), answer.0, unread.join("\n"), parse, solve, time]
        }
        Err(Trouble::Input(cause)) => vec!["input".into(), cause],
        Err(Trouble::Solver(cause)) => vec!["solver".into(), cause],
    }
}

/// `None` unless the whole of a [`reply`] came.
fn read_reply(bytes: &[u8]) -> Option<Result<Solution, Trouble>> {
    let fields = bytes.strip_suffix(&[END])?.split(|&byte| byte == END).map(str::from_utf8);
    Some(match fields.collect::<Result<Vec<&str>, _>>().ok()?[..] {
        ["answer", answer, unread, parse, solve, time] => Ok(Solution {
            answer: Answer(answer.into()),
            parse_time: duration(parse)?,
            solve_time: duration(solve)?,
            time: duration(time)?,
            unread: unread.split_terminator('\n').map(String::from).collect(),
            last_words: String::new(),
        }),
        ["input", cause] => Err(Trouble::Input(cause.into())),
        ["solver", cause] => Err(Trouble::Solver(cause.into())),
        _ => return None,
    })
}

fn nanos(time: Duration) -> String {
    time.as_nanos().to_string()
}

fn duration(nanos: &str) -> Option<Duration> {
    nanos.parse().ok().map(Duration::from_nanos)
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
