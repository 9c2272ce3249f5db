//! How a game went: first the one figure that matters, how it compares and one next step, and then
//! as much detail as leaves those on the screen.

use brain_games::coach::Milestones;
use brain_games::engine::{Mark, Outcome, Round, Session};
use brain_games::text::{join, list, msg, named, tr, translated};
use brain_games::training::facts::Fact;

use super::{Visit, coach, scores, summary};
use crate::console::{Console, Room, padded, style, width_of, wrap};
use crate::exit::Result;
use crate::reports::scores::Comparison;
use crate::store::Moment;

/// The rows that the prompt under a result may take.
const PROMPT_ROWS: usize = 3;

/// Fewer points per cent than this are no sign of getting better.
const CLEAR_GAIN: usize = 5;
const MOST_LIST_ROWS: usize = 7;

#[derive(Default)]
pub struct Sheet {
    /// The figure first.
    pub headline: Vec<String>,
    pub next: Option<String>,
    /// The most important first.
    pub details: Vec<Detail>,
}

pub enum Detail {
    /// Shown whole or not at all.
    Block(Vec<String>),
    /// A heading, and items that stand side by side and may be cut short.
    List(String, Vec<String>),
}

impl Sheet {
    /// How many were right. It is empty if nothing was played.
    pub fn of_a_tally(session: &Session) -> Self {
        let figure = match session.mark() {
            Mark::Tally { right, of: of @ 1.. } => Some(tr!("{right} of {of} right.", right, of)),
            _ => None,
        };
        Self { headline: Vec::from_iter(figure.map(style::bold)), ..Self::default() }
    }

    /// The same, beside the last game of its kind, and with what it has achieved.
    pub fn of_practice(visit: &mut Visit, session: &Session) -> Self {
        let mut sheet = Self::of_a_tally(session);
        let (Mark::Tally { right, of }, Some(first)) = (session.mark(), session.played().first())
        else {
            return sheet;
        };
        let game = first.question.settings().game();
        let only = session.played().iter().all(|it| it.question.settings().game() == game);
        let (play, mode) = (visit.last_play, session.terms.mode);
        // A resumed game would be set beside its own first part.
        let last = visit.read(|store, player| match first.is_resumed {
            true => Ok(None),
            false => store.last_tally(player, mode, only.then_some(game), play, of),
        });
        sheet.headline.extend(last.flatten().map(|(then, out_of)| {
            match 100 * right * out_of >= (100 * then + CLEAR_GAIN * out_of) * of {
                true => style::good(tr!(
                    "That is better than last time: {then} of {out_of}.",
                    then,
                    out_of
                )),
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
    ) -> Self {
        let score = session.mark().points().unwrap_or_default();
        let mut sheet = Self {
            headline: vec![style::bold(tr!("Score: {score}", score)), facts],
            ..Self::default()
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

    #[must_use]
    pub fn with_misses(mut self, session: &Session) -> Self {
        self.list(msg!("Missed:"), session.missed());
        self
    }

    pub fn list<'a>(&mut self, heading: &str, rounds: impl IntoIterator<Item = &'a Round>) {
        let items = rounds.into_iter().map(summary::line).collect();
        self.details.push(Detail::List(translated(heading), items));
    }

    pub fn show(self, console: &mut Console) -> Result {
        if self.headline.is_empty() {
            return Ok(());
        }
        let room = console.room();
        let rows = |lines: &[String]| match room {
            Some(room) => lines.iter().map(|line| wrap(line, room.width).len().max(1)).sum(),
            None => 0,
        };
        let mut lines = [self.headline, Vec::from_iter(self.next)].concat();
        let gap = Vec::from_iter(room.is_some_and(Room::is_roomy).then(String::new));
        for detail in self.details {
            let height = room.map_or(usize::MAX, |room| room.height.saturating_sub(PROMPT_ROWS));
            let free = height.saturating_sub(rows(&lines) + gap.len());
            let block = match detail {
                Detail::Block(block) => block,
                Detail::List(heading, items) => side_by_side(heading, &items, room, free),
            };
            if rows(&block) > free {
                break;
            }
            lines.extend(gap.iter().filter(|_| !block.is_empty()).cloned().chain(block.clone()));
        }
        console.say("")?;
        console.say_all(lines)
    }
}

/// As many `items` as fit in the `free` rows. Plain lines have one on each.
fn side_by_side(heading: String, items: &[String], room: Option<Room>, free: usize) -> Vec<String> {
    let Some(widest) = items.iter().map(|item| width_of(item) + 3).max() else { return Vec::new() };
    let across = room.map_or(1, |room| room.width / widest).max(1);
    let row = |row: &[String]| {
        format!("  {}", join(row.iter().map(|it| padded(it, widest)), "").trim_end())
    };
    let mut rows = Vec::from_iter(items.chunks(across).map(row));
    // A long list leaves room for what follows it.
    let free = if room.is_some() { free.min(MOST_LIST_ROWS) } else { free };
    if rows.len() >= free.max(3) {
        rows.truncate(free.saturating_sub(2).max(1));
        rows.push(
            "  ".to_owned()
                + &tr!("and {more} more", more = items.len().saturating_sub(rows.len() * across)),
        );
    }
    [vec![heading], rows].concat()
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
