//! Plays the transcripts in the manual, so that they cannot go stale.

use std::fs;

use crate::support::Home;

/// How the prompts end. What follows one on its line was typed.
const PROMPTS: [&str; 4] = ["Your answer:", " left):", "dear guest?", "(yes/no)"];

/// What was typed, and the stretches of output between the `…` lines.
fn take_apart(transcript: &str) -> (String, Vec<String>) {
    let (mut typed, mut shown) = (String::new(), vec![String::new()]);
    for line in transcript.lines() {
        if let Some(words) = line.strip_prefix('…') {
            typed.extend(words.split_whitespace().map(|word| format!("{word}\n")));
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

/// The line without its trailing space, and with any time of under a minute as 0:00.
fn steady(line: &str) -> String {
    let line =
        (1..60).fold(line.to_owned(), |line, s| line.replace(&format!(" 0:{s:02}"), " 0:00"));
    format!("{}\n", line.trim_end())
}

#[test]
fn every_transcript_is_what_the_program_says() {
    let mut played = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let (page, home) = (fs::read_to_string(file.unwrap().path()).unwrap(), Home::new());
        let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
        for run in blocks.flat_map(|block| block.split("$ brain-games").skip(1)) {
            let (command, transcript) = run.split_once('\n').unwrap();
            let (typed, shown) = take_apart(transcript);
            let mut finished = home.run(command, typed);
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
