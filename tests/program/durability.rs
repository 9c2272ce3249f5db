use std::fs;

use rusqlite::Connection;

use crate::support::{Finished, Home, run, solutions};

const GAME: &str = "calc --name Ann --seed 1";

#[track_caller]
fn assert_played_with_one_warning(run: &Finished, cause: &str) {
    run.says(&["Congratulations, Ann!"]);
    assert_eq!((run.status, run.err.matches("warning: ").count()), (0, 1), "{}", run.err);
    let last = run.err.lines().last().unwrap_or_default();
    assert!(
        last.contains("3 rounds could not be saved, and went to a file")
            || last.contains("works again"),
        "{last}"
    );
    assert!(run.err.contains("records.db") && run.err.contains(cause), "{}", run.err);
}

#[test]
fn every_verdict_shown_before_a_kill_is_on_disk() {
    for verdicts in [1, 2, 7, 20] {
        let home = Home::new();
        let mut game = home.start(&format!("{GAME} --rounds 200"));
        game.send(&solutions("calc", 1, 200));
        (0..verdicts).for_each(|_| drop(game.until("Correct!")));
        game.child.kill().unwrap();
        let shown = verdicts + game.finish().out.matches("Correct!").count();
        assert!((shown..=shown + 1).contains(&home.rounds().len()));
    }
}

#[test]
fn thirty_two_copies_on_a_new_folder_all_save_everything() {
    let home = Home::new();
    let mut copies = Vec::from_iter((0..32).map(|_| home.start(GAME)));
    for copy in &mut copies {
        copy.send(solutions("calc", 1, 3).trim_end());
    }
    for copy in &mut copies {
        let err = copy.finish().err;
        assert!(err.lines().all(|line| line.starts_with("note: Waiting")), "{err}");
    }
    assert_eq!(home.rounds().len(), 96);
}

#[test]
fn a_file_that_is_not_ours_to_write_is_left_byte_for_byte() {
    let sound = include_bytes!("../formats/records-1.db");
    let mut torn = sound.to_vec();
    torn[sound.len() - 4096..].fill(0x55);
    let made_by = |start: &[u8], sql: &str| {
        let home = Home::new();
        fs::write(home.database(), start).unwrap();
        Connection::open(home.database()).unwrap().execute_batch(sql).unwrap();
        fs::read(home.database()).unwrap()
    };
    for (bytes, cause) in [
        (b"x".to_vec(), "damaged"),
        (b"not a database ".repeat(500), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (torn, "damaged"),
        (made_by(sound, "PRAGMA user_version = 99"), "newer version"),
        (made_by(&[], "CREATE TABLE recipes (name)"), "another program"),
    ] {
        let home = Home::new();
        fs::write(home.database(), &bytes).unwrap();
        assert_played_with_one_warning(&home.run(GAME, solutions("calc", 1, 3)), cause);
        home.run("import - --name Zed", include_str!("../cases/scores.json")).fails(1, cause);
        assert!(fs::read(home.database()).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn rounds_played_while_the_folder_is_unusable_are_saved_once_it_is_back() {
    let home = Home::new();
    let folder = home.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    let mut game =
        crate::support::Running::new(home.command(GAME).env("BRAIN_GAMES_HOME", &folder));
    game.send(solutions("calc", 1, 3).trim_end()).until("Correct!");
    game.until("Correct!");
    game.until("Correct!");
    fs::remove_file(&folder).unwrap();
    assert_played_with_one_warning(&game.finish(), "not a directory");
    run(home.command("players").env("BRAIN_GAMES_HOME", &folder), "").says(&["Ann        3"]);
}

#[cfg(unix)]
#[test]
fn a_disk_with_no_room_does_not_stop_play() {
    let home = Home::new();
    // Too small for a database, but enough for the file that qemu writes as it starts.
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", &format!("ulimit -f 16; exec \"$0\" {GAME}"), crate::support::PROGRAM]);
    let pipe = std::process::Stdio::piped;
    limited
        .current_dir(home.path())
        .env("BRAIN_GAMES_HOME", home.path())
        .stdin(pipe())
        .stdout(pipe())
        .stderr(pipe());
    assert_played_with_one_warning(&run(&mut limited, solutions("calc", 1, 3)), "disk");
}

#[test]
fn rounds_that_cannot_be_saved_go_to_a_file_that_can_be_imported() {
    let home = Home::new();
    fs::create_dir(home.database()).unwrap();
    let game = home.run(GAME, solutions("calc", 1, 3));
    let (_, advice) = game.succeeds().err.rsplit_once("brain-games import ").unwrap();
    fs::remove_dir(home.database()).unwrap();
    home.run(&format!("import {}", advice.replace('"', "'")), "").says(&["Added 3 rounds"]);
}

#[cfg(unix)]
#[test]
fn rounds_that_can_be_written_nowhere_make_the_status_1() {
    let home = Home::new();
    let mut limited = std::process::Command::new("sh");
    // qemu writes a file as it starts, so there is room for a little, but not for these rounds.
    let line = format!("ulimit -f 16; exec \"$0\" {GAME} --rounds 100");
    limited.args(["-c", &line, crate::support::PROGRAM]).current_dir(home.path());
    limited.envs(["BRAIN_GAMES_HOME", "HOME", "TMPDIR"].map(|name| (name, home.path())));
    let pipe = std::process::Stdio::piped;
    let game = run(limited.stdin(pipe()).stdout(pipe()).stderr(pipe()), solutions("calc", 1, 100));
    game.says(&["Goodbye!"]).fails(1, "100 rounds could not be saved anywhere.");
}

#[test]
fn moves_that_cannot_be_saved_are_in_a_file_even_after_a_kill() {
    for is_killed in [false, true] {
        let home = Home::new();
        fs::create_dir(home.database()).unwrap();
        let mut game = home.start("mastermind --name Ann --seed 1");
        game.send("rrrr\ngggg").until("(10 left)");
        if is_killed {
            game.child.kill().unwrap();
        }
        let run = game.finish();
        assert!(!run.out.contains("The code was"), "{}", run.out);
        let file = run.err.rsplit('"').nth(1).unwrap();
        fs::remove_dir(home.database()).unwrap();
        home.run(&format!("import '{file}'"), "").succeeds();
        home.run("resume --name Ann", "").says(&["rrrr", "gggg", "(10 left)"]);
    }
}
