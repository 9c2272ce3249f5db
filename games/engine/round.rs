//! One question and what was done with it.

use std::time::Duration;

use crate::api::{Move, Question, Ranking, Turns, Verdict};
use crate::text::{Command, Refusal, quote, refuse, typed};

/// A round in progress or finished.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// What was asked.
    pub question: Question,
    /// Whose turn it is, from 0; once the round is over, who answered last.
    pub player: usize,
    /// The answers, hints and cheats, in order.
    pub moves: Vec<Move>,
    /// How long it took. Zero until it is over.
    pub time: Duration,
    /// Whether it was seen in an earlier sitting, so that its time says little.
    pub is_resumed: bool,
    /// Whether slides that are meant to show once could be seen for longer, or a second time.
    pub is_exposed: bool,
    /// The time that it took in earlier sittings, where that is known. It is part of `time`.
    pub earlier: Duration,
    /// The steps that have been taken back since the last new one, the latest last.
    undone: Vec<Move>,
    has_undone: bool,
}

impl Round {
    pub(super) fn new(question: Question, player: usize) -> Self {
        Self {
            question,
            player,
            moves: Vec::new(),
            time: Duration::ZERO,
            is_resumed: false,
            is_exposed: false,
            earlier: Duration::ZERO,
            undone: Vec::new(),
            has_undone: false,
        }
    }

