//! Starting what a report has advised.

use brain_games::modes::Exam;
use brain_games::text::{named, tr};

use super::scored;
use super::today::{self, TodayArgs};
use super::train::{self, Plan, TrainArgs};
use crate::console::Console;
use crate::exit::Result;
use crate::reports::advice::{Advice, Practice};
use crate::ui::Visit;

/// On a terminal, offers `advice`, and returns it if it is taken.
pub fn offer(console: &mut Console, advice: Option<Advice>) -> Result<Option<Advice>> {
    let Some(advice) = advice else { return Ok(None) };
    let prompt = match &advice.practice {
        Practice::Skill(_, name) => {
            tr!("Enter: practise {skill}. Esc: not now.", skill = named(name))
        }
        Practice::Sprint(_) => tr!("Enter: run that sprint. Esc: not now."),
        Practice::Train(_) => tr!("Enter: try those again. Esc: not now."),
        Practice::Tables(_) => tr!("Enter: learn some now. Esc: not now."),
        Practice::Today => tr!("Enter: today's sitting. Esc: not now."),
    };
    let is_taken = console.offer(&prompt)?;
    Ok(is_taken.then_some(advice))
}

pub fn follow(visit: &mut Visit, practice: Practice) -> Result {
    let plan = match practice {
        Practice::Today => return today::run(visit, &TodayArgs::default()),
        Practice::Sprint(settings) => {
            return scored::run(visit, &Exam::sprint(vec![settings], None), None);
        }
        Practice::Skill(game, name) => Plan::Skill(vec![game], name),
        Practice::Train(games) => Plan::Games(games),
        Practice::Tables(tables) => Plan::Tables(tables),
    };
    train::run(visit, &plan, &TrainArgs::default())
}
