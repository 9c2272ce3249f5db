//! A player's exams or sprints over time.

use std::time::Duration;

use brain_games::engine::Leaderboard;
use brain_games::modes::{EXAMS, ExamFormat, label};
use brain_games::text::{count, join, labelled, msg, named, tr};

use super::for_whom;
use crate::console::chart::{Curve, Scale};
use crate::console::{Block, blocks, style};
use crate::reports::stats::{Exams, Series, Tests, Trend};
use crate::store::{SavedResult, milliseconds};
use crate::ui::scores::out_of;
use crate::ui::summary;

const CHART_ROWS: usize = 7;
/// More charts than this would not fit a screen, so older exams have their scores in a line.
const MOST_CHARTS: usize = 2;
const SCORES_IN_A_LINE: usize = 10;
/// The rows of `stats sprint` that are neither the chart nor a topic.
const OTHER_ROWS: usize = 9;
/// Times that differ by no more than this are called the same.
const SAME: Duration = Duration::from_millis(50);

pub fn tests(report: &Exams, tests: Tests) -> Block {
    match tests {
        Tests::AllExams => exams(report, None),
        Tests::Exam(format) => exams(report, Some(format)),
        Tests::Sprints => sprints(report),
    }
}

/// `only` is the named exam that was asked for, if any.
fn exams(exams: &Exams, only: Option<&ExamFormat>) -> Block {
    let Some(name) = exams.player.as_ref().filter(|_| !exams.series.is_empty()) else {
        let exam = only.unwrap_or(&EXAMS[0]).name;
        let none =
            if only.is_some() { tr!("No {exam} exam yet", exam) } else { tr!("No exams yet") };
        let none = for_whom(none, exams.player.as_ref());
        return tr!("{none}. To sit one:\n  brain-games exam {exam}", none, exam).into();
    };
    let charts = if exams.topics.is_empty() { MOST_CHARTS } else { 0 };
    let series = exams.series.iter().enumerate().filter_map(|(at, it)| attempts(it, at < charts));
    let heading = tr!("Topic, over {n} attempt" | "Topic, over {n} attempts" % exams.recent.len());
    blocks![
        style::bold(tr!("{name}'s exams", name)),
        Block::from_iter(series),
        topics(&heading, exams),
        exams.drill.as_ref().map(summary::drill),
    ]
}

fn sprints(sprints: &Exams) -> Block {
    let (Some(player), [Series { label, attempts, best: Some(best), scores }], Some(mean)) =
        (&sprints.player, &sprints.series[..], sprints.recent_mean())
    else {
        let none = for_whom(tr!("No sprints yet"), sprints.player.as_ref());
        return tr!("{none}. To run one:\n  brain-games sprint", none).into();
    };
    let kind = (label != Leaderboard::STANDARD).then(|| format!(" ({})", label::in_words(label)));
    let runs = count(attempts, "sprint") + &kind.unwrap_or_default();
    let figures = match sprints.recent.len() {
        1 => tr!("Best {best}, latest {mean}", best, mean),
        runs => {
            tr!(
                "Best {best}, mean of the last {runs}: {mean}",
                best,
                runs,
                mean = style::tenths(mean)
            )
        }
    };
    let chart = |rows| blocks!["", chart(scores, "sprint", rows)];
    let taller = |lower, rows| chart(rows).if_tall(OTHER_ROWS + sprints.topics.len() + rows, lower);
    let tallest = || [7, 9, 11].into_iter().fold(chart(5), taller);
    let drill = sprints.topics.first().and_then(|Trend { topic, sprint, .. }| {
        let (operation, command) = (named(&topic.name), sprint.as_ref()?);
        Some(tr!("To drill the slowest, {operation}:\n  {command}", operation, command))
    });
    blocks![
        style::bold(labelled(&player.to_string(), &runs)),
        figures,
        dated(scores).map(|in_words| tallest().or_plain(in_words)),
        topics(msg!("Topic"), sprints),
        drill,
    ]
}

/// A line for each of the latest kinds of exam.
pub fn in_brief(exams: &Exams) -> Vec<String> {
    let line = |Series { label, best, scores, .. }: &Series| {
        Some(tr!(
            "Mock tests ({exam}): {scores}. Best: {best}.",
            exam = label::in_words(label),
            scores = latest(scores),
            best = out_of((*best)?, label)?
        ))
    };
    exams.series.iter().take(MOST_CHARTS).filter_map(line).collect()
}

fn attempts(Series { label, attempts, best, scores }: &Series, has_chart: bool) -> Option<Block> {
    let (best, last) = ((*best)?, scores.last()?);
    let title = tr!("{what}:", what = style::bold(label::in_words(label)));
    // The description of an exam of one's own is too long to share its line.
    let gap = if label::format(label).is_some() { " " } else { "\n  " };
    let figures = tr!(
        "{attempts}, best {best}, latest {score} on {date}",
        attempts = count(attempts, "attempt"),
        best = out_of(best, label).unwrap_or_else(|| best.to_string()),
        score = last.count,
        date = last.at.date()
    );
    let in_words = tr!("Latest scores: {scores}", scores = latest(scores));
    let history = match has_chart {
        true => chart(scores, "attempt", CHART_ROWS).or_plain(in_words),
        false => in_words.into(),
    };
    Some(blocks!["", title + gap + &figures, (scores.len() > 1).then_some(history)])
}

/// `noun` is what one of the attempts is called.
fn chart(scores: &[SavedResult], noun: &'static str, rows: usize) -> Block {
    let points = scores.iter().map(|it| (it.at.date(), it.count.into()));
    Block::Chart(Curve::dated(points, Scale::COUNT, &count(scores.len() - 1, noun)), rows)
}

fn latest(scores: &[SavedResult]) -> String {
    join(scores[scores.len().saturating_sub(SCORES_IN_A_LINE)..].iter().map(|it| it.count), ", ")
}

/// All the `scores` with their first and last dates, if there are several.
fn dated(scores: &[SavedResult]) -> Option<String> {
    let [first, .., last] = scores else { return None };
    let (first, last) = (first.at.date(), last.at.date());
    let scores = join(scores.iter().map(|it| it.count), ", ");
    Some(match first == last {
        true => tr!("Scores on {date}: {scores}", scores, date = last),
        false => tr!("Scores from {first} to {last}: {scores}", scores, first, last),
    })
}

fn topics(heading: &str, Exams { topics, earlier, .. }: &Exams) -> Option<Block> {
    let mut table = summary::topics(heading, topics.iter().map(|it| &it.topic));
    if *earlier > 0 {
        let against = tr!("Against your first" | "Against your first {n}" % *earlier);
        table.add_column(&against, topics.iter().map(change));
    }
    let values = topics.iter().map(|it| milliseconds(it.topic.median).into()).collect();
    topics.first().map(|_| blocks!["", Block::Bars { table, at: 3, values }])
}

fn change(Trend { topic, earlier_median, .. }: &Trend) -> String {
    let Some(earlier) = *earlier_median else { return tr!("not asked then") };
    let time = style::seconds(topic.median.abs_diff(earlier));
    match topic.median {
        now if now.abs_diff(earlier) <= SAME => tr!("the same"),
        now if now < earlier => style::good(tr!("{time} faster", time)),
        _ => style::notice(tr!("{time} slower", time)),
    }
}
