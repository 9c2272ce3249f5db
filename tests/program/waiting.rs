//! Locks, long writes and signals.

use std::fs;
use std::io::{BufRead, BufReader};
use std::thread::sleep;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rusqlite::Connection;
use serde_json::json;

use crate::support::terminal::Terminal;
use crate::support::{Home, Running, TIMEOUT, days_ago, dealt, solutions};

const GAME: &str = "calc --name Ann --seed 1";
const WAITING: &str = "Waiting for another program";

fn answer(round: usize) -> String {
    dealt("calc", 1, round + 1)[round].solution()
}

/// Records with one round, which nobody else can use until the connection is dropped.
fn locked(home: &Home) -> Connection {
    home.remember([json!({"player": "Bob"})]);
    let db = Connection::open(home.database()).expect("the records");
    db.execute_batch("BEGIN EXCLUSIVE").expect("the lock");
    db
}

fn signal(program: &Running, signal: Signal) {
    kill(Pid::from_raw(program.child.id().cast_signed()), signal).expect("the program runs");
}

/// Waits for the end without closing stdin, which would end the program too.
fn status(program: &mut Running) -> Option<i32> {
    let _open = program.child.stdin.take();
    program.child.wait().expect("the program ends").code()
}

fn next_on_stderr(program: &mut Running) -> String {
    let mut line = String::new();
    let stderr = program.child.stderr.as_mut().expect("a pipe");
    BufReader::with_capacity(1, stderr).read_line(&mut line).expect("a line");
    line
}

/// A game on a terminal, with two rounds that wait because a folder is where the file should be.
fn two_rounds_unsaved(home: &Home) -> Terminal {
    fs::create_dir(home.database()).expect("a folder");
    let mut terminal = Terminal::start(home, GAME);
    terminal.sees("Round 1 of 3").keys(&format!("{}\r", answer(0))).sees("warning:");
    terminal.sees("Round 2 of 3").keys(&format!("{}\r", answer(1))).sees("Round 3 of 3");
    terminal
}

#[test]
fn a_lock_that_outlasts_the_time_limit_costs_the_player_nothing() {
    let home = Home::new();
    let lock = locked(&home);
    let mut game = home.start(&format!("{GAME} --time 2"));
    game.send(solutions("calc", 1, 3).trim_end());
    assert!(next_on_stderr(&mut game).contains(WAITING));
    sleep(Duration::from_millis(1100));
    drop(lock);
    game.finish().says(&["Congratulations, Ann!"]);
    assert_eq!(home.rounds().len(), 4);
}

#[test]
fn any_command_says_that_it_waits_for_a_lock_and_can_be_interrupted() {
    let home = Home::new();
    let _lock = locked(&home);
    let commands = ["stats", "export", "players rename Bob Cy", "train --name Ann"];
    for mut program in commands.map(|line| home.start(line)) {
        assert!(next_on_stderr(&mut program).contains(WAITING));
        signal(&program, Signal::SIGINT);
        assert_eq!(status(&mut program), Some(130));
        assert_eq!(program.finish().err, "");
    }
}

#[test]
fn ctrl_c_ends_a_wait_on_a_terminal_and_the_verdict_is_not_shown() {
    let home = Home::new();
    let _lock = locked(&home);
    let mut terminal = Terminal::start(&home, GAME);
    terminal.sees("Round 1 of 3").keys(&format!("{}\r", answer(0))).sees(WAITING);
    assert_eq!(terminal.keys("\x03").ends(), 130);
    let screen = terminal.screen();
    assert!(screen.contains("1 round could not be saved"), "{screen}");
    assert!(!screen.contains("Correct!") && !screen.contains("warning"), "{screen}");
}

#[test]
fn keys_typed_during_a_wait_reach_the_next_prompt() {
    let home = Home::new();
    let lock = locked(&home);
    let mut terminal = Terminal::start(&home, GAME);
    terminal.sees("Round 1 of 3").keys(&format!("{}\r", answer(0))).sees(WAITING);
    terminal.keys(&format!("{}\r", answer(1)));
    drop(lock);
    assert_eq!(terminal.sees("Round 3 of 3").keys("\x04").ends(), 0);
}

