//! The user's word on contradictions, and asking for it.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use clap::Args;
use inputs::layout::{INPUTS, PERSONAL};
use itertools::Itertools;
use puzzle::host::quoted;

use crate::day::Day;
use crate::merge::{Contradiction, Keep};

#[derive(Args)]
pub struct Choices {
    /// Keep this machine's side of each contradiction, or of those under a path from the root
    #[arg(long, value_name = "PATH", value_parser = chosen_path)]
    #[arg(num_args = 0..=1, default_missing_value = INPUTS)]
    keep_here: Vec<PathBuf>,
    /// The same, but keep the repository's
    #[arg(long, value_name = "PATH", value_parser = chosen_path)]
    #[arg(num_args = 0..=1, default_missing_value = INPUTS)]
    keep_there: Vec<PathBuf>,
}

impl Choices {
    /// The side that was chosen for the contradictions of this `file`, if any.
    pub fn for_file(&self, file: &Path) -> Result<Option<Keep>> {
        let is_among = |chosen: &[PathBuf]| chosen.iter().any(|top| file.starts_with(top));
        Ok(match (is_among(&self.keep_here), is_among(&self.keep_there)) {
            (true, true) => bail!("{}: choose one side, not both", file.display()),
            (true, false) => Some(Keep::Here),
            (false, true) => Some(Keep::There),
            (false, false) => None,
        })
    }

    /// Shows the contradictions that are still `open`, and the commands of this `script` that settle them.
    pub fn ask(&self, open: &[(&Day, &Contradiction)], script: &Path) -> Error {
        let list = open.iter().map(|(day, Contradiction { about, here, there, .. })| {
            let [here, there] = [here, there].map(|words| words.replace('\n', "\n  "));
            format!("{} day {}, {about}\n  here:  {here}\n  there: {there}", day.year, day.number)
        });
        let [keep_here, keep_there] = ["--keep-here", "--keep-there"].map(|option| {
            let earlier = self.keep_here.iter().map(|path| ("--keep-here", path));
            let earlier = earlier.chain(self.keep_there.iter().map(|path| ("--keep-there", path)));
            let all = earlier.chain(open.iter().map(|(_, it)| (option, &it.file)).dedup());
            let options = all.map(|(option, path)| format!("{option} {}", quoted(path.display())));
            format!("{} {}", quoted(script.display()), options.format(" "))
        });
        anyhow!(
            "this machine and the repository contradict each other, so nothing was changed.\n{}\n\
             Everything else stays either way, and what you do not keep stays in the repository's history.\n\
             To keep this machine's: {keep_here}\n\
             To keep the repository's: {keep_there}",
            list.format("\n")
        )
    }
}

/// Reads the value of a choice. Any file of a `personal/` folder stands for that folder.
fn chosen_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = Path::new(text);
    let path = path.ancestors().find(|folder| folder.ends_with(PERSONAL)).unwrap_or(path);
    let path = Some(path.into()).filter(|path: &PathBuf| path.starts_with(INPUTS));
    path.ok_or("expected a path from the workspace's root, such as inputs/2021")
}
