//! A player's progress on the screen.

mod dailies;
mod exams;
mod family;
mod game;
mod grid;
mod misses;
mod topics;

use std::time::Duration;

use brain_games::Entry;
use brain_games::text::{labelled, msg, named, tr, translated};

use super::ladder;
use super::train::RATING_KEY;
use crate::console::chart;
use crate::console::{Block, Room, Table, blocks, padded, style, width_of};
use crate::name::Name;
use crate::reports::stats::Stretch;
use crate::reports::stats::{
    GameReport, Guesses, KindReport, Report, SharedReport, SkillReport, SpanReport,
};
pub use dailies::dailies;
pub use exams::tests;
pub use family::{family, write_family};
pub use grid::grid;
pub use misses::misses;
pub use topics::{topics, write_topics};

/// A quiz spreads its rounds over many skills, so fewer than this say little of any one.
const FEW_ROUNDS: u32 = 60;

/// Every game in `report`. If it has only one, that gets its charts too.
pub fn games(report: &Report) -> Block {
    let has_played = !(report.games.is_empty() && report.shared.is_empty());
    let Some(player) = report.player.as_ref().filter(|_| has_played) else {
        return Block::from(match &report.player {
            Some(player) => {
                tr!("No rounds yet for {player}. Play some, and progress shows here.", player)
            }
            None => tr!("No rounds yet. Play some, and progress shows here."),
        });
    };
    let heading = style::bold(match report.days_in_a_row {
        0 => player.to_string(),
        days => {
            labelled(&player.to_string(), &tr!("{n} day in a row" | "{n} days in a row" % days))
        }
    });
    let mut figures = blocks![
        heading,
        standing(report),
        tables(&report.games, Trend::drawn).or_plain(tables(&report.games, Trend::in_words))
    ];
    if let [only] = &report.games[..] {
        figures = blocks![figures, spans(&only.spans)];
        // The top of a short screen scrolls away, so there the charts go first.
        let charts_first = blocks![game::progress(only), figures.clone()];
        figures = blocks![figures, game::progress(only)].if_tall(Room::ROOMY, charts_first);
    }
    let shared = report.shared.iter().map(|SharedReport { game, rounds, won }| {
        tr!(
            "With others: {game}, won {won} of {n} round."
                | "With others: {game}, won {won} of {n} rounds." % *rounds,
            game = named(game),
            won
        )
    });
    let is_drilled = |game: Entry| game.description().is_drilled;
    let has_quizzes =
        report.games.iter().any(|it| brain_games::find(it.game).is_some_and(is_drilled));
    blocks![figures, Block::from_iter(shared), due(report), has_quizzes.then(|| skills(report))]
}

/// How far up the ladders the player is: in each kind of game, or in the only one.
fn standing(Report { kinds, games, .. }: &Report) -> Block {
    if kinds.is_empty() || games.is_empty() {
        return games.iter().map(|game| ladder::whole(&game.marks)).collect();
    }
    if kinds.iter().all(|kind| kind.cleared == 0) {
        return blocks![];
    }
    let widest = kinds.iter().map(|it| width_of(&translated(it.kind))).max().unwrap_or(0);
    let words = |it: &KindReport| ladder::in_words(it.cleared, it.levels, it.stars);
    let line = |it: &KindReport| format!("{}  {}", padded(&translated(it.kind), widest), words(it));
    let column = |kinds: &[KindReport]| Block::from_iter(kinds.iter().map(line));
    let (left, right) = kinds.split_at(kinds.len().div_ceil(2));
    let drawn = Block::Halves(Box::new([column(left), column(right)])).if_wide(76, column(kinds));
    let said = kinds.iter().map(|it| labelled(&translated(it.kind), &words(it)));
    blocks![drawn, ""].or_plain(Block::from_iter(said))
}

fn spans(spans: &[SpanReport]) -> Block {
    let line = |&SpanReport { of, span, is_lower_bound, adult_mean }: &SpanReport| {
        let span = match is_lower_bound {
            true => tr!("at least {span}", span = span?),
            false => style::tenths(span?),
        };
        Some(tr!(
            "Your span of {of}: {span}. Adults average {mean}.",
            of = translated(of),
            span,
            mean = style::tenths(adult_mean)
        ))
    };
    let lines = Vec::from_iter(spans.iter().filter_map(line));
    let note = match lines.is_empty() {
        true => tr!("Your span shows here after a dozen rounds on a terminal, with no hints."),
        false => {
            tr!("A span is the length that you get right half the time: a curiosity, not a test.")
        }
    };
    blocks![lines, spans.first().map(|_| style::dim(note))]
}

