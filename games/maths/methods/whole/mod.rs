//! Sums of whole numbers, as a person does them in their head.

mod add;
mod best;
mod divide;
pub(super) mod missing;
mod multiply;
pub(super) mod plain;
pub(super) mod remainder;
mod slip;
mod subtract;
mod way;
