use super::{AGAIN, ANSWER, MENU, NAME, Route, SECOND_TRY, question};
use crate::support::{Home, dealt};

const FEEDBACK: &str = "Feedback (exact,misplaced): ";

#[test]
fn a_classic_quiz_takes_three_right_answers_or_one_wrong() {
    let home = Home::new();
    let solution = dealt("gcd", 1, 4)[3].solution();
    let mut route = Route::start(&home, "gcd --seed 1", &["Welcome to the Brain Games!\n", NAME]);
    route.on("Ann", &["Hello, Ann!\n", &question("gcd", 1, 0), ANSWER]);
    for free in ["", "pass", "help", "h", "history", "hint", "c", "cheat"] {
        assert!(!route.on(free, &[ANSWER]).said.contains("Question: "), "{free}");
    }
    route.on(&dealt("gcd", 1, 1)[0].solution(), &["\nCorrect!\n", &question("gcd", 1, 1), ANSWER]);
    route.solves("gcd", &[ANSWER]);
    route.solves("gcd", &["Congratulations, Ann!\n", AGAIN]).on("perhaps", &[AGAIN]);
    route.on("", &[AGAIN]).on("y", &[&question("gcd", 1, 3), ANSWER]);
    let wrong = format!("\n'999' is wrong answer ;(. Correct answer was {solution}.\n");
    route.on("999", &[&wrong, "Let's try again, Ann!\n", AGAIN]);
    route.on("YES", &[&question("gcd", 1, 4), ANSWER]).leaves("quit", [2, 1, 1]);
}

#[test]
fn a_countdown_leads_to_play_again() {
    let home = Home::new();
    let mut route = Route::start(&home, "even --name Ann --time 1", &[ANSWER]);
    route.hears(&["Time's up!\n", "Let's try again, Ann!\n", AGAIN]).leaves("n", [1, 0, 1]);
}

#[test]
fn guess_counts_down_to_a_win_or_to_its_secret() {
    let home = Home::new();
    let line = "guess --name Ann --seed 1 --rounds 1";
    let opening = ["I'm thinking of a number between 1 and 10.\n", "Your guess (3 left): "];
    let mut route = Route::start(&home, line, &opening);
    route.on("11", &["(3 left): "]).on("5", &["higher", "Chaud", "Your guess (2 left): "]);
    route.on("5", &["(2 left): "]).on("9", &["lower", "Brûlant", "Your guess (1 left): "]);
    route.on("8", &["\nCorrect!\n", "Congratulations, Ann!\n", AGAIN]).on("yes", &opening);
    route.leaves("q", [1, 1, 0]);
    let mut route = Route::start(&home, line, &opening);
    route.on("1", &["(2 left): "]).on("2", &["(1 left): "]);
    route.on("3", &["The number was 8.\n", "Let's try again, Ann!\n", AGAIN]);
    route.leaves("no", [1, 0, 1]);
}

#[test]
fn mastermind_counts_down_to_a_win_or_to_its_code() {
    let home = Home::new();
    let (line, left) = ("mastermind --name Ann --seed 1 --rounds 1", "Your guess (11 left): ");
    let mut route = Route::start(&home, line, &["Your guess (12 left): "]);
    route.on("rrgb", &["1 exact, 0 misplaced\n", left]).on("rg", &[left]).on("h", &["rrgb", left]);
    route.on("hint", &["18 codes remain.\n", "Best guess: gygy\n", left]);
    route.on("c", &["The code is ybbb.\n", left]).on("cheat", &["The code is ybbb.\n", left]);
    route.on("4333", &["\nCorrect!\n", "Congratulations, Ann!\n", AGAIN]).leaves("no", [1, 1, 0]);

    let mut route = Route::start(&home, line, &["Your guess (12 left): "]);
    for (left, ends) in (1..12).rev().zip("rr rg rb ry gr gg gb gy br bg bb".split(' ')) {
        route.on(&format!("rr{ends}"), &[" exact, ", &format!("Your guess ({left} left): ")]);
    }
    route.on("gggg", &["The code was ybbb.\n", "Let's try again, Ann!\n", AGAIN]);
    route.leaves("no", [1, 0, 1]);
}

