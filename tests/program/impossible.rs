//! Values that play cannot produce do no harm, whether they are imported or were stored before.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::support::Home;

/// Records of format 1 after `sql`, and new ones that have imported their export.
fn stored_and_imported(sql: &str) -> [Home; 2] {
    let (stored, imported) = (Home::new(), Home::new());
    fs::write(stored.database(), include_bytes!("../formats/records-1.db")).expect("room");
    let sql = format!("DELETE FROM rounds; DELETE FROM results; DELETE FROM dailies; {sql}")
        .replace("ANN", "(SELECT id FROM players WHERE key = 'ann')");
    Connection::open(stored.database()).and_then(|db| db.execute_batch(&sql)).expect("valid SQL");
    imported.run("import -", stored.run("export", "").out).succeeds();
    assert!(imported.json("export") == stored.json("export"));
    [stored, imported]
}

#[test]
fn a_result_without_a_time_or_with_too_low_a_count_is_on_no_board() {
    for home in stored_and_imported(
        "INSERT INTO results VALUES
            (9000, 0, 1, 1, ANN, 'calc', '5', 3, NULL), (9000, 0, 1, 2, ANN, 'calc', '5', 0, 10),
            (9000, 0, 1, 3, ANN, 'calc', '5', 3, 7000), (9000, 0, 1, 4, ANN, 'guess', 'easy', -5, 1),
            (9000, 0, 1, 5, ANN, 'guess', 'hard', 4, NULL),
            (9000, 0, 1, 6, ANN, 'mastermind', 'classic', 4, NULL),
            (9000, 0, 1, 7, ANN, 'mastermind', 'classic', 0, 1),
            (9000, 0, 1, 8, ANN, 'sprint', 'standard', -5, 120000),
            (9000, 0, 1, 9, ANN, 'sprint', 'even 5, 10 s', -2, 10000)",
    ) {
        let scores = home.json("scores --json");
        assert_eq!(scores["calc"]["5"], json!([{"name": "Ann", "ms": 7000, "date": "1970-01-01"}]));
        assert_eq!(scores["guess"]["easy"], json!(null));
        assert_eq!(scores["guess"]["hard"]["best_attempts"], 4);
        assert_eq!(scores["mastermind"]["classic"], json!([]));
        assert_eq!(scores["sprint"]["standard"], json!([]));
        home.run("import - --name Ann", include_str!("../cases/scores.json"))
            .says(&["easy: added 3 guesses"]);
    }
}

#[test]
fn a_daily_goes_on_and_is_finished_whatever_its_moves_hold() {
    let all = "1 1 yes 1 no 1 1 2 3 4 5 6 7 hint cheat oroo";
    for (moves, sittings) in [
        ("1 q".to_owned(), ["1\n", "yes 1 no 1 1 2 3 4 5 6 7 oroo"]),
        ("QUIT help nonsense q q q 1".to_owned(), ["1\n", "yes 1 no 1 1 2 3 4 5 6 7 oroo"]),
        (format!("{all} 5"), ["", ""]),
    ] {
        let sql =
            format!("INSERT INTO dailies VALUES (9000, 0, ANN, '2026-12-25', '{moves}', 0, 1)");
        for home in stored_and_imported(&sql) {
            for typed in sittings {
                home.run("daily --name Ann --date 2026-12-25", typed.replace(' ', "\n")).succeeds();
            }
            home.run("daily --name Ann --date 2026-12-25", "")
                .says(&["You have done this one", "/8"]);
        }
    }
}

#[test]
fn an_endless_question_is_not_asked_again() {
    let row = Vec::from_iter((10_000..22_000).map(|term| term.to_string())).join(",") + ",..";
    for home in stored_and_imported(&format!(
        "INSERT INTO rounds VALUES
            (9000, 0, 1, 1, ANN, 'progression', '5', '', 'classic', '{row}', '1', '2', 0, 0, 1, 9),
            (9000, 0, 1, 2, ANN, 'calc', '5', '', 'classic', '7 * 8', '1', '56', 0, 0, 1, 9)"
    )) {
        home.run("worksheet --misses", "").says(&["1.  7 × 8"]);
        for command in ["worksheet --misses", "worksheet --misses --html", "train --name Ann"] {
            let run = home.run(command, "56\n1\n1\n1\n1\n1\n");
            assert!(!run.succeeds().out.contains("10000,"), "{command}");
        }
        home.run("stats --misses", "").succeeds();
    }
}
