//! Every screen in a made-up language, in which each message is longer and has no plain vowel.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{history, start};
use crate::support::{Home, solutions, words};

/// A command, and the keys to press one lot after another, with `|` between the lots.
const TOUR: &[(&str, &str)] = &[
    ("", "Zz\r|?\r| |9\r|0\r|8\r|rules\r| |0\r|2\r|options\r|1\r|\x1b|0\r|0\r|*\r|\r|0\r|0\r"),
    ("--name Zz", "o\r|6\r|0\r|f\r|1\r|2\r|\r| |f\r|2\r| |f\r|7\r|0\r|0\r|x\r|503 - 278\r|375\r"),
    ("--name Zz", "i\r| | |o\r|8\r|1\r| |0\r|0\r"),
    ("calc --name Zz --seed 1 --practice --rounds 2", "?\r|hint\r|$\r|1\r|h\r|1\r|y\r|1\r|1\r"),
    ("percent --name Zz --level 8 --seed 1 --practice", "1\r|1\r|1\r|q\r"),
    ("gcd --name Zz --time 99", "q\r"),
    ("even --players Zz,Kk --seed 1", "y\r|n\r|y\r|n\r|y\r|n\r"),
    ("guess --name Zz --seed 1 --level hard", "?\r|50\r|hint\r|0\r|40\r|30\r|20\r|n\r"),
    ("mastermind --name Zz --seed 4 --guesses 4", "?\r|rrgg\r|rr\r|rrgb\r|hint\r|rrrr\r|bbbb\r"),
    ("bulls --name Zz --seed 4", "0123\r|0012\r|hint\r|h\r|c\r|q\r"),
    ("equation --name Zz --seed 1", "52-34=18\r|1+1=3\r|hint\r|q\r"),
    ("target --name Zz --seed 1 --level 7", "hint\r|hint\r|1+1\r|give up\r"),
    ("cages --name Zz --seed 1", "hint\r|hint\r|a1 1\r|b1 1\r|u\r|q\r"),
    ("resume --name Zz", "q\r"),
    ("sprint --name Zz --time 1", " |1\r|~|n\r"),
    ("exam 80in8 --name Zz --seed 1", " |a|a|q"),
    ("exam calc --rounds 2 --name Zz", " |1\r|1\r|y\r| | |n"),
    ("exam tables --name Zz", " |1\r|q\r"),
    ("train --rounds 2 --name Zz", "1\r|1\r|1\r|1\r"),
    ("train --tables 7 --rounds 2 --name Zz", "1\r|1\r|7\r|7\r"),
    ("today --name Kk --minutes 1", "2\r|1\r|1\r|q\r"),
    ("daily --name Zz --date 2025-03-01", "1\r|1\r|q\r"),
    ("daily puzzle --name Zz --date 2025-03-04", "q\r"),
    ("solve", "1,1\r|3,1\r|?\r|h\r|q\r"),
];

const REPORTS: &str = "stats --name Ann|stats calc --name Ann|stats mastermind --name Ann|stats sprint --name Ann\
    |stats exam|stats daily|stats tables|stats --tables --name Ann|stats --misses|stats --all|scores|scores sprint\
    |scores gcd|scores mastermind|scores 80in8|goal year 3 --name Ann|goal sprint 50 --name Ann|goal 80in8 --name Ann\
    |players|players move Ann Kk|repair|worksheet calc gcd percent prime --rounds 4|worksheet cages --rounds 1\
    |solve rrgg=1,1|solve target 24 1 3 4 6|explain 503-278 --said 375|explain 7852/23|explain 47*19 --method written\
    |explain 1/2+1/3|explain 2^3-sqrt(16)|explain 3*?+1=7|explain 2,4,8,...|explain mastermind rgby rrgg";

/// The words of `screen` that have a plain vowel, and so were not translated.
fn english(screen: &str, typed: &str) -> Vec<String> {
    // A language with no table of wordings spells numbers as English does.
    let spelt = "three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
        sixteen seventeen eighteen nineteen twenty";
    let known = format!(
        "{typed} {spelt} Ann Bob Mia Tom Brûlant Très chaud Chaud Tiède Froid Glacial en Français English oörààngéé sprint 80in8"
    );
    let is_english = |word: &str| {
        word.len() > 1 && word.contains(['a', 'e', 'i', 'o', 'u']) && !known.contains(word)
    };
    // A command is the same in every language.
    let prose = screen.lines().filter_map(|row| {
        row.split("brain-games").next()?.split("brààîîn").next()?.split("--").next()
    });
    prose
        .filter(|row| row.split(|c: char| !c.is_alphabetic()).any(is_english))
        .map(String::from)
        .collect()
}

fn faults(home: &Home, line: &str, keys: &str) -> Vec<String> {
    let mut terminal = start(home, &format!("{line} --lang qps"), (80, 50));
    let mut faults = Vec::new();
    terminal.receive();
    for lot in keys.split('|').chain([""]) {
        while terminal.receive_within(Duration::from_millis(80)) {}
        faults.extend(english(&terminal.screen(), &format!("{keys} {}", words(line).join(" "))));
        let screen = terminal.emulator.screen();
        let spilt = (0..).zip(screen.rows(0, 80)).filter(|(at, _)| screen.row_wrapped(*at));
        faults.extend(
            spilt
                .map(|(_, row)| format!("too long: {row}"))
                .filter(|row| !row.contains("brain-games")),
        );
        match lot {
            // The clock runs out.
            "~" => _ = terminal.sees("Spààcéé"),
            _ => terminal.keys_if_open(lot),
        }
    }
    faults.into_iter().map(|fault| format!("{line}: {fault}")).collect()
}

#[test]
fn no_game_or_menu_has_english_or_a_line_that_does_not_fit() {
    let home = Home::new();
    home.run("gcd --name Zz --seed 1", solutions("gcd", 1, 3));
    let faults =
        BTreeSet::from_iter(TOUR.iter().flat_map(|(line, keys)| faults(&home, line, keys)));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_report_has_english_or_a_line_that_does_not_fit() {
    let home = history::home();
    let faults = BTreeSet::from_iter(REPORTS.split('|').flat_map(|line| faults(&home, line, "")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn english_is_noticed() {
    assert_eq!(english("Scööréé: 3\nCorrect!\n  brain-games today", ""), ["Correct!"]);
}
