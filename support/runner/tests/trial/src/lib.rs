//! Days that do what real ones do on a bad day, for the tests in `tests/program`.

/// Shows what text a solver gets, and gives any answer that a test wants. For `tally`, part 2 tells
/// how many solvers ran before it.
mod day1 {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use aoc_runner_derive::aoc;

    static RUNS: AtomicUsize = AtomicUsize::new(0);

    #[aoc(day1, part1)]
    fn echo(text: &str) -> String {
        RUNS.fetch_add(1, Ordering::Relaxed);
        text.to_owned()
    }

    #[aoc(day1, part2)]
    fn bytes(text: &str) -> usize {
        if text == "tally" { RUNS.fetch_add(1, Ordering::Relaxed) } else { text.len() }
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

/// Day 3. The program must not be confused by the name of this module.
pub mod runner;

aoc_runner_derive::aoc_lib! { year = 1999 }
