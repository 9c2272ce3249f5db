//! Merging gives the same in either order, and keeps to renames.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, days_ago};

fn export(home: &Home) -> String {
    home.run("export", "").out
}

fn home_of(exports: &[&str]) -> Home {
    let home = Home::new();
    for export in exports {
        home.run("import -", export).succeeds();
    }
    home
}

/// The export's rows, in no order of their own.
fn contents(home: &Home) -> Vec<String> {
    let mut rows = Vec::from_iter(export(home).lines().map(|row| row.trim_end_matches(',').into()));
    rows.sort();
    rows
}

/// Has each import the other, one by export and one by database, and checks that they then agree.
#[track_caller]
fn exchange(one: &Home, other: &Home) {
    let (first, second) = (export(one), export(other));
    let database = fs::read(one.database()).expect("a database");
    one.run("import -", &second).succeeds();
    other.run("import -", database).succeeds();
    let merged = contents(one);
    assert_eq!(contents(other), merged);
    assert_eq!(contents(&home_of(&[&first, &second])), merged);
    assert_eq!(contents(&home_of(&[&second, &first, &second])), merged);
}

/// A round and a daily, both marked with `mark` as their time.
fn play(home: &Home, player: &str, mark: u32, days: i64) {
    let at = days_ago(days);
    home.remember([json!({"player": player, "ms": mark, "at": at, "number": mark})]);
    let date = format!("2026-01-{mark:02}");
    let daily =
        json!({"at": at, "player": player, "date": date, "moves": "1", "done": false, "ms": mark});
    home.import("dailies", json!([daily]));
}

/// Whose the marks are, from 1 up.
#[track_caller]
fn owners(home: &Home) -> Vec<String> {
    let export = home.json("export");
    let [rounds, dailies] = ["rounds", "dailies"].map(|list| {
        let mut rows = export[list].as_array().expect("a list").clone();
        rows.sort_by_key(|row| row["ms"].as_u64());
        Vec::from_iter(rows.iter().map(|row| row["player"].as_str().expect("a name").to_owned()))
    });
    assert_eq!(rounds, dailies);
    rounds
}

fn rename(home: &Home, pairs: &[&str]) {
    for pair in pairs {
        home.run(&format!("players rename {pair}"), "").succeeds();
    }
}

fn ann_and_bob_on_two_machines() -> (Home, Home) {
    let here = Home::new();
    play(&here, "Ann", 1, 5);
    play(&here, "Bob", 2, 5);
    let there = home_of(&[&export(&here)]);
    play(&there, "Ann", 3, 4);
    (here, there)
}

#[test]
fn an_older_export_follows_a_rename_a_chain_a_swap_and_a_merge() {
    for (renames, expected) in [
        (&["Ann Zoe"][..], ["Zoe", "Bob", "Zoe"]),
        (&["Ann ANN"], ["ANN", "Bob", "ANN"]),
        (&["Ann Cat", "Cat Abe"], ["Abe", "Bob", "Abe"]),
        (&["Ann Cat", "Cat Ann"], ["Ann", "Bob", "Ann"]),
        (&["Ann X", "Bob Ann", "X Bob"], ["Bob", "Ann", "Bob"]),
        (&["Ann bob"], ["Bob", "Bob", "Bob"]),
    ] {
        let (here, there) = ann_and_bob_on_two_machines();
        rename(&here, renames);
        exchange(&here, &there);
        assert_eq!(owners(&here), expected, "{renames:?}");
    }
}

#[test]
fn whoever_takes_the_old_name_later_keeps_it() {
    let (here, there) = ann_and_bob_on_two_machines();
    rename(&here, &["Ann Zoe"]);
    play(&here, "Ann", 4, 0);
    play(&there, "Ann", 5, 0);
    exchange(&here, &there);
    assert_eq!(owners(&here), ["Zoe", "Bob", "Zoe", "Ann", "Ann"]);
}

#[test]
fn renames_on_both_machines_make_one_chain() {
    let (here, there) = ann_and_bob_on_two_machines();
    rename(&here, &["Ann Bob"]);
    rename(&there, &["Bob Rob"]);
    exchange(&here, &there);
    assert_eq!(owners(&here), ["Rob", "Rob", "Rob"]);
}

#[test]
fn a_rename_covers_rounds_from_a_clock_that_was_ahead() {
    let home = Home::new();
    play(&home, "Zoe", 1, -365);
    let older = export(&home);
    rename(&home, &["Zoe Ann"]);
    home.run("import -", older).says(&["Added 0 rounds, 0 results and 0 daily"]);
    assert_eq!(owners(&home), ["Ann"]);
}

fn execute(home: &Home, sql: &str) {
    Connection::open(home.database()).expect("a database").execute_batch(sql).expect("valid SQL");
}

