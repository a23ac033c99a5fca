//! Reading and writing files, with each write entered in the journal of `scripts/new-year`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::{env, path};

use anyhow::{Context, Result};

pub fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("{}: cannot read", file.display()))
}

/// Makes the file's folder too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let journal = env::var_os("JOURNAL").context("run this through scripts/new-year")?;
    let write = || -> io::Result<()> {
        remember(file, Path::new(&journal))?;
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, content)
    };
    write().with_context(|| format!("{}: cannot write", file.display()))
}

/// As the script's function of that name. Only the first copy of a file is the one to go back to.
fn remember(file: &Path, journal: &Path) -> io::Result<()> {
    let file = file.strip_prefix(env::current_dir()?).unwrap_or(file);
    let name = file.display().to_string().replace(path::MAIN_SEPARATOR, "/");
    let copy = journal.join(name.replace('/', "%"));
    if file.exists() && !copy.exists() {
        fs::copy(file, copy)?;
    }
    write!(File::options().append(true).open(journal.join("list"))?, "{name}\0")
}