#[test]
fn every_way_of_leaving_saves_the_rounds_that_wait_or_counts_them() {
    let signals = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGTERM].map(Some);
    for (signal, status) in signals.into_iter().chain([None]).zip([129, 130, 143, 130]) {
        for has_passed in [true, false] {
            let home = Home::new();
            let mut terminal = two_rounds_unsaved(&home);
            if has_passed {
                fs::remove_dir(home.database()).unwrap();
            }
            match signal {
                Some(signal) => terminal.signal(signal),
                None => terminal.keys("\x03"),
            };
            assert_eq!(terminal.ends(), status);
            if has_passed {
                terminal.sees("Saving works again");
                assert_eq!(home.rounds().len(), 2);
            } else {
                terminal.sees("2 rounds could not be saved");
            }
        }
    }
}

#[test]
fn the_player_is_told_when_saving_resumes() {
    let home = Home::new();
    fs::create_dir(home.database()).unwrap();
    let mut game = home.start("daily --name Ann");
    game.send("0").until("[calc]");
    assert!(next_on_stderr(&mut game).contains("not being saved"));
    fs::remove_dir(home.database()).unwrap();
    game.send("0").until("[even]");
    assert!(next_on_stderr(&mut game).contains("Saving works again"));
    assert_eq!(home.rounds().len(), 2);
    assert_eq!(game.finish().err, "");
}

#[test]
fn a_hangup_that_was_ignored_at_the_start_stays_ignored() {
    let home = Home::new();
    let mut nohup = std::process::Command::new("nohup");
    nohup.arg(crate::support::PROGRAM).args(GAME.split(' ')).env("BRAIN_GAMES_HOME", home.path());
    let pipe = std::process::Stdio::piped;
    let mut game = Running::new(nohup.stdin(pipe()).stdout(pipe()).stderr(pipe()));
    game.until("Your answer: ");
    signal(&game, Signal::SIGHUP);
    game.send(solutions("calc", 1, 3).trim_end());
    game.finish().succeeds().says(&["Congratulations, Ann!"]);
}

#[test]
fn an_interrupted_import_changes_nothing_and_leaves_no_journal() {
    let home = Home::new();
    home.remember([json!({})]);
    let (mut export, before) = (home.json("export"), fs::read(home.database()).unwrap());
    let mut round = export["rounds"][0].clone();
    round["at"] = days_ago(1).into();
    export["rounds"] = (0..5000)
        .map(|number| {
            round["number"] = number.into();
            round.clone()
        })
        .collect();
    fs::write(home.path().join("more.json"), export.to_string()).unwrap();

    // A reader keeps the import from committing, however fast it is.
    let reader = Connection::open(home.database()).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM rounds").unwrap();
    let mut import = home.start("import more.json");
    let (journal, began) = (home.path().join("records.db-journal"), Instant::now());
    while !journal.exists() {
        assert!(began.elapsed() < TIMEOUT, "the import never began to write");
        sleep(Duration::from_millis(1));
    }
    signal(&import, Signal::SIGTERM);
    assert_eq!(status(&mut import), Some(143));
    assert!(!journal.exists() && fs::read(home.database()).unwrap() == before);
    assert!(!import.finish().err.contains("error"));
}

#[test]
fn the_migration_of_a_large_file_says_what_it_is_once() {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../formats/records-1.db")).unwrap();
    let padding = "CREATE TABLE pad AS SELECT zeroblob(17 << 20); DROP TABLE pad";
    Connection::open(home.database()).unwrap().execute_batch(padding).unwrap();
    let play = || home.run(GAME, solutions("calc", 1, 3)).err;
    assert_eq!(play().matches("Updating the records").count(), 1);
    assert_eq!(play(), "");
}
