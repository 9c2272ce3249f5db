use std::collections::BTreeSet;

use brain_games::CATALOGUE;
use serde_json::json;

use crate::support::{Home, days_ago, dealt, solutions, solve_last};

#[test]
fn practice_goes_on_after_a_miss_and_asks_the_misses_again() {
    let home = Home::new();
    let missed = &dealt("calc", 1, 1)[0];
    let (question, solution) = (missed.question(), missed.solution());
    let answers = solutions("calc", 1, 10).replacen(&solution, "0", 1);
    let run = home.run(
        "calc --practice --name Mia --seed 1",
        format!("{answers}yes\n1\nyes\n{solution}\nno\n"),
    );
    run.says(&[
        "is wrong answer",
        &format!(
            "9 of 10 right.\nMissed:\n  {question} → {solution} (said 0)\nTry those again? (yes/no)"
        ),
        &format!("Question: {question}"),
        "(said 1)",
        "1 of 1 right.",
        "Play again?",
    ]);
    let rounds = home.rounds();
    assert!(rounds.len() == 12 && rounds.iter().all(|round| round["mode"] == "practice"));
    home.run("calc --practice --time 5", "").fails(2, "--time");
}

#[test]
fn practice_at_a_secret_lists_it_but_does_not_ask_it_again() {
    let seed = (0..).find(|&seed| solutions("guess", seed, 2) == "7\n4\n").unwrap();
    Home::new()
        .run(&format!("guess --practice --rounds 2 --name Mia --seed {seed}"), "1\n2\n3\n4\n")
        .says(&["1 of 2 right.\nMissed:\n  the number → 7 (3 guesses)\nPlay again?"]);
}

#[test]
fn train_shows_the_ratings_that_stats_then_has() {
    let home = Home::new();
    let mut train = home.start("train gcd --name Ann --seed 1");
    (0..20).for_each(|_| train.answer("gcd"));
    let end = train.finish();
    let rating = home.json("stats --json")["games"][0]["rating"].as_i64().unwrap();
    end.says(&["20 of 20 right.", &format!("gcd     {rating}   +{}", rating - 600)]);
    let levels = Vec::from_iter(home.rounds().iter().map(|round| round["level"].clone()));
    assert_eq!([&levels[0], &levels[19]], ["1", "10"]);
    home.run("train mastermind", "").fails(2, "is not one of balance");
}

#[test]
fn train_starts_at_the_level_that_is_asked_for() {
    let home = Home::new();
    home.run("train gcd --level 7 --name Ann", "q\n").says(&["[gcd] level 7"]);
    home.run("train --level 11", "").fails(2, "There is no level");
}

#[test]
fn train_covers_the_first_six_quizzes_also_with_no_records() {
    let quizzes = CATALOGUE.iter().filter(|game| game.description().is_drilled).take(6);
    let quizzes = BTreeSet::from_iter(quizzes.map(|game| game.name().to_owned()));
    let (home, rounds) = (Home::new(), 10 * quizzes.len());
    let mut train = home.start(&format!("train --no-save --name Ann --seed 1 --rounds {rounds}"));
    let mut asked = BTreeSet::new();
    for _ in 0..rounds {
        train.until("\n[");
        let game = train.until("] level").replace("] level", "");
        let answer = solve_last(&game, &train.until("Your answer: "));
        train.send(&answer);
        asked.insert(game);
    }
    assert_eq!(asked, quizzes);
}

#[test]
fn train_takes_in_another_quiz_once_it_has_been_played() {
    let home = Home::new();
    home.run("fractions --name Ann --seed 1", "9999\n");
    for (name, has_played) in [("Ann", true), ("Bob", false)] {
        let mut train = home.start(&format!("train --name {name} --seed 1 --rounds 40"));
        let mut asked = BTreeSet::new();
        for _ in 0..40 {
            let game = train.until("Your answer: ");
            asked.insert(game.contains("[fractions]"));
            train.send(if game.contains("[even]") || game.contains("[prime]") {
                "no"
            } else {
                "9999"
            });
        }
        assert_eq!(asked.contains(&true), has_played, "{name}");
    }
}

#[test]
fn a_miss_from_any_mode_is_due_on_schedule_until_it_sticks() {
    for (days_ago_right, is_due) in [
        (&[][..], true),
        (&[0], false),
        (&[1], true),
        (&[3, 2], false),
        (&[4, 3], true),
        (&[32, 31, 28, 20], false),
        (&[32, 31, 28, 21], true),
        (&[90, 89, 86, 79, 58], false),
    ] {
        let home = Home::new();
        let miss =
            json!({"at": days_ago(99), "mode": "sprint", "level": "drill", "correct": false});
        let helped = json!({"assisted": true});
        home.remember(
            days_ago_right.iter().map(|&days| json!({"at": days_ago(days)})).chain([miss, helped]),
        );
        assert_eq!(
            home.json("stats --json")["games"][0]["due"],
            u8::from(is_due),
            "{days_ago_right:?}"
        );
        let out = home.run("train calc --level 10 --rounds 3 --name ann --seed 1", "0\n0\n0\n").out;
        assert_eq!(out.matches("Question:").count(), 3);
        assert_eq!(out.contains("one that you missed"), is_due, "{days_ago_right:?}");
    }
}

