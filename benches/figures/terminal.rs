//! How the live screen feels: its launch, its keys and its rest.

use std::thread::sleep;
use std::time::Duration;

use brain_games::engine::{Dealer, Deck};
use brain_games::{CATALOGUE, standard_sprint};

use crate::latency::LAUNCHES;
use crate::measure::{Report, cpu_seconds, median_of, percentile, timed};
use crate::support::Home;
use crate::support::terminal::Terminal;

const KEYS: usize = 500;
/// Output that follows a redraw this closely still belongs to its key.
const AFTERMATH: Duration = Duration::from_millis(3);
const IDLE: Duration = Duration::from_secs(5);
/// The ways to wipe the whole screen.
const CLEARS: [&str; 4] = ["\x1b[2J", "\x1b[H\x1b[J", "\x1b[1;1H\x1b[J", "\x1bc"];
const DOWN: &str = "\x1b[B";

pub fn all(report: &mut Report) {
    report.figure("launch to first question, slowest game", launch(&Home::new()), "ms", Some(8.0));
    keys(report, "sprint", race);
    keys(report, "mastermind", break_a_code);
    keys(report, "guess", guess_a_number);
    keys(report, "sudoku", walk_a_grid);
    keys(report, "menu", walk_the_menu);
    idle(report, "menu", menu);
    idle(report, "quiz", |home| game(home, "calc"));
    idle(report, "sprint", sprint);
    idle(report, "slides", |home| {
        let mut terminal = game(home, "digits --level 10");
        terminal.keys(" ").sees("Watch");
        terminal
    });
}

fn game(home: &Home, line: &str) -> Terminal {
    at_its_prompt(home, &format!("{line} --seed 1"))
}

fn at_its_prompt(home: &Home, line: &str) -> Terminal {
    let mut terminal = Terminal::start(home, &format!("{line} --name Ann"));
    terminal.waits_for("a prompt", |screen| {
        screen.contains("quit") || screen.contains("Press a key") || screen.contains("? help")
    });
    terminal
}

fn menu(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "--name Ann");
    terminal.sees("↑↓");
    terminal
}

fn sprint(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "sprint --name Ann --seed 1 --time 3600");
    terminal.sees("Press a key").keys(" ").sees("Your answer:");
    terminal
}

/// The median milliseconds of the slowest game. Without a seed, each reads its ladder first.
pub fn launch(home: &Home) -> f64 {
    let median = |name| median_of(LAUNCHES, || timed(|| at_its_prompt(home, name)).1);
    percentile(CATALOGUE.iter().map(|game| median(game.name())), 100)
}

pub fn launch_of_the_menu(home: &Home) -> f64 {
    median_of(LAUNCHES, || timed(|| menu(home)).1)
}

/// What one key caused.
struct Redraw {
    ms: f64,
    bytes: usize,
    flickers: usize,
}

/// Presses `key`, and watches every frame until the screen `is_ready`.
fn press(terminal: &mut Terminal, key: &str, is_ready: impl Fn(&str) -> bool) -> Redraw {
    while terminal.receive_within(Duration::ZERO) {}
    let (sent, mut frames) = (terminal.raw.len(), vec![terminal.screen()]);
    let ((), ms) = timed(|| {
        terminal.keys(key);
        while frames.len() == 1 || !frames.last().is_some_and(|frame| is_ready(frame)) {
            assert!(terminal.receive(), "no redraw for {key:?} on:\n{}", terminal.screen());
            frames.push(terminal.screen());
        }
    });
    while terminal.receive_within(AFTERMATH) {
        frames.push(terminal.screen());
    }
    let output = String::from_utf8_lossy(&terminal.raw[sent..]);
    let clears = CLEARS.iter().map(|clear| output.matches(clear).count()).sum::<usize>();
    Redraw { ms, bytes: output.len(), flickers: clears + frames_with_holes(&frames) }
}

/// How many frames lack a row that the first and the last both have.
fn frames_with_holes(frames: &[String]) -> usize {
    let [first, between @ .., last] = frames else { return 0 };
    let has = |frame: &str, row| frame.lines().nth(row).is_some_and(|row| !row.trim().is_empty());
    let kept = || (0..first.lines().count()).filter(|&row| has(first, row) && has(last, row));
    between.iter().filter(|frame| kept().any(|row| !has(frame, row))).count()
}

