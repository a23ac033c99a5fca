//! A child process, together with all that it starts.

use std::io;
use std::process::{Command, ExitStatus};

#[cfg(windows)]
use process_wrap::std::JobObject as Grouping;
// A session has no terminal, so a process that wants one fails at once. In a mere process group it
// would be stopped for ever.
#[cfg(unix)]
use process_wrap::std::ProcessSession as Grouping;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::leftovers::leftovers;

/// Dropping it ends every process in it.
pub(crate) struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub(crate) fn start(mut command: Command) -> io::Result<Self> {
        command.env_remove(super::BY_SOLVE);
        let mut leftovers = leftovers();
        let group = CommandWrap::from(command).wrap(Grouping).spawn()?;
        leftovers.groups.push(group.id());
        Ok(Self(group))
    }

    /// The process that the command started.
    pub(crate) fn leader(&mut self) -> &mut dyn ChildWrapper {
        self.0.inner_mut()
    }

    /// Kills what is still running, and returns the leader's status.
    pub(crate) fn end(&mut self) -> io::Result<ExitStatus> {
        // This fails if all have ended already.
        let _ = self.0.start_kill();
        self.leader().wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
        let mut leftovers = leftovers();
        leftovers.groups.retain(|&group| group != self.0.id());
        // Until then, a stray may be at work for another group.
        #[cfg(target_os = "linux")]
        if leftovers.groups.is_empty() {
            super::strays::end_all();
        }
    }
}
