//! Reading, writing and working out arithmetic.

pub(crate) mod answer;
pub(crate) mod decimal;
pub(crate) mod exact;
pub(crate) mod expression;
pub(crate) mod lesson;
pub(crate) mod operation;
pub(crate) mod paper;
pub(crate) mod read;
pub(crate) mod term;
pub(crate) mod working;
