//! `brain-games exam`: a paper with no verdicts until the end.

use std::time::Duration;

use brain_games::Entry;
use brain_games::modes::{Conditions, EXAMS, Exam, ExamFormat};
use brain_games::text::{join, tr, translated};
use clap::Args;

use super::flags::{
    GameFlags, Seed, Together, listed, quiz, quiz_flags, quiz_names, quizzes_or_all, rounds,
    seconds, unknown,
};
use crate::exit::{Exit, Result};

const QUESTIONS: u32 = 20;

#[derive(Args)]
#[command(args = quiz_flags(), after_help = after_help(), arg_required_else_help = true)]
pub struct ExamArgs {
    /// tables, 80in8, or quizzes to make your own exam from
    #[arg(value_name = "EXAM|GAME", value_parser = listed(paper, paper_names()), required = true)]
    pub papers: Vec<Paper>,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    who: Together,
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
    let named =
        EXAMS.iter().map(|format| format!("  {:8}{}", format.name, translated(format.title)));
    tr!(
        "Named exams, which are not official:\n{exams}\n\nExamples:\n  brain-games exam 80in8\n  \
         brain-games exam tables --each 10\n  \
         brain-games exam calc fractions --rounds 30 --time 300",
        exams = join(named, "\n")
    )
}

pub fn chosen(args: &ExamArgs) -> Result<Exam> {
    let (mut named, mut games) = (Vec::new(), Vec::new());
    for paper in &args.papers {
        match *paper {
            Paper::Named(format) => named.push(format),
            Paper::Quiz(game) => games.push(game),
        }
    }
    match named[..] {
        [] => {
            let games = args.flags.settings_of_all(&quizzes_or_all(&games))?;
            let conditions = Conditions {
                questions: args.rounds.or(Some(QUESTIONS)),
                time: args.time,
                each: args.each,
                rest: Duration::ZERO,
                has_choices: args.choices,
                has_penalty: args.penalty,
            };
            Ok(Exam::own(games, conditions))
        }
        [format] if games.is_empty() && !args.makes_its_own() => Ok(Exam::named(format, args.each)),
        [ExamFormat { name, nearest, .. }] => Err(Exit::Usage(tr!(
            "exam {name} has its own rules. The nearest that you can change is: brain-games exam {nearest}",
            name,
            nearest
        ))),
        _ => Err(Exit::Usage(tr!("Name one exam at a time."))),
    }
}