/// Records of format 1, in which Ann has been renamed since their export.
fn format_1_with_ann_as(name: &str) -> Home {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../formats/records-1.db")).expect("room");
    let rename = format!("SET name = '{name}', key = lower('{name}')");
    execute(&home, &format!("UPDATE players {rename} WHERE key = 'ann'"));
    home
}

#[track_caller]
fn the_older_export_takes_no_round(home: &Home) {
    let before = home.rounds();
    home.run("import -", include_str!("../formats/export-1.json")).succeeds();
    assert_eq!(home.rounds(), before);
}

#[test]
fn a_rename_that_format_1_did_not_note_is_not_undone() {
    for name in ["Abe", "Zed"] {
        the_older_export_takes_no_round(&format_1_with_ann_as(name));
    }
}

#[test]
fn a_repair_keeps_in_mind_whose_renames_were_not_noted() {
    for is_migrated in [false, true] {
        let home = format_1_with_ann_as("Abe");
        if is_migrated {
            play(&home, "Newcomer", 1, 0);
        }
        execute(&home, "UPDATE dailies SET date = 'never ' || date WHERE ms <> 1");
        home.run("repair", "").says(&["Repaired"]);
        let sql =
            "SELECT count(*) FROM inherited JOIN players ON player = id WHERE name = 'Newcomer'";
        let db = Connection::open(home.database()).unwrap();
        assert_eq!(db.query_row(sql, [], |row| row.get(0)), Ok(0));
        the_older_export_takes_no_round(&home);
    }
}

#[test]
fn a_rename_that_a_repair_could_not_read_is_not_undone() {
    let home = home_of(&[include_str!("../formats/export-1.json")]);
    rename(&home, &["Ann Abe"]);
    execute(&home, "UPDATE renames SET utc_offset = 1000000");
    home.run("repair", "").says(&["Lost: 1 rename"]);
    the_older_export_takes_no_round(&home);
}

#[test]
fn a_repair_keeps_the_renames() {
    let (here, there) = ann_and_bob_on_two_machines();
    rename(&here, &["Ann Zoe"]);
    execute(&here, "UPDATE dailies SET date = 'never' WHERE ms = 2");
    here.run("repair", "").says(&["1 daily challenge"]);
    exchange(&here, &there);
    assert_eq!(owners(&here), ["Zoe", "Bob", "Zoe"]);
}

#[test]
fn removing_a_player_forgets_the_renames_that_concern_nobody_else() {
    let (home, _) = ann_and_bob_on_two_machines();
    rename(&home, &["Ann Cat", "Cat Zoe", "Bob Rob"]);
    home.run("players remove Zoe --yes", "").succeeds();
    let renames = home.json("export")["renames"].clone();
    assert_eq!((&renames[0]["new"], &renames[1]), (&json!("Rob"), &Value::Null));
}

#[test]
fn neither_a_spelling_nor_a_row_that_differs_depends_on_the_order() {
    let (here, there) = (Home::new(), Home::new());
    let at = days_ago(1);
    here.remember([json!({"at": at, "player": "ANN"}), json!({"at": at, "player": "Bob"})]);
    there.remember([
        json!({"at": at, "player": "Ann", "ms": 1}),
        json!({"at": at, "player": "Cat"}),
    ]);
    for (home, ms) in [(&here, json!(900)), (&there, Value::Null)] {
        let result = json!({
            "at": at, "player": "ann", "board": "calc", "level": "5", "count": 3, "ms": ms,
            "play": "1", "number": 1,
        });
        home.import("results", json!([result]));
    }
    exchange(&here, &there);
    let best = &there.json("scores calc --json")["5"][0];
    assert_eq!((&best["name"], &best["ms"]), (&json!("Ann"), &json!(900)));
}

#[test]
fn of_two_tries_at_a_daily_the_first_finished_stands_or_else_the_further() {
    let best_first = [
        (3, "1", true),
        (2, "2 2", true),
        (2, "1 1", true),
        (5, "1 1 1", false),
        (5, "1000 1000", false),
        (5, "1", false),
        (1, "", false),
    ];
    let tries = best_first.map(|(days, moves, done)| {
        let at = format!("2026-01-{}T12:00:00Z", 20 - days);
        json!({"at": at, "player": "Ann", "date": "2026-01-01", "moves": moves, "done": done, "ms": 1})
    });
    for pair in tries.windows(2) {
        let (here, there) = (Home::new(), Home::new());
        here.import("dailies", json!([pair[0]]));
        there.import("dailies", json!([pair[1]]));
        exchange(&here, &there);
        assert_eq!(there.json("export")["dailies"][0]["moves"], pair[0]["moves"]);
    }
}
