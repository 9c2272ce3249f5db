//! `explain` from the command line.

use crate::support::Home;

#[test]
fn a_question_needs_no_game_and_no_quotes() {
    let home = Home::new();
    home.run("explain 7x8", "").says(&["Answer: 56"]);
    home.run("explain half of 1 600", "").says(&["Answer: 800"]);
    home.run("explain calc", "").fails(2, "Give the question after 'calc'.");
    home.run("explain gdc 8 24", "").fails(2, "Did you mean gcd?");
}

#[test]
fn each_line_is_a_question_of_its_own() {
    let home = Home::new();
    for sums in ["'12 + 3\r\n100 + 4\r\n'", "'12 + 3' '100 + 4'"] {
        let lines = ["Question: 12 + 3", "Answer: 15", "Question: 100 + 4", "Answer: 104"];
        home.run(&format!("explain {sums}"), "").says(&lines);
    }
    let refused = home.run("explain '12 + 3\n4 / 0'", "");
    refused.fails(2, "'4 / 0': Nothing can be divided by 0.");
    assert_eq!(refused.out, "");
}
