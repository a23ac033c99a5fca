#[aoc(day2, part1)]
fn unfinished(_: &str) -> u32 { std::process::exit(0) }
