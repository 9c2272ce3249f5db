//! The games of memory and attention. A terminal shows their questions only for a time.

pub(crate) mod arrows;
pub(crate) mod digits;
pub(crate) mod flash;
pub(crate) mod nback;
pub(crate) mod path;
mod recall;
mod slides;
#[allow(missing_docs)]
pub mod span;
mod stream;
