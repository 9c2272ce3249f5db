//! The result of a daily challenge.

use brain_games::blocks::{Board, Clue, Field, Row};
use brain_games::engine::Round;
use brain_games::text::{count, join};

use super::console::style;
use crate::store::Daily;

/// So that a line of the result fits a phone's screen.
const MARKS_PER_LINE: usize = 3;

/// The lines to paste into a chat. They give away no question and no answer.
pub fn card(daily: &Daily, played: &[Round], streak: Option<usize>, in_words: bool) -> String {
    let (quizzes, secrets): (Vec<&Round>, Vec<&Round>) =
        played.iter().partition(|round| round.question.description().is_quiz());
    let right = played.iter().filter(|round| round.is_won()).count();
    let mut lines = vec![format!("Brain Games daily {}: {right}/{}", daily.date, played.len())];
    lines.extend(quizzes.chunks(MARKS_PER_LINE).map(|row| join(row.iter().map(|r| mark(r)), "  ")));
    for round in secrets {
        lines.push(format!("{}: {}", mark(round), count(round.attempts(), "guess")));
        lines.extend(key_pegs(round, in_words));
    }
    let standing = match streak {
        None => "not saved".to_owned(),
        Some(days) if daily.is_in_streak() => format!("streak {}", count(days, "day")),
        Some(_) => "outside the streak".to_owned(),
    };
    lines.push(format!("Time {}, {standing}", style::clock(daily.time())));
    lines.join("\n")
}

fn mark(round: &Round) -> String {
    let game = round.question.description().name;
    match (round.is_won(), round.is_assisted()) {
        (true, false) => format!("✅ {game}"),
        (true, true) => format!("💡 {game} (helped)"),
        (false, _) => format!("❌ {game}"),
    }
}

/// A row for each guess at a code. It tells how many pegs were right, but not which.
fn key_pegs(round: &Round, in_words: bool) -> Vec<String> {
    let Some(Board { field: Field::Pegs { pegs, .. }, rows }) =
        round.question.board_after(&round.moves)
    else {
        return Vec::new();
    };
    let keys = rows.iter().filter_map(|row| match row {
        Row::Guess(_, Clue::Pegs { exact, misplaced }) => {
            Some((usize::from(*exact), usize::from(*misplaced)))
        }
        _ => None,
    });
    if in_words {
        let counts = keys.map(|(exact, misplaced)| format!("{exact} and {misplaced}"));
        return vec![format!("Pegs in place and out of place: {}", join(counts, ", "))];
    }
    let marks = |(exact, misplaced)| {
        "🟢".repeat(exact) + &"🟡".repeat(misplaced) + &"⚪".repeat(pegs - exact - misplaced)
    };
    keys.map(marks).collect()
}
