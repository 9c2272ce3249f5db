use serde_json::json;

use crate::support::{Home, days_ago, run};

fn questions(date: &str) -> Vec<brain_games::Question> {
    let midnight = format!("{date}T00:00Z").parse::<jiff::Timestamp>().expect("a date");
    brain_games::training::daily(midnight.as_second() / 86_400)
}

/// A move for each line, which wins all but the first round. The secrets take two guesses.
fn moves(date: &str) -> Vec<String> {
    let mut moves = Vec::from_iter(questions(date).iter().map(|q| q.solution() + "\n"));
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
        "✅ guess: 2 guesses\n✅ mastermind: 2 guesses\nPegs in place and out of place: ",
        ", 4 and 0\nTime 0:",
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
        "\nrrg",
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

#[test]
fn of_two_copies_only_the_first_answer_to_a_question_counts() {
    let (home, moves) = (Home::new(), moves(&today()));
    let [mut first, mut second] = [(); 2].map(|()| home.start("daily --name Ann"));
    second.until("Your answer: ");
    first.send(moves[0].trim()).until("[calc]");

    let solution = questions(&today())[0].solution();
    let reply = second.send(&solution).until("[calc]");
    assert!(reply.contains("does not count") && !reply.contains("Correct"), "{reply}");
    second.send(moves[1].trim()).until("Correct!");

    // Nor may the copy that is behind be used to peek.
    first.until("Your answer: ");
    let reply = first.send("0").until("[even]");
    assert!(reply.contains("does not count") && !reply.contains("answer was"), "{reply}");

    second.send(moves[2..].concat().trim());
    let finished = second.finish();
    finished.says(&["7/8", "❌ balance  ✅ calc"]);
    first.send("hint");
    let late = first.finish();
    late.says(&["It is finished there."]);
    assert_eq!(result(&late.out), result(&finished.out));
    assert_eq!(home.rounds().len(), 8);
}

#[test]
fn leaving_a_copy_that_is_behind_keeps_the_further_place() {
    let (home, moves) = (Home::new(), moves(&today()));
    let mut behind = home.start("daily --name Ann");
    behind.until("Your answer: ");
    home.run("daily --name Ann", moves[..3].concat());
    assert!(!behind.finish().says(&["Your place is kept."]).out.contains("does not count"));
    home.run("daily --name Ann", "").says(&["where you stopped", "[gcd]"]);
}

#[test]
fn a_daily_dated_in_the_future_does_not_touch_the_streak() {
    let home = Home::new();
    let done = |days| {
        let at = days_ago(days);
        json!({"at": at, "player": "Ann", "date": at[..10], "moves": "", "done": true, "ms": 1})
    };
    home.import("dailies", json!([done(-365), done(-1), done(1)]));
    home.run("daily --name Ann", moves(&today()).concat()).says(&["streak 2 days"]);
}

fn solution(game: &str, date: &str) -> String {
    let midnight = format!("{date}T00:00Z").parse::<jiff::Timestamp>().expect("a date");
    let game = brain_games::find(game).expect("a game");
    let puzzle = brain_games::training::daily_puzzle(midnight.as_second() / 86_400, game);
    puzzle.expect("a puzzle").solution() + "\n"
}

#[test]
fn each_puzzle_has_one_try_and_the_featured_one_is_the_same_by_its_name() {
    let home = Home::new();
    // On this date the featured puzzle is equation.
    let play = |game: &str, input: String| {
        home.run(&format!("daily {game} --date 2026-01-04 --name Ann"), input)
    };
    play("puzzle", solution("equation", "2026-01-04")).says(&[
        "It is equation",
        "✅ equation: 1 guess",
        "par is 4 guesses",
    ]);
    play("equation", String::new()).says(&["You have done this one."]);
    let card = play("slide", solution("slide", "2026-01-04")).out;
    assert!(card.contains("✅ slide\n28 moves, and par is 28 moves ⭐\nTime"), "{card}");
    play("sudoku", "a1 0\nhint\nq\n".to_owned()).says(&["level 9", "Your place is kept."]);
    home.run("daily calc", "").fails(2, "not one of mastermind");

    let other = Home::new();
    other.run("import -", home.run("export", "").out).succeeds();
    other.run("daily slide --date 2026-01-04 --name Ann", "").says(&["You have done this one."]);
    other.run("daily sudoku --date 2026-01-04 --name Ann", "").says(&["where you stopped"]);
}

#[test]
fn any_puzzle_keeps_the_streak_and_stats_have_each_game() {
    let home = Home::new();
    let done = |days| {
        let at = days_ago(days);
        json!({"at": at, "player": "Ann", "date": at[..10], "moves": "", "done": true, "ms": 1, "puzzle": true})
    };
    home.import("dailies", json!([done(1), done(5), done(6), done(7)]));
    home.run("daily binary --name Ann", solution("binary", &today())).says(&["streak 2 days"]);
    home.run("daily queens --name Ann", "give up\n").says(&["streak 2 days"]);
    let stats = home.json("stats daily --json");
    assert_eq!([&stats["puzzle"]["streak"], &stats["best_streak"]], [2, 3]);
    let games = Vec::from_iter(
        stats["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| format!("{} {}", it["game"], it["wins"])),
    );
    assert_eq!(games, ["\"binary\" 1", "\"queens\" 0"]);
    home.run("--name Ann", "p\n0\n0\n").says(&[
        "2 of today's 8 done",
        "[6] binary",
        "done: level",
        "[e] earlier",
    ]);
    home.run("--name Ann", "p\ne\n2\nslide\n")
        .says(&["1 of 8 done", &format!("The puzzle for {}", &days_ago(2)[..10])]);
}

#[test]
fn yesterday_s_puzzle_counts_for_it_until_four_in_the_morning() {
    for (time, streak) in [("03:59", 2), ("04:00", 0)] {
        let home = Home::new();
        let done = |date: &str, at: String| json!({"at": at, "player": "Ann", "date": date[..10], "moves": "", "done": true, "ms": 1, "puzzle": true});
        let night = format!("{}T{time}{}", today(), &days_ago(0)[16..]);
        home.import("dailies", json!([done(&days_ago(2), days_ago(2)), done(&days_ago(1), night)]));
        assert_eq!(home.json("stats daily --name Ann --json")["puzzle"]["streak"], streak);
    }
}
