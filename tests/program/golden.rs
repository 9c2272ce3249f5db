//! The commands of the golden file, through the real program.

use crate::support::Home;

#[test]
fn each_pinned_command_opens_with_its_pinned_question() {
    let home = Home::new();
    for (command, dealt) in
        include_str!("../cases/golden.tsv").lines().filter_map(|line| line.split_once('\t'))
    {
        let first = dealt.split(" | ").next().unwrap();
        let (input, expected) = match command.split(' ').next().unwrap() {
            "guess" | "mastermind" => (first, "Correct!".to_owned()),
            "worksheet" => ("", format!("1.  {first} ")),
            _ => ("", format!("Question: {first}\n")),
        };
        home.run(&format!("{command} --name Ann --no-save"), input).says(&[&expected]);
    }
}
