//! How each screen is reached.

use super::{at_each_size, history, looks_like, looks_like_but_for, start};
use crate::support::{Home, dealt, solutions, solve_last};

/// Starts the game `line`, and presses `keys` at its first question.
fn game(name: &str, line: &str, keys: &str, last: &str) {
    at_each_size(|size| {
        let home = Home::new();
        let mut terminal = start(&home, &format!("{line} --name Ann"), size);
        looks_like(terminal.sees("Round 1 of").keys(keys).sees(last), name);
    });
}

fn report(name: &str, line: &str) {
    let home = history::home();
    at_each_size(|size| {
        let mut terminal = start(&home, line, size);
        if line.starts_with("stats") {
            terminal.sees("now.").keys(" ");
        }
        assert_eq!(terminal.ends(), 0, "{}", terminal.screen());
        looks_like(&mut terminal, name);
    });
}

fn right_answers(game: &str, count: usize) -> String {
    solutions(game, 1, count).replace('\n', "\r")
}

#[test]
fn a_quiz_with_a_miss() {
    let keys = right_answers("calc", 1) + "62\r";
    game("quiz-miss", "calc --practice --seed 1", &keys, "Round 3 of");
}

#[test]
fn a_timed_quiz() {
    game("quiz-timed", "gcd --time 300 --seed 1", &right_answers("gcd", 1), "Round 2 of");
}

#[test]
fn guess() {
    game("guess", "guess --level hard --seed 1", "50\r25\r90\r3", "left): 3");
}

#[test]
fn mastermind() {
    game("mastermind", "mastermind --level classic --seed 4", "rrgg\rbbyy\roprg\ryo", "left): yo");
}

#[test]
fn advanced_mastermind() {
    let keys = "rrggbbyy\roopprrgg\rbyo";
    game("mastermind-advanced", "mastermind --level advanced --seed 4", keys, "left): byo");
}

#[test]
fn bulls() {
    game("bulls", "bulls --seed 4", "0123\r4567\r89", "left): 89");
}

#[test]
fn a_win_with_a_record() {
    at_each_size(|size| {
        // A seeded game sets no record, so the answers are worked out from the screen.
        let home = Home::new();
        let mut terminal = start(&home, "gcd --name Ann", size);
        for round in 1..=3 {
            let screen = terminal.sees(&format!("Round {round} of")).screen();
            terminal.keys(&(solve_last("gcd", &screen) + "\r"));
        }
        terminal.sees("Play again?");
        looks_like_but_for(&mut terminal, "win", &["Question: ", "Your answer: "]);
    });
}

#[test]
fn a_sprint() {
    at_each_size(|size| {
        let home = Home::new();
        let mut terminal = start(&home, "sprint calc --name Ann --seed 1", size);
        terminal.sees("Press a key").keys(" ").sees("Score 0");
        terminal.keys(&(solutions("calc", 1, 2).replace('\n', "") + "99999\r"));
        looks_like(terminal.sees("Score 2").sees("wrong"), "sprint");
    });
}

#[test]
fn a_sprints_report() {
    at_each_size(|size| {
        let (home, board) = (Home::new(), ("sprint", "calc 5, 3 s, seeded"));
        let earlier = [0, 2, 1, 3, 2].into_iter().enumerate();
        let result = |(day, score)| history::result(day, "Ann", board, score, 3000);
        home.import("results", earlier.map(result).collect());
        let mut terminal = start(&home, "sprint calc --name Ann --seed 1 --time 3", size);
        // With one right answer, the order of the slowest cannot vary.
        let keys = format!(" {}99999\r", dealt("calc", 1, 1)[0].solution());
        looks_like(
            terminal.sees("Press a key").keys(&keys).sees("another sprint"),
            "sprint-report",
        );
    });
}

#[test]
fn the_dailys_card() {
    const MARCH_1_2025: i64 = 20_148;
    let questions = brain_games::training::daily(MARCH_1_2025);
    let mut moves = Vec::from_iter(questions.iter().map(|question| question.solution() + "\r"));
    moves.insert(7, "rrgg\rbyop\r".to_owned());
    moves.insert(6, "50\r".to_owned());
    moves[0] = "0\r".to_owned();
    at_each_size(|size| {
        let home = Home::new();
        let mut terminal = start(&home, "daily --date 2025-03-01 --name Ann --no-review", size);
        terminal.sees("Your answer:").keys(&moves.concat()).sees("outside the streak");
        looks_like(&mut terminal, "daily");
    });
}

#[test]
fn the_menu_and_a_level_list() {
    at_each_size(|size| {
        let home = Home::new();
        let mut terminal = start(&home, "--name Ann", size);
        looks_like_but_for(terminal.sees("then Enter]"), "menu", &["  [p] puzzle"]);
        looks_like(terminal.keys("8\r").sees("classic"), "levels");
    });
}

#[test]
fn the_home_screen_of_a_child_with_a_goal() {
    at_each_size(|size| {
        let home = history::times_tables();
        home.run("goal tables --name Ann", "").succeeds();
        home.run("mastermind --name Ann --seed 4", "rrgg\nbbyy\nq\n");
        let mut terminal = start(&home, "--name Ann", size);
        looks_like_but_for(terminal.sees("then Enter]"), "home", &["  [p] puzzle"]);
    });
}

#[test]
fn an_exam_with_choices() {
    at_each_size(|size| {
        let home = Home::new();
        let mut exam = start(&home, "exam 80in8 --name Tom --seed 1", size);
        looks_like(exam.sees("Press a key").keys(" a").sees("Question 2 of"), "choices");
    });
}

#[test]
fn stats() {
    report("stats", "stats --name Ann");
}

#[test]
fn stats_of_sprints() {
    report("stats-sprint", "stats sprint --name Ann");
}

#[test]
fn the_grid_of_times_tables() {
    let home = history::times_tables();
    at_each_size(|size| {
        let mut terminal = start(&home, "stats --tables", size);
        looks_like(terminal.sees("not now."), "stats-tables");
    });
}

#[test]
fn scores() {
    report("scores", "scores");
    report("scores-sprint", "scores sprint");
}

#[test]
fn an_exam_and_its_report() {
    at_each_size(|size| {
        let home = Home::new();
        let mut exam =
            start(&home, "exam calc fractions --rounds 4 --time 300 --name Mia --seed 1", size);
        exam.sees("Press a key").keys(" 97\r3").sees("Your answer: 3");
        looks_like(&mut exam, "exam");
        exam.keys("\r1\r1\r").sees("Go over the misses?");
        looks_like(&mut exam, "exam-report");
    });
}
