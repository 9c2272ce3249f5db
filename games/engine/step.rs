//! One input as a front end plays it: what to save, and then what to show.

use std::time::Duration;

use super::{Event, Outcome, Round, Score, Session, Verdicts};
use crate::api::Move;
use crate::text::Command;

/// What reaches a game from outside.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// The player entered this.
    Line(&'a str),
    /// Only time has passed, with this typed so far.
    Tick(&'a str),
    /// The slides that had to be answered meanwhile are over, with this typed so far.
    TimedOut(&'a str),
    /// The player has gone.
    Leave,
}

/// What came of an input. Save it before showing it, so that no verdict is shown and then lost.
#[derive(Debug, Default)]
pub struct Step {
    /// The round to save, if one has ended: once for each player who moved in it.
    pub rounds: Vec<Round>,
    /// What it, or the end of the game, has put on a leaderboard.
    pub score: Option<Score>,
    /// What the player is told, in order.
    pub show: Vec<Event>,
}

impl Session {
    /// Plays `input`, which came at `elapsed`. A game opens with [`Event::Asked`].
    pub fn step(&mut self, input: Input, elapsed: Duration) -> Step {
        let event = match input {
            _ if self.current().is_none() => return Step::default(),
            Input::Line(line) => self.submit(line, elapsed),
            Input::TimedOut(typed) => self.time_out(typed, elapsed),
            Input::Leave => self.submit(Command::Quit.word(), elapsed),
            Input::Tick(typed) => {
                self.tick(elapsed);
                let is_overdue = self.progress(elapsed).question_time_left == Some(Duration::ZERO);
                if self.current().is_some() && !is_overdue {
                    return Step::default();
                }
                self.time_out(typed, elapsed)
            }
        };
        match event {
            Event::Finished(round) => self.after_round(&round),
            Event::Stopped => self.after_stop(),
            Event::Corrected => Step { show: vec![event, Event::Asked], ..Step::default() },
            event => {
                let is_first_hint = matches!(event, Event::Hinted(_)) && self.is_first_help();
                let unranks =
                    (is_first_hint && self.terms.ranks_wins()).then_some(Event::HelpUnranks);
                let show = [Some(event), unranks, Some(Event::StillOpen)];
                Step { show: show.into_iter().flatten().collect(), ..Step::default() }
            }
        }
    }

    /// Whether the latest move is the game's first free help. It looks back only to the last such.
    fn is_first_help(&self) -> bool {
        let rounds = self.played().iter().chain(self.current());
        let mut moves = rounds.flat_map(|round| &round.moves).rev();
        moves.next().is_some_and(Move::assists) && !moves.any(Move::assists)
    }

    fn after_round(&self, round: &Round) -> Step {
        let (terms, score) = (&self.terms, self.score());
        let is_explained =
            !round.is_won() && !round.is_drawn() && terms.verdicts == Verdicts::Explained;
        let verdict = match round.verdicts().last() {
            // The verdict on a finished round would give the answer away.
            Some(wrong) if terms.stays_until_right && !wrong.correct => {
                Event::Missed(wrong.clone())
            }
            _ => Event::Finished(round.clone()),
        };
        let show = [
            (terms.verdicts != Verdicts::AtEnd).then_some(verdict),
            is_explained.then(|| Event::Explained(round.clone())),
            terms.shows_review.then(|| Event::Reviewed(round.clone())),
            // A game that is played for points tells its place in its own report.
            score.clone().filter(|_| self.mark().points().is_none()).map(Event::Ranked),
            self.current().map(|_| Event::Asked),
        ];
        let rounds = if terms.is_kept { round.shares(terms.limits.players) } else { Vec::new() };
        Step { rounds, score, show: show.into_iter().flatten().collect() }
    }

    fn after_stop(&self) -> Step {
        // A win was saved with its round. Only points are earned by the end itself.
        let score = self.score().filter(|_| self.mark().points().is_some());
        let is_revealed =
            self.outcome() == Some(Outcome::TimeUp) && self.terms.verdicts == Verdicts::Explained;
        let open = self.unanswered().filter(|_| is_revealed).map(|round| round.question.clone());
        let show = [Event::Stopped].into_iter().chain(open.map(Event::Revealed)).collect();
        Step { rounds: Vec::new(), score, show }
    }
}
