//! French, and how a language is chosen.

use crate::support::{Finished, Home, run, solutions};

fn with(home: &Home, line: &str, variables: &[(&str, &str)], input: &str) -> Finished {
    run(home.command(line).envs(variables.iter().copied()), input)
}

#[test]
fn the_flag_outranks_the_variable_and_a_pipe_ignores_the_locale() {
    let hello = |line, variables| with(&Home::new(), line, variables, "q\n").out;
    assert!(hello("even --name Léa --lang fr", &[]).contains("Bonjour, Léa !"));
    assert!(hello("even --name Léa", &[("BRAIN_GAMES_LANG", "fr")]).contains("Bonjour"));
    assert!(hello("even --name Léa --lang=en", &[("BRAIN_GAMES_LANG", "fr")]).contains("Hello"));
    assert!(hello("even --name Léa", &[("LC_ALL", "fr_FR.UTF-8")]).contains("Hello"));
    Home::new().run("even --lang de", "").fails(2, "Choose en or fr.");
}

#[cfg(unix)]
#[test]
fn a_terminal_follows_the_player_s_choice_and_then_the_locale() {
    use crate::support::terminal::Terminal;
    let home = Home::new();
    let start = |line, variables| Terminal::with(&home, line, 80, variables);
    start("even --name Léa", &[("LANG", "fr_FR.UTF-8")]).sees("Ta réponse");
    start("even --name Léa", &[("LANG", "fr_FR.UTF-8"), ("LC_ALL", "C")]).sees("Your answer");
    start("even --name Léa", &[("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de:fr:en")])
        .sees("Ta réponse");
    let mut menu = start("--name Léa", &[]);
    menu.sees("Your choice").keys("language\r").sees("Français").keys("2\r").sees("Ton choix");
    assert_eq!(menu.keys("0\r").ends(), 0);
    start("even --name Léa", &[]).sees("Ta réponse");
    start("even --name Tom", &[]).sees("Your answer");
    home.run("even --name Léa", "q\n").says(&["Your answer"]);
}

#[test]
fn french_words_and_numbers_are_read_and_so_are_english_ones() {
    let french = |game, answers: String| {
        let said = Home::new().run(
            &format!("{game} --seed 1 --name Léa --lang fr"),
            format!("aide\nhelp\n{answers}"),
        );
        said.says(&["tu peux taper", "tu peux taper", "Bravo, Léa !"]);
    };
    french("prime", solutions("prime", 1, 3).replace("yes", "oui").replace("no", "non"));
    french("prime", solutions("prime", 1, 3));
    french("decimals", solutions("decimals", 1, 3).replace('.', ","));
    french(
        "mastermind --rounds 1",
        solutions("mastermind", 1, 1).replace('g', "v").replace('y', "j"),
    );
    Home::new().run("gcd --name Léa --lang fr", "indice\nquitter\n").says(&[
        "Ta réponse",
        "Ta réponse",
        "Au revoir",
    ]);
}

#[test]
fn what_is_stored_is_the_same_in_every_language_and_a_french_miss_comes_back_in_english() {
    let played = |language| {
        let home = Home::new();
        for line in [
            "percent --level 6",
            "calc --tables 7",
            "prime",
            "decimals",
            "exam calc --rounds 2",
            "train --rounds 2",
        ] {
            home.run(
                &format!("{line} --seed 1 --name Léa --lang {language}"),
                "12.5\n1\nno\n1\nq\n",
            );
        }
        home
    };
    let kept = |home: &Home| {
        let fields = ["game", "level", "mode", "question", "answer", "solution", "options"];
        let rounds = home.rounds().into_iter().filter(|round| round["mode"] != "train");
        Vec::from_iter(rounds.map(|round| fields.map(|field| round[field].clone())))
    };
    let french = played("fr");
    assert_eq!(kept(&french), kept(&played("en")));
    for line in [
        "stats --json",
        "stats --all --csv",
        "scores --json",
        "goal --json --name Léa",
        "export --format csv",
    ] {
        assert_eq!(
            french.run(&format!("{line} --lang fr"), "").out,
            french.run(line, "").out,
            "{line}"
        );
    }
    french.run("stats percent --misses", "").says(&[kept(&french)[0][3].as_str().unwrap()]);
}

#[test]
fn a_refusal_quotes_what_was_typed() {
    Home::new().run("calc --name Léa --lang fr", "oui\n2,5\n").says(&["« oui »", "« 2,5 »"]);
    Home::new().run("calc --time x --lang fr", "").fails(2, "--time <SECONDES>");
}

#[test]
fn a_school_year_has_its_french_name() {
    let home = Home::new();
    home.run("goal CE1 --name Léa --lang fr", "").says(&["Objectif pour Léa : CE1."]);
    assert_eq!(home.json("goal --json --name Léa")["goal"], "CE1");
}

#[test]
fn no_page_of_help_is_left_in_english() {
    let home = Home::new();
    let commands = "calc mastermind guess today goal sprint train daily resume exam worksheet explain solve scores stats players export import repair";
    for command in commands.split(' ').chain(["", "players move"]) {
        let page = home.run(&format!("{command} --help --lang fr"), "").out;
        let english = ["the", "The", "Each", "of", "and", "with", "default", "Print"];
        assert!(
            page.contains("Utilisation")
                && !page.split([' ', '[', ':']).any(|it| english.contains(&it)),
            "{page}"
        );
    }
}
