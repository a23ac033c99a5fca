//! A crate, as Cargo and `discover` see it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package, Target};
use discover::library::{Module, modules};
use path_clean::clean;
use pathdiff::diff_paths;

use super::features;
use crate::disk;

pub struct Crate {
    /// Absolute, and with no links in it.
    pub folder: PathBuf,
    pub package: Package,
    /// Its library, or else its program with solvers, which ends in `aoc_main! { year = … }`.
    pub target: Target,
    /// The root of its workspace, which may be `folder`.
    pub workspace: PathBuf,
    /// The names of the packages in that workspace.
    pub members: BTreeSet<String>,
    /// Those of `target`, with the default features on.
    modules: Vec<Module>,
}

impl Crate {
    /// Reads the crate in `folder`, and writes nothing there.
    pub fn open(folder: &Path) -> Result<Self> {
        let place = |cause: &str| -> String { format!("{}: {cause}", folder.display()) };
        ensure!(folder.join("Cargo.toml").is_file(), place("expected a folder with a Cargo.toml"));
        let folder = disk::real(folder)?;
        let manifest = folder.join("Cargo.toml");

        let metadata = MetadataCommand::new().manifest_path(&manifest).no_deps().exec();
        let metadata =
            metadata.with_context(|| place("mend it first, since Cargo cannot load it"))?;
        let members = metadata.packages.iter().map(|package| package.name.to_string()).collect();
        let package = metadata.packages.into_iter().find(|it| it.manifest_path == manifest);
        let package =
            package.with_context(|| place("this is a workspace: name one year's crate"))?;

        let features = Vec::from_iter(features::enabled_by_default(&package));
        let scan = |target: &Target| modules(target.src_path.as_std_path(), &features);
        let has_solvers = |target: &&Target| scan(target).iter().any(|it| !it.solvers.is_empty());
        let library = package.targets.iter().find(|target| is_library(target));
        let mut programs = package.targets.iter().filter(|target| target.is_bin());
        let target = library.or_else(|| programs.find(has_solvers)).cloned();
        let target = target.with_context(|| place("it has no library, and no #[aoc] solver"))?;

        let (modules, workspace) = (scan(&target), metadata.workspace_root.into());
        Ok(Self { folder, package, target, workspace, members, modules })
    }

    /// The folder of the target's root file.
    pub fn src(&self) -> PathBuf {
        clean(self.target.src_path.as_std_path().with_file_name(""))
    }

    /// Its programs, tests, benchmarks, examples and build script.
    pub fn other_targets(&self) -> impl Iterator<Item = &Target> {
        self.package.targets.iter().filter(|&target| target.src_path != self.target.src_path)
    }

    pub fn build_script(&self) -> Option<PathBuf> {
        self.other_targets().find(|it| it.is_custom_build()).map(|it| it.src_path.clone().into())
    }

    /// The way from its folder to `path`, with `..` where that leads out.
    pub fn name_of(&self, path: &Path) -> PathBuf {
        diff_paths(path, &self.folder).unwrap_or_else(|| path.into())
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

    pub fn days(&self) -> BTreeSet<u8> {
        self.days_under(&[])
    }
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_dylib() || target.is_proc_macro()
}
