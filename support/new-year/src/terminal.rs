//! Messages for the user.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes to standard error, with control characters spelled out: a message may quote a file's name.
pub fn tell(label: &str, message: impl Display) {
    let safe = |c: char| -> String {
        if c.is_control() && c != '\n' { c.escape_default().collect() } else { c.into() }
    };
    let message: String = message.to_string().chars().map(safe).collect();
    let _ = writeln!(io::stderr(), "{label}: {message}");
}
