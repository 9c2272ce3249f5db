use serde_json::json;

use crate::support::{Home, days_ago, run};

/// A move for each line, which wins all but the first round. The secrets take two guesses.
fn moves(date: &str) -> Vec<String> {
    let day =
        format!("{date}T00:00Z").parse::<jiff::Timestamp>().expect("a date").as_second() / 86_400;
    let mut moves =
        Vec::from_iter(brain_games::training::daily(day).iter().map(|q| q.solution() + "\n"));
    let other = |solution: &str, [a, b]: [&str; 2]| if solution == a { b } else { a }.to_owned();
    moves.insert(7, other(&moves[7], ["rrgb\n", "rrgg\n"]));
    moves.insert(6, other(&moves[6], ["50\n", "51\n"]));
    moves[0] = "0\n".to_owned();
    moves
}

fn today() -> String {
    days_ago(0)[..10].to_owned()
}

fn result(output: &str) -> &str {
    let start = output.find("Brain Games daily").unwrap_or_else(|| panic!("no result in {output}"));
    output[start..].split("\n\n").next().unwrap_or_default()
}

#[test]
fn a_daily_is_scored_once_and_then_shown_again() {
    let home = Home::new();
    let first = home.run("daily --name Ann", moves(&today()).concat());
    first.says(&[
        &format!("Brain Games daily {}: 7/8\n", today()),
        "❌ balance  ✅ calc  ✅ even\n✅ gcd  ✅ prime  ✅ progression\n",
        "✅ guess: 2 guesses\n✅ mastermind: 2 guesses\nTime 0:",
        ", streak 1 day\n",
    ]);
    let second = home.run("daily --name ANN", moves(&today()).concat());
    assert!(result(&second.out) == result(&first.out) && !second.out.contains("Question"));
    assert_eq!(home.rounds().len(), 8);
    home.run("daily --name Bob", "").says(&["Question"]);
}

#[test]
fn a_daily_goes_on_after_any_way_of_leaving_with_its_guesses_made() {
    let (home, moves) = (Home::new(), moves(&today()));
    home.run("daily --name Ann", moves[..3].concat() + "q\n").says(&["Your place is kept."]);
    home.run("daily --name Ann", moves[3..7].concat()).says(&["where you stopped", "[gcd]"]);
    let mut killed = home.start("daily --name Ann");
    killed.until("Your guess (6 left)");
    killed.send(&(moves[7..9].concat() + "hint")).until("Best guess");
    drop(killed);
    home.run("daily --name Ann", &moves[9]).says(&[
        " 1 │ rrg",
        "Your guess (11 left)",
        "7/8",
        "✅ guess: 2 guesses\n💡 mastermind (helped): 2 guesses",
    ]);
    assert_eq!(home.rounds().len(), 8);
}

#[test]
fn only_days_done_on_their_own_date_make_the_streak() {
    let home = Home::new();
    let done = |days| {
        let at = days_ago(days);
        json!({"at": at, "player": "Ann", "date": at[..10], "moves": "", "done": true, "ms": 1})
    };
    home.import("dailies", json!([done(1), done(2), done(4)]));
    let gap = &days_ago(3)[..10];
    home.run(&format!("daily --name Ann --date {gap}"), moves(gap).concat())
        .says(&["7/8", "outside the streak"]);
    home.run("daily --name Ann", moves(&today()).concat()).says(&["streak 3 days"]);
}

#[test]
fn the_date_is_the_local_one_and_never_in_the_future() {
    let home = Home::new();
    let date_in = |zone| {
        let out = run(home.command("daily --name Ann --no-save").env("TZ", zone), "").out;
        out.split_once("challenge for ").unwrap().1[..10].to_owned()
    };
    assert!(date_in("WEST+12") < date_in("EAST-14"));
    home.run(&format!("daily --date {}", &days_ago(-1)[..10]), "").fails(2, "future");
    for date in ["2026-02-30", "2026-1-5", "20260105", "2026-01-05T10:00", "yesterday"] {
        home.run(&format!("daily --date {date}"), "").fails(2, "no such date");
    }
}

#[test]
fn the_menu_has_a_letter_for_each_mode() {
    Home::new().run("--name Ann", "s\nq\nt\nq\nd\nq\n0\n").says(&[
        "in 120 seconds",
        "follow your level",
        "The challenge for",
        "Goodbye!",
    ]);
}
