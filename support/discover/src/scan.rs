//! Reads `#[aoc(…)]` attributes from source code.

use std::fs;
use std::path::Path;

use aoc_runner_internal::DayPart;
use syn::punctuated::Punctuated;
use syn::{Attribute, Ident, Item, Token};

/// The solvers of the library in the folder `src`, in the order that `aoc_lib!` lists them.
///
/// It follows `mod` lines, but neither `#[path]` nor `#[cfg]`. What it cannot read it passes over,
/// because the compiler is about to report that better.
pub(crate) fn solvers(src: &Path) -> Vec<DayPart> {
    let mut solvers = in_file(&src.join("lib.rs"), src);
    solvers.sort();
    solvers
}

/// The solvers of a module in `file`, whose submodules are in `folder`.
fn in_file(file: &Path, folder: &Path) -> Vec<DayPart> {
    let source = fs::read_to_string(file).unwrap_or_default();
    syn::parse_file(&source).map(|file| in_items(&file.items, folder)).unwrap_or_default()
}

fn in_items(items: &[Item], folder: &Path) -> Vec<DayPart> {
    let mut solvers = Vec::new();
    for item in items {
        match item {
            Item::Fn(function) => solvers.extend(function.attrs.iter().filter_map(solver)),
            Item::Mod(module) => {
                let folder = folder.join(module.ident.to_string());
                if let Some((_, items)) = &module.content {
                    solvers.extend(in_items(items, &folder));
                } else {
                    solvers.extend(in_file(&folder.with_extension("rs"), &folder));
                    solvers.extend(in_file(&folder.join("mod.rs"), &folder));
                }
            }
            _ => {}
        }
    }
    solvers
}

fn solver(attribute: &Attribute) -> Option<DayPart> {
    attribute.path.segments.last().filter(|segment| segment.ident == "aoc")?;
    let words = attribute.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated).ok()?;
    let mut words = words.iter().map(Ident::to_string);
    let (day, part) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some(DayPart { day, part, name: words.next() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_what_the_compiler_would() {
        let src = tempfile::tempdir().unwrap();
        for (file, source) in [
            ("lib.rs", "mod day9; mod day1; mod broken; /* mod day3; */"),
            ("day9/mod.rs", "#[aoc_runner_derive::aoc(\n  day9,\n  part2,\n)] fn a() {} mod b;"),
            ("day9/b.rs", "mod inline { #[aoc(day9, part1, Bytes)] fn b() {} }"),
            ("day1.rs", "// #[aoc(day1, part2)]\n#[aoc(day1, part1)] fn c() {}"),
            ("day3.rs", "#[aoc(day3, part1)] fn undeclared() {}"),
            ("broken.rs", "fn ("),
        ] {
            let path = src.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, source).unwrap();
        }
        let found = solvers(src.path());
        let found: Vec<_> = found.iter().map(|s| (s.day.0, s.part.0, s.name.as_deref())).collect();
        assert_eq!(found, [(1, 1, None), (9, 1, Some("Bytes")), (9, 2, None)]);
    }
}
