//! One game from its first question to its outcome.

use std::time::Duration;

use super::{Dealer, Event, Limits, Mark, Outcome, Round, Terms, Verdicts};
use crate::api::Move;
use crate::text::{Command, Refusal, msg, tr};

/// Stands among the inputs for a move that was not made in time.
const TIMED_OUT: &str = "(too late)";

/// How far a game has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// Until the countdown of the whole game ends.
    pub time_left: Option<Duration>,
    /// Until the question's own time ends.
    pub question_time_left: Option<Duration>,
    /// The number of the round, and how many there are.
    pub round: Option<(usize, u32)>,
    /// The minute that it is in, and how many it is meant to take.
    pub minute: Option<(u32, u32)>,
    /// The points so far, in a game that is played for them.
    pub score: Option<i32>,
}

/// One game. Times are given as what has elapsed since it started.
pub struct Session {
    dealer: Box<dyn Dealer>,
    /// What it is played on. Change them only before the first input.
    pub terms: Terms,
    played: Vec<Round>,
    /// The mark of the `played` rounds, once there are any.
    mark: Option<Mark>,
    current: Option<Round>,
    /// Whether `current` is the last of `played` again, which stays until it is put right.
    is_correcting: bool,
    round_started: Duration,
    outcome: Option<Outcome>,
    inputs: Vec<String>,
    dealt_before: usize,
}

impl Session {
    /// Starts a game on the plainest terms and deals its first question.
    pub fn new(dealer: impl Dealer + 'static, limits: Limits) -> Self {
        Self::on(Terms::new(msg!("classic"), limits), dealer)
    }

    /// Starts a game on `terms` and deals its first question.
    pub fn on(mut terms: Terms, dealer: impl Dealer + 'static) -> Self {
        terms.limits.players = terms.limits.players.max(1);
        let (played, current, round_started, outcome, inputs, dealt_before) = Default::default();
        let mut session = Self {
            dealer: Box::new(dealer),
            terms,
            played,
            mark: None,
            current,
            is_correcting: false,
            round_started,
            outcome,
            inputs,
            dealt_before,
        };
        session.deal();
        session
    }

    /// Starts another game, once this one is over. The dealer goes on, so its questions are new.
    pub fn again(&mut self) {
        if self.outcome.take().is_some() {
            self.current.take_if(|_| std::mem::take(&mut self.is_correcting));
            self.dealt_before += self.played.drain(..).chain(self.current.take()).count();
            (self.mark, self.round_started) = (None, Duration::ZERO);
            self.inputs.clear();
            self.deal();
        }
    }

    /// How many questions the dealer has given to the games before this one.
    pub fn dealt_before(&self) -> usize {
        self.dealt_before
    }

    /// Passes over a number of `questions`, which a game with the same dealer had [dealt
    /// before](Self::dealt_before).
    pub fn skip(&mut self, questions: usize) {
        (0..questions).for_each(|_| self.deal());
        self.dealt_before += questions;
    }

