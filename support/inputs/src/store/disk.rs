//! Reading a file within the size limit, and changing one: a writer at a time, and each file whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::error::Error;

const LIMIT_MIB: u64 = 256;
pub const LIMIT: u64 = LIMIT_MIB << 20;

/// The content of the file at `path`, or `None` if there is none. A broken link on the way to it is
/// an error: what it stood for may only be away.
pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match File::open(path).and_then(read_up_to_limit) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            no_broken_link(path).map(|()| None)
        }
        Err(_) if path.is_dir() => {
            Err(Error::at(path.display(), "this is a folder: name a file in it"))
        }
        Err(error) => Err(Error::at(path.display(), error)),
    }
}

/// [`read_if_there`] for a file that we come across in the store. A pipe or a device there could
/// keep us waiting for ever.
pub fn read_stored(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Err(Error::at(path.display(), "expected a file, found a pipe or a device"));
    }
    read_if_there(path)
}

pub(super) fn read_up_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    within_limit(source.take(LIMIT + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

/// Fails for an input of this `size`, if that is too large.
pub fn within_limit(size: u64) -> io::Result<()> {
    let cause = || format!("the input is larger than the limit of {LIMIT_MIB} MiB");
    if size <= LIMIT { Ok(()) } else { Err(io::Error::other(cause())) }
}

/// Fails if `path`, or a folder on the way to it, is a link to nothing.
pub fn no_broken_link(path: &Path) -> Result<(), Error> {
    path.ancestors().find(|step| step.is_symlink() && !step.exists()).map_or(Ok(()), |link| {
        Err(Error::at(link.display(), "this link's target is missing: restore it, or the link"))
    })
}

/// Makes a day's `folder`, and waits for its lock. That lasts until the result is dropped.
pub fn lock(folder: &Path) -> Result<File, Error> {
    no_broken_link(folder)?;
    let lock = || -> io::Result<File> {
        fs::create_dir_all(folder)?;
        // Only Unix can lock a folder itself.
        let file =
            if cfg!(unix) { File::open(folder)? } else { File::create(folder.join(".lock"))? };
        file.lock().map(|()| file)
    };
    lock().map_err(|error| Error::at(folder.display(), format!("cannot make and lock: {error}")))
}

/// Leaves `path` with either its old content or the `new`. Links and permissions stay as they were.
pub fn write(path: &Path, new: &[u8]) -> Result<(), Error> {
    no_broken_link(path)?;
    let written = if new.len() as u64 > LIMIT {
        Err(io::Error::other(format!("past {LIMIT_MIB} MiB it could not be read back")))
    } else {
        write_whole(path, new)
    };
    written.map_err(|error| Error::at(path.display(), format!("cannot write: {error}")))
}

fn write_whole(path: &Path, new: &[u8]) -> io::Result<()> {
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
    draft.write_all(new)?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(target).map(drop)?)
}

/// [`write()`] for a file that is not worth keeping when it is empty. A link stays even then.
pub fn write_or_remove(path: &Path, new: &[u8]) -> Result<(), Error> {
    if new.is_empty() && !path.is_symlink() { remove(path) } else { write(path, new) }
}

/// The file need not be there.
pub fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Error::at(path.display(), format!("cannot remove: {error}")))
        }
        _ => Ok(()),
    }
}

/// Fails if no file can be made where [`write()`] would make its first for `path`.
pub fn try_writing(path: &Path) -> Result<(), Error> {
    no_broken_link(path)?;
    let target = path.canonicalize().unwrap_or(path.into());
    let folder = target.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(".".as_ref());
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(b"\n"));
    written.map_err(|error| Error::at(folder.display(), format!("cannot write: {error}")))
}
