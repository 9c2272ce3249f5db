//! A school year, as a parent or a teacher meets it.

use serde_json::{Value, json};

use crate::support::Home;

#[test]
fn goal_shows_each_topic_and_the_slip_that_keeps_coming_back() {
    let home = Home::new();
    let miss =
        |(question, answer)| json!({"question": question, "answer": answer, "correct": false});
    home.remember([("62 - 37", "35"), ("53 - 28", "35"), ("71 - 46", "35")].map(miss));
    home.run("goal year 2 --name Ann", "").says(&[
        "taking away across a ten: weak",
        "giving change: not asked",
        "The same slip 3 times this week, as in 35 for: ",
    ]);
    let topics = home.json("goal --json")["topics"].as_array().unwrap().clone();
    assert!(
        topics.len() == 19
            && topics.contains(&json!({"id": "subtract-across-ten", "standing": "weak"}))
    );
    home.run("goal CP --name Bob", "").succeeds();
    home.run("stats --all --topics", "").says(&["Ann", "Bob", "taking away across a ten"]);
    let csv = home.run("stats --all --topics --csv", "").out;
    let rows = Vec::from_iter(csv.lines().map(|row| Vec::from_iter(row.split(','))));
    let at = rows[0].iter().position(|id| *id == "subtract-across-ten").unwrap();
    assert_eq!([rows[1][0], rows[1][at], rows[2][1], rows[2][at]], ["Ann", "weak", "CP", ""]);
}

#[test]
fn a_french_player_keeps_the_year_that_they_saw_and_may_still_choose_an_english_one() {
    let (home, other) = (Home::new(), Home::new());
    home.run("goal year 4 --name Ann", "").succeeds();
    assert_eq!(home.json("goal --json --lang fr")["goal"], "year 4");
    let mut export = home.json("export");
    let memo = &mut export["memos"][0];
    memo["value"] = json!({"goal": "year 4", "by": null});
    let mut language = memo.clone();
    other.run("import -", export.to_string()).succeeds();
    assert_eq!(other.json("goal --json --name Ann")["goal"], "year 4");
    (language["name"], language["value"]) = (json!("language"), json!("fr"));
    export["memos"] = Value::Array(vec![language]);
    other.run("import -", export.to_string()).succeeds();
    assert_eq!(other.json("goal --json --name Ann")["goal"], "CM1");
}

#[test]
fn a_pupils_sheet_and_sprint_keep_to_their_year() {
    let home = Home::new();
    home.run("worksheet", "").fails(2, "GAME");
    home.run("goal year 1 --name Mia", "").succeeds();
    home.run("worksheet --name Mia", "").says(&["Read each question", "Made for year 1."]);
    let sheet = home.run("worksheet calc --name Mia --no-key", "").out;
    let numbers = Vec::from_iter(sheet.split(' ').flat_map(str::parse::<u32>));
    assert!(
        numbers.len() == 40 && numbers.iter().all(|&it| it <= 20) && !sheet.contains('×'),
        "{sheet}"
    );
    home.run("worksheet calc --name Mia --seed 1", "").says(&["--seed 1"]);
    home.run("--name Mia", "sprint\n".to_owned() + &"0\n".repeat(20));
    let rounds = home.rounds();
    assert!(
        rounds.len() > 10
            && rounds.iter().all(|it| it["options"] == "--mental" && it["level"] == "1")
    );
}

#[test]
fn a_sitting_opens_a_new_topic_with_an_example_and_explain_reads_its_stories() {
    let home = Home::new();
    home.run("goal year 1 --name Mia", "").succeeds();
    home.run("today --name Mia --seed 1", "").says(&["Example: ", "Now you try one.\nQuestion: "]);
    let story = "A boat takes 6 people. How many boats do 40 people need?";
    home.run(&format!("explain '{story}' --said 6"), "").says(&["Slip: ", "(○○○○)", "Answer: 7"]);
    home.run("explain school 'Write 3/4 as a decimal.' --said 3/4", "").says(&["another form"]);
    home.run("school --topic round", "").fails(2, "round-whole-numbers");
}
