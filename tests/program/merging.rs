//! An import only adds, and a merge, a move or a removal asks first and can be undone.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, days_ago, solutions};

fn export(home: &Home) -> String {
    home.run("export", "").out
}

/// The export's rows, in no order of their own.
fn contents(home: &Home) -> Vec<String> {
    let mut rows = Vec::from_iter(export(home).lines().map(|row| row.trim_end_matches(',').into()));
    rows.sort();
    rows
}

/// A round, and a finished daily with these `moves`.
fn play(home: &Home, player: &str, number: u32, moves: &str) {
    let at = days_ago(number.into());
    home.remember([json!({"player": player, "at": at, "number": number})]);
    let daily = json!({"at": at, "player": player, "date": "2026-01-01", "moves": moves, "done": true, "ms": 1});
    home.import("dailies", json!([daily]));
}

fn column(home: &Home, list: &str, field: &str) -> Vec<Value> {
    Vec::from_iter(
        home.json("export")[list].as_array().expect("a list").iter().map(|row| row[field].clone()),
    )
}

fn mia_and_tom() -> Home {
    let home = Home::new();
    play(&home, "Mia", 1, "7");
    play(&home, "Tom", 2, "3");
    home
}

#[test]
fn a_merge_on_another_machine_changes_nothing_here() {
    let (here, there) = (mia_and_tom(), Home::new());
    there.run("import -", export(&here)).says(&["New players: Mia and Tom."]);
    there.run("players rename Tom Mia --yes", "").succeeds();
    let (before, mut theirs) = (contents(&here), there.json("export"));
    theirs["renames"] = json!([{"at": days_ago(0), "old": "Tom", "new": "Mia"}]);
    here.run("import -", theirs.to_string()).says(&["Added 0 rounds", "Already here: 3."]);
    assert_eq!(contents(&here), before);
}

#[test]
fn an_export_from_before_a_rename_brings_nobody_back() {
    let home = mia_and_tom();
    let older = export(&home);
    home.run("players rename Tom Thomas", "").says(&["Renamed Tom to Thomas."]);
    let before = contents(&home);
    assert!(!home.run("import -", older).says(&["Added 0 rounds"]).out.contains("New player"));
    assert_eq!(contents(&home), before);
}

#[test]
fn several_files_add_what_is_new_and_name_what_is_left_out() {
    let (here, one, other) = (mia_and_tom(), Home::new(), Home::new());
    play(&one, "MIA", 3, "1");
    play(&other, "Léa", 4, "5");
    fs::write(here.path().join("one.json"), export(&one)).unwrap();
    fs::copy(other.database(), here.path().join("other.db")).unwrap();
    let before = contents(&here);
    here.run("import one.json other.db nowhere.json", "").fails(1, "nowhere.json");
    assert_eq!(contents(&here), before);
    here.run("import one.json other.db", "").says(&[
        "Added 2 rounds, 0 results and 1 daily challenge.",
        "New player: Léa.",
        "Left out: MIA's daily of 2026-01-01",
    ]);
    assert_eq!(column(&here, "dailies", "moves"), ["7", "3", "5"]);
    assert_eq!(column(&here, "rounds", "player"), ["Mia", "Tom", "Mia", "Léa"]);
}

#[test]
fn whatever_is_exported_can_be_imported() {
    let (home, other) = (mia_and_tom(), Home::new());
    let odd = "UPDATE rounds SET at = -86400000 * rowid, game = 'chess', mode = 'blitz'";
    Connection::open(home.database()).unwrap().execute_batch(odd).unwrap();
    other.run("import -", export(&home)).says(&["Added 2 rounds"]);
    assert_eq!(export(&other), export(&home));
}

#[test]
fn a_database_in_wal_mode_imports_with_its_newest_rows() {
    let (here, there) = (Home::new(), mia_and_tom());
    let open = Connection::open(there.database()).unwrap();
    open.execute_batch("PRAGMA journal_mode = WAL; UPDATE rounds SET answer = 'new'").unwrap();
    here.run(&format!("import '{}'", there.database().display()), "").succeeds();
    assert_eq!(column(&here, "rounds", "answer"), ["new", "new"]);
}

