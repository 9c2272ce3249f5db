//! One thing to get better at.

/// Something that a player can be good or bad at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Skill {
    /// As a person would say it: `multiplying by 7`.
    pub name: String,
}

impl Skill {
    /// The skill with this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into() }
    }
}
