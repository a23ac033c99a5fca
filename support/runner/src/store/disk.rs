//! Changing a file of the store: one writer at a time, and each file whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::input::{LIMIT, LIMIT_MIB, no_broken_link};

/// Makes `folder`, and waits for its lock. That lasts until the result is dropped.
pub(super) fn lock(folder: &Path) -> Result<File, Failure> {
    no_broken_link(folder)?;
    let lock = || -> io::Result<File> {
        fs::create_dir_all(folder)?;
        // Only Unix can lock a folder itself.
        let file =
            if cfg!(unix) { File::open(folder)? } else { File::create(folder.join(".lock"))? };
        file.lock().map(|()| file)
    };
    lock().map_err(|error| Failure::at(folder.display(), format!("cannot make and lock: {error}")))
}

/// Leaves `path` with either its old content or `text`. Links and permissions stay as they were.
pub(super) fn write(path: &Path, text: &str) -> Result<(), Failure> {
    no_broken_link(path)?;
    let write = || -> io::Result<()> {
        if text.len() as u64 > LIMIT {
            let cause = format!("past {LIMIT_MIB} MiB it could not be read back");
            return Err(io::Error::other(cause));
        }
        let target = if path.is_symlink() { &path.canonicalize()? } else { path };
        let folder = target.with_file_name("");
        fs::create_dir_all(&folder)?;
        // Git ignores such a name. Unlike a usual temporary file, this one is not private.
        let mut draft = tempfile::Builder::new()
            .prefix(".draft.")
            .make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = target.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(target).map(drop)?)
    };
    write().map_err(|error| Failure::at(path.display(), format!("cannot write: {error}")))
}
