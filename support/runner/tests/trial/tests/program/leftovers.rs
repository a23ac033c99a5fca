//! Nothing that a solver starts outlives the run.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::*;

/// Starts one process in the solver's group, and one that leaves it as a daemon does.
const START: &str =
    "start exec >/dev/null 2>&1; sleep 99 & echo $! >ids; setsid sleep 99 & echo $! >>ids";

/// Its letter in `ps`, unless it has ended.
fn state(id: &str) -> Option<char> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    stat.rsplit_once(") ")?.1.chars().next().filter(|&state| state != 'Z')
}

fn states(sandbox: &Sandbox) -> Vec<Option<char>> {
    sandbox.read("ids").lines().map(state).collect()
}

/// Tests in the background inherit an order to ignore some signals, which this takes back.
fn spawn(sandbox: &Sandbox, arguments: &str) -> Child {
    let mut env = Command::new("env");
    env.args(["--default-signal", sandbox::PROGRAM]).args(arguments.split(' '));
    env.current_dir(sandbox.path("")).stdout(Stdio::piped()).spawn().unwrap()
}

fn send(signal: Signal, to: &Child) {
    kill(Pid::from_raw(to.id().cast_signed()), signal).unwrap();
}

#[test]
fn after_an_answer_or_a_timeout() {
    let sandbox = ordered(START);
    sandbox.run("check").success();
    assert_eq!(states(&sandbox), [None, None]);

    let sandbox = ordered(&format!("{START}\nwait"));
    sandbox.run("-p 2 --timeout 2").refusal(1, "past the timeout");
    assert_eq!(states(&sandbox), [None, None]);
}

#[test]
fn after_a_signal() {
    for (command, signal) in [
        ("check", Signal::SIGINT),
        ("--all", Signal::SIGTERM),
        ("record -d 3", Signal::SIGHUP),
        ("-p 2", Signal::SIGTERM),
    ] {
        let sandbox = ordered(&format!("{START}\nwait"));
        let mut program = spawn(&sandbox, command);
        let solver = sandbox.waiting();
        assert!(states(&sandbox).iter().all(Option::is_some));
        send(signal, &program);
        assert_eq!(program.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!((state(&solver), states(&sandbox)), (None, vec![None, None]), "{command}");
    }
}

#[test]
fn after_a_kill_that_cannot_be_caught() {
    let sandbox = ordered("start sleep 99 & echo $! >ids\nwait");
    let mut program = sandbox.spawn("check");
    let solver = sandbox.waiting();
    program.kill().unwrap();
    program.wait().unwrap();
    eventually(|| (state(&solver).is_none() && states(&sandbox) == [None]).then_some(()));
}

#[test]
fn ctrl_z_pauses_the_solver_and_its_timeout() {
    let sandbox = ordered("wait");
    let program = spawn(&sandbox, "-q --timeout 4");
    let ids = [sandbox.waiting(), program.id().to_string()];
    send(Signal::SIGTSTP, &program);
    eventually(|| ids.iter().all(|id| state(id) == Some('T')).then_some(()));
    thread::sleep(Duration::from_secs(5));
    send(Signal::SIGCONT, &program);
    eventually(|| ids.iter().all(|id| state(id) != Some('T')).then_some(()));
    sandbox.let_go();
    assert_eq!(Outcome::from(program.wait_with_output().unwrap()).success(), "31\n32\n");
}

#[test]
fn a_solver_that_wants_the_terminal_fails_at_once() {
    let sandbox = with(&[("inputs/1999/day3.txt", "start stty sane </dev/tty; echo $? >status")]);
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut record = Command::new("setsid");
    record.args(["--ctty", "--wait", sandbox::PROGRAM, "record", "--timeout", "30"]);
    let output = record.current_dir(sandbox.path("")).stdin(terminal.slave).output().unwrap();
    Outcome::from(output).success();
    assert_ne!(sandbox.read("status"), "0\n");
}

#[test]
fn what_the_shell_set_up_is_left_alone() {
    let sandbox = ordered("start kill -HUP $(cat program)");
    let line = r#"trap '' HUP; sleep 9 >&- 2>&- & echo $! >ids; echo $$ >program; exec "$0" -q"#;
    assert_eq!(sandbox.shell(line).success(), "31\n32\n");
    assert!(states(&sandbox)[0].is_some());
    sandbox.shell("kill $(cat ids)").success();
}
