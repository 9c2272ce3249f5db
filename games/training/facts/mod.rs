//! The times tables, fact by fact: what a player knows of them, and a dealer that teaches the rest.
//! `docs/tables.md` explains the method.

mod fact;
mod knowledge;
mod memory;
mod tables;
mod trainer;

pub use fact::Fact;
pub use knowledge::Knowledge;
pub use memory::{RECALLS_KEPT, Recall, Standing};
pub use tables::Tables;
pub use trainer::FactTrainer;
