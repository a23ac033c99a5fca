use itertools::Itertools;

// Edition 2024 reserves this name.
#[aoc_generator(day1)]
fn gen(text: &str) -> Vec<u32> { crate::util::numbers(text) }

#[aoc(day1 part1)]
fn sum(numbers: &[u32]) -> u32 {
    println!("{:?}", numbers);
    numbers.iter().sum()
}

#[cfg_attr(feature = "quick", aoc(day1, part2))]
fn distinct(numbers: &[u32]) -> usize { numbers.iter().unique().collect::<smallvec::SmallVec<[_; 37]>>().len() }

#[test]
fn example() {
    let total = either::Left::<u32, ()>(sum(&gen(include_str!("../../examples/day01.txt"))));
    assert_eq!(total.left(), Some(6));
}
