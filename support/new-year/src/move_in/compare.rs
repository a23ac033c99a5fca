//! Comparing two paths, or two texts.

use std::path::{Path, PathBuf};

/// The way from `folder` to `path`, with `..` where it leads out.
pub fn relative(folder: &Path, path: &Path) -> PathBuf {
    pathdiff::diff_paths(path, folder).unwrap_or_else(|| path.into())
}

/// Whether two files differ only in line ends, or in blank space at the end.
pub fn is_alike(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(|b| b.trim_ascii_end().iter().filter(|&&b| b != b'\r'));
    one.eq(other)
}
