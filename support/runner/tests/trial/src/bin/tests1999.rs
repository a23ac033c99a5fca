//! The year's tests as a program, so that our own tests can run them in a sandbox.

fn main() -> std::process::ExitCode {
    runner::tests(runner::year!())
}
