aoc_runner_derive::aoc_main! { lib = my_advent }
