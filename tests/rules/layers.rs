//! Imports run one way, and the layers that promise no I/O have none.
//!
//! A module can reach a layer only through a `crate::` or `super::` path, so the paths in the
//! sources are all that need be read.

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
    &["quizzes", "secrets", "puzzles"],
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
        self.path.trim_end_matches(".rs").split('/').filter(|&name| name != "mod").collect()
    }

    /// The first name of each path that starts at the crate's root.
    fn imports(&self) -> Vec<&str> {
        let up_to_the_root = "super::".repeat(self.modules().len());
        let paths =
            ["crate::", &up_to_the_root].map(|root| Vec::from_iter(self.code.split(root).skip(1)));
        paths.into_iter().flatten().flat_map(first_names).collect()
    }
}

/// `a` for `a::b`, and `a` and `d` for `{a::{b, c}, d}`.
fn first_names(path: &str) -> Vec<&str> {
    fn first(path: &str) -> Option<&str> {
        let is_end = |c: char| !c.is_alphanumeric() && c != '_';
        path.trim_start().split(is_end).next().filter(|name| !name.is_empty())
    }
    let Some(group) = path.strip_prefix('{') else { return Vec::from_iter(first(path)) };
    let (mut names, mut depth) = (Vec::from_iter(first(group)), 0);
    for (at, c) in group.char_indices() {
        match (c, depth) {
            ('}', 0) => break,
            ('}', _) => depth -= 1,
            ('{', _) => depth += 1,
            (',', 0) => names.extend(first(&group[at + 1..])),
            _ => {}
        }
    }
    names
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
        let refused = source.imports().into_iter().filter(|used| !is_allowed(used));
        faults.extend(refused.map(|used| format!("{} uses {used}", source.path)));
    }
    faults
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
