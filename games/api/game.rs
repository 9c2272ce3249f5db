//! What a game is.

use super::blocks::{Board, Cell, Part, Review};
use super::{Description, Hint, Move, Rng, Settings, Skill, Verdict};
use crate::text::{Refusal, refuse};

/// The rules of one game. A value is one question, such as one sum or one secret code.
///
/// The first five methods make a playable game; the rest make it a good teacher. None may
/// read a clock, a file or any chance but the given [`Rng`].
///
/// In the lines that [`legend`](Self::legend), [`hint`](Self::hint) and [`explain`](Self::explain)
/// return, `` `backticks` `` mark pegs. A front end drops the ticks and may colour what is between them.
pub trait Game: Send + Sync + 'static {
    /// The game's name, rules, levels and options.
    fn description() -> &'static Description
    where
        Self: Sized;

    /// Makes a question at the level, and with the options, of `settings`.
    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self
    where
        Self: Sized;

    /// Judges what the player typed.
    ///
    /// # Errors
    /// If it is no answer at all. That costs the player nothing.
    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal>;

    /// The question as the player sees it.
    fn question(&self) -> String;

    /// The right answer, in a form that [`check_answer`](Self::check_answer) accepts.
    fn solution(&self) -> String;

    /// Reads back what [`question`](Self::question) wrote, so that it can be asked again.
    ///
    /// # Errors
    /// If the text is not a question of this game.
    fn parse(_question: &str) -> Result<Self, Refusal>
    where
        Self: Sized,
    {
        refuse!("{game} has no written questions to work out.", game = Self::description().name)
    }

    /// Checks the options against each other, and drops those that a level already means.
    ///
    /// # Errors
    /// If they cannot be played together.
    fn settle(settings: Settings) -> Result<Settings, Refusal>
    where
        Self: Sized,
    {
        Ok(settings)
    }

    /// The move that `input` makes after `moves`. A [`Kind::Puzzle`](super::Kind::Puzzle) works
    /// out its position from those, and may answer with a [`Move::Step`].
    ///
    /// # Errors
    /// If it is no move at all. That costs the player nothing.
    fn play(&self, _moves: &[Move], input: &str) -> Result<Move, Refusal> {
        self.check_answer(input).map(Move::Answer)
    }

    /// What `moves` have scored, in a game where a near miss counts for something.
    fn points(&self, _moves: &[Move]) -> Option<u32> {
        None
    }

    /// How many answers the player may try.
    fn max_attempts(&self) -> u32 {
        1
    }

    /// What the player needs in order to read this question's clues.
    fn legend(&self) -> Vec<String> {
        Vec::new()
    }

    /// Help with the next move.
    ///
    /// # Errors
    /// If there is none to give.
    fn hint(&self, _moves: &[Move]) -> Result<Hint, Refusal> {
        refuse!("There are no hints in this game.")
    }

    /// How to work the question out, in at most four lines. If the `wrong` answer, as in
    /// [`Verdict::answer`], shows a known slip, the first line names it.
    fn explain(&self, _wrong: Option<&str>) -> Vec<String> {
        Vec::new()
    }

    /// The working and the answer for a question that the player brings.
    ///
    /// # Errors
    /// If the text is not a question of this game.
    fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal>
    where
        Self: Sized,
    {
        Self::parse(question).map(|game| (game.explain(None), game.solution()))
    }

    /// The skills that this question exercises.
    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }

    /// The broad sort of question, such as `addition`, in a game that has several.
    fn topic(&self) -> Option<&'static str> {
        None
    }

    /// Where the round stands after `moves`, if it takes more than one.
    fn board(&self, moves: &[Move]) -> Option<Board> {
        (self.max_attempts() > 1).then(|| Board::of(moves))
    }

    /// The cells that a half-typed guess fills so far, on a board that has places.
    fn cells_typed(&self, _typed: &str) -> Vec<Cell> {
        Vec::new()
    }

    /// How well a finished round was played.
    fn review(&self, _moves: &[Move]) -> Option<Review> {
        None
    }

    /// What `settings` will ask, for the player to read before a clock starts.
    fn outline(settings: &Settings) -> Vec<String>
    where
        Self: Sized,
    {
        vec![settings.in_a_sentence()]
    }

    /// The pieces of [`question`](Self::question), for a front end to lay out in its own way.
    fn question_parts(&self) -> Vec<Part> {
        vec![Part::Text(self.question())]
    }

    /// The shape of the answer, with [`Part::Unknown`] for each number that it takes.
    fn answer_parts(&self) -> Vec<Part> {
        vec![Part::Unknown]
    }

    /// The slip that leads to a `wrong` answer, if one does: the line of [`explain`](Self::explain)
    /// that names it, and then any that show the wrong method at work.
    fn diagnose(&self, wrong: &str) -> Vec<String> {
        let plain = self.explain(None);
        self.explain(Some(wrong)).into_iter().take(1).filter(|line| !plain.contains(line)).collect()
    }

    /// The answers that wrong methods lead to, for an exam to offer as choices.
    fn slips(&self) -> Vec<String> {
        Vec::new()
    }
}
