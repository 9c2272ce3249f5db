//! Arithmetic: reading it, working it out and judging an answer to it.
//!
//! A question is read once, into a [`Problem`](problem::Problem). One list of `methods` works it
//! out, and one of `slips` says what went wrong. Each module uses only those above it here.

pub(crate) mod exact;
pub(crate) mod operation;
pub(crate) mod primes;

pub(crate) mod decimal;
pub(crate) mod paper;
pub(crate) mod time;
pub(crate) mod unit;

pub(crate) mod term;
pub(crate) mod written;

pub(crate) mod problem;

pub(crate) mod read;

pub(crate) mod answer;
pub(crate) mod typed;

pub(crate) mod methods;

pub(crate) mod slips;

pub(crate) mod quiz;
