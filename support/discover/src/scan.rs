//! Finds a library's modules and solvers.
//!
//! It reads tokens, not syntax, so the edition of a file makes no difference.

use std::fs;
use std::path::{Path, PathBuf};

use aoc_runner_internal::DayPart;
use cargo_platform::Cfg;
use proc_macro2::TokenTree::{self, Group, Ident, Punct};
use proc_macro2::{Delimiter, TokenStream};

use crate::attribute::Attribute;

/// A module of a library.
pub struct Module {
    /// The names that lead to it from the crate's root, such as `days` and `day1`.
    pub names: Vec<String>,
    /// Its own, or for an inline module the one that it stands in. It may be missing.
    pub file: PathBuf,
    /// Not those of its submodules.
    pub solvers: Vec<DayPart>,
}

/// The modules of the library whose root is `file`, with no `cfg` option but these `features`.
pub fn modules(file: &Path, features: &[String]) -> Vec<Module> {
    Scan::of(file, Vec::new(), features).modules
}

pub(crate) struct Scan {
    options: Vec<Cfg>,
    pub(crate) modules: Vec<Module>,
    /// One for each file that could not be read, and each `aoc` attribute that was not taken.
    pub(crate) warnings: Vec<String>,
}

/// Where some items stand.
struct Place {
    /// The index of their [`Module`].
    module: usize,
    /// The folder that holds the files of submodules.
    folder: PathBuf,
    /// The folder that a `#[path]` starts from.
    base: PathBuf,
}

impl Scan {
    /// Scans the library whose root is `file`, as a build with these `options` and further
    /// `features` sees it.
    pub(crate) fn of(file: &Path, mut options: Vec<Cfg>, features: &[String]) -> Self {
        options.extend(features.iter().flat_map(|name| format!("feature={name:?}").parse()));
        let mut scan = Self { options, modules: Vec::new(), warnings: Vec::new() };
        scan.file(file, Vec::new(), None);
        scan
    }

    /// In the order that `aoc_lib!` lists them.
    pub(crate) fn solvers(&self) -> Vec<DayPart> {
        let mut solvers: Vec<_> = self.modules.iter().flat_map(|m| m.solvers.clone()).collect();
        solvers.sort();
        solvers
    }

    /// Scans a module in `file`. Its submodules are in `folder`, or else beside it.
    fn file(&mut self, file: &Path, names: Vec<String>, folder: Option<PathBuf>) {
        if self.modules.iter().any(|seen| seen.file == file) {
            return;
        }
        let base = file.with_file_name("");
        let folder = folder.unwrap_or_else(|| base.clone());
        let place = Place { module: self.add(names, file.into()), folder, base };

        let source = fs::read_to_string(file).map_err(|error| error.to_string());
        match source.and_then(|source| source.parse::<TokenStream>().map_err(|e| e.to_string())) {
            Ok(tokens) => self.items(tokens, &place),
            Err(cause) => self.warn(
                &place,
                &format!("cannot read this file, so its solvers are left out: {cause}"),
            ),
        }
    }

    /// Scans the content of a module.
    fn items(&mut self, tokens: TokenStream, place: &Place) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut rest = &tokens[..];
        if self.is_off(&self.take_attributes(&mut rest, "#!")) {
            return self.warn_of_solvers(&tokens, &[], place);
        }
        let ends_item = |token: &TokenTree| -> bool {
            matches!(token, Punct(mark) if mark.as_char() == ';')
                || matches!(token, Group(group) if group.delimiter() == Delimiter::Brace)
        };
        rest.split_inclusive(ends_item).for_each(|item| self.item(item, place));
    }

    fn item(&mut self, item: &[TokenTree], place: &Place) {
        let mut rest = item;
        let attributes = self.take_attributes(&mut rest, "#");
        let mut taken = Vec::new();
        match rest {
            _ if self.is_off(&attributes) => {}
            [.., Ident(keyword), Ident(name), content] if keyword == "mod" => {
                let path = attributes.iter().find_map(|a| Attribute(a).value_of("path"));
                let path = path.map(|path| place.base.join(path));
                return self.module(&name.to_string().replace("r#", ""), path, content, place);
            }
            _ => taken.extend(attributes.iter().filter_map(|a| Attribute(a).solver())),
        }
        self.warn_of_solvers(item, &taken, place);
        self.modules[place.module].solvers.extend(taken);
    }

    /// Scans a submodule, whose `content` is a block or a semicolon.
    fn module(&mut self, name: &str, path: Option<PathBuf>, content: &TokenTree, place: &Place) {
        let parent = &self.modules[place.module];
        let (names, file) = ([&parent.names[..], &[name.into()]].concat(), parent.file.clone());
        let folder = place.folder.join(name);
        match (content, path) {
            (Group(block), path) => {
                let folder = path.unwrap_or(folder);
                let inner = Place { module: self.add(names, file), base: folder.clone(), folder };
                self.items(block.stream(), &inner);
            }
            (_, Some(file)) => self.file(&file, names, None),
            _ if folder.join("mod.rs").exists() => self.file(&folder.join("mod.rs"), names, None),
            _ => self.file(&folder.with_extension("rs"), names, Some(folder)),
        }
    }

    /// Returns the index of the new module.
    fn add(&mut self, names: Vec<String>, file: PathBuf) -> usize {
        self.modules.push(Module { names, file, solvers: Vec::new() });
        self.modules.len() - 1
    }

    /// Removes the attributes that start with `mark` from the front of `tokens`.
    fn take_attributes(&self, tokens: &mut &[TokenTree], mark: &str) -> Vec<Vec<TokenTree>> {
        let mut attributes = Vec::new();
        while let Some((start, [Group(content), rest @ ..])) = tokens.split_at_checked(mark.len())
            && start.iter().map(ToString::to_string).collect::<String>() == mark
        {
            let content: Vec<TokenTree> = content.stream().into_iter().collect();
            attributes.extend(Attribute(&content).expanded(&self.options));
            *tokens = rest;
        }
        attributes
    }

    fn is_off(&self, attributes: &[Vec<TokenTree>]) -> bool {
        attributes.iter().any(|attribute| Attribute(attribute).is_off(&self.options))
    }

    /// Warns of each `aoc` attribute, at any depth of `tokens`, that is not among those `taken`.
    fn warn_of_solvers(&mut self, tokens: &[TokenTree], taken: &[DayPart], place: &Place) {
        for attribute in aoc_attributes(tokens, false) {
            if Attribute(&attribute).solver().is_none_or(|solver| !taken.contains(&solver)) {
                let reason =
                    "a solver must stand in a module, outside any macro, with its `cfg` on";
                self.warn(place, &format!("#[aoc{}] is left out: {reason}", attribute[1]));
            }
        }
    }

    fn warn(&mut self, place: &Place, warning: &str) {
        self.warnings.push(format!("{}: {warning}", self.modules[place.module].file.display()));
    }
}

