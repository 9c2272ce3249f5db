//! The ways to play. Each is a function that returns a [`Plan`].
//!
//! Whoever plays a plan reads its [`Terms`], and never asks which mode it is.

mod exam;
mod games;
pub mod label;
mod leaderboard;
#[path = "../engine/marking.rs"]
mod marking;
#[path = "../engine/pace.rs"]
mod pace;
#[path = "../engine/terms.rs"]
mod plan;
#[path = "../engine/ranks.rs"]
mod ranks;
mod sprint;
mod training;

pub use exam::{Conditions, EXAMS, Exam, ExamFormat, TABLES_CHECK};
pub use games::{Setup, classic, hot_seat, practice, second_try};
pub use leaderboard::{Leaderboard, Ranking};
pub use marking::{Mark, Marking};
pub use pace::{Keystroke, Pace};
pub use plan::{Mode, Plan, Seed, Terms, Verdicts};
pub use ranks::{Bar, Barred, Feat, Ranks};
pub use sprint::Course;
pub use training::{daily, train};
