//! The flags of `exam`. Their doc comments are their help.

use std::time::Duration;

use brain_games::Entry;
use brain_games::modes::{EXAMS, ExamFormat};
use brain_games::text::join;
use clap::Args;

use super::args::{rounds, seconds};
use super::games::{quiz, quiz_flags, quiz_names, unknown};
use super::listed::listed;
use super::{GameFlags, Seed, Who};

#[derive(Args)]
#[command(args = quiz_flags(), after_help = after_help(), arg_required_else_help = true)]
pub struct ExamArgs {
    /// tables, 80in8, or quizzes to make your own exam from
    #[arg(value_name = "EXAM|GAME", value_parser = listed(paper, paper_names()), required = true)]
    pub papers: Vec<Paper>,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    who: Who,
    /// How many questions [default: 20]
    #[arg(long, value_name = "N", value_parser = rounds())]
    pub rounds: Option<u32>,
    /// The time for the whole exam
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// The time for each question
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub each: Option<Duration>,
    /// Pick each answer from a few choices
    #[arg(long)]
    pub choices: bool,
    /// Take a point off for a wrong answer
    #[arg(long)]
    pub penalty: bool,
    #[command(flatten)]
    pub seed: Seed,
}

impl ExamArgs {
    /// Whether any flag is given that a named exam decides for itself.
    pub fn makes_its_own(&self) -> bool {
        !self.flags.is_empty()
            || self.rounds.is_some()
            || self.time.is_some()
            || self.choices
            || self.penalty
    }
}

#[derive(Clone, Copy)]
pub enum Paper {
    Named(&'static ExamFormat),
    Quiz(Entry),
}

pub fn named(name: &str) -> Option<&'static ExamFormat> {
    EXAMS.iter().find(|format| format.name.eq_ignore_ascii_case(name))
}

fn paper(name: &str) -> Result<Paper, String> {
    let named = named(name);
    let quiz = quiz(name).ok();
    named.map(Paper::Named).or(quiz.map(Paper::Quiz)).ok_or_else(|| unknown(name, paper_names()))
}

fn paper_names() -> impl Iterator<Item = &'static str> {
    EXAMS.iter().map(|format| format.name).chain(quiz_names())
}

fn after_help() -> String {
    let named = EXAMS.iter().map(|format| format!("  {:8}{}", format.name, format.title));
    format!(
        "Named exams, which are not official:\n{}\n\nExamples:\n  brain-games exam 80in8\n  \
         brain-games exam tables --each 10\n  \
         brain-games exam calc fractions --rounds 30 --time 300",
        join(named, "\n")
    )
}