/// Each `aoc(…)` inside a `#[…]`, at any depth of `tokens`.
fn aoc_attributes(tokens: &[TokenTree], in_attribute: bool) -> Vec<Vec<TokenTree>> {
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Group(group) = token else { continue };
        let before = tokens[..index].last();
        if in_attribute && matches!(before, Some(Ident(name)) if name == "aoc") {
            found.push(tokens[index - 1..=index].to_vec());
        } else {
            let opens_attribute = matches!(before, Some(Punct(mark)) if mark.as_char() == '#');
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            found.extend(aoc_attributes(&inner, in_attribute || opens_attribute));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Scans these files on Unix, with the features `a` and `b`.
    fn scan(files: &[(&str, &str)]) -> (String, Scan) {
        let src = tempfile::tempdir().unwrap();
        for (file, source) in files {
            let path = src.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, source).unwrap();
        }
        let (options, features) = (vec!["unix".parse().unwrap()], ["a".into(), "b".into()]);
        let scan = Scan::of(&src.path().join("lib.rs"), options, &features);
        let name =
            |s: DayPart| format!("{}.{}{}", s.day.0, s.part.0, s.name.as_deref().unwrap_or(""));
        (scan.solvers().into_iter().map(name).collect::<Vec<_>>().join(" "), scan)
    }

    #[test]
    fn finds_what_the_compiler_would_and_names_what_it_cannot_read() {
        let (solvers, scan) = scan(&[
            ("lib.rs", "mod day9; pub mod day1; mod broken; /* mod day3; */ mod r#try; mod gone;"),
            ("day9/mod.rs", "#[aoc_runner_derive::aoc(\n  day9,\n  part2,\n)] fn a() {} mod b;"),
            ("day9/b.rs", "mod inline { #[aoc(day9, part1, Bytes)] fn b() {} }"),
            ("day1.rs", "\u{feff}//! #[aoc(day1, part2)]\n#[aoc(day1, part1)] fn c() {}"),
            ("day3.rs", "#[aoc(day3, part1)] fn undeclared() {}"),
            ("try.rs", "#[path = \"days/05.rs\"] mod day5;"),
            ("days/05.rs", "fn async() { try!(c\"a\"); aoc(1) } #[aoc(day5, part1)] fn d() {}"),
            ("broken.rs", "fn ("),
        ]);
        assert_eq!(solvers, "1.1 5.1 9.1Bytes 9.2");
        let [broken, gone] = &scan.warnings[..] else { panic!("{:?}", scan.warnings) };
        assert!(broken.contains("broken.rs: ") && gone.contains("gone.rs: "));
    }

    #[test]
    fn an_attribute_is_taken_as_the_macro_takes_it_or_else_named() {
        for (source, expected) in [
            ("#[aoc(day5 part2)] fn f() {}", "5.2"),
            ("#[aoc(day5, part1, \"fast\")] fn f() {}", "5.1"),
            ("#[aoc(day5, part2, two-pass)] fn f() {}", "5.2two"),
            ("#[aoc[day05; part2]] fn f() {}", "5.2"),
            ("#[cfg_attr(unix, inline, cfg_attr(true, aoc(day3, part1)))] fn f() {}", "3.1"),
            ("#[cfg(all(feature = \"b\", not(test)))] #[aoc(day3, part1)] fn f() {}", "3.1"),
            ("#[cfg_attr(any(windows, feature = \"c\"), aoc(day3, part1))] fn f() {}", ""),
            ("#[aoc(day3, part1)] #[cfg(windows)] fn f() {}", ""),
            ("#![cfg(false)] #[aoc(day3, part1)] fn f() {}", ""),
            ("macro_rules! day { ($d:ident) => { #[aoc($d, part1)] fn f() {} } }", ""),
            ("#[aoc(day3)] fn f() {}", ""),
        ] {
            let (solvers, scan) = scan(&[("lib.rs", source)]);
            assert_eq!(solvers, expected, "{source}");
            let named = scan.warnings.iter().filter(|w| w.contains("lib.rs: #[aoc")).count();
            assert_eq!(named, usize::from(expected.is_empty()), "{source}");
        }
    }

    /// Cargo would run the script again in every build, if it watched a file that is not there.
    #[test]
    fn a_module_that_is_off_is_not_looked_for() {
        let (_, scan) = scan(&[("lib.rs", "#[cfg(windows)] mod gone;")]);
        assert!(scan.modules.len() == 1 && scan.warnings.is_empty());
    }
}
