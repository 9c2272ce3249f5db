//! Reports, as values. Nothing here prints or reads a clock.

pub mod advice;
pub mod exam;
pub mod home;
pub mod scores;
pub mod stats;
pub mod tables;
mod topics;

pub use topics::Topic;
