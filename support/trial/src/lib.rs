//! Days that do what real ones do on a bad day, for the tests in `tests/program`.

/// Shows what text a solver gets, and gives any answer that a test wants.
mod day1 {
    use aoc_runner_derive::aoc;

    #[aoc(day1, part1)]
    fn echo(text: &str) -> String {
        text.to_owned()
    }

    #[aoc(day1, part2)]
    fn bytes(text: &str) -> usize {
        text.len()
    }
}

/// An ordinary day, with a named solver that is wrong for sums past 255. Both parts read the
/// setting `count`, and only part 2 reads `scale`.
mod day2 {
    use std::num::ParseIntError;
    use std::thread;

    use aoc_runner_derive::{aoc, aoc_generator};

    #[aoc_generator(day2)]
    fn parse(text: &str) -> Result<Vec<u64>, ParseIntError> {
        words(text).take(puzzle::setting("count", usize::MAX)).map(str::parse).collect()
    }

    /// In syntax that is newer than the macros, which must not hide the day.
    fn words<'a>(text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        text.split_whitespace()
    }

    #[aoc(day2, part1)]
    fn sum(numbers: &[u64]) -> u64 {
        numbers.iter().sum()
    }

    #[aoc(day2, part1, narrow)]
    fn narrow_sum(numbers: &[u64]) -> u8 {
        sum(numbers) as u8
    }

    #[aoc(day2, part2)]
    fn product(numbers: &[u64]) -> u64 {
        let scale: u64 = thread::spawn(|| puzzle::setting("scale", 1)).join().unwrap();
        scale * numbers.iter().product::<u64>()
    }
}

/// A puzzle in progress: the input tells part 2 how to behave. The program must not be confused by
/// the name of this module, nor by a solver that is named `default`.
pub mod runner {
    use std::hint::black_box;
    use std::io::{self, Write};
    use std::path::Path;
    use std::sync::atomic::{AtomicU8, Ordering};
    use std::time::Duration;
    use std::{fs, process, thread};

    use aoc_runner_derive::aoc;

    static RUNS: AtomicU8 = AtomicU8::new(0);

    #[aoc(day3, part1)]
    fn finished(order: &str) -> Option<u8> {
        (order != "none").then_some(31)
    }

    #[aoc(day3, part1, default)]
    fn namesake(order: &str) -> u8 {
        if order == "differ" { 13 } else { 31 }
    }

    #[aoc(day3, part2)]
    fn unfinished(orders: &str) -> Result<u8, io::Error> {
        for order in orders.lines() {
            match order {
                "none" | "differ" => {}
                "fail" => return Err(io::Error::other("no way out")),
                "count" => return Ok(RUNS.fetch_add(1, Ordering::Relaxed)),
                "exit" => process::exit(0),
                "abort" => process::abort(),
                "recurse" => _ = descend(1_000_000),
                "overflow" => _ = descend(u64::MAX),
                "read" => _ = io::read_to_string(io::stdin())?,
                "print" => _ = thread::spawn(|| writeln!(io::stdout(), "from a thread")).join(),
                "flood" => (0..99_999).try_for_each(|n| writeln!(io::stdout(), "\x1b[2J{n}"))?,
                "wait" => wait_for_the_test()?,
                _ => todo!("{order}"),
            }
        }
        Ok(32)
    }

    fn descend(depth: u64) -> u64 {
        let frame = black_box([depth; 32]);
        if depth == 0 { 0 } else { black_box(descend(depth - 1)) ^ frame[7] }
    }

    /// Leaves its process id in the file `waiting`, and goes on when that is gone.
    fn wait_for_the_test() -> io::Result<()> {
        fs::write("waiting", format!("{}\n", process::id()))?;
        while Path::new("waiting").exists() {
            thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }
}

aoc_runner_derive::aoc_lib! { year = 1999 }
