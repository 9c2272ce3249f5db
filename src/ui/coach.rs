//! The coach's words: a goal, today's plan, and what came of it.

use brain_games::coach::{
    Progress, Records, RepeatedSlip, SchoolTopic, Standing, Status, Test, Topic, Verdict,
};
use brain_games::text::{count, join, labelled, msg, named, tr, translated};

use super::{Sheet, school};
use crate::console::{Block, blocks, style, width_of};
use crate::name::Name;
use crate::reports::advice::Advice;
use crate::store::Aim;

pub const HOW_TO_SET: &str = msg!(
    "To set a goal, such as a school year:\n  brain-games goal year 2\n\
    The others are tables, sprint SCORE and 80in8 SCORE."
);
/// A list of topics has about this many characters, and at least one topic.
const LIST_WIDTH: usize = 56;
/// After this many days without play, topics begin to need checking again.
const DAYS_AWAY: i64 = 28;

/// As many of `names` as fit in about `width`, and at least one.
fn first_few(names: &[String], width: usize) -> &[String] {
    let fits = |shown: &usize| *shown <= 5 && width_of(&in_a_row(&names[..*shown])) <= width;
    &names[..(2..=names.len()).take_while(fits).last().unwrap_or(names.len().min(1))]
}

fn in_a_row(names: &[String]) -> String {
    join(names.iter().map(|name| named(name)), &tr!("between topics" => "; "))
}

pub fn few(names: &[String], width: usize) -> Option<String> {
    names.first().map(|_| in_a_row(first_few(names, width)))
}

/// The first few of `names`, and how many more there are.
fn counted(names: &[String], width: usize) -> Option<String> {
    let (shown, more) = (few(names, width)?, names.len() - first_few(names, width).len());
    Some(if more > 0 { tr!("{shown} and {more} more", shown, more) } else { shown })
}

pub fn with_status(topics: &[Topic], status: Status) -> Vec<String> {
    topics.iter().filter(|it| it.status == status).map(|it| it.name.clone()).collect()
}

fn title(aim: Aim) -> String {
    named(&aim.goal.to_string())
}

/// `tables by 7 Jun · 41 of 66 facts · on course`.
pub fn in_brief(aim: Aim, records: &Records) -> String {
    let Standing { now, target, verdict } = aim.standing(records);
    let goal = match aim.by {
        Some(by) => tr!("{goal} by {day}", goal = title(aim), day = style::day(by)),
        None => title(aim),
    };
    let target = aim.goal.kind.unit.map_or(target.to_string(), |unit| count(target, unit));
    let figures = now.map(|now| tr!("{now} of {target}", now, target));
    let verdict = (verdict != Verdict::TooEarly).then(|| translated(&verdict.to_string()));
    join([goal].into_iter().chain(figures).chain(verdict), " · ")
}

/// What a sitting will do, and why.
pub fn plan(minutes: u32, mock: Option<&Test>, topics: &[Topic]) -> String {
    let weak = few(&with_status(topics, Status::Weak), LIST_WIDTH);
    let unsettled = few(&with_status(topics, Status::Fair), LIST_WIDTH);
    let what = match (mock, weak, few(&with_status(topics, Status::New), LIST_WIDTH), unsettled) {
        (Some(test), ..) => tr!(
            "to see where you stand, {test}. Then some practice.",
            test = translated(test.title)
        ),
        (_, Some(weak), ..) => tr!("more of what was hard or slow ({weak}).", weak),
        (.., Some(new), _) => tr!("finding out what you know ({new}).", new),
        (.., Some(unsettled)) => tr!("making sure of what goes well ({unsettled}).", unsettled),
        _ => tr!("a mix, to keep what you know fresh."),
    };
    format!("{} {what}", heading(minutes))
}

pub fn heading(minutes: u32) -> String {
    style::bold(tr!("Today, about {n} minute:" | "Today, about {n} minutes:" % minutes))
}

