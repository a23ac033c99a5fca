//! Comparing texts, however each was saved.

/// Whether two files differ only in line ends, or in blank space at the end.
pub fn is_alike(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(|b| b.trim_ascii_end().iter().filter(|&&b| b != b'\r'));
    one.eq(other)
}

/// Whether `file` has all the lines of one of the `inputs`, in order. Anything may lie between
/// them, such as indentation, quotes or `//`.
pub fn holds_any(file: &[u8], inputs: &[Vec<u8>]) -> bool {
    let file = String::from_utf8_lossy(file);
    inputs.iter().any(|input| {
        let input = String::from_utf8_lossy(input);
        let input = input.trim_start_matches('\u{feff}').trim();
        let mut lines = input.split(['\r', '\n']).map(str::trim);
        let rest = lines.try_fold(&*file, |rest, line| Some(rest.split_once(line)?.1));
        !input.is_empty() && rest.is_some()
    })
}
