//! What a year's program and its tests both do first.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, PanicHookInfo};
use std::process::ExitCode;
use std::thread;

use crate::failure::Failure;
use crate::solution;
use crate::terminal::tell;
use crate::worker::{is_child, serve};
use crate::year::Year;

/// Room for a million calls of a kilobyte each. Only the part that is used takes up memory.
const STACK: usize = 1 << 30;

/// Runs `main` on a deep stack, or in a child process the solvers that its parent asks for.
pub(crate) fn launch(year: &Year, main: impl Fn() -> Result<ExitCode, Failure> + Sync) -> ExitCode {
    panic::set_hook(Box::new(tell_panic));
    let failed = |error| Failure::at("cannot start", error);
    let run = || -> Result<ExitCode, Failure> {
        if is_child() {
            return serve(year).map(|()| ExitCode::SUCCESS).map_err(failed);
        }
        #[cfg(unix)]
        crate::process::clean_up_on_signals().map_err(failed)?;
        main()
    };
    let deep = thread::Builder::new().name("solver".into()).stack_size(STACK);
    let outcome = thread::scope(|scope| match deep.spawn_scoped(scope, run) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
        // A limit such as `ulimit -v` counts the whole stack. Most solvers do without it.
        Err(_) => run(),
    });
    outcome.unwrap_or_else(Failure::report)
}

/// The standard report, but escaped: a solver's panic often quotes its input.
fn tell_panic(panic: &PanicHookInfo<'_>) {
    if solution::note_if_todo(panic) {
        return;
    }
    tell("note", panic.to_string().replacen(":\n", ": ", 1));
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        tell("note", format_args!("backtrace:\n{backtrace}"));
    }
}
