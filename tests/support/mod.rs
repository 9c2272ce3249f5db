//! Running the real program, for the tests and the benchmarks.

#![allow(dead_code, reason = "each test or benchmark uses a part")]

pub mod boards;
#[cfg(unix)]
pub mod terminal;

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use brain_games::Question;
use brain_games::engine::{Dealer, Deck};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Under an emulator, `.ci/platforms` names a script that starts the program there.
pub const PROGRAM: &str = match option_env!("PROGRAM_UNDER_TEST") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_brain-games"),
};
/// Only a hang takes this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);

/// The words of a command line, in which 'single quotes' keep words together.
pub fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

/// What `game --seed seed` deals at its default level.
pub fn dealt(game: &str, seed: u64, count: usize) -> Vec<Question> {
    let mut deck = Deck::new([brain_games::find(game).expect("a game").settings()], seed);
    (0..count).map(|_| deck.deal(&[]).expect("a deck never runs out")).collect()
}

/// The right answers to [`dealt`], a line each.
pub fn solutions(game: &str, seed: u64, count: usize) -> String {
    dealt(game, seed, count).iter().flat_map(boards::way_to_win).map(|line| line + "\n").collect()
}

/// The answer to the last question in `output`, which is of `game`.
pub fn solve_last(game: &str, output: &str) -> String {
    let line = output.rsplit_once("Question: ").and_then(|(_, rest)| rest.lines().next());
    let game = brain_games::find(game).expect("a game");
    game.parse(line.expect("a question")).expect("a readable question").solution()
}

/// A data folder of its own.
pub struct Home(TempDir);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    /// Asserts that these pieces of text were printed, in this order.
    #[track_caller]
    pub fn says(&self, pieces: &[&str]) -> &Self {
        let mut rest = self.out.as_str();
        for piece in pieces {
            match rest.split_once(piece) {
                Some((_, after)) => rest = after,
                None => {
                    panic!("{piece:?} is missing or out of order in:\n{}{}", self.out, self.err)
                }
            }
        }
        self
    }

    #[track_caller]
    pub fn succeeds(&self) -> &Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.err.contains(cause),
            "status {}: {}",
            self.status,
            self.err
        );
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a temporary folder"))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn database(&self) -> PathBuf {
        self.path().join("records.db")
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(words(line)).current_dir(self.path());
        command.env("BRAIN_GAMES_HOME", self.path()).env_remove("BRAIN_GAMES_NAME");
        command.env("TZ", midday_zone()).env("COLUMNS", "80");
        command.env("LC_ALL", "C.UTF-8").env_remove("BRAIN_GAMES_LANG");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Finished {
        run(&mut self.command(line), input)
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let run = self.run(line, "");
        serde_json::from_str(&run.out).unwrap_or_else(|error| panic!("{error}: {}", run.err))
    }

    /// The export without the players' ids, which are random, or the labels that follow from a question.
    pub fn exported(&self) -> Value {
        let mut export = self.json("export");
        export.as_object_mut().expect("an object").remove("players");
        for round in export["rounds"].as_array_mut().expect("a list of rounds") {
            round
                .as_object_mut()
                .expect("an object")
                .retain(|key, _| key != "topic" && key != "tags");
        }
        export
    }

    /// Every stored round.
    pub fn rounds(&self) -> Vec<Value> {
        self.json("export")["rounds"].as_array().expect("a list of rounds").clone()
    }

    /// Stores rounds as if they had been played: each an object with the fields that matter.
    pub fn remember(&self, rounds: impl IntoIterator<Item = Value>) {
        let whole = |(number, given): (usize, Value)| {
            let mut round = json!({
                "at": days_ago(0), "player": "Ann", "game": "calc", "level": "5", "mode": "classic",
                "question": "7 * 8", "answer": "56", "solution": "56", "correct": true, "attempts": 1,
                "ms": 3000, "assisted": false, "options": "", "play": "1", "number": number,
            });
            given
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, value)| round[key] = value.clone());
            round
        };
        self.import("rounds", rounds.into_iter().enumerate().map(whole).collect());
    }

    /// Imports an export that has `rows` in one of its lists.
    pub fn import(&self, list: &str, rows: Value) {
        let mut export = json!({"format": "brain-games", "version": 1, "rounds": [], "results": [], "dailies": []});
        export[list] = rows;
        self.run("import -", export.to_string()).says(&["Added"]);
    }

    pub fn start(&self, line: &str) -> Running {
        Running::new(&mut self.command(line))
    }
}

/// A time zone in which it is about noon, so that no test runs across midnight.
fn midday_zone() -> &'static str {
    static ZONE: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        format!("NOON{:+}", Timestamp::now().as_second() / 3600 % 24 - 12)
    });
    &ZONE
}

/// The time so many days ago, as the program would store it. The first ten bytes are the date.
pub fn days_ago(days: i64) -> String {
    let at = Timestamp::now() - SignedDuration::from_hours(24 * days);
    let offset = TimeZone::posix(midday_zone()).expect("a time zone").to_offset(at);
    at.display_with_offset(offset).to_string()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.spawn().expect("the program starts");
    let (mut stdin, input) = (child.stdin.take().expect("a pipe"), input.as_ref().to_vec());
    // The program may well leave before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().expect("the program ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Finished {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn read_in_background(mut source: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(len @ 1..) = source.read(&mut buffer) {
            if sender.send(buffer[..len].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// The program at the other end of two pipes. It is killed when this is dropped.
pub struct Running {
    pub child: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Running {
    pub fn new(command: &mut Command) -> Self {
        let mut child = command.spawn().expect("the program starts");
        let output = read_in_background(child.stdout.take().expect("a pipe"));
        Self { child, output, unread: Vec::new() }
    }

    pub fn send(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().expect("a pipe"), "{line}").expect("the program reads");
        self
    }

    /// The output up to and including the next `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        self.until_any(&[text])
    }

    #[track_caller]
    pub fn until_any(&mut self, texts: &[&str]) -> String {
        loop {
            let seen = String::from_utf8_lossy(&self.unread).into_owned();
            if let Some(end) =
                texts.iter().filter_map(|text| Some(seen.find(text)? + text.len())).min()
            {
                self.unread.drain(..end);
                return seen[..end].to_owned();
            }
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("{texts:?} never came after:\n{seen}"),
            }
        }
    }

    /// Answers the next question of `game` rightly.
    pub fn answer(&mut self, game: &str) {
        let answer = solve_last(game, &self.until("Your answer: "));
        self.send(&answer);
    }

    /// Ends the input, and returns the output that was not read yet.
    pub fn finish(&mut self) -> Finished {
        drop(self.child.stdin.take());
        self.unread.extend(self.output.iter().flatten());
        let err =
            std::io::read_to_string(self.child.stderr.take().expect("a pipe")).expect("UTF-8");
        let status = self.child.wait().expect("the program ends").code().unwrap_or(-1);
        Finished { status, out: String::from_utf8_lossy(&self.unread).into_owned(), err }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
