//! Comparing two paths, or two texts.

use std::iter;
use std::path::{Path, PathBuf};

/// The way from `folder` to `path`, with `..` where it leads out. Both start from the same place.
pub fn relative(folder: &Path, path: &Path) -> PathBuf {
    let shared = folder.iter().zip(path).take_while(|(one, other)| one == other).count();
    let up = iter::repeat_n("..".as_ref(), folder.iter().count() - shared);
    up.chain(path.iter().skip(shared)).collect()
}

/// Whether two files differ only in line ends, or in blank space at the end.
pub fn is_alike(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(|b| b.trim_ascii_end().iter().filter(|&&b| b != b'\r'));
    one.eq(other)
}
