//! What a game is.

use super::blocks::{Review, View};
use super::{Description, Hint, Move, Rng, Settings, Skill, Verdict};
use crate::text::{Refusal, refuse};

/// The rules of one game. A value is one question, such as one sum or one secret code.
///
/// The first five methods make a playable game. None may read a clock, a file or any chance but
/// the given [`Rng`]. A [`Refusal`] of what the player typed costs them nothing.
///
/// In hints, legends and explanations, `` `backticks` `` mark pegs, which a front end may colour.
pub trait Game: Send + Sync + 'static {
    /// The game's name, rules, levels and options, and how it is answered and ranked.
    fn description() -> &'static Description
    where
        Self: Sized;

    /// Makes a question at the level, and with the options, of `settings`.
    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self
    where
        Self: Sized;

    /// Judges what the player typed, or refuses it if it is no answer at all.
    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal>;

    /// The question as text.
    fn question(&self) -> String;

    /// The right answer, in a form that [`check_answer`](Self::check_answer) accepts. It is empty
    /// in a game of [two sides](super::Turns::TwoSides).
    fn solution(&self) -> String;

    /// Refuses options that cannot be played together, and drops those that a level already means.
    fn check_options(settings: Settings) -> Result<Settings, Refusal>
    where
        Self: Sized,
    {
        Ok(settings)
    }

    /// Reads back what [`question`](Self::question) wrote, so that it can be asked again.
    fn parse(_question: &str) -> Result<Self, Refusal>
    where
        Self: Sized,
    {
        refuse!("{game} has no written questions to work out.", game = Self::description().name)
    }

    /// The move that `input` makes after `moves`. A game of several steps answers with a
    /// [`Move::Step`] until it is over.
    fn play(&self, _moves: &[Move], input: &str) -> Result<Move, Refusal> {
        self.check_answer(input).map(Move::Answer)
    }

    /// All that the player sees after `moves`, with the next one `typed` so far. A game of several
    /// attempts that gives no board has a row for each clue.
    fn view(&self, _moves: &[Move], _typed: &str) -> View {
        View::of_text(self.question())
    }

    /// Help with the next move.
    fn hint(&self, _moves: &[Move]) -> Result<Hint, Refusal> {
        refuse!("There are no hints in this game.")
    }

    /// How well a finished round was played.
    fn review(&self, _moves: &[Move]) -> Option<Review> {
        None
    }

    /// How to explain the question. A game that implements [`Teaching`] returns `Some(self)`.
    fn teaching(&self) -> Option<&dyn Teaching> {
        None
    }
}

/// What a good teacher can say about a question.
pub trait Teaching {
    /// How to work it out, in at most four lines. If the `wrong` answer, as in
    /// [`Verdict::answer`], shows a known slip, the first line names it.
    fn explain(&self, wrong: Option<&str>) -> Vec<String>;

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

    /// The skills that it exercises.
    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }

    /// A picture of the working, as rows whose spaces matter.
    fn picture(&self) -> Vec<String> {
        Vec::new()
    }

    /// The text of a question in the same words, with numbers that are drawn afresh.
    fn another(&self, _rng: &mut Rng) -> Option<String> {
        None
    }

    /// Its broad sort, such as `addition`, in a game that has several.
    fn topic(&self) -> Option<&'static str> {
        None
    }
}