    /// Every input that has changed the game, in its standard spelling.
    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }

    /// Takes a game up where its [`inputs`](Self::inputs) left it. Returns whether each of them
    /// could be played.
    pub fn replay(&mut self, inputs: &[impl AsRef<str>]) -> bool {
        // Only a changed record can hold a quit, and playing it would end every later sitting.
        let moves = inputs.iter().filter(|it| Command::read(it.as_ref()) != Some(Command::Quit));
        for input in moves {
            match input.as_ref() {
                TIMED_OUT => self.lose_on_time(Duration::ZERO),
                input => self.submit(input, Duration::ZERO),
            };
        }
        for round in self.played.iter_mut().chain(&mut self.current) {
            round.is_resumed = !inputs.is_empty();
        }
        self.inputs.len() == inputs.len()
    }

    /// Lets the clock of a resumed game go on from the time of its `earlier` sittings. That is known
    /// only for the game as a whole, so it must still be in its first round.
    pub fn carry_over(&mut self, earlier: Duration) {
        if let (Some(round), []) = (&mut self.current, &self.played[..]) {
            round.earlier = earlier;
        }
    }

    /// The limits that it is played under.
    pub fn limits(&self) -> Limits {
        self.terms.limits
    }

    /// The round that awaits an input, until the game is over.
    pub fn current(&self) -> Option<&Round> {
        self.current.as_ref().filter(|_| self.outcome.is_none())
    }

    /// The number of the round in progress, from 1. In a quiz it has a turn for each player.
    pub fn round_number(&self) -> usize {
        let latest = self.current.as_ref().or(self.played.last());
        let is_shared = latest.is_some_and(|round| round.question.description().is_shared());
        self.played.len() / if is_shared { 1 } else { self.limits().players } + 1
    }

    /// The round that was left open when the player quit or the time ran out.
    pub fn unanswered(&self) -> Option<&Round> {
        self.current.as_ref().filter(|_| self.outcome.is_some() && !self.is_correcting)
    }

    /// The finished rounds.
    pub fn played(&self) -> &[Round] {
        &self.played
    }

    /// The finished rounds that were not won.
    pub fn missed(&self) -> impl Iterator<Item = &Round> {
        self.played.iter().filter(|round| !round.is_won())
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How the game went, or is going.
    pub fn mark(&self) -> Mark {
        self.mark.clone().unwrap_or_else(|| self.terms.marking.start(self.limits().players))
    }

    /// How far the game has come by `elapsed`.
    pub fn progress(&self, elapsed: Duration) -> Progress {
        let due = self.terms.each.map(|each| self.round_started + each);
        // A quick player is further on than the clock says, and will end sooner.
        let minute = |(minutes, rounds): (u32, u32)| {
            let by_rounds = self.played.len() as u32 * minutes / rounds.max(1);
            ((by_rounds.max(elapsed.as_secs() as u32 / 60) + 1).min(minutes), minutes)
        };
        Progress {
            minute: self.terms.minutes.zip(self.limits().rounds).map(minute),
            question_time_left: due.map(|due| due.saturating_sub(elapsed)),
            time_left: self.limits().time.map(|limit| limit.saturating_sub(elapsed)),
            round: self.limits().rounds.map(|rounds| (self.round_number(), rounds)),
            score: self.mark().points(),
        }
    }

    /// Counts the time of the round in progress from `elapsed`, not from the end of the last one.
    pub fn begin_round(&mut self, elapsed: Duration) {
        self.round_started = elapsed;
    }

    /// Ends the game if its countdown has run out. Call it when no input came in time.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.limits().time.is_some_and(|limit| elapsed >= limit) {
            self.outcome.get_or_insert(Outcome::TimeUp);
        }
    }

    /// Plays one line of input: a move, or `quit`, `history`, `help`, `hint`, `undo` or `cheat`.
    pub fn submit(&mut self, input: &str, elapsed: Duration) -> Event {
        self.tick(elapsed);
        let (None, Some(round)) = (self.outcome, &mut self.current) else {
            return Event::Stopped;
        };
        let made = match Command::read(input) {
            Some(Command::Quit) => {
                self.outcome = Some(Outcome::Quit);
                return Event::Stopped;
            }
            Some(Command::Hint | Command::History) if self.terms.verdicts == Verdicts::AtEnd => {
                Err(Refusal::new(tr!("Hints and answers come at the end.")))
            }
            Some(Command::History) => return Event::History,
            Some(Command::Help) => return Event::Help,
            Some(undo @ Command::Undo) if round.question.description().commands.contains(&undo) => {
                let undone = round
                    .undo(self.terms.limits.players)
                    .inspect(|_| self.inputs.push(undo.word().to_owned()));
                return undone.map_or_else(Event::Refused, Event::Undone);
            }
            Some(redo @ Command::Redo) if round.question.description().commands.contains(&redo) => {
                let redone = round
                    .redo(self.terms.limits.players)
                    .inspect(|_| self.inputs.push(redo.word().to_owned()));
                return redone.map_or_else(Event::Refused, Event::Moved);
            }
            _ => round.read(input),
        };
        let made = match made {
            Ok(made) => made,
            Err(refusal) => return Event::Refused(refusal),
        };
        self.make(made, elapsed)
    }

    fn make(&mut self, made: Move, elapsed: Duration) -> Event {
        let Some(round) = &mut self.current else { return Event::Stopped };
        self.inputs.push(made.input().to_owned());
        if self.is_correcting {
            return self.correct(made, elapsed);
        }
        round.add(made.clone());
        let is_spent = made.gives_up() || made.costs_attempt() && round.attempts_left() == 0;
        if round.is_won() || round.is_drawn() || is_spent {
            return self.finish(elapsed);
        }
        round.pass_turn(&made, self.terms.limits.players);
        made.into()
    }

    /// Plays a move at a question that has been counted as a miss already.
    fn correct(&mut self, made: Move, elapsed: Duration) -> Event {
        match made {
            Move::Answer(verdict) if verdict.correct => {
                (self.is_correcting, self.round_started) = (false, elapsed);
                self.mark = Some(self.mark().with_a_point());
                self.deal();
                Event::Corrected
            }
            made => {
                // A hint must still show in the score.
                let missed = self.played.last_mut().filter(|_| made.assists());
                missed.into_iter().for_each(|round| round.moves.insert(0, made.clone()));
                made.into()
            }
        }
    }

    /// Plays a move whose time is up. What was `typed` by then is the move if it is one, and
    /// otherwise the round is lost.
    pub fn time_out(&mut self, typed: &str, elapsed: Duration) -> Event {
        self.tick(elapsed);
        let Some(round) = self.current() else { return Event::Stopped };
        match round.judge(typed) {
            Ok(made) => self.make(made, elapsed),
            Err(_) => self.lose_on_time(elapsed),
        }
    }

    fn lose_on_time(&mut self, elapsed: Duration) -> Event {
        if self.current().is_none() {
            return Event::Stopped;
        }
        self.inputs.push(TIMED_OUT.to_owned());
        self.finish(elapsed)
    }

    fn finish(&mut self, elapsed: Duration) -> Event {
        let Some(mut round) = self.current.take() else { return Event::Stopped };
        round.time = round.earlier
            + elapsed.saturating_sub(std::mem::replace(&mut self.round_started, elapsed));
        round.is_exposed = (round.is_resumed || !self.terms.can_hide)
            && round.question.view(&round.moves, "").showing.is_some();
        self.mark = Some(self.terms.marking.add(self.mark(), &round));
        self.played.push(round.clone());
        let Limits { ends_on_miss, rounds, .. } = self.limits();
        if ends_on_miss && !round.is_won() && !round.is_drawn() {
            self.outcome = Some(Outcome::Lost);
        } else if self.terms.stays_until_right && !round.is_won() {
            self.current = Some(Round::new(round.question.clone(), round.player));
            self.is_correcting = true;
        } else if rounds.is_some_and(|rounds| self.round_number() > rounds as usize) {
            self.complete();
        } else {
            self.deal();
        }
        Event::Finished(round)
    }

    fn deal(&mut self) {
        let Some(question) = self.dealer.deal(&self.played) else { return self.complete() };
        self.current = Some(Round::new(question, self.played.len() % self.limits().players));
    }

    fn complete(&mut self) {
        let flawless = self.played.iter().all(Round::is_won);
        self.outcome = Some(if flawless { Outcome::Won } else { Outcome::Completed });
    }
}
