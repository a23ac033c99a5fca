fn main() -> std::process::ExitCode {
    runner::main(runner::year!())
}
