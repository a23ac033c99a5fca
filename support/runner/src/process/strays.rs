//! The processes that left their group, as when `timeout` or `setsid` started them. Only Linux lets
//! us find them.

use std::fs;
use std::sync::LazyLock;

use nix::errno::Errno;
use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

/// The children that this process had from the start, such as the `tee` of `> >(tee log)`.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(children);

/// From now on, each descendant becomes our child when its own parent ends.
pub(super) fn adopt() {
    LazyLock::force(&INHERITED);
    let _ = set_child_subreaper(true);
}

/// Ends our children, and then those that they leave to us, until none is left that we may end.
pub(super) fn end_all() {
    let end = |&child: &Pid| -> bool {
        kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None)) != Err(Errno::EPERM)
    };
    while children().into_iter().filter(|id| !INHERITED.contains(id)).filter(end).count() > 0 {}
}

fn children() -> Vec<Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|t| fs::read_to_string(t.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