#[test]
fn a_merge_asks_first_says_what_it_drops_and_can_be_undone() {
    let home = mia_and_tom();
    let before = contents(&home);
    for reply in ["no\n", ""] {
        let asked =
            ["Tom's daily of 2026-01-01 would be dropped", "Merge Tom into Mia?", "Nothing was"];
        home.run("players rename tom mia", reply).says(&asked);
        assert_eq!(contents(&home), before);
    }
    home.run("players rename tom mia", "yes\n").says(&["Merged Tom into Mia."]);
    assert_eq!(column(&home, "dailies", "moves"), ["7"]);
    home.run("players undo", "").says(&["back to Tom."]);
    assert_eq!(contents(&home), before);
    home.run("players undo", "").fails(1, "no merge, move or removal");
}

#[test]
fn an_undo_keeps_what_was_played_since() {
    for change in ["rename Tom Mia", "remove Tom"] {
        let home = mia_and_tom();
        home.run(&format!("players {change} --yes"), "").succeeds();
        (0..6).for_each(|_| drop(home.run("calc --name Mia", "9999\n")));
        home.run("players undo", "").succeeds();
        let players = home.json("players --json");
        assert_eq!([&players[0]["rounds"], &players[1]["rounds"]], [7, 1], "{change}");
        assert_eq!(column(&home, "dailies", "player"), ["Mia", "Tom"]);
    }
}

#[test]
fn a_move_takes_the_whole_last_visit_and_no_more() {
    let home = Home::new();
    home.run("calc --name Mia --seed 1", solutions("calc", 1, 3));
    home.run("--name Mia", "2\n5\n9999\nyes\n9999\nno\nd\n1\n");
    let before = contents(&home);
    let shown =
        ["Mia's last visit, on ", "3 rounds of balance and calc, 0 right.", "a new player?"];
    home.run("players move mia Tom", "no\n").says(&shown);
    assert_eq!(contents(&home), before);
    home.run("players move mia Tom --yes", "").says(&["Moved 3 rounds from Mia to Tom."]);
    assert_eq!(column(&home, "rounds", "player"), ["Mia", "Mia", "Mia", "Tom", "Tom", "Tom"]);
    assert_eq!(column(&home, "dailies", "player"), ["Tom"]);
    home.run("players undo", "").succeeds();
    assert_eq!(contents(&home), before);
}

#[test]
fn an_empty_name_is_nobody() {
    let home = Home::new();
    home.run("calc", "\n9999\n").says(&["Hello, guest!"]);
    for line in ["players remove '' --yes", "players rename guest ' '", "calc --name ''"] {
        home.run(line, "").fails(2, "cannot be empty");
    }
    assert_eq!(home.rounds().len(), 1);
}

#[test]
fn a_report_for_an_unknown_name_suggests_the_near_one() {
    let home = Home::new();
    home.remember([json!({"player": "Léa"}), json!({"player": "Leo"})]);
    for line in ["stats --name Lea", "stats --tables --name lea", "players remove Lea"] {
        assert!(home.run(line, "").err.contains("Did you mean Léa?"), "{line}");
    }
    home.run("calc --name Lea", "").says(&["Hello, Lea!"]);
}

#[cfg(unix)]
#[test]
fn a_terminal_asks_once_about_a_name_that_is_nearly_a_known_one() {
    use crate::support::terminal::Terminal;
    let home = Home::new();
    home.remember([json!({"player": "Léa"})]);
    Terminal::start(&home, "calc")
        .sees("name")
        .keys("Lea\r")
        .sees("Did you mean Léa?")
        .keys("y\r")
        .sees("Hello, Léa!");
    let mut other = Terminal::start(&home, "calc --name Lia");
    other
        .sees("Did you mean Léa?")
        .keys("n\r")
        .sees("Hello, Lia!")
        .sees("Round 1")
        .keys("9999\r")
        .sees("again");
    Terminal::start(&home, "calc --name Lia").sees("Hello, Lia!");
}
