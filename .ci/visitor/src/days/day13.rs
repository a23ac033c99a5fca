#[aoc(day13, part1)]
fn commas(text: &str) -> usize { search::memchr_iter(b',', text.as_bytes()).count() }