pub fn sum_up(mut sheet: Sheet, progress: &Progress, aim: Aim, records: &Records) -> Sheet {
    let gains = [(tr!("Now secure:"), &progress.secured), (tr!("Better:"), &progress.better)];
    let gain = |(heading, names): (String, &Vec<String>)| {
        Some(format!("{} {}.", style::good(heading), counted(names, LIST_WIDTH)?))
    };
    let mut lines = Vec::from_iter(gains.into_iter().filter_map(gain));

    lines.extend(
        counted(&progress.slipped, LIST_WIDTH)
            .map(|topics| tr!("To go over again: {topics}.", topics)),
    );
    let is_first_day = records.history.iter().all(|past| past.day == records.today);
    if lines.is_empty() && !progress.next.is_empty() && !is_first_day {
        lines.push(without_change(&aim.goal.school_topics(records)));
    }
    let stands = aim.standing(records);
    lines.extend((!aim.goal.is_none()).then(|| standing(aim, stands)));
    let next = few(&progress.next, LIST_WIDTH).unwrap_or(tr!("keeping it all fresh"));
    sheet.next = Some(match stands.verdict {
        Verdict::There => {
            tr!("Next: choose a new goal, under family in the menu, or keep this one fresh.")
        }
        _ => tr!("Next: {next}.", next),
    });
    sheet.details.extend((!lines.is_empty()).then(|| lines.into()));
    sheet
}

/// What to say of a sitting that changed nothing. Only a pupil has `topics`.
fn without_change(topics: &[SchoolTopic]) -> String {
    match topics.iter().any(|topic| topic.status == Status::Weak) {
        true => tr!("Some of that is still hard. Ask a grown-up to do one with you."),
        false if topics.is_empty() => tr!("No clear change today. Every sitting still counts."),
        false => tr!("It is going well. A topic is secure once it has been right on more days."),
    }
}

pub fn goal_line(player: &Name, aim: Aim) -> String {
    match aim.by {
        _ if aim.goal.is_none() => tr!("{player} has no goal.", player),
        Some(by) => tr!("{player}'s goal: {goal}, by {by}.", player, by, goal = title(aim)),
        None => tr!("{player}'s goal: {goal}.", player, goal = title(aim)),
    }
}

pub fn goal(
    player: &Name,
    aim: Aim,
    records: &Records,
    slips: &[RepeatedSlip],
    today: &Advice,
) -> Block {
    let heading = style::bold(goal_line(player, aim));
    if aim.goal.is_none() {
        return blocks![heading, translated(HOW_TO_SET)];
    }
    let topics = aim.goal.topics(records);
    let listed = |heading, status, width| {
        let names = counted(&with_status(&topics, status), width)?;
        Some(labelled(&translated(heading), &names) + ".")
    };
    let (minutes, of_school) =
        (count(aim.goal.usual_minutes(records), "minute"), aim.goal.school_topics(records));
    let is_away = records.history.last().is_some_and(|past| records.today - past.day > DAYS_AWAY);
    let weak = listed(msg!("Needs work"), Status::Weak, 2 * LIST_WIDTH);
    let on_paper = weak.as_ref().zip(of_school.first());
    blocks![
        heading,
        standing(aim, aim.standing(records)),
        is_away.then(|| tr!("After weeks away, what was secure has to be checked again.")),
        school::strands(&of_school),
        weak.clone(),
        listed(msg!("Not asked yet"), Status::New, LIST_WIDTH).filter(|_| of_school.is_empty()),
        school::slips(slips, &of_school),
        on_paper
            .map(|_| tr!("To go over the misses together, print them with worksheet --misses.")),
        tr!("For {minutes} a day:\n  {today}", minutes, today),
    ]
}

/// Where the player stands, and whether they will get there.
pub fn standing(aim: Aim, Standing { now, target, verdict }: Standing) -> String {
    let figures = match (now, aim.goal.kind.unit) {
        (Some(now), Some(unit)) => {
            tr!("Secure so far: {now} of {target}.", now, target = count(target, unit))
        }
        (Some(now), None) => {
            tr!("Your latest scores average {now}, and the goal is {target}.", now, target)
        }
        (None, _) => tr!("There is no recent score yet, and the goal is {target}.", target),
    };
    let verdict = match (verdict, aim.by) {
        (Verdict::There, _) => style::badge(style::GOLD, tr!("You are there!")),
        (Verdict::OnCourse, _) => style::good(tr!("You are on course.")),
        (Verdict::TooEarly, _) if now >= Some(target) => {
            style::good(tr!("Keep that up, and you will be there."))
        }
        (Verdict::TooEarly, _) => tr!("It is too early to say if you are on course."),
        (Verdict::Behind, Some(by)) => style::notice(tr!("You are behind for {by}.", by)),
        (Verdict::Behind, None) => {
            style::notice(tr!("You are behind for now: progress has slowed."))
        }
    };
    format!("{figures} {verdict}")
}
