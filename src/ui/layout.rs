//! The rules' values, laid out for the screen.

use brain_games::blocks::{Judgement, Part, RatedMove, Review};
use brain_games::engine::Round;
use brain_games::text::{capitalised, lines, msg, noun, numbers, plural, tr, translated};
use brain_games::{Description, Move, Question};

use crate::console::{Console, MAY_BREAK, Table, style};
use crate::exit::Result;

/// With its headings, lessons and verdict, a review of this many steps fills a screen.
const MOST_STEPS: usize = 14;

/// The question's text. A narrow screen breaks it between terms, never inside a number.
pub fn question(question: &Question) -> String {
    signed(question, false)
}

/// The same, with × and ÷ if it `has_school_signs`.
pub fn signed(question: &Question, has_school_signs: bool) -> String {
    let has_school_signs = has_school_signs || question.description().is_schoolwork;
    let show = |it: &Part| match it {
        Part::Sign(op) if has_school_signs && op.binds_tightly() => format!(" {} ", op.sign()),
        Part::Comma => format!("{}{MAY_BREAK}", part(question, it)),
        _ => part(question, it),
    };
    // A row may have a space of its own after each comma.
    String::from_iter(question.question_parts().iter().map(show))
        .replace(&format!(" {MAY_BREAK} "), " ")
}

/// One piece of `question`, in the player's language.
pub fn part(question: &Question, part: &Part) -> String {
    match part {
        Part::Comma => tr!("between the terms of a row" => ","),
        Part::Space => tr!("between the two numbers of gcd" => " "),
        Part::Text(words) if question.description().is_drilled => translated(words),
        _ if question.description().has_amounts => numbers(&part.to_string()),
        _ => part.to_string(),
    }
}

/// The question's text, or as many whole terms as fit in `width` and then an ellipsis.
pub fn shortened(question: &Question, width: usize) -> String {
    let (mut text, mut cut) = (String::new(), None);
    for part in question.question_parts() {
        text += &self::part(question, &part);
        match &cut {
            Some(start) if text.chars().count() > width => return format!("{start}…"),
            _ if part.separates() => cut = Some(text.clone()),
            _ => {}
        }
    }
    // A question in words is one part, and is cut between two of them.
    let spaces = text.match_indices(' ').map(|(at, _)| &text[..at]);
    let start = spaces.take_while(|start| start.chars().count() < width).last();
    start.filter(|_| text.chars().count() > width).map_or(text.clone(), |start| format!("{start}…"))
}

/// The rules' prose, with the pegs in it in their colours.
pub fn painted(game: &Description, lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| style::pegs(game, line)).collect()
}

/// Shows how well `round` was played, if its game has a review.
pub fn review(console: &mut Console, round: &Round) -> Result {
    let Some(review) = round.question.review(&round.moves) else { return Ok(()) };
    if review.verdict == Judgement::Cheated {
        // Marks for the guesses would contradict "nothing to judge".
        return console.say(review.verdict);
    }
    let game = round.question.description();
    match review.steps.is_empty() {
        true => console.say(style::bold(tr!("Review:")))?,
        false => rated_moves(console, game, &review)?,
    }
    for lesson in &review.lessons {
        console.say_all(painted(game, &lines::filled(lesson.split(' '))))?;
    }
    console.say(review.verdict)?;
    // A hint that cost a guess has its own row in the table.
    let is_free_hint = |made: &&Move| matches!(made, Move::Hint(hint) if !hint.costs_attempt);
    let hints = round.moves.iter().filter(is_free_hint).count();
    console.say_all((hints > 0).then(|| {
        tr!("That was with the help of {n} hint." | "That was with the help of {n} hints." % hints)
    }))
}

fn rated_moves(console: &mut Console, game: &Description, review: &Review) -> Result {
    let secrets = plural(game.secret.map_or(noun("answer"), |secret| secret.noun));
    let left = capitalised(&tr!("{secrets} left", secrets));
    let mut shown = Vec::from_iter((1_usize..).zip(&review.steps));
    shown.sort_by_key(|(_, step)| step.skill.unwrap_or(100));
    shown.truncate(MOST_STEPS);
    shown.sort_by_key(|&(number, _)| number);
    console.say(match review.steps.len() {
        ..=MOST_STEPS => {
            tr!("Review (skill says how good each guess was, and 100% is the best):")
        }
        all => tr!("Review of the weakest {most} of your {all} guesses:", all, most = MOST_STEPS),
    })?;
    let margin = shown.last().map_or(0, |(number, _)| format!("{number}.").len());
    let mut table = Table::new(&[
        &format!("{:margin$} {}", "", tr!("Guess")),
        &left,
        msg!("Skill"),
        msg!("Best"),
    ]);
    for (number, RatedMove { played, best, skill, before, after }) in shown {
        let cells = [
            format!("{:margin$} {}", format!("{number}."), played.clone().unwrap_or(tr!("hint"))),
            format!("{before} → {after}"),
            skill.map_or("-".to_owned(), |skill| numbers(&format!("{skill}%"))),
            if played.as_ref() == Some(best) { tr!("yours") } else { best.clone() },
        ];
        table.add(cells.map(|cell| style::pegs(game, &cell)));
    }
    console.show(table)
}
