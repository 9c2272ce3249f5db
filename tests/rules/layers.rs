//! Imports run one way and in no circle, and the layers that promise no I/O have none.
//!
//! A module can reach a layer only through a `crate::` or `super::` path, so the paths in the
//! sources are all that need be read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom up. A module may use those of lower layers, and none beside it.
type Layers = &'static [&'static [&'static str]];

const LIBRARY: Layers = &[
    // Macros are exported at the root.
    &["msg", "tr"],
    &["text"],
    &["api"],
    &["maths"],
    &["quizzes", "secrets", "puzzles", "memory", "grids", "boards", "school"],
    &["engine"],
    // These two are in `lib.rs`, but need only the games.
    &["CATALOGUE", "find", "explain"],
    &["training"],
    &["modes"],
    &["coach"],
    &["lib"],
];
const PROGRAM: Layers = &[
    &["name", "language"],
    &["exit"],
    &["store", "console", "random"],
    &["reports"],
    &["ui"],
    &["commands"],
    &["cli"],
    &["main"],
];

/// `Game` is made from `Settings`, which name an `Entry`, which holds a `Game`. Its five required
/// methods are promised, so this one circle stays.
const KNOWN_CIRCLES: &[&str] = &["api/: description, entry, game, settings"];

const CLOCK: &[&str] = &["Instant", "SystemTime", "::now", ".elapsed()", "sleep("];
const TERMINAL: &[&str] =
    &["print!", "println!", "dbg!", "stdin", "stdout", "stderr", "crossterm", "inquire"];
const SYSTEM: &[&str] = &["fs::", "File::", "io::", "env::", "net::", "process::", "SysRng"];

/// One file without its comments and its unit tests.
struct Source {
    /// From the crate's folder, as in `api/game.rs`.
    path: String,
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let outside_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or(text);
        let lines = outside_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        Self { path: path.to_owned(), code: Vec::from_iter(lines).join("\n") }
    }

    /// The modules from the crate's root down to this file's.
    fn modules(&self) -> Vec<&str> {
        let names = self.path.trim_end_matches(".rs").split('/');
        names.filter(|&name| name != "mod").collect()
    }

    /// Each path that starts with `crate::` or `super::`, from the crate's root.
    fn imports(&self) -> Vec<Vec<&str>> {
        let starts = ["crate::", "super::"].iter().flat_map(|it| self.code.match_indices(it));
        let outermost = starts.filter(|&(at, _)| !self.code[..at].ends_with("::"));
        outermost.flat_map(|(at, _)| paths(&self.code[at..])).map(|it| self.rooted(it)).collect()
    }

    /// The path from which it takes `name` with a `use`.
    fn origin_of(&self, name: &str) -> Option<Vec<&str>> {
        let mut used = self.code.split("use ").skip(1).flat_map(paths);
        used.find(|path| path.len() > 1 && path.last() == Some(&name)).map(|it| self.rooted(it))
    }

    /// A `path` that is written in this file, from the crate's root.
    fn rooted<'s>(&'s self, path: Vec<&'s str>) -> Vec<&'s str> {
        let mut rooted = self.modules();
        for name in path {
            match name {
                "crate" => rooted.clear(),
                "super" => _ = rooted.pop(),
                "self" => {}
                name => rooted.push(name),
            }
        }
        rooted
    }
}

/// The paths that `text` starts with: `a::b` and `a::c::d` for `a::{b, c::d}`.
fn paths(text: &str) -> Vec<Vec<&str>> {
    let text = text.trim_start();
    if let Some(group) = text.strip_prefix('{') {
        let (mut found, mut depth) = (paths(group), 0);
        for (at, c) in group.char_indices() {
            match (c, depth) {
                ('}', 0) => break,
                ('}', _) => depth -= 1,
                ('{', _) => depth += 1,
                (',', 0) => found.extend(paths(&group[at + 1..])),
                _ => {}
            }
        }
        return found;
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let (name, rest) = text.split_at(end);
    match rest.strip_prefix("::").map(paths).unwrap_or_default() {
        _ if name.is_empty() => Vec::new(),
        tails if tails.is_empty() => vec![vec![name]],
        tails => tails.into_iter().map(|tail| [vec![name], tail].concat()).collect(),
    }
}

/// Every source file under `folder` of the project.
fn sources(folder: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut found, mut paths) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.map(|entry| entry.expect("a readable folder").path()));
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("build.rs") {
            let name = path.strip_prefix(&root).expect("a path under the root").to_string_lossy();
            let text = fs::read_to_string(&path).expect("a readable file");
            found.push(Source::new(&name.replace('\\', "/"), &text));
        }
    }
    assert!(!found.is_empty(), "there are no sources in {folder}");
    found
}

fn imports_against(layers: Layers, sources: &[Source]) -> Vec<String> {
    let height = |module: &str| layers.iter().position(|layer| layer.contains(&module));
    let mut faults = Vec::new();
    for source in sources {
        let own = source.modules()[0];
        let Some(own_height) = height(own) else {
            faults.push(format!("{} is in no layer", source.path));
            continue;
        };
        // A name that is in no layer is an item of the root, which is above them all.
        let is_allowed = |used: &str| used == own || height(used).is_some_and(|it| it < own_height);
        let refused =
            source.imports().into_iter().map(|path| path[0]).filter(|used| !is_allowed(used));
        faults.extend(refused.map(|used| format!("{} uses {used}", source.path)));
    }
    faults
}

