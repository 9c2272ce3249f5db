//! Reading, writing and working out arithmetic.

pub(crate) mod expression;
