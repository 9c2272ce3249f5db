//! The logic grids.

pub(crate) mod cages;