/// The quizzes and then the secrets, which are measured differently.
fn tables(games: &[GameReport], show: fn(Trend) -> String) -> Block {
    let mut quizzes = Table::new(&[
        msg!("Game"),
        msg!(">Rounds"),
        msg!(">Right"),
        msg!(">Median"),
        msg!(">Rating"),
        msg!(">Due"),
        msg!("Trend"),
    ]);
    let mut secrets = Table::new(&[
        msg!("Game"),
        msg!(">Rounds"),
        msg!(">Won"),
        msg!(">Median"),
        msg!("Level"),
        msg!(">Mean"),
        msg!("Guesses"),
    ]);
    for game in games {
        let (name, rounds) = (named(game.game), game.rounds.to_string());
        let time = seconds(game.median_ms);
        if let Some(levels) = &game.guesses {
            let all = [name, rounds, game.correct.to_string(), time];
            secrets.add(all.into_iter().chain(spread(levels.first())));
        } else {
            let rating = game.rating.map_or("-".to_owned(), |rating| rating.to_string());
            let (right, due) = (style::percent(game.accuracy), game.due.to_string());
            let trend = Trend::of(&game.progress).map_or("-".to_owned(), show);
            quizzes.add([name, rounds, right, time, rating, due, trend]);
        }
    }
    quizzes.line_up_with(&mut secrets, 4);
    let is_rated = games.iter().any(|game| game.rating.is_some());
    let quizzes = (!quizzes.is_empty()).then(|| {
        let key = style::dim(tr!("Median is the time a round takes. Due is misses to try again."));
        blocks![quizzes, key, is_rated.then(|| style::dim(translated(RATING_KEY)))]
    });
    let secrets = (!secrets.is_empty()).then(|| secrets.into());
    let was_helped =
        |game: &GameReport| game.correct > 0 && game.guesses.as_ref().is_some_and(Vec::is_empty);
    let helped = (games.iter().any(was_helped))
        .then(|| style::dim(tr!("Guesses are counted only for wins with no hint or cheat.")));
    blocks![Block::apart(quizzes.into_iter().chain(secrets)), helped]
}

fn spread(guesses: Option<&Guesses>) -> [String; 3] {
    guesses.map_or(["-"; 3].map(String::from), |Guesses { level, mean, fewest, most, .. }| {
        [named(level), style::tenths(*mean), game::span(*fewest, *most)]
    })
}

/// How the share of right answers has changed, or the time where that share is flat.
struct Trend {
    sparkline: String,
    then: String,
    now: String,
}

impl Trend {
    /// The two halves of a flat trend differ by less than this share.
    const FLAT: f64 = 0.05;

    fn of(stretches: &[Stretch]) -> Option<Self> {
        stretches.get(1)?;
        let halves = |values: &[f64]| {
            let (earlier, later) = values.split_at(values.len() / 2);
            [earlier, later].map(|half| half.iter().sum::<f64>() / half.len() as f64)
        };
        let accuracies = Vec::from_iter(stretches.iter().map(|it| it.accuracy));
        let times = Vec::from_iter(stretches.iter().map(|it| f64::from(it.median_ms)));
        let (sparkline, [then, now]) = match halves(&accuracies) {
            [then, now] if (then - now).abs() < Self::FLAT => {
                let (_, slowest) = chart::range(&times);
                (
                    chart::sparkline(&times, (0.0, slowest)),
                    halves(&times).map(|ms| seconds(ms as u32)),
                )
            }
            shares => (chart::sparkline(&accuracies, (0.0, 1.0)), shares.map(style::percent)),
        };
        Some(Self { sparkline, then, now })
    }

    fn drawn(self) -> String {
        format!("{} {} → {}", padded(&self.sparkline, 10), self.then, self.now)
    }

    fn in_words(self) -> String {
        tr!("{first}, then {next}", first = self.then, next = self.now)
    }
}

fn due(report: &Report) -> Vec<String> {
    let Some(advice) = report.due_advice() else { return Vec::new() };
    let due = report.games.iter().map(|game| game.due).sum::<usize>();
    vec![
        tr!("{n} missed question due for another try:"
            | "{n} missed questions due for another try:" % due),
        format!("  {advice}"),
    ]
}

/// As many weak skills as fit, and always the weakest.
fn skills(Report { games, weakest_skills: skills, .. }: &Report) -> Block {
    if skills.is_empty() {
        let mut quizzes = games.iter().filter(|game| game.guesses.is_none());
        let why = if quizzes.any(|game| game.correct < game.rounds && game.rounds < FEW_ROUNDS) {
            msg!("Too few rounds yet to tell which skills are weak.")
        } else {
            msg!("No weak skill stands out so far.")
        };
        return blocks!["", translated(why)];
    }
    let describe = |SkillReport { skill, accuracy, median_ms, drill, .. }: &SkillReport| {
        tr!(
            "{skill}: {share} right, {time}\n  {drill}",
            drill,
            skill = named(skill),
            share = style::percent(*accuracy),
            time = seconds(*median_ms)
        )
    };
    let with_and_without_a_gap = |shown| {
        let described = Block::from_iter(skills.iter().take(shown).map(describe));
        let list = blocks![style::bold(tr!("Weakest skills")), described];
        [blocks!["", list.clone()], list]
    };
    Block::Fit((1..=skills.len()).rev().flat_map(with_and_without_a_gap).collect())
}

/// A `heading`, with the name of the player if there is one.
fn for_whom(heading: String, player: Option<&Name>) -> String {
    player.map_or(heading.clone(), |player| tr!("{heading} for {player}", heading, player))
}

fn seconds(ms: u32) -> String {
    style::seconds(Duration::from_millis(ms.into()))
}
