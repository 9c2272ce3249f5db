//! Turning what the engine has to save into rows.

use brain_games::engine::{self, Round, Score};
use brain_games::text::{in_english, join};

use super::{Batch, Moment, PlayId, SavedResult, SavedRound, milliseconds};
use crate::name::Name;

/// Writes down one game.
pub struct Scribe {
    pub id: PlayId,
    /// The latest result that the game has put on a leaderboard.
    pub result: Option<SavedResult>,
    mode: &'static str,
    players: Vec<Name>,
    /// A shared secret has a row for each player, so there may be more rows than rounds.
    rows: u32,
}

impl Scribe {
    pub fn new(id: PlayId, session: &engine::Session, players: Vec<Name>) -> Self {
        let (mode, rows) = (session.terms.mode, session.played().len() as u32);
        Self { id, result: None, mode, players, rows }
    }

    pub fn write(&mut self, save: engine::Save, at: Moment) -> Batch {
        let rounds = save.rounds.iter().map(|round| self.round(round, at)).collect();
        let results = Vec::from_iter(save.score.map(|score| self.score(score, at)));
        self.result = results.first().cloned().or(self.result.take());
        Batch { rounds, results, ..Batch::default() }
    }

    fn round(&mut self, round: &Round, at: Moment) -> SavedRound {
        let settings = round.question.settings();
        self.rows += 1;
        SavedRound {
            at,
            player: self.players[round.player].clone(),
            game: settings.game().name().to_owned(),
            level: settings.level_name().to_owned(),
            mode: self.mode.to_owned(),
            question: in_english(|| round.question.question()),
            answer: join(round.verdicts().map(|verdict| &verdict.answer), " "),
            correct: round.is_won(),
            attempts: round.attempts(),
            ms: milliseconds(round.time),
            solution: round.question.solution(),
            assisted: round.is_assisted(),
            options: settings.flags(),
            play: self.id,
            number: self.rows,
        }
    }

    fn score(&self, score: Score, at: Moment) -> SavedResult {
        SavedResult {
            at,
            player: self.players[score.player].clone(),
            board: score.leaderboard.name.to_owned(),
            level: score.level,
            count: score.count,
            ms: Some(milliseconds(score.time)),
            play: self.id,
            number: self.rows,
        }
    }
}
