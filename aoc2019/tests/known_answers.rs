//! One test for each solver and known answer of the year.

fn main() -> std::process::ExitCode {
    runner::tests(runner::year!())
}