    /// The verdict on each answer, in order.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.moves.iter().filter_map(Move::verdict)
    }

    /// Whether the right answer was given.
    pub fn is_won(&self) -> bool {
        // It ends the round.
        self.moves.last().and_then(Move::verdict).is_some_and(|verdict| verdict.correct)
    }

    /// Whether it has ended with neither a win nor a loss.
    pub fn is_drawn(&self) -> bool {
        self.moves.last().and_then(Move::verdict).is_some_and(|verdict| verdict.is_draw)
    }

    /// Whether the player has ended it by giving up.
    pub fn is_given_up(&self) -> bool {
        self.moves.last().is_some_and(Move::gives_up)
    }

    /// Whether the player cheated, took a free hint or could see what should have been hidden.
    pub fn is_assisted(&self) -> bool {
        self.is_exposed || self.is_helped() || self.has_saved_moves()
    }

    /// Whether a move was taken back in a game that counts them.
    pub(super) fn has_saved_moves(&self) -> bool {
        self.has_undone && self.question.description().ranking == Ranking::FewestMoves
    }

    pub(super) fn is_helped(&self) -> bool {
        self.moves.iter().any(Move::assists)
    }

    /// The attempts used, on answers and on hints that cost one.
    pub fn attempts(&self) -> u32 {
        self.moves.iter().filter(|made| made.costs_attempt()).count() as u32
    }

    /// Its moves in a game that counts those, and otherwise its attempts.
    pub fn effort(&self) -> u32 {
        let counts_moves = self.question.description().ranking == Ranking::FewestMoves;
        counts_moves
            .then(|| self.question.view(&self.moves, "").moves)
            .flatten()
            .unwrap_or(self.attempts())
    }

    /// Whether the turn passes with this move, if several play.
    fn passes_turn(&self, made: &Move) -> bool {
        made.costs_attempt()
            || made.is_a_step() && self.question.description().turns == Turns::TwoSides
    }

    /// Hands the turn on if `made` does. Two sides hand it back in the same way.
    pub(super) fn pass_turn(&mut self, made: &Move, players: usize) {
        self.player = (self.player + usize::from(self.passes_turn(made))) % players;
    }

    /// The attempts that remain.
    pub fn attempts_left(&self) -> u32 {
        self.question.max_attempts().saturating_sub(self.attempts())
    }

    /// What it has scored, in a game where a near miss counts for something.
    pub fn points(&self) -> Option<u32> {
        self.question.view(&self.moves, "").points
    }

    /// The move that `input` makes: a hint, a cheat, or one of the game's own.
    pub(super) fn read(&self, input: &str) -> Result<Move, Refusal> {
        let game = self.question.description();
        match Command::read(input) {
            Some(Command::Hint) => match self.question.hint(&self.moves)? {
                hint if hint.costs_attempt && self.attempts_left() == 1 => {
                    refuse!("A hint costs a guess, and this is your last one.")
                }
                hint => Ok(Move::Hint(hint)),
            },
            Some(Command::Cheat) if game.commands.contains(&Command::Cheat) => Ok(Move::Cheat),
            Some(Command::GiveUp) if game.commands.contains(&Command::GiveUp) => {
                Ok(Move::Answer(Verdict::giving_up()))
            }
            Some(Command::GiveUp) => {
                refuse!("There is no giving up in this game. Try hint, or quit.")
            }
            Some(Command::Restart) if game.commands.contains(&Command::Restart) => {
                self.question.play(&self.moves, Command::Restart.word())
            }
            // Only the full word is refused, since the letter could be a guess.
            Some(Command::Cheat) if input.trim().len() > 1 => {
                refuse!("There is no cheating in this game. Try hint.")
            }
            _ => self.judge(input),
        }
    }

    pub(super) fn judge(&self, input: &str) -> Result<Move, Refusal> {
        let input = match (self.question.choices().last(), self.question.choice(input)) {
            (None, _) => input,
            _ if typed::starts_a_number(input) => input,
            (_, Some(choice)) => choice,
            (Some((last, _)), None) => {
                refuse!("Type the letter of your choice, from a to {last}.", last)
            }
        };
        let game = self.question.description();
        let read = if game.has_amounts { typed::for_the_rules(input) } else { input.to_owned() };
        let as_typed =
            |why: Refusal| Refusal::new(why.to_string().replace(&quote(&read), &quote(input)));
        let made = self.question.play(&self.moves, &read).map_err(as_typed)?;
        if made.verdict().is_some() && self.verdicts().any(|it| it.answer == made.input()) {
            refuse!(
                "You have already tried {guess}. Try something else.",
                guess = game.shown(made.input())
            );
        }
        Ok(made)
    }

    /// Takes back the last step, and returns it. Hints that were seen stay seen.
    pub(super) fn undo(&mut self, players: usize) -> Result<String, Refusal> {
        let Some(last) = self.moves.iter().rposition(Move::is_a_step) else {
            refuse!("There is nothing to undo yet.")
        };
        let step = self.moves.remove(last);
        let input = step.input().to_owned();
        self.pass_turn(&step, players);
        self.undone.push(step);
        self.has_undone = true;
        Ok(input)
    }

    /// Makes again the step that was last taken back, and returns it.
    pub(super) fn redo(&mut self, players: usize) -> Result<String, Refusal> {
        let Some(step) = self.undone.pop() else { refuse!("There is nothing to redo.") };
        let input = step.input().to_owned();
        self.pass_turn(&step, players);
        self.moves.push(step);
        Ok(input)
    }

    pub(super) fn add(&mut self, made: Move) {
        if made.is_a_step() {
            self.undone.clear();
        }
        self.moves.push(made);
    }

    /// Whether `time` is all that it has taken.
    pub fn is_wholly_timed(&self) -> bool {
        !self.is_resumed || !self.earlier.is_zero()
    }

    /// Splits a finished round into one for each player who moved in it, with only their own moves.
    /// Whoever ended it comes last.
    pub(super) fn shares(&self, players: usize) -> Vec<Self> {
        if self.moves.is_empty() {
            return vec![self.clone()];
        }
        let mut shares: Vec<Self> = Vec::new();
        // The turns are traced back from the last one.
        let turns = self.moves.split_inclusive(|made| self.passes_turn(made)).rev();
        for (back, moves) in turns.enumerate() {
            match shares.get_mut(back % players) {
                Some(share) => share.moves = [moves, &share.moves].concat(),
                None => shares.push(Self {
                    player: (self.player + players - back) % players,
                    moves: moves.to_vec(),
                    ..self.clone()
                }),
            }
        }
        shares.reverse();
        shares
    }
}
