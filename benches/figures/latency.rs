//! How soon a question is on the screen.

use std::path::Path;
use std::process::{Command, Stdio};

use brain_games::engine::{Dealer, Deck};
use brain_games::{CATALOGUE, standard_sprint};

use crate::measure::{Report, median_of, peak_megabytes, percentile, timed};
use crate::support::terminal::Terminal;
use crate::support::{Home, Running};

const ARITHMETIC: &str = "/usr/games/arithmetic";
pub const LAUNCHES: usize = 101;
pub const SPRINT_ANSWERS: usize = 1000;

/// The median milliseconds until `command` prints `prompt`, and its memory by then.
pub fn launch(command: &mut Command, prompt: &str) -> (f64, Option<f64>) {
    let mut memory = None;
    let time = median_of(LAUNCHES, || {
        let (running, time) = timed(|| {
            let mut running = Running::new(command);
            running.until(prompt);
            running
        });
        memory = peak_megabytes(&running.child);
        time
    });
    (time, memory)
}

/// Has the program read from disk again, as it is on any day but that of its build. Linux maps a
/// file that was just written in larger pieces, and so counts megabytes of code that never runs.
#[cfg(target_os = "linux")]
fn drop_from_page_cache() -> std::io::Result<()> {
    let program = std::fs::File::open(crate::support::PROGRAM)?;
    program.sync_all()?;
    Ok(rustix::fs::fadvise(program, 0, None, rustix::fs::Advice::DontNeed)?)
}

pub fn startup(report: &mut Report) {
    #[cfg(target_os = "linux")]
    drop_from_page_cache().expect("the program's file");
    let home = Home::new();
    let games = CATALOGUE
        .iter()
        .map(|game| launch(&mut home.command(&format!("{} --name Ann", game.name())), "Your "));
    let (times, memories): (Vec<_>, Vec<_>) = games.unzip();
    report.figure(
        "launch to first question, slowest game",
        percentile(times, 100),
        "ms",
        Some(5.0),
    );
    report.memory("memory by then", memories.into_iter().flatten().reduce(f64::max), Some(10.0));
    let calc = |language, prompt| {
        launch(&mut home.command(&format!("calc --name Ann --lang {language}")), prompt).0
    };
    let later = calc("fr", "Ta réponse") - calc("en", "Your answer");
    report.figure("later in French than in English", later, "ms", Some(2.0));
    if Path::new(ARITHMETIC).exists() {
        let (time, memory) =
            launch(Command::new(ARITHMETIC).stdin(Stdio::piped()).stdout(Stdio::piped()), "=");
        report.figure("arithmetic from bsdgames", time, "ms", None);
        report.memory("its memory", memory, None);
    }
}

pub fn sprint(report: &mut Report) {
    key_to_next_question(report, &Home::new());
}

/// In a pseudo-terminal, from the last digit of an answer to the next question and the new score.
pub fn key_to_next_question(report: &mut Report, home: &Home) {
    let mut deck = Deck::new([standard_sprint()], 1);
    let mut terminal = Terminal::start(home, "sprint --name Ann --seed 1 --time 3600");
    terminal.sees("Press a key").keys(" ").sees("Score 0");
    let mut deal = || deck.deal(&[]).expect("a deck never ends");
    let mut asked = deal();
    let answer = |score| {
        let solution = std::mem::replace(&mut asked, deal()).solution();
        let (score, next) = (format!("Score {score}"), format!("Question: {}", asked.question()));
        let (start, last) = solution.split_at(solution.len() - 1);
        terminal.keys(start).sees(format!("Your answer: {start}").trim_end());
        timed(|| _ = terminal.keys(last).sees(&score).sees(&next)).1
    };
    let times = Vec::from_iter((1..=SPRINT_ANSWERS).map(answer));
    report.figure(
        "sprint, key to next question, median",
        percentile(times.clone(), 50),
        "ms",
        None,
    );
    report.figure(
        "sprint, key to next question, 99th percentile",
        percentile(times, 99),
        "ms",
        Some(16.0),
    );
}
