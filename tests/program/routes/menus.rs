use super::{AGAIN, ANSWER, MENU, NAME, Route, question};
use crate::support::{Home, dealt};

const LEVEL: &str = "Level (Enter for ";
const RELEASED_MENU: [&str; 8] =
    ["balance", "calc", "even", "gcd", "prime", "progression", "guess", "mastermind"];

#[test]
fn the_main_menu_keeps_its_numbers_and_names() {
    let home = Home::new();
    let rows =
        Vec::from_iter((1..).zip(RELEASED_MENU).map(|(key, game)| format!("[{key}] {game}")));
    let mut listed = Vec::from_iter(rows.iter().map(String::as_str));
    listed.extend(["[0] quit", MENU]);
    let mut route = Route::start(&home, "--seed 1", &["Welcome to the Brain Games!\n", NAME]);
    route.on("Ann", &["Hello, Ann!\n"]).hears(&listed);
    for (key, game) in (1..).zip(RELEASED_MENU) {
        let first = dealt(game, 1, 1).remove(0);
        let prompt = if first.description().is_drilled { ANSWER } else { " left): " };
        route.on(&key.to_string(), &[LEVEL]).on("", &[&first.question(), prompt]).on("q", &[MENU]);
        route.on(&game.to_uppercase(), &[LEVEL]).on("r", &[first.description().rules, LEVEL]);
        route.on("0", &[MENU]);
    }
    route.on("", &[MENU]).on("999", &["'999'", MENU]).leaves("0", [0, 0, 0]);
}

#[test]
fn the_main_menu_takes_the_start_of_a_name_if_only_one_fits() {
    let home = Home::new();
    let mut route = Route::start(&home, "--name Ann", &[MENU]);
    route.on("g", &["'g'", MENU]).on("mas", &["[1] beginner", LEVEL]).on("back", &[MENU]);
    route.leaves("q", [0, 0, 0]);
    Route::start(&home, "--name Ann", &[MENU]).leaves("quit", [0, 0, 0]);
}

#[test]
fn the_main_menu_keeps_its_letters_for_the_modes_and_the_records() {
    let home = Home::new();
    let first = brain_games::standard_sprint().deal(&mut brain_games::Rng::new(1)).question();
    home.run("gcd --name Zoe", "1000000\n");
    let mut zoe = Route::start(&home, "gcd --name Zoe", &[ANSWER]);
    zoe.solves("gcd", &[ANSWER]).solves("gcd", &[ANSWER]).solves("gcd", &[AGAIN]);
    zoe.leaves("no", [1, 1, 0]);
    for [sprint, train, daily, scores, stats] in
        [["s", "t", "d", "r", "i"], ["sprint", "train", "daily", "scores", "stats"]]
    {
        let mut route = Route::start(&home, "--name Zoe --seed 1", &[MENU]);
        route.on(sprint, &["120 seconds", &first, ANSWER]).on("q", &[MENU]);
        route.on(train, &["level", "Question: ", ANSWER]).on("q", &[MENU]);
        route.on(daily, &["challenge", "Question: ", ANSWER]).on("q", &[MENU]);
        route.on(scores, &["Zoe", "[1] balance", MENU]).on(stats, &["75%", "[1] balance", MENU]);
        route.leaves("0", [0, 0, 0]);
    }
}

#[test]
fn a_quiz_level_is_chosen_by_number_by_name_or_by_enter() {
    let numbers = (1..=10).map(|level: u8| (level.to_string(), level));
    let names = [("easy", 2), ("medium", 5), ("hard", 8), ("", 5)];
    let home = Home::new();
    for (typed, level) in numbers.chain(names.map(|(name, level)| (name.to_owned(), level))) {
        let settings = brain_games::find("calc").unwrap().settings().with_level(&level.to_string());
        let first = settings.unwrap().deal(&mut brain_games::Rng::new(1)).question();
        let mut route = Route::start(&home, "--name Ann --seed 1", &[MENU]);
        route.on("2", &[LEVEL]).on(&typed, &[&format!("Question: {first}\n"), ANSWER]);
    }
}

#[test]
fn a_level_list_shows_the_rules_refuses_and_goes_back() {
    let home = Home::new();
    let rules = brain_games::find("gcd").unwrap().description().rules;
    let mut route = Route::start(&home, "--name Ann", &[MENU]);
    for (ask, back) in [("r", "0"), ("rules", "back"), ("help", "q"), ("R", "quit")] {
        route.on("gcd", &[LEVEL]).on(ask, &[rules, LEVEL]).on("999", &["'999'", LEVEL]);
        route.on(back, &["[1] balance", MENU]);
    }
    route.leaves("0", [0, 0, 0]);
}

#[test]
fn the_secret_games_keep_their_levels() {
    let home = Home::new();
    let mut route = Route::start(&home, "--name Ann", &[MENU]);
    for (game, keys, size, guesses) in [
        ("7", &["1", "classic", ""][..], "I'm thinking of a number between 1 and 10.\n", 3),
        ("7", &["2", "easy"], "I'm thinking of a number between 1 and 50.\n", 10),
        ("7", &["3", "medium"], "I'm thinking of a number between 1 and 100.\n", 7),
        ("7", &["4", "hard"], "I'm thinking of a number between 1 and 200.\n", 5),
        ("8", &["1", "beginner", ""], "4 pegs of 4 colours", 12),
        ("8", &["2", "classic"], "4 pegs of 6 colours", 12),
        ("8", &["3", "intermediate"], "6 pegs of 5 colours", 12),
        ("8", &["4", "advanced"], "8 pegs of 6 colours", 12),
    ] {
        for key in keys {
            route.on(game, &[LEVEL]).on(key, &[size, &format!("Your guess ({guesses} left): ")]);
            route.on("q", &[MENU]);
        }
    }
    route.leaves("0", [0, 0, 0]);
}

#[test]
fn a_custom_size_is_asked_for_until_it_can_be_played() {
    let home = Home::new();
    let (top, pegs, colours) = ("(2 to 1000000000): ", "(3 to 8): ", "(2 to 10): ");
    let mut route = Route::start(&home, "--name Ann", &[MENU]);
    for custom in ["5", "custom"] {
        route.on("7", &[LEVEL]).on(custom, &[top]).on("1", &[top]);
        route.on("500", &["I'm thinking of a number between 1 and 500.\n", "(9 left): "]);
        route.on("q", &[MENU]).on("8", &[LEVEL]).on(custom, &[pegs]).on("2", &[pegs]);
        route.on("8", &[colours]).on("8", &[pegs]).on("5", &[colours]);
        route.on("3", &["5 pegs of 3 colours", "Your guess (12 left): "]).on("q", &[MENU]);
    }
    route.leaves("0", [0, 0, 0]);
}

#[test]
fn a_game_from_the_menu_leads_back_to_it_and_goes_on_with_its_deck() {
    let home = Home::new();
    let mut route = Route::start(&home, "--name Ann --seed 1 --rounds 1", &[MENU]);
    route.on("gcd", &[LEVEL]).on("", &[&question("gcd", 1, 0), ANSWER]);
    route.solves("gcd", &["Congratulations, Ann!\n", AGAIN]).on("no", &["[1] balance", MENU]);
    route.on("gcd", &[LEVEL]).on("", &[&question("gcd", 1, 1), ANSWER]);
    route.on("999", &["Let's try again, Ann!\n", AGAIN]).on("q", &[MENU]).leaves("0", [2, 1, 1]);
}
