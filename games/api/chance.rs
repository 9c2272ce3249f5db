//! How likely an answer is to be right by luck alone.

/// The chance that someone who does not know still answers rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// There are too many possible answers for luck to matter.
    Negligible,
    /// The answer is one of this many, which is at least two.
    OneIn(u8),
}

impl Chance {
    /// The chance as a share, from 0 to 1.
    pub fn probability(self) -> f64 {
        match self {
            Self::Negligible => 0.0,
            Self::OneIn(answers) => 1.0 / f64::from(answers),
        }
    }

    /// Whether there are so few possible answers that a player could gain by guessing.
    pub fn matters(self) -> bool {
        self != Self::Negligible
    }
}
