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

fn level_of(command: &str) -> Option<u8> {
    command.split_once("--level ")?.1.split(' ').next()?.parse().ok()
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
        assert!(level_of(command) >= Some(5) && of_skill >= 5, "{command}: {asked:?}");
    }
}

#[test]
fn stats_pitches_a_weak_skill_and_the_due_misses_at_the_misses() {
    let is_hard = |text: &str| has_skill(text, "subtracting decimals") && text.len() > 10;
    for heading in ["subtracting decimals:", "due for another try:"] {
        let home = Home::new();
        sit_80in8(&home, |text| !is_hard(text));
        let missed = Vec::from_iter(home.rounds().into_iter().filter(|it| it["correct"] == false));
        let told = home.run("stats", "").out;
        let asked = follow(&home, advised(&told, heading), "decimals");
        assert!(level_of(advised(&told, heading)) >= Some(5), "{told}");
        assert!(asked.iter().filter(|text| is_hard(text)).count() >= 5, "{told}{asked:?}");
        let is_miss = |text: &String| missed.iter().any(|miss| miss["question"] == *text);
        assert!(asked[..3].iter().any(is_miss), "{told}{asked:?}");
    }
}

#[test]
fn a_child_who_failed_a_paper_far_too_hard_is_not_sent_back_to_its_level() {
    let home = Home::new();
    let sum = json!({"player": "Tom", "level": "1", "question": "2 + 3"});
    home.remember(std::iter::repeat_n(sum, 20));
    let told = sit_80in8(&home, |_| false) + &home.run("stats", "").out;
    let commands = Vec::from_iter(told.lines().filter(|line| line.starts_with("  brain-games ")));
    assert!(commands.len() >= 3, "{told}");
    for command in commands {
        let usual = if command.contains(" train ") { 1 } else { 5 };
        assert!(level_of(command).unwrap_or(usual) <= 3, "{command}");
    }
}
