//! `brain-games stats`: one player's progress.

use std::io;

use brain_games::engine::Leaderboard;
use brain_games::modes::TABLES_CHECK;
use brain_games::text::{in_english, list, tr};
use brain_games::training::facts::Tables;
use brain_games::{CATALOGUE, Entry};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::flags::{Who, listed};
use super::scores::{Board, board, board_names};
use super::{print_json, whose};
use crate::console::{Block, Console};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::reports::advice::Advice;
use crate::reports::stats::{self, Exams, Grid, Tests};
use crate::store::{self, Moment, Store};
use crate::ui::stats as screen;

const DAILY: &str = "daily";
const ALL_TABLES: &str = "2-12";

#[derive(Args, Default)]
#[command(after_help = "Without a name, it shows whoever played last.")]
pub struct StatsArgs {
    /// A game, daily, sprint, exam, tables or 80in8, with charts
    #[arg(value_name = "GAME", value_parser = listed(subject, board_names().chain([DAILY])))]
    pub subject: Option<StatsOf>,
    #[command(flatten)]
    who: Who,
    /// List the latest misses, with the right answers
    #[arg(long)]
    pub misses: bool,
    /// Draw the grid of times tables, such as 7,8 [default: 2-12]
    #[arg(long, value_name = "LIST", num_args = 0..=1, default_missing_value = ALL_TABLES)]
    #[arg(conflicts_with = "misses")]
    pub tables: Option<Tables>,
    /// A row for each player: their goal, their week and their latest test
    #[arg(long, conflicts_with_all = ["subject", "misses", "tables"])]
    pub all: bool,
    /// With --all, a grid of pupils by school topics
    #[arg(long, requires = "all")]
    pub topics: bool,
    /// With --all, print CSV
    #[arg(long, requires = "all", conflicts_with = "json")]
    pub csv: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// What `stats` can be asked about.
#[derive(Clone, Copy)]
pub enum StatsOf {
    Game(Entry),
    Daily,
    Tests(Tests),
}

fn subject(name: &str) -> Result<StatsOf, String> {
    if name == DAILY {
        return Ok(StatsOf::Daily);
    }
    let Board { leaderboard, exam } =
        board(name).map_err(|unknown| match name.parse::<Name>() {
            Ok(player) => {
                tr!(
                    "{unknown}\nFor a player, type: brain-games stats {name}",
                    unknown,
                    name = player.flag()
                )
            }
            Err(_) => unknown,
        })?;
    match (leaderboard, brain_games::find(leaderboard.name)) {
        (_, Some(game)) => Ok(StatsOf::Game(game)),
        (Leaderboard::SPRINT, _) => Ok(StatsOf::Tests(Tests::Sprints)),
        (Leaderboard::EXAM, _) => Ok(StatsOf::Tests(exam.map_or(Tests::AllExams, Tests::Exam))),
        _ => Err(tr!("{name} has no stats of its own.", name)),
    }
}

/// Returns the report's first advice, if it has any.
pub fn run(console: &mut Console, name: Option<&Name>, args: &StatsArgs) -> Result<Option<Advice>> {
    let is_other = |subject| !matches!(subject, StatsOf::Game(game) if game == Tables::game());
    if args.tables.is_some() && args.subject.is_some_and(is_other) {
        return Err(Exit::Usage(tr!(
            "--tables is only for calc. Type: brain-games stats --tables"
        )));
    }
    let (store, now) = (Store::open()?, Moment::now());
    if args.all {
        let read = || stats::family(&store, now);
        let players = if args.json || args.csv { in_english(read) } else { read() }?;
        match (args.json, args.csv) {
            (true, _) => print_json(&json!({"players": players}))?,
            (_, true) if args.topics => screen::write_topics(&players, io::stdout())?,
            _ if args.topics => console.show_in_pages(screen::topics(&players))?,
            (_, true) => screen::write_family(&players, io::stdout())?,
            _ => console.show(screen::family(&players))?,
        }
        return Ok(None);
    }
    let player = whose(console, &store, name)?;
    // `stats tables` is the same screen as `--tables`, but has JSON of its own.
    let is_the_check = matches!(args.subject, Some(StatsOf::Tests(Tests::Exam(it))) if it.name == TABLES_CHECK.name);
    let all_tables =
        (is_the_check && !args.json && !args.misses).then(|| ALL_TABLES.parse()).transpose()?;
    if let Some(tables) = args.tables.clone().or(all_tables) {
        let grid = Grid::read(&store, player.clone(), tables, now)?;
        if args.json {
            return print_json(&grid).map(|()| None);
        }
        let mocks =
            player.map(|it| Exams::read(&store, it, Tests::Exam(&TABLES_CHECK))).transpose()?;
        console.show(screen::grid(&grid, &mocks.unwrap_or_default()))?;
        return Ok(Some(grid.drill));
    }
    if let Some(name) = name.filter(|_| !args.json)
        && store.find_player(name)?.is_none()
        && let players @ [_, ..] = &store.players()?[..]
    {
        let players = list(players, "and");
        console.say(tr!("No rounds yet for {name}. The records have {players}.", name, players))?;
        return Ok(None);
    }
    let page = Page { console, player, as_json: args.json, is_an_overview: args.subject.is_none() };
    let games = match args.subject {
        None => CATALOGUE.to_vec(),
        Some(StatsOf::Game(game)) => vec![game],
        Some(_) if args.misses => {
            return Err(Exit::Usage(tr!(
                "Misses are listed by game, such as: brain-games stats calc --misses"
            )));
        }
        Some(StatsOf::Daily) => {
            let read = |player| stats::Dailies::read(&store, player, now);
            return page.print(read, as_is, |it| screen::dailies(it, now.date()), |_| None);
        }
        Some(StatsOf::Tests(tests)) => {
            let read = |player| store.under_one_lock(|store| Exams::read(store, player, tests));
            let show = |it: &Exams| screen::tests(it, tests);
            return page.print(read, |it| it.json(tests), show, |it| it.advice(tests));
        }
    };
    if args.misses {
        page.print(|player| stats::misses(&store, player, &games), as_is, screen::misses, |_| None)
    } else {
        let read = |player| stats::report(&store, player, &games, now);
        page.print(read, as_is, screen::games, |report| {
            report.weakest_skills.first().map(|it| it.drill.clone()).or(report.due_advice())
        })
    }
}

/// The JSON of a report whose fields are the documented ones.
fn as_is(report: &impl Serialize) -> Value {
    json!(report)
}

struct Page<'a> {
    console: &'a mut Console,
    /// None if nobody was named and nobody has played. The report is then an empty one.
    player: Option<Name>,
    as_json: bool,
    /// It has a row for each game that was played, and so may not fit the screen.
    is_an_overview: bool,
}

impl Page<'_> {
    fn print<Report: Default>(
        self,
        read: impl FnOnce(Name) -> store::Result<Report>,
        json: impl FnOnce(&Report) -> Value,
        show: impl FnOnce(&Report) -> Block,
        advice: impl FnOnce(Report) -> Option<Advice>,
    ) -> Result<Option<Advice>> {
        let report = self.player.map(read).transpose()?.unwrap_or_default();
        if self.as_json {
            return print_json(&json(&report)).map(|()| None);
        }
        match self.is_an_overview {
            true => self.console.show_from_the_top(&show(&report))?,
            false => self.console.show(show(&report))?,
        }
        Ok(advice(report))
    }
}
