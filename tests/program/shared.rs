//! Secrets that several players guessed at are counted apart from a player's own rounds.

use serde_json::{Value, json};

use crate::support::Home;

fn guess(mode: &str, correct: bool, ms: u32) -> Value {
    json!({"game": "guess", "level": "easy", "question": "?", "mode": mode, "correct": correct, "ms": ms})
}

#[test]
fn shared_secrets_move_no_solo_figure() {
    let (alone, with_others) = (Home::new(), Home::new());
    let solo = [guess("classic", true, 2000), guess("practice", true, 4000)];
    let shared = [true, false, false].map(|won| guess("hot-seat", won, 90_000));
    alone.remember(solo.clone());
    with_others.remember(solo.into_iter().chain(shared));

    let mut expected = alone.json("stats --json");
    assert_eq!((&expected["games"][0]["rounds"], &expected["shared"]), (&json!(2), &json!([])));
    expected["shared"] = json!([{"game": "guess", "rounds": 3, "won": 1}]);
    assert_eq!(with_others.json("stats --json"), expected);
    with_others
        .run("stats", "")
        .says(&["guess       2      2", "With others: guess, won 1 of 3 rounds."]);
    with_others.run("stats --misses", "").says(&["No misses so far."]);
    assert_eq!(with_others.json("stats mastermind --json")["shared"], json!([]));
}

#[test]
fn a_player_with_only_shared_rounds_sees_them() {
    let home = Home::new();
    home.remember([guess("hot-seat", false, 1000)]);
    let shown = home.run("stats", "").out;
    assert_eq!(shown, "Ann: 1 day in a row\nWith others: guess, won 0 of 1 round.\n");
}

#[test]
fn a_hot_seat_quiz_round_is_the_player_s_own() {
    let home = Home::new();
    home.remember([json!({"mode": "hot-seat", "correct": false, "answer": "54"})]);
    let stats = home.json("stats --json");
    assert_eq!((&stats["games"][0]["rounds"], &stats["shared"]), (&json!(1), &json!([])));
    home.run("stats --misses", "").says(&["7 * 8 → 56 (said 54)"]);
}
