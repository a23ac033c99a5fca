//! What the root's manifest says, and what may have gone wrong around it.

use std::path::{Path, PathBuf};

/// The root package's library.
pub(crate) const LIBRARY: &str = "support/root/lib.rs";

/// The root package.
pub(crate) struct Root {
    /// The package that it stands in for.
    pub(crate) year: String,
    pub(crate) year_src: PathBuf,
}

impl Root {
    pub(crate) fn new(manifest: &str) -> Result<Self, String> {
        let manifest = toml_span::parse(manifest).map_err(|error| error.to_string())?;
        let text = |pointer: &str| -> Option<&str> { manifest.pointer(pointer)?.as_str() };
        let year = ["/dependencies/year/package", "/dependencies/year/path"].map(text);
        let [Some(year), Some(folder)] = year else {
            return Err(r#"expected `year = { package = "aocYYYY", path = "aocYYYY" }`"#.into());
        };
        Ok(Self { year: year.into(), year_src: Path::new(folder).join("src") })
    }

    /// Fails if `cargo aoc -g` put a day in the `source` of the root's library.
    pub(crate) fn has_no_day(&self, source: &str) -> Result<(), String> {
        let mut days = source.lines().filter_map(|l| l.strip_prefix("mod day")?.strip_suffix(';'));
        let Some(day) = days.next() else { return Ok(()) };
        let src = self.year_src.display();
        Err(format!(
            "{LIBRARY}: `cargo aoc -g` works in a year's folder, not at the root. To recover:\n\
             1. move support/root/day{day}.rs to {src}/\n\
             2. move the line `mod day{day};` from {LIBRARY} to the top of {src}/lib.rs"
        ))
    }
}

/// The cure, if `link` came as a text file: from a ZIP download, or from git with links off.
pub(crate) fn flattened_link(link: &Path) -> Option<&'static str> {
    link.is_file().then_some(
        "this is a text file in place of a link, so `cargo aoc` finds no input.\n\
         In a clone: git config core.symlinks true && git checkout -- \":/*input\"\n\
         Otherwise, replace it with a link to the folder that it names. \
         Windows needs Developer Mode for links.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_year_may_be_spelled_in_any_toml() {
        for manifest in [
            "[dependencies]\nyear = { package = \"aoc2020\", path = \"years/2020\" }",
            "[dependencies]\r\n  year={path='years/2020',package='aoc2020'} # aoc2019\r\n",
            "[package.metadata]\nyear = \"aoc1\"\n[dependencies.year]\npackage = 'aoc2020'\npath = 'years/2020'",
        ] {
            let root = Root::new(manifest).unwrap();
            assert_eq!((&*root.year, &*root.year_src), ("aoc2020", Path::new("years/2020/src")));
        }
        assert!(Root::new("[dependencies]").err().unwrap().starts_with("expected `year = "));
    }
}
