//! Showing text to a person. All that the program prints is escaped here, on its way out, since an
//! input, an answer or a file's name may hold anything.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use console::{Alignment, Style, pad_str};
use itertools::Itertools;
use puzzle::host::escaped;
pub use puzzle::host::quoted;

/// Standard output or standard error, for text.
pub(crate) struct Escaping<W>(pub(crate) W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.0.write_all(escaped(&String::from_utf8_lossy(text)).as_bytes())?;
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Writes `label: message` to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(label: &str, message: impl Display) {
    let _ = Escaping(io::stderr()).write_all(format!("{label}: {message}\n").as_bytes());
}

/// A text in a row, with the style that it has on a terminal.
#[derive(Clone)]
pub(crate) struct Cell(pub(crate) String, pub(crate) Style);

impl<T: Display> From<T> for Cell {
    fn from(text: T) -> Self {
        Self(text.to_string(), Style::new())
    }
}

/// The alignment and the width of a column.
pub(crate) type Column = (Alignment, usize);

/// Prints a line of `cells`. Widths are given in advance, so that each row can appear as it comes.
/// A cell beyond the last of the `columns` is not padded.
pub(crate) fn print_row(columns: &[Column], cells: &[Cell]) -> io::Result<()> {
    let padded = cells.iter().enumerate().map(|(index, Cell(text, style))| {
        let (alignment, width) = columns.get(index).copied().unwrap_or((Alignment::Left, 0));
        pad_str(&style.apply_to(escaped(text)).to_string(), width, alignment, None).into_owned()
    });
    writeln!(io::stdout(), "{}", padded.collect_vec().join("  ").trim_end_matches(' '))
}

/// `text`, or if it has more than `most` characters, both of its ends: a panic names its place
/// first, and a dump has its news last.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    text.chars().take(most / 2).chain(['…']).chain(text.chars().tail(most / 2)).collect()
}

/// A time in the unit that fits it.
pub(crate) fn time(time: Duration) -> String {
    format!("{time:.0$?}", usize::from(time.as_micros() > 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_fitting_units() {
        let shown = [740, 3_840, 52_100_000, 7_223_645_900].map(Duration::from_nanos).map(time);
        assert_eq!(shown, ["740ns", "3.8µs", "52.1ms", "7.2s"]);
    }
}