/// The module that defines what `path` names, however many others pass it on.
fn home<'s>(path: &[&'s str], sources: &'s [Source]) -> Option<Vec<&'s str>> {
    let holders = sources.iter().filter(|source| path.starts_with(&source.modules()));
    let holder = holders.max_by_key(|source| source.modules().len())?;
    let origin = path.get(holder.modules().len()).and_then(|name| holder.origin_of(name));
    origin.and_then(|origin| home(&origin, sources)).or(Some(holder.modules()))
}

/// Each group of files or folders, in one folder, that all lead to each other by their imports.
/// A `mod.rs` and what is in its folder may use each other.
fn circles(sources: &[Source]) -> BTreeSet<String> {
    let mut reaches: BTreeMap<Vec<&str>, BTreeSet<Vec<&str>>> = BTreeMap::new();
    for source in sources {
        let own = source.modules();
        for used in source.imports().iter().filter_map(|path| home(path, sources)) {
            if let Some(fork) = own.iter().zip(&used).position(|(a, b)| a != b) {
                reaches.entry(own[..=fork].to_vec()).or_default().insert(used[..=fork].to_vec());
            }
        }
    }
    for through in Vec::from_iter(reaches.keys().cloned()) {
        let beyond = reaches[&through].clone();
        for reached in reaches.values_mut().filter(|reached| reached.contains(&through)) {
            reached.extend(beyond.clone());
        }
    }
    let circle = |(module, reached): (&Vec<&str>, &BTreeSet<Vec<&str>>)| {
        let leads_back =
            |other: &&Vec<&str>| reaches.get(*other).is_some_and(|it| it.contains(module));
        let folder = module.len() - 1;
        let names = Vec::from_iter(reached.iter().filter(leads_back).map(|other| other[folder]));
        names.first().map(|_| format!("{}/: {}", module[..folder].join("/"), names.join(", ")))
    };
    reaches.iter().filter_map(circle).collect()
}

fn mentions(words: &[&[&str]], sources: &[Source]) -> Vec<String> {
    let in_one = |source: &Source| {
        // `Ratio::` is no use of `io::`.
        let starts_a_word = |(at, _)| !source.code[..at].ends_with(char::is_alphanumeric);
        let is_used = |word: &&str| source.code.match_indices(*word).any(starts_a_word);
        let found = words.concat().into_iter().filter(is_used);
        Vec::from_iter(found.map(|word| format!("{} has {word}", source.path)))
    };
    sources.iter().flat_map(in_one).collect()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_library_s_imports_run_one_way() {
    assert_none(imports_against(LIBRARY, &sources("games")));
}

#[test]
fn the_library_uses_no_clock_file_or_terminal() {
    assert_none(mentions(&[CLOCK, TERMINAL, SYSTEM], &sources("games")));
}

#[test]
fn the_program_s_imports_run_one_way() {
    assert_none(imports_against(PROGRAM, &sources("src")));
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let found = ["games", "src"].into_iter().flat_map(|root| circles(&sources(root)));
    assert_eq!(Vec::from_iter(found), KNOWN_CIRCLES);
}

#[test]
fn a_circle_is_caught_however_long_and_by_whatever_path() {
    let sources = [
        Source::new("m/mod.rs", "pub use a::{A, Other};\nuse leaf::Leaf;\nstruct Own;"),
        Source::new("m/a.rs", "use super::{Leaf, Own, b::{self, B}};"),
        Source::new("m/b/mod.rs", ""),
        Source::new("m/b/inner.rs", "fn f() { super::super::c::g() }"),
        Source::new("m/c.rs", "use crate::m::A;"),
        Source::new("m/leaf.rs", "use super::Own;"),
    ];
    assert_eq!(Vec::from_iter(circles(&sources)), ["m/: a, b, c"]);
    assert!(circles(&sources[..4]).is_empty());
}

#[test]
fn reports_read_no_clock_and_print_nothing() {
    assert_none(mentions(&[CLOCK, TERMINAL], &sources("src/reports")));
}

#[test]
fn each_way_of_breaking_the_rules_is_caught() {
    let sources = [
        Source::new("quizzes/a.rs", "use crate::{api::{Game, Rng}, secrets::review};"),
        Source::new("api/b.rs", "fn f() { super::super::engine::run(); super::c(); }"),
        Source::new("text/mod.rs", "use super::api;\n// crate::engine, Instant"),
        Source::new("engine/c.rs", "use crate::CATALOGUE; use std::time::Instant;"),
        Source::new("stray.rs", ""),
    ];
    let expected = [
        "quizzes/a.rs uses secrets",
        "api/b.rs uses engine",
        "text/mod.rs uses api",
        "engine/c.rs uses CATALOGUE",
        "stray.rs is in no layer",
    ];
    assert_eq!(imports_against(LIBRARY, &sources), expected);
    assert_eq!(mentions(&[CLOCK], &sources), ["engine/c.rs has Instant"]);
}
