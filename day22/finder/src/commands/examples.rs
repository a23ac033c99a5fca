//! `aoc2019 shuffle examples`: the ladder, for use by hand.

use std::io::{self, Write};

use shuffle::Part;

use crate::case::{Case, Setting};
use crate::ladder::{self, Rung, Varies};

pub fn print(part: Part, out: &mut dyn Write) -> io::Result<()> {
    let question = match part {
        Part::One => "where card 2019 ends up",
        Part::Two => "the card at position 2020",
    };
    writeln!(out, "Run each input through your program, and ask for {question}.")?;
    writeln!(out, "The first that it gets wrong says where to look.")?;
    let puzzle = Setting::of(part);
    for rung in ladder::rungs(part, Varies::BOTH) {
        let Rung { number, setting, text, stage, .. } = rung;
        writeln!(out, "\n{number}. Tests {stage}, with {setting}\n{text}")?;
        writeln!(out, "Answer: {}", Case::new(setting, text).answer())?;
        if setting != puzzle && part == Part::Two {
            let answer = Case::new(puzzle, text).answer();
            writeln!(out, "With the puzzle's deck and passes: {answer}")?;
        }
        writeln!(out, "Hint: {}", rung.hint())?;
    }
    Ok(())
}
