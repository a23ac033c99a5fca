//! A crate, as Cargo and `discover` see it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};
use discover::library::{Module, modules};

pub struct Crate {
    /// Absolute, and with no links in it.
    pub folder: PathBuf,
    pub package: Package,
    pub library: Target,
    modules: Vec<Module>,
}

impl Crate {
    /// Reads the crate in `folder`, and writes nothing there.
    pub fn open(folder: &Path) -> Result<Self> {
        let place = |cause: &str| -> String { format!("{}: {cause}", folder.display()) };
        let manifest = folder.canonicalize().map(|folder| folder.join("Cargo.toml"));
        let manifest = manifest.ok().filter(|manifest| manifest.is_file());
        let manifest = manifest.with_context(|| place("expected a folder with a Cargo.toml"))?;

        let metadata = MetadataCommand::new().manifest_path(&manifest).no_deps().exec();
        let mut packages = metadata.with_context(|| place("cannot read it"))?.packages.into_iter();
        let package = packages.find(|package| package.manifest_path == manifest);
        let package =
            package.with_context(|| place("this is a workspace: name one year's crate"))?;
        let library = package.targets.iter().find(|target| target.is_lib() || target.is_rlib());
        let library = library.cloned().with_context(|| place("expected a library, src/lib.rs"))?;
        let modules = modules(library.src_path.as_std_path(), &[]);
        Ok(Self { folder: manifest.with_file_name(""), package, library, modules })
    }

    /// The folder of the library's root file.
    pub fn src(&self) -> PathBuf {
        self.library.src_path.as_std_path().with_file_name("")
    }

    /// The module that these `names` lead to from the root.
    pub fn module(&self, names: &[String]) -> Option<&Module> {
        self.modules.iter().find(|module| module.names == names)
    }

    /// That module and all that are inside it.
    pub fn modules_under(&self, names: &[String]) -> impl Iterator<Item = &Module> {
        self.modules.iter().filter(move |module| module.names.starts_with(names))
    }

    /// The days that have a solver in those modules.
    pub fn days_under(&self, names: &[String]) -> BTreeSet<u8> {
        let solvers = self.modules_under(names).flat_map(|module| &module.solvers);
        solvers.map(|solver| solver.day.0).collect()
    }
}
