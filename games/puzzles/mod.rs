//! The games that are solved step by step.

pub mod target;
