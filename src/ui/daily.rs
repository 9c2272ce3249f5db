//! The result of a daily challenge.

use brain_games::Entry;
use brain_games::blocks::{Pip, Row};
use brain_games::engine::Round;
use brain_games::modes::Attempt;
use brain_games::text::{count, join, labelled, list, named, tr};

use super::ladder;
use crate::console::{Block, blocks, style};
use crate::store::{Bookmark, Day};

/// So that a line of the result fits a phone's screen.
const MARKS_PER_LINE: usize = 3;

/// The lines to paste into a chat. They give away no question and no answer.
pub fn card(day: Day, daily: &Bookmark, streak: Option<usize>) -> Block {
    let session = day.replay(&daily.inputs);
    let played = session.played();
    let (quizzes, secrets): (Vec<&Round>, Vec<&Round>) =
        played.iter().partition(|round| !round.question.description().ranking.is_by_round());
    let right = played.iter().filter(|round| round.is_won()).count();
    let title = match played {
        [only] if day.puzzle => tr!(
            "Brain Games puzzle {date}: level {level}",
            date = day.date,
            level = named(only.question.settings().level_name())
        ),
        _ => tr!(
            "Brain Games daily {date}: {right}/{all}",
            right,
            date = day.date,
            all = played.len()
        ),
    };
    let quizzes = quizzes.chunks(MARKS_PER_LINE).map(|row| join(row.iter().map(|r| mark(r)), "  "));
    let secrets = secrets.into_iter().map(|round| {
        let guesses = round.question.description().secret.map(|_| count(round.attempts(), "guess"));
        let figure = guesses.or(round.points().map(|points| count(points, "point")));
        blocks![figure.map_or(mark(round), |figure| labelled(&mark(round), &figure)), pips(round)]
    });
    let standing = match streak {
        None => tr!("not saved"),
        Some(days) if daily.is_in_streak() => tr!("streak {n} day" | "streak {n} days" % days),
        Some(_) => tr!("outside the streak"),
    };
    let time = tr!("Time {time}, {standing}", standing, time = style::clock(daily.time()));
    let par = day.settings().and_then(|it| beside_par(it.game(), played, daily));
    blocks!["", title, Block::from_iter(quizzes), Block::from_iter(secrets), par, time, ""]
}

/// The time is that of all its sittings, since a replay has none.
fn beside_par(game: Entry, played: &[Round], daily: &Bookmark) -> Option<String> {
    let attempt = Attempt { time: daily.time(), ..Attempt::of(played)? };
    let [taken, par] = ladder::beside_par(game, &attempt)?;
    let star = if !attempt.is_helped && attempt.is_within_par(game) { " ⭐" } else { "" };
    Some(match attempt.is_won() {
        true => tr!("{taken}, and par is {par}", taken, par) + star,
        false => tr!("Par: {moves}", moves = par),
    })
}

fn mark(round: &Round) -> String {
    let game = named(round.question.description().name);
    match (round.is_won(), round.is_assisted()) {
        (true, false) => format!("✅ {game}"),
        (true, true) => tr!("💡 {game} (helped)", game),
        (false, _) => format!("❌ {game}"),
    }
}

/// A row for each guess at a code. It tells how many pegs were right, but not which.
fn pips(round: &Round) -> Block {
    let mut rows = round.question.board(&round.moves).unwrap_or_default().rows;
    rows.retain(|row| !row.pips.is_empty());
    let count = |row: &Row, pip| row.pips.iter().filter(|&&it| it == pip).count();
    let counts = |row| list([count(row, Pip::Exact), count(row, Pip::Misplaced)], "and");
    let counts = join(rows.iter().map(counts), ", ");
    let in_words = rows.first().map(|first| match first.detail {
        Some(_) => tr!("In place and out of place: {counts}", counts),
        None => tr!("Pegs in place and out of place: {counts}", counts),
    });
    let symbol = |pip: &Pip| match pip {
        Pip::Exact => "🟢",
        Pip::Misplaced => "🟡",
        Pip::Absent => "⚪",
    };
    let symbols = rows.iter().map(|row| String::from_iter(row.pips.iter().map(symbol)));
    Block::from_iter(symbols).or_plain(in_words)
}
