//! Messages for the user.

use std::io::{self, Write};

/// Writes to standard error, with control characters spelled out: a message may quote a file's name.
pub fn tell(label: &str, message: String) {
    let _ = writeln!(io::stderr(), "{label}: {}", puzzle::host::escaped(&message));
}
