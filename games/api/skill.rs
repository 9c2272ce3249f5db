//! One thing to get better at.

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
}
