//! Following what an exam and `stats` advise.

use serde_json::json;

use crate::exam::sit_80in8;
use crate::support::{Home, solve_last};

fn has_skill(text: &str, skill: &str) -> bool {
    let game =
        brain_games::find(if text.contains('.') { "decimals" } else { "calc" }).expect("a game");
    game.parse(text).is_ok_and(|question| question.skills().iter().any(|it| it.name == skill))
}

/// The first command in `told` after the `heading`, without the program's name.
fn advised<'t>(told: &'t str, heading: &str) -> &'t str {
    let rest = told.split_once(heading).unwrap_or_else(|| panic!("{heading} in {told}")).1;
    rest.split_once("brain-games ").expect(told).1.lines().next().expect(told)
}

/// The first 20 questions of a `command` that asks `game`, all answered rightly.
fn follow(home: &Home, command: &str, game: &str) -> Vec<String> {
    let mut run = home.start(&format!("{command} --rounds 20 --seed 1"));
    let answer = |_| {
        let told = run.until("Your answer: ");
        run.send(&solve_last(game, &told));
        let asked = told.rsplit_once("Question: ").and_then(|(_, rest)| rest.lines().next());
        asked.expect("a question").to_owned()
    };
    let asked = (0..20).map(answer).collect();
    run.finish();
    asked
}

#[test]
fn an_exam_s_advice_asks_the_skill_that_it_names() {
    for (game, skill) in
        [("decimals", "dividing by a decimal"), ("calc", "dividing by a large number")]
    {
        let home = Home::new();
        let told = sit_80in8(&home, |text| !has_skill(text, skill));
        let command = advised(&told, &format!("To work on {skill}:"));
        let asked = follow(&home, command, game);
        let of_skill = asked.iter().filter(|text| has_skill(text, skill)).count();
        assert!(of_skill == 20, "{command}: {asked:?}");
    }
}

#[test]
fn stats_advises_questions_like_the_misses_and_brings_the_due_ones_back() {
    let is_hard = |text: &str| has_skill(text, "subtracting decimals") && text.len() > 10;
    let home = Home::new();
    sit_80in8(&home, |text| !is_hard(text));
    let missed = Vec::from_iter(home.rounds().into_iter().filter(|it| it["correct"] == false));
    let told = home.run("stats", "").out;
    let due = follow(&home, advised(&told, "due for another try:"), "decimals");
    assert!(due[..3].iter().any(|text| missed.iter().any(|it| it["question"] == *text)), "{due:?}");
    let drilled = follow(&home, advised(&told, "subtracting decimals:"), "decimals");
    assert!(drilled.iter().filter(|text| is_hard(text)).count() >= 16, "{told}{drilled:?}");

    let topics = &home.json("stats 80in8 --json")["topics"];
    assert!(topics[0]["topic"].as_str().unwrap().contains("decimals"), "{topics}");
    home.run("stats 80in8", "").says(&["Topic, over 1 attempt", "To work on"]);
    home.run("train --skill juggling --name Ann", "").fails(1, "'juggling'");
}

#[test]
fn advice_and_worksheets_keep_to_a_school_year() {
    let home = Home::new();
    let misses = ["84 - 28", "73 - 35", "91 - 47", "62 - 19", "85 - 57", "74 - 36", "876 - 398"];
    let misses = misses.into_iter().chain(["693 / 7"; 9]);
    home.remember(misses.map(|question| json!({"question": question, "correct": false})));
    home.run("goal year 2 --name Ann", "").succeeds();
    let (told, sheet) = (home.run("stats", "").out, home.run("worksheet --misses", "").out);
    assert!(told.contains("6 missed questions due") && !told.contains("dividing"), "{told}");
    assert!(sheet.contains("84") && !sheet.contains("693") && !sheet.contains("876"), "{sheet}");
    for command in [advised(&told, "Weakest skills"), advised(&told, "another try:")] {
        let asked = follow(&home, command, "calc").join(" ");
        assert!(asked.split(' ').flat_map(str::parse::<i64>).all(|it| it <= 120), "{asked}");
    }
}

#[cfg(unix)]
#[test]
fn on_a_terminal_enter_starts_the_advice_and_another_key_leaves() {
    use crate::support::terminal::Terminal;

    let home = Home::new();
    home.remember(std::iter::repeat_n(json!({"question": "693 / 7", "correct": false}), 6));
    assert_eq!(Terminal::start(&home, "stats").sees("Enter: practise").keys(" ").ends(), 0);
    Terminal::start(&home, "stats")
        .sees("Enter: practise")
        .keys("\r")
        .sees("Hello, Ann!")
        .sees(" / 7");
}