#[test]
fn hot_seat_takes_turns_and_goes_on_after_a_miss() {
    let home = Home::new();
    let line = "gcd --players Ann,Bob --rounds 2 --seed 1";
    let mut route = Route::start(&home, line, &["Hello, Ann!\n", "Hello, Bob!\n", "Ann", ANSWER]);
    route.on("999", &["is wrong answer", "Bob", &question("gcd", 1, 1), ANSWER]);
    route.solves("gcd", &["Ann", ANSWER]).solves("gcd", &["Bob", ANSWER]);
    route.solves("gcd", &["Bob wins", AGAIN]).on("yes", &["Ann", &question("gcd", 1, 4), ANSWER]);
    route.leaves("q", [1, 0, 0]);

    let line = "guess --players Ann,Bob --rounds 1 --seed 1";
    let mut route = Route::start(&home, line, &["between 1 and 10.\n", "Ann", "(3 left): "]);
    route.on("5", &["higher", "Bob", "(2 left): "]).on("8", &["\nCorrect!\n", "Bob wins", AGAIN]);
    route.leaves("no", [1, 0, 0]);
}

#[test]
fn practice_goes_on_after_a_miss_and_offers_it_until_it_is_right() {
    let home = Home::new();
    let (line, missed) = ("gcd --practice --rounds 2 --name Ann --seed 1", question("gcd", 1, 0));
    let up_to_the_offer = || {
        let mut route = Route::start(&home, line, &[&missed, ANSWER]);
        route.on("999", &["is wrong answer", ANSWER]).solves("gcd", &[SECOND_TRY]);
        route
    };
    let mut route = up_to_the_offer();
    route.on("perhaps", &[SECOND_TRY]).on("yes", &[&missed, ANSWER]);
    route.on("999", &["is wrong answer", SECOND_TRY]).on("y", &[&missed, ANSWER]);
    route.solves("gcd", &[AGAIN]).on("yes", &[&question("gcd", 1, 2), ANSWER]);
    route.solves("gcd", &[ANSWER]).solves("gcd", &["Congratulations, Ann!\n", AGAIN]);
    route.leaves("no", [2, 1, 0]);
    up_to_the_offer().on("no", &[AGAIN]).leaves("no", [1, 0, 0]);
    up_to_the_offer().on("q", &[AGAIN]).leaves("q", [1, 0, 0]);
    up_to_the_offer().on("yes", &[ANSWER]).leaves("q", [1, 0, 0]);
}

#[test]
fn practice_has_ten_rounds_and_asks_no_secret_twice() {
    let home = Home::new();
    let mut route = Route::start(&home, "gcd --practice --name Ann", &[ANSWER]);
    for _ in 1..10 {
        route.solves("gcd", &[ANSWER]);
    }
    route.solves("gcd", &[AGAIN]).leaves("no", [1, 1, 0]);
    let line = "guess --practice --rounds 1 --name Ann --seed 1";
    let mut route = Route::start(&home, line, &["(3 left): "]);
    route.on("1", &["(2 left): "]).on("2", &["(1 left): "]).on("3", &["number was 8.\n", AGAIN]);
    route.leaves("no", [1, 0, 0]);
}

#[test]
fn a_sprint_starts_at_once_and_leads_to_a_second_try_and_another_sprint() {
    let home = Home::new();
    let mut route = Route::start(&home, "sprint gcd --time 2 --seed 1", &[NAME]);
    route.on("Ann", &["Hello, Ann!\n", &question("gcd", 1, 0), ANSWER]).solves("gcd", &[ANSWER]);
    route.on("999", &["is wrong answer", ANSWER]);
    route.hears(&["Time's up!\n", "Score: 1\n", SECOND_TRY]).on("yes", &[ANSWER]);
    // The right answer is asked again too, since it was also the slowest.
    route.solves("gcd", &[ANSWER]).solves("gcd", &[ANSWER]).solves("gcd", &[AGAIN]);
    route.on("yes", &[&question("gcd", 1, 3), ANSWER]).solves("gcd", &[ANSWER]);
    route.on("q", &["Score: 1\n", "\nGames played: 1, won: 0, lost: 0. Goodbye!\n"]);
}

