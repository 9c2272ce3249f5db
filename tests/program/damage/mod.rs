//! Damaged records: what is exported, what is refused, and what a repair keeps.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod pages;
mod repair;

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, solutions};

const PAGE_BYTES: usize = 4096;
const GAME: &str = "calc --name Ann --seed 1";
const ADVICE: &str = "brain-games repair";
/// So many rounds make a file that is too large to be checked before a save.
const MANY: usize = 6000;

/// Records with a backup of all their rounds.
fn backed_up(rounds: usize) -> Home {
    let home = Home::new();
    home.remember((0..rounds).map(|number| json!({"player": (["Ann", "Bob"][number % 2])})));
    home
}

/// Records with no backup.
fn played(rounds: usize) -> Home {
    holding(&bytes(&backed_up(rounds)))
}

fn holding(bytes: &[u8]) -> Home {
    let home = Home::new();
    fs::write(home.database(), bytes).unwrap();
    home
}

fn bytes(home: &Home) -> Vec<u8> {
    fs::read(home.database()).unwrap()
}

fn files(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path()).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn execute(home: &Home, sql: &str) {
    Connection::open(home.database()).unwrap().execute_batch(sql).unwrap();
}

fn zero(home: &Home, page: usize) {
    let mut bytes = bytes(home);
    bytes[(page - 1) * PAGE_BYTES..][..PAGE_BYTES].fill(0);
    fs::write(home.database(), bytes).unwrap();
}

/// The number of each leaf page of a table or an index, and how many rows are on it.
fn leaves(home: &Home, tree: &str) -> Vec<(usize, usize)> {
    let db = Connection::open(home.database()).unwrap();
    let sql = "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path";
    let mut query = db.prepare(sql).unwrap();
    let rows = query.query_map([tree], |row| <(u32, u32)>::try_from(row)).unwrap();
    rows.map(|row| row.map(|(page, rows)| (page as usize, rows as usize)).unwrap()).collect()
}

/// Zeroes one leaf, and returns how many rows were on it.
fn zero_leaf(home: &Home, tree: &str, nth: usize) -> usize {
    let (page, rows) = leaves(home, tree)[nth];
    zero(home, page);
    rows
}

/// The rounds of an export that has to report `loss`.
#[track_caller]
fn exported_despite(home: &Home, loss: &str) -> Vec<Value> {
    let before = bytes(home);
    let export = home.run("export", "");
    export.fails(1, loss);
    export.fails(1, ADVICE);
    assert!(bytes(home) == before);
    Home::new().run("import -", &export.out).succeeds();
    serde_json::from_str::<Value>(&export.out).unwrap()["rounds"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_nothing_is_written(home: &Home) {
    let before = bytes(home);
    let game = home.run(GAME, solutions("calc", 1, 3));
    assert!(game.says(&["Congratulations"]).err.contains(ADVICE), "{}", game.err);
    home.run("import -", include_str!("../../formats/export-1.json")).fails(1, ADVICE);
    home.run("players rename Ann Anna", "").fails(1, ADVICE);
    home.run("players remove Ann --yes", "").fails(1, ADVICE);
    assert!(bytes(home) == before);
}

#[test]
fn export_reads_the_rows_before_between_and_after_bad_pages() {
    let home = played(1000);
    let leaves = leaves(&home, "rounds");
    let bad = [0, 3, 5, leaves.len() - 1].map(|nth| leaves[nth]);
    bad.iter().for_each(|&(page, _)| zero(&home, page));
    let lost: usize = bad.iter().map(|(_, rows)| rows).sum();
    let loss = format!("Could not be read: {lost} rounds.");
    assert_eq!(exported_despite(&home, &loss).len(), 1000 - lost);
    for format in ["csv", "excel"] {
        let export = home.run(&format!("export --format {format}"), "");
        export.fails(1, &loss);
        assert_eq!(export.out.lines().count(), 1 + 1000 - lost);
    }
}

#[test]
fn export_reads_past_a_bad_index_and_past_a_bad_page_whose_index_is_bad_too() {
    let home = played(1000);
    let (page, rows) = leaves(&home, "rounds")[2];
    zero_leaf(&home, "sqlite_autoindex_rounds_1", 1);
    assert_eq!(exported_despite(&home, "an unknown number of rounds").len(), 1000);
    zero(&home, page);
    assert_eq!(exported_despite(&home, "an unknown number of rounds").len(), 1000 - rows);
}

#[test]
fn one_bad_value_costs_its_row_and_counts_as_damage() {
    for value in ["ms = -1", "at = 1 << 62", "question = CAST(x'ff' AS TEXT)", "answer = char(0)"] {
        let home = played(10);
        execute(&home, &format!("UPDATE rounds SET {value} WHERE rowid = 4"));
        assert_eq!(exported_despite(&home, "be read: 1 round.").len(), 9, "{value}");
        assert_nothing_is_written(&home);
        home.run("repair", "").says(&["Saved: 9 rounds", "be read: 1 round."]);
    }
}

#[test]
fn export_reads_what_is_left_of_a_file_that_is_cut_short() {
    let home = played(1000);
    let leaves = leaves(&home, "rounds");
    let pages = leaves[leaves.len() / 2].0;
    let left: usize = leaves.iter().filter(|(page, _)| *page <= pages).map(|(_, rows)| rows).sum();
    let home = holding(&bytes(&home)[..pages * PAGE_BYTES]);
    assert_eq!(exported_despite(&home, "Could not be read: ").len(), left);
}

#[test]
fn a_file_whose_last_page_leads_back_to_earlier_rows_gives_each_once() {
    let rounds =
        exported_despite(&holding(include_bytes!("../../cases/cut-short.db")), "Could not");
    let different =
        std::collections::HashSet::<String>::from_iter(rounds.iter().map(Value::to_string));
    assert_eq!((rounds.len(), different.len()), (91, 91));
}

#[test]
fn damage_that_any_command_has_met_stops_all_writing_until_a_sound_file_is_there() {
    let sound = bytes(&played(MANY));
    assert!(sound.len() > 1 << 20);
    for (command, tree) in [("export", "rounds"), ("stats --name Ann", "rounds_by_speed")] {
        let home = holding(&sound);
        zero_leaf(&home, tree, 1);
        home.run(command, "").fails(1, ADVICE);
        assert_nothing_is_written(&home);
        // A damaged file is still damaged after it has been copied.
        fs::write(home.database(), bytes(&home)).unwrap();
        assert_nothing_is_written(&home);
        fs::write(home.database(), &sound).unwrap();
        assert_eq!(home.run(GAME, solutions("calc", 1, 3)).err, "");
        assert_eq!(home.rounds().len(), MANY + 3);
        assert!(!home.path().join("records.db-needs-repair").exists());
    }
}

#[test]
fn a_large_damaged_file_is_not_migrated() {
    let home = holding(include_bytes!("../../formats/records-1.db"));
    execute(
        &home,
        &format!(
            "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < {MANY} * 2)
             INSERT INTO rounds SELECT i, 0, 1, i, 1, 'calc', '5', '', 'classic', '7 * 8', '56',
                 '56', 1, 0, 1, 3000 FROM n"
        ),
    );
    assert!(bytes(&home).len() > 1 << 20);
    // No migration reads this index.
    zero_leaf(&home, "rounds_by_question", 5);
    let before = bytes(&home);
    home.run("import -", include_str!("../../formats/export-1.json")).fails(1, ADVICE);
    assert!(bytes(&home) == before);
}
