//! How a game compares with the player's earlier ones, and what it has achieved.

use brain_games::coach::Milestones;
use brain_games::engine::{Mark, Outcome, Session};
use brain_games::text::{list, named, tr};
use brain_games::training::facts::Fact;

use super::{Sheet, Visit, coach, scores};
use crate::console::style;
use crate::reports::scores::Comparison;
use crate::store::Moment;

/// Fewer points per cent than this are no sign of getting better.
const CLEAR_GAIN: usize = 5;

/// How many were right, beside the last game of its kind, and with what it has achieved.
pub fn of_practice(visit: &mut Visit, session: &Session) -> Sheet {
    let mut sheet = Sheet::of_a_tally(session);
    let (Mark::Tally { right, of }, Some(first)) = (session.mark(), session.played().first())
    else {
        return sheet;
    };
    let game = first.question.settings().game();
    let only = session.played().iter().all(|it| it.question.settings().game() == game);
    let (play, mode) = (visit.last_play, session.terms.mode);
    // A part of a game is no match for a whole one.
    let last = visit.read(|store, player| {
        match first.is_resumed || session.outcome() == Some(Outcome::Quit) {
            true => Ok(None),
            false => store.last_tally(player, mode, only.then_some(game), play, of),
        }
    });
    sheet.headline.extend(last.flatten().map(|(then, out_of)| {
        match 100 * right * out_of >= (100 * then + CLEAR_GAIN * out_of) * of {
            true => {
                style::good(tr!("That is better than last time: {then} of {out_of}.", then, out_of))
            }
            false => tr!("Last time: {then} of {out_of}.", then, out_of),
        }
    }));
    sheet.headline.extend(milestones(visit, session));
    sheet
}

/// A score with the `facts` of it, beside the earlier ones.
pub fn of_a_score(
    visit: &mut Visit,
    session: &Session,
    facts: String,
    comparison: Option<&Comparison>,
) -> Sheet {
    let score = session.mark().points().unwrap_or_default();
    let mut sheet = Sheet {
        headline: vec![style::bold(tr!("Score: {score}", score)), facts],
        ..Sheet::default()
    };
    if session.outcome() == Some(Outcome::Quit) {
        sheet.headline.push(style::dim(tr!(
            "Stopped early: your answers are saved, but this score is not kept."
        )));
    }
    sheet.headline.extend(comparison.map(against_earlier).unwrap_or_default());
    sheet.headline.extend(milestones(visit, session));
    sheet.headline.extend(comparison.and_then(scores::place));
    sheet
}

fn against_earlier(Comparison { result, recent, best, .. }: &Comparison) -> Vec<String> {
    let Some(last) = recent.iter().rfind(|other| other.play != result.play) else {
        return vec![tr!("This was your first attempt.")];
    };
    let (last, difference) = (last.count, result.count.abs_diff(last.count));
    let change = match result.count.cmp(&last) {
        std::cmp::Ordering::Greater => {
            style::good(tr!("{difference} more than last time.", difference))
        }
        std::cmp::Ordering::Less => tr!("{difference} fewer than last time.", difference),
        std::cmp::Ordering::Equal => tr!("The same as last time."),
    };
    match best {
        Some(best) if best.play != result.play => {
            vec![
                change
                    + " "
                    + &tr!(
                        "Personal best: {best} ({date})",
                        best = best.count,
                        date = best.at.date()
                    ),
            ]
        }
        _ => vec![change, cheer(&tr!("A new personal best!"))],
    }
}

/// What `session`, which has been saved, has achieved. The goal's own test also says where that stands.
fn milestones(visit: &mut Visit, session: &Session) -> Vec<String> {
    let (aim, now) = (visit.aim(), Moment::now());
    let records = visit.read(|store, player| {
        let mut records = store.coach_records(player, aim, now)?;
        // Any player may come to know a table, but only the goal of the tables has read the facts.
        if records.facts.is_empty() {
            records.facts =
                store.under_one_lock(|it| it.fact_answers(player, &Fact::usual(), now))?;
        }
        Ok(records)
    });
    let Some(records) = records else { return Vec::new() };
    let Milestones { tables, is_goal_reached } = aim.goal.milestones(&records, session);
    let tables = match &tables[..] {
        [] => None,
        [table] => Some(tr!("You now know the {table} times table!", table)),
        _ => Some(tr!("You now know the {tables} times tables!", tables = list(&tables, "and"))),
    };
    let goal = is_goal_reached
        .then(|| tr!("You have reached your goal: {goal}!", goal = named(&aim.goal.to_string())));
    let standing = (aim.goal.is_tested_by(session) && !is_goal_reached)
        .then(|| coach::standing(aim, aim.standing(&records)));
    tables.iter().chain(&goal).map(|it| cheer(it)).chain(standing).collect()
}

fn cheer(words: &str) -> String {
    style::badge(style::GOLD, format!(" ★ {words} ★ "))
}