#[test]
fn training_takes_a_quiz_s_options() {
    let home = Home::new();
    home.run("train calc --mul 13,21-29 --ops mul --rounds 6 --name Ann", "1\n".repeat(6))
        .succeeds();
    let rounds = home.rounds();
    assert!(
        rounds.len() == 6
            && rounds.iter().all(|it| it["question"].as_str().unwrap().contains("13"))
    );
    home.run("train --tables 7 --missing --name Ann", "q\n").says(&["Question: ", "?"]);
    home.run("train gcd --missing", "").fails(2, "only for calc");
}

#[test]
fn several_players_take_turns_at_every_way_to_do_sums() {
    for line in ["train --rounds 1", "exam calc --rounds 1"] {
        let said = Home::new().run(&format!("{line} --players Ann,Bob"), "-1\nno\nno\n".repeat(2));
        said.says(&["Ann's turn", "Question: ", "Bob's turn", "Question: "]);
    }
    for line in ["today", "daily", "sprint"] {
        Home::new().run(&format!("{line} --players Ann,Bob"), "").says(&["Ann's turn"]);
    }
}

#[test]
fn a_worksheet_numbers_its_questions_and_has_a_true_key_on_its_own_page() {
    let home = Home::new();
    let command = "worksheet calc gcd --tables 7 --count 1000 --seed 5";
    let sheet = home.run(command, "").out;
    let numbered = |page: &str| -> Vec<(usize, String)> {
        let items = page.lines().filter_map(|line| line.split_once(".  "));
        items
            .map(|(n, text)| {
                (n.trim().parse().unwrap(), text.trim_end_matches(['_', ' ', '=', '[', ']']).into())
            })
            .collect()
    };
    let (questions, key) = sheet.split_once('\x0c').unwrap();
    let solved = numbered(questions).into_iter().map(|(number, question)| {
        let game = brain_games::find(if number <= 500 { "calc" } else { "gcd" }).unwrap();
        assert!(number > 500 || question.split(" × ").any(|factor| factor == "7"));
        (number, game.parse(&question).unwrap().solution())
    });
    assert_eq!(Vec::from_iter(solved), numbered(key));
    assert!(numbered(key).iter().map(|(number, _)| *number).eq(1..=1000));
    assert!(home.run(command, "").out == sheet && !home.database().exists());
    for (flags, cause) in [
        ("calc --count 1001", "from 1 to 1000"),
        ("gcd --tables 7", "only for calc"),
        ("guess", "is not one of"),
        ("--misses --level 3", "no level"),
    ] {
        home.run(&format!("worksheet {flags}"), "").fails(2, cause);
    }
}

#[test]
fn a_worksheet_of_misses_has_each_once_and_keeps_the_name_as_text() {
    let (home, name) = (Home::new(), "<script>&Mia");
    home.run(&format!("worksheet --misses --name {name}"), "").fails(1, "no misses");
    let miss = |question| json!({"player": name, "question": question, "correct": false});
    home.remember([miss("6 * 7"), miss("6 * 7"), miss("9 + 4"), json!({"player": name})]);
    let page = home.run(&format!("worksheet --misses --html --name {name}"), "");
    page.says(&["&lt;script&gt;&amp;Mia", "9 + 4", "6 × 7", "Answer key", "13", "42"]);
    assert_eq!(page.out.matches("<li>").count(), 4);
    assert!(["<script", "src=", "href=", "url("].iter().all(|link| !page.out.contains(link)));
}

#[test]
fn a_worksheet_speaks_of_paper_and_not_of_the_keyboard() {
    let sheet = Home::new().run("worksheet calc even fractions decimals percent --seed 1", "");
    sheet.says(&["Work out the result.\n", "Circle yes or no", "write the answer", "in the box"]);
    for words in ["type", "Type", "* means", "? stands"] {
        assert!(!sheet.out.contains(words), "{}", sheet.out);
    }
}

#[test]
fn a_worksheet_writes_questions_as_a_schoolbook_does() {
    let sheet = |flags: &str| Home::new().run(&format!("worksheet {flags} --seed 1"), "");
    sheet("calc gcd progression even --count 8").says(&[
        "1.  14 + 83 = [      ]",
        "2.  17 × 6 = [      ]",
        "3.  27 and 12  ____",
        "5.  [      ], 101, 150, ",
        "7.  459    yes / no",
    ]);
    sheet("calc --count 1 --columns").says(&["   1.     14\n       +  83\n       -----\n\n\n"]);
    sheet("calc --ops div --count 1 --columns --html").says(&["sum division"]);
    sheet("calc --remainders --count 1").says(&[" = [      ] r [      ]"]);
    sheet("fractions --level 6 --html").says(&["class=\"fraction\""]);
    for html in ["", "--html"] {
        let page = sheet(&format!("calc --no-key {html}"));
        assert!(!page.says(&["14 + 83", "--seed 1"]).out.contains("Answer key"));
    }
}

#[test]
fn a_worksheet_warns_if_nothing_can_be_set_in_columns() {
    let sheet = |flags: &str| Home::new().run(&format!("worksheet {flags} --seed 1"), "");
    let (asked, plain) = (sheet("fractions --columns"), sheet("fractions"));
    assert!(asked.succeeds().err.starts_with("warning: --columns changed nothing."));
    assert_eq!(asked.out, plain.out);
    assert_eq!(plain.err + &sheet("fractions calc --columns").err, "");
}

#[test]
fn the_key_has_the_same_minus_sign_as_the_questions() {
    let sheet = Home::new().run("worksheet calc --ops sub --seed 1", "");
    sheet.says(&[" − ", "Answer key", ".  −"]);
    assert!(!sheet.out.contains(".  -"), "{}", sheet.out);
}
