use brain_games::CATALOGUE;

use crate::support::{Home, dealt, run, solutions};

#[test]
fn every_game_and_alias_starts_at_once_and_is_won_in_its_rounds() {
    let home = Home::new();
    for game in CATALOGUE.iter().map(|game| game.description()) {
        for name in game.aliases.iter().chain([&game.name]) {
            let run = home.run(
                &format!("{name} --seed 3"),
                format!("zorro\n{}no\n", solutions(name, 3, game.rounds as usize)),
            );
            run.says(&[
                "Welcome to the Brain Games!\n",
                game.rules,
                "\nWhat's your name, dear guest? \nHello, zorro!\n",
            ]);
            run.says(&[
                "\nCongratulations, zorro!\n",
                "Play again? (yes/no) \nGames played: 1, won: 1, lost: 0.",
            ]);
            assert_eq!(
                (run.status, run.out.matches("\nCorrect!\n").count()),
                (0, game.rounds as usize)
            );
            assert!(!run.out.contains(['\x1b', '`', '\r']) && run.err.is_empty(), "{}", run.out);
        }
    }
}

#[test]
fn a_miss_ends_the_game_and_playing_again_deals_new_questions() {
    let questions = dealt("calc", 5, 4);
    let answers =
        solutions("calc", 5, 4).replacen(&questions[0].solution(), "9999\nperhaps\nyes", 1);
    Home::new().run("calc --seed 5", format!("\n{answers}no\n")).says(&[
        "Hello, guest!",
        &format!("Question: {}\nYour answer: \n", questions[0].question()),
        &format!("'9999' is wrong answer ;(. Correct answer was {}.\n", questions[0].solution()),
        "Let's try again, guest!\n",
        "Play again? (yes/no) \nType yes or no.",
        &format!("Question: {}\n", questions[1].question()),
        "Games played: 2, won: 1, lost: 1.",
    ]);
}

#[test]
fn guess_gives_two_clues_and_does_not_count_what_it_refuses() {
    let seed = (0..).find(|&seed| solutions("guess", seed, 1) == "7\n").unwrap();
    Home::new().run(&format!("guess --name Ann --seed {seed}"), "11\n2.5\n1\n1\n8\nhint\nh\n4\n").says(&[
        "I'm thinking of a number between 1 and 10.\nYour guess (3 left): \n11 is out of range.",
        "Your guess (3 left): \n'2.5' is not a whole number. Type one from 1 to 10.",
        "Your guess (3 left): \nIt's higher. 🧊 Glacial: very far away\n",
        "Your guess (2 left): \nYou have already tried 1.",
        "Your guess (2 left): \nIt's lower. 🔥 Brûlant: very close\n",
        "Your guess (1 left): ",
        "Your guess (1 left): \n   1  It's higher.",
        "🌡 Chaud: getting there\nThe number was 7.\n",
        "Let's try again, Ann!",
    ]);
}

#[test]
fn mastermind_scores_lists_its_board_and_lets_one_peek() {
    let seed = (0..).find(|&seed| solutions("mastermind", seed, 1) == "rgby\n").unwrap();
    Home::new()
        .run(
            &format!("mastermind --name Ann --seed {seed}"),
            "rrgg\nrg\nh\nc\nred green blue yellow\n",
        )
        .says(&[
            "Your guess (12 left): \n1 exact, 1 misplaced\n",
            "Your guess (11 left): \nToo short",
            "rrgg  1 exact, 1 misplaced",
            "Your guess (11 left): \nThe code is rgby.\n",
            "Your guess (11 left): \nCorrect!\nYou found it in 2 guesses and 0:",
        ]);
}

#[test]
fn hot_seat_plays_every_round_and_names_the_winner_or_a_tie() {
    let home = Home::new();
    let answers = solutions("gcd", 2, 4);
    let line = "gcd --players Ann,Bob --rounds 2 --seed 2";
    home.run(line, &answers).says(&[
        "Hello, Ann!\nHello, Bob!",
        "Ann's turn.",
        "Bob's turn.",
        "tie between Ann and Bob",
    ]);
    let (_, rest) = answers.split_once('\n').unwrap();
    home.run(line, format!("999\n{rest}"))
        .says(&["wrong answer", "Rounds won: Ann 1, Bob 2.\nBob wins!"]);
}

#[test]
fn the_name_can_come_from_the_environment_or_before_the_command() {
    let home = Home::new();
    run(home.command("even").env("BRAIN_GAMES_NAME", "李雷"), "").says(&["odd.\nHello, 李雷!"]);
    run(home.command("--name Bob even").env("BRAIN_GAMES_NAME", "Ann"), "").says(&["Hello, Bob!"]);
    run(home.command("even --players Cy,Di").env("BRAIN_GAMES_NAME", "Ann"), "")
        .says(&["Hello, Cy!"]);
}

#[test]
fn rounds_won_in_a_game_that_was_left_are_told_before_the_goodbye() {
    let input = crate::support::solutions("mastermind", 1, 1) + "q\nno\n";
    Home::new()
        .run("mastermind --seed 1 --name Ann", input)
        .says(&["Rounds won: 1 of 1.\nGames played: 0, won: 0, lost: 0. Goodbye!"]);
}
