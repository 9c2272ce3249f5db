//! Which play ranks, and telling the player where theirs stands.

use std::time::Duration;

use brain_games::engine::{Limits, Outcome, Round};
use brain_games::text::count;

use super::{Mode, Play, Visit};
use crate::exit::Result;
use crate::store::{Board, PlayId, Ranking, SavedResult, SavedRound, milliseconds};
use crate::ui::console::{Console, Table, style};

/// Why `rounds` of this game do not rank, if they do not.
fn unfairness(play: &Play, rounds: &[Round]) -> Option<&'static str> {
    let settings = rounds.first()?.question.settings();
    let is_quiz = settings.game().description().is_quiz();
    let reasons = [
        (play.mode == Mode::HotSeat, "several players took turns"),
        (play.mode != Mode::Classic, "this was practice"),
        (play.is_seeded, "the questions came from --seed"),
        (!settings.is_standard(), "the options were not standard"),
        (
            is_quiz && play.session.limits().rounds != Limits::default().rounds,
            "only games of three rounds rank",
        ),
        (rounds.iter().any(Round::is_assisted), "a hint or a cheat was used"),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

/// The result that the round just finished, and `saved`, puts on a board.
pub fn result(play: &Play, saved: &SavedRound) -> Option<SavedResult> {
    let played = play.session.played();
    let last = played.last()?;
    let rounds = match last.question.description().secret() {
        None if play.session.outcome() == Some(Outcome::Won) => played,
        Some(_) if last.is_won() => std::slice::from_ref(last),
        _ => return None,
    };
    unfairness(play, rounds).is_none().then(|| SavedResult {
        at: saved.at,
        player: saved.player.clone(),
        board: saved.game.clone(),
        level: saved.level.clone(),
        count: rounds.iter().map(Round::attempts).sum::<u32>().cast_signed(),
        ms: Some(milliseconds(rounds.iter().map(|round| round.time).sum::<Duration>())),
        play: saved.play,
        number: saved.number,
    })
}

/// Announces `result` if it is a record or, for a quiz, in the top ten.
pub fn announce(visit: &mut Visit, board: Board, result: &SavedResult) -> Result {
    let top = visit.read(|store| store.top(board, &result.level)).unwrap_or_default();
    let place =
        top.iter().position(|entry| (entry.play, entry.number) == (result.play, result.number));
    let (score, level) = (score(board, result), &result.level);
    match (place, board.ranking) {
        (Some(0), _) => {
            visit.console.say(style::good(format!("New record for level {level}: {score}!")))
        }
        (Some(place), Ranking::FastestGame) => {
            visit.console.say(format!("{score} puts you in place {} for level {level}.", place + 1))
        }
        _ => Ok(()),
    }
}

/// After a game that is played for time, won or lost.
pub fn show_top_ten(visit: &mut Visit, play: &Play) -> Result {
    let was_abandoned = play.session.outcome() == Some(Outcome::Quit);
    let open = play.session.unanswered().filter(|_| !was_abandoned);
    let Some(first) = play.session.played().first().or(open) else { return Ok(()) };
    let (board, settings) = (Board::of(first.question.description()), first.question.settings());
    if board.ranking != Ranking::FastestRound
        || !settings.is_standard()
        || play.mode == Mode::Practice
    {
        return Ok(());
    }
    let level = settings.level_name();
    let Some(top) = visit.read(|store| store.top(board, level)) else { return Ok(()) };
    visit.console.say("")?;
    show(&mut visit.console, board, level, &top, Some(play.id))
}

pub fn tell_if_unranked(visit: &mut Visit, play: &Play) -> Result {
    let reason = unfairness(play, play.session.played()).filter(|_| visit.is_saving());
    let tell = |reason| style::dim(format!("Kept in your history, but off the boards: {reason}."));
    visit.console.say_all(reason.map(tell))
}

/// What a result is ranked by, in words.
pub fn score(board: Board, result: &SavedResult) -> String {
    match board.ranking {
        Ranking::FastestGame => style::seconds(result.time()),
        Ranking::FastestRound => {
            format!("{}, {}", style::clock(result.time()), count(result.count, "guess"))
        }
        Ranking::FewestGuesses => count(result.count, "guess"),
        Ranking::HighestScore => count(result.count, "point"),
    }
}

pub fn how_to_rank(board: Board, level: Option<&str>) -> String {
    let feat = match board.ranking {
        Ranking::FastestGame => "win three rounds with no hint",
        Ranking::FastestRound => "win a round with no hint or cheat",
        Ranking::FewestGuesses => "win a round",
        Ranking::HighestScore => {
            return "Nobody yet. To get on it, finish: brain-games sprint".to_owned();
        }
    };
    let level = level.map(|level| format!(" --level {level}")).unwrap_or_default();
    format!("Nobody yet. To get on it, {feat}:\n  brain-games {}{level}", board.name)
}

/// One level's top ten, with the entries from the game `new` marked.
pub fn show(
    console: &mut Console,
    board: Board,
    level: &str,
    top: &[SavedResult],
    new: Option<PlayId>,
) -> Result {
    let title = if board.levels().len() > 1 {
        format!("{}, level {level}", board.name)
    } else {
        board.name.to_owned()
    };
    console.say(style::bold(format!("Top ten: {title}")))?;
    if top.is_empty() {
        return console.say(how_to_rank(board, Some(level)));
    }
    let measures: &[&str] = match board.ranking {
        Ranking::FastestGame => &[">Time"],
        Ranking::FastestRound => &[">Guesses", ">Time"],
        Ranking::FewestGuesses => &[">Guesses"],
        Ranking::HighestScore => &[">Score"],
    };
    let mut table = Table::new(&[&[">#", "Name"], measures, &["?Date"]].concat());
    for (index, result) in top.iter().enumerate() {
        let mark = if Some(result.play) == new { style::good("new ") } else { String::new() };
        let measures = match board.ranking {
            Ranking::FastestGame => vec![style::seconds(result.time())],
            Ranking::FastestRound => vec![result.count.to_string(), style::clock(result.time())],
            Ranking::FewestGuesses | Ranking::HighestScore => vec![result.count.to_string()],
        };
        let who = [format!("{mark}{}", index + 1), result.player.to_string()];
        table.add(who.into_iter().chain(measures).chain([result.at.date().to_string()]));
    }
    console.show(&table)
}
