//! An empty year, made from the templates in `scripts/year`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fs_err as fs;
use inputs::layout::{INPUTS, LINK, YearFolder};

use crate::draft::Draft;
use crate::{disk, manifest};

#[derive(Clone, Copy)]
pub struct Year(pub u16);

impl Year {
    /// Of both its package and its folder.
    pub fn name(self) -> String {
        format!("aoc{}", self.0)
    }

    pub fn folder(self) -> PathBuf {
        self.name().into()
    }

    pub fn manifest(self) -> PathBuf {
        self.folder().join("Cargo.toml")
    }

    pub fn inputs(self) -> YearFolder {
        YearFolder::new(INPUTS, self.0)
    }

    /// Its folder may exist, with what git left there when an older commit was checked out.
    pub fn create(self, draft: &mut Draft) -> Result<()> {
        let templates = draft.root().join("scripts/year");
        for template in disk::entries_under(&templates, |_| false)? {
            if template.extension().is_some_and(|extension| extension == "in") {
                let text = fs::read_to_string(&template)?.replace("@YEAR@", &self.0.to_string());
                let file =
                    self.folder().join(template.strip_prefix(&templates)?.with_extension(""));
                let cure = "the year has no Cargo.toml, so move this file away";
                ensure!(draft.read(&file)?.is_none(), "{}: {cure}", file.display());
                draft.write(&file, text)?;
            }
        }
        draft.link(&self.folder().join(LINK), &Path::new("..").join(INPUTS))?;
        // Git keeps no empty folder, and the program finds inputs/ by this one.
        draft.write(&self.inputs().0.join(".gitkeep"), "")?;

        // Cargo's `exclude` takes no glob, and the crates that `cargo aoc` generates must be excluded.
        draft.edit(Path::new("Cargo.toml"), |root| {
            let generated = format!("{}/target", self.name());
            manifest::extend(manifest::table(root, &["workspace"])?, "exclude", &[generated])
        })
    }

    pub fn first_steps(self) -> String {
        format!("Added {0}. To start day 1, run:\n  cd {0} && cargo start 1", self.name())
    }
}
