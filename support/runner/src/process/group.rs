//! A child process, together with all that it starts.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::cleanup::leftovers;
use super::system;

/// Dropping it ends every process in it.
pub(super) struct Group {
    pub(super) leader: Child,
}

impl Group {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        let mut leftovers = leftovers();
        let leader = system::in_new_group(command).spawn()?;
        leftovers.groups.push(leader.id());
        Ok(Self { leader })
    }

    /// The leader's status, or `None` if it is still running after the `timeout`.
    ///
    /// It polls, because the cleanup after a signal may reap the leader first. The `wait-timeout`
    /// crate panics then.
    pub(super) fn wait(&mut self, timeout: Duration) -> io::Result<Option<ExitStatus>> {
        let start = Instant::now();
        while self.leader.try_wait()?.is_none() && start.elapsed() < timeout {
            thread::sleep(Duration::from_millis(1));
        }
        self.leader.try_wait()
    }

    /// Kills what is still running, and returns the leader's status.
    pub(super) fn end(&mut self) -> io::Result<ExitStatus> {
        system::kill_group(self.leader.id());
        self.leader.kill()?;
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
        let mut leftovers = leftovers();
        leftovers.groups.retain(|&group| group != self.leader.id());
        // Until then, a stray may be at work for another group.
        if leftovers.groups.is_empty() {
            leftovers.end_strays();
        }
    }
}
