//! The puzzles in plain lines, on a terminal, on paper and as the puzzle of the day.

use brain_games::training::{daily_puzzle, featured_puzzle};
use serde_json::json;

use crate::support::{Home, days_ago, dealt};

#[test]
fn solve_makes_a_target_or_comes_as_near_as_it_can() {
    let home = Home::new();
    assert_eq!(home.run("solve target 24 3 3 8 8", "").out, "Answer: 8 / (3 - 8 / 3)\n");
    let sum = home.run("solve target 952 25 50 75 100 3 6", "").out.replace("Answer: ", "");
    home.run(&format!("explain calc '{}'", sum.trim()), "").says(&["Answer: 952"]);
    home.run("solve target 999 1 1 2 2 3 3", "").succeeds().says(&["no way to make 999", "= 81"]);
    home.run("solve target 24", "").fails(2, "2 to 6 tiles");
    assert_eq!(home.json("solve equation --all --json --level mini")["total"], 544);
}

#[test]
fn cages_are_listed_resumed_ranked_and_printed() {
    let (home, grid) = (Home::new(), dealt("cages", 1, 1)[0].solution());
    let first = home.run("cages --seed 1 --name Ann", format!("a1 {}\n", &grid[..1]));
    first.says(&[
        "Question: Fill the 4 by 4",
        "Cage: ",
        " a1",
        "Row 1: . . . .",
        &format!("Row 1: {} .", &grid[..1]),
    ]);
    home.run("resume --name Ann", format!("{grid}\n")).says(&[
        "Cage: ",
        "Correct!",
        "Congratulations",
    ]);
    let page = home.run("worksheet cages --html --rounds 2 --seed 1", "").out;
    let key = page.split("Answer key").nth(1).unwrap().split("</table>").next().unwrap();
    let digits = String::from_iter(key.split("</b></td>").filter_map(|it| it.chars().last()));
    assert_eq!(page.matches("<td").count(), 64, "{page}");
    assert!(digits.starts_with(&grid.replace(' ', "")), "{page}");

    let mut game = home.start("target --level 1 --rounds 1 --name Ann");
    let asked = game.until("Your answer:");
    let numbers = asked.split("Make ").last().unwrap().lines().next().unwrap().replace("from ", "");
    game.send(
        home.run(&format!("solve target {numbers}"), "").out.trim().trim_start_matches("Answer: "),
    );
    game.finish().says(&["Correct!", "New record"]);
    assert_eq!(home.json("scores target --json")["1"][0]["name"], "Ann");
}

#[test]
fn the_puzzle_of_the_day_has_one_try_a_streak_and_a_place_in_the_calendar() {
    let home = Home::new();
    let solution = |days: i64| {
        let date: jiff::civil::Date = days_ago(days)[..10].parse().unwrap();
        let day = date.duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24;
        daily_puzzle(day, featured_puzzle(day)).unwrap().solution() + "\n"
    };
    home.run("daily --name Ann", "hint\n");
    for days in 0..4 {
        let line = format!("daily puzzle --name Ann --date {}", &days_ago(days)[..10]);
        home.run(&line, "hint\n").says(&["Your place is kept."]);
        home.run("resume --name Ann", solution(days)).says(&["Brain Games puzzle", "💡"]);
        home.run(&line, "").says(&["You have done this one.", "💡"]);
    }
    let stats = home.json("stats daily --json");
    assert_eq!(
        [&stats["puzzle"]["streak"], &stats["puzzle"]["finished"], &stats["challenge"]["finished"]],
        [&json!(1), &json!(4), &json!(0)]
    );
    home.run("stats daily", "").says(&["Puzzle: streak 1 day, 4 finished", "begun", " solved in "]);
    let other = Home::new();
    other.run("import -", home.run("export", "").out);
    assert_eq!(other.json("stats daily --json"), stats);
}

#[cfg(unix)]
#[test]
fn cages_are_filled_with_arrows_and_digits() {
    let (home, grid) = (Home::new(), dealt("cages", 1, 1)[0].solution());
    let mut terminal =
        crate::support::terminal::Terminal::start(&home, "cages --seed 1 --name Ann");
    terminal.sees("[·]").keys(" 12").sees("[12]").sees("IN PENCIL").keys(" 1\x1b[C1").sees("[1!]");
    let rows = grid
        .split(' ')
        .map(|row| String::from_iter(row.chars().map(|it| format!("{it}\x1b[C"))) + "\x1b[B");
    terminal.keys("\x1b[D").keys(&String::from_iter(rows)).sees("Correct!");
}

#[cfg(unix)]
#[test]
fn giving_up_fills_the_grid_and_is_refused_by_name_where_there_is_none() {
    let (home, grid) = (Home::new(), dealt("cages", 1, 1)[0].solution());
    let mut terminal =
        crate::support::terminal::Terminal::start(&home, "cages --seed 1 --name Ann");
    let screen = terminal.sees("[·]").keys("give up\r").sees("try again").screen();
    let drawn = screen.lines().filter(|row| row.contains('┃') && !row.contains('━'));
    let digits =
        String::from_iter(drawn.flat_map(|row| row.chars().skip(3)).filter(char::is_ascii_digit));
    assert_eq!(digits, grid.replace(' ', ""), "{screen}");
    let refused = home.run("calc --name Ann", "give up\n");
    assert!((refused.out + &refused.err).contains("no giving up"));
}
