//! What the quizzes say that their levels hold.

use brain_games::Question;

use crate::{deal, quizzes};

fn numbers(text: &str) -> Vec<i64> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// The measure of a question that a `claim` sets a limit to, if it does.
fn measure(claim: &str, question: &Question) -> Option<i64> {
    let (text, solution) = (question.question(), question.solution());
    let largest = numbers(&format!("{text} {solution}")).into_iter().max();
    match Vec::from_iter(claim.split(' '))[..] {
        ["times", "up", "to", _] => largest.filter(|_| text.contains('*')),
        ["times", "2"] => numbers(&text).into_iter().min().filter(|_| text.contains('*')),
        ["within", "20"] => largest.filter(|_| !text.contains('*')),
        ["within", _] | ["up", "to", _] => largest,
        ["steps", "up", "to", _] => {
            let row = text.replace("..", &solution);
            let mut terms = row.split(',').map(|term| term.parse::<i64>().expect("a term"));
            Some((terms.next()? - terms.next()?).abs())
        }
        [count, .., "digits"] if count.parse::<u8>().is_ok() => Some(text.len() as i64),
        [.., "numbers"] if !numbers(claim).is_empty() => Some(numbers(&text).len() as i64),
        _ => None,
    }
}

#[test]
fn a_level_keeps_to_the_limit_that_it_names_and_comes_near_it() {
    let mut checked = 0;
    for game in quizzes() {
        for (level, settings) in game.description().levels.iter().zip(game.levels()) {
            assert!(!level.about.is_empty(), "say what {game:?} asks at level {}", level.name);
            if numbers(level.about).is_empty() {
                continue;
            }
            let questions = deal(&settings, 500);
            for claim in level.about.split(", ") {
                let most = questions.iter().filter_map(|question| measure(claim, question)).max();
                let Some(most) = most else { continue };
                let limit = numbers(claim)[0];
                assert!(most <= limit && most * 5 > limit * 4, "{game:?}: {claim}, but {most}");
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}
