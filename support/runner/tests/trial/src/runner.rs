//! A puzzle in progress: each line of the input tells part 2 what to do. The program must not be
//! confused by a solver that is named `default`.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

use aoc_runner_derive::aoc;

static LEFT_BY_PART_1: AtomicU8 = AtomicU8::new(0);
static CACHE: Once = Once::new();
static SET_ONCE: OnceLock<()> = OnceLock::new();

#[aoc(day3, part1)]
fn finished(order: &str) -> Option<u8> {
    match order {
        "part 2 only" => process::abort(),
        _ => _ = LEFT_BY_PART_1.fetch_add(71, Ordering::Relaxed),
    }
    (order != "none").then_some(31)
}

#[aoc(day3, part1, default)]
fn namesake(order: &str) -> u8 {
    if order == "differ" { 13 } else { 31 }
}

#[aoc(day3, part2)]
fn unfinished(orders: &str) -> Result<u32, Box<dyn Error>> {
    for order in orders.lines() {
        match order {
            "none" | "differ" | "part 2 only" => {}
            "fail" => return Err("no way out".into()),
            "explain" => return Err(Context(io::Error::other(orders)).into()),
            "recall" => return Ok(LEFT_BY_PART_1.load(Ordering::Relaxed).into()),
            "unsteady" => return Ok(process::id()),
            "cache" => fill_cache(),
            "once" => SET_ONCE.set(()).expect("as with rayon's `build_global`"),
            "stub" => todo!(),
            "exit" => process::exit(0),
            "abort" => process::abort(),
            "recurse" => _ = descend(1_000_000),
            "overflow" => _ = descend(u64::MAX),
            "read" => _ = io::read_to_string(io::stdin())?,
            "print" => _ = thread::spawn(|| writeln!(io::stdout(), "from a thread")).join(),
            "flood" => (0..99_999).try_for_each(|n| writeln!(io::stdout(), "\x1b[2J{n}"))?,
            "chatter" => _ = thread::spawn(chatter),
            "wait" => wait_for_the_test()?,
            _ => match order.strip_prefix("start ") {
                Some(line) => _ = Command::new("sh").args(["-c", line]).status()?,
                None => todo!("{order}"),
            },
        }
    }
    Ok(32)
}

/// An error with a cause, as anyhow's `context` makes it.
#[derive(Debug)]
struct Context(io::Error);

impl fmt::Display for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot obey")
    }
}

impl Error for Context {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.0)
    }
}

/// Takes at least 13 µs, but only the first time.
fn fill_cache() {
    let start = Instant::now();
    CACHE.call_once(|| while start.elapsed() < Duration::from_micros(13) {});
}

/// Prints for ever, and keeps the lock.
fn chatter() {
    let mut out = io::stdout().lock();
    while writeln!(out, "still here").is_ok() {}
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
