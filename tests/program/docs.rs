//! Plays the transcripts and commands in the manual and follows its links, so that none goes stale.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Home;

/// How the prompts end. What follows one on its line was typed.
const PROMPTS: [&str; 4] = ["Your answer:", " left):", "dear guest?", "(yes/no)"];

/// What was typed, and the stretches of output between the `…` lines.
fn take_apart(transcript: &str) -> (String, Vec<String>) {
    let (mut typed, mut shown) = (String::new(), vec![String::new()]);
    for line in transcript.lines() {
        if line == "…" {
            shown.push(String::new());
            continue;
        }
        let prompt_end = PROMPTS.iter().find_map(|prompt| Some(line.find(prompt)? + prompt.len()));
        let (output, reply) = line.split_at(prompt_end.unwrap_or(line.len()));
        typed.extend(prompt_end.map(|_| format!("{}\n", reply.trim())));
        shown.last_mut().expect("a stretch").push_str(&steady(output));
    }
    (typed, shown)
}

/// The lines of a comment `<!-- typed: a b -->` just before the block that opens with `command`.
fn typed_unseen(page: &str, command: &str) -> String {
    let before = page.split_once(&format!(" -->\n```console\n$ brain-games{command}\n"));
    let words = before.and_then(|(before, _)| before.rsplit_once("<!-- typed: "));
    words.map(|(_, words)| words.replace(' ', "\n") + "\n").unwrap_or_default()
}

/// The line without its trailing space, and with any time of under a minute as 0:00.
fn steady(line: &str) -> String {
    let line =
        (1..60).fold(line.to_owned(), |line, s| line.replace(&format!(" 0:{s:02}"), " 0:00"));
    format!("{}\n", line.trim_end())
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).expect("the manual").flatten().map(|it| it.path());
    let paths = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    paths.chain([root.join("README.md")]).map(|path| {
        let page = fs::read_to_string(&path).expect("a page");
        (path, page)
    })
}

fn blocks<'a>(page: &'a str, fence: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(fence).skip(1).filter_map(|rest| rest.split("```").next())
}

#[test]
fn every_command_is_understood() {
    let (home, mut tried) = (Home::new(), 0);
    for (_, page) in pages() {
        let lines = blocks(&page, "```sh\n").flat_map(str::lines);
        for (_, rest) in lines.filter_map(|line| line.split_once("brain-games")) {
            let command = rest.split(['#', '>', '|']).next().unwrap().replace('"', "'");
            // Status 1 is fair, since the players and files of the examples are not here.
            let run = home.run(&command, "");
            assert!(matches!(run.status, 0 | 1), "{command}: {}", run.err);
            tried += 1;
        }
    }
    assert!(tried >= 30, "only {tried} commands were found");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    let mut followed = 0;
    for (path, page) in pages() {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            assert!(target.exists() && (wanted.is_empty() || has_heading()), "{path:?}: {link}");
            followed += 1;
        }
    }
    assert!(followed >= 30, "only {followed} links were found");
}

#[test]
fn every_transcript_is_what_the_program_says() {
    let mut played = 0;
    for (_, page) in pages() {
        let home = Home::new();
        for run in blocks(&page, "```console\n").flat_map(|it| it.split("$ brain-games").skip(1)) {
            let (command, transcript) = run.split_once('\n').unwrap();
            let (typed, shown) = take_apart(transcript);
            let mut finished = home.run(command, typed_unseen(&page, command) + &typed);
            finished.out = finished.out.lines().map(steady).collect();
            finished.says(&Vec::from_iter(shown.iter().map(String::as_str)));
            let is_whole = finished.out.starts_with(&shown[0])
                && finished.out.ends_with(shown.last().unwrap());
            assert!(is_whole && finished.status == 0, "{command}:\n{}", finished.out);
            played += 1;
        }
    }
    assert!(played >= 10, "only {played} transcripts were found");
}
