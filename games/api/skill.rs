//! One thing to get better at.

use super::{Question, Rng, Settings};
use crate::text::Refusal;

/// A level that yields no question of a skill in this many draws is taken to have none.
const DRAWS: usize = 1000;

/// Something that a player can be good or bad at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Skill {
    /// As a person would say it: `multiplying by 7`.
    pub name: String,
    /// The game's flags that single it out, such as `--tables 7`; often none.
    pub flags: String,
}

impl Skill {
    /// A skill that the game's ordinary questions drill.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), flags: String::new() }
    }

    /// The same skill, drilled best with these flags.
    #[must_use]
    pub fn drilled_by(self, flags: impl Into<String>) -> Self {
        Self { flags: flags.into(), ..self }
    }

    /// The settings that drill it at `level`, which is a level of its game.
    ///
    /// # Errors
    /// If the game cannot be played with the skill's flags.
    pub fn drill(&self, level: Settings) -> Result<Settings, Refusal> {
        level.with_flags(&self.flags)
    }

    /// A question that exercises it, unless its [`drill`](Self::drill) at `level` has none.
    pub fn deal(&self, level: Settings, rng: &mut Rng) -> Option<Question> {
        let drill = self.drill(level).ok()?;
        (0..DRAWS).map(|_| drill.deal(rng)).find(|question| question.skills().contains(self))
    }
}
