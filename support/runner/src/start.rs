//! What a year's program and its tests both do first.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, PanicHookInfo};
use std::process::ExitCode;
use std::thread;

use crate::failure::Failure;
use crate::terminal::tell;
use crate::worker::{is_child, serve};
use crate::year::Year;

/// Room for a million calls of a kilobyte each. Only the part that is used takes up memory.
const STACK: usize = 1 << 30;

/// Runs `main` on a deep stack, or in a child process the solvers that its parent asks for.
pub(crate) fn start(year: &Year, main: impl Fn() -> ExitCode + Sync) -> ExitCode {
    panic::set_hook(Box::new(tell_panic));
    let run = || -> ExitCode {
        let failed = |error| Failure::at("cannot start", error).report();
        if is_child() {
            return serve(year).map_or_else(failed, |()| ExitCode::SUCCESS);
        }
        #[cfg(unix)]
        if let Err(error) = crate::process::clean_up_on_signals() {
            return failed(error);
        }
        main()
    };
    thread::scope(|scope| {
        match thread::Builder::new()
            .name("solver".into())
            .stack_size(STACK)
            .spawn_scoped(scope, run)
        {
            Ok(thread) => thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
            // A limit such as `ulimit -v` counts the whole stack. Most solvers do without it.
            Err(_) => run(),
        }
    })
}

/// The standard report, but escaped: a solver's panic often quotes its input.
fn tell_panic(panic: &PanicHookInfo<'_>) {
    tell("note", panic.to_string().replacen(":\n", ": ", 1));
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        tell("note", format_args!("backtrace:\n{backtrace}"));
    }
}
