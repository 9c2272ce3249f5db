//! The coach's words: a goal, today's plan, and what came of it.

use brain_games::coach::{Progress, Records, Standing, Status, Test, Topic, Verdict};
use brain_games::text::{count, join};

use super::result::{Detail, Sheet};
use crate::console::{Console, style, width_of};
use crate::exit::Result;
use crate::name::Name;
use crate::reports::advice::Advice;
use crate::store::Aim;

pub const HOW_TO_SET: &str = "To set a goal, such as a school year:\n  brain-games goal year 2\n\
    The others are tables, sprint SCORE and 80in8 SCORE.";
/// A list of topics has about so many characters, and at least one topic.
const LIST_WIDTH: usize = 56;

/// As many of `names` as fit in about `width`, and at least one.
fn first_few(names: &[String], width: usize) -> &[String] {
    let fits = |shown: &usize| *shown <= 5 && width_of(&join(&names[..*shown], "; ")) <= width;
    &names[..(2..=names.len()).take_while(fits).last().unwrap_or(names.len().min(1))]
}

pub fn few(names: &[String], width: usize) -> Option<String> {
    names.first().map(|_| join(first_few(names, width), "; "))
}

/// The first few of `names`, and how many more there are.
fn counted(names: &[String]) -> Option<String> {
    let (shown, more) = (few(names, LIST_WIDTH)?, names.len() - first_few(names, LIST_WIDTH).len());
    Some(if more > 0 { format!("{shown} and {more} more") } else { shown })
}

pub fn named(topics: &[Topic], status: Status) -> Vec<String> {
    topics.iter().filter(|it| it.status == status).map(|it| it.name.clone()).collect()
}

/// `tables by 7 Jun: 41 of 66, on course`.
pub fn in_brief(aim: Aim, records: &Records) -> String {
    let Standing { now, target, verdict } = aim.standing(records);
    let goal = match aim.by {
        Some(by) => format!("Goal: {} by {}", aim.goal, by.strftime("%-d %b")),
        None => format!("Goal: {}", aim.goal),
    };
    let figures = now.map(|now| format!("{now} of {target}"));
    let verdict = (verdict != Verdict::TooEarly).then(|| verdict.to_string());
    join([goal].into_iter().chain(figures).chain(verdict), " · ")
}

/// What a sitting will do, and why.
pub fn plan(minutes: u32, mock: Option<&Test>, topics: &[Topic]) -> String {
    let weak = few(&named(topics, Status::Weak), LIST_WIDTH);
    let unsettled = few(&named(topics, Status::Fair), LIST_WIDTH);
    let what = match (mock, weak, few(&named(topics, Status::New), LIST_WIDTH), unsettled) {
        (Some(test), ..) => format!("to see where you stand, {}. Then some practice.", test.title),
        (_, Some(weak), ..) => format!("more of what was hard or slow ({weak})."),
        (.., Some(new), _) => format!("finding out what you know ({new})."),
        (.., Some(unsettled)) => format!("making sure of what goes well ({unsettled})."),
        _ => "a mix, to keep what you know fresh.".to_owned(),
    };
    format!("{} {what}", style::bold(format!("Today, about {}:", count(minutes, "minute"))))
}

pub fn sum_up(mut sheet: Sheet, progress: &Progress, aim: Aim, records: &Records) -> Sheet {
    let gains = [("Now secure:", &progress.secured), ("Better:", &progress.better)];
    let gain = |(heading, names): (&str, &Vec<String>)| {
        Some(format!("{} {}.", style::good(heading), counted(names)?))
    };
    let mut lines = Vec::from_iter(gains.into_iter().filter_map(gain));
    if lines.is_empty() && !progress.next.is_empty() {
        lines.push("No clear change today. Every sitting still counts.".to_owned());
    }
    lines.extend((!aim.goal.is_none()).then(|| standing(aim, records)));
    let next = few(&progress.next, LIST_WIDTH).unwrap_or("keeping it all fresh".to_owned());
    sheet.next = Some(format!("Next: {next}."));
    sheet.details.push(Detail::Block(lines));
    sheet
}

pub fn goal_line(player: &Name, aim: Aim) -> String {
    match aim.by {
        _ if aim.goal.is_none() => format!("{player} has no goal."),
        Some(by) => format!("{player}'s goal: {}, by {by}.", aim.goal),
        None => format!("{player}'s goal: {}.", aim.goal),
    }
}

pub fn show_goal(
    console: &mut Console,
    player: &Name,
    aim: Aim,
    records: &Records,
    today: &Advice,
) -> Result {
    console.say(style::bold(goal_line(player, aim)))?;
    if aim.goal.is_none() {
        return console.say(HOW_TO_SET);
    }
    console.say(standing(aim, records))?;
    let topics = aim.goal.topics(records);
    for (heading, status) in [("Needs work", Status::Weak), ("Not asked yet", Status::New)] {
        console.say_all(
            counted(&named(&topics, status)).map(|names| format!("{heading}: {names}.")),
        )?;
    }
    let minutes = count(aim.goal.usual_minutes(records), "minute");
    console.say(format!("For {minutes} a day:\n  {today}"))
}

/// Where the player stands, and whether they will get there.
fn standing(aim: Aim, records: &Records) -> String {
    let Standing { now, target, verdict } = aim.standing(records);
    let figures = match (now, aim.goal.kind.unit) {
        (Some(now), Some(unit)) => format!("Secure so far: {now} of {}.", count(target, unit)),
        (Some(now), None) => format!("Lately you score {now}, and the goal is {target}."),
        (None, _) => format!("There is no recent score yet, and the goal is {target}."),
    };
    let verdict = match (verdict, aim.by) {
        (Verdict::There, _) => style::badge(style::GOLD, "You are there!"),
        (Verdict::OnCourse, _) => style::good("You are on course."),
        (Verdict::TooEarly, _) => "It is too early to say if you are on course.".to_owned(),
        (Verdict::Behind, Some(by)) => style::notice(format!("You are behind for {by}.")),
        (Verdict::Behind, None) => style::notice("You are behind for now: progress has slowed."),
    };
    format!("{figures} {verdict}")
}
