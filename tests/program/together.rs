//! Several players at one keyboard.

use serde_json::json;

use crate::support::{Home, solutions};

fn who_played(home: &Home, field: &str) -> Vec<String> {
    home.rounds().iter().map(|round| format!("{} {}", round["player"], round[field])).collect()
}

#[test]
fn everyone_who_guessed_has_the_round() {
    let home = Home::new();
    home.run("guess --players Ann,Bob --seed 1 --rounds 1", "5\n7\n8\n");
    let rounds = home.rounds();
    let row = |at: usize| json!(["player", "answer", "attempts"].map(|field| &rounds[at][field]));
    assert_eq!([row(0), row(1)], [json!(["Bob", "7", 1]), json!(["Ann", "5 8", 2])]);
    assert_eq!(rounds.len(), 2);
}

#[test]
fn each_player_gets_a_sprint_from_the_menu() {
    let home = Home::new();
    let mut game = home.start("--players Ann,Bob --time 1");
    game.send("s");
    for name in ["Ann", "Bob"] {
        game.until(&format!("{name}'s turn."));
        game.answer("calc");
        game.until("Score: 1");
        game.send("no");
    }
    game.until("Play again?");
    game.finish().says(&["Games played: 2, won: 0, lost: 0."]);
    assert_eq!(who_played(&home, "mode"), [r#""Ann" "sprint""#, r#""Bob" "sprint""#]);
}

#[test]
fn each_player_gets_their_own_training_from_the_menu() {
    let home = Home::new();

    let run = home.run("--players Ann,Bob --rounds 1 --seed 1", "t\n0\nno\n0\nno\n");
    run.says(&["Ann's turn.", "Question: ", " of 1 right.", "Bob's turn.", "Question: "]);
}

#[test]
fn each_player_gets_the_daily_from_the_menu() {
    let home = Home::new();
    let today: jiff::civil::Date = crate::support::days_ago(0)[..10].parse().unwrap();
    let day = today.duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24;
    let answers =
        String::from_iter(brain_games::training::daily(day).iter().map(|q| q.solution() + "\n"));
    home.run("--players Ann,Bob", format!("d\n{answers}{answers}")).says(&[
        "Ann's turn.",
        "Brain Games daily",
        "Bob's turn.",
        "Brain Games daily",
    ]);
    let dailies = home.json("export")["dailies"].clone();
    let done = |at: usize| json!([dailies[at]["player"], dailies[at]["done"]]);
    assert_eq!([done(0), done(1)], [json!(["Ann", true]), json!(["Bob", true])]);
}

#[test]
fn a_quiz_round_belongs_to_the_one_who_was_asked() {
    let home = Home::new();
    home.run("gcd --players Ann,Bob --seed 1 --rounds 1", solutions("gcd", 1, 1) + "0\n");
    assert_eq!(who_played(&home, "correct"), [r#""Ann" true"#, r#""Bob" false"#]);
}
