//! Passes Ctrl-C, Ctrl-Z and their like on to our groups, which the terminal does not reach.

use std::ffi::c_int;
use std::{fs, io, thread};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::leftovers::leftovers;

/// From now on, a signal that ends this process cleans up first, and Ctrl-Z pauses the groups too.
pub(crate) fn clean_up_on_signals() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    super::strays::adopt();
    // What was ignored stays so, or `nohup` would not work.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter();
    let mut signals = Signals::new(signals.filter(|signal| ignored & 1 << (signal - 1) == 0))?;
    thread::Builder::new().spawn(move || signals.forever().for_each(handle))?;
    Ok(())
}

fn handle(signal: c_int) {
    // While this is held, no other thread starts a process or reports a killed one.
    let leftovers = leftovers();
    let send = |signal: Signal| {
        for leader in &leftovers.groups {
            let _ = killpg(Pid::from_raw(leader.cast_signed()), signal);
        }
    };
    if signal == SIGTSTP {
        send(Signal::SIGSTOP);
    } else {
        send(Signal::SIGKILL);
        #[cfg(target_os = "linux")]
        super::strays::end_all();
        leftovers.folders.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
    }
    // This shows the shell why the program ended. After Ctrl-Z, it returns at `fg`.
    let _ = emulate_default_handler(signal);
    send(Signal::SIGCONT);
}