#[test]
fn a_sprint_from_the_menu_leads_back_to_it() {
    let home = Home::new();
    let mut route = Route::start(&home, "--name Ann --time 1", &[MENU]);
    route.on("s", &[ANSWER]).hears(&["Time's up!\n", "Score: 0\n", SECOND_TRY]);
    route.on("no", &[AGAIN]).on("no", &["[1] balance", MENU]).leaves("0", [1, 0, 0]);
}

#[test]
fn training_goes_on_after_a_miss_and_ends_without_asking() {
    let home = Home::new();
    let mut route = Route::start(&home, "train gcd --rounds 3 --seed 1", &[NAME]);
    route.on("Ann", &["Hello, Ann!\n", ANSWER]).on("999", &["is wrong answer", ANSWER]);
    route.solves("gcd", &[ANSWER]).leaves("999", [1, 0, 0]);
    let mut route = Route::start(&home, "train gcd --name Bob", &[ANSWER]);
    for _ in 1..20 {
        route.solves("gcd", &[ANSWER]);
    }
    route.solves("gcd", &["\nGames played: 1, won: 1, lost: 0. Goodbye!\n"]);
    let mut route = Route::start(&home, "--name Cy --rounds 1", &[MENU]);
    route.on("t", &[ANSWER]).on("hint", &[ANSWER]).on("q", &[MENU]).leaves("0", [0, 0, 0]);
}

#[test]
fn a_daily_goes_on_from_where_it_was_left_and_is_played_once() {
    let home = Home::new();
    let line = "daily --date 2026-01-01 --name Ann";
    let mut route = Route::start(&home, line, &["Hello, Ann!\n", ANSWER]);
    for right in ["4555", "-14", "yes", "4"] {
        route.on(right, &["\nCorrect!\n", ANSWER]);
    }
    route.on("no", &["is wrong answer", ANSWER]);
    route.on("444", &["I'm thinking of a number between 1 and 100.\n", "Your guess (7 left): "]);
    route.on("50", &["higher", "Your guess (6 left): "]).leaves("q", [0, 0, 0]);
    let mut route = Route::start(&home, line, &["Your guess (6 left): "]);
    route.on("55", &["\nCorrect!\n", "Your guess (12 left): "]);
    route.on("rrgb", &[" exact, ", "Your guess (11 left): "]).leaves("oprr", [1, 0, 0]);
    Route::start(&home, line, &["7/8", "\nGames played: 0, won: 0, lost: 0. Goodbye!\n"]);
}

#[test]
fn solve_takes_clues_and_takes_them_back() {
    let home = Home::new();
    let opening = ["256 codes remain.\n", "rrgb", FEEDBACK];
    let mut route = Route::start(&home, "solve", &opening);
    for free in ["undo", "help", "h", "history", "3,1", "what"] {
        assert!(!route.on(free, &[FEEDBACK]).said.contains("codes remain"), "{free}");
    }
    route.on("0,0", &["1 code remains.\n", "yyyy", FEEDBACK]).on("u", &opening);
    route.on("1,1", &["46 codes remain.\n", "gybb", FEEDBACK]).on("undo", &opening);
    route.on("0 0", &[FEEDBACK]).on("4,0", &["Solved", "yyyy"]);
    assert_eq!(route.program.finish().status, 0);
    for quit in ["q", "quit"] {
        let run = home.run("solve", format!("{quit}\n0,0\n"));
        assert_eq!((run.status, run.out.matches(FEEDBACK).count()), (0, 1));
    }
    home.run("solve rrgb=1,1", "").says(&["46 codes remain.\n", "Best guess: gybb\n"]);
}
