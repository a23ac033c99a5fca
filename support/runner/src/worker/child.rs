//! A child process that runs solvers on one input, from both ends.
//!
//! Its first message is the input and the settings. Each further one names a solver, and gets a reply.

use std::convert::Infallible;
use std::io;
use std::process::Stdio;
use std::time::Duration;

use aoc_runner::ArcStr;
use itertools::Itertools;

use super::message::{self, texts};
use crate::process::{Parent, Peer, Silence, Tail, last_lines};
use crate::settings::Settings;
use crate::solution::{Solution, Trouble};
use crate::terminal::time;
use crate::year::{Solver, Year};

/// How a solver runs in a child process.
#[derive(Clone, Copy)]
pub(crate) struct Apart {
    /// For each solver.
    pub(crate) timeout: Option<Duration>,
    pub(crate) prints: Prints,
}

/// What becomes of what a solver prints.
#[derive(Clone, Copy)]
pub(crate) enum Prints {
    /// It is hidden, but an error ends with so many of the last lines.
    Quoted(usize),
    /// It goes to standard output at once.
    #[cfg(feature = "tests")]
    Shown,
}

impl Apart {
    pub(crate) fn within(timeout: Option<Duration>) -> Self {
        Self { timeout, prints: Prints::Quoted(10) }
    }
}

pub(super) struct Child {
    peer: Peer,
    /// What it prints, and how many lines of that to quote.
    prints: Option<(Tail, usize)>,
    timeout: Option<Duration>,
}

impl Child {
    pub(super) fn start(text: &str, settings: &Settings, apart: Apart) -> io::Result<Self> {
        let (stream, prints): (Stdio, _) = match apart.prints {
            Prints::Quoted(lines) => {
                let tail = Tail::new()?;
                (tail.inlet()?.into(), Some((tail, lines)))
            }
            #[cfg(feature = "tests")]
            Prints::Shown => (io::stdout().into(), None),
        };
        let mut peer = Peer::start(stream)?;
        peer.send(&[vec![text], texts(&settings.pairs().collect_vec())].concat());
        Ok(Self { peer, prints, timeout: apart.timeout })
    }

    /// What `solver` gave, or else how the process was lost. The timeout comes on top of the `budget`.
    pub(super) fn solve(
        &mut self,
        solver: &Solver,
        budget: Duration,
    ) -> Result<Result<Solution, Trouble>, String> {
        const ENDED: &str = "the solver's process ended before it gave an answer";
        self.peer.send(&texts(&message::request(solver, budget)));
        match self.peer.reply(self.timeout.map(|timeout| timeout + budget)) {
            Ok(reply) => message::read_reply(&reply).ok_or(ENDED.into()),
            Err(Silence::Ended(None)) => Err(ENDED.into()),
            Err(Silence::Ended(Some(status))) => Err(format!("{ENDED}, with {status}")),
            Err(Silence::TimedOut) => {
                let timeout = time(self.timeout.unwrap_or_default());
                Err(format!("the solver ran past the timeout of {timeout}"))
            }
        }
    }

    /// The end of what it printed since the last call, to follow a message.
    pub(super) fn last_words(&self) -> String {
        self.prints.as_ref().map_or(String::new(), |(tail, lines)| last_lines(&tail.take(), *lines))
    }
}

/// The child's end. It goes on until the parent ends the process.
pub(crate) fn serve(mut parent: Parent, year: &Year) -> io::Result<Infallible> {
    let mut first = parent.request().into_iter();
    let text = ArcStr::from(&first.next().unwrap_or_default());
    let settings = Settings(first.flat_map(|pair| Settings::pair(&pair)).collect());
    loop {
        let request = message::read_request(&parent.request(), year.solvers);
        let (solver, budget) = request.ok_or_else(|| io::Error::other("no such solver"))?;
        parent.reply(&texts(&message::reply(Solution::of(solver, &text, &settings, budget))))?;
    }
}
