//! The completions, with Tab pressed in real shells. `.ci/platforms` installs zsh and fish.

use std::path::Path;

use crate::support::terminal::Terminal;
use crate::support::{Home, PROGRAM};

/// What is typed after the program's name, and what Tab makes of its last word.
const COMPLETED: [(&str, &str); 17] = [
    ("masterm", "mastermind"),
    ("calc --prac", "--practice"),
    ("calc --level ha", "hard"),
    ("calc --carry nev", "never"),
    ("mastermind --level adv", "advanced"),
    ("guess --level cl", "classic"),
    ("sprint fra", "fractions"),
    ("sprint calc perc", "percent"),
    ("train --level med", "medium"),
    ("exam 80", "80in8"),
    ("worksheet seq", "sequence"),
    ("explain masterm", "mastermind"),
    ("scores spr", "sprint"),
    ("scores --level interm", "intermediate"),
    ("stats bul", "bulls"),
    ("players ren", "rename"),
    ("import back", "backup.json"),
];

/// `shell` is how to start it bare, and `setup` also makes its prompt `ready>`.
fn completes(shell: &[&str], setup: &str) {
    let home = Home::new();
    let script = home.run(&format!("completions {}", shell[0]), "").succeeds().out.clone();
    std::fs::write(home.path().join("script"), script).expect("a file");
    std::fs::write(home.path().join("backup.json"), "").expect("a file");
    let folder = home.path().to_str().expect("UTF-8");
    let program_folder = Path::new(PROGRAM).parent().expect("a folder").display();
    let path = format!("{program_folder}:{}", std::env::var("PATH").expect("a PATH"));
    let environment = [("HOME", folder), ("PATH", &path), ("LANG", "C.UTF-8")];
    let mut terminal = Terminal::launch(&home, shell, (200, 60), &environment);
    terminal.keys(&format!("cd; {setup}; source ./script\r")).sees("ready>");
    for (typed, word) in COMPLETED {
        let before = typed.rsplit_once(' ').map_or(String::new(), |(start, _)| format!("{start} "));
        // The mark shows that the word was put in, and is not only a suggestion. Ctrl-U clears.
        terminal.keys(&format!("brain-games {typed}\t#"));
        terminal.sees(&format!("brain-games {before}{word} #")).keys("\x15");
    }
    terminal.keys("brain-games calc --seed back\t#").sees("--seed back#");
}

#[test]
fn bash_completes_commands_flags_levels_and_games() {
    completes(&["bash", "--norc", "--noprofile"], "PS1=ready'> '");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_commands_flags_levels_and_games() {
    completes(&["zsh", "-f"], "autoload compinit; compinit -u -D; PS1=ready'> '");
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_commands_flags_levels_and_games() {
    completes(&["fish", "--no-config"], "function fish_prompt; echo ready'> '; end");
}