fn keys(report: &mut Report, screen: &str, play: fn(&Home) -> Vec<Redraw>) {
    let redraws =
        Vec::from_iter(std::iter::repeat_with(|| play(&Home::new())).flatten().take(KEYS));
    let time = percentile(redraws.iter().map(|redraw| redraw.ms), 99);
    let bytes = percentile(redraws.iter().map(|redraw| redraw.bytes as f64), 100);
    let flickers = redraws.iter().map(|redraw| redraw.flickers as f64).sum();
    report.figure(&format!("{screen}, key to redraw, 99th percentile"), time, "ms", Some(16.0));
    report.figure(&format!("{screen}, most bytes for a key"), bytes, "", Some(2000.0));
    report.figure(&format!("{screen}, flickers"), flickers, "", Some(0.0));
}

/// Types `text` after `prompt`, a key at a time.
fn type_in(terminal: &mut Terminal, prompt: &str, text: &str) -> Vec<Redraw> {
    let key = |at: usize| {
        let echo = format!("{prompt}{}", &text[..=at]);
        press(terminal, &text[at..=at], |screen| screen.contains(&echo))
    };
    (0..text.len()).map(key).collect()
}

fn race(home: &Home) -> Vec<Redraw> {
    let (mut terminal, mut deck) = (sprint(home), Deck::new([standard_sprint()], 1));
    let mut redraws = Vec::new();
    for score in 1..=50 {
        let solution = deck.deal(&[]).expect("a deck never ends").solution();
        let (start, last) = solution.split_at(solution.len() - 1);
        redraws.extend(type_in(&mut terminal, "Your answer: ", start));
        let score = format!("Score {score}");
        redraws.push(press(&mut terminal, last, |screen| screen.contains(&score)));
    }
    redraws
}

/// Enters wrong `guesses` until one attempt is left.
fn miss(mut terminal: Terminal, guesses: impl Iterator<Item = String>) -> Vec<Redraw> {
    let screen = terminal.screen();
    let attempts = screen.split_once(" left): ").and_then(|(before, _)| before.rsplit_once('('));
    let attempts: usize = attempts.and_then(|(_, count)| count.parse().ok()).expect("a prompt");
    let (prompt, mut redraws) = (|left| format!("({left} left): "), Vec::new());
    for (left, guess) in (2..=attempts).rev().zip(guesses) {
        redraws.extend(type_in(&mut terminal, &prompt(left), &guess));
        redraws.push(press(&mut terminal, "\r", |screen| screen.contains(&prompt(left - 1))));
    }
    redraws
}

fn break_a_code(home: &Home) -> Vec<Redraw> {
    let peg = |turn: usize, place: usize| ['r', 'g', 'b', 'y'][(place + (turn >> place & 1)) % 4];
    let guesses = (0..).map(|turn| (0..8).map(|place| peg(turn, place)).collect());
    miss(game(home, "mastermind --level advanced"), guesses)
}

fn guess_a_number(home: &Home) -> Vec<Redraw> {
    let guesses = (10..100).step_by(9).map(|number: u8| number.to_string());
    miss(game(home, "guess --level hard"), guesses)
}

fn walk_a_grid(home: &Home) -> Vec<Redraw> {
    let mut terminal = game(home, "sudoku");
    let step = |key| {
        let before = terminal.screen();
        press(&mut terminal, key, |screen| screen != before && screen.contains("help"))
    };
    [DOWN, "\x1b[C"].into_iter().cycle().take(50).map(step).collect()
}

fn walk_the_menu(home: &Home) -> Vec<Redraw> {
    let mut terminal = menu(home);
    let step = |_| {
        let before = terminal.screen();
        press(&mut terminal, DOWN, |screen| screen != before && screen.contains("↑↓"))
    };
    (0..50).map(step).collect()
}

fn idle(report: &mut Report, screen: &str, start: fn(&Home) -> Terminal) {
    let cpu = |rest| {
        let home = Home::new();
        cpu_seconds(|| {
            let _running = start(&home);
            sleep(rest);
        })
        .1
    };
    let share = (cpu(IDLE) - cpu(Duration::ZERO)).max(0.0) / IDLE.as_secs_f64();
    report.figure(&format!("{screen}, share of a core while idle"), share * 100.0, "%", Some(0.5));
}
