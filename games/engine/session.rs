//! One game from its first question to its outcome.

use std::time::Duration;

use super::{Command, Dealer, Limits, Round};
use crate::api::{Hint, Move, Verdict};
use crate::text::{Refusal, refuse, typed};

/// What came of an input.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// It was no answer. Nothing has changed.
    Refused(Refusal),
    /// A wrong guess, with attempts still left.
    Missed(Verdict),
    /// The round is over, won or lost.
    Finished(Round),
    /// The player asked for a hint and gets this one.
    Hinted(Hint),
    /// The player asked to see the secret.
    Cheated,
    /// The player asked for the rules. Nothing has changed.
    Help,
    /// The player asked for the moves so far. Nothing has changed.
    History,
    /// The game ended without this input being played: see [`Session::outcome`].
    Stopped,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every round was won.
    Won,
    /// A lost round ended it.
    Lost,
    /// Every round was played, and some were lost.
    Completed,
    /// The countdown ran out.
    TimeUp,
    /// The player left.
    Quit,
}

/// One game. Times are given as what has elapsed since it started.
#[derive(Debug)]
pub struct Session<D> {
    dealer: D,
    limits: Limits,
    played: Vec<Round>,
    current: Option<Round>,
    round_started: Duration,
    outcome: Option<Outcome>,
}

impl<D: Dealer> Session<D> {
    /// Starts a game and deals its first question.
    pub fn new(dealer: D, limits: Limits) -> Self {
        let mut session = Self {
            dealer,
            limits: Limits { players: limits.players.max(1), ..limits },
            played: Vec::new(),
            current: None,
            round_started: Duration::ZERO,
            outcome: None,
        };
        session.deal();
        session
    }

    /// The limits that it is played under.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The round that awaits an input, until the game is over.
    pub fn current(&self) -> Option<&Round> {
        self.current.as_ref().filter(|_| self.outcome.is_none())
    }

    /// The number of the round in progress, from 1. In a quiz it has a turn for each player.
    pub fn round_number(&self) -> usize {
        let latest = self.current.as_ref().or(self.played.last());
        let shares_secret = latest.is_some_and(|round| !round.question.description().is_quiz());
        self.played.len() / if shares_secret { 1 } else { self.limits.players } + 1
    }

    /// The round that was left open when the player quit or the time ran out.
    pub fn unanswered(&self) -> Option<&Round> {
        self.current.as_ref().filter(|_| self.outcome.is_some())
    }

    /// The finished rounds.
    pub fn played(&self) -> &[Round] {
        &self.played
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Counts the time of the round in progress from `elapsed`, not from the end of the last one.
    #[doc(hidden)]
    pub fn begin_round(&mut self, elapsed: Duration) {
        self.round_started = elapsed;
    }

    /// Ends the game if its countdown has run out. Call it when no input came in time.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.limits.time.is_some_and(|limit| elapsed >= limit) {
            self.outcome.get_or_insert(Outcome::TimeUp);
        }
    }

    /// Plays one line of input: an answer, or `quit`, `history`, `help`, `hint` or `cheat`.
    pub fn submit(&mut self, input: &str, elapsed: Duration) -> Event {
        self.tick(elapsed);
        let (None, Some(round)) = (self.outcome, &mut self.current) else {
            return Event::Stopped;
        };
        let secret = round.question.description().secret();
        let made = match Command::read(input) {
            Some(Command::Quit) => {
                self.outcome = Some(Outcome::Quit);
                return Event::Stopped;
            }
            Some(Command::History) => return Event::History,
            Some(Command::Help) => return Event::Help,
            Some(Command::Hint) => hint(round).map(Move::Hint),
            Some(Command::Cheat) if secret.is_some_and(|secret| secret.can_cheat) => {
                Ok(Move::Cheat)
            }
            // Only the full word is refused, since the letter could be a guess.
            Some(cheat @ Command::Cheat)
                if secret.is_some() && typed::normalise(input) == cheat.word() =>
            {
                Err(Refusal::new("There is no cheating in this game. Try hint."))
            }
            _ => judge(round, input).map(Move::Answer),
        };
        let made = match made {
            Ok(made) => made,
            Err(refusal) => return Event::Refused(refusal),
        };
        round.moves.push(made.clone());
        if round.is_won() || round.attempts_left() == 0 {
            round.time = elapsed.saturating_sub(self.round_started);
            let round = round.clone();
            self.finish(round.clone(), elapsed);
            return Event::Finished(round);
        }
        if made.costs_attempt() {
            round.player = (round.player + 1) % self.limits.players;
        }
        match made {
            Move::Answer(verdict) => Event::Missed(verdict),
            Move::Hint(hint) => Event::Hinted(hint),
            Move::Cheat => Event::Cheated,
        }
    }

    /// Ends the round in progress, whose own time is up. What was `typed` by then is its answer,
    /// if it is one.
    #[doc(hidden)]
    pub fn close_round(&mut self, typed: &str, elapsed: Duration) -> Event {
        let Some(mut round) = self.current().cloned() else { return Event::Stopped };
        round.moves.extend(judge(&round, typed).map(Move::Answer));
        round.time = elapsed.saturating_sub(self.round_started);
        self.finish(round.clone(), elapsed);
        Event::Finished(round)
    }

    /// When the round in progress began.
    #[doc(hidden)]
    pub fn round_started(&self) -> Duration {
        self.round_started
    }

    fn finish(&mut self, round: Round, elapsed: Duration) {
        let is_fatal = self.limits.ends_on_miss && !round.is_won();
        self.current = None;
        self.round_started = elapsed;
        self.played.push(round);
        if is_fatal {
            self.outcome = Some(Outcome::Lost);
        } else if self.limits.rounds.is_some_and(|rounds| self.round_number() > rounds as usize) {
            self.complete();
        } else {
            self.deal();
        }
    }

    fn deal(&mut self) {
        let Some(question) = self.dealer.deal(&self.played) else { return self.complete() };
        let player = self.played.len() % self.limits.players;
        self.current = Some(Round { question, player, moves: Vec::new(), time: Duration::ZERO });
    }

    fn complete(&mut self) {
        let flawless = self.played.iter().all(Round::is_won);
        self.outcome = Some(if flawless { Outcome::Won } else { Outcome::Completed });
    }
}

fn hint(round: &Round) -> Result<Hint, Refusal> {
    let hint = round.question.hint(&round.moves)?;
    if hint.costs_attempt && round.attempts_left() == 1 {
        refuse!("A hint costs a guess, and this is your last one.");
    }
    Ok(hint)
}

fn judge(round: &Round, input: &str) -> Result<Verdict, Refusal> {
    let question = &round.question;
    let answer = match (question.choices().last(), question.choice(input)) {
        (None, _) => input,
        (_, Some(choice)) => choice,
        (Some((last, _)), None) => refuse!("Type the letter of your choice, from a to {last}."),
    };
    let verdict = question.check_answer(answer)?;
    if round.verdicts().any(|earlier| earlier.answer == verdict.answer) {
        refuse!("You have already tried {}. Try something else.", verdict.answer);
    }
    Ok(verdict)
}
